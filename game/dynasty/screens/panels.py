"""The modals that the standings open: the empire, each dynasty, whose hand to look at, and Fix."""

from collections.abc import Callable

from htpy import Element, Node, bdi, button, dd, div, dl, dt, h3, li, p, span, ul

from game.box.screen import Look
from game.dynasty.asks.play import FATES
from game.dynasty.model.house import House
from game.dynasty.model.wants import SET_UP
from game.dynasty.questions import BELIEF, MOTIVE, question_of
from game.dynasty.screens import cards
from game.dynasty.screens.heraldry import crest
from game.dynasty.screens.optional_forms import form_buttons, optional_form
from game.dynasty.screens.standings import standings
from game.dynasty.screens.step import played_by, points, told_at
from game.dynasty.view import View
from game.language import _, listed, pgettext
from game.widgets.controls import does, opens
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.teaching import term


def panel(view: View, look: Look) -> Node:
    name, seat = look.panel.get("name", ""), look.panel.get("seat", "")
    house = next((house for house in view.court.houses if str(house.seat) == seat), None)
    if name == "standings" and view.court.stage not in SET_UP:
        return standings(view)
    if name == "dynasty" and house:
        return _dynasty(view, look, house)
    return _PANELS[name](view, look) if name in _PANELS else optional_form(view, look, name, house)


def _facts(*pairs: tuple[str, Node]) -> Element:
    return dl(".facts")[
        (div[dt(dir="auto")[topic], dd(dir="auto")[words]] for topic, words in pairs if words)
    ]


def _empire(view: View, look: Look) -> Node:
    empire = view.court.empire
    kinds = [view.court.setting.title if empire.kinds else "", empire.own_kind]
    ruler = _("{ruler} (dead)", ruler=empire.ruler) if empire.ruler_dead else empire.ruler
    return modal(
        empire.name or _("The empire"),
        empire.concept and p(".told", dir="auto")[empire.concept],
        _facts(
            (pgettext("empire", "Kind"), listed(filter(None, kinds))),
            (_("Tone"), empire.tone),
            (_("Seat of power"), empire.throne),
            (empire.title or _("Ruler"), empire.ruler and f"{ruler}. {empire.ruler_description}"),
            *(
                (question_of(fact) or _("Also true"), told_at(view, fact.moment) or fact.answer(view.told))
                for fact in empire.facts
            ),
        ),
        div(".actions")[
            form_buttons(look, None, "fact", "rename", "ruler-died"),
            view.has_map and view.seat is None and button(opens("map"))[icon("i-map"), _("The map")],
        ],
    )


def _leader(view: View, house: House, number: int) -> Element:
    leader, fall = house.dynasty.leaders[number], house.falls[number]
    words = told_at(view, fall.moment) if fall else None
    return li(class_={"fallen": fall is not None})[
        bdi(".name")[leader.name],
        bdi[leader.role],
        bdi(".look")[leader.description],
        leader.status and bdi[leader.status],
        span(".fate")[[FATES[fall.fate], words and [": ", bdi[words]]] if fall else _("Standing")],
    ]


def _dynasty(view: View, look: Look, house: House) -> Element:
    dynasty = house.dynasty
    score = points(house.points)
    if any(house.missed):
        score = _("{score}, with {missed} for missed conflicts", score=score, missed=sum(house.missed))
    if house.corrected:
        change = f"{house.corrected:+}"
        score = _("{score}, corrected by the table ({change})", score=score, change=change)
    return modal(
        house.name,
        div(".arms")[
            crest(house),
            _facts(
                (_("Played by"), played_by(house)),
                (_("Bound by"), dynasty.trait),
                (MOTIVE, dynasty.motive),
                (BELIEF, dynasty.belief),
                (_("Score"), score),
            ),
        ],
        ul(".roll-call", aria_label=_("Leaders"))[(_leader(view, house, n) for n in range(len(house.falls)))],
        bool(house.pile)
        and [
            h3[term("victory-pile", _("Victory pile"))],
            cards.fan(*(cards.face(view.scheme(s)) for s in house.pile)),
        ],
        div(".actions")[
            form_buttons(look, house, "amend", "correct-score", "correct-fate", "hand-over", "take-over")
        ],
        wide=True,
    )


def _hands(view: View, look: Look) -> Node:
    return modal(
        _("Whose hand and dice?"),
        p[
            _("Only their owner may see them. Behind the curtain, tap “Correct my hidden dice”.")
            if "to" in look.panel
            else _("The curtain comes down first, so there is time to pass the tablet.")
        ],
        div(".peekers")[
            (button(does("peek", seat=h.seat))[crest(h), bdi[h.player]] for h in view.court.people)
        ],
    )


def _fix(view: View, look: Look) -> Node:
    return modal(
        _("Fix a mistake"),
        p[
            _("Undo, in the bar, takes back anything up to the last reveal. After that, correct it here.")
            if view.court.can_be_corrected
            else _("The game is won, so scores and fates stand. Names can still be changed.")
        ],
        div(".actions")[
            form_buttons(look, None, "correct-result", "correct-pools"),
            view.court.can_be_corrected
            and button(opens("hands", to="correct"))[icon("i-eye-off"), _("Correct hidden dice")],
            form_buttons(look, None, "dice", "rename", "ruler-died"),
        ],
        [
            div(".mending")[
                h3(".party-name")[crest(house), bdi[house.name]],
                div(".actions")[
                    form_buttons(
                        look, house, "correct-score", "correct-fate", "amend", "hand-over", "take-over"
                    )
                ],
            ]
            for house in view.court.houses
        ],
        wide=True,
    )


_PANELS: dict[str, Callable[[View, Look], Node]] = {"empire": _empire, "hands": _hands, "mend": _fix}
