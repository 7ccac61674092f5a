"""lines: find the lines of each region, in reading order."""
