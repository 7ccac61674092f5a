"""Writing a searchable PDF: the scans as they are, under an invisible text layer."""
