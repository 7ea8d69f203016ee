"""What to do at each step, with an example."""

from htpy import Element, Node

from game.widgets.teaching import hint, term

_HINTS: dict[str, tuple[Node, str]] = {
    "geography": (
        "Agree on one broad kind of country. The map is a few weeks’ walk across, or a city, or a galaxy.",
        "A river valley, hemmed in by ice.",
    ),
    "terrain": (
        "Draw one big feature on the map with the pen, a brush or a stamp. A scribble is plenty.",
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
        (
            "A stat at 0 or less means an ",
            term("uprising"),
            "; at 11 or more, a ",
            term("golden-age", "golden age"),
            ".",
        ),
        "With Wealth 1 and Happiness 5, Wealth needs it more.",
    ),
    "resource": (
        ("Each ", term("resource"), " is something the empire already has, and pays 1 Wealth every era."),
        "Salt, horses, favours, starlight.",
    ),
    "value": (
        ("Each ", term("value"), " is an ideal your people live by, and gives 1 Happiness every era."),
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
        "If one makes you think of a face or a place, take that one.",
    ),
    "tell": (
        "Read it aloud and answer as the empire’s historian. Others may chip in, but you decide.",
        "“It started in the river towns, the winter the old queen died…”",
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
    "reveal": (
        "Drag the marker to its place. Stamps to draw it with come next, and can wait.",
        "The Singing Falls, high in the western hills.",
    ),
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
        ("To ", term("bolster"), " an army takes it out of play, one turn for each point it gains."),
        "From 2 to 5 is three turns away.",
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
    "end": (
        "Last chance to move an army or to object. Then pass the tablet on.",
        "The next player starts talking while you finish drawing.",
    ),
    "outcome": (
        "You began this, so you tell how it turned out. Draw it on the map whenever you like.",
        "The bridge stands, but the ferrymen never forgive it.",
    ),
    "heir": (
        ("Few ", term("character", "characters"), " last a hundred years, but their causes often do."),
        "Her granddaughter takes up the same quarrel.",
    ),
    "legacy": (
        ("Tell the empire’s ", term("legacy"), " together. Then talk the game over: what surprised you?"),
        "Their roads outlived their name.",
    ),
}


def hint_for(step: str) -> Element:
    return hint(*_HINTS[step])
