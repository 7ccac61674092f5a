"""The way of a scan, or of typed text, through the stages."""
