"""Loading what `--model` names: a whole classifier, or lessons that adapt the shipped one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from nomread.document.errors import InputError, cause_of
from nomread.language.adaptation import adapted_to
from nomread.language.model import LanguageModel, shipped

if TYPE_CHECKING:
    from nomread.gann.lessons import Lessons
    from nomread.gann.model import Model

_SHIPPED = Path(__file__).parents[1] / "models"
_MODEL_FILES = ("model.json", "glyphs.npz", "weights.npz", "features.onnx")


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
def _stored(folder: Path, saved: int) -> "Model | Lessons":
    from nomread.gann import lessons, model  # transliterating without a model needs no network

    about = json.loads((folder / "model.json").read_bytes())
    if (about["format"], about["version"]) == (model.FORMAT, model.FORMAT_VERSION):
        return model.Model.load(folder, about)
    if (about["format"], about["version"]) == (lessons.FORMAT, lessons.FORMAT_VERSION):
        return lessons.Lessons.load(folder, about)
    raise InputError(folder, f"this model is {about['format']} version {about['version']}, which needs a newer nomread")


def _stamp(folder: Path) -> int:
    return (folder / "model.json").stat().st_mtime_ns


@lru_cache(maxsize=3)
def _classifier(folder: Path, saved: int) -> "Model":
    from nomread.gann.adaptation import adapt
    from nomread.gann.model import Model

    stored = _stored(folder, saved)
    return stored if isinstance(stored, Model) else adapt(classifier(None), stored)


@lru_cache(maxsize=3)
def _language_model(folder: Path, saved: int) -> LanguageModel:
    text = getattr(_stored(folder, saved), "text", None)
    return adapted_to(text) if text else shipped()


def model_files(folder: Path | None) -> list[Path]:
    """The files of the classifier that `classifier` gives. Lessons adapt the shipped one, so they need it too."""
    own = [folder / name for name in _MODEL_FILES if (folder / name).exists()] if folder else []
    taught_or_shipped = not folder or (folder / "glyphs.npz").exists()
    return own + [_SHIPPED / name for name in _MODEL_FILES if taught_or_shipped and (_SHIPPED / name).exists()]


def classifier(folder: Path | None) -> "Model":
    folder = folder or _SHIPPED
    with _blaming(folder):
        return _classifier(folder, _stamp(folder))


def language_model(folder: Path | None) -> LanguageModel:
    if folder is None:
        return shipped()
    with _blaming(folder):
        return _language_model(folder, _stamp(folder))
