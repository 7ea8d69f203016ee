"""Themes that are ticked as lines, through the app."""

import json
import re
from html import unescape
from pathlib import Path
from random import Random

import pytest

from game.app.games import box_of, rules_of
from game.empire.oracle.deck import built_in_deck
from game.language import ENGLISH, installed, speaking
from game.language.jargon import in_jargon, swapped
from game.settings.built_in import built_ins
from game.table import savefile
from game.table.gentle_jargon import with_gentler_words
from game.table.loading import load
from game.table.random_play import played_out, random_steps, seated_table
from game.table.themes import ALL_THEMES, tick, ticked
from game.table.words import THEMES, Telling
from tests.empire.playing import Game
from tests.sagas import written
from tests.tablet import Tester, half_played

HARSH, GENTLE = (getattr(built_in_deck().card("4C").prompts[1], each) for each in ("text", "gentle_text"))
# By language, words that no card may show to a table that has ticked every theme.
TOUCHY = {
    "en": r"war|armed|army|weapons?|attack|kill|die|dies|died|graves?|blood|violent|monsters?|horror|disease|"
    r"disaster|tragedy|hounded|persecutors|kidnap|knife|noose",
    "es": r"guerra|ejército|armas|ataca|mata|muer[et]\w*|morimos|tumbas?|sangre|violencia|monstruos?|horror|"
    r"enferm\w+|desastre|catástrofe|tragedia|secuestra|puñal",
}


def opened(table):
    tester = Tester()
    tester.open(table)
    return tester


def tick_just(tester, *themes):
    tester.send("tick-themes", {"themes": list(themes)})


def shown(tester):
    return unescape(tester.page.html)


def prompts_in_book(table):
    return [entry.prompt for entry in box_of("empire").book(table).entries() if entry.prompt]


def marked_out(**game):
    return Game(**game).founded().skip_to("C").draw("4C").answer(side="b")


def cards_in(view):
    if hasattr(view, "deck"):
        return [(each.title, each.text, each.gist, each.approach) for each in view.deck.schemes]
    prompts = (prompt for card in view.state.oracle.cards for prompt in card.prompts)
    return [(each.title, each.text, each.gist, each.follow_up) for each in prompts]


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize("code", TOUCHY)
def test_with_every_theme_ticked_no_card_touches_one(game, code):
    with speaking(installed()[code]):
        table = seated_table(rules_of(game), 4, "themes")
        tick(table, frozenset(ALL_THEMES))
        words = " ".join(" ".join(card) for card in cards_in(box_of(game).view(table, None)))
    assert re.findall(rf"\b(?:{TOUCHY[code]})\b", words, re.IGNORECASE) == []


@pytest.mark.parametrize("code", TOUCHY)
def test_no_ready_made_dynasty_speaks_of_war(code):
    """The rules deal these, and cannot know the table's lines."""
    with speaking(installed()[code]):
        rows = [row for setting in built_ins() for row in setting.rows("dynasty", "factions")]
    words = " ".join(row[cell] for row in rows for cell in ("name", "trait", "motive"))
    assert re.findall(r"\b(?:war|battles?|guerra|batallas?)\b", words, re.IGNORECASE) == []


def test_a_tick_changes_the_card_in_play_everywhere_and_keeps_its_effect():
    game = marked_out()
    tester = opened(game.table)
    tick_just(tester, "war")
    assert HARSH in shown(tester)
    tick_just(tester, "persecution")
    second_window = unescape(tester.tap("audience").payload["html"])
    for text in (shown(tester), second_window):
        assert GENTLE in text
        assert not re.search("hounded|cruelly|Marked out|twisted", text)
    assert prompts_in_book(tester.table) == [GENTLE]
    tester.move(tester.table.waiting[0].move())
    assert tester.table.waiting[0].about == "group"
    assert "hounded" not in shown(tester)


@pytest.mark.parametrize("played_gently", [False, True])
def test_the_book_keeps_a_card_in_the_words_that_it_was_played_with(played_gently):
    game = marked_out()
    tick(game.table, frozenset({"persecution"} if played_gently else ()))
    game.finish_turn()
    tick(game.table, frozenset(() if played_gently else {"persecution"}))
    assert prompts_in_book(load(game.table.lines, rules_of)) == [GENTLE if played_gently else HARSH]


