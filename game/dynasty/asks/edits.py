"""The optional asks that edit names, facts, seats and schemes. None of them holds up play."""

from dataclasses import replace

from game.dynasty import unnamed
from game.dynasty.asks.founding import NAMES, amending_fields
from game.dynasty.asks.play import schemes
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.options import DICE
from game.dynasty.model.state import Sight, State
from game.dynasty.model.wants import IN_CONFLICT, PRIVATE, OptionalKind
from game.dynasty.suggestions import free_crests
from game.language import _, spoken
from game.table.asks import Ask
from game.table.fields import Field, Place, Text
from game.table.spot import HEIGHT, WIDTH, Spot


def asks(state: State) -> list[Ask]:
    court = state.court
    if not court.houses:
        return []
    found = _rewordings(state) + _seats(court)
    return found if court.stage in PRIVATE else found + _edits(court)


def _optional(kind: OptionalKind, *fields: Field, seat: int | None = None, about: str = "") -> Ask:
    return Ask(kind, seat, fields, about, optional=True)


def _reword(sight: Sight, ids: tuple[str, ...]) -> Ask:
    which = schemes(sight, ids, _("Which scheme"))
    title = Text("title", _("Its new name"), placeholder=unnamed.SCHEME)
    text = Text("text", _("What it means now"), long=True)
    if sight.seat is not None:
        return replace(_optional("reword-in-hand", which, title, text, seat=sight.seat), secret=True)
    conflict = sight.court.conflict
    return _optional(
        "reword", which, title, replace(text, moment=moments.rewording(conflict, len(conflict.rewordings)))
    )


def _rewordings(state: State) -> list[Ask]:
    court = state.court
    sights = [state.seen_by(house.seat) for house in court.people] if court.wants else []
    found = [_reword(sight, sight.mine.playable or sight.mine.held) for sight in sights if sight.mine.held]
    if court.stage in IN_CONFLICT and court.conflict.schemes:
        found.insert(0, _reword(state.seen_by(None), court.conflict.schemes))
    return found


def _seats(court: Court) -> list[Ask]:
    """Hand-overs to and from rivals. A curtain offers them too, since its player may have gone home."""
    if not court.wants:
        return []
    return [
        _optional(
            "take-over", Text("player", _("Who takes the seat"), fallback=house.player_name), seat=house.seat
        )
        if house.rival
        else _optional("hand-over", seat=house.seat)
        for house in court.houses
        if house.rival or len(court.people) > 1
    ]


def _edits(court: Court) -> list[Ask]:
    empire = court.empire
    found = [
        _optional(
            "fact",
            Text("question", _("The question or topic")),
            Text("answer", _("The fact"), required=True, long=True, moment=moments.own_fact(court)),
        )
    ]
    if empire.name:
        labels = {**NAMES, "concept": _("The high concept"), "tone": _("The tone")}
        known = {topic: getattr(empire, topic) for topic in labels}
        names = [
            Text(topic, label, fallback=known[topic], value=known[topic]) for topic, label in labels.items()
        ]
        found.append(_optional("rename", *names))
    crests = free_crests(court)
    for house in court.houses:
        if house.dynasty.name:
            player = Text(
                "player",
                _("Played by"),
                fallback=house.player_name,
                placeholder=house.player,
                value=house.player_name,
            )
            found.append(
                _optional(
                    "amend",
                    player,
                    *amending_fields(house.dynasty, house.crest, crests, spoken()),
                    seat=house.seat,
                )
            )
    if court.round and court.ruler is None:
        found.append(_optional("dice", replace(DICE, default=court.options.dice)))
        if not empire.ruler_dead:
            how = Text("words", _("How it happened"), long=True, moment=moments.words(moments.DEATH))
            found.append(_optional("ruler-died", how))
    if court.stage == "proclaim" and court.options.rounds == "one" and len(court.still_in) > 1:
        found.append(_optional("second-round"))
    if court.stage in IN_CONFLICT:
        middle = Spot(WIDTH // 2, HEIGHT // 2)
        found.append(
            _optional("pin", Place("spot", _("Where the scene happens"), court.conflict.spot or middle))
        )
    return found
