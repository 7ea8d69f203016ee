"""Who's who, and what is still open."""

from game.chronicle.book import Roll
from game.chronicle.sentences import Line, Name, counted, joined, listed, names, number, say
from game.empire.looking_back.names import name_of
from game.empire.model.pieces import Army, Item
from game.empire.model.state import State
from game.empire.prose.register import Life, Lives

_ROLLS = {
    "People": ("character",),
    "Groups": ("group",),
    "Places": ("capital", "terrain", "city", "landmark"),
    "Works": ("work",),
    "Discoveries": ("discovery",),
    "Resources": ("resource",),
    "Values": ("value",),
    "Conflicts": ("conflict",),
}
_BEGAN = {"work": "finished in", "discovery": "found in", "city": "founded in"}


def _years(life: Life, began: str = "from") -> str:
    first = f"{began} the year {life.came}" if life.came else "from the founding"
    if life.left is None:
        return first
    return f"{first}, {'destroyed in battle in' if life.why == 'combat' else 'until'} {life.left}"


def _about(item: Item, life: Life, lives: Lives) -> Line:
    elder = lives.by_id.get(item.source or 0)
    is_heir = item.kind == "character" and elder is not None and isinstance(elder.piece, Item)
    details: list[str | Line] = [
        "the capital" if item.kind == "capital" and item.name else "",
        say("heir to {0}", lives.name(item.source)) if is_heir else "",
        _years(life, "found in" if item.untapped else _BEGAN.get(item.kind, "from")),
        "untapped" if item.untapped else "",
    ]
    return joined(details, ", ")


def whos_who(lives: Lives) -> tuple[Roll, ...]:
    rolls = [
        Roll(
            title,
            tuple((lives.title(item), _about(item, life, lives)) for item, life in lives.items(*kinds)),
        )
        for title, kinds in _ROLLS.items()
    ]
    armies = tuple(
        (
            lives.title(army),
            joined(["" if army.own or not army.name else "hostile", _years(life)], ", "),
        )
        for life in lives.by_id.values()
        if isinstance(army := life.piece, Army)
    )
    return tuple(roll for roll in (*rolls, Roll("Armies", armies)) if roll.rows)


def still_open(state: State) -> tuple[Line, ...]:
    if state.ending or not state.founded:
        return ()
    projects = listed(
        say(
            "{0} ({1})", Name(name_of(state, p)), f"{counted(p.left, 'turn')} left" if p.left else "finishing"
        )
        for p in state.projects
    )
    enemies = (army for army in state.armies if not army.own)
    matters = {
        "Under way: {0}.": projects,
        "Unsettled: {0}.": names(name_of(state, item) for item in state.listed("conflict")),
        "At large: {0}.": listed(
            say("{0} (strength {1})", Name(name_of(state, a)), number(a.strength)) for a in enemies
        ),
        "Untapped: {0}.": names(name_of(state, item) for item in state.items if item.untapped),
        "A golden age has lasted {0}.": (counted(state.golden_age, "turn"),) if state.golden_age else (),
        "An uprising has lasted {0}.": (counted(state.uprising, "turn"),) if state.uprising else (),
        "The turn is with {0}.": (Name(state.names[state.seat]),),
    }
    return tuple(say(pattern, matter) for pattern, matter in matters.items() if matter)
