"""The seating, the card on the table, and the end."""

from dataclasses import replace

import htpy as h

from game.atlas.model.view import Hand, MapView
from game.box.audience import Audience
from game.box.screen import Look, Screen
from game.chronicle.markdown_text import isolated
from game.language import _, listed
from game.prompts import markup
from game.prompts.cards import INSTRUCTIONS
from game.prompts.lid import LID
from game.prompts.model import State
from game.prompts.names import unnamed
from game.prompts.prose import byline_of, title_of
from game.prompts.rules import CLOCK, CONCLUDE, MAP, PASS, TURN
from game.table.asks import Ask
from game.table.fields import Choice
from game.table.seats import SEATS
from game.widgets.controls import does
from game.widgets.desk import DESK_LAYOUT, SEAT_COLOURS, ScrollingForm, StepScreen, banner, desk
from game.widgets.ending import keepsakes
from game.widgets.forms import go, text_field
from game.widgets.icon import icon
from game.widgets.seating import seating_form, setting_tiles
from game.widgets.voice import voice

LONG_CARD = 260  # characters, beyond which a card is set in smaller type


def screen(state: State, look: Look) -> Screen:
    ask, title = next(iter(look.waiting), None), title_of(state.game) or str(LID.title)
    if ask and ask.kind == SEATS:
        return Screen(_seating(state, ask, title), title, _("Who is playing?"), setup=True, title=title)
    step, who = _card_step(state, look, ask) if ask else _end(state, title), _who(state)
    speaker = "" if state.speaker is None else state.players[state.speaker]
    head = banner(who, state.speaker, h.p[_count(state)] if ask and step.title != _count(state) else None)
    return Screen(
        desk(head, step, ask, state.at),
        title,
        ". ".join([f"{who}: {step.title}", *[_("The card is turned over.")] * state.turned]),
        mood=DESK_LAYOUT if state.paper else f"{DESK_LAYOUT} no-map",
        map=MapView(Hand(state.speaker, speaker, state.number)) if state.paper else None,
        speaker=speaker,
        title=step.title,
    )


def audience(state: State, look: Look, screen: Screen) -> Audience:
    if not state.players:
        return Audience(screen.title, screen.announcement, over=byline_of(state.game))
    return Audience(
        screen.title,
        _who(state),
        None if state.speaker is None else state.speaker % SEAT_COLOURS,
        over=_count(state) if state.card and _count(state) != screen.title else None,
        prompt=_sides(state) if state.card else None,
        scene=str(state.at),
    )


def _seating(state: State, ask: Ask, title: str) -> h.Element:
    game, paper = state.game, ask.field(MAP.name)
    assert isinstance(paper, Choice)
    rest = replace(ask, fields=tuple(field for field in ask.fields if field is not paper))
    return h.section(".question-lid")[
        h.div(".about-the-game", dir="auto")[
            h.h1(tabindex="-1", data_focus=True)[title],
            game.byline and h.p(".byline")[byline_of(game)],
            h.div(".card-words")[markup.as_html(game.blurb, unnamed) or h.p[LID.pitch]],
            game.licence and h.p(".licence")[markup.on_one_line(game.licence)],
        ],
        seating_form(rest, setting_tiles(paper)),
    ]


def _who(state: State) -> str:
    if state.card is None:
        return _("The end")
    if state.speaker is None:
        return _("Everyone")
    name = state.players[state.speaker]
    return (
        _("{player} reads aloud", player=name) if state.is_instruction else _("{player}’s turn", player=name)
    )


def _count(state: State) -> str:
    if state.is_instruction:
        total = len(state.game.of_deck(INSTRUCTIONS))
        return _("Instructions: {number} of {total}", number=state.at + 1, total=total)
    if state.is_ending:
        return _("The last card")
    if state.game.ends_by_chance:
        return CLOCK.heading(state.number)
    return _(
        "Card {number} of {total}", number=state.number, total=state.answered + len(state.order) - state.at
    )


def _sides(state: State) -> h.Node:
    card, fill = state.card, state.filling()
    assert card
    front, back = markup.as_html(card.text or card.heading, fill), markup.as_html(card.back, fill)
    long = len(front.striptags()) + len(back.striptags()) * state.turned > LONG_CARD
    return [
        h.div(class_=["card-words", {"long": long}], dir="auto")[front],
        state.turned and h.div(class_=["card-words back", {"long": long}], dir="auto")[back],
    ]


def _card_step(state: State, look: Look, ask: Ask) -> StepScreen:
    def optional(kind: str, symbol: str, words: str) -> h.Node:
        found = look.find(kind)
        return (
            found is not None
            and h.button(does("move", ask=found.id), id=f"{kind}-{state.at}")[icon(symbol), words]
        )

    card = state.card
    assert card
    heading = markup.on_one_line(card.heading, state.filling()) if card.text else ""
    lead = [
        h.div(".question", data_prompt=True)[_sides(state)],
        bool(state.passed_by)
        and h.p(".passed")[_("Passed on by {players}", players=state.players[state.passed_by[-1]])],
    ]
    turn = optional(TURN, "i-rotate-3d", _("Turn it over"))
    is_last = state.at + 1 == len(state.order)
    onward = go(ask, _("Close the book") if is_last else _("Next card"))
    if not ask.boxes:
        form = ScrollingForm(turn and h.div(".card-moves")[turn], onward)
    else:
        nobody_left = len(state.passed_by) + 1 == len(state.players)
        passing = optional(PASS, "i-forward", _("Put it away") if nobody_left else _("Pass it on"))
        # The map's Draw takes the last of the ten places for controls.
        crowded = bool(state.paper and turn and passing)
        said, headline = ask.boxes
        ending = optional(CONCLUDE, "i-flag", _("End early"))
        # A solo player's box is out of the fold, if there is a place for it.
        alone = len(state.players) == 1 and not (state.paper and turn)
        invitation = _("Write, pass or end") if crowded else _("Write, or end early")
        if not ending:
            invitation = headline.label if alone else _("Or write it down")
        elif alone:
            invitation = _("Sum it up, or end early")
        fold = h.details(".fold.writing", open=bool(headline.value or (said.value and not alone)))[
            h.summary[icon("i-feather"), invitation],
            not alone and text_field(said, spoken=False),
            h.div(".headline")[text_field(headline, spoken=False)],
            bool(ending) and h.div(".card-moves")[crowded and passing, ending],
        ]
        moves = [turn, not crowded and passing]
        journal = alone and text_field(said, spoken=False)
        fields = [any(moves) and h.div(".card-moves")[moves], journal, fold]
        form = ScrollingForm(fields, [voice(said.moment), onward])
    return StepScreen(heading or _count(state), form, lead=lead, telling=True)


def _end(state: State, title: str) -> StepScreen:
    told = _("As told by {players}.", players=listed(map(isolated, state.players)))
    return StepScreen(
        title, h.div(".card-moves")[keepsakes()], over=byline_of(state.game), lead=h.p[told], grand=True
    )
