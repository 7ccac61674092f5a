"""The one place that stores results and corrections, for every interface."""
