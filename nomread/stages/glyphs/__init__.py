"""glyphs: cut each line into characters."""
