"""Readings, context statistics, and the search that uses both."""
