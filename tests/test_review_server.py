"""The application's guards, its starting and stopping, and the files that follow an edit."""

import json
import mimetypes
import os
import re
import signal
import subprocess
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import ROOT, command, run
from proofreader import Proofreader, eventually
from werkzeug.test import Client

from nomread.review.library import safe_name
from nomread.review.secret import BehindSecret

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")
STOPPING = "Stopping, once the book files are up to date…\n"


@pytest.fixture
def user(own_results):
    with Proofreader(own_results) as own:
        yield own


def test_only_our_own_page_is_served_and_no_other_file(user):
    for path, headers, status in [
        ("/api/pages", {}, 200),
        ("/api/pages", {"Host": "other.example"}, 400),
        ("/api/pages", {"Origin": "http://other.example"}, 403),
        ("/api/pages", {"Origin": "http://localhost:1"}, 403),
        ("/api/scan?page=synthetic-leaf", {"Sec-Fetch-Site": "cross-site"}, 403),
        ("/api/scan?page=../book/blank", {}, 404),
        ("/api/pages?folder=..", {}, 404),
        ("/api/download", {}, 404),
        ("/static/../server.py", {}, 404),
        ("/static/../../formats/templates/book.js", {}, 404),
        ("/font", {}, 404),
    ]:
        assert user.client.get(path, headers=headers).status_code == status, path
    assert user.client.post("/api/folders?name=x").status_code == 404


def test_nothing_is_served_without_the_secret(user):
    guarded = BehindSecret(user.client.application)
    client, wrong = Client(guarded), f"/{'x' * (len(guarded.path) - 2)}/"
    for prefix in ("/", "//", wrong, "/é/", guarded.path[:-2] + "/"):
        for path in ("", "api/pages", "api/scan?page=synthetic-leaf", "static/main.js"):
            assert client.get(prefix + path).status_code == 403
        assert client.post(f"{prefix}api/action", json={}).status_code == 403
    assert client.get(f"{guarded.path}api/pages").status_code == 200
    assert BehindSecret(None).path != guarded.path
    ticket = guarded.one_time_path()
    assert client.get(ticket).location == guarded.path
    assert client.get(ticket).status_code == 403


def test_scripts_are_scripts_whatever_the_system_says(user, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    kinds = [user.client.get(path).mimetype for path in ("/", "/static/main.js", "/static/styles/base.css")]
    assert kinds == ["text/html", "text/javascript", "text/css"]


@pytest.mark.parametrize(
    ("name", "safe"),
    [("../a", "_a"), ("..", "book"), ("C:\\x", "C__x"), ("nul", "_nul"), ("Kiều. ", "Kiều"), ("字" * 99, "字" * 40)],
)
def test_a_name_from_the_browser_stays_in_its_folder(name, safe):
    assert safe_name(name) == safe


def test_every_word_that_is_used_has_its_wording():
    review = ROOT / "nomread" / "review"
    wording = (review / "static" / "core" / "wording.js").read_text(encoding="utf-8")
    sources = (path for path in review.rglob("*") if path.suffix in (".py", ".js", ".html"))
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    used = set(re.findall(r'(?:\bsay\(|Refusal\(|failure\(|data-text=|data-hint=|code=|"code": )"(\w+)"', text))
    assert len(used) > 150 and used - set(re.findall(r"^  (\w+): \[", wording, re.MULTILINE)) == {"stopping"}


@contextmanager
def serving(*arguments, **options):
    started = command("review", *arguments, "--no-browser", "--port", 0)
    with subprocess.Popen(started, stderr=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process, re.search(r"http://127\.0\.0\.1:\d+/\S+", process.stderr.readline())[0]
        finally:
            process.kill()


def call(address, body=None):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address, body and json.dumps(body).encode()) as answer:
        return json.load(answer)


def correct_first(address):
    page = call(f"{address}api/page?page=synthetic-leaf")
    action = {"kind": "choose", "glyph": {"id": page["lines"][0]["glyphs"][0]["id"]}, "text": "龜"}
    call(
        f"{address}api/action", {"id": "1", "author": "a", "page": page["name"], "scan": page["scan"], "action": action}
    )


def is_in_the_books_files(folder):
    return all("龜" in (folder / name).read_text(encoding="utf-8") for name in ("book.csv", "book.tei.xml"))


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_stopping_or_closing_the_terminal_brings_the_books_files_up_to_date(own_results, name):
    with serving(own_results, start_new_session=True) as (process, address):
        correct_first(address)
        os.killpg(process.pid, getattr(signal, name))
        assert (process.wait(60), process.stderr.read()) == (0, STOPPING)
    assert is_in_the_books_files(own_results)


def test_after_a_kill_the_next_start_brings_them_up_to_date_while_it_runs(own_results):
    with serving(own_results) as (_, address):
        correct_first(address)
    with serving(own_results):
        eventually(lambda: is_in_the_books_files(own_results))


@posix_only
def test_ctrl_c_just_after_starting_is_a_clean_stop(results):
    with serving(results) as (process, _):
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (0, STOPPING)


def test_a_second_start_finds_the_first_and_quit_stops_it(tmp_path, monkeypatch):
    monkeypatch.setenv("NOMREAD_HOME", str(tmp_path))
    with serving() as (process, address):
        assert address in run("review", "--no-browser").stderr
        assert os.name != "posix" or Path(tmp_path / "address").stat().st_mode & 0o077 == 0
        call(f"{address}api/quit", {"now": True})
        assert process.wait(60) == 0
    assert "no stored results" in run("review", tmp_path, status=2).stderr
