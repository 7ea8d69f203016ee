"""What to do at each step, with an example."""

from htpy import Element, Node

from game.widgets.teaching import hint, term

_PLACE_IT = "Name it and drag the marker to its place. Stamps to draw it with come next, and can wait."
_EXTREMES = (
    "A stat at 0 or less means an ",
    term("uprising"),
    "; at 11 or more, a ",
    term("golden-age", "golden age"),
    ".",
)
_HINTS: dict[str, tuple[Node, str]] = {
    "geography": (
        "Agree on one broad kind of country. The map is a few weeks’ walk across, or a city, or a galaxy.",
        "A river valley, hemmed in by ice.",
    ),
    "terrain": (
        "Each player draws one, straight on the map, with the tools above it. A scribble is plenty.",
        "A river that splits the land in two.",
    ),
    "capital": (
        "Drag the marker to the heart of your empire. Next you can draw it there, large and proud.",
        "Highwater, at the fork of the river, under the sign of the owl.",
    ),
    "roll-wealth": (
        ("One die sets your starting ", term("wealth", "Wealth"), ": what the empire can afford."),
        "A 1 is a hungry start. A 6 is full storehouses.",
    ),
    "roll-happiness": (
        ("One die sets your starting ", term("happiness", "Happiness"), ": how people feel about their lot."),
        "A 1 is muttering in the streets. A 6 is singing.",
    ),
    "boost": (
        ("Each player adds 1. ", *_EXTREMES),
        "With Wealth 1 and Happiness 5, Wealth needs it more.",
    ),
    "resource": (
        (
            "Each player names one ",
            term("resource"),
            " that the empire already has. It pays 1 Wealth every era.",
        ),
        "Salt, horses, favours, starlight.",
    ),
    "value": (
        (
            "Each player names one ",
            term("value"),
            " that your people live by. It gives 1 Happiness every era.",
        ),
        "Hospitality: no stranger is ever turned away.",
    ),
    "conflicts": (
        ("Agree on one or more. Each open ", term("conflict"), " costs 1 Happiness every era."),
        "The hill towns will not pay the salt tax.",
    ),
    "name": ("It need not be perfect. You can rename it whenever history calls for it.", "The Salt Crown."),
    "draw": (
        ("Each turn is ten years, and starts with a card from the ", term("oracle"), "."),
        "The 6 of Hearts might ask who rules you, and how fairly.",
    ),
    "last-years": (
        (
            "There are no cards left. Projects ",
            term("count-down", "count down"),
            ", and you take one action.",
        ),
        "The old rivals make peace at last.",
    ),
    "prompt": (
        ("Read to yourself, and tap the ", term("prompt"), " you want. The other is never seen again."),
        "The one that brings a face or a place to mind.",
    ),
    "tell": (
        "Read it aloud and answer as the empire’s historian. Others may chip in, but you decide.",
        "“It started in the river towns, the winter the old queen died…”",
    ),
    "look-back": ("Read it aloud, and answer. These may jog your memory.", "“It goes back to the founding…”"),
    "era": (
        "Read this aloud, and say a word about how the times are changing. Your card comes next.",
        "“Nobody dresses like their parents now.”",
    ),
    "play-on": (
        ("Read this aloud. To ", term("play-on", "play on"), " or not is for the whole table to decide."),
        "Close on this note, or see what your grandchildren make of it.",
    ),
    "either": (
        "The card gives you a choice. Take the one that fits what you told.",
        "A flood would ruin the bridge.",
    ),
    "shift": (
        "Choose the stat that fits what you told.",
        "A failed harvest is Wealth. A cruel law is Happiness.",
    ),
    "add-resource": (("It counts as extracted, and pays at every ", term("upkeep"), "."), "Amber."),
    "add-value": (("From now on, going against this ", term("value"), " invites an objection."), "Mercy."),
    "add-conflict": (
        ("The ", term("conflict"), " stays until a project or a card settles it."),
        "Hungry winters.",
    ),
    "add-character": (
        ("A ", term("character"), " is one person who matters, for a century or so."),
        "Queen Ysolde.",
    ),
    "add-group": (
        ("A ", term("group"), " is any body of people with a will of its own."),
        "The Ferrymen’s Guild.",
    ),
    "reveal-landmark": (_PLACE_IT, "The Singing Falls, high in the western hills."),
    "reveal-city": (_PLACE_IT, "Newhaven, where the river meets the sea."),
    "reveal-resource": (
        (
            "Name it and drag the marker to its place. It stays ",
            term("untapped"),
            " until a project extracts it.",
        ),
        "Silver, under the eastern peaks.",
    ),
    "set-project": (
        ("Name the ", term("project"), " and drag the marker to its site. The card sets how long it takes."),
        "A new town at the river’s mouth.",
    ),
    "breakthrough": ("Name it, and drag the marker to its site.", "A ship that sails on air."),
    "pick": (
        "Tap the one that fits what you told.",
        "You told of a flood, so it is the thing by the river.",
    ),
    "roll-hostile army": (
        ("The die is the ", term("army", "army’s"), " strength."),
        "A 1 is a mob. A 6 is a legend.",
    ),
    "hostile": (
        ("Drag the marker to where they stand. It takes ", term("combat"), " to be rid of them."),
        "Sea raiders, off the southern cape.",
    ),
    "act": (
        ("One ", term("action"), " is yours, whatever the card said. Act as the empire’s rulers would."),
        "Answer a famine with a granary, a new grain, or a riot.",
    ),
    "project": (
        ("Agree how long the ", term("project"), " takes, and drag the marker to the site."),
        "A footbridge 1, a law code 2, a mine 4, a whole city 6.",
    ),
    "army": (
        ("An ", term("army"), " is raised where there are people to enlist. It costs 1 Wealth every era."),
        "Farmers with pitchforks 1, regulars 3, the finest alive 6.",
    ),
    "bolster": (
        (
            "Tap the strength to ",
            term("bolster"),
            " it to. It is out of play one turn for each point it gains.",
        ),
        "From 2 to 5 keeps it away for three turns.",
    ),
    "discovery": (
        ("A ", term("discovery"), " is anything newly known. Drag the marker to where it is found."),
        "A pass through the mountains, a silver seam, a heresy.",
    ),
    "event": (
        (
            "An ",
            term("event"),
            " is a stroke of fortune, good or ill. Say what happens and how the empire meets it.",
        ),
        "The heir elopes with the enemy’s ambassador.",
    ),
    "muster": (
        "You called them up, so you tell who answered. Afterwards, drag the army to march it.",
        "Fishermen, mostly, and not one of them can march in step.",
    ),
    "last-work": (
        "This is the last telling. Say what it does, and how nothing is the same again.",
        "Within a year, no wall in the world is worth building.",
    ),
    "outcome": (
        "You began this, so you tell how it turned out. Draw it on the map whenever you like.",
        "The bridge stands, but the ferrymen never forgive it.",
    ),
    "heir": (
        (
            "Few ",
            term("character", "characters"),
            " last a hundred years, but their causes often do. You are asked only once.",
        ),
        "Her granddaughter takes up the same quarrel.",
    ),
    "legacy": (
        ("Tell the empire’s ", term("legacy"), " together. Then talk the game over: what surprised you?"),
        "Their roads outlived their name.",
    ),
}
# A solo player has nobody to agree with or read to.
_ALONE: dict[str, Node] = {
    "geography": "Pick one broad kind of country. The map is a few weeks’ walk across, a city or a galaxy.",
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


def hint_for(step: str, alone: bool) -> Element:
    what, example = _HINTS[step]
    return hint(_ALONE.get(step, what) if alone else what, example)
