"""Follow-up questions, and the prompts for the last days."""

import re
from dataclasses import replace
from html import unescape

import pytest

from game.app.games import rules_of
from game.chronicle.sentences import plain
from game.empire.box import BOX
from game.empire.looking_back.asked import asked, asker
from game.empire.looking_back.questions import prompt_text, question
from game.empire.model.moments import turn_entry
from game.empire.oracle.deck import built_in_deck
from game.empire.oracle.last_days import last_days_prompts
from game.empire.oracle.placeholders import first_unknown, placeholders_in
from game.language import installed, speaking
from game.table.loading import load
from game.table.random_play import random_steps
from game.table.themes import NO_LINES, as_cell, tags_in, tick
from game.table.words import headline_key
from tests.empire.playing import Game, quiet_game
from tests.tablet import Tester

SPANISH = installed()["es"]


def words_of(markup, pattern):
    found = re.search(rf"<(\w+) [^>]*{pattern}[^>]*>(.*?)</\1>", markup, re.DOTALL)
    return found and unescape(re.sub(r'<span class="plain-words">.*|<[^>]*>', "", found[2]))


def on_screen(table):
    """The prompt and the follow-up, which the second window must show too."""
    tester = Tester()
    tester.open(table)
    pages = tester.page.html, tester.tap("audience").payload["html"]
    tablet, window = ((words_of(page, "data-prompt"), words_of(page, '"follow-up"')) for page in pages)
    assert window == tablet
    return tablet


def asking(card, side, players=2, **things):
    game = Game(players).founded()
    for kind, name in things.items():
        game.add(kind, name=name)
    return game.skip_to(card[-1]).draw(card).answer(side=side)


def last_days(players=4, seed="test", **options):
    """A quick game, at the first prompt of its last days."""
    game = Game(players, seed, length="quick", stat_endings="off", **options).founded()
    while not game.until("tell").state.turn.last_days:
        game.answer()
    return game


def to_the_end(game):
    while not game.state.ending:
        yield game.state
        game.answer().until("tell", "legacy")


def every_prompt():
    cards = (prompt for card in built_in_deck().cards for prompt in card.prompts)
    return [*cards, *(each.prompt for each in last_days_prompts().values())]


def test_every_prompt_has_a_follow_up_and_gentler_words_if_it_is_tagged_in_both_languages():
    def shape():
        for prompt in every_prompt():
            cells = prompt.text, prompt.gist, prompt.follow_up, prompt.gentle_text, prompt.gentle_follow_up
            assert placeholders_in(prompt.follow_up)
            assert prompt.themes == as_cell(tags_in(prompt.themes))
            assert all((prompt.gentle_title, *cells[3:])) == bool(prompt.themes)
            assert not any(map(first_unknown, cells))
            yield prompt.themes, [sorted(placeholders_in(cell)) for cell in cells]
        yield [(each.id, each.when) for each in last_days_prompts().values()]

    english = list(shape())
    with speaking(SPANISH):
        assert list(shape()) == english


def test_a_follow_up_names_a_figure_and_says_who_asks_and_outlasts_undo_and_reload():
    game = asking("4C", "a", group="The Salt <Guild>")
    expected = "Then Bo asks Why do they ask for a private word with the Salt <Guild>?"
    assert on_screen(game.table)[1] == expected
    game.add("character", name="Ivo")
    assert on_screen(game.table)[1] == expected
    game.answer().table.undo()
    assert on_screen(game.table)[1] == expected


def test_a_follow_up_falls_back_to_its_next_wording_and_is_skipped_if_nothing_fits():
    assert on_screen(asking("4C", "a", resource="Tin").table)[1].endswith("so curious about “Tin”?")
    assert on_screen(asking("4C", "a").table)[1] is None


def test_a_lone_figure_is_not_named_on_every_turn():
    state = asking("4C", "a", group="The Guild", resource="Tin").state
    asks = (plain(question("{figure}? | {resource}?", replace(state, turns=turn))) for turn in (3, 4, 5))
    assert list(asks) == ["The Guild?", "“Tin”?", "“Tin”?"]


def test_a_solo_player_asks_themself_and_the_tables_own_words_have_no_follow_up():
    game = asking("KC", "a", players=1, value="We never lie.")
    assert on_screen(game.table)[1] == "Then ask yourself Which answer is truer to “We never lie”?"
    assert on_screen(game.optional("reword", a="What now?").table) == ("What now?", None)


