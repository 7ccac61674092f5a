"""What `--verbose` shows. A program gets the same from the `nomread` logger at the DEBUG level."""

import logging

log = logging.getLogger("nomread")


def show_everything() -> None:
    if not log.handlers:
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("[%(process)d] %(message)s"))
        log.addHandler(handler)
    log.setLevel(logging.DEBUG)
    log.propagate = False


def is_verbose() -> bool:
    return log.isEnabledFor(logging.DEBUG)
