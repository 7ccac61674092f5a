"""What a person changed on a page: finding it, marking it, and carrying it to a new reading."""
