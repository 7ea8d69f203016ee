"""Whole books read well, in any setting and language."""

import re
from functools import cache

import pytest

from game.app.games import rules_of
from game.app.sagas import relatives
from game.chronicle.formats import FORMATS
from game.chronicle.pieces import Wishes
from game.chronicle.sentences import Name, plain
from game.dynasty.prose.phrases import PHRASES as DYNASTY
from game.empire.prose.phrases import PHRASES as EMPIRE
from game.language import ENGLISH, installed, speaking
from game.table.random_play import played_out, seated_table
from tests.games import seated_in
from tests.sagas import played_typing, written

SPANISH = installed()["es"]
GAMES = ("empire", "dynasty")
OLD_FASHIONED = re.compile(r"\b(the field|perished|battle|reign|throne|rout|the day went|raise|quarrel)\b")


@cache
def played(game, setting):
    return played_out(seated_in(rules_of(game), 4, "reading", (setting,)))


def facts(table):
    return [plain(entry.facts) for entry in relatives.own_book(table).entries()]


def test_no_sentence_belongs_to_one_kind_of_world():
    patterns = [pattern for phrases in (EMPIRE, DYNASTY) for each in phrases.values() for pattern in each]
    assert not list(filter(OLD_FASHIONED.search, patterns))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("setting", ["ship", "mafia"])
@pytest.mark.parametrize("game", GAMES)
def test_no_article_keeps_its_capital_within_a_sentence(game, setting):
    table = played(game, setting)
    prose = "\n".join([*facts(table), *re.findall(r"· of .*", written(table))])
    assert not re.findall(r"[a-z,] (?:An?|The) \w+", prose)


@pytest.mark.parametrize("setting", ["ship", "mafia"])
def test_an_entry_is_not_padded_with_an_arrivals_first_move_or_a_stand_in(setting):
    for told in facts(played("empire", setting)):
        assert not re.search(r"(?:^|\. )([^.]+) stood ready.*\1 took up a new position", told)
        assert "on a great work" not in told


@pytest.mark.parametrize("game", GAMES)
def test_a_spanish_book_contracts_its_articles_and_still_links_the_names(game):
    names = (f"El Gremio {n}" for n in range(10_000))
    with speaking(SPANISH):
        table = played_typing(seated_table(rules_of(game), 4, "gremios"), lambda: next(names))
        text, book = written(table), relatives.own_book(table)
    assert "del Gremio" in text
    assert not re.findall(r"\b(?:de|a) el\b|\buno (?:punto|líder|turno)", text, re.IGNORECASE)
    assert any(
        isinstance(part, Name) and part.text.startswith("Gremio") and part.link
        for entry in book.entries()
        for part in entry.facts
    )


@pytest.mark.parametrize("language", [ENGLISH, SPANISH], ids=lambda each: each.code)
def test_an_exported_book_names_its_language_and_says_if_it_is_translated(language):
    table = played("dynasty", "ship")
    with speaking(language):
        html, markdown = written(table, "html"), written(table)
    assert f'<html lang="{language.code}" dir="ltr"' in html
    assert ("Traducción al español" in html) == ("Traducción al español" in markdown) == (language is SPANISH)
    assert "written in English" not in html + markdown


def test_a_vault_has_translated_names_and_the_same_properties():
    table = played("dynasty", "ship")
    with speaking(SPANISH):
        notes = {it.path: it.text for it in FORMATS["vault"].pieces(relatives.own_book(table), Wishes())}
    assert "Empieza aquí.md" in notes
    dynasties = [text for path, text in notes.items() if path.startswith("Dinastías/")]
    assert len(dynasties) == 4 and all('type: "dynasty"' in text for text in dynasties)
