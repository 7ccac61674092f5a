"""Finding and decoding scans."""
