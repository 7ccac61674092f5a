"""binarise: tell ink from paper."""
