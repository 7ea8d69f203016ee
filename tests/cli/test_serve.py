import threading
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest

from game.cli import serve
from game.table.refusal import Refusal


@pytest.fixture
def built(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("<h1>Regnal</h1>")
    (tmp_path / "python-0123456789ab.wasm").write_bytes(b"\0asm")
    monkeypatch.setattr(serve, "PACKAGED", tmp_path)


def test_hashed_files_are_cached_for_good_and_the_page_never(built):
    with serve.listen("127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            page, wasm = (
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{server.server_port}/{path}")
                for path in ("", "python-0123456789ab.wasm")
            )
        finally:
            server.shutdown()
    assert (page.read(), page.headers["Cache-Control"]) == (b"<h1>Regnal</h1>", "no-store")
    assert wasm.headers["Content-Type"] == "application/wasm"
    assert "immutable" in wasm.headers["Cache-Control"]


def test_a_port_in_use_is_named(built):
    with (
        serve.listen("127.0.0.1", 0) as first,
        pytest.raises(Refusal, match=f"{first.server_port} is in use"),
    ):
        serve.serve("127.0.0.1", first.server_port)


@pytest.mark.parametrize("port", [-1, 65536])
def test_an_impossible_port_is_refused(built, port):
    with pytest.raises(Refusal, match=f"not {port}"):
        serve.serve("127.0.0.1", port)


@pytest.mark.parametrize("host", ["é" * 99, "a\0b"])
def test_what_cannot_be_a_host_is_refused(built, host):
    with pytest.raises(Refusal, match="not a host name"):
        serve.serve(host, 0)


def test_an_unbuilt_site_says_how_to_build_it(tmp_path, monkeypatch):
    monkeypatch.setattr(serve, "PACKAGED", tmp_path)
    monkeypatch.setattr(serve, "CHECKOUT", tmp_path)
    with pytest.raises(Refusal, match="make site"):
        serve.serve("127.0.0.1", 0)


def test_loopback_gives_one_address():
    assert serve.directions("127.0.0.1", 80) == "Regnal is at http://127.0.0.1:80/ (Ctrl+C stops it)"
    assert "http://[::1]:80/" in serve.directions("::1", 80)


def test_every_interface_gives_the_address_for_a_tablet(monkeypatch):
    addresses = ["127.0.0.1", ("fe80::1", 0, 2), "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(serve.ifaddr, "get_adapters", lambda: [adapter])
    said = serve.directions("0.0.0.0", 8000)
    assert "On a tablet on the same network, open http://192.168.1.20:8000/\n" in said
    assert "offline use needs HTTPS" in said
