"""Finds a Chromium for tests and benchmarks. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def on_path() -> str | None:
    return os.environ.get("REGNAL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def executable(playwright: Playwright) -> str:
    return on_path() or playwright.chromium.executable_path


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def _install() -> bool:
    if on_path():
        return True
    with sync_playwright() as playwright:
        if Path(executable(playwright)).exists():
            return True
    if _succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"):
        return True
    if not shutil.which("apt-get"):
        return False
    apt = ("apt-get",) if os.geteuid() == 0 or not shutil.which("sudo") else ("sudo", "apt-get")
    return _succeeds(*apt, "update", "-qq") and _succeeds(*apt, "install", "-qq", "-y", "chromium")


if __name__ == "__main__" and not _install():
    sys.exit("The tests need Chromium: put it on PATH, or name it in REGNAL_CHROMIUM.")
