"""What is one tap away: the empire, each dynasty, a look at one's hand, and ways to mend a slip."""

from collections.abc import Callable

from htpy import Element, Node, bdi, button, dd, div, dl, dt, h3, li, p, span, ul

from game.box.screen import Look
from game.dynasty.asks.play import FATES
from game.dynasty.model.house import House
from game.dynasty.questions import BELIEF, MOTIVE, question_of
from game.dynasty.screens import cards
from game.dynasty.screens.corrections import hidden_dice_form, pools_form
from game.dynasty.screens.heraldry import crest
from game.dynasty.screens.sheet_lines import dynasty_lines
from game.dynasty.screens.step import points, told_at
from game.dynasty.view import View
from game.language import N_, _, listed, pgettext
from game.table.asks import Ask
from game.widgets.controls import does, opens
from game.widgets.forms import ask_form, control, go, whole_form
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.teaching import term

# Each aside's icon, its name, what to know first, and its button.
ASIDES: dict[str, tuple[str, str, str, str]] = {
    "fact": ("i-plus", N_("Add a fact"), N_("Anything that the table agrees is true."), N_("Add it")),
    "rename": ("i-pencil", N_("Rename the empire or ruler"), "", N_("Keep these")),
    "ruler-died": (
        "i-skull",
        N_("The ruler has died"),
        N_("If this is round one, its winner takes power outright."),
        N_("Record the death"),
    ),
    "dice": (
        "i-dices",
        N_("Real dice or the tablet's"),
        N_("This applies at once, even to a roll that is not yet counted."),
        N_("Roll this way"),
    ),
    "correct-result": (
        "i-calculator",
        N_("Correct the last result"),
        N_(
            "Give the true count. The points, the victory piles and any leader lost will follow. "
            "What you have already put right by hand is not counted twice."
        ),
        N_("Correct it"),
    ),
    "correct-pools": ("i-hand-fist", N_("Correct the bids or support"), "", ""),
    "amend": ("i-pencil", N_("Edit the dynasty"), "", N_("Keep these")),
    "correct-score": (
        "i-calculator",
        N_("Correct the score"),
        N_("The history will say that it was corrected."),
        N_("Correct it"),
    ),
    "correct-fate": (
        "i-heart-pulse",
        N_("Correct a leader's fate"),
        N_("The history will say that it was corrected."),
        N_("Correct it"),
    ),
    "hand-over": (
        "i-bot",
        N_("Hand the seat to a rival"),
        N_("It plays on with this hand and these dice, at once if it is their move."),
        N_("Hand it over"),
    ),
    "take-over": (
        "i-user",
        N_("Give the seat to a person"),
        N_("They take over the rival's hand and dice."),
        N_("Take the seat"),
    ),
}


def panel(view: View, look: Look) -> Node:
    name, seat = look.panel.get("name", ""), look.panel.get("seat", "")
    house = next((house for house in view.court.houses if str(house.seat) == seat), None)
    if name in ASIDES and (ask := _aside(look, name, house)):
        return pools_form(view, ask) if name == "correct-pools" else _form(look, ask, house)
    if name == "correct-hidden-dice" and (ask := look.find(name)):
        return hidden_dice_form(ask)
    if name == "reword-in-hand" and (ask := look.find(name)):
        return _reword(ask)
    if name == "dynasty" and house:
        return _dynasty(view, look, house)
    return _PANELS[name](view, look) if name in _PANELS else None


def _aside(look: Look, kind: str, house: House | None) -> Ask | None:
    return next((ask for ask in look.asks if ask.kind == kind and ask.seat == (house and house.seat)), None)


def aside_buttons(look: Look, house: House | None, *kinds: str) -> Node:
    seat = {"seat": house.seat} if house else {}
    return [
        button(opens(kind, **seat))[icon(ASIDES[kind][0]), ASIDES[kind][1]]
        for kind in kinds
        if _aside(look, kind, house)
    ]


def _form(look: Look, ask: Ask, house: House | None) -> Element:
    _symbol, title, first, words = ASIDES[ask.kind]
    lines = dynasty_lines(ask) if ask.kind == "amend" else [control(field) for field in ask.fields]
    other = ask.kind == "correct-result" and aside_buttons(look, None, "correct-pools")
    return modal(
        f"{title}: {house.name}" if house else title,
        first and p[first],
        ask_form(ask, lines, div(".actions")[go(ask, words), other]),
        wide=ask.kind == "amend",
    )


def _reword(ask: Ask) -> Element:
    return modal(
        _("Give a scheme your own words"),
        p[
            _(
                "Its suit stays, and so does its deadliness. "
                "The table sees the new words only if it is played. "
                "If it is dealt again, they go with it."
            )
        ],
        whole_form(ask, _("Use these words")),
    )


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
            aside_buttons(look, None, "fact", "rename", "ruler-died"),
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
                (_("Played by"), _("An automated rival") if house.rival else house.player),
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
            aside_buttons(look, house, "amend", "correct-score", "correct-fate", "hand-over", "take-over")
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


def _mend(view: View, look: Look) -> Node:
    return modal(
        _("Fix a mistake"),
        p[
            _("Undo, in the bar, takes back anything up to the last reveal. After that, correct it here.")
            if view.court.can_be_corrected
            else _("The game is won, so scores and fates stand. Names can still be changed.")
        ],
        div(".actions")[
            aside_buttons(look, None, "correct-result", "correct-pools"),
            view.court.can_be_corrected
            and button(opens("hands", to="correct"))[icon("i-eye-off"), _("Correct hidden dice")],
            aside_buttons(look, None, "dice", "rename", "ruler-died"),
        ],
        [
            div(".mending")[
                h3(".party-name")[crest(house), bdi[house.name]],
                div(".actions")[
                    aside_buttons(
                        look, house, "correct-score", "correct-fate", "amend", "hand-over", "take-over"
                    )
                ],
            ]
            for house in view.court.houses
        ],
        wide=True,
    )


_PANELS: dict[str, Callable[[View, Look], Node]] = {"empire": _empire, "hands": _hands, "mend": _mend}
