"""A plot of both phases of training, as SVG."""

import math
from collections.abc import Mapping, Sequence

from nomread.formats import markup
from nomread.formats.markup import Element, add
from nomread.gann.trainer import History

_WIDTH, _HEIGHT, _LEFT, _TOP = 360, 240, 70, 50
_COLOURS = ("#1f5fbf", "#d9730d")


def _panel(
    svg: Element, left: int, title: str, unit: str, curves: Mapping[str, tuple[int, Sequence[float]]], decades: range
) -> None:
    """Each curve is its first step's number and its errors."""
    last = max([1, *(first + len(errors) - 1 for first, errors in curves.values())])

    def height_of(error: float) -> float:
        return _TOP + _HEIGHT * (decades[-1] - math.log10(max(error, 1e-9))) / (len(decades) - 1)

    add(svg, "text", title, x=left, y=_TOP - 20, **{"font-weight": "bold"})
    for decade in decades:
        y = height_of(10.0**decade)
        add(svg, "line", x1=left, x2=left + _WIDTH, y1=y, y2=y, stroke="#ccc")
        add(svg, "text", f"{10.0**decade:g}", x=left - 6, y=y + 4, **{"text-anchor": "end"})
    for x, label in ((0, "0"), (_WIDTH / 2, unit), (_WIDTH, str(last))):
        add(svg, "text", label, x=left + x, y=_TOP + _HEIGHT + 20, **{"text-anchor": "middle"})
    for row, ((name, (first, errors)), colour) in enumerate(zip(curves.items(), _COLOURS, strict=False)):
        points = " ".join(
            f"{left + _WIDTH * step / last:.1f},{height_of(e):.1f}" for step, e in enumerate(errors, first)
        )
        if errors:
            add(svg, "polyline", points=points, fill="none", stroke=colour, **{"stroke-width": 2})
            add(svg, "text", name, x=left + _WIDTH, y=_TOP + 16 * (row + 1), fill=colour, **{"text-anchor": "end"})


def plot(history: History) -> bytes:
    errors = [math.log10(max(error, 1e-9)) for error in (*history.genetic, *history.training, *history.validation)] or [
        0
    ]
    decades = range(math.floor(min(errors)), math.floor(max(errors)) + 2)
    svg = markup.root("svg", "http://www.w3.org/2000/svg")
    svg.attrib.update(
        {
            "viewBox": f"0 0 {2 * (_LEFT + _WIDTH) + 30} {_TOP + _HEIGHT + 35}",
            "font-family": "sans-serif",
            "font-size": "13",
        }
    )
    add(svg, "rect", width="100%", height="100%", fill="white")
    _panel(svg, _LEFT, "1. Genetic algorithm", "generation", {"best member's error": (0, history.genetic)}, decades)
    curves = {"training error": (1, history.training), "validation error": (0, history.validation)}
    _panel(svg, 2 * _LEFT + _WIDTH, "2. Back-propagation", "epoch", curves, decades)
    return markup.serialise(svg)
