"""Measurements of accuracy and speed. The docs quote their results."""
