"""Taking out of a page the text that an earlier OCR hid in it. What can be seen stays."""

from dataclasses import dataclass, replace
from typing import Any

from pikepdf import Name, Page, Pdf, parse_content_stream, unparse_content_stream

OUR_LAYER = "/NomreadText"
_SHOWING = ("Tj", "TJ", "'", '"')
_INVISIBLE = 3
_COVERING = 0.9
"""Text is hidden too if an opaque picture of this share of the page is drawn over it."""
_DEEPEST_FORM = 8


@dataclass(frozen=True)
class _State:
    mode: int = 0
    opacity: float = 1.0
    area: float = 1.0
    """That of the unit square, as a share of the page."""

    def after(self, operator: str, operands: list[Any], resources: Any) -> _State:
        if operator == "Tr":
            return replace(self, mode=int(operands[0]))
        if operator == "gs":
            settings = resources.get("/ExtGState", {}).get(str(operands[0]), {})
            return replace(self, opacity=float(settings.get("/ca", self.opacity)))
        if operator == "cm":
            a, b, c, d = map(float, operands[:4])
            return replace(self, area=self.area * abs(a * d - b * c))
        return self

    @property
    def hides_text(self) -> bool:
        return self.mode == _INVISIBLE or (self.mode == 0 and self.opacity == 0)

    def covers_page(self, picture: Any) -> bool:
        see_through = any(key in picture for key in ("/Mask", "/SMask")) or picture.get("/ImageMask", False)
        return self.area > _COVERING and self.opacity == 1 and not see_through


def _without_hidden(holder: Any, resources: Any, state: _State, depth: int = 0) -> bytes | None:
    """None if there is nothing to take out. Forms are changed in place."""
    instructions, saved = parse_content_stream(holder), []
    shown, dropped = set[int](), set[int]()
    for place, instruction in enumerate(instructions):
        operator, operands = str(instruction.operator), list(instruction.operands)
        drawn = resources.get("/XObject", {}).get(str(operands[0])) if operator == "Do" else None
        if operator == "q":
            saved.append(state)
        elif operator == "Q" and saved:
            state = saved.pop()
        elif operator in _SHOWING:
            (dropped if state.hides_text else shown).add(place)
        elif drawn is None:
            state = state.after(operator, operands, resources)
        elif str(operands[0]).startswith(OUR_LAYER):
            dropped.add(place)
        elif drawn.get("/Subtype") == Name.Image:
            dropped |= shown if state.covers_page(drawn) else set()
        elif depth < _DEEPEST_FORM:
            inside = state.after("cm", list(drawn.get("/Matrix", [1, 0, 0, 1])), resources)
            if (content := _without_hidden(drawn, drawn.get("/Resources", resources), inside, depth + 1)) is not None:
                drawn.write(content)
    kept = [instruction for place, instruction in enumerate(instructions) if place not in dropped]
    return unparse_content_stream(kept) if dropped else None


def remove_hidden_text(pdf: Pdf, page: Page, area: float) -> None:
    """`area` is the page's, in square points."""
    if (content := _without_hidden(page, page.obj.get("/Resources", {}), _State(area=1 / area))) is not None:
        page.obj.Contents = pdf.make_stream(content)
