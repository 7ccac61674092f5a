"""Names in a results folder."""

RECORD = ".nomread.json"
CORRECTABLE = (".alto.xml", ".page.xml", ".columns.xml", ".xml")
"""The suffixes of files that corrections are taken from, besides the record."""
RECEIPTS = ".nomread"
"""The hidden folder, beside the results, that records what nomread wrote."""
