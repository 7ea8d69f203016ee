"""Two armies meet. It is part of narrating, so it costs no action."""

from game.empire.model import events as ev
from game.empire.model.pieces import Army
from game.empire.rules.course import Course
from game.language import _
from game.table.asks import Answers, Ask
from game.table.refusal import Refusal


def answer_fight(course: Course, ask: Ask, answers: Answers) -> None:
    attacker, defender = (course.state.piece(answers.number(side)) for side in ("attacker", "defender"))
    assert isinstance(attacker, Army) and isinstance(defender, Army)
    if attacker == defender:
        raise Refusal(_("An army cannot fight itself."), "defender")
    course.record(ev.Fought(attacker, defender))
    for army, foe in ((attacker, defender), (defender, attacker)):
        if left := army.left_after(foe):
            course.change(army, "combat", strength=left, spot=defender.spot)
        else:
            course.record(ev.Removed(army.id, "combat"))
