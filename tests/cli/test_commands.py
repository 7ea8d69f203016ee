import json

import pytest

from game import VERSION
from game.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_simulated_games_repeat_and_their_saves_give_the_same_ledgers(run, game, tmp_path):
    arguments = ["simulate", game, "--players", 4, "--games", 3, "--seed", 7, "--json"]
    status, ledgers, _ = run(*arguments, "--saves", tmp_path / "new")
    assert status == 0
    assert len(set(ledgers.splitlines())) == 3
    assert run(*arguments)[1] == ledgers
    assert run("ledger", *sorted((tmp_path / "new").iterdir()))[1] == ledgers


def test_an_option_reaches_the_game(run):
    out = run("simulate", "empire", "--players", 1, "--seed", 1, "--option", "first_upkeep=off", "--json")[1]
    assert json.loads(out)["turns"][0]["upkeep"] is None


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_quick_empire_is_played_at_every_size_and_ends_a_round_after_its_ace(run, players):
    options = ["--option", "founding=quick", "--option", "length=quick", "--option", "balance=arc"]
    out = run("simulate", "empire", "--players", players, "--games", 2, "--seed", 1, "--json", *options)[1]
    for ledger in map(json.loads, out.splitlines()):
        cards, start = [turn["card"] for turn in ledger["turns"]], ledger["start"]
        assert ledger["ending"] == "breakthrough" and len(cards) <= 16
        assert cards[cards.index("AS") + 1 :] == [None] * players
        assert (start["lists"]["resources"], start["lists"]["values"]) == (players, players)
        assert 6 <= start["wealth"] <= 9 and 6 <= start["happiness"] <= 9
    assert out.count("\n") == 2


@pytest.mark.parametrize("players", [4, 5, 6])
def test_one_round_of_a_ready_made_dynasty_is_played_at_every_size(run, players):
    options = ["--option", "founding=quick", "--option", "rounds=one"]
    ledger = json.loads(run("simulate", "dynasty", "--players", players, "--seed", 1, "--json", *options)[1])
    assert ledger["ruler"] in range(players) and len(ledger["scores"]) == 1
    assert {conflict["round"] for conflict in ledger["conflicts"]} == {1}


@pytest.mark.exhaustive
def test_the_summary_gives_endings_and_lengths(run):
    arguments = ["simulate", "empire", "--players", 1, "--games", 10, "--seed", 1]
    ledgers = [json.loads(line) for line in run(*arguments, "--json")[1].splitlines()]
    out = run(*arguments)[1]
    assert f"revolt: {sum(ledger['ending'] == 'revolt' for ledger in ledgers)} (" in out
    assert f"turns: fewest {min(len(ledger['turns']) for ledger in ledgers)}," in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "serve,simulate"),
        ("simulate chess --players 2", "chess"),
        ("simulate empire", "--players"),
        ("simulate empire --players 5", "from 1 to 4"),
        ("simulate dynasty --players 3", "--players must be from 4 to 6 in dynasty, not 3"),
        ("simulate empire --players 2 --games 0", "--games"),
        ("simulate empire --players 2 --option late_ace", "NAME=VALUE"),
        ("simulate empire --players 2 --option deadly=winner", "no option “deadly”"),
        ("simulate empire --players 2 --option late_ace=never", "deck or finish"),
        ("simulate empire --players 2 --option length=long", "full, short, brief or quick"),
        ("simulate empire --players 2 --saves pyproject.toml", "pyproject.toml"),
        ("ledger no-such.json", "no-such.json: No such file"),
        ("ledger tests", "tests: Is a directory"),
        ("ledger pyproject.toml", "not a Regnal save"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--version"])
    assert (stopped.value.code, capsys.readouterr().out) == (0, f"regnal {VERSION}\n")
