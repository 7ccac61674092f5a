"""Proofreading in a browser. The page itself is in static/."""