def test_a_scheme_is_gentle_in_the_book_only_from_the_tick_on():
    table = seated_table(rules_of("dynasty"), 4, "themes")
    for _step in random_steps(table):
        if not ticked(table.told) and table.state.court.round == 2:
            first_round = len(table.state.court.conflicts) - (not table.state.court.conflicts[-1].result)
            tick(table, frozenset(ALL_THEMES))
    deck = table.state.deck.schemes
    harsh, gentle = {s.title for s in deck if s.themes}, {s.gentle_title for s in deck if s.themes}
    scenes = [{card.title for card in e.cards} for e in box_of("dynasty").book(table).entries() if e.cards]
    before, after = set().union(*scenes[:first_round]), set().union(*scenes[first_round:])
    assert (bool(before & harsh), before & gentle) == (True, set())
    assert (after & harsh, bool(after & gentle)) == (set(), True)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_no_screen_of_a_game_with_children_shows_a_tagged_card_and_play_is_the_same(game):
    tester, luck = opened(seated_table(rules_of(game), 4, "children")), Random(1)
    twin, layout = load(tester.table.lines, rules_of), box_of(game).deck
    rows = (dict(zip(layout.names, cells, strict=True)) for cells in layout.cells_of(twin.deck))
    harsh = [row[name] for row in rows if row["themes"] for name in ("text", "gist")]
    tester.tap("with-children", on="yes")
    for _step in range(90):
        move = twin.rules.random_move(twin.state, twin.asks, luck)
        twin.move(move)
        tester.move(move)
        page = shown(tester)
        assert [words for words in harsh if words in page] == []
    assert tester.table.state == twin.state


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize("quick", ["", "yes"])
def test_with_children_is_one_tap_on_the_first_screen_and_one_more_undoes_it(game, quick):
    tester = Tester()
    tester.tap("new", game=game, quick=quick)
    assert re.search(r'data-do="with-children"[^>]*aria-pressed="false"', tester.page.html)
    tester.tap("with-children", on="yes")
    assert (ticked(tester.table.told), tester.device.note("gists")) == (set(ALL_THEMES), "on")
    assert re.search(r'data-do="with-children"[^>]*aria-pressed="true"', tester.page.html)
    tester.tap("with-children", on="")
    assert (THEMES in tester.table.told, tester.device.note("gists")) == (False, "off")
    assert "persecution 0-" not in tester.device.everything()


@pytest.mark.parametrize("quick", ["yes", ""])
def test_a_new_game_has_the_last_tables_themes_and_stores_nothing_until_it_starts(quick):
    tester = opened(marked_out().table)
    tick_just(tester, "disease")
    tester.tap("new", game="dynasty", quick=quick)
    assert ticked(tester.table.told) == {"disease"}
    tester.tap("home")
    assert len(tester.device.slots()) == 1


@pytest.mark.parametrize(("code", "words"), [("en", "forming a team"), ("es", "formar un equipo")])
def test_without_war_an_army_is_a_team(code, words):
    with speaking(installed()[code]):
        tester = opened(Game().founded().skip_to("H").draw("10H").answer(side="b").table)
        tick_just(tester, "war")
        assert words in shown(tester)
        for _step in ("army", "act"):
            tester.move(tester.table.waiting[0].move())
            assert not re.search(r"\b(army|ejército)\b", re.sub("<[^>]*>", " ", shown(tester)), re.IGNORECASE)


def test_an_army_that_was_raised_before_the_tick_stays_one_in_the_book():
    game = Game().founded().play("10H", "b").finish_turn()
    facts = [entry.facts for entry in box_of("empire").book(game.table).entries()]
    tick(game.table, frozenset({"war"}))
    assert "army" in str(facts)
    assert [entry.facts for entry in box_of("empire").book(game.table).entries()] == facts


def test_without_killing_no_scheme_is_deadly_and_no_leader_is_offered_death():
    table = seated_table(rules_of("dynasty"), 4, "themes")
    next(step for step in random_steps(table) if table.waiting[0].kind == "fall")
    tester = opened(table)
    assert 'value="died" checked' in shown(tester)
    tick_just(tester, "killing")
    assert 'value="fled" checked' in shown(tester)
    assert not re.search("died|deadly", re.sub("<[^>]*>", " ", shown(tester)), re.IGNORECASE)


def test_a_sequel_keeps_the_themes():
    tester = opened(Game().founded().optional("conclude").answer().table)
    tick_just(tester, "killing")
    tester.tap("begin-sequel")
    assert (tester.table.header.game, ticked(tester.table.told)) == ("dynasty", {"killing"})


