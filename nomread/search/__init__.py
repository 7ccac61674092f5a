"""Finding phrases in stored results."""
