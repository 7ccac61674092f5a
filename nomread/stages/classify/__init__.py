"""classify: rank the characters that each box may hold."""
