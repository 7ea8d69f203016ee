"""What to do at each step, with an example."""

from htpy import Element, Node

from game.table.setting import Setting
from game.widgets.teaching import hint, term

_PLACE_IT = "Name it and drag the marker to its place. Stamps to draw it with come next, and can wait."
_EXTREMES = (
    "A stat at 0 or less means an ",
    term("uprising"),
    "; at 11 or more, a ",
    term("golden-age", "golden age"),
    ".",
)
_HINTS: dict[str, Node] = {
    "geography": "Agree on what the whole map shows, from one building to a galaxy.",
    "terrain": "Each player draws one, straight on the map, with the tools above it. A scribble is plenty.",
    "capital": "Drag the marker to the heart of your empire. Next you can draw it there, large and proud.",
    "roll-wealth": ("One die sets your starting ", term("wealth", "Wealth"), ": what the empire can afford."),
    "roll-happiness": (
        "One die sets your starting ",
        term("happiness", "Happiness"),
        ": how people feel about their lot.",
    ),
    "boost": ("Each player adds 1. ", *_EXTREMES),
    "resource": (
        "Each player names one ",
        term("resource"),
        " that the empire already has. It pays 1 Wealth every era.",
    ),
    "value": (
        "Each player names one ",
        term("value"),
        " that your people live by. It gives 1 Happiness every era.",
    ),
    "conflicts": ("Agree on one or more. Each open ", term("conflict"), " costs 1 Happiness every era."),
    "name": "It need not be perfect. You can rename it whenever history calls for it.",
    "draw": ("Each turn starts with a card from the ", term("oracle"), "."),
    "last-years": (
        "There are no cards left. Projects ",
        term("count-down", "count down"),
        ", and you take one action.",
    ),
    "prompt": ("Read to yourself, and tap the ", term("prompt"), " you want. The other is never seen again."),
    "tell": "Read it aloud and answer as the empire’s historian. Others may chip in, but you decide.",
    "look-back": "Read it aloud, and answer. These may jog your memory.",
    "era": "Read this aloud, and say a word about how the times are changing. Your card comes next.",
    "play-on": (
        "Read this aloud. To ",
        term("play-on", "play on"),
        " or not is for the whole table to decide.",
    ),
    "either": "The card gives you a choice. Take the one that fits what you told.",
    "shift": "Choose the stat that fits what you told.",
    "add-resource": ("It counts as extracted, and pays at every ", term("upkeep"), "."),
    "add-value": ("From now on, going against this ", term("value"), " invites an objection."),
    "add-conflict": ("The ", term("conflict"), " stays until a project or a card settles it."),
    "add-character": ("A ", term("character"), " is one person who matters, for ten turns or so."),
    "add-group": ("A ", term("group"), " is any body of people with a will of its own."),
    "reveal-landmark": _PLACE_IT,
    "reveal-city": _PLACE_IT,
    "reveal-resource": (
        "Name it and drag the marker to its place. It stays ",
        term("untapped"),
        " until a project extracts it.",
    ),
    "set-project": (
        "Name the ",
        term("project"),
        " and drag the marker to its site. The card sets how long it takes.",
    ),
    "breakthrough": "Name it, and drag the marker to its site.",
    "pick": "Tap the one that fits what you told.",
    "roll-hostile army": ("The die is the ", term("army", "army’s"), " strength."),
    "hostile": ("Drag the marker to where they stand. It takes ", term("combat"), " to be rid of them."),
    "act": ("One ", term("action"), " is yours, whatever the card said. Act as the empire’s rulers would."),
    "project": ("Agree how long the ", term("project"), " takes, and drag the marker to the site."),
    "army": (
        "An ",
        term("army"),
        " is raised where there are people to enlist. It costs 1 Wealth every era.",
    ),
    "bolster": (
        "Tap the strength to ",
        term("bolster"),
        " it to. It is out of play one turn for each point it gains.",
    ),
    "discovery": ("A ", term("discovery"), " is anything newly known. Drag the marker to where it is found."),
    "event": (
        "An ",
        term("event"),
        " is a stroke of fortune, good or ill. Say what happens and how the empire meets it.",
    ),
    "muster": "You called them up, so you tell who answered. Afterwards, drag the army to march it.",
    "last-work": "This is the last telling. Say what it does, and how nothing is the same again.",
    "outcome": "You began this, so you tell how it turned out. Draw it on the map whenever you like.",
    "heir": (
        "Few ",
        term("character", "characters"),
        " last ten turns, but their causes often do. You are asked only once.",
    ),
    "legacy": (
        "Tell the empire’s ",
        term("legacy"),
        " together. Then talk the game over: what surprised you?",
    ),
}
# These suit any world. A step that is in neither of the next two has its example in the setting.
_EXAMPLES = {
    "roll-wealth": "A 1 is a hungry start. A 6 is more than you can use.",
    "roll-happiness": "A 1 is muttering in corners. A 6 is singing.",
    "boost": "With Wealth 1 and Happiness 5, Wealth needs it more.",
    "draw": "The 6 of Hearts might ask who rules you, and how fairly.",
    "last-years": "The old rivals make peace at last.",
    "prompt": "The one that brings a face or a place to mind.",
    "look-back": "“It goes back to the founding…”",
    "era": "“Nobody does it the way the founders did.”",
    "play-on": "Close on this note, or see what those who come next make of it.",
    "either": "If you told of a disaster, take the one that it would cause.",
    "shift": "A shortage is Wealth. A cruel rule is Happiness.",
    "pick": "You told of a fire, so it is whatever stood nearest.",
    "roll-hostile army": "A 1 is a rabble. A 6 is a legend.",
    "bolster": "From 2 to 5 keeps it away for three turns.",
    "heir": "Someone she trained takes up the same quarrel.",
}
# The example is the first of one of the setting's lists of names.
_NAMED = {
    "resource": "resource",
    "value": "value",
    "name": "empire",
    "add-resource": "resource",
    "add-value": "value",
    "add-conflict": "conflict",
    "add-character": "character",
    "add-group": "group",
    "reveal-landmark": "landmark",
    "reveal-city": "city",
    "reveal-resource": "resource",
    "set-project": "project",
    "breakthrough": "breakthrough",
    "hostile": "hostile",
}
# A solo player has nobody to agree with or read to.
_ALONE: dict[str, Node] = {
    "geography": "Pick what the whole map shows. It can be as small as a building or as wide as a galaxy.",
    "terrain": "Draw it straight on the map, with the tools above it. A scribble is plenty.",
    "boost": _EXTREMES,
    "resource": ("Name a ", term("resource"), " that the empire already has. It pays 1 Wealth every era."),
    "value": ("Name a ", term("value"), " that your people live by. It gives 1 Happiness every era."),
    "conflicts": ("Name one or more. Each open ", term("conflict"), " costs 1 Happiness every era."),
    "era": "Note how the times are changing, if you like. Your card comes next.",
    "prompt": ("Tap the ", term("prompt"), " you want. The other is never seen again."),
    "tell": "Answer in your journal, as the empire’s historian. A line is enough.",
    "look-back": "Answer in your journal. These may jog your memory.",
    "project": ("Decide how long the ", term("project"), " takes, and drag the marker to the site."),
    "play-on": ("Stop here or ", term("play-on", "play on"), ", as the story asks."),
    "legacy": ("Write the empire’s ", term("legacy"), ": what is left of it, and who remembers?"),
}


def _example(step: str, setting: Setting) -> str:
    if step in _NAMED:
        return f"{setting.words('empire', _NAMED[step])[0]}."
    return _EXAMPLES.get(step) or setting.words("empire", f"example-{step}")[0]


def hint_for(step: str, setting: Setting, alone: bool, with_example: bool = True) -> Element:
    what = _ALONE.get(step, _HINTS[step]) if alone else _HINTS[step]
    if step == "draw":
        what = (what, f" It lasts {setting.turn.span()}.")
    return hint(what, _example(step, setting) if with_example else "")
