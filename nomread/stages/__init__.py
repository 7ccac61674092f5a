"""The built-in implementations. Each registers through the same hooks as a plugin."""
