"""Finding plugins, and calling the one that is chosen for a stage."""

import difflib
import importlib
import importlib.util
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import pluggy

from nomread.document.errors import NomreadError, PluginError, UsageError, cause_of
from nomread.document.files import digest, remembered_digest
from nomread.document.page import ModelFile, Step
from nomread.document.settings import Settings
from nomread.plugin import hooks
from nomread.plugin.contracts import breach
from nomread.plugin.file_types import BookWriter, Reader, Writer
from nomread.version import VERSION

DEFAULTS = {
    "prepare": "upright",
    "binarise": "sauvola",
    "layout": "blocks",
    "lines": "learned",
    "glyphs": "learned",
    "classify": "gann",
    "postprocess": "context",
    "transliterate": "context",
}
_BUILT_IN = {
    "upright": ["stages.prepare.upright"],
    "sauvola": ["stages.binarise.sauvola"],
    "otsu": ["stages.binarise.otsu"],
    "blocks": ["stages.layout.blocks"],
    "learned": ["stages.lines.learned", "stages.glyphs.learned"],
    "gann": ["stages.classify.gann"],
    "context": ["stages.postprocess.context", "stages.transliterate.context"],
    "none": ["stages.postprocess.none", "stages.transliterate.none"],
    "inputs": ["inputs.readers"],
    "formats": ["formats.writers"],
}
"""The modules of each built-in plugin."""
_HOOKS = (*DEFAULTS, "setup", "models", "readers", "writers")


@dataclass(frozen=True)
class Source:
    """Where a plugin comes from."""

    origin: str
    version: str
    load: Callable[[], object]


def _import_built_in(modules: list[str]) -> object:
    """One plugin with the hooks of all these modules."""
    members = (vars(importlib.import_module(f"nomread.{module}")) for module in modules)
    return type("Plugin", (), {hook: own[hook] for own in members for hook in _HOOKS if hook in own})


