"""The second half of a turn: finished projects, old age, the action and the end."""

from dataclasses import replace

import htpy as h

from game.empire.asks.kinds import kind_of
from game.empire.looking_back import recall
from game.empire.looking_back.names import name_of
from game.empire.model import queries
from game.empire.model.pieces import STRONGEST, Army, Project
from game.empire.model.wants import Due, Stage
from game.empire.oracle.effect_words import in_words
from game.empire.oracle.effects import EndGame, StartProject
from game.empire.screens.cast import cast_row
from game.empire.screens.step import ScrollingForm, StepContext, StepScreen, answering
from game.empire.screens.threads import threads
from game.table.counting import counted
from game.table.fields import Option
from game.widgets.dice import die
from game.widgets.forms import go, text_field
from game.widgets.icon import icon
from game.widgets.teaching import hint

_ICONS = {
    "project": "i-hammer",
    "discovery": "i-compass",
    "event": "i-scroll-text",
    "army": "i-swords",
    "bolster": "i-shield-plus",
}


def act_screen(at: StepContext) -> StepScreen:
    def tile(option: Option) -> h.Element:
        words = h.span(".words")[h.strong[option.label], option.detail and h.small[option.detail]]
        return go(at.ask, [icon(_ICONS[option.value]), words], "option", action=option.value)

    tiles = h.div(".deeds")[map(tile, at.choice("action").options)]
    own = threads(at)
    return StepScreen("Take one action", [at.choosing(tiles), own], at.hint("act", with_example=not own))


def _taken_up(at: StepContext) -> h.Node:
    """The thread that this action is about, if it began from one."""
    want, turn = at.state.wants[0], at.state.turn
    piece = at.state.piece((isinstance(want, Stage) and want.thread) or (turn.thread if turn else None))
    return ["About ", h.bdi[name_of(at.state, piece)]] if piece else None


def _or_rethink(at: StepContext, onward: h.Node) -> h.Node:
    rethink = at.look.find("rethink")
    return [
        onward,
        h.button(".quiet", answering(rethink))[icon("i-arrow-left"), "Back"] if rethink else None,
    ]


def project_screen(at: StepContext) -> StepScreen:
    want = at.state.wants[0]
    fixed = want.effect if isinstance(want, Due) and isinstance(want.effect, StartProject) else StartProject()
    terms = fixed != StartProject() and h.p[in_words(fixed), "."]
    controls = at.controls("name", "turns", "spot"), h.div(".tags")[at.controls("extracts")]
    form = at.form(terms, controls, then=_or_rethink(at, at.go("Begin the work")))
    if isinstance(fixed.then, EndGame):
        return StepScreen("Begin the last great work", form, at.hint("breakthrough"))
    return StepScreen(
        "Start a project", form, at.hint("set-project" if fixed.turns else "project"), over=_taken_up(at)
    )


def army_screen(at: StepContext) -> StepScreen:
    form = at.form(at.controls("name", "strength", "spot"), then=_or_rethink(at, at.go("Start raising it")))
    return StepScreen("Raise an army", form, at.hint("army"), over=_taken_up(at))


def bolster_screen(at: StepContext) -> StepScreen:
    def plans(army: Army) -> h.Element:
        def plan(gain: int) -> h.Element:
            face = [h.span(aria_hidden="true")[die(army.strength + gain)], h.small[counted(gain, "turn")]]
            said = h.span(".unseen")[f"To {army.strength + gain}: "]
            return go(at.ask, [said, face], "option", plan=f"{army.id}+{gain}")

        return h.fieldset(".field")[
            h.legend[h.bdi[name_of(at.state, army)], f", now at {army.strength}"],
            h.div(".plans")[map(plan, range(1, STRONGEST - army.strength + 1))],
        ]

    form = at.form([plans(army) for army in queries.bolsterable(at.state)], then=_or_rethink(at, None))
    return StepScreen("Bolster an army", form, at.hint("bolster"))


