"""`nomread read` and `nomread convert`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from nomread.cli import options
from nomread.document.settings import MAX_PAGES, MAX_PIXELS, PAGE_SECONDS, Limits

_DEFAULT_FORMATS = ["alto,hocr,txt"]


def read(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Images, PDFs, or folders of them.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where the results go.")],
    formats: options.Formats = _DEFAULT_FORMATS,
    pages: Annotated[str | None, Option(metavar="3-10,15", help="Only these pages of each book.")] = None,
    force: Annotated[
        bool, Option("--force", help="Read unchanged and partly edited pages again. Corrections stay.")
    ] = False,
    language: options.LanguageOption = "auto",
    direction: Annotated[Literal["auto", "vertical", "horizontal"], Option(help="How the lines run.")] = "auto",
    rows: Annotated[
        Literal["auto", "left-to-right", "right-to-left"], Option(help="Which way horizontal text is read.")
    ] = "auto",
    registers: Annotated[
        Literal["auto", "down", "across"],
        Option(help="Read each column down through all registers, or across one register at a time."),
    ] = "auto",
    model: options.ModelFolder = None,
    dictionary: options.Dictionaries = None,
    use: options.Use = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    jobs: options.Jobs = None,
    device: Annotated[Literal["cpu", "gpu"], Option(help="Where the networks run.")] = "cpu",
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on a Dask cluster with shared storage.")
    ] = None,
    timeout: Annotated[float, Option(min=1, max=1e6, help="Seconds after which a page is given up.")] = PAGE_SECONDS,
    max_pixels: Annotated[int, Option(min=1, help="Refuse larger pages.")] = MAX_PIXELS,
    max_pages: Annotated[int, Option(min=1, help="Refuse longer files.")] = MAX_PAGES,
    verbose: options.Verbose = False,
) -> None:
    """Read scans. Run again, it does only what is missing, and keeps anything that you have edited."""
    from nomread.batch.pools import DaskPool, LocalPool, available_cores

    settings = options.make_settings(
        use, plugin, plugin_settings, language, model, None if direction == "auto" else direction, dictionary
    )
    settings = replace(
        settings,
        device=device,
        rows=None if rows == "auto" else rows,
        registers=None if registers == "auto" else registers,
    )
    with closing(DaskPool(scheduler) if scheduler else LocalPool(jobs or available_cores())) as pool:
        from nomread.batch.reading import Reading
        from nomread.batch.worker import Job
        from nomread.cli.progress import follow
        from nomread.inputs.discovery import parse_pages

        job, selected = Job(settings, Limits(max_pixels, max_pages)), None if pages is None else parse_pages(pages)
        names = options.split_formats(formats)
        follow(Reading(job, names, inputs, output, pool, pages=selected, force=force, timeout=timeout))


def convert(
    folder: Annotated[Path, Argument(metavar="DIR", help="Stored results, or ALTO or PAGE files.")],
    formats: options.Formats = _DEFAULT_FORMATS,
    output: Annotated[Path | None, Option("--output", "-o", metavar="DIR", help="Write elsewhere than in DIR.")] = None,
    language: options.LanguageOption = "auto",
    dictionary: options.Dictionaries = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    jobs: options.Jobs = None,
    verbose: options.Verbose = False,
) -> None:
    """Write other formats from stored results, taking in corrections made to their ALTO, PAGE or text files."""
    from nomread.batch.pools import LocalPool, available_cores

    with closing(LocalPool(jobs or available_cores())) as pool:
        from nomread.batch.converting import Conversion
        from nomread.batch.worker import Job
        from nomread.cli.progress import follow

        job = Job(options.make_settings(None, plugin, plugin_settings, language, dictionaries=dictionary), Limits())
        follow(Conversion(job, options.split_formats(formats), folder, output or folder, pool))
