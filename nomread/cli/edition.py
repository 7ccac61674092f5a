"""`nomread collate` and `nomread book`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, echo

from nomread.cli import options
from nomread.document.errors import UsageError
from nomread.document.names import printable
from nomread.document.settings import Limits

if TYPE_CHECKING:
    from nomread.results.books import StoredBook
    from nomread.results.listing import Link

BookName = Annotated[str | None, Option("--book", metavar="NAME", help="Only this book of DIR, named like its files.")]


def _name_under(folder: Path, book: StoredBook) -> str:
    return printable((book.folder.relative_to(folder) / book.name).as_posix())


def _books(folder: Path, name: str | None) -> list[StoredBook]:
    from nomread.results.books import books_under

    if not folder.is_dir():
        raise UsageError(f"{folder}: no such folder")
    if not (books := books_under(folder)):
        raise UsageError(f"{folder}: no stored results; `nomread read` makes them")
    if chosen := [book for book in books if name in (None, _name_under(folder, book))]:
        return chosen
    raise UsageError(f"{folder} has no book {name!r}, only {', '.join(_name_under(folder, book) for book in books)}")


def collate(
    paths: Annotated[list[Path], Argument(metavar="EDITION DIR", help="A text or .docx file, and a book's results.")],
    undo: Annotated[bool, Option("--undo", help="Take back what editions changed. It needs only DIR.")] = False,
    name: BookName = None,
    dictionary: options.Dictionaries = None,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    jobs: options.Jobs = None,
    verbose: options.Verbose = False,
) -> None:
    """Mend a book's results from a Quốc ngữ or Hán-Nôm edition, and list where the two differ."""
    from nomread.batch.pools import LocalPool, available_cores

    if len(paths) not in ((1, 2) if undo else (2,)):
        raise UsageError("collate takes an EDITION and a DIR; with --undo, only a DIR")
    with closing(LocalPool(jobs or available_cores())) as pool:
        from nomread.batch.collating import Collation
        from nomread.batch.worker import Job
        from nomread.cli.progress import follow

        job = Job(options.make_settings(None, plugin, plugin_settings, dictionaries=dictionary), Limits())
        folder = paths[-1].absolute()
        follow(Collation(job, None if undo else paths[0], _books(folder, name), folder, pool))


def _page_named(book: StoredBook, name: str | None) -> Link:
    """By the name of its results or of its scan, or by its number among the scans."""
    if name is None:
        return book.pages[0]
    named = [
        link for link in book.links if name in (link.stem.name, link.source and not link.number and link.source.name)
    ]
    numbered = [link for place, link in enumerate(book.links, 1) if name == str(link.number or place)]
    if not named and not numbered:
        raise UsageError(f"{book.name} has no page {name!r}; `nomread book` lists the pages")
    return (named + numbered)[0]


def book(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of results.")],
    name: BookName = None,
    title: Annotated[str | None, Option(help="The title in its files and in search hits.")] = None,
    reverse: Annotated[bool | None, Option("--reverse/--no-reverse", help="It was scanned back to front.")] = None,
    start: Annotated[str | None, Option(metavar="12a", help="The folio of its first page, or of the one --at.")] = None,
    at: Annotated[str | None, Option(metavar="PAGE", help="A page's name, or its number among the scans.")] = None,
    clear_starts: Annotated[bool, Option("--clear-starts", help="Forget every earlier --start.")] = False,
    plugin: options.PluginFiles = None,
    plugin_settings: options.PluginSettings = None,
    verbose: options.Verbose = False,
) -> None:
    """List each page's folios. Set a book's title, the order of its pages, or the folio that they count from."""
    from nomread.batch.books import plan_books, write_book_file
    from nomread.batch.worker import Job, Worker
    from nomread.results.books import folios_of, with_settings, with_start

    books, outcomes = _books(folder, name), []
    worker = Worker(Job(options.make_settings(None, plugin, plugin_settings), Limits()))
    if at is not None and start is None:
        raise UsageError("--at needs --start")
    with closing(worker.store) as store:
        if clear_starts or (title, reverse, start) != (None, None, None):
            if len(books) > 1:
                raise UsageError(f"choose a --book: {', '.join(_name_under(folder, own) for own in books)}")
            old = books[0].settings
            settings = replace(
                old,
                title=old.title if title is None else " ".join(title.split()),
                reversed=old.reversed if reverse is None else reverse,
                starts=() if clear_starts else old.starts,
                copied=False,
            )
            if start is not None:
                changed = replace(books[0], settings=settings)
                settings = with_start(changed, _page_named(changed, at), start)
            books = [with_settings(books[0], settings)]
            outcomes = [write_book_file(worker, task) for task in plan_books(store, books[0].stems, ())]
        for own in books:
            for link, folios in zip(own.pages, folios_of(store, own), strict=True):
                echo(f"{printable(own.title)}\t{printable(link.stem.name)}\t{' '.join(folios.labels)}\t{folios.basis}")
    for outcome in outcomes:
        if outcome.cause:
            echo(f"{outcome.source}: {outcome.cause}", err=True)
    if any(outcome.status == "failed" for outcome in outcomes):
        raise Exit(1)
