"""Building of the reading table and the language counts."""
