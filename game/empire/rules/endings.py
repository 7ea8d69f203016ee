"""How a game ends."""

from typing import cast

from game.empire.model import events as ev
from game.empire.model import queries
from game.empire.model.wants import Stage
from game.empire.rules.course import Course
from game.empire.rules.turn import settle_prompt
from game.table.asks import Answers, Ask


def end_game(course: Course, ending: ev.Ending) -> None:
    if Stage("prompt-settled") in course.wants:
        settle_prompt(course)
    course.record(ev.Ended(ending))
    course.wants.clear()


def check_deck(course: Course) -> None:
    """Queues the next draw, or ends the game if the deck has run out. Other endings are offered first."""
    if course.state.top_suit or queries.breakthrough_near(course.state):
        course.next(Stage("draw"))
    else:
        end_game(course, "deck")


def answer_play_on(course: Course, ask: Ask, answers: Answers) -> None:
    ending = cast(ev.Ending, ask.about)
    if answers.text("choice") == "play-on":
        course.record(ev.PlayedOn(ending))
    else:
        end_game(course, ending)


def answer_conclude(course: Course, ask: Ask, answers: Answers) -> None:
    end_game(course, "concluded")


def answer_legacy(course: Course, ask: Ask, answers: Answers) -> None:
    course.record(ev.LegacyTold(answers.number("keeper")))
