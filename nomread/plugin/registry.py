"""Finding plugins, and calling the one that is chosen for a stage."""

import difflib
import importlib
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import pluggy

from nomread.document.errors import NomreadError, PluginError, UsageError, cause_of
from nomread.document.files import remembered_digest
from nomread.document.logs import is_verbose, log
from nomread.document.page import ModelFile, Step
from nomread.document.settings import Settings
from nomread.plugin import hooks
from nomread.plugin.contracts import breach
from nomread.plugin.file_types import BookWriter, Reader, Writer
from nomread.plugin.files import import_file, version_of
from nomread.version import VERSION

DEFAULTS = {
    "prepare": "upright",
    "binarise": "sauvola",
    "detect": "learned",
    "layout": "blocks",
    "lines": "learned",
    "recognise": "by-glyph",
    "glyphs": "learned",
    "classify": "gann",
    "postprocess": "context",
    "transliterate": "context",
}
_BUILT_IN = {
    "upright": ["stages.prepare.upright"],
    "sauvola": ["stages.binarise.sauvola"],
    "otsu": ["stages.binarise.otsu"],
    "by-glyph": ["stages.recognise.by_glyph"],
    "blocks": ["stages.layout.blocks"],
    "learned": ["stages.detect.learned", "stages.lines.learned", "stages.glyphs.learned"],
    "gann": ["stages.classify.gann"],
    "context": ["stages.postprocess.context", "stages.transliterate.context"],
    "none": ["stages.postprocess.none", "stages.transliterate.none"],
    "inputs": ["inputs.readers"],
    "formats": ["formats.writers"],
}
"""The modules of each built-in plugin."""
_BY_GLYPH = ("glyphs", "classify")
_NOT_A_PLUGIN = {"nomread", "pluggy", "importlib"}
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


def _folder_name(path: Path) -> str:
    """The shipped tables' folder has one name in a checkout and another when installed."""
    return path.parent.name.removeprefix("nomread_")


def _describe(error: BaseException) -> str:
    if isinstance(error, NomreadError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not _NOT_A_PLUGIN.intersection(Path(frame.filename).parts[-3:-1])]
    place = next((f"{Path(f.filename).name}, line {f.lineno}; " for f in own if not f.filename.startswith("<")), "")
    hint = "" if is_verbose() else f" ({place}--verbose shows the traceback)"
    return f"{type(error).__name__}: {cause_of(error)}{hint}"


