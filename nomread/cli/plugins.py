"""`nomread plugins`."""

from typer import echo

from nomread.cli import options


def plugins(plugin: options.PluginFiles = None, verbose: options.Verbose = False) -> None:
    """List each stage's implementations, its default, and where each comes from."""
    from nomread.plugin.registry import DEFAULTS, Registry

    registry = Registry(options.make_settings(plugin_files=plugin))
    for stage, default in DEFAULTS.items():
        echo(stage)
        for name in registry.implementations(stage):
            source = registry.sources[name]
            echo(f"  {name + ' (default)' * (name == default):22}{source.origin}, {source.version}")
    echo(f"inputs\n  {' '.join(registry.readers())}\nformats\n  {' '.join(registry.writers())}")
    for name, source in registry.sources.items():
        if fault := registry.fault(name):
            echo(f"broken: {name} ({source.origin}) {fault}")
