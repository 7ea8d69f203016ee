"""What to do at each step, with an example."""

from htpy import Element

from game.empire.model.state import State
from game.empire.screens.terms import with_terms
from game.language import N_, _
from game.table.setting import Setting
from game.widgets.teaching import hint

_PLACE_IT = N_("Name it and drag the marker to its place. Stamps to draw it with come next, and can wait.")
_EXTREMES = N_("A stat at 0 or less means an {uprising}; at 11 or more, a {golden_age}.")
# The placeholders are those of `with_terms`.
_HINTS: dict[str, str] = {
    "geography": N_("Agree on what the whole map shows, from one building to a galaxy."),
    "terrain": N_(
        "Each player draws one, straight on the map. A scribble is plenty, and Draw has more tools."
    ),
    "capital": N_(
        "Drag the marker to the heart of your empire. Next you can draw it there, large and proud."
    ),
    "boost": N_(
        "Each player adds 1. A stat at 0 or less means an {uprising}; at 11 or more, a {golden_age}."
    ),
    "boost-arc": N_("A stat under 6 will start at 6, and one over 9 at 9. Add your point where it counts."),
    "resource": N_("Each player names one {resource} that the empire already has."),
    "value": N_("Each player names one {value} that your people live by."),
    "conflicts": N_("Agree on one {conflict} or more."),
    "name": N_("It need not be perfect. You can rename it whenever history calls for it."),
    "draw": N_("Each turn starts with a card from the {oracle}."),
    "last-years": N_("There are no cards left. Each turn has a question about the end, and one action."),
    "prompt": N_("Read to yourself, and tap the {prompt} you want. The other is never seen again."),
    "tell": N_("Read it aloud and answer as the empire’s historian. Others may chip in, but you decide."),
    "look-back": N_("Read it aloud, and answer. These may jog your memory."),
    "era": N_("Read this aloud, and say a word about how the times are changing. Your card comes next."),
    "play-on": N_("Read this aloud. To {play_on} or not is for the whole table to decide."),
    "either": N_("The card gives you a choice. Take the one that fits what you told."),
    "shift": N_("Choose the stat that fits what you told."),
    "add-resource": N_("It counts as extracted, and pays at every {upkeep}."),
    "add-value": N_("From now on, going against this {value} invites an objection."),
    "add-conflict": N_("The {conflict} stays until a project or a card settles it."),
    "add-character": N_("A {character} is one person who matters, for ten turns or so."),
    "add-group": N_("A {group} is any body of people with a will of its own."),
    "reveal-landmark": _PLACE_IT,
    "reveal-city": _PLACE_IT,
    "reveal-resource": N_(
        "Name it and drag the marker to its place. It stays {untapped} until a project extracts it."
    ),
    "set-project": N_("Name the {project} and drag the marker to its site. The card sets how long it takes."),
    "breakthrough": N_("Name it, and drag the marker to its site."),
    "pick": N_("Tap the one that fits what you told."),
    "roll-hostile army": N_("The die is the {armys} strength."),
    "hostile": N_("Drag the marker to where they stand. It takes {combat} to be rid of them."),
    "act": N_("One {action} is yours, whatever the card said. Act as the empire’s rulers would."),
    "project": N_("Agree how long the {project} takes, and drag the marker to the site."),
    "army": N_("Each {army} is raised where there are people to enlist. It costs 1 Wealth every era."),
    "bolster": N_("Tap the strength to {bolster} it to. It is out of play one turn for each point it gains."),
    "discovery": N_("A {discovery} is anything newly known. Drag the marker to where it is found."),
    "event": N_("An event is a stroke of fortune, good or ill."),
    "muster": N_("You called them up, so you tell who answered. Afterwards, drag the army to march it."),
    "last-work": N_("This is the last telling. Say what it does, and how nothing is the same again."),
    "outcome": N_("You began this, so you tell how it turned out."),
    "heir": N_("Few {characters} last ten turns, but their causes often do. You are asked only once."),
    "legacy": N_("Tell it together. Then talk the game over: what surprised you?"),
}
# These suit any world. A step that is in neither of the next two has its example in the setting.
_EXAMPLES = {
    "draw": N_("The 6 of Hearts might ask who rules you, and how fairly."),
    "prompt": N_("The one that brings a face or a place to mind."),
    "look-back": N_("“It goes back to the founding…”"),
    "era": N_("“Nobody does it the way their parents did.”"),
    "play-on": N_("Close on this note, or see what those who come next make of it."),
    "shift": N_("A harvest, good or bad, is Wealth. A law, kind or cruel, is Happiness."),
    "pick": N_("You told of a fire, so it is whatever stood nearest."),
    "roll-hostile army": N_("A 1 is a rabble. A 6 is a legend."),
    "bolster": N_("From 2 to 5 keeps it away for three turns."),
    "heir": N_("Someone she trained takes up the same quarrel."),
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
_ALONE: dict[str, str] = {
    "geography": N_(
        "Pick what the whole map shows. It can be as small as a building or as wide as a galaxy."
    ),
    "terrain": N_("Draw it straight on the map. A scribble is plenty, and Draw has more tools."),
    "boost": _EXTREMES,
    "resource": N_("Name a {resource} that the empire already has."),
    "value": N_("Name a {value} that your people live by."),
    "conflicts": N_("Name one {conflict} or more."),
    "era": N_("Note how the times are changing, if you like. Your card comes next."),
    "prompt": N_("Tap the {prompt} you want. The other is never seen again."),
    "tell": N_("Answer in your journal, as the empire’s historian. A line is enough."),
    "look-back": N_("Answer in your journal. These may jog your memory."),
    "project": N_("Decide how long the {project} takes, and drag the marker to the site."),
    "play-on": N_("Stop here or {play_on}, as the story asks."),
    "legacy": N_("What is left of it, and who remembers?"),
}


# What the founding's entries do at upkeep. Under "Rise and fall" they are not counted.
_UPKEEP = {
    "resource": N_("It pays 1 Wealth every era."),
    "value": N_("It gives 1 Happiness every era."),
    "conflicts": N_("Each costs 1 Happiness every era, until it is settled."),
}


def _example(step: str, setting: Setting) -> str:
    if step in _NAMED:
        return f"{setting.words('empire', _NAMED[step])[0]}."
    return str(_EXAMPLES.get(step) or setting.words("empire", f"example-{step}")[0])


def hint_for(step: str, state: State, with_example: bool = True) -> Element:
    setting, alone = state.setting, len(state.seats) == 1
    what = with_terms(_ALONE.get(step, _HINTS[step]) if alone else _HINTS[step])
    if step in _UPKEEP and state.options.balance != "arc":
        what = (what, " ", _UPKEEP[step])
    if step == "draw":
        what = (what, " ", _("It lasts {span}.", span=setting.turn.span()))
    return hint(what, _example(step, setting) if with_example else "")