class Registry:
    """Plugins are imported when first needed, and one that is broken matters only if it is chosen."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._manager = pluggy.PluginManager("nomread")
        self._manager.add_hookspecs(hooks)
        self._faults: dict[str, str | None] = {}
        self._steps: dict[str, Step] = {}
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
            self.sources[path.stem] = Source(path.name, version_of(path), partial(import_file, path))
            self._require(path.stem)
            self._chosen |= dict.fromkeys(self.stages_of(path.stem), path.stem)
        self._chosen |= settings.use
        for stage in settings.use.keys() - DEFAULTS.keys():
            raise UsageError(f"unknown stage {stage!r}; known: {', '.join(DEFAULTS)}")
        for stage in () if self.reads_by_glyph() else _BY_GLYPH:
            if self._chosen[stage] not in (DEFAULTS[stage], recogniser := self._chosen["recognise"]):
                raise UsageError(
                    f"{stage}={self._chosen[stage]} would not run, since recognise={recogniser} replaces it"
                )
        for name in settings.plugin_options.keys() - self.sources.keys():
            raise UsageError(f"there are settings for an unknown plugin {name!r}; known: {', '.join(self.sources)}")

    def fault(self, name: str) -> str | None:
        """Load a plugin, and say what is wrong with it, if anything."""
        if name not in self._faults:
            try:
                self._faults[name] = self._register(name, self.sources[name].load())
            except (Exception, SystemExit) as error:
                log.debug("plugin %r failed to load", name, exc_info=True)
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
        if stage not in self._steps:
            self._steps[stage] = self._checked_step(stage)
        return self._steps[stage]

    def _checked_step(self, stage: str) -> Step:
        name = self._chosen[stage]
        if name in self.sources:
            self._require(name)
        if name not in self.sources or stage not in self.stages_of(name):
            raise UsageError(
                f"no {stage} implementation is named {name!r}; known: {', '.join(self.implementations(stage))}"
            )
        return Step(stage, name, self.sources[name].version)

    def reads_by_glyph(self) -> bool:
        return self._chosen["recognise"] == DEFAULTS["recognise"]

    def stages(self) -> tuple[str, ...]:
        """Those that a page goes through. A recogniser takes the place of two others."""
        return tuple(stage for stage in DEFAULTS if self.reads_by_glyph() or stage not in _BY_GLYPH)

    def _caller(self, name: str, hook: str) -> pluggy.HookCaller:
        # Loading a plugin adds to every hook, so the subset is taken afresh for each call.
        others = [plugin for other, plugin in self._manager.list_name_plugin() if other != name]
        return self._manager.subset_hook_caller(hook, others)

    def arguments_of(self, stage: str) -> set[str]:
        """The names of the arguments that the chosen implementation takes."""
        implementations = self._caller(self.chosen(stage).implementation, stage).get_hookimpls()
        return {argument for implementation in implementations for argument in implementation.argnames}

    def _invoke(self, name: str, hook: str, **arguments: object) -> Any:
        caller, options = self._caller(name, hook), self.settings.plugin_options.get(name, {})
        assert caller.spec is not None
        # What the implementation does not take need not have been worked out.
        every = dict.fromkeys(caller.spec.argnames) | arguments | {"settings": self.settings, "options": options}
        try:
            return caller(**every)
        except (Exception, SystemExit) as error:
            if isinstance(error, NomreadError | MemoryError) and name in _BUILT_IN:
                raise
            raise PluginError(f"plugin {name!r} failed in {hook}: {_describe(error)}") from error

    def set_up(self, stages: tuple[str, ...] | None = None) -> None:
        """Check the choice for each stage, by default all, and let those plugins check their options."""
        for name in dict.fromkeys(self.chosen(stage).implementation for stage in stages or self.stages()):
            try:
                self._invoke(name, "setup")
            except NomreadError as error:
                raise UsageError(str(error)) from error

    def steps(self) -> tuple[Step, ...]:
        return tuple(map(self.chosen, self.stages()))

    def fingerprint(self) -> str:
        """Changes with the code of any one-file plugin and with any plugin's options."""
        versions = [self.sources[path.stem].version for path in self.settings.plugin_files]
        return ascii(
            [versions, sorted((name, sorted(own.items())) for name, own in self.settings.plugin_options.items())]
        )

    def models(self) -> tuple[ModelFile, ...]:
        """The files that the chosen plugins use, each named with its folder."""
        names = dict.fromkeys(step.implementation for step in self.steps())
        paths = dict.fromkeys(Path(path).absolute() for name in names for path in self._invoke(name, "models") or ())
        return tuple(ModelFile(f"{_folder_name(path)}/{path.name}", remembered_digest(path)) for path in paths)

    def run(self, stage: str, **arguments: Any) -> Any:
        """The chosen implementation's result, checked against the stage's contract."""
        name, began = self.chosen(stage).implementation, time.perf_counter()
        result = self._invoke(name, stage, **arguments)
        # A twentieth of a page's time would go on checking our own stages, unless they use the user's files.
        is_trusted = name in _BUILT_IN and not (self.settings.model or self.settings.dictionaries or is_verbose())
        if not is_trusted and (fault := breach(stage, result, arguments)):
            raise PluginError(f"plugin {name!r} broke the contract of {stage}: {fault}")
        count = f", {len(result)} results" if isinstance(result, list | tuple) else ""
        log.debug("%s by %s: %.1f ms%s", stage, name, 1000 * (time.perf_counter() - began), count)
        return result

    def _offered(self, hook: str, kinds: tuple[type, ...]) -> list[Any]:
        offered = []
        for name in self.sources:
            if (name in ("inputs", "formats") or name not in _BUILT_IN) and not self.fault(name):
                try:
                    items = [item for found in self._invoke(name, hook) for item in found]
                except (PluginError, TypeError) as error:
                    self._faults[name] = f"failed to list its {hook}: {cause_of(error)}"
                    if any(path.stem == name for path in self.settings.plugin_files):
                        raise UsageError(str(error)) from error
                else:
                    offered += [item for item in items if isinstance(item, kinds)]
        return offered

    def readers(self) -> dict[str, Reader]:
        return {suffix: reader for reader in self._offered("readers", (Reader,)) for suffix in reader.suffixes}

    def writers(self) -> dict[str, Writer | BookWriter]:
        return {writer.name: writer for writer in self._offered("writers", (Writer, BookWriter))}
