"""Plain text for a page."""

from nomread.plugin.file_types import Result


def render(result: Result) -> bytes:
    return "".join(f"{line.text}\t{line.reading}\n" for line in result.page.lines).encode()
