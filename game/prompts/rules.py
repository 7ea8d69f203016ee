"""Take turns to draw a card, and answer it or pass it on."""

from collections.abc import Sequence
from dataclasses import replace

from game.atlas.model.marks import Change
from game.chronicle.dates import GameClock
from game.language import N_, per_language
from game.prompts.cards import Game, dealt
from game.prompts.deck import example
from game.prompts.lid import LID
from game.prompts.model import MOST_PLAYERS, Event, Finished, Passed, Seated, State, Turned, evolve
from game.settings.built_in import built_ins
from game.table.asks import Answers, Ask
from game.table.chance import Chance
from game.table.fields import Choice, Field, Number, Text
from game.table.rules import Rules
from game.table.seats import SEATS, seated, seating
from game.table.setting import PAPERS, Paper, Setting
from game.table.words import headline_key
from game.widgets.seating import SettingOption

READ, ANSWER, TURN, PASS, SKIP, CONCLUDE = "read", "answer", "turn", "pass", "skip", "conclude"
CLOCK = GameClock(pattern=N_("card {number}"), counts=N_("Card"), start=N_("Before the first card"))
SAID, HEADLINE = N_("The answer"), N_("Sum it up in a line")
MAP = Choice(
    "map",
    N_("A map to draw on"),
    (
        SettingOption("none", N_("No map")),
        SettingOption("parchment", N_("Parchment"), emblem="coliseum", paper="parchment"),
        SettingOption("stars", N_("Star chart"), emblem="ringed-planet", paper="stars"),
        SettingOption("blueprint", N_("Blueprint"), emblem="gears", paper="blueprint"),
        SettingOption("streets", N_("Street plan"), emblem="city-hall", paper="streets"),
    ),
    "none",
)


def said_key(moment: str) -> str:
    return f"{moment}/said"


def asks(state: State) -> list[Ask]:
    if not state.players:
        return [_seating(state)]
    if (card := state.card) is None:
        return []
    boxes = (
        Text("words", str(SAID), long=True, moment=said_key(state.moment)),
        Text("headline", str(HEADLINE), moment=headline_key(state.moment)),
    )
    is_question = not (state.is_instruction or state.is_ending)
    allowed = {
        TURN: bool(card.back) and not state.turned,
        PASS: is_question and len(state.players) > 1,
        SKIP: True,
        CONCLUDE: is_question,
    }
    return [
        Ask(READ, state.seat) if state.is_instruction else Ask(ANSWER, state.speaker, boxes),
        *(Ask(kind, optional=True) for kind, is_allowed in allowed.items() if is_allowed),
    ]


def _seating(state: State) -> Ask:
    """A sequel offers the same people and the same paper."""
    players = state.inherited.players[:MOST_PLAYERS] if state.inherited else ()
    names = {f"name-{seat}": name for seat, name in enumerate(players)}

    def filled(field: Field) -> Field:
        if isinstance(field, Number) and players:
            return replace(field, default=len(players))
        return replace(field, value=names.get(field.name, "")) if isinstance(field, Text) else field

    ask = seating(1, MOST_PLAYERS, (replace(MAP, default=state.paper or MAP.default),), usual=3)
    return replace(ask, fields=tuple(map(filled, ask.fields)))


def decide(state: State, ask: Ask, answers: Answers, chance: Chance) -> list[Event]:
    if ask.kind == SEATS:
        paper = next((paper for paper in PAPERS if paper == answers.text(MAP.name)), None)
        return [Seated(seated(answers), dealt(state.game, chance), paper)]
    following = (state.seat + 1) % len(state.players)
    if ask.kind == TURN:
        return [Turned()]
    if ask.kind == PASS and len(state.passed_by) + 1 < len(state.players):
        return [Passed(following)]
    if ask.kind == PASS:  # Nobody wants it, so whoever drew it draws again.
        return [Finished(state.at + 1, following, "put away")]
    if ask.kind == SKIP:
        return [Finished(state.at + 1, state.seat, "put away")]
    if ask.kind == CONCLUDE:
        ending = state.order[-1] == state.game.ending
        return [Finished(len(state.order) - ending, state.seat, "ended early")]
    return [Finished(state.at + 1, following)]


def teller(states: Sequence[State], moment: str) -> str:
    held = next((state for state in reversed(states) if state.moment == moment.partition("/")[0]), None)
    return "" if held is None or held.speaker is None else held.players[held.speaker]


@per_language
def _setting(paper: Paper) -> Setting:
    """The map's tools are those of the first built-in setting on that paper."""
    like = next(setting for setting in built_ins() if setting.paper == paper)
    return Setting(paper=paper, brushes=like.brushes, stamps=like.stamps, sketches=like.sketches, turn=CLOCK)


RULES: Rules[State, Event] = Rules(
    name=LID.name,
    options=(MAP,),
    deck_type=Game,
    event_type=Event,
    change_type=Change,
    built_in_deck=example,
    begin=State,
    setting=lambda state: _setting(state.paper or PAPERS[0]),
    asks=asks,
    decide=decide,
    evolve=evolve,
    moment=lambda state: state.moment,
    teller=teller,
    tellers=lambda state: state.players,
)
