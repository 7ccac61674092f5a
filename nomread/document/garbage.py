"""How often Python looks for cycles, in the processes that nomread owns."""

import gc

_NEW_OBJECTS = 50_000


def collect_seldom() -> None:
    """A page is many small objects and no cycles. By default, looking takes over half of the time to load one."""
    gc.set_threshold(_NEW_OBJECTS)
