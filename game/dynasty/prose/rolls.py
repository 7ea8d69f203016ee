"""The fallen, and what is still open."""

from game.chronicle.book import Roll
from game.chronicle.sentences import Line, listed, run_in, say
from game.dynasty.model.court import Court
from game.dynasty.prose.fates import FATES
from game.language import _


def fallen(court: Court) -> Roll:
    scenes = {(c.toll.seat, c.toll.leader): n for n, c in enumerate(court.conflicts, 1) if c.toll}
    rows = [(court.empire.ruler, say(_("the old ruler, died")))] if court.empire.ruler_dead else []
    lost = [
        (scenes.get((house.seat, n), 0), house, house.dynasty.leaders[n], fall)
        for house in court.houses
        for n, fall in enumerate(house.falls)
        if fall
    ]
    for scene, house, leader, fall in sorted(lost, key=lambda one: one[0]):
        told = FATES[fall.fate].listed_with_scene if scene else FATES[fall.fate].listed
        rows.append((leader.name, say(str(told), dynasty=run_in(house.name), number=str(scene))))
    return Roll("", tuple(rows))


def still_open(court: Court) -> tuple[Line, ...]:
    if not court.round or court.ruler is not None:
        return ()
    ranked = sorted(court.still_in, key=lambda house: -house.points)
    scores = (
        say(_("{points} for {dynasty}"), points=str(house.points), dynasty=run_in(house.name))
        for house in ranked
        if house.points
    )
    matters = {
        _("The points stand at {list}."): listed(scores),
        _("The first round went to {list}."): listed(
            run_in(court.houses[named.seat].name) for named in court.named
        ),
        _("Still to play this round: {list}."): listed(run_in(house.name) for house in court.able),
        _("Out of the contest: {list}."): listed(run_in(house.name) for house in court.houses if house.out),
    }
    return tuple(say(pattern, list=matter) for pattern, matter in matters.items() if matter)
