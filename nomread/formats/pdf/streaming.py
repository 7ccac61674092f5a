"""Writing a new PDF object by object, so that memory stays level. pikepdf and img2pdf hold every image."""

import hashlib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import IO

_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"


@dataclass(frozen=True)
class Reference:
    number: int


def text_string(text: str) -> bytes:
    return b"\xfe\xff" + text.encode("utf-16-be", errors="replace")


def _syntax(value: object) -> str:
    """A `str` is a name, and `bytes` are a string."""
    match value:
        case Reference(number):
            return f"{number} 0 R"
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.4f}"
        case str():
            return f"/{value}"
        case bytes():
            return f"<{value.hex()}>"
        case Mapping():
            return f"<<{' '.join(f'/{key} {_syntax(own)}' for key, own in value.items() if own is not None)}>>"
        case list() | tuple():
            return f"[{' '.join(map(_syntax, value))}]"
    return str(value)


class PdfWriter:
    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._offsets, self._digest = file, list[int](), hashlib.sha256()
        self._write(_HEADER)

    def _write(self, *parts: bytes) -> None:
        for part in parts:
            self._file.write(part)
            self._digest.update(part)

    def reserve(self) -> Reference:
        """For an object that others refer to before it is written."""
        self._offsets.append(0)
        return Reference(len(self._offsets))

    def add(self, entries: Mapping[str, object], stream: bytes | None = None, at: Reference | None = None) -> Reference:
        at = at or self.reserve()
        self._offsets[at.number - 1] = self._file.tell()
        self._write(f"{at.number} 0 obj\n{_syntax({**entries, 'Length': stream and len(stream)})}".encode())
        self._write(*() if stream is None else (b"\nstream\n", stream, b"\nendstream"), b"\nendobj\n")
        return at

    def add_compressed(self, stream: bytes, **entries: object) -> Reference:
        return self.add(entries | {"Filter": "FlateDecode"}, zlib.compress(stream))

    def finish(self, catalogue: Mapping[str, object], info: Mapping[str, object]) -> None:
        trailer = {"Root": self.add({"Type": "Catalog", **catalogue}), "Info": self.add(info)}
        start, size, name = self._file.tell(), len(self._offsets) + 1, self._digest.digest()[:16]
        table = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets)
        ending = f"trailer\n{_syntax(trailer | {'Size': size, 'ID': [name, name]})}\nstartxref\n{start}\n%%EOF\n"
        self._write(f"xref\n0 {size}\n0000000000 65535 f \n{table}{ending}".encode())
