import json

import pytest

from game.cli import main
from tests.spreadsheets import as_csv, changed, grid_of, in_old_encoding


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


@pytest.mark.parametrize(("encoding", "warned"), [("cp1251", True), ("utf-8", False), ("utf-16", False)])
def test_an_assumed_encoding_is_said_on_stderr(encoding, warned, tmp_path, capsys):
    (tmp_path / "deck.csv").write_bytes(in_old_encoding("Кто ты?", encoding))
    assert main(["deck", "check", str(tmp_path / "deck.csv")]) == 0
    out, error = capsys.readouterr()
    assert json.loads(out)["cards"][2]["text"] == ("Êòî òû?" if warned else "Кто ты?")
    assert [words in error for words in ("Windows-1252", "Row 4, text: Êòî òû?", "UTF-8")] == [warned] * 3
