"""`nomread evaluate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, echo

from nomread.document.errors import UsageError

if TYPE_CHECKING:
    from nomread.evaluation.rates import Evaluation

_TITLES = {
    "cer": "Character error rate",
    "misread": "With variant forms forgiven",
    "top5": "With the first five candidates allowed",
    "ser": "Syllable error rate",
}
_WITH_CONFUSIONS = ("cer", "ser")


def _figures(found: Evaluation, confusions: int | None = None) -> dict[str, Any]:
    figures: dict[str, Any] = {"pages": found.pages, "missing": found.missing, "outside": found.outside}
    for key, rate in found.rates.items():
        if rate.length:
            figures |= {key: rate.value, f"{key}_of": rate.length}
            if confusions is not None and key in _WITH_CONFUSIONS:
                figures[f"{key}_confusions"] = [[*pair, n] for pair, n in rate.confusions.most_common(confusions)]
    if found.boxes.expected:
        figures |= {"box_f1": found.boxes.f1, "boxes_expected": found.boxes.expected, "boxes_found": found.boxes.found}
    return figures


def _print(figures: dict[str, Any], whole: Evaluation) -> None:
    echo(
        "Pages: {pages}, with no output: {missing}. Characters outside the transcribed block: {outside}.".format(
            **figures
        )
    )
    keys = [key for key in _TITLES if key in figures]
    for key in keys:
        rate = whole.rates[key]
        echo(f"\n{_TITLES[key]}: {rate.errors / rate.length:.2%} ({rate.errors:,} of {rate.length:,})")
        if gap := figures.get("difference", {}).get(key):
            echo(
                f"  the other run: {figures['other'][key]:.2%}; this one differs by {100 * gap['change']:+.2f} points"
                f" (95%: {100 * gap['low']:+.2f} to {100 * gap['high']:+.2f}),"
                f" better on {gap['better_pages']} pages and worse on {gap['worse_pages']}"
            )
        for expected, got, count in figures.get(f"{key}_confusions", []):
            echo(f"{count:7}  {expected or '(nothing)'} → {got or '(nothing)'}")
    if "box_f1" in figures:
        other = f"; the other run: {figures['other']['box_f1']:.3f}" if "other" in figures else ""
        echo("\nBox F1: {box_f1:.3f} ({boxes_found:,} found, {boxes_expected:,} true)".format(**figures) + other)
        keys.append("box_f1")
    if "per_page" in figures:
        echo("\n" + "\t".join(["page", *keys]))
        for name, own in figures["per_page"].items():
            echo("\t".join([name, *(f"{own[key]:.4f}" if key in own else "" for key in keys)]))


def evaluate(
    truth: Annotated[Path, Argument(help="truth.jsonl, or an ALTO, PAGE or text file, or a folder of these.")],
    output: Annotated[Path, Argument(help="A folder of results, or one result.")],
    per_page: Annotated[bool, Option("--per-page", help="Show the rates of each page too.")] = False,
    only_read: Annotated[bool, Option("--only-read", help="Leave out the pages that have no result.")] = False,
    compare: Annotated[Path | None, Option(metavar="DIR", help="Another run of the same pages.")] = None,
    confusions: Annotated[int, Option(min=0, help="How many of the commonest confusions to show.")] = 10,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show error rates for characters, syllables and boxes, and the commonest confusions."""
    from nomread.evaluation import runs

    scored = [runs.score(truth, folder) for folder in (output, compare) if folder]
    unread = dict.fromkeys(name for run in scored for name in run.unread)
    names = [n for n in scored[0].pages if n in scored[-1].pages and not (only_read and n in unread)]
    if not names:
        raise UsageError(f"{output} and {compare} have no transcribed page in common")
    if unread and not only_read:
        echo(f"No result for {runs.some_of(unread)}: counted as wholly wrong, unless you pass --only-read.", err=True)
    pages, others = ({name: run.pages[name] for name in names} for run in (scored[0], scored[-1]))
    whole = runs.total(pages.values())
    figures = _figures(whole, confusions)
    if compare:
        figures["other"] = _figures(runs.total(others.values()))
        figures["difference"] = {key: asdict(runs.compare(pages, others, key)) for key in _TITLES if key in figures}
    if per_page:
        figures["per_page"] = {name: _figures(page) for name, page in pages.items()}
    if as_json:
        echo(json.dumps(figures, ensure_ascii=False))
    else:
        _print(figures, whole)
