"""Each language's files are whole and change no rule, and a save opens in any language."""

import csv
import json
import re
from itertools import islice

import pytest

from game.app.games import box_of, rules_of
from game.app.worlds.own_settings import read_setting
from game.atlas.stamping import stamps
from game.box.manual import manual_text
from game.cli import main
from game.language import ENGLISH, N_, installed, speaking
from game.settings import document
from game.settings.built_in import IDS, built_in
from game.table import savefile
from game.table.loading import load
from game.table.random_play import played_out, random_steps
from tests.games import WITH_DECKS, WITH_MANUALS, seated_in
from tests.language.made_up import KEYWORDS, WORDED
from tools.messages import catalogues

SPANISH = installed()["es"]
each_language = pytest.mark.parametrize(
    "language", [each for each in installed().values() if each is not ENGLISH], ids=lambda each: each.code
)


def in_both(language, work):
    english = work()
    with speaking(language):
        return english, work()


def test_spanish_is_whole():
    catalog = catalogues.read(catalogues.LANGUAGES / "es")
    assert [m.id for m in catalog if m.id and not catalogues.is_translated(m)] == []
    pages = [(game, "deck.csv") for game in WITH_DECKS]
    pages += [(game, name) for game in WITH_MANUALS for name in ("manual.md", "glossary.md")]
    assert all(SPANISH.file(*path) for path in (*pages, *(("settings", f"{each}.json") for each in IDS)))
    rows = csv.DictReader(SPANISH.file("stamps.csv").read_text("utf-8").splitlines())
    assert [row["id"] for row in rows] == list(stamps.CATALOGUE)


@each_language
@pytest.mark.parametrize("game", WITH_DECKS)
def test_a_deck_changes_only_words(language, game):
    layout = box_of(game).deck

    def rules():
        rows = layout.cells_of(rules_of(game).built_in_deck())
        return [[c for name, c in zip(layout.names, row, strict=True) if name not in WORDED] for row in rows]

    english, theirs = in_both(language, rules)
    assert theirs == english


@each_language
@pytest.mark.parametrize("setting_id", IDS)
def test_a_setting_could_be_imported_and_changes_only_words(language, setting_id):
    def shape(value):
        if isinstance(value, dict):
            return {key: part if key in KEYWORDS else shape(part) for key, part in value.items()}
        return [shape(entry) for entry in value] if isinstance(value, list) else bool(value)

    def without_words():
        written = document.write(built_in(setting_id))
        read_setting(written)
        whole = json.loads(written)
        whole["games"]["empire"].pop("jargon", None)  # Each language has its own words to swap.
        return whole | {key: shape(whole[key]) for key in ("name", "about", "games")}

    english, theirs = in_both(language, without_words)
    assert theirs == english


@each_language
@pytest.mark.parametrize("game", WITH_MANUALS)
def test_a_manual_has_every_chapter_figure_and_word(language, game):
    def keys():
        text = manual_text(f"game.{game}")
        linked = set(re.findall(r"term&#34;: ?&#34;([\w-]+)", str(text)))
        assert linked <= set(text.glossary)
        return [(c.key, [part.figure for part in c.parts]) for c in text.chapters], set(text.glossary)

    english, theirs = in_both(language, keys)
    assert theirs == english


def cards_of(table):
    return table.state.oracle if table.header.game == "empire" else table.state.deck


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize(
    ("begun", "opened"), [(SPANISH, ENGLISH), (ENGLISH, SPANISH)], ids=["es-en", "en-es"]
)
def test_a_save_keeps_its_cards_and_words_in_another_language(game, begun, opened):
    with speaking(begun):
        table = seated_in(rules_of(game), 4, "two tongues", ["ship"])
        list(islice(random_steps(table), 60))
        ledger = box_of(game).ledger(table)
    assert cards_of(table) != table.deck, "The ship rewords some cards."
    with speaking(opened):
        again = load(table.lines, rules_of)
        assert (cards_of(again), again.told) == (cards_of(table), table.told)
        assert box_of(game).ledger(again) == ledger
        assert cards_of(seated_in(rules_of(game), 4, "new", ["ship"])) != cards_of(table)
        assert played_out(again).over


def test_a_constant_is_english_to_the_code_and_translated_to_the_eye():
    home = N_("Home")
    with speaking(SPANISH):
        assert (home == "Home", str(home), f"{home}") == (True, "Inicio", "Inicio")


@pytest.mark.parametrize(
    ("name", "stamp"),
    [("El Faro de la Luna", "lighthouse"), ("Las Pirámides", "pyramids"), ("piramide", "pyramids")],
)
def test_a_spanish_name_finds_its_stamp(name, stamp):
    with speaking(SPANISH):
        assert stamps.fitting(name, ("Settlements",))[0] == stamp


def test_the_commands_write_in_a_language_and_refuse_in_english(tmp_path, capsys):
    def run(*words):
        status = main(words)
        return status, *capsys.readouterr()

    save = tmp_path / "save.json"
    save.write_text(savefile.write([played_out(seated_in(rules_of("empire"), 2, "lang")).lines]), "utf-8")
    assert '<html lang="en"' in run("chronicle", str(save))[1]
    assert '<html lang="es"' in run("chronicle", str(save), "--lang", "es-MX")[1]
    assert "Año 10" in run("chronicle", str(save), "--lang", "es", "--format", "md")[1]

    english, spanish = (run("deck", "export", "dynasty", "--lang", code)[1] for code in ("en", "es"))
    assert english != spanish
    assert english.splitlines()[0] == spanish.splitlines()[0]
    assert json.loads(run("setting", "export", "ship", "--lang", "es")[1])["name"] == "Nave generacional"

    status, printed, refusal = run("deck", "export", "empire", "--lang", "xx")
    assert (status, printed) == (2, "")
    assert "Regnal has no language “xx”. It has en, " in refusal
    assert "has no setting called" in run("setting", "export", "moon", "--lang", "es")[2]
