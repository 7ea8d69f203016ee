"""The type of a rule, and of the move in progress that it is given."""

from collections.abc import Callable

from game.dynasty.model.events import Event
from game.dynasty.model.state import State
from game.dynasty.model.wants import Want
from game.table import course
from game.table.asks import Answers

Course = course.Course[State, Event, Want]
# Takes the seat that was asked (0 if the whole table was) and its answers.
Rule = Callable[[Course, int, Answers], None]
