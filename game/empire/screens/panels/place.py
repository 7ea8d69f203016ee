"""One piece: its story, its orders and its editor."""

from dataclasses import replace

import htpy as h
from markupsafe import Markup

from game.atlas.rendering.paints import PAPER
from game.atlas.rendering.papers import paper_of
from game.atlas.stamping import stamps
from game.box.screen import Look
from game.empire.looking_back import recall
from game.empire.looking_back.names import mid_sentence, name_of
from game.empire.looking_back.sites import backdrop, is_sited, sites_of
from game.empire.model import queries
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.screens.on_the_map import beside
from game.empire.screens.oracle import memory_list
from game.empire.screens.panels import index_card
from game.empire.screens.panels.lists import describe
from game.empire.screens.step import answering, dice, dice_taps, optional_form
from game.empire.screens.terms import with_terms
from game.empire.view import View
from game.language import N_, _, filled, pgettext
from game.table.fields import Choice, Field, Number, Text, whole_number
from game.table.spot import HEIGHT, WIDTH, Spot
from game.widgets.controls import closes, does, opens
from game.widgets.dice import die
from game.widgets.forms import control, go
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.teaching import hint

_QUARTERS = {
    N_("The north"): Spot(WIDTH // 2, HEIGHT // 6),
    N_("The east"): Spot(WIDTH * 5 // 6, HEIGHT // 2),
    N_("The south"): Spot(WIDTH // 2, HEIGHT * 5 // 6),
    N_("The west"): Spot(WIDTH // 6, HEIGHT // 2),
}


def _id_in(look: Look, name: str) -> int:
    return whole_number(look.panel.get(name, "").rpartition("-")[2]) or 0


def place(view: View, look: Look) -> h.Node:
    state = view.state
    piece, story = recall.story_of(view, _id_in(look, "key"), look.told)
    if piece is None:
        return None
    now = state.piece(piece.id)
    editable = now is not None and not (isinstance(now, Army) and now.away)
    card = now if isinstance(now, Army) or (isinstance(now, Item) and now.kind != "extraction") else None
    return modal(
        name_of(state, now or piece),
        h.p(".over")[describe(state, now) if now else _("Gone, but not forgotten")],
        _pictures(view, now.key) if now else None,
        _extraction(state, look, now) if isinstance(now, Item) and now.untapped else None,
        _foes(state, look, now) if isinstance(now, Army) and editable else None,
        [index_card.deeds(state, look, card), index_card.description(state, look, card)] if card else None,
        memory_list(state, story),
        index_card.bonds(state, look, card) if card else None,
        [_destinations(state, look, now), _editor(view, look, now)] if now and editable else None,
    )


def _pictures(view: View, key: str) -> h.Node:
    sites = sites_of(view)
    site = next((site for site in sites if site.key == key and site.size), None)
    others = view.map.other_pictures(site, sites, backdrop(view)) if site else []
    paper = paper_of(view.state.setting.paper)

    def choice(stamp: str) -> h.Element:
        art = Markup(paper.printed(stamps.definition(stamp, "picture")))
        label = _("Show it as: {name}", name=stamps.name_of(stamp))
        return h.button(does("map-picture", key=key, stamp=stamp), aria_label=label, title=label)[
            h.svg(viewBox="-52 -52 104 104", aria_hidden="true")[
                h.rect(x="-52", y="-52", width="104", height="104", fill=paper.colour(PAPER)), art
            ]
        ]

    row = h.div(".pictures", role="group", aria_labelledby="other-pictures")
    return bool(others) and row[h.span("#other-pictures.label")[_("Other pictures")], map(choice, others)]


def _extraction(state: State, look: Look, resource: Item) -> h.Node:
    ask = look.find("extract")
    if state.ending:
        return None
    if resource not in queries.extractable(state):
        return h.p[_("A project to extract it is under way.")]
    if ask is None:
        why = _(
            "While {untapped} it counts for nothing, until a project {extracts} it. "
            "Tap it when you take your action."
        )
        return h.p[with_terms(why)]
    return h.section(".orders")[
        h.h3[_("Start extracting it")],
        h.p[_("Tap the number of turns it will take.")],
        dice_taps(ask, "turns", _("Turns to extract it"), extracts=resource.id),
    ]


def _fate(army: Army, foe: Army) -> str:
    return _("falls to {strength}", strength=left) if (left := army.left_after(foe)) else _("is destroyed")


def _foes(state: State, look: Look, army: Army) -> h.Node:
    def foe(other: Army) -> h.Element:
        attack = h.span[filled(_("Attack {army}"), army=h.bdi[mid_sentence(name_of(state, other))])]
        words = h.span(".words")[attack, h.small[describe(state, other)]]
        return h.button(".option", opens("fight", key=army.key, onto=other.key))[icon("i-swords"), words]

    others = [foe(other) for other in state.armies_in_play if other != army]
    return look.find("fight") is not None and h.div(".options")[others]


def _destinations(state: State, look: Look, piece: Piece) -> h.Node:
    ask = look.find("move")
    if ask is None or (isinstance(piece, Item) and not is_sited(piece)):
        return None
    places = {
        name_of(state, item): beside(item.spot)
        for item in state.items
        if item.spot and item != piece and item.kind != "extraction"
    }
    return h.details(".fold")[
        h.summary[_("March it to…") if isinstance(piece, Army) else _("Move it to…")],
        h.div(".suggestions")[
            (
                h.button(".chip", answering(ask, piece=piece.id, spot=str(spot)), dir="auto")[name]
                for name, spot in (_QUARTERS | places).items()
            )
        ],
    ]


def _editor(view: View, look: Look, piece: Piece) -> h.Node:
    state = view.state
    ask, remove = look.find(f"edit-{type(piece).__name__.lower()}"), look.find("remove")
    if ask is None or remove is None:
        return None
    now: dict[str, str | int] = {}
    fixed: dict[str, str | int] = {"piece": piece.id}
    if isinstance(piece, Project):
        now = {"turns": piece.left}
    elif isinstance(piece, Army):
        now = {"strength": piece.strength, "owner": "own" if piece.own else "hostile"}
    elif piece.kind == "resource":
        now = {"state": "untapped" if piece.untapped else "extracted"}
        if piece.spot is None and (shown := view.map.spot_of(piece.key, sites_of(view), backdrop(view))):
            fixed["spot"] = str(shown)
    words = _("Cancel the project") if isinstance(piece, Project) else _("Remove")
    return optional_form(
        ask,
        control(Text("name", _("Name"), value=piece.name, placeholder=name_of(state, piece))),
        (_filled(ask.field(name), value) for name, value in now.items()),
        h.div(".actions")[
            go(ask, _("Save changes"), ""),
            h.button(".quiet", answering(remove, piece=piece.id))[icon("i-trash-2"), words],
        ],
        **fixed,
    )


def _filled(field: Field, value: str | int) -> h.Node:
    if isinstance(field, Number):
        return dice(replace(field, default=int(value)))
    return control(replace(field, default=str(value)) if isinstance(field, Choice) else field)


def fight(view: View, look: Look) -> h.Node:
    state = view.state
    attacker, defender = (state.piece(_id_in(look, name)) for name in ("key", "onto"))
    if not (isinstance(attacker, Army) and isinstance(defender, Army)):
        return None

    def side(army: Army, foe: Army) -> h.Element:
        return h.div(class_={"lost": not army.left_after(foe)})[
            die(army.strength), h.strong(dir="auto")[name_of(state, army)], h.span[_fate(army, foe)]
        ]

    ask = look.find("fight")
    why_not = (
        _("The history is over, and so are its wars.")
        if state.ending
        else _("Armies fight during a turn. Draw the next card first.")
    )
    return modal(
        _("To battle?"),
        h.div(".battle")[side(attacker, defender), icon("i-swords"), side(defender, attacker)],
        hint(
            with_terms(_("In {combat} each army loses the other’s strength. It does not use up your action."))
        ),
        None if ask else h.p[why_not],
        h.div(".actions")[
            h.button(".primary", answering(ask, attacker=attacker.id, defender=defender.id))[
                pgettext("verb", "Fight")
            ]
            if ask
            else None,
            h.button(closes())[_("Stand down")],
        ],
    )
