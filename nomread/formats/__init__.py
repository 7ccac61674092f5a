"""Output formats, and the reading back of those that people correct."""
