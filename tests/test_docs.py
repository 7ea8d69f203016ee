"""The docs' commands run, and what they name exists."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from game.app.games import GAMES, rules_of
from game.app.saves.soundness import checked
from game.cli import main
from game.table import savefile
from tests.sagas import sample_saga
from tests.tablet import half_played

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    # Serving never returns; tests/cli/test_serve.py runs it.
    return [shlex.split(line, comments=True) for line in lines if re.match(r"regnal (?!serve)", line)]


def case_of(page):
    """A page that simulates plays dozens of games."""
    is_slow = any("simulate" in words for words in commands(page))
    return pytest.param(page, id=page.name, marks=[pytest.mark.exhaustive] if is_slow else [])


@pytest.mark.parametrize("page", [case_of(page) for page in PAGES if commands(page)])
def test_the_commands_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/saves/1/empire-finished.json", "game.json")
    for table in sample_saga():
        Path(f"{table.header.game}.json").write_text(savefile.write([table.lines]))
    Path("all-games.json").write_text(savefile.write([half_played("empire", n).lines for n in range(3)]))
    for words in commands(page):
        redirected = words[-2:-1] == [">"]
        status = main(words[1:-2] if redirected else words[1:])
        out, err = capsys.readouterr()
        assert (status, err, bool(out)) == (0, "", True), words
        if redirected:
            Path(words[-1]).write_bytes(out.encode())


def test_the_example_save_opens():
    document = json.loads(blocks(ROOT / "docs/save-format.md", "json")[0])
    document["games"][0]["log"][0]["deck"] = json.loads(half_played("empire", 0).lines[0])["deck"]
    [lines] = savefile.read(json.dumps(document).encode())
    table = checked(lines)
    assert (table.states[-1].name, table.told) == ("Veyra", {"title": "Friday's game"})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_files_and_make_targets_exist(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
    for path in re.findall(r"`((?:game|assets|tools|tests)/[\w./-]+)`", text):
        assert (ROOT / path).exists(), path
    for target in re.findall(r"`make ([\w-]+)", text):
        assert f"\n{target}:" in (ROOT / "Makefile").read_text(), target


@pytest.mark.parametrize("game", [game for game in GAMES if rules_of(game).options])
def test_every_table_option_is_documented(game):
    text = (ROOT / f"docs/{game}.md").read_text("utf-8")
    for option in rules_of(game).options:
        assert f"| `{option.name}` | {', '.join(f'`{choice.value}`' for choice in option.options)} |" in text
