"""The dynasties, their leaders and the old ruler, for Who’s Who and the vault."""

from collections.abc import Iterator

from game.chronicle.book import Subject
from game.chronicle.sentences import Line, Name, joined, say
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.prose.facts import house_name
from game.dynasty.prose.fates import FATES
from game.language import _, pgettext

RULER = "ruler"


def house_key(seat: int) -> str:
    return f"house-{seat}"


def leader_key(seat: int, number: int) -> str:
    return f"leader-{seat}-{number}"


def in_scene(conflict: Conflict) -> tuple[str, ...]:
    sides = zip(conflict.sides, conflict.present, strict=True)
    leaders = [leader_key(seat, number) for seat, present in sides for number in present]
    fallen = [leader_key(conflict.toll.seat, conflict.toll.leader)] if conflict.toll else []
    return (*leaders, *fallen, *map(house_key, (*conflict.sides, *conflict.deciders)))


def _as_given(*words: str) -> Line:
    return joined(Name(each if each[-1] in ".!?…" else f"{each}.") for each in words if each)


def _house(court: Court, house: House) -> Iterator[Subject]:
    dynasty, lost = house.dynasty, court.ruler not in (None, house.seat)
    thread = say(_("they never came to rule, and their claim stands: “{claim}”"), claim=Name(dynasty.motive))
    won = _("Won the struggle for power.") if court.ruler == house.seat else ""
    leaders = [leader_key(house.seat, n) for n, leader in enumerate(dynasty.leaders) if leader.name]
    yield Subject(
        house_key(house.seat),
        "group",
        house.name,
        facts=joined([_as_given(dynasty.trait, dynasty.motive, dynasty.belief), won]),
        described=bool(dynasty.trait or dynasty.motive or dynasty.belief),
        ties=tuple((key, _("Led by")) for key in leaders),
        nouns=(pgettext("in a story", "Dynasty"), pgettext("in a story", "Dynasties")),
        tag="dynasty",
        thread=thread if lost and dynasty.motive and not house.out else (),
    )
    for number, (leader, fall) in enumerate(zip(dynasty.leaders, house.falls, strict=True)):
        fate = str(FATES[fall.fate].in_a_life) if fall else ""
        living = fall and fall.fate in ("fled", "imprisoned", "turned")
        if leader.name:
            yield Subject(
                leader_key(house.seat, number),
                "figure",
                leader.name,
                facts=joined([_as_given(leader.role, leader.description, leader.status), fate]),
                described=bool(leader.description),
                ties=((house_key(house.seat), _("Leader of")),),
                thread=joined(
                    [say(_("alive, and lost to {dynasty}"), dynasty=house_name(court, house.seat)), "."], ""
                )
                if living
                else (),
            )


def subjects(court: Court) -> tuple[Subject, ...]:
    empire = court.empire
    facts: list[str | Line] = [
        _as_given(empire.title, empire.ruler_description),
        _("The ruler when the struggle for power began."),
        _("Died before it was over.") if court.empire.ruler_dead else "",
    ]
    ruler = Subject(
        RULER, "figure", empire.ruler, facts=joined(facts), described=bool(empire.ruler_description)
    )
    houses = (each for house in court.houses if house.dynasty.name for each in _house(court, house))
    return (*([ruler] if empire.ruler else []), *houses)
