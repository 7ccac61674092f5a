"""`nomread transliterate`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from nomread.cli import options
from nomread.document.errors import UsageError
from nomread.document.files import decode_text, read_text


def transliterate(
    file: Annotated[Path, Argument(help="UTF-8 text; - is standard input.")] = Path("-"),
    language: options.LanguageOption = "auto",
    dictionary: options.Dictionaries = None,
    model: options.ModelFolder = None,
    use: options.Use = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    verbose: options.Verbose = False,
) -> None:
    """Print a line of Quốc ngữ for each line of Hán-Nôm."""
    from nomread.pipeline.typed_text import transliterate_lines
    from nomread.plugin.registry import Registry

    registry, piped = (
        Registry(options.make_settings(use, plugin, plugin_settings, language, model, None, dictionary)),
        file == Path("-"),
    )
    if not piped and not file.exists():
        raise UsageError(f"{file}: no such file")
    text = decode_text(sys.stdin.buffer.read(), "standard input") if piped else read_text(file)
    lines = text.removesuffix("\n").split("\n") if text else []
    sys.stdout.writelines(f"{line}\n" for line in transliterate_lines(lines, registry))
