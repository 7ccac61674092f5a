"""layout: find the regions of text, and their roles."""
