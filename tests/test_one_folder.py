"""Outside a game's own folders, nothing that makes the site names it but the list of games."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.app.games import GAMES, box_of

ROOT = Path(__file__).parents[1]
LIST = "game/app/games.py"
# A word by which the stamp of a capital is found.
COMMON_NOUNS = {"game/atlas/stamping/catalogue.py": "throne seat empire"}


def without_comments(suffix, text):
    if suffix != ".py":
        return re.sub(r"/\*.*?\*/|(?:^|\s)// [^\n]*", "", text, flags=re.DOTALL)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def naming(game, suffix, text):
    return [line.strip() for line in without_comments(suffix, text).splitlines() if game in line.lower()]


@pytest.mark.parametrize("game", GAMES)
def test_only_the_list_names_a_game(game):
    found = {}
    for path in (path for top in ("game", "assets", "tools/site") for path in (ROOT / top).rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        # The games meet in the saga, and their words may mention one another.
        own = name.startswith(tuple(f"{top}/{each}/" for top in ("game", "assets/styles") for each in GAMES))
        if path.suffix in (".py", ".js", ".css") and not own:
            text = path.read_text("utf-8").replace(COMMON_NOUNS.get(name, ""), "")
            if game in text.lower() and (lines := naming(game, path.suffix, text)):
                found[name] = lines
    assert found.pop(LIST)
    assert found == {}


@pytest.mark.parametrize(
    ("suffix", "code", "comment"),
    [
        (".py", 'if game == "empire": pass', '"""Empire."""\nx = 1  # Empire'),
        (".py", "import game.empire.box", 'def f():\n    """Empire."""'),
        (".js", 'go("https://a.example/empire");', "go(); // Empire"),
        (".css", "/* a */ .lid-empire {} /* b */", "/* For\nEmpire */"),
    ],
)
def test_the_search_reads_code_and_not_comments(suffix, code, comment):
    assert naming("empire", suffix, code) and not naming("empire", suffix, comment)


def test_home_is_painted_from_the_lids_alone():
    paint = "import sys; from game.app.panels.home import home; home(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", paint], cwd=ROOT, text=True).split()
    of_games = {name for name in modules if name.startswith(tuple(f"game.{game}." for game in GAMES))}
    assert of_games - {f"game.{game}.cover" for game in GAMES} == {f"game.{game}.lid" for game in GAMES}


@pytest.mark.parametrize("game", GAMES)
def test_the_parts_of_a_box_agree(game):
    box = box_of(game)
    assert box.lid is GAMES[game] and box.rules.name == game
    assert box.deck is None or box.deck.game == game
    assert not box.lid.players or box.lid.players.startswith(f"{box.seats[0]}–{box.seats[-1]} players")
