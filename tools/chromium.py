"""Finds a Chromium for tests and benchmarks. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _starts(program: str) -> bool:
    """Being there is not enough: a download may lack its libraries, and Ubuntu's is a stub for a snap."""
    try:
        return subprocess.run([program, "--version"], capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def on_path() -> str | None:
    named = os.environ.get("REGNAL_CHROMIUM")
    if named:
        return shutil.which(named) or named
    return next(filter(_starts, filter(None, map(shutil.which, NAMES))), None)


def executable(playwright: Playwright) -> str:
    return on_path() or playwright.chromium.executable_path


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=executable(playwright), args=FLAGS)


def _download_path() -> str:
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def _installers(download: str) -> Iterator[list[str]]:
    """The least intrusive first."""
    playwright = [sys.executable, "-m", "playwright"]
    yield [*playwright, "install", "--no-shell", "chromium"]
    sudo = [] if not shutil.which("apt-get") or os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        return
    if shutil.which(download):
        yield [*playwright, "install-deps", "chromium"]
    yield [*sudo, "apt-get", "update", "-qq"]
    yield [*sudo, "apt-get", "install", "-qq", "-y", "chromium"]


def main() -> None:
    if found := on_path():
        if not _starts(found):
            sys.exit(f"REGNAL_CHROMIUM names {found}, which does not start.")
        return
    if _starts(download := _download_path()):
        return
    for command in _installers(download):
        print("No Chromium starts yet. Running:", *command, flush=True)
        subprocess.run(command, check=False)
        if on_path() or _starts(download):
            return
    sys.exit("The tests need Chromium: put it on PATH, or name it in REGNAL_CHROMIUM.")


if __name__ == "__main__":
    main()