def _import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"nomread_plugin_{path.stem}", path)
    if spec is None or spec.loader is None:
        raise ImportError("not a .py file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _folder_name(path: Path) -> str:
    """The shipped tables' folder has one name in a checkout and another when installed."""
    return path.parent.name.removeprefix("nomread_")


def _describe(error: BaseException) -> str:
    return cause_of(error) if isinstance(error, NomreadError) else f"{type(error).__name__}: {cause_of(error)}"


class Registry:
    """Plugins are imported when first needed, and one that is broken matters only if it is chosen."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._manager = pluggy.PluginManager("nomread")
        self._manager.add_hookspecs(hooks)
        self._faults: dict[str, str | None] = {}
        self.sources = {
            name: Source("built in", VERSION, partial(_import_built_in, modules)) for name, modules in _BUILT_IN.items()
        }
        for entry in entry_points(group="nomread"):
            assert entry.dist is not None
            self.sources.setdefault(entry.name, Source(entry.dist.name, entry.dist.version, entry.load))
        self._chosen = dict(DEFAULTS)
        for path in settings.plugin_files:
            if not path.is_file():
                raise UsageError(f"{path}: no such plugin file")
            if path.stem in self.sources:
                raise UsageError(f"{path}: there is already a plugin named {path.stem!r}; rename the file")
            self.sources[path.stem] = Source(path.name, digest(path)[:12], partial(_import_file, path))
            self._require(path.stem)
            self._chosen |= dict.fromkeys(self.stages_of(path.stem), path.stem)
        self._chosen |= settings.use
        for stage in settings.use.keys() - DEFAULTS.keys():
            raise UsageError(f"unknown stage {stage!r}; known: {', '.join(DEFAULTS)}")
        for name in settings.plugin_options.keys() - self.sources.keys():
            raise UsageError(f"there are settings for an unknown plugin {name!r}; known: {', '.join(self.sources)}")

    def fault(self, name: str) -> str | None:
        """Load a plugin, and say what is wrong with it, if anything."""
        if name not in self._faults:
            try:
                self._faults[name] = self._register(name, self.sources[name].load())
            except (Exception, SystemExit) as error:
                self._faults[name] = f"failed to load: {_describe(error)}"
            if self._faults[name] and self._manager.has_plugin(name):
                self._manager.unregister(name=name)
        return self._faults[name]

    def _register(self, name: str, plugin: object) -> str | None:
        self._manager.register(plugin, name)
        implemented = [caller.name for caller in self._manager.get_hookcallers(plugin) or []]
        for hook in implemented:
            if hook not in _HOOKS:
                likely = difflib.get_close_matches(hook, _HOOKS, 1)
                return f"has an unknown hook {hook!r}; " + (
                    f"did you mean {likely[0]!r}?" if likely else f"known: {', '.join(_HOOKS)}"
                )
        return None if implemented else "has no function marked @hookimpl"

    def _require(self, name: str) -> None:
        if fault := self.fault(name):
            raise UsageError(f"plugin {name!r} ({self.sources[name].origin}) {fault}")

    def stages_of(self, name: str) -> list[str]:
        callers = [] if self.fault(name) else self._manager.get_hookcallers(self._manager.get_plugin(name)) or []
        return [caller.name for caller in callers if caller.name in DEFAULTS]

    def implementations(self, stage: str) -> list[str]:
        return [name for name in self.sources if stage in self.stages_of(name)]

    def chosen(self, stage: str) -> Step:
        name = self._chosen[stage]
        if name in self.sources:
            self._require(name)
        if name not in self.sources or stage not in self.stages_of(name):
            raise UsageError(
                f"no {stage} implementation is named {name!r}; known: {', '.join(self.implementations(stage))}"
            )
        return Step(stage, name, self.sources[name].version)

    def _invoke(self, name: str, hook: str, **arguments: object) -> Any:
        # Loading a plugin adds to every hook, so the subset is taken afresh for each call.
        others = [plugin for other, plugin in self._manager.list_name_plugin() if other != name]
        options = self.settings.plugin_options.get(name, {})
        try:
            return self._manager.subset_hook_caller(hook, others)(**arguments, settings=self.settings, options=options)
        except (Exception, SystemExit) as error:
            if isinstance(error, NomreadError | MemoryError) and name in _BUILT_IN:
                raise
            raise PluginError(f"plugin {name!r} failed in {hook}: {_describe(error)}") from error

    def set_up(self, stages: tuple[str, ...] = tuple(DEFAULTS)) -> None:
        """Check the choice for each stage, and let those plugins check their options."""
        if "classify" in stages:
            from nomread.vision.runtime import use_device  # transliteration needs no ONNX Runtime

            use_device(self.settings.device)
        for name in dict.fromkeys(self.chosen(stage).implementation for stage in stages):
            try:
                self._invoke(name, "setup")
            except NomreadError as error:
                raise UsageError(str(error)) from error

    def steps(self) -> tuple[Step, ...]:
        return tuple(map(self.chosen, DEFAULTS))

    def models(self) -> tuple[ModelFile, ...]:
        """The files that the chosen plugins use, each named with its folder."""
        names = dict.fromkeys(step.implementation for step in self.steps())
        paths = dict.fromkeys(Path(path).absolute() for name in names for path in self._invoke(name, "models") or ())
        return tuple(ModelFile(f"{_folder_name(path)}/{path.name}", remembered_digest(path)) for path in paths)

    def run(self, stage: str, **arguments: Any) -> Any:
        """The chosen implementation's result, checked against the stage's contract."""
        name = self.chosen(stage).implementation
        result = self._invoke(name, stage, **arguments)
        if fault := breach(stage, result, arguments):
            raise PluginError(f"plugin {name!r} broke the contract of {stage}: {fault}")
        return result

    def _offered(self, hook: str, kinds: tuple[type, ...]) -> list[Any]:
        offered = []
        for name in self.sources:
            if (name in ("inputs", "formats") or name not in _BUILT_IN) and not self.fault(name):
                try:
                    items = [item for found in self._invoke(name, hook) for item in found]
                except (PluginError, TypeError) as error:
                    self._faults[name] = f"failed to list its {hook}: {cause_of(error)}"
                else:
                    offered += [item for item in items if isinstance(item, kinds)]
        return offered

    def readers(self) -> dict[str, Reader]:
        return {suffix: reader for reader in self._offered("readers", (Reader,)) for suffix in reader.suffixes}

    def writers(self) -> dict[str, Writer | BookWriter]:
        return {writer.name: writer for writer in self._offered("writers", (Writer, BookWriter))}
