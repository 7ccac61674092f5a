"""Many pages at once: workers, stored results that survive interruption, and the report."""
