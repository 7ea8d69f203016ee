"""The book: a chapter for each deck, and an entry for each question that was answered."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from game.atlas.places.siting import shown_spans
from game.chronicle.book import Book, Chapter, Entry, margin, words_at
from game.chronicle.lapses import with_map
from game.chronicle.sentences import names, say
from game.language import _
from game.prompts import markup
from game.prompts.cards import Game
from game.prompts.model import Event, Finished, State
from game.prompts.names import unnamed
from game.prompts.rules import CLOCK, HEADLINE, SAID, said_key
from game.table.table import Table
from game.table.words import Words, headline_key


def title_of(game: Game) -> str:
    return markup.on_one_line(game.title, unnamed)


def byline_of(game: Game) -> str:
    return markup.on_one_line(game.byline, unnamed)


def _answered(table: Table[State, Event]) -> Iterator[tuple[int, State]]:
    """Each card as it lay when it was answered. One in play, or cut short, counts if it has words."""
    told = {key.partition("/")[0] for key in table.told.tellings}
    for step, state in zip(table.play.steps, table.states, strict=False):
        ways = {event.how for event in step.events if isinstance(event, Finished)}
        if state.card and ("answered" in ways or ("ended early" in ways and state.moment in told)):
            yield step.number, state
    if table.state.moment in told:
        yield table.play.steps[-1].number + 1, table.state


def _entry(step: int, state: State, told: Words) -> Entry:
    card, fill = state.card, state.filling()
    assert card
    runs = markup.as_runs((card.text or card.heading, card.back if state.turned else ""), fill)
    passers = [state.players[seat] for seat in state.passed_by]
    return Entry(
        step,
        CLOCK.heading(state.number),
        markup.on_one_line(card.heading, fill) if card.text else "",
        words_at(told, headline_key(state.moment), str(HEADLINE)),
        (words_at(told, said_key(state.moment), str(SAID)), margin(told, state.moment)),
        facts=(),
        note=say(_("Passed on by {players}"), players=names(passers)) if passers else (),
        prompt="".join(runs),
        prompt_runs=runs,
        teller="" if state.speaker is None else state.players[state.speaker],
        year=state.number,
    )


def _chapters(table: Table[State, Event]) -> Iterator[Chapter]:
    game = table.state.game
    questions = ((step, state) for step, state in _answered(table) if not state.is_instruction)
    for number, (deck, run) in enumerate(
        groupby(questions, lambda each: each[1].card and each[1].card.deck), 1
    ):
        entries = tuple(_entry(step, state, table.told) for step, state in run)
        kicker = title_of(game) if table.state.inherited else ""
        # A heading that the whole deck shares is its name.
        if len({card.heading for card in game.cards if card.deck == deck}) == 1 and entries[0].title:
            yield Chapter(entries[0].title, tuple(replace(entry, title="") for entry in entries), kicker)
        elif game.ending is not None and deck == game.decks[-1]:
            yield Chapter(_("The ending"), entries, kicker)
        else:
            title = _("The questions") if game.has_one_deck else _("Part {number}", number=number)
            yield Chapter(title, entries, kicker)


def book(table: Table[State, Event]) -> Book:
    state, game = table.state, table.state.game
    title, licence = title_of(game), markup.on_one_line(game.licence, addresses=True)
    credit = " · ".join(filter(None, (title, byline_of(game), licence)))
    written = Book(
        title,
        byline_of(game),
        state.players,
        tuple(_chapters(table)),
        has_map=False,
        credits=(credit,) if credit != title else (),
        date_of=lambda moment: _date_of(table, moment),
    )
    # A sequel that turned the map off still holds the earlier game's marks.
    if state.paper is None and (state.inherited or not table.map.steps):
        return written
    mapped = with_map(replace(written, has_map=True), shown_spans(table))
    borrowed = state.inherited is not None and not any(mark.year for mark in mapped.marks)
    return replace(mapped, lapses=tuple(replace(lapse, borrowed=borrowed) for lapse in mapped.lapses))


def _date_of(table: Table[State, Event], moment: str) -> str:
    held = (state for state in table.states if state.card and state.moment == moment.partition("/")[0])
    return next((CLOCK.heading(state.number) for state in held), "")
