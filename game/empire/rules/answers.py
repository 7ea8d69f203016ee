"""Which rule takes the answer to each kind of ask."""

from collections.abc import Callable
from typing import assert_never

from game.empire.asks.kinds import AskKind
from game.empire.rules import combat, edits, effects, endings, founding, index_cards, projects, turn
from game.empire.rules.course import Course
from game.table.asks import Answers, Ask

Rule = Callable[[Course, Ask, Answers], None]


def rule_for(kind: AskKind) -> Rule:
    match kind:
        case "seats":
            return founding.answer_seat
        case "geography":
            return founding.answer_geography
        case "terrain":
            return founding.answer_terrain
        case "capital":
            return founding.answer_capital
        case "boost":
            return founding.answer_boost
        case "own-die":
            return founding.answer_own_die
        case "resource" | "value":
            return founding.answer_resource_or_value
        case "conflicts":
            return founding.answer_conflicts
        case "name":
            return founding.answer_name
        case "ready-made":
            return founding.answer_ready_made
        case "resketch":
            return founding.answer_resketch
        case "draw":
            return turn.answer_draw
        case "real-card":
            return turn.answer_real_card
        case "era":
            return turn.answer_era
        case "prompt":
            return turn.answer_prompt
        case "tell":
            return turn.answer_tell
        case "reword":
            return turn.answer_reword
        case "object":
            return turn.answer_object
        case "act":
            return turn.answer_act
        case "rethink":
            return turn.answer_rethink
        case "discovery":
            return turn.answer_discovery
        case "heir":
            return turn.answer_heir
        case "event" | "end":
            return turn.answer_end
        case "either":
            return effects.answer_either
        case "shift":
            return effects.answer_shift
        case "add":
            return effects.answer_add
        case "reveal":
            return effects.answer_reveal
        case "pick":
            return effects.answer_pick
        case "roll" | "real-die":
            return effects.answer_roll
        case "hostile":
            return effects.answer_hostile
        case "project" | "extract":
            return projects.answer_project
        case "army":
            return projects.answer_army
        case "bolster":
            return projects.answer_bolster
        case "outcome":
            return projects.answer_outcome
        case "fight":
            return combat.answer_fight
        case "play-on":
            return endings.answer_play_on
        case "conclude":
            return endings.answer_conclude
        case "legacy":
            return endings.answer_legacy
        case "rename":
            return edits.answer_rename
        case "edit-stat":
            return edits.answer_edit_stat
        case "add-item":
            return edits.answer_add_item
        case "edit-item":
            return edits.answer_edit_item
        case "add-project":
            return edits.answer_add_project
        case "edit-project":
            return edits.answer_edit_project
        case "add-army":
            return edits.answer_add_army
        case "edit-army":
            return edits.answer_edit_army
        case "remove":
            return edits.answer_remove
        case "move":
            return edits.answer_move
        case "join":
            return edits.answer_join
        case "leave":
            return edits.answer_leave
        case "thread":
            return index_cards.answer_thread
        case "feature":
            return index_cards.answer_feature
        case "introduce":
            return index_cards.answer_introduce
        case "house":
            return index_cards.answer_house
        case "tie":
            return index_cards.answer_tie
        case "untie":
            return index_cards.answer_untie
        case "carry-on":
            return lambda course, ask, answers: None
        case _:
            assert_never(kind)
