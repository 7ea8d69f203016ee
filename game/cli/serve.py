"""Serves the built site to this machine, or to a tablet on the same network."""

import contextlib
import errno
import ipaddress
import re
import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar

import ifaddr

from game.table.refusal import Refusal

PACKAGED = Path(__file__).parent / "site"
CHECKOUT = Path(__file__).parents[2] / "dist"
HASHED = re.compile(r"-[0-9a-f]{12}[./]")


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # A system's own table may lack these, and browsers refuse a module of the wrong type.
    extensions_map: ClassVar[dict[str, str]] = {  # type: ignore[misc]
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code < 400 and HASHED.search(self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, so that the address stays in view."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: str, port: int, site: Path) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), partial(SiteHandler, directory=str(site)))


def serve(host: str, port: int) -> None:
    with listen(host, port) as server, contextlib.suppress(KeyboardInterrupt):
        print(directions(str(server.server_address[0]), server.server_port), flush=True)
        server.serve_forever()


def listen(host: str, port: int) -> SiteServer:
    if not 0 <= port <= 65535:
        raise Refusal(f"A port is a number from 0 to 65535, not {port}.")
    site = next((folder for folder in (PACKAGED, CHECKOUT) if (folder / "index.html").is_file()), None)
    if site is None:
        raise Refusal("The site has not been built. Run `make site` first.")
    try:
        return SiteServer(host, port, site)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is in use. Choose another with --port.") from error
        reason = getattr(error, "strerror", None) or "that is not a host name"
        raise Refusal(f"Cannot serve on {host!r}, port {port}: {reason}.") from error


def directions(bound: str, port: int) -> str:
    def url(host: str) -> str:
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

    address = ipaddress.ip_address(bound)
    if address.is_loopback:
        return f"Regnal is at {url(bound)} (Ctrl+C stops it)"
    here = "127.0.0.1" if address.is_unspecified else bound
    there = " or ".join(map(url, _network_addresses() if address.is_unspecified else [bound]))
    tablet = f"On a tablet on the same network, open {there}" if there else "This machine is on no network."
    return (
        f"Regnal is at {url(here)} (Ctrl+C stops it)\n{tablet}\n"
        "A tablet plays and saves over this connection, but offline use needs HTTPS."
    )


def _network_addresses() -> list[str]:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    return [address for address in found if not address.startswith(("127.", "169.254."))]
