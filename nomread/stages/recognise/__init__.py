"""recognise: turn each line into glyphs with their candidates."""
