"""Dynasty in the second window: the scene and its leaders, the flip, the roll and the scores."""

from dataclasses import replace

from htpy import Element, Node, bdi, div, li, p, small, span, strong, ul

from game.box.audience import Audience
from game.box.screen import Look, Screen
from game.chronicle.book import words_at
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.wants import FALLING, IN_CONFLICT
from game.dynasty.screens import cards
from game.dynasty.screens.duel import blanks
from game.dynasty.screens.framing import walk_ons
from game.dynasty.screens.heraldry import crest, with_names
from game.dynasty.screens.roll import arena
from game.dynasty.suggestions import frames
from game.dynasty.view import View
from game.language import _


def audience(view: View, look: Look, screen: Screen) -> Audience:
    court, ask = view.court, next(iter(look.waiting), None)
    seat = court.ruler if ask is None else ask.seat
    if court.stage == "fallen" and court.decided.fell:
        seat = court.decided.fell.seat
    house = court.houses[seat] if seat is not None and court.houses else None
    shown = Audience(
        screen.announcement,
        screen.speaker or (_("Everyone") if ask else _("The end")),
        next((each.seat for each in court.people if each.player == screen.speaker), None),
        emblem=house is not None and bool(house.dynasty.name) and _styled(crest(house)),
        standing=bool(court.round) and _styled(_scores(court)),
        scene=f"{len(court.conflicts)}-{court.stage}",
    )
    if court.stage in IN_CONFLICT - FALLING and screen.map is None:
        return _conflict(view, replace(shown, emblem=None))
    return shown


def _styled(*content: Node) -> Element:
    """Cards, crests and dice have their styles only inside this."""
    return div(".dynasty-screen")[content]


def _scores(court: Court) -> Element:
    return ul(".audience-scores")[
        (
            li(class_={"fallen-house": house.out})[crest(house), bdi[house.name], strong[house.points]]
            for house in court.houses
        )
    ]


def _conflict(view: View, shown: Audience) -> Audience:
    court, conflict = view.court, view.court.conflict
    active, opposing = (court.houses[seat] for seat in conflict.sides)
    against = with_names(_("{active} against {opposing}"), active=active, opposing=opposing)
    if conflict.result:
        title: Node = _("A tie: both schemes succeed")
        if conflict.winner is not None:
            title = with_names(_("Victory for {dynasty}"), dynasty=court.houses[conflict.winner])
        rolls = conflict.result.rolls
        return replace(shown, title=title, body=_styled(arena(view, rolls) if rolls else _sides(view)))
    if court.stage == "scene":
        return replace(shown, body=_styled(_sides(view)))
    if court.stage == "flip":
        opening = words_at(view.told, moments.opening(conflict), "").said
        scene = [p[words] for words in (frames.in_words(conflict.frame, court, view.told), opening) if words]
        return replace(shown, title=against, prompt=scene, body=_styled(_sides(view), walk_ons(view)))
    caption = p(".audience-caption", dir="auto")[shown.title]
    return replace(shown, title=against, body=[_styled(_sides(view)), caption])


def _sides(view: View) -> Element:
    flipping = view.court.stage == "stakes"
    return div(class_=["audience-sides", {"flipping": flipping}])[_side(view, 0), _side(view, 1)]


def _side(view: View, side: int) -> Element:
    court, conflict = view.court, view.court.conflict
    house = court.houses[conflict.sides[side]]
    leaders = (house.dynasty.leaders[number] for number in conflict.present[side])
    card: Node = span(".scheme-space")
    if conflict.schemes:
        card = [cards.face(view.scheme(conflict.schemes[side])), cards.back(house)]
    elif not side or court.stage == "flip":
        card = cards.back(house)
    dice = conflict.pools[side] if conflict.bids else conflict.open_dice(house.seat)
    return div(".audience-side", data_seat=house.seat)[
        div(".audience-party")[
            crest(house),
            ul[(li[strong[bdi[leader.name]], small[bdi[leader.role]]] for leader in leaders)],
            div(".tray")[blanks(dice, house.seat)],
        ],
        span(".audience-card")[card],
    ]
