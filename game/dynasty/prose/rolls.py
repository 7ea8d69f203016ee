"""The fallen, and what is still open."""

from game.chronicle.book import Roll
from game.chronicle.sentences import Line, Name, joined, listed, names, say
from game.dynasty.model.state import Court
from game.dynasty.prose.phrases import FATES


def fallen(court: Court) -> Roll:
    scenes = {(c.toll.seat, c.toll.leader): n for n, c in enumerate(court.conflicts, 1) if c.toll}
    rows = [(court.empire.ruler, say("the old ruler, died"))] if court.empire.ruler_dead else []
    lost = [
        (scenes.get((house.seat, n), 0), house, house.dynasty.leaders[n], fall)
        for house in court.houses
        for n, fall in enumerate(house.falls)
        if fall
    ]
    for scene, house, leader, fall in sorted(lost, key=lambda one: one[0]):
        when = f"in scene {scene}" if scene else ""
        rows.append((leader.name, joined([say("of {0},", Name(house.name)), FATES[fall.fate], when])))
    return Roll("", tuple(rows))


def still_open(court: Court) -> tuple[Line, ...]:
    if not court.round or court.ruler is not None:
        return ()
    ranked = sorted(court.still_in, key=lambda house: -house.points)
    scores = (say("{0} for {1}", str(house.points), Name(house.name)) for house in ranked if house.points)
    matters = {
        "The points stand at {0}.": listed(scores),
        "The first round went to {0}.": names(court.houses[named.seat].name for named in court.named),
        "Still to play this round: {0}.": names(house.name for house in court.able),
        "Out of the contest: {0}.": names(house.name for house in court.houses if house.out),
    }
    return tuple(say(pattern, matter) for pattern, matter in matters.items() if matter)
