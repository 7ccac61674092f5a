"""Training of the network that finds characters on a page."""
