"""Plugins that are one .py file, perhaps with modules of their own beside it."""

import ast
import hashlib
import importlib.util
import sys
from contextlib import suppress
from pathlib import Path


def import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"nomread_plugin_{path.stem}", path)
    if spec is None or spec.loader is None:
        raise ImportError("not a .py file")
    # Last, so that no file in that folder can hide an installed library.
    if (folder := str(path.parent.resolve())) not in sys.path:
        sys.path.append(folder)
    importlib.invalidate_caches()
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _imported_names(path: Path) -> set[str]:
    names = set()
    with suppress(SyntaxError, ValueError):  # importing the file will say what is wrong
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name.partition(".")[0] for name in names} - {"nomread"}


def version_of(path: Path) -> str:
    """A hash of the file and of the modules beside it that it imports, so that editing any of them shows."""
    files = [path]
    for file in files:  # grows as more are found
        for name in sorted(_imported_names(file)):
            beside = [path.with_name(f"{name}.py"), *sorted(path.with_name(name).rglob("*.py"))]
            files += [other for other in beside if other.is_file() and other not in files]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