def test_spanish_contracts_an_article_before_a_name():
    with speaking(SPANISH):
        state = asking("4C", "a", group="El Gremio").state
        assert plain(question("¿Qué esperan de {figure}?", state)) == "¿Qué esperan del Gremio?"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_waiting_player_asks_each_teller_in_time(players):
    state = quiet_game(players=players).state
    turns = (replace(state, turns=n + 1, seat=n % players) for n in range(players * (players - 1)))
    seats = range(players)
    assert {(turn.seat, asker(turn)) for turn in turns} == {(a, b) for a in seats for b in seats if a != b}


def test_nearly_every_prompt_of_a_quick_game_names_something_of_the_tables():
    table = Game(4, length="quick", founding="quick", balance="arc", stat_endings="off").table
    told = {}
    for _step in random_steps(table):
        if table.waiting and table.waiting[0].kind == "tell":
            told[table.state.turns] = asked(table.state, NO_LINES)
    assert len(told) >= 14
    assert sum(bool(prompt.follow_up) for prompt in told.values()) >= len(told) - 1


@pytest.mark.parametrize("players", [1, 4])
def test_each_turn_with_no_card_has_a_prompt_that_builds_to_the_end(players):
    game = last_days(players, founding="book")
    seen = [(state.turn.last_days, on_screen(game.table)[0]) for state in to_the_end(game)]
    assert [last_days_prompts()[id_].when for id_, _text in seen] == ["early", "late", "late", "last"][
        -players:
    ]
    assert [entry.prompt for entry in BOX.book(game.table).entries() if entry.prompt][-players:] == [
        text for _id, text in seen
    ]
    turns = game.ledger["turns"][-players:]
    assert {(turn["card"], turn["option"]) for turn in turns} == {(None, None)}
    assert [change for turn in turns for change in turn["changes"] if change["cause"] == "card"] == []


def test_no_prompt_of_the_last_days_comes_twice_however_long_they_last():
    game, titles = last_days(1), []
    while game.ask.kind == "tell":
        titles.append(asked(game.state, NO_LINES).title)
        work = next(project for project in game.state.projects if project.ends_the_game)
        game.optional("edit-project", piece=work.id, turns=6).answer().finish_turn().answer()
    assert len(set(titles)) == len(titles) == len(last_days_prompts()) >= 12


def test_every_prompt_of_the_last_days_can_be_asked_of_a_table_that_named_nothing():
    state = quiet_game().state
    for each in last_days_prompts().values():
        for cell in filter(None, (each.prompt.text, each.prompt.gist, each.prompt.gentle_text)):
            assert re.fullmatch(r"[A-Z][^{}|]+[.?]", plain(prompt_text(cell, state)))


def with_prompt(game, prompt_id):
    """The same game, as if chance had picked that prompt."""
    picked = f'"prompt":"{game.state.turn.last_days}"'
    return load([line.replace(picked, f'"prompt":"{prompt_id}"') for line in game.table.lines], rules_of)


def test_the_last_days_quote_a_headline_and_one_that_is_added_later_changes_nothing():
    game = last_days(1)
    table = with_prompt(game, "true-version")
    first, second = (headline_key(turn_entry(next(s for s in table.states if s.turns == n))) for n in (1, 2))
    table.tell(first, "The bridge held.")
    text = on_screen(table)[0]
    assert text.startswith("The record says “The bridge held”. Someone")
    table.move(table.waiting[0].move())
    table.tell(second, "Nobody came")
    assert list(BOX.book(table).entries())[-1].prompt == text
    table.tell(first, "")
    assert "bridge" not in list(BOX.book(table).entries())[-1].prompt


def test_the_book_quotes_the_same_headline_however_any_is_edited_or_another_is_deleted():
    table = with_prompt(last_days(1), "true-version")
    keys = [headline_key(turn_entry(next(s for s in table.states if s.turns == n))) for n in range(1, 6)]
    table.tell_all({key: f"News {n}" for n, key in enumerate(keys)})
    quoted = int(re.search(r"News (\d)", on_screen(table)[0])[1])
    table.move(table.waiting[0].move())
    for draft in ("Tidings", "Word"):
        table.tell_all({key: f"{draft} {n}" for n, key in enumerate(keys)})
    for other in keys[:quoted] + keys[quoted + 1 :]:
        table.tell(other, "")
        assert f"“Word {quoted}”" in list(BOX.book(load(table.lines, rules_of)).entries())[-1].prompt
    assert not re.search(r"(News|Tidings) \d", "".join(table.lines))


def test_the_last_days_heed_lines_and_the_x_card():
    table = with_prompt(last_days(1), "absent")
    assert "has died" in on_screen(table)[0]
    tick(table, frozenset({"death"}))
    assert "was never thanked" in on_screen(table)[0]
    table.move(next(ask for ask in table.asks if ask.kind == "reword").move(a="Who sings?"))
    assert on_screen(table) == ("Who sings?", None)
    assert list(BOX.book(table).entries())[-1].prompt == ""
