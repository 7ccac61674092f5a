"""Keeping other accounts on the same computer out of the proofreading server."""

import secrets
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import Forbidden
from werkzeug.utils import redirect


def _matches(given: str, secret: str | None) -> bool:
    return secret is not None and secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class BehindSecret:
    """Serves an application under /SECRET/, and answers 403 to everything else.

    The secret is in the path and not in a cookie, since browsers send a cookie to every port of a host.
    """

    def __init__(self, application: WSGIApplication) -> None:
        self._application, self._secret = application, secrets.token_urlsafe(18)
        self._ticket: str | None = None
        self.path = f"/{self._secret}/"

    def one_time_path(self) -> str:
        """A path that leads to the secret one once. It is for a browser's command line, which all accounts can read."""
        self._ticket = secrets.token_urlsafe(18)
        return f"/{self._ticket}/"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given, slash, rest = environ.get("PATH_INFO", "").removeprefix("/").partition("/")
        if _matches(given, self._secret) and slash:
            inside = {"SCRIPT_NAME": f"/{given}", "PATH_INFO": f"/{rest}"}
            return self._application(environ | inside, start_response)
        if _matches(given, self._ticket):
            self._ticket = None
        elif not _matches(given, self._secret):
            return Forbidden("Open the whole address that `nomread review` printed.")(environ, start_response)
        return redirect(self.path, 303)(environ, start_response)
