"""The reading table and language counts of nomread. See README.md in this folder."""
