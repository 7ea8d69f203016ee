"""The second half of a turn: finished projects, old age and the action."""

import htpy as h

from game.chronicle.sentences import run_in
from game.empire.looking_back.names import mid_sentence, name_of
from game.empire.model import queries
from game.empire.model.pieces import STRONGEST, Army, Project
from game.empire.model.wants import Due, Stage
from game.empire.oracle.effect_words import in_words
from game.empire.oracle.effects import EndGame, StartProject
from game.empire.screens.glance import omen_hint
from game.empire.screens.step import StepContext, answering, likely
from game.empire.screens.threads import threads
from game.language import _, filled, ngettext
from game.table.fields import Option
from game.widgets.desk import ScrollingForm, StepScreen
from game.widgets.dice import die
from game.widgets.forms import go
from game.widgets.icon import icon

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
    hints = [omen_hint(at.state), at.hint("act", with_example=not own)]
    return StepScreen(_("Take one action"), [at.choosing(tiles), own], hints)


def taken_up(at: StepContext) -> h.Node:
    """The thread that this action is about, if it began from one."""
    want, turn = at.state.wants[0], at.state.turn
    piece = at.state.piece((isinstance(want, Stage) and want.thread) or (turn.thread if turn else None))
    return filled(_("About {name}"), name=h.bdi[mid_sentence(name_of(at.state, piece))]) if piece else None


def _with_back_button(at: StepContext, onward: h.Node) -> h.Node:
    rethink = at.look.find("rethink")
    return [
        onward,
        h.button(".quiet", answering(rethink))[icon("i-arrow-left"), _("Back")] if rethink else None,
    ]


def project_screen(at: StepContext) -> StepScreen:
    want = at.state.wants[0]
    fixed = want.effect if isinstance(want, Due) and isinstance(want.effect, StartProject) else StartProject()
    terms = fixed != StartProject() and h.p[in_words(fixed), "."]
    turns, extracts = at.controls("turns"), at.controls("extracts")
    controls = [
        at.name(),
        bool(turns) and likely(turns, _("Change")),
        bool(extracts) and h.div(".tags")[likely(extracts, _("Change"))],
        at.controls("spot"),
    ]
    form = at.form(terms, controls, then=_with_back_button(at, at.go(_("Begin the work"))))
    if isinstance(fixed.then, EndGame):
        return StepScreen(_("Begin the last great work"), form, at.hint("breakthrough"))
    return StepScreen(
        _("Start a project"), form, at.hint("set-project" if fixed.turns else "project"), over=taken_up(at)
    )


def army_screen(at: StepContext) -> StepScreen:
    controls = at.name(), likely(at.controls("strength"), _("Change")), at.controls("spot")
    form = at.form(controls, then=_with_back_button(at, at.go(_("Start raising it"))))
    return StepScreen(_("Raise an army"), form, at.hint("army"), over=taken_up(at))


def bolster_screen(at: StepContext) -> StepScreen:
    def plans(army: Army) -> h.Element:
        def plan(gain: int) -> h.Element:
            turns = ngettext("{count} turn", "{count} turns", gain)
            face = [h.span(aria_hidden="true")[die(army.strength + gain)], h.small[turns]]
            said = h.span(".unseen")[_("To {strength}:", strength=army.strength + gain), " "]
            return go(at.ask, [said, face], "option", plan=f"{army.id}+{gain}")

        now = _("{army}, now at {strength}", strength=army.strength)
        return h.fieldset(".field")[
            h.legend[filled(now, army=h.bdi[name_of(at.state, army)])],
            h.div(".plans")[map(plan, range(1, STRONGEST - army.strength + 1))],
        ]

    form = at.form([plans(army) for army in queries.bolsterable(at.state)], then=_with_back_button(at, None))
    return StepScreen(_("Bolster an army"), form, at.hint("bolster"))


def discovery_screen(at: StepContext) -> StepScreen:
    form = at.form(
        at.name(), at.controls("kind", "spot"), then=_with_back_button(at, at.go(_("Put it on the map")))
    )
    return StepScreen(_("Make a discovery"), form, at.hint("discovery"))


def _coming_effects(at: StepContext, project: Project) -> str:
    """What the rules will do once the outcome is told."""
    if project.bolsters:
        return _("The army returns to play, stronger by {gain}.", gain=project.strength)
    if project.strength:
        return _("An army of strength {strength} takes the field.", strength=project.strength)
    effects = [f"{in_words(project.then)}."] if project.then else []
    if resource := at.state.piece(project.extracts):
        name = name_of(at.state, resource)
        effects.insert(0, _("{name} is extracted, and joins the empire’s resources.", name=name))
    return " ".join(effects)


def _outcome_form(at: StepContext, project: Project) -> ScrollingForm:
    """The results follow the fold that shows them, so that the ticked one is never hidden."""
    if not (controls := at.controls("result", "name")):
        return at.telling(then=at.go(_("Done")))
    if settles := at.state.piece(project.settles) is not None:
        fold = _("Leave it unsettled") if at.alone else _("Leave it unsettled, or write it down")
    else:
        fold = (
            _("Does it settle, found or yield something?")
            if at.alone
            else _("Add a result, or write it down")
        )
    results = h.div(class_=["results tags", {"settles": settles}])[controls]
    return at.telling(results, then=at.go(_("Done")), fold=fold)


def outcome_screen(at: StepContext) -> StepScreen:
    project = queries.next_to_finish(at.state)
    assert project is not None
    promised = _coming_effects(at, project)
    if project.ends_the_game:
        over, hint_key = _("The breakthrough has come"), "last-work"
    elif project.strength:
        over, hint_key = _("An army is ready"), "muster" if project.bolsters is None else "outcome"
    else:
        over, hint_key = _("A project is finished"), "outcome"
    return StepScreen(
        name_of(at.state, project),
        _outcome_form(at, project),
        at.hint(hint_key, with_example=project.bolsters is None),
        emblem=icon("i-sparkles" if project.ends_the_game else "i-flag"),
        over=over,
        lead=[
            h.p(".passage", data_prompt=True)[
                _("Begun in {date}. How did it turn out?", date=at.state.date(project.turn))
            ],
            promised and h.span(".effect")[icon("i-zap"), h.span[promised]],
        ],
        grand=project.ends_the_game,
        telling=True,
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
        _(
            "Is it time for {name} to go?",
            name=run_in(name_of(at.state, elder), personal=bool(elder.name)).text,
        ),
        form,
        at.hint("heir"),
        icon("i-hourglass"),
        _("After {span}", span=years),
    )


def carry_on_screen(at: StepContext) -> StepScreen:
    return StepScreen(_("The story goes on"), at.form(then=at.go(_("Carry on")), narrated=False))
