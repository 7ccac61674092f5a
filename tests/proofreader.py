"""The application's interface, called as the browser calls it."""

import time
import uuid

import nomread
from nomread.review.library import Library
from nomread.review.server import create_app


class Proofreader:
    """One tab. Use it in a `with` block, which ends as stopping the server does."""

    def __init__(self, folder=None, library=None, author="tab"):
        self.library, self.author = library or Library(nomread.Settings(), folder), author
        self.client = create_app(self.library).test_client()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.library.close()

    def get(self, path, **query):
        answer = self.client.get(f"/api/{path}", query_string=query)
        assert answer.status_code == 200, answer.text
        return answer.json

    def page(self, name):
        return self.get("page", page=name, author=self.author)

    def glyphs(self, name):
        return [glyph for line in self.page(name)["lines"] for glyph in line["glyphs"]]

    def target(self, name, place):
        glyph = self.glyphs(name)[place]
        return {"id": glyph["id"], "seen": [glyph["text"], glyph["reading"]]}

    def send(self, name, kind, place=None, request=None, **action):
        action |= {"kind": kind} | ({} if place is None else {"glyph": self.target(name, place)})
        sent = {"id": request or uuid.uuid4().hex, "author": self.author, "page": name, "action": action}
        return self.client.post("/api/action", json=sent | {"scan": self.page(name)["scan"]})

    def act(self, *arguments, **action):
        answer = self.send(*arguments, **action)
        assert answer.status_code == 200, answer.text
        return answer.json

    def together(self, text, places):
        """`places` holds (page, place) pairs."""
        targets = {}
        for name, place in places:
            targets.setdefault(name, []).append(self.target(name, place))
        return self.send(places[0][0], "together", text=text, places=targets)


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
