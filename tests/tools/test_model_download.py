"""The build fetches the scribe's model from a local stand-in for Hugging Face, which can be made to fail."""

import hashlib
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tools.site import scribe
from tools.site.workshop import BuildError

CONTENT = {"encoder": b"an encoder", "decoder": b"a decoder", "tokenizer": b'{"model":{"merges":[]}}'}
TEMPORARY_FAULTS = [429, 503, "cut", "cut with no length", "no answer", "another file"]


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = CONTENT[self.path.rpartition("/")[2]]
        fault = self.server.faults.pop(0) if self.server.faults else None
        if fault == "no answer":
            return
        self.send_response(fault if isinstance(fault, int) else 200)
        if fault == 429:
            self.send_header("Retry-After", "7")
        if fault != "cut with no length":
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body if fault is None else body[::-1] if fault == "another file" else body[:4])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """`faults` are used up one to a request. `requests` and `pauses` record what the build did."""
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.faults, server.requests, server.pauses = [], [], []
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("REGNAL_BUILD_CACHE", str(tmp_path))
        monkeypatch.setattr(scribe, "sleep", server.pauses.append)
        monkeypatch.setattr(scribe, "_sliced", lambda decoder: decoder)
        files = {name: (name, hashlib.sha256(data).hexdigest()) for name, data in CONTENT.items()}
        monkeypatch.setattr(scribe, "FILES", files)
        yield server
        server.shutdown()


def test_one_commit_is_fetched_and_only_once(hub):
    assert scribe.files().items() >= CONTENT.items()
    assert scribe.files().items() >= CONTENT.items()
    assert [bool(re.search("/resolve/[0-9a-f]{40}/", path)) for path in hub.requests] == [True] * 3


@pytest.mark.parametrize("fault", TEMPORARY_FAULTS)
def test_a_temporary_fault_is_tried_again(hub, fault):
    hub.faults = [fault, fault]
    assert scribe.files().items() >= CONTENT.items()
    assert hub.pauses == ([7, 7] if fault == 429 else [1, 2])


@pytest.mark.parametrize("fault", [*TEMPORARY_FAULTS, 404])
def test_a_lasting_fault_stops_only_a_build_that_needs_the_model(hub, fault, capsys):
    hub.faults = [fault] * 20
    assert scribe.files() is None
    assert "Built without the scribe" in capsys.readouterr().err
    with pytest.raises(BuildError, match="could not be fetched"):
        scribe.files(required=True)
    assert hub.pauses == [] if fault == 404 else sum(hub.pauses) > 300


def test_the_files_that_arrived_before_a_failure_are_not_fetched_again(hub):
    hub.faults = [None, None, 404]
    assert scribe.files() is None
    hub.requests.clear()
    assert scribe.files().items() >= CONTENT.items()
    assert [path.rpartition("/")[2] for path in hub.requests] == ["tokenizer"]
