"""What a page holds: regions of lines of glyphs."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

Language = Literal["vi-Hani", "lzh"]
"""Nôm and Hán, as BCP 47 tags."""
Direction = Literal["vertical", "horizontal", "right-to-left"]
"""Columns; rows that run to the right; rows that run to the left, as on a plaque."""
Role = Literal["body", "fold", "headnote", "gloss"]
"""Main text; a fold title or folio number; a note above, below or between the registers; a note beside a column."""
Script = Literal["han-nom", "quoc-ngu"]

UNREADABLE = "〓"
DOUBTFUL = 0.7
"""The confidence below which a character, or its reading, is worth a look."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def overlaps(self, other: "Box") -> bool:
        """Whether each holds the other's centre."""
        return self.contains(*other.centre) and other.contains(*self.centre)

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def split(self, count: int, vertical: bool) -> list["Box"]:
        """Equal parts, from the top or from the left."""
        start, length = (self.top, self.height) if vertical else (self.left, self.width)
        parts = pairwise(start + length * index / count for index in range(count + 1))
        return [self._replace(top=a, bottom=b) if vertical else self._replace(left=a, right=b) for a, b in parts]

    def widened(self, rim: float) -> "Box":
        return Box(self.left - rim, self.top - rim, self.right + rim, self.bottom + rim)

    def pixels(self) -> tuple[slice, slice]:
        """Its rows and columns in an array."""
        left, top, right, bottom = (max(0, round(edge)) for edge in self)
        return slice(top, bottom), slice(left, right)

    @classmethod
    def around(cls, boxes: Iterable[Iterable[float]]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))


class Candidate(NamedTuple):
    text: str
    confidence: float


class Detection(NamedTuple):
    """A character's place, found before anything is known of its line. The numbers are probabilities."""

    box: Box
    confidence: float = 1.0
    margin: float = 0.0
    """That it belongs to a fold title, a folio number or a headnote."""
    rejected: str = ""
    """Why it is not taken for text, if it is not. A later stage may take it all the same."""
    is_area: bool = False
    """The box holds no one character, but the seal, ornament or the like that `rejected` names."""
    note: float = 0.0
    gloss: float = 0.0
    in_row: float = 0.0
    ends_line: float = 0.0
    following: tuple[float, float] | None = None
    """Where the centre of the next character down the column should be. If None, the boxes alone decide."""
    inverted: float = 0.0
    punctuation: str = ""
    reading_mark: str = ""


class Reading(NamedTuple):
    syllable: str
    """Empty when the character has no reading."""
    language: Language = "vi-Hani"
    guessed: bool = False
    """No list or text gives this reading; it comes from a variant or from the phonetic component."""
    confidence: float | None = None
    runners_up: tuple[Candidate, ...] = ()
    """Other syllables, best first."""


@dataclass(frozen=True)
class Correction:
    """What a person did to a glyph."""

    by: str
    """One of "review", "together" (corrected in bulk), "python", or an edited file's suffix."""
    text: bool = False
    """The character was chosen or confirmed."""
    reading: bool = False
    """The reading was typed."""
    old_text: str = ""
    """What stood there before any correction; empty for a glyph that was added."""
    old_reading: str = ""


@dataclass(frozen=True)
class Glyph:
    box: Box
    candidates: tuple[Candidate, ...] = ()
    """Best first."""
    reading: str = ""
    reading_guessed: bool = False
    correction: Correction | None = None
    rejected: str = ""
    """Why it is not taken for text, if it is not. It then stands in `Page.rejected` and not in a line."""
    reading_confidence: float | None = None
    """1 if a person typed or confirmed the reading; None if nothing says how sure it is."""
    reading_runners_up: tuple[Candidate, ...] = ()
    punctuation: str = ""
    """The mark that the page has after it. A ring is 。 and a dot 、."""
    inverted: bool = False
    """White on black, on a page whose other characters are not."""
    as_read: tuple[tuple[Candidate, ...], Reading] | None = None
    """Its candidates and reading before an edition changed them."""

    @property
    def voicing(self) -> Reading:
        return Reading(
            self.reading,
            guessed=self.reading_guessed,
            confidence=self.reading_confidence,
            runners_up=self.reading_runners_up,
        )

    def read_as(self, reading: Reading) -> "Glyph":
        return replace(
            self,
            reading=reading.syllable,
            reading_guessed=bool(reading.guessed),
            reading_confidence=None if reading.confidence is None else float(reading.confidence),
            reading_runners_up=tuple(Candidate(text, float(chance)) for text, chance in reading.runners_up),
        )

    @property
    def text(self) -> str:
        return self.candidates[0].text if self.candidates else UNREADABLE

    @property
    def confidence(self) -> float:
        return self.candidates[0].confidence if self.candidates else 0.0

    @property
    def is_confirmed(self) -> bool:
        """Whether a person chose its character or its reading, and did not merely draw its box."""
        return bool(self.correction and (self.correction.reading or (self.correction.text and self.confidence == 1)))

    @property
    def is_doubtful(self) -> bool:
        """Whether its character or its reading is."""
        return min(self.confidence, 1 if self.reading_confidence is None else self.reading_confidence) < DOUBTFUL


