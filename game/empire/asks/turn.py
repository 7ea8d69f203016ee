"""The steps of a turn, and of the close of the game."""

from game.empire.asks import questions
from game.empire.asks.kinds import step_ask
from game.empire.asks.questions import NOTHING, naming
from game.empire.looking_back.names import name_of
from game.empire.model import moments, queries
from game.empire.model.pieces import STRONGEST, Project
from game.empire.model.state import State, Turn
from game.empire.model.wants import Stage
from game.table.asks import Ask
from game.table.counting import counted
from game.table.fields import Choice, Field, Option, Text

ACTIONS = (
    Option("project", "Start a project", "Build, research, reform or expand"),
    Option("discovery", "Make a discovery", "Something new goes on the map"),
    Option("event", "Narrate an event", "A turn of fate, and the answer to it"),
    Option("army", "Raise an army"),
    Option("bolster", "Bolster an army"),
)
OLD_AGE = (Option("heir", "Name an heir"), Option("retire", "Let them go"), Option("live", "They live on"))
PLAY_ON = Choice("choice", "Is this the end?", (Option("conclude", "Conclude"), Option("play-on", "Play on")))


def between_turns_ask(state: State, stage: Stage) -> Ask | None:
    match stage.kind:
        case "draw" if state.founded and state.turn is None:
            return step_ask("draw", state.seat)
        case "outcomes" if project := queries.next_to_finish(state):
            teller = project.seat if project.seat in state.seats else state.seat
            return step_ask("outcome", teller, _outcome_fields(state, project), str(project.id))
        case "endings" if state.founded and (ending := queries.ending_on_offer(state)):
            return step_ask("play-on", None, (PLAY_ON,), ending)
    return None


def legacy_ask(state: State) -> Ask:
    keeper = questions.which_seat(state, "keeper", "Who keeps the map?", state.seat)
    legacy = Text("legacy", "The empire’s legacy", long=True, moment=moments.legacy(state))
    return step_ask("legacy", fields=(legacy, keeper))


def turn_ask(state: State, turn: Turn, stage: Stage) -> Ask | None:
    kind, seat = stage.kind, state.seat
    match kind:
        case "era" if state.era:
            choice = queries.era_choice(state)
            return step_ask(kind, seat, (questions.which_stat(state, choice.by),) if choice else ())
        case "prompt" if turn.card and not turn.side:
            sides = tuple(Option(side, prompt.title, prompt.text) for side, prompt in state.prompts.items())
            return step_ask(kind, seat, (Choice("side", "Pick a prompt", sides),))
        case "tell" if turn.side:
            return step_ask(kind, seat)
        case "heirs" if elder := queries.next_elder(state):
            fate = Choice("fate", "What becomes of them?", OLD_AGE)
            return step_ask(
                "heir", seat, (naming(state, "character", "The heir, if there is one"), fate), str(elder.id)
            )
        case "act":
            actions = ACTIONS if queries.bolsterable(state) else ACTIONS[:-1]
            return step_ask(kind, seat, (Choice("action", "Take one action", actions),))
        case "project":
            return step_ask(kind, seat, questions.project_fields(state, thread=stage.thread))
        case "army":
            return step_ask(kind, seat, questions.army_fields(state))
        case "bolster" if armies := queries.bolsterable(state):
            plans = tuple(
                Option(
                    f"{army.id}+{gain}",
                    f"{name_of(state, army)} to {army.strength + gain}",
                    counted(gain, "turn"),
                )
                for army in armies
                for gain in range(1, STRONGEST - army.strength + 1)
            )
            return step_ask(kind, seat, (Choice("plan", "Which army, and how far?", plans),))
        case "discovery":
            return step_ask(kind, seat, questions.discovery_fields(state))
        case "end":
            # An event is told on the turn's last screen, which saves the table a tap.
            return step_ask("event" if turn.ends_on_an_event else "end", seat)
    return None


def _outcome_fields(state: State, project: Project) -> tuple[Field, ...]:
    if project.strength or project.ends_the_game:
        return ()
    options = (
        Option(NOTHING, "Nothing more"),
        Option("city", "Founds a city"),
        Option("group", "Founds a group"),
        Option("resource", "Adds a resource"),
        *(Option(f"extract-{e.id}", "Extracts", name_of(state, e)) for e in queries.extractable(state)),
        *(Option(f"settle-{e.id}", "Settles", name_of(state, e)) for e in state.listed("conflict")),
    )
    meant = f"settle-{project.settles}" if state.piece(project.settles) else NOTHING
    return Choice("result", "What else comes of it?", options, meant), Text("name", "What is it called?")
