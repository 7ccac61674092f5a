"""Why the application will not do something, in a form that the browser can put into the user's language."""

from nomread.document.errors import UsageError


class Refusal(UsageError):
    """`code` names its wording in static/core/wording.js, and `detail` is what that is about."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code, self.detail = code, detail
