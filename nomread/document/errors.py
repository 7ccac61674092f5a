"""Errors that are the input's, the caller's or a plugin's fault, each with a message fit for a user."""


class NomreadError(Exception):
    exit_status = 1


class UsageError(NomreadError):
    """A wrong call or setting, found before any work starts."""

    exit_status = 2


class InputError(NomreadError):
    """A file that cannot be read. The message names the file and the cause."""

    def __init__(self, name: object, cause: str) -> None:
        super().__init__(name, cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.args[0]}: {self.cause}"


class NotInEdition(InputError):
    """An edition that has none of a book's pages."""


class OutputError(NomreadError):
    """A file that cannot be written. The message names it and the cause."""


class PluginError(NomreadError):
    """A plugin that raised, or broke its hook's contract. The message names the plugin."""


def cause_of(error: BaseException) -> str:
    """One line on what went wrong, without the file's name."""
    if isinstance(error, InputError):
        return error.cause
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return " ".join(str(error).split()) or type(error).__name__
