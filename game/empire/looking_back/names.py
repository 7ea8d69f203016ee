"""What a thing is called when it is shown. A name that was never given is blank in the save."""

import re

from game.atlas.sketching.sketches import GEOGRAPHIES
from game.chronicle.sentences import ordinal
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.oracle import effects as fx

# What a thing is called until the table gets round to naming it.
UNNAMED = {
    "empire": "The Empire",
    "capital": "The capital",
    "terrain": "A great landmark",
    "resource": "An unnamed resource",
    "value": "An unspoken value",
    "conflict": "An unnamed conflict",
    "character": "An unnamed figure",
    "group": "An unnamed group",
    "city": "A new city",
    "landmark": "A wonder",
    "discovery": "A discovery",
    "work": "A great work",
    "extraction": "The works",
    "project": "A great work",
    "monument": "A monument",
    "settlement": "Founding a city",
    "breakthrough": "The breakthrough",
    "army": "An army",
    "hostile": "A hostile army",
}
_PROJECT_KINDS: dict[fx.Reward | None, str] = {
    fx.Shift("happiness", 1): "monument",
    fx.Reveal("city"): "settlement",
    fx.EndGame(): "breakthrough",
}
_LAST_ORDINAL = 10
_ARTICLE = re.compile(r"^(An?|The) ")


def empire_name(state: State) -> str:
    """Blank while worldbuilding has yet to ask for it."""
    return state.name or (UNNAMED["empire"] if state.founded else "")


def land_name(state: State) -> str:
    return state.geography or GEOGRAPHIES.get(state.sketch, "")


def project_kind(then: fx.Reward | None) -> str:
    """What sort of thing a project with this reward is, for its stand-in and its suggestions."""
    return _PROJECT_KINDS.get(then, "project")


def name_of(state: State, piece: Piece) -> str:
    """The table's name for it, or else what stands in for one."""
    if piece.name:
        return piece.name
    if isinstance(piece, Army):
        return _army(state, piece)
    return _project(state, piece) if isinstance(piece, Project) else _item(state, piece)


def _served(state: State, piece_id: int | None) -> str:
    """The army or resource that a project works on, even if it has since gone."""
    arrival = state.arrival(piece_id)
    piece = state.piece(piece_id) or (arrival.piece if arrival else None)
    if piece is None or isinstance(piece, Project) or (isinstance(piece, Item) and piece.kind != "resource"):
        return "something"
    return mid_sentence(name_of(state, piece))


def _project(state: State, project: Project) -> str:
    if project.bolsters:
        return f"Bolstering {_served(state, project.bolsters)}"
    if project.only_extracts:
        return f"Extracting {_served(state, project.extracts)}"
    return UNNAMED["army" if project.strength else project_kind(project.then)]


def _item(state: State, item: Item) -> str:
    made = state.arrival(item.source)
    if made and isinstance(maker := made.piece, Project):
        if item.kind == "extraction":
            return f"The works at {_served(state, maker.extracts)}"
        if item.kind == "work":
            return name_of(state, maker)
    return UNNAMED[item.kind]


def _army(state: State, army: Army) -> str:
    """Numbered in the order they took the field, so that none changes its name when another falls."""
    sides = {a.piece.id: a.piece.own for a in state.arrivals if isinstance(a.piece, Army)}
    raised_here = sides.setdefault(army.id, army.own)
    alike = [other for other, own in sides.items() if own == raised_here]
    noun = "army" if raised_here else "foreign army" if army.own else "hostile army"
    if len(alike) == 1:
        return f"{'An' if raised_here else 'A'} {noun}"
    place = alike.index(army.id) + 1
    return f"The {ordinal(place)} {noun}" if place <= _LAST_ORDINAL else f"{noun.capitalize()} {place}"


def is_unnamed(name: str) -> bool:
    return not name


def mid_sentence(name: str) -> str:
    """“An army” as it follows “Bolstering”."""
    return _ARTICLE.sub(lambda article: article[0].lower(), name)


def several(stand_in: str) -> str:
    """“An unspoken value” as it follows “three”."""
    return _ARTICLE.sub("", stand_in) + "s"
