"""What every request is about."""

from flask import current_app, request

from nomread.review.library import Library
from nomread.review.workspace import Workspace


def library() -> Library:
    found: Library = current_app.extensions["library"]
    return found


def workspace() -> Workspace:
    """That of the request's `folder`, which may be left out where there is only one."""
    key = request.args.get("folder") or (library().keys()[0] if library().only else "")
    return library().workspace(key)
