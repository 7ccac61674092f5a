"""The manual keeps up with the command line."""

import re

import typer
from conftest import ROOT

from nomread.cli.app import app


def test_every_option_is_documented():
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for name, command in typer.main.get_command(app).commands.items():
        assert f"nomread {name}" in manual
        assert [
            option
            for parameter in command.params
            for option in parameter.opts
            if option[0] == "-" and option not in manual
        ] == []


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("[!.]*/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page}: {target}"
