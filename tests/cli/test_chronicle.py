import json

import pytest

from game.cli import main
from game.table import savefile
from game.table.attachments import Recording
from game.table.words import Telling
from tests.sagas import sample_saga
from tests.tablet import Tester, half_played


@pytest.fixture
def saves(tmp_path):
    paths = [tmp_path / "empire.json", tmp_path / "dynasty.json"]
    for path, table in zip(paths, sample_saga(), strict=True):
        path.write_text(savefile.write([table.lines]))
    return list(map(str, paths))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("kind", ["html", "md", "svg"])
def test_the_command_prints_what_the_page_exports(saves, kind, capsys):
    tester = Tester()
    for table in reversed(sample_saga()):
        tester.open(table)
    assert main(["chronicle", *saves, "--format", kind]) == 0
    assert capsys.readouterr().out == tester.tap("export-story", format=kind).file.text


@pytest.mark.sampled(1)
@pytest.mark.parametrize("kind", ["html", "md"])
def test_the_reading_edition_is_the_default(saves, kind, capsys):
    books = []
    for more in ([], ["--edition", "reading"], ["--edition", "full"]):
        assert main(["chronicle", *saves, "--format", kind, *more]) == 0
        books.append(capsys.readouterr().out)
    assert books[0] == books[1]
    assert ["Wealth rose to" in book for book in books] == [False, False, True]


def test_one_save_of_a_saga_gives_its_own_book(saves, capsys):
    assert main(["chronicle", saves[1], "--format", "md"]) == 0
    out = capsys.readouterr().out
    assert "## The Winner" in out and "## The Founding" not in out


def test_a_linked_game_is_in_the_book_but_not_the_ledger(tmp_path, capsys):
    file = json.loads(savefile.write(table.lines for table in sample_saga()))
    file["games"][1]["linked"] = True
    (path := tmp_path / "saga.json").write_text(json.dumps(file))
    assert main(["chronicle", str(path), "--format", "md"]) == 0
    assert "## The Winner" in capsys.readouterr().out
    assert main(["ledger", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["game"] == "empire"


def test_games_that_the_book_leaves_out_are_mentioned(saves, tmp_path, capsys):
    (stranger := tmp_path / "stranger.json").write_text(savefile.write([half_played("empire").lines]))
    for more, note in (([], ""), ([stranger], "game 1 of 3"), ([stranger, "--game", 3], "")):
        assert main(["chronicle", *saves, *map(str, more), "--format", "md"]) == 0
        error = capsys.readouterr().err
        assert note in error and bool(error) == bool(note)


def test_a_damaged_game_among_several_is_named(tmp_path, capsys):
    lines = half_played("empire").lines
    (path := tmp_path / "all.json").write_text(savefile.write([lines, [*lines[:5], '"torn"']]))
    assert main(["chronicle", str(path)]) == 2
    assert "all.json, game 2: This save is damaged at record 5" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("more", "cause"),
    [(["--format", "pdf"], "pdf"), (["--game", "2"], "from 1 to 1"), (["none.json"], "none.json")],
)
def test_bad_input_gets_one_line(saves, more, cause, capsys):
    assert main(["chronicle", saves[0], *more]) == 2
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1


def test_it_says_how_many_recordings_the_files_lack(tmp_path, capsys):
    table, path = half_played("empire", 14), tmp_path / "game.json"
    table.keep(Telling("founding/more", "", (Recording("00f38e4cd5922d3a.m4a", 2),)))
    path.write_text(savefile.write([table.lines]))
    for options, said in (
        ([], "regnal: the files given lack 1 of the book’s recordings.\n"),
        (["--no-voices"], ""),
    ):
        assert main(["chronicle", str(path), "--format", "html", *options]) == 0
        assert capsys.readouterr().err == said
