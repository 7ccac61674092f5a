"""prepare: make a scan upright and of a workable size."""
