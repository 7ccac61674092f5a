"""A book as a text: its folios, its collation with an edition, and its setting for readers."""
