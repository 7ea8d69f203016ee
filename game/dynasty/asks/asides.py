"""What the table may do at any time without holding up play."""

from dataclasses import replace

from game.dynasty.asks.founding import NAMES, amending_fields
from game.dynasty.asks.play import FATE_OPTIONS, schemes
from game.dynasty.options import DICE
from game.dynasty.state import Court, House, Sight, State
from game.dynasty.suggestions import free_crests
from game.dynasty.wants import IN_CONFLICT, PRIVATE
from game.table.asks import Ask
from game.table.fields import Choice, Field, Number, Option, Place, Text
from game.table.spot import HEIGHT, WIDTH, Spot

MOST_POINTS = 99


def standing(state: State) -> list[Ask]:
    court = state.court
    if not court.houses:
        return []
    found = _rewordings(state) + _seats(court)
    return found if court.stage in PRIVATE else found + _edits(court) + _corrections(court)


def _aside(kind: str, *fields: Field, seat: int | None = None, about: str = "") -> Ask:
    return Ask(kind, seat, fields, about, aside=True)


def _reword(sight: Sight, ids: tuple[str, ...]) -> Ask:
    which = schemes(sight, ids, "Which scheme")
    title = Text("title", "Its new name", fallback="A scheme of our own")
    ask = _aside("reword", which, title, Text("text", "What it means now", long=True), seat=sight.seat)
    return replace(ask, secret=sight.seat is not None)


def _rewordings(state: State) -> list[Ask]:
    court = state.court
    sights = [state.seen_by(house.seat) for house in court.people] if court.wants else []
    found = [_reword(sight, sight.mine.playable) for sight in sights if sight.mine.playable]
    if court.stage in IN_CONFLICT and court.conflict.schemes:
        found.insert(0, _reword(state.seen_by(None), court.conflict.schemes))
    return found


def _seats(court: Court) -> list[Ask]:
    """Offered behind a curtain too: whoever it waits for may have gone home."""
    if not court.wants:
        return []
    return [
        _aside("take-over", Text("player", "Who takes the seat", fallback=house.player), seat=house.seat)
        if house.rival
        else _aside("hand-over", seat=house.seat)
        for house in court.houses
        if house.rival or len(court.people) > 1
    ]


def _edits(court: Court) -> list[Ask]:
    empire = court.empire
    found = [
        _aside(
            "fact",
            Text("question", "The question or topic"),
            Text("answer", "The fact", required=True, long=True),
        )
    ]
    if empire.name:
        labels = {**NAMES, "concept": "The high concept", "tone": "The tone"}
        known = {topic: getattr(empire, topic) for topic in labels}
        names = [
            Text(topic, label, fallback=known[topic], value=known[topic]) for topic, label in labels.items()
        ]
        found.append(_aside("rename", *names))
    crests = free_crests(court)
    for house in court.houses:
        if house.dynasty.name:
            player = Text("player", "Played by", fallback=house.player, value=house.player)
            found.append(
                _aside("amend", player, *amending_fields(house.dynasty, house.crest, crests), seat=house.seat)
            )
    if court.round and court.ruler is None:
        found.append(_aside("dice", replace(DICE, default=court.options.dice)))
        if not empire.ruler_dead:
            found.append(_aside("ruler-died", Text("words", "How it happened", long=True)))
    if court.stage in IN_CONFLICT:
        middle = Spot(WIDTH // 2, HEIGHT // 2)
        found.append(_aside("pin", Place("spot", "Where the scene happens", court.conflict.spot or middle)))
    return found


def _corrections(court: Court) -> list[Ask]:
    if not court.round or court.ruler is not None:
        return []
    return [ask for house in court.houses for ask in (_correct_score(house), _correct_fate(house))]


def _correct_score(house: House) -> Ask:
    points = Number("points", "Points", 0, max(MOST_POINTS, house.points), house.points)
    return _aside("correct-score", points, Text("why", "Why"), seat=house.seat)


def _correct_fate(house: House) -> Ask:
    leaders = tuple(Option(str(n), leader.name) for n, leader in enumerate(house.dynasty.leaders))
    return _aside(
        "correct-fate",
        Choice("leader", "Which leader", leaders),
        Choice("fate", "Their true fate", (Option("standing", "Still standing"), *FATE_OPTIONS)),
        Text("words", "In your own words", long=True),
        seat=house.seat,
    )
