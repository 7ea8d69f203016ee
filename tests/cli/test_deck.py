import json

import pytest

from game.cli import main
from tests.sheets import as_csv, changed, grid_of


@pytest.mark.parametrize(("game", "rows"), [("empire", 102), ("dynasty", 48)])
@pytest.mark.parametrize("format_", ["csv", "json"])
def test_what_is_exported_checks(game, rows, format_, tmp_path, capsysbinary):
    assert main(["deck", "export", game, "--format", format_]) == 0
    (tmp_path / "deck").write_bytes(capsysbinary.readouterr().out)
    assert main(["deck", "check", str(tmp_path / "deck")]) == 0
    printed = json.loads(capsysbinary.readouterr().out)
    assert (printed["game"], len(printed["cards"])) == (game, rows)


def test_every_problem_is_on_one_line(tmp_path, capsys):
    grid = changed(changed(grid_of("empire"), 3, effects="fly\naway"), 100, text="")
    (tmp_path / "deck.csv").write_bytes(as_csv(grid))
    assert main(["deck", "check", str(tmp_path / "deck.csv")]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert "Row 3, column F (effects)" in error and "Row 100, column E (text)" in error
