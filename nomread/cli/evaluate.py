"""`nomread evaluate`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo


def evaluate(
    truth: Annotated[Path, Argument(help="truth.jsonl, or an ALTO, PAGE or text file, or a folder of these.")],
    output: Annotated[Path, Argument(help="A folder of results, or one result.")],
    confusions: Annotated[int, Option(min=0, help="How many of the commonest confusions to show.")] = 10,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show character and syllable error rates, and the commonest confusions."""
    from nomread.evaluation import rates as evaluation

    found = evaluation.evaluate(truth, output)
    counts = {"pages": found.pages, "missing": found.missing, "outside": found.outside}
    both = (("cer", "character", found.characters), ("ser", "syllable", found.syllables))
    rates = [(key, unit, rate) for key, unit, rate in both if rate.length]
    if as_json:
        figures: dict[str, object] = dict(counts)
        for key, _, rate in rates:
            common = [[*pair, count] for pair, count in rate.confusions.most_common(confusions)]
            figures |= {key: rate.value, f"{key}_of": rate.length, f"{key}_confusions": common}
        echo(json.dumps(figures, ensure_ascii=False))
        return
    echo(
        "Pages: {pages}, with no output: {missing}. Characters outside the transcribed block: {outside}.".format(
            **counts
        )
    )
    for _, unit, rate in rates:
        echo(f"\n{unit.capitalize()} error rate: {rate.errors / rate.length:.2%} ({rate.errors:,} of {rate.length:,})")
        for (expected, got), count in rate.confusions.most_common(confusions):
            echo(f"{count:7}  {expected or '(nothing)'} → {got or '(nothing)'}")
