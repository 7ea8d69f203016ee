"""Effects in words: as a card shows them, and for a deck's editor."""

from functools import reduce
from typing import assert_never

from game.decks.layout import Phrase
from game.empire.oracle import effects as fx
from game.language import N_, _, capitalised, ngettext

STAT_LABELS: dict[fx.Stat, str] = {"wealth": N_("Wealth"), "happiness": N_("Happiness")}
_SHIFTS = {
    "wealth": N_("Wealth {change}"),
    "happiness": N_("Happiness {change}"),
    "either": N_("a stat of your choice {change}"),
    "both": N_("Wealth and Happiness each {change}"),
    "higher": N_("the higher stat {change}"),
    "lower": N_("the lower stat {change}"),
}
_ADDS = {
    "resource": N_("add a resource"),
    "value": N_("add a value"),
    "conflict": N_("add a conflict"),
    "character": N_("add a character"),
    "group": N_("add a group"),
}
# Where the player must, and where they may.
_REMOVALS = {
    "resource": (N_("remove a resource"), N_("you may remove a resource")),
    "value": (N_("remove a value"), N_("you may remove a value")),
    "conflict": (N_("remove a conflict"), N_("you may remove a conflict")),
    "character": (N_("remove a character"), N_("you may remove a character")),
    "group": (N_("remove a group"), N_("you may remove a group")),
}
_REVEALS = {
    "landmark": N_("draw it on the map"),
    "city": N_("found a city"),
    "resource": N_("put an untapped resource on the map"),
}
_FATES = {
    "finished": N_("a project finishes now"),
    "failed": N_("a project fails"),
    "cancelled": N_("cancel a project"),
}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def in_words(effect: fx.Effect) -> str:
    return capitalised(as_clause(effect))


def shift_words(stat: fx.Target, by: int) -> str:
    return _(_SHIFTS[stat], change=signed(by))


def as_clause(effect: fx.Effect) -> str:
    match effect:
        case fx.Either(sides):
            return reduce(lambda a, b: _("{one}, or {other}", one=a, other=b), map(as_clause, sides))
        case fx.Shift(stat, by):
            return shift_words(stat, by)
        case fx.Add(kind):
            return str(_ADDS[kind])
        case fx.Remove(kind, optional):
            return str(_REMOVALS[kind][optional])
        case fx.Reveal(kind):
            return str(_REVEALS[kind])
        case fx.StartProject(turns, then):
            start = (
                ngettext("start a {count}-turn project", "start a {count}-turn project", turns)
                if turns
                else _("start a project")
            )
            return (
                _("{start}; when it finishes, {then}", start=start, then=as_clause(then)) if then else start
            )
        case fx.Hasten("one", by):
            return ngettext(
                "one project advances {count} extra turn", "one project advances {count} extra turns", by
            )
        case fx.Hasten(by=by):
            return ngettext(
                "every project advances {count} extra turn", "every project advances {count} extra turns", by
            )
        case fx.CloseProject(fate):
            return str(_FATES[fate])
        case fx.Discard(cards):
            return ngettext(
                "discard {count} card from the deck, unseen",
                "discard {count} cards from the deck, unseen",
                cards,
            )
        case fx.RaiseArmy():
            return _("start raising an army")
        case fx.HostileArmy():
            return _("roll a die for a hostile army")
        case fx.RemoveArmy():
            return _("lose an army")
        case fx.ExtraDiscovery():
            return _("make an extra discovery")
        case fx.SkipCountDown():
            return _("projects do not count down this turn")
        case fx.EndTurn():
            return _("end the turn now")
        case fx.EndGame():
            return _("the game ends")
        case _:
            assert_never(effect)


# The phrases that a deck may use, by example.
VOCABULARY = (
    Phrase("wealth +1", N_("Wealth rises, or with a minus sign falls, by 1 to 20.")),
    Phrase("happiness -2", N_("The same for Happiness.")),
    Phrase("stat +1", N_("The player picks which stat.")),
    Phrase("both stats -1", N_("Wealth and Happiness alike.")),
    Phrase("higher stat +1", N_("Whichever is higher at that moment. If they are level, the player picks.")),
    Phrase("lower stat -1", N_("Whichever is lower at that moment.")),
    Phrase("add value", N_("The player names one. Also resource, conflict, character or group.")),
    Phrase("remove conflict", N_("The player picks one to strike out. It works on any of those five lists.")),
    Phrase("may remove conflict", N_("The same, but the player may decline.")),
    Phrase(
        "draw landmark", N_("Something new goes on the map. Also city, or resource, which starts untapped.")
    ),
    Phrase("start project", N_("The table picks its length.")),
    Phrase("start project 4", N_("A project of 1 to 6 turns.")),
    Phrase(
        "start project 6 then draw city", N_("When it finishes: one change of stat, add, remove or draw.")
    ),
    Phrase("start project 6 then end game", N_("The breakthrough. No card can fail or cancel this project.")),
    Phrase("one project -2", N_("A project that the player picks comes 1 to 6 turns nearer its end.")),
    Phrase("every project -1", N_("So do all of them.")),
    Phrase("finish project", N_("One project finishes now.")),
    Phrase("fail project", N_("One project ends with nothing to show.")),
    Phrase("cancel project", N_("The same, but by choice.")),
    Phrase("raise army", N_("The empire starts raising an army.")),
    Phrase("hostile army", N_("An enemy appears, as strong as the roll of a die.")),
    Phrase("remove army", N_("The empire loses one of its armies in play.")),
    Phrase("extra discovery", N_("A discovery, as well as the turn’s action.")),
    Phrase("no count-down", N_("Projects stand still this turn.")),
    Phrase("end turn", N_("No count-down and no action this turn.")),
    Phrase("discard 2", N_("The next 1 to 12 cards leave the deck unseen.")),
    Phrase("fail project or stat -2", N_("The player picks among the sides that can be done.")),
    Phrase("remove value; add value", N_("One after the other, up to 8 in a cell.")),
)
