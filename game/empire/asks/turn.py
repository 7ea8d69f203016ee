"""The steps of a turn, and of the close of the game."""

from game.empire.asks import questions
from game.empire.asks.kinds import step_ask
from game.empire.asks.questions import NOTHING, naming
from game.empire.looking_back.names import name_of
from game.empire.model import moments, queries
from game.empire.model.pieces import STRONGEST, Piece, Project
from game.empire.model.state import State, Turn
from game.empire.model.wants import Stage
from game.language import N_, _, ngettext
from game.table.asks import Ask
from game.table.fields import Choice, Field, Option, Text

ACTIONS = (
    Option("project", N_("Start a project"), N_("Build, research, reform or expand")),
    Option("discovery", N_("Make a discovery"), N_("Something new goes on the map")),
    Option("event", N_("Narrate an event"), N_("A turn of fate, and the answer to it")),
    Option("army", N_("Raise an army")),
    Option("bolster", N_("Bolster an army")),
)
OLD_AGE = (
    Option("heir", N_("Name an heir")),
    Option("retire", N_("Let them go")),
    Option("live", N_("They live on")),
)
PLAY_ON = Choice(
    "choice", N_("Is this the end?"), (Option("conclude", N_("Conclude")), Option("play-on", N_("Play on")))
)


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
    keeper = questions.which_seat(state, "keeper", _("Who keeps the map?"), state.seat)
    legacy = Text("legacy", _("The empire’s legacy"), long=True, moment=moments.legacy(state))
    return step_ask("legacy", fields=(legacy, keeper))


def turn_ask(state: State, turn: Turn, stage: Stage) -> Ask | None:
    kind, seat = stage.kind, state.seat
    match kind:
        case "era" if state.era:
            choice = queries.era_choice(state)
            return step_ask(kind, seat, (questions.which_stat(state, choice.by),) if choice else ())
        case "prompt" if turn.card and not turn.side:
            sides = tuple(Option(side, prompt.title, prompt.text) for side, prompt in state.prompts.items())
            return step_ask(kind, seat, (Choice("side", _("Pick a prompt"), sides),))
        case "tell" if turn.side or turn.last_days:
            return step_ask(kind, seat)
        case "heirs" if elder := queries.next_elder(state):
            fate = Choice("fate", _("What becomes of them?"), OLD_AGE)
            return step_ask(
                "heir",
                seat,
                (naming(state, "character", _("The heir, if there is one")), fate),
                str(elder.id),
            )
        case "act":
            actions = ACTIONS if queries.bolsterable(state) else ACTIONS[:-1]
            return step_ask(kind, seat, (Choice("action", _("Take one action"), actions),))
        case "project":
            return step_ask(kind, seat, questions.project_fields(state, thread=stage.thread))
        case "army":
            return step_ask(kind, seat, questions.army_fields(state))
        case "bolster" if armies := queries.bolsterable(state):
            plans = tuple(
                Option(
                    f"{army.id}+{gain}",
                    _("{army} to {strength}", army=name_of(state, army), strength=army.strength + gain),
                    ngettext("{count} turn", "{count} turns", gain),
                )
                for army in armies
                for gain in range(1, STRONGEST - army.strength + 1)
            )
            return step_ask(kind, seat, (Choice("plan", _("Which army, and how far?"), plans),))
        case "discovery":
            return step_ask(kind, seat, questions.discovery_fields(state))
        case "end":
            # An event is told on the turn's last screen, which saves the table a tap.
            return step_ask("event" if turn.ends_on_an_event else "end", seat)
    return None


def _outcome_fields(state: State, project: Project) -> tuple[Field, ...]:
    if project.strength or project.ends_the_game:
        return ()

    def settling(conflict: Piece) -> Option:
        return Option(f"settle-{conflict.id}", _("Settles"), name_of(state, conflict))

    aim = state.piece(project.settles)
    usual = (
        (settling(aim), Option(NOTHING, _("Leaves it unsettled")))
        if aim
        else (Option(NOTHING, _("Nothing more")),)
    )
    options = (
        *usual,
        Option("city", _("Founds a city")),
        Option("group", _("Founds a group")),
        Option("resource", _("Adds a resource")),
        *(Option(f"extract-{e.id}", _("Extracts"), name_of(state, e)) for e in queries.extractable(state)),
        *(settling(conflict) for conflict in state.listed("conflict") if conflict != aim),
    )
    result = Choice("result", _("What else comes of it?"), options, usual[0].value)
    return result, Text("name", _("What is it called?"))