@dataclass(frozen=True)
class Line:
    """A column, a verse line, one half of a double-line note, or a row of horizontal text."""

    box: Box
    glyphs: tuple[Glyph, ...] = ()
    note: bool = False
    language: Language = "vi-Hani"
    corrected_by: str = ""
    """Who last changed its boxes, its place in the order or its kind, named as in `Correction.by`."""
    beside: Box | None = None
    """For a gloss, the box of the main text's character at which it starts."""
    followed: Box | None = None
    """For a line that was moved to a margin, the box of the character before it in the text, or of its own first."""

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)

    @property
    def reading(self) -> str:
        return " ".join(glyph.reading for glyph in self.glyphs if glyph.reading)


@dataclass(frozen=True)
class Region:
    box: Box
    role: Role = "body"
    direction: Direction = "vertical"
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Step:
    """Which implementation did a stage."""

    stage: str
    implementation: str
    version: str


@dataclass(frozen=True)
class ModelFile:
    """A network, table or dictionary that a stage used."""

    name: str
    sha256: str


@dataclass(frozen=True)
class Deletion:
    """A glyph that a person took away, and that reading the scan again must not bring back."""

    box: Box
    text: str
    by: str


@dataclass(frozen=True)
class Excerpt:
    """The part of an edition that a page corresponds to, without the editor's notes and numbers."""

    edition: str
    """The name of its file."""
    script: Script
    text: str
    agreement: float
    """The share of the book's words that the edition has too."""


@dataclass(frozen=True)
class Page:
    """Boxes are in the pixels of the source image, as it is displayed (after any EXIF or PDF rotation)."""

    source: str
    width: int
    height: int
    regions: tuple[Region, ...] = ()
    """In reading order, margins last."""
    number: int | None = None
    """The page's number, from 1, in a PDF or multi-page TIFF."""
    rotation: float = 0.0
    """Degrees by which the text is turned anticlockwise on the image."""
    steps: tuple[Step, ...] = ()
    corrected: bool = False
    """A person has changed this page. Its glyphs, lines and `deletions` say where, unless it is `kept_whole`."""
    checked: bool = False
    """A person has proofread all of it."""
    kept_whole: bool = False
    """It may hold corrections that are not marked, so no part of it is ever read again."""
    deletions: tuple[Deletion, ...] = ()
    scan_sha256: str = ""
    """The hash of the source file, by which the page is known whatever that is called."""
    models: tuple[ModelFile, ...] = ()
    rejected: tuple[Glyph, ...] = ()
    """What a stage took for something other than text, each with its reason."""
    inverted: bool = False
    """The image is light on dark, as a rubbing is."""
    mirrored: bool = False
    """The text is reversed, as on a woodblock. Turn the image back by `rotation`, and then flip it."""
    warnings: tuple[str, ...] = ()
    """Why the page, as it was read, deserves a look."""
    excerpts: tuple[Excerpt, ...] = ()
    """What the page has been collated with: at most one in each script."""
    turned: bool = False
    """A person chose which way up and round it is, and reading it again keeps that."""
    processed: str = ""
    """The day on which it was read, in UTC. It has no time, so that a day's runs give the same bytes."""

    @property
    def all_lines(self) -> list[Line]:
        """The main text and the margins."""
        return [line for region in self.regions for line in region.lines]

    @property
    def all_glyphs(self) -> list[Glyph]:
        return [glyph for line in self.all_lines for glyph in line.glyphs]

    @property
    def lines(self) -> list[Line]:
        """The main text, without margins."""
        return [line for region in self.regions if region.role == "body" for line in region.lines]

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for line in self.lines for glyph in line.glyphs]

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def reading(self) -> str:
        return "\n".join(line.reading for line in self.lines)
