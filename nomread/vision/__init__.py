"""The networks at work, and the geometry that turns their output into columns."""
