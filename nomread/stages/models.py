"""Loading what `--model` names: a whole classifier, or lessons that adapt the shipped one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile

from nomread.document.errors import InputError, OutputError, cause_of
from nomread.document.files import remembered_digest
from nomread.language.adaptation import adapted_to
from nomread.language.model import LanguageModel, shipped
from nomread.version import VERSION

if TYPE_CHECKING:
    from nomread.gann.adaptation import Hand
    from nomread.gann.lessons import Lessons
    from nomread.gann.model import Model

_SHIPPED = Path(__file__).parents[1] / "models"
_MODEL_FILES = ("model.json", "glyphs.npz", "weights.npz", "features.onnx", "glance.onnx")
_KEPT_HAND, _WORTH_KEEPING = "adapted.npz", 500


@contextmanager
def _blaming(folder: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        name = Path(getattr(error, "filename", None) or "").name
        raise InputError(folder, f"not a nomread model ({f'{name}: ' * bool(name)}{cause_of(error)})") from None


@lru_cache(maxsize=3)
def _stored(folder: Path, saved: int) -> Model | Lessons:
    from nomread.gann import lessons, model  # transliterating without a model needs no network

    about = json.loads((folder / "model.json").read_bytes())
    if (about["format"], about["version"]) == (model.FORMAT, model.FORMAT_VERSION):
        return model.Model.load(folder, about)
    if about["format"] == lessons.FORMAT and about["version"] in (1, lessons.FORMAT_VERSION):
        return lessons.Lessons.load(folder, about)
    raise InputError(folder, f"this model is {about['format']} version {about['version']}, which needs a newer nomread")


def _stamp(folder: Path) -> int:
    return (folder / "model.json").stat().st_mtime_ns


def _hand(folder: Path, lessons: Lessons) -> Hand:
    """Many glyphs take long to learn, so the result is kept beside them for as long as it holds."""
    from nomread.gann.adaptation import Hand, learn_hand

    if len(lessons.labels) < _WORTH_KEEPING:
        return learn_hand(classifier(None), lessons)
    key = VERSION + "".join(remembered_digest(path) for path in (folder / "model.json", *model_files(None)))
    key += str((folder / "glyphs.npz").stat().st_size)
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile):
        if kept := Hand.load(folder / _KEPT_HAND, key):
            return kept
    hand = learn_hand(classifier(None), lessons)
    with suppress(OutputError, OSError):  # a read-only folder, or another worker that is writing it too
        hand.save(folder / _KEPT_HAND, key)
    return hand


@lru_cache(maxsize=3)
def _classifier(folder: Path, saved: int) -> Model:
    from nomread.gann.adaptation import adapt
    from nomread.gann.model import Model

    stored = _stored(folder, saved)
    return stored if isinstance(stored, Model) else adapt(classifier(None), stored, _hand(folder, stored))


@lru_cache(maxsize=3)
def _language_model(folder: Path, saved: int) -> LanguageModel:
    text = getattr(_stored(folder, saved), "text", None)
    return adapted_to(text) if text else shipped()


def model_files(folder: Path | None) -> list[Path]:
    """The files of the classifier that `classifier` gives. Lessons adapt the shipped one, so they need it too."""
    own = [folder / name for name in _MODEL_FILES if (folder / name).exists()] if folder else []
    taught_or_shipped = not folder or (folder / "glyphs.npz").exists()
    return own + [_SHIPPED / name for name in _MODEL_FILES if taught_or_shipped and (_SHIPPED / name).exists()]


def classifier(folder: Path | None) -> Model:
    folder = folder or _SHIPPED
    with _blaming(folder):
        return _classifier(folder, _stamp(folder))


def language_model(folder: Path | None) -> LanguageModel:
    if folder is None:
        return shipped()
    with _blaming(folder):
        return _language_model(folder, _stamp(folder))
