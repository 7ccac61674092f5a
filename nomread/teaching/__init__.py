"""Teaching nomread one book from a few transcribed pages."""
