"""`nomread search`."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo


def indexing(names: list[str]) -> Iterator[str]:
    from nomread.cli.progress import progress_bar

    with progress_bar() as progress:
        yield from progress.track(names, description="Indexing")


def search(
    query: Annotated[str, Argument(help="Hán-Nôm, Quốc ngữ, or Quốc ngữ without diacritics.")],
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder of results.")],
    candidates: Annotated[bool, Option("--candidates", help="Match runner-up characters too.")] = False,
    limit: Annotated[int, Option(min=0, help="The most hits to show; 0 shows all.")] = 200,
    as_json: Annotated[bool, Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """Find a phrase in stored results, across columns and pages."""
    from nomread.search.index import Index

    with closing(Index(folder)) as index:
        for fault in index.update(indexing):
            echo(f"not searched: {fault}", err=True)
        found = index.search(query, candidates, limit + 1 if limit else None)
    hits = found[: limit or None]
    if as_json:
        echo(json.dumps([asdict(hit) for hit in hits], ensure_ascii=False))
    for hit in [] if as_json else hits:
        place = f"{hit.title}\tfolio {hit.folio}\t{f'column {hit.folio_column}' if hit.folio_column else 'margin'}"
        echo(f"{place}\t{hit.before}【{hit.text}】{hit.after}\t{hit.reading}")
    more = " There are more; --limit 0 shows all." if len(found) > len(hits) else ""
    echo(f"{len(hits)} hit{'s' * (len(hits) != 1)}.{more}", err=True)
