"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from nomread.document.errors import UsageError
from nomread.document.files import read_toml
from nomread.document.logs import show_everything
from nomread.document.page import Language
from nomread.document.settings import LineDirection, Settings

LanguageName = Literal["auto", "nom", "han"]
_LANGUAGES: dict[str, Language] = {"nom": "vi-Hani", "han": "lzh"}


def _heed_verbose(wanted: bool) -> bool:
    if wanted:
        show_everything()
    return wanted


Use = Annotated[list[str] | None, Option("--use", metavar="STAGE=NAME", help="Choose a stage's implementation.")]
PluginFiles = Annotated[
    list[Path] | None, Option("--plugin", metavar="FILE.py", help="Load a plugin and use its stages.")
]
PluginSettings = Annotated[Path | None, Option(metavar="FILE.toml", help="Plugins' settings, a table for each.")]
LanguageOption = Annotated[LanguageName, Option(help="Take all text as Nôm or as Hán; auto decides for each passage.")]
ModelFolder = Annotated[Path | None, Option("--model", metavar="DIR", help="A model from `nomread train`.")]
Dictionaries = Annotated[list[Path] | None, Option("--dictionary", metavar="FILE", help="Your own readings and names.")]
Verbose = Annotated[
    bool,
    Option(
        "--verbose", "-v", callback=_heed_verbose, is_eager=True, help="Log each stage, and show a plugin's traceback."
    ),
]
Jobs = Annotated[int | None, Option("--jobs", "-j", min=1, help="Worker processes.  [default: the cores available]")]
Formats = Annotated[
    list[str],
    Option(
        "--format",
        "-f",
        metavar="LIST",
        help="For each page: alto, alto-columns, hocr, page, txt, overlay, image. "
        "For each book: docx, html, book-txt, pdf, access-pdf, mets, iiif, tei, csv, variants.",
    ),
]


def split_formats(given: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for group in given for name in group.lower().replace(",", " ").split()))


def make_settings(
    use: list[str] | None = None,
    plugin_files: list[Path] | None = None,
    plugin_settings: Path | None = None,
    language: LanguageName = "auto",
    model: Path | None = None,
    direction: LineDirection | None = None,
    dictionaries: list[Path] | None = None,
) -> Settings:
    for choice in use or []:
        if "=" not in choice:
            raise UsageError(f"--use takes STAGE=NAME, not {choice!r}; `nomread plugins` lists both")
    options = read_toml(plugin_settings) if plugin_settings else {}
    for key, table in options.items():
        if not isinstance(table, dict):
            raise UsageError(f"{plugin_settings}: {key!r} must stand under a [table] named after its plugin")
    return Settings(
        use=dict(choice.split("=", 1) for choice in use or []),
        model=model and model.absolute(),
        language=_LANGUAGES.get(language),
        direction=direction,
        dictionaries=tuple(path.absolute() for path in dictionaries or []),
        plugin_files=tuple(path.absolute() for path in plugin_files or []),
        plugin_options=options,
    )
