"""Contract checks for plugin authors to call from their own tests."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import Image

from nomread.document.errors import NomreadError
from nomread.document.page import Page
from nomread.document.settings import Settings
from nomread.inputs.images import grey_or_rgb
from nomread.pipeline.reading import Pipeline
from nomread.plugin.registry import Registry


def check_plugin(plugin: str | Path, image: str | Path, options: Mapping[str, Any] | None = None) -> Page:
    """Run every stage that a plugin implements, and raise AssertionError at the first fault.

    `plugin` is an installed plugin's name or the path of a .py file, and `image` is a page with text on it. Each
    stage must keep its contract on that page, on a blank page and on a single pixel, and a page must read the same
    whatever was read before it. Returns the page as read.
    """
    path = Path(plugin)
    name, files = (path.stem, (path,)) if path.suffix == ".py" else (str(plugin), ())
    try:
        registry = Registry(Settings(plugin_files=files))
        if name not in registry.sources:
            raise AssertionError(f"no plugin is named {name!r}; known: {', '.join(registry.sources)}")
        if not (stages := registry.stages_of(name)):
            raise AssertionError(f"plugin {name!r} {registry.fault(name) or 'implements no stage'}")
        settings = Settings(use=dict.fromkeys(stages, name), plugin_files=files, plugin_options={name: options or {}})
        pipeline = Pipeline(Registry(settings))
        with Image.open(image) as opened:
            scan = grey_or_rgb(opened).copy()
        page = pipeline.read(scan)
        for size in ((300, 400), (1, 1)):
            pipeline.read(Image.new("L", size, "white"))
        again = pipeline.read(scan)
    except NomreadError as error:
        raise AssertionError(str(error)) from error
    if not page.glyphs:
        raise AssertionError(f"with plugin {name!r}, no text is found on {image}")
    if again != page:
        raise AssertionError(f"with plugin {name!r}, the same page reads differently the second time")
    return page
