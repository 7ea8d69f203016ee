"""Empire in the second window: who is telling, the card and its prompt, and how the empire stands."""

import htpy as h

from game.box.audience import Audience
from game.box.screen import Look, Screen
from game.chronicle.sentences import figure
from game.empire.asks.kinds import kind_of
from game.empire.looking_back.names import name_of
from game.empire.model.events import Rolled
from game.empire.model.state import State
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import STATS
from game.empire.screens.announcements import announcement_of
from game.empire.screens.asking import asked_now, follow_up, prompt_words
from game.empire.screens.cards import card_back, card_face, suit_sign
from game.empire.screens.desk import whose_turn
from game.empire.screens.glance import ICONS, omens
from game.empire.view import View
from game.language import capitalised
from game.widgets.desk import SEAT_COLOURS
from game.widgets.dice import die
from game.widgets.gist import card_words
from game.widgets.icon import icon

_LATEST = 4  # values, conflicts or figures of one kind


def audience(view: View, look: Look, screen: Screen) -> Audience:
    state, ask = view.state, next(iter(look.waiting), None)
    if not state.seats:
        return Audience(screen.announcement)
    kind = kind_of(ask) if ask else None
    card = state.turn.card if state.turn else None
    emblem: h.Node = card_face(card) if card else card_back() if kind == "draw" and state.top_suit else None
    prompt: h.Node = None
    question: h.Node = None
    if kind == "era" and state.era:
        era = state.oracle.era(state.era)
        emblem, prompt = suit_sign(state.era), card_words(era.text, era.gist)
    elif kind == "tell" and (asked := asked_now(view, look.told)):
        prompt, question = h.p[prompt_words(asked)], follow_up(asked, state)
    elif kind == "ready-made":
        prompt = screen.heading
    who, seat = whose_turn(state, ask)
    return Audience(
        screen.title,
        who,
        None if seat is None else seat % SEAT_COLOURS,
        over=capitalised(state.date()) if state.founded else None,
        emblem=emblem,
        prompt=prompt,
        body=question if prompt or kind in ("event", "outcome", "legacy") else _news(view),
        standing=_standing(state),
        scene=f"{state.turns}-{card}",
    )


def _news(view: View) -> h.Element:
    """What the last step did, with the die if it rolled one."""
    events = view.steps[-1].events
    faces = [event.face for event in events if isinstance(event, Rolled)]
    lines = filter(None, (announcement_of(event, view.states[-2]) for event in events))
    return h.div(".audience-news")[map(die, faces), h.ul[(h.li(dir="auto")[line] for line in lines)]]


def _standing(state: State) -> h.Node:
    def names(kind: str) -> h.Node:
        items = [item for item in state.items if item.kind == kind][-_LATEST:]
        return [h.li[icon(ICONS[kind]), h.bdi[name_of(state, item)]] for item in items]

    return [
        state.founded
        and [
            h.p(".audience-figure")[h.strong[figure(state.stat(stat))], STAT_LABELS[stat]] for stat in STATS
        ],
        h.ul(".audience-words")[
            (h.li[h.strong[f"{name}: {left}"]] for _key, name, left in omens(state) if left),
            map(names, ("value", "conflict", "character", "group")),
        ],
    ]
