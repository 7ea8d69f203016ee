import pytest

from game.cli import main
from game.table import savefile
from tests.sagas import sample_saga
from tests.tablet import Tester


@pytest.fixture
def saves(tmp_path):
    paths = [tmp_path / "empire.json", tmp_path / "dynasty.json"]
    for path, table in zip(paths, sample_saga(), strict=True):
        path.write_text(savefile.write([table.lines]))
    return list(map(str, paths))


@pytest.mark.parametrize("kind", ["html", "md", "svg"])
def test_the_command_prints_what_the_page_exports(saves, kind, capsys):
    tester = Tester()
    for table in reversed(sample_saga()):
        tester.open(table)
    assert main(["chronicle", *saves, "--format", kind]) == 0
    assert capsys.readouterr().out == tester.tap("export-story", format=kind).file.text


def test_one_save_of_a_saga_gives_its_own_book(saves, capsys):
    assert main(["chronicle", saves[1], "--format", "md"]) == 0
    out = capsys.readouterr().out
    assert "## The Coronation" in out and "## The Founding" not in out


@pytest.mark.parametrize(
    ("more", "cause"),
    [(["--format", "pdf"], "pdf"), (["--game", "2"], "from 1 to 1"), (["none.json"], "none.json")],
)
def test_bad_input_gets_one_line(saves, more, cause, capsys):
    assert main(["chronicle", saves[0], *more]) == 2
    out, error = capsys.readouterr()
    assert not out and cause in error and error.count("\n") == 1
