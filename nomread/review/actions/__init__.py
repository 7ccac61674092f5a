"""What a proofreader can do to a page. Each action is addressed to a glyph's identity, never to its position."""
