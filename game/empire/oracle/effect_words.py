"""Effects in words: as a card shows them, and for a deck's editor."""

from typing import assert_never

from game.decks.layout import Phrase
from game.empire.oracle import effects as fx
from game.empire.oracle.effects import LARGEST_SHIFT, MOST_DISCARDS, MOST_EFFECTS
from game.table.counting import counted

_TARGETS = {
    "wealth": "Wealth",
    "happiness": "Happiness",
    "either": "a stat of your choice",
    "both": "Wealth and Happiness each",
    "higher": "the higher stat",
    "lower": "the lower stat",
}
_REVEALS = {
    "landmark": "draw it on the map",
    "city": "found a city",
    "resource": "put an untapped resource on the map",
}
_FATES = {"finished": "a project finishes now", "failed": "a project fails", "cancelled": "cancel a project"}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def in_words(effect: fx.Effect) -> str:
    words = _clause(effect)
    return words[0].upper() + words[1:]


def _clause(effect: fx.Effect) -> str:
    match effect:
        case fx.Either(sides):
            return ", or ".join(map(_clause, sides))
        case fx.Shift(stat, by):
            return f"{_TARGETS[stat]} {signed(by)}"
        case fx.Add(kind):
            return f"add a {kind}"
        case fx.Remove(kind, optional):
            return f"{'you may ' if optional else ''}remove a {kind}"
        case fx.Reveal(kind):
            return _REVEALS[kind]
        case fx.StartProject(turns, then):
            length = f"{turns}-turn " if turns else ""
            return f"start a {length}project" + (f"; when it finishes, {_clause(then)}" if then else "")
        case fx.Hasten(which, by):
            return f"{which} project advances {counted(by, 'extra turn')}"
        case fx.CloseProject(fate):
            return _FATES[fate]
        case fx.Discard(cards):
            return f"discard {counted(cards, 'card')} from the deck, unseen"
        case fx.RaiseArmy():
            return "start raising an army"
        case fx.HostileArmy():
            return "roll a die for a hostile army"
        case fx.RemoveArmy():
            return "lose an army"
        case fx.ExtraDiscovery():
            return "make an extra discovery"
        case fx.SkipCountDown():
            return "projects do not count down this turn"
        case fx.EndTurn():
            return "end the turn now"
        case fx.EndGame():
            return "the game ends"
        case _:
            assert_never(effect)


# The phrases that a deck may use, by example.
VOCABULARY = (
    Phrase("wealth +1", f"Wealth rises, or with a minus sign falls, by 1 to {LARGEST_SHIFT}."),
    Phrase("happiness -2", "The same for Happiness."),
    Phrase("stat +1", "The player picks which stat."),
    Phrase("both stats -1", "Wealth and Happiness alike."),
    Phrase("higher stat +1", "Whichever is higher at that moment. If they are level, the player picks."),
    Phrase("lower stat -1", "Whichever is lower at that moment."),
    Phrase("add value", "The player names one. Also resource, conflict, character or group."),
    Phrase("remove conflict", "The player picks one to strike out. It works on any of those five lists."),
    Phrase("may remove conflict", "The same, but the player may decline."),
    Phrase("draw landmark", "Something new goes on the map. Also city, or resource, which starts untapped."),
    Phrase("start project", "The table picks its length."),
    Phrase("start project 4", "A project of 1 to 6 turns."),
    Phrase("start project 6 then draw city", "When it finishes: one change of stat, add, remove or draw."),
    Phrase("start project 6 then end game", "The breakthrough. No card can fail or cancel this project."),
    Phrase("one project -2", "A project that the player picks comes 1 to 6 turns nearer its end."),
    Phrase("every project -1", "So do all of them."),
    Phrase("finish project", "One project finishes now."),
    Phrase("fail project", "One project ends with nothing to show."),
    Phrase("cancel project", "The same, but by choice."),
    Phrase("raise army", "The empire starts raising an army."),
    Phrase("hostile army", "An enemy appears, as strong as the roll of a die."),
    Phrase("remove army", "The empire loses one of its armies in play."),
    Phrase("extra discovery", "A discovery, as well as the turn’s action."),
    Phrase("no count-down", "Projects stand still this turn."),
    Phrase("end turn", "No count-down and no action this turn."),
    Phrase("discard 2", f"The next 1 to {MOST_DISCARDS} cards leave the deck unseen."),
    Phrase("fail project or stat -2", "The player picks among the sides that can be done."),
    Phrase("remove value; add value", f"One after the other, up to {MOST_EFFECTS} in a cell."),
)
