"""What a thing is called when it is shown. A name that was never given is blank in the save."""

from game.chronicle.sentences import run_in
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.oracle import effects as fx
from game.language import N_, _, pgettext

# What a thing is called until the table gets round to naming it.
UNNAMED = {
    "empire": N_("The Empire"),
    "capital": N_("The capital"),
    "terrain": N_("A great landmark"),
    "resource": N_("An unnamed resource"),
    "value": N_("An unspoken value"),
    "conflict": N_("An unnamed conflict"),
    "character": N_("An unnamed figure"),
    "group": N_("An unnamed group"),
    "city": N_("A new city"),
    "landmark": N_("A wonder"),
    "discovery": N_("A discovery"),
    "work": N_("A great work"),
    "extraction": N_("The works"),
    "project": N_("A great work"),
    "monument": N_("A monument"),
    "settlement": N_("Founding a city"),
    "breakthrough": N_("The breakthrough"),
    "army": N_("An army"),
    "hostile": N_("A hostile army"),
}
KIND_LABELS = {
    "resource": N_("Resource"),
    "value": N_("Value"),
    "conflict": N_("Conflict"),
    "character": N_("Character"),
    "group": N_("Group"),
    "untapped": N_("Untapped"),
    "city": N_("City"),
    "landmark": N_("Landmark"),
}
_PROJECT_KINDS: dict[fx.Reward | None, str] = {
    fx.Shift("happiness", 1): "monument",
    fx.Reveal("city"): "settlement",
    fx.EndGame(): "breakthrough",
}
# The only one of its side, one of the first ten, and a later one.
_ARMIES = {
    "own": (N_("An army"), N_("The {nth} army"), N_("Army {number}")),
    "foreign": (N_("A foreign army"), N_("The {nth} foreign army"), N_("Foreign army {number}")),
    "hostile": (N_("A hostile army"), N_("The {nth} hostile army"), N_("Hostile army {number}")),
}


def empire_name(state: State) -> str:
    """The empire's name or its stand-in. Blank until worldbuilding has asked for it."""
    return state.name or (str(UNNAMED["empire"]) if state.founded else "")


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


def _target_name(state: State, piece_id: int | None) -> str:
    """Names the army or resource that a project works on, even if it has since gone."""
    arrival = state.arrival(piece_id)
    piece = state.piece(piece_id) or (arrival.piece if arrival else None)
    if piece is None or isinstance(piece, Project) or (isinstance(piece, Item) and piece.kind != "resource"):
        return _("something")
    return mid_sentence(name_of(state, piece))


def _project(state: State, project: Project) -> str:
    if project.bolsters:
        return _("Bolstering {army}", army=_target_name(state, project.bolsters))
    if project.only_extracts:
        return _("Extracting {resource}", resource=_target_name(state, project.extracts))
    return str(UNNAMED["army" if project.strength else project_kind(project.then)])


def _item(state: State, item: Item) -> str:
    made = state.arrival(item.source)
    if made and isinstance(maker := made.piece, Project):
        if item.kind == "extraction":
            return _("The works at {resource}", resource=_target_name(state, maker.extracts))
        if item.kind == "work":
            return name_of(state, maker)
    return str(UNNAMED[item.kind])


def _army(state: State, army: Army) -> str:
    """Names an unnamed army by the order of its arrival, so that its name stays when another falls."""
    sides = {a.piece.id: a.piece.own for a in state.arrivals if isinstance(a.piece, Army)}
    raised_here = sides.setdefault(army.id, army.own)
    alike = [other for other, own in sides.items() if own == raised_here]
    only, early, late = _ARMIES["own" if raised_here else "foreign" if army.own else "hostile"]
    if len(alike) == 1:
        return str(only)
    place = alike.index(army.id) + 1
    # Translators: ordinals for "The {nth} army", with commas between. Later armies go by a number.
    ordinals = pgettext("army", "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth")
    nth = ordinals.split(",")[place - 1 : place]
    return _(early, nth=nth[0].strip()) if nth else _(late, number=place)


def mid_sentence(name: str) -> str:
    """Writes a name for the middle of a sentence: “An army” becomes “an army”."""
    return run_in(str(name)).text
