"""The optional asks, which never hold up play: object, fight, edit, come and go, stop."""

from collections.abc import Iterator

from game.empire.asks import index_cards, questions
from game.empire.asks.founding import lands
from game.empire.asks.kinds import kind_of, optional_ask
from game.empire.looking_back.names import KIND_LABELS
from game.empire.model import moments, queries
from game.empire.model.pieces import MOST_SEATS_EVER
from game.empire.model.state import State, Turn
from game.empire.oracle.cards import RANK_LABELS, SUIT_LABELS
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import LISTS, STATS
from game.language import N_, _
from game.table import limits
from game.table.asks import Ask
from game.table.fields import Choice, Number, Option, Place, Text

FARTHEST_STAT = 9_999


# An edit names its piece by id, so these stay the same however much is on the table.
_PIECE = Number("piece", N_("Which one?"), 1, limits.NUMBER)
_NAME = Text("name", N_("Name"))
_SPOT = Place("spot", N_("Where on the map"), questions.CENTRE)
_STRENGTH = Number("strength", N_("Strength"), 1, 6, 3)
_OWNER = Choice(
    "owner", N_("Whose is it?"), (Option("own", N_("The empire’s")), Option("hostile", N_("Hostile"))), "own"
)
_STAT = Choice("stat", N_("Which stat?"), tuple(Option(stat, STAT_LABELS[stat]) for stat in STATS))
_KINDS = (*LISTS, "untapped", "city", "landmark")
RENAME = optional_ask("rename", Text("name", N_("The empire’s name"), required=True))
EDITS = (
    optional_ask(
        "edit-stat",
        _STAT,
        Number("to", N_("New value"), -FARTHEST_STAT, FARTHEST_STAT),
    ),
    optional_ask(
        "add-item", Choice("kind", N_("What kind?"), tuple(Option(k, KIND_LABELS[k]) for k in _KINDS)), _NAME
    ),
    optional_ask(
        "edit-item",
        _PIECE,
        _NAME,
        Choice(
            "state",
            N_("Is it extracted?"),
            (Option("extracted", N_("Extracted")), Option("untapped", N_("Untapped"))),
            "extracted",
        ),
        _SPOT,
    ),
    optional_ask("remove", _PIECE),
    optional_ask("move", _PIECE, _SPOT),
)
EDITS_IN_PLAY = (
    optional_ask("add-project", _NAME, Number("turns", N_("Turns left"), 1, 6, 3)),
    optional_ask("edit-project", _PIECE, _NAME, Number("turns", N_("Turns left"), 0, 6)),
    optional_ask("add-army", _NAME, _STRENGTH, _OWNER),
    optional_ask("edit-army", _PIECE, _NAME, _STRENGTH, _OWNER),
)
_FACE = Number("face", N_("What did you roll?"), 1, 6, refusal=N_("A die shows 1 to 6."))


def optional_asks(state: State, waiting: Ask) -> Iterator[Ask]:
    yield from _other_answers(state, waiting)
    if state.turn:
        yield from _within_turn(state, state.turn)
    elif kind_of(waiting) == "draw":
        yield from _coming_and_going(state)
    yield RENAME
    yield from EDITS
    yield from index_cards.EDITS
    if state.founded:
        yield from EDITS_IN_PLAY
        # To stop at an ending that is on offer is to take that ending.
        if kind_of(waiting) != "play-on":
            yield optional_ask("conclude")


def _other_answers(state: State, waiting: Ask) -> Iterator[Ask]:
    if kind_of(waiting) == "ready-made" and state.inherited is None and len(lands(state)) > 1:
        yield optional_ask("resketch", Choice("land", _("What the map shows"), lands(state)))
    if kind_of(waiting) == "boost":
        yield optional_ask("own-die", _STAT, _FACE)
    if kind_of(waiting) == "roll":
        yield optional_ask("real-die", _FACE)
    if kind_of(waiting) == "draw" and state.top_suit:
        suits = tuple(Option(suit, name) for suit, name in SUIT_LABELS.items())
        ranks = tuple(Option(rank, name) for rank, name in RANK_LABELS.items())
        yield optional_ask(
            "real-card", Choice("suit", _("Suit"), suits, state.top_suit), Choice("rank", _("Rank"), ranks)
        )
    if kind_of(waiting) in ("project", "army", "bolster", "discovery") and not waiting.about:
        yield optional_ask("rethink")
    if kind_of(waiting) == "act":
        yield index_cards.THREAD
    may_start = kind_of(waiting) == "act" or any(field.name == "extracts" for field in waiting.fields)
    if may_start and (untapped := queries.extractable(state)):
        resource = Choice("extracts", _("Which resource?"), questions.piece_options(state, untapped))
        yield optional_ask("extract", resource, Number("turns", _("How many turns will it take?"), 1, 6, 3))


def _within_turn(state: State, turn: Turn) -> Iterator[Ask]:
    yield from index_cards.IN_A_TURN
    if turn.decisions and (values := questions.piece_options(state, state.listed("value"))):
        value = Choice("value", _("Which value does it go against?"), values, values[0].value)
        yield from (
            optional_ask("object", value, about=str(n))
            for n, d in enumerate(turn.decisions)
            if not d.objected
        )
    if len(armies := questions.piece_options(state, state.armies_in_play)) > 1:
        yield optional_ask(
            "fight", Choice("attacker", _("Who attacks?"), armies), Choice("defender", _("Whom?"), armies)
        )
    if sides := state.sides:
        labels = (
            (_("The first prompt, in your own words"), _("The second prompt, in your own words"))
            if len(sides) > 1
            else (_("The prompt, in your own words"),)
        )
        own = (
            Text(side, label, long=True, moment=moments.own_prompt(state, side))
            for side, label in zip(sides, labels, strict=True)
        )
        yield optional_ask("reword", *own)


def _coming_and_going(state: State) -> Iterator[Ask]:
    if len(state.seats) < queries.most_seats(state) and len(state.names) < MOST_SEATS_EVER:
        name = Text(
            "name", _("Who is joining?"), placeholder=_("Player {number}", number=len(state.names) + 1)
        )
        yield optional_ask(
            "join", name, questions.which_seat(state, "after", _("Playing after"), state.seats[-1])
        )
    if len(state.seats) > 1:
        yield optional_ask("leave", questions.which_seat(state, "seat", _("Who is leaving?")))
