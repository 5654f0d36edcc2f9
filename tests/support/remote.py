"""A real server's pages and streams, used without a browser."""

import html
import json
import re
import subprocess
import time
from contextlib import contextmanager

import httpx

from app.web.assets import pages_version
from tests.support.server import CERTIFICATES, ROUNDKEEPER
from tests.support.site import PASSWORD, Visitor


class RemoteVisitor(httpx.Client):
    submit, go = Visitor.submit, Visitor.go

    def __init__(self, url, **options):
        super().__init__(base_url=url, trust_env=False, timeout=60, **{"verify": CERTIFICATES} | options)

    def signed_in(self, path="/sign-in", name="Gina", password=PASSWORD):
        """By password, or by an invitation's path."""
        self.go(path, {"name": name, "password": password})
        return self

    def join_link(self, campaign):
        return re.search(r'id="join-link"[^>]* href="([^"]+)"', self.get(f"/gm/{campaign.id}/players").text)[1]


def path_of(link):
    return httpx.URL(link).path


def secret_in(response):
    """The new token or invitation on the account page."""
    return html.unescape(re.search(r"<textarea[^>]*>([^<]+)<", response.text)[1])


def key_ids(visitor):
    return re.findall(r'action="/account/keys/(\w+)/revoke"', visitor.get("/account").text)


class Events:
    """An open stream. Waiting is bounded by a count of the server's own pings."""

    def __init__(self, response):
        assert response.status_code == 200
        self._lines = response.iter_lines()

    def __iter__(self):
        name, pings = None, 0
        for line in self._lines:
            if line.startswith("event: "):
                name = line.removeprefix("event: ")
            elif line.startswith("data: "):
                pings += name == "ping"
                assert pings < 10, "Nothing but pings arrived"
                if name != "ping":
                    yield name or json.loads(line.removeprefix("data: "))
                name = None

    def next(self):
        return next(iter(self))

    def until(self, words):
        return next(frame for frame in self if words in json.dumps(frame, ensure_ascii=False))


def stream_query(path):
    """A page names its version, and a script does not."""
    return "" if path.startswith("/api/") else f"v={pages_version()}"


@contextmanager
def watching(client, path, **options):
    with client.stream("GET", path, params=stream_query(path), **options) as response:
        yield Events(response)


def watching_api(campaign):
    return watching(campaign.client, f"/api/v1/campaigns/{campaign.id}/stream", headers=campaign.headers)


def stream_request(campaign):
    """For a bare socket."""
    path = f"/api/v1/campaigns/{campaign.id}/stream"
    return f"GET {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {campaign.token}\r\n\r\n".encode()


def eventually(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.02)
    raise AssertionError("It never happened")


def run(server, *arguments, **options):
    """A command beside this server, which may fail."""
    command = [ROUNDKEEPER, *arguments, "--data-dir", server.folder]
    return subprocess.run(command, env=server.environment, capture_output=True, timeout=120, **{"text": True} | options)


@contextmanager
def running(*servers):
    """Starts them all at once. None may log a fault."""
    try:
        for server in servers:
            server.start(wait=False)
        yield [server.wait() for server in servers]
    finally:
        for server in servers:
            server.stop()
    for server in servers:
        assert "Traceback" not in server.output, server.output