def test_a_file_that_left_its_themes_out_has_them_all_until_the_table_says():
    game = marked_out().finish_turn()
    game.table.keep(Telling(THEMES, "", withheld=True))
    assert prompts_in_book(game.table) == [GENTLE]
    tester = opened(game.table)
    assert "all the themes are ticked" in shown(tester)
    tick_just(tester, "war")
    assert (ticked(tester.table.told), prompts_in_book(tester.table)) == ({"war"}, [HARSH])


@pytest.mark.parametrize("name", ["1/empire-half", "1/dynasty-half", "2/empire-half", "2/dynasty-half"])
def test_themes_work_in_a_game_from_an_earlier_release(name):
    [saved] = json.loads((Path(__file__).parents[1] / "saves" / f"{name}.json").read_text("utf-8"))["games"]
    table = load([json.dumps(record) for record in saved["log"]], rules_of)
    tick(table, frozenset(ALL_THEMES))
    with speaking(ENGLISH):
        cards = cards_in(box_of(table.header.game).view(table, None))
    assert not re.search(rf"\b(?:{TOUCHY['en']})\b", " ".join(map(" ".join, cards)), re.IGNORECASE)


@pytest.mark.parametrize("code", TOUCHY)
def test_a_line_holds_in_a_spanish_game_of_release_two_that_its_setting_reworded(code):
    [log] = savefile.read((Path(__file__).parents[1] / "saves/2/empire-spanish.json").read_bytes())
    with speaking(installed()[code]):
        table = load(log, rules_of)
        decks = (table.state.oracle, built_in_deck())
        themes = [[prompt.themes for card in deck.cards for prompt in card.prompts] for deck in decks]
        tick(table, frozenset(ALL_THEMES))
        cards = cards_in(box_of("empire").view(table, None))
    assert themes[0] == themes[1]
    assert not re.search(rf"\b(?:{TOUCHY['es']})\b", " ".join(map(" ".join, cards)), re.IGNORECASE)


def book_words(table):
    return re.sub("<[^>]*>", " ", written(table))


@pytest.mark.parametrize("code", TOUCHY)
def test_without_death_the_old_ruler_is_not_ailing_and_steps_down(code):
    mortal = r"\b(failing|died|dead|death|se apaga|muer[et]\w*|murió)\b"
    with speaking(installed()[code]):
        tester = opened(seated_table(rules_of("dynasty"), 4, "ruler", {"founding": "quick"}))
        assert re.search(mortal, shown(tester))
        tick_just(tester, "death")
        pages, table = [shown(tester)], tester.table
        tester.move(table.waiting[0].move())
        next(step for step in random_steps(table) if table.waiting[0].kind == "scene")
        for name in ("empire", "ruler-died"):
            pages.append(tester.tap("panel", name=name).page.html)
        tester.move(next(ask for ask in table.asks if ask.kind == "ruler-died").move())
        pages.append(tester.tap("panel", name="empire").page.html)
        tick(table, frozenset())
        for page in (*pages, book_words(table)):
            assert not re.findall(mortal, re.sub("<[^>]*>", " ", page), re.IGNORECASE)


def test_a_dynastys_book_is_the_same_after_a_later_tick():
    table = played_out(seated_table(rules_of("dynasty"), 4, "later"))
    before = list(box_of("dynasty").book(table).entries())
    tick(table, frozenset(ALL_THEMES))
    with in_jargon(table.jargon):  # as the app has it
        assert list(box_of("dynasty").book(table).entries()) == before


@pytest.mark.parametrize(
    ("message", "gentler"),
    [
        ("An army cannot fight itself.", "A team cannot compete with itself."),
        ("A result of that fight", "A result of that contest"),
        ("{name} is now hostile", "{name} is now a rival"),
    ],
)
def test_gentler_words_keep_a_sentence_whole(message, gentler):
    with in_jargon(with_gentler_words((), frozenset({"war"}))):
        assert swapped(message) == gentler


@pytest.mark.parametrize(("theirs", "kept"), [("vice", {"war", "vice"}), (None, {"war"})])
def test_bringing_a_game_up_to_date_drops_no_theme(theirs, kept):
    ours, longer = half_played("empire", 40), half_played("empire", 60)
    tick(ours, frozenset({"war"}))
    if theirs:
        tick(longer, frozenset({theirs}))
    else:
        longer.keep(Telling(THEMES, "", withheld=True))
    tester = Tester()
    slot, other = map(tester.dispatcher.app.shelf.add, (ours, longer))
    assert not tester.tap("bring-up-to-date", slot=slot, longer=other).refusal
    assert ticked(load(tester.device.read(other), rules_of).told) == kept
