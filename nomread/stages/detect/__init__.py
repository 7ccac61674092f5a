"""detect: find the characters of a whole page."""
