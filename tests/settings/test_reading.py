"""A setting's file: as people save it, and with everything that can be wrong in it."""

import json
from copy import deepcopy
from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest

from game.app.worlds.own_settings import read_setting
from game.cli import main
from game.settings.built_in import IDS, built_in
from game.settings.document import write
from game.settings.reading import BadSetting

SMALL = {"regnal": "setting", "name": "Café Noir", "like": "mafia", "games": {"empire": {"city": ["Née"]}}}
TEXT = json.dumps(SMALL, ensure_ascii=False, indent=2)


def problems(document):
    with pytest.raises(BadSetting) as bad:
        read_setting(document if isinstance(document, str | bytes) else json.dumps(document))
    return {problem.where: problem.what for problem in bad.value.problems}


@pytest.mark.parametrize("name", IDS)
def test_a_built_in_setting_is_a_file_that_a_table_could_import(name):
    own = replace(built_in(name), like="")
    for text in (files("game.settings.built_in").joinpath(f"{name}.json").read_bytes(), write(own)):
        assert replace(read_setting(text).setting, like="") == own


def test_what_a_file_leaves_out_comes_from_the_setting_that_it_is_like():
    setting = read_setting(TEXT).setting
    assert (setting.paper, setting.words("empire", "city")) == ("streets", ("Née",))
    assert setting.words("dynasty", "places") == built_in("mafia").words("dynasty", "places")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("]", ",]").replace('"mafia",', '"mafia", // the nearest\n'),
        f"See https://example.org/ours: {TEXT}",
        f"[EXTERNAL] Hi, here it is:\n```json\n{TEXT}\n```\nBye",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    assert read_setting(saved) == read_setting(TEXT)


@pytest.mark.parametrize("length", [2, 2.0, "2"])
def test_a_turns_length_may_be_spelt_as_a_spreadsheet_would(length):
    assert read_setting(json.dumps(SMALL | {"turn": {"length": length}})).setting.turn.length == 2


def test_an_old_encoding_is_read_and_said_to_be_assumed():
    assert read_setting(TEXT.encode("cp1252")) == (read_setting(TEXT).setting, True)


def test_every_cause_is_given_at_once_with_its_place():
    games = {
        "empire": {"citys": [], "city": ["A", 7], "cards": [{"suit": "Hearts", "rank": "3", "effects": "x"}]},
        "dynasty": {"roles": ["One"], "factions": [{"name": "A", "trait": "B", "crest": "lyon"}]},
    }
    found = problems(SMALL | {"name": "", "paper": "vellum", "turn": {"length": 0}, "games": games})
    assert list(found) == [
        "name", "paper", "turn, length", "empire", "empire, city, entry 2", "empire, cards, entry 1, effects",
        "empire, cards, entry 1, prompt", "dynasty, roles", "dynasty, factions, entry 1, motive",
        "dynasty, factions, entry 1, crest",
    ]  # fmt: skip
    assert "Did you mean “city”?" in found["empire"]
    assert "changes no rule" in found["empire, cards, entry 1, effects"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (TEXT[:-9], "cut off"),
        (TEXT.replace('"mafia",', '"mafia"'), "missing comma"),
        (TEXT.replace('"like"', '"name"'), "given twice"),
        (TEXT.replace('"regnal"', "“regnal”"), "curled"),
        (TEXT + TEXT, "more than one"),
        (TEXT.replace('"like"', '"version": 2, "like"'), "newer Regnal"),
        (TEXT.replace('"Née"', "[" * 99 + "]" * 99), "nested"),
        (TEXT.replace('"Née"', ",".join(['"a"'] * 201)), "200 is the most"),
        (TEXT + " " * 10**6, "over 1 MB"),
        ("suit,number\nsway,1", "not a Regnal setting"),
    ],
    ids=range(11),
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    assert cause in " ".join(problems(text).values())


@pytest.mark.exhaustive
def test_any_value_in_any_place_is_read_or_refused_and_never_crashes():
    luck, whole, refused = Random(0), json.loads(write(built_in("record"))), 0
    whole["games"] = {
        g: {k: v[:2] if k == "cards" else v for k, v in s.items()} for g, s in whole["games"].items()
    }
    for _ in range(150):
        document = holder = deepcopy(whole)
        while True:
            key = luck.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and luck.random() < 0.8):
                break
            holder = holder[key]
        holder[key] = luck.choice([None, 0, True, "", "x", "\x00", "\ud800", [], [[]], {}, {"a": 1}, 1.5])
        try:
            write(read_setting(json.dumps(document)).setting).encode()
        except BadSetting:
            refused += 1
    assert 50 < refused < 150


def test_the_command_lists_exports_and_checks(capsys, tmp_path):
    assert main(["setting", "list"]) == 0 and capsys.readouterr().out.split() == list(IDS)
    assert main(["setting", "export", "ship"]) == 0
    (path := tmp_path / "ship.json").write_text(exported := capsys.readouterr().out, "utf-8")
    assert main(["setting", "check", str(path)]) == 0 and capsys.readouterr().out == exported
    assert main(["setting", "export", "moon"]) == 2 and "no setting called “moon”" in capsys.readouterr().err
