"""How stages, readers and writers plug in: the hooks, their contracts, and the finding of implementations."""
