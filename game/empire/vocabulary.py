"""The phrases that effects.py reads, by example, for whoever is editing a deck."""

from game.decks.layout import Phrase
from game.empire.effects import LARGEST_SHIFT, MOST_DISCARDS, MOST_EFFECTS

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
