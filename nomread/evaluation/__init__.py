"""Measuring results against a transcription."""