def discovery_screen(at: StepContext) -> StepScreen:
    form = at.form(at.controls("name", "kind", "spot"), then=_or_rethink(at, at.go("Put it on the map")))
    return StepScreen("Make a discovery", form, at.hint("discovery"))


def _promised(at: StepContext, project: Project) -> str:
    if project.bolsters:
        return f"The army returns to play, stronger by {project.strength}."
    if project.strength:
        return f"An army of strength {project.strength} takes the field."
    if resource := at.state.piece(project.extracts):
        return f"{name_of(at.state, resource)} is extracted, and joins the empire’s resources."
    return f"{in_words(project.then)}." if project.then else ""


def outcome_screen(at: StepContext) -> StepScreen:
    project = queries.next_to_finish(at.state)
    assert project is not None
    more = at.controls("result", "name")
    spoils = (
        bool(more)
        and h.details(".fold.spoils")[
            h.summary["Does it settle, found or yield something?"], h.div(".tags")[more[0]], more[1]
        ]
    )
    promised = _promised(at, project)
    if project.ends_the_game:
        over, hint_key = "The breakthrough has come", "last-work"
    elif project.strength:
        over, hint_key = "An army is ready", "muster"
    else:
        over, hint_key = "A project is finished", "outcome"
    return StepScreen(
        name_of(at.state, project),
        at.form(spoils, then=at.go("Done")),
        at.hint(hint_key),
        emblem=icon("i-sparkles" if project.ends_the_game else "i-flag"),
        over=over,
        lead=[
            h.p(".passage")[f"Begun in {at.state.date(project.turn)}. How did it turn out?"],
            promised and h.span(".effect")[icon("i-zap"), h.span[promised]],
        ],
        grand=project.ends_the_game,
    )


def heir_screen(at: StepContext) -> StepScreen:
    elder = queries.next_elder(at.state)
    assert elder is not None
    years = at.state.setting.turn.span(at.state.turns - elder.turn)
    fates = [
        go(at.ask, fate.label, "primary" if fate.value == "heir" else "", fate=fate.value)
        for fate in at.choice("fate").options
    ]
    form = at.form(at.controls("name"), then=h.div(".fates")[fates])
    return StepScreen(
        f"Is it time for {name_of(at.state, elder)} to go?",
        form,
        at.hint("heir"),
        icon("i-hourglass"),
        f"After {years}",
    )


def end_screen(at: StepContext) -> StepScreen:
    state, began = at.state, recall.latest_turn(at.view)
    lines = [] if began is None else recall.news_since(at.view, began)
    decade = (
        bool(lines)
        and h.section(".decade")[
            h.h2["This turn"], h.ul[(h.li(dir="auto")[line] for line in dict.fromkeys(lines))]
        ]
    )
    following = state.seat_after(state.seat)
    words = ["End the turn", following != state.seat and h.small[h.bdi[state.names[following]], " is next"]]
    event = kind_of(at.ask) == "event"
    headline = h.div(".headline")[text_field(replace(at.ask.boxes[1], long=False))]
    told = at.form(then=go(at.ask, words, "primary stacked"), narrated=event)
    form = ScrollingForm([told.fields, headline, cast_row(state, at.look), decade], told.onward)
    if event:
        return StepScreen("Tell the event", form, at.hint("event"), over=_taken_up(at), recap=False)
    return StepScreen(f"{state.date().capitalize()}: sum it up", form, _last_chances(at), recap=False)


def _last_chances(at: StepContext) -> h.Element:
    chances = [("move an army", at.state.armies_in_play), ("object", at.look.find("object"))]
    still = " or ".join(words for words, possible in chances if possible)
    onward = (
        "End the turn and pass the tablet on" if len(at.state.seats) > 1 else "End the turn when you like"
    )
    last = still and f" This is the last chance to {still}."
    return hint(f"{onward}; drawing can wait.{last}")


def carry_on_screen(at: StepContext) -> StepScreen:
    return StepScreen("The story goes on", at.form(then=at.go("Carry on"), narrated=False))
