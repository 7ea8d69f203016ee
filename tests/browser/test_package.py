"""The wheel, installed as a stranger would install it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.autoplay import play
from tools.site.workshop import ROOT

pytestmark = pytest.mark.package


def built_wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    return next(folder.glob("regnal-*.whl"))


def git_url(folder):
    """What is committed, built from nothing."""
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_the_installed_command_serves_a_game_that_plays(source, tmp_path, site, browser, ready):
    programs = tmp_path / "clean" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    # Only a build from source may find Node.
    bare = os.environ | {"PATH": str(programs)}
    install = [programs / "pip", "install", "-q", source(tmp_path)]
    subprocess.run(install, cwd=tmp_path, env=None if source is git_url else bare, check=True)

    # Were a fresh build to differ, every deploy would make tablets fetch the runtime again.
    carried = next(programs.parent.glob("lib/*/site-packages/game/cli/site"))
    assert unchanging_paths(carried) == unchanging_paths(site)

    command = [programs / "regnal", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=bare, stdout=subprocess.PIPE, text=True) as server:
        try:
            with browser.new_context(reduced_motion="reduce") as context:
                page = context.new_page()
                page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
                ready(ready(page), "offline").click("[data-new=empire]")
                play(page, until_step=20)
                page.reload()
                expect(ready(page).locator("main")).to_have_attribute("data-step", "20")
                assert "Pyodide" in context.request.get(page.url.split("#")[0] + "notices.txt").text()
        finally:
            server.terminate()


def unchanging_paths(site: Path):
    [runtime], [base] = site.glob("runtime-*"), site.glob("python/base-*")
    return runtime.name, base.name
