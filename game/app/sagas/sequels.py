"""The doors between the games: into a sequel, back with its result, and into the sample."""

from dataclasses import replace

from htpy import Element, Node, bdi, button, div, form, h3, input, li, p, section, small, span, ul

from game.app.core.app import Action, App, Panel
from game.app.core.reply import Notice
from game.app.decks.decks_panel import deck_for
from game.app.games import GAMES, box_of
from game.app.sagas import lineage, relatives
from game.app.saves import shelf_actions, updating
from game.app.saves.shelf import progress_of, title_of
from game.app.saves.soundness import checked
from game.app.story import reading
from game.box.world import Crown, Door, Victory
from game.language import N_, _, filled, pgettext
from game.table import savefile
from game.table.asks import Answers
from game.table.fields import Choice, Form, Option, Text, sent
from game.table.refusal import Refusal, Stale
from game.table.table import AnyTable
from game.table.themes import tick, ticked
from game.widgets.controls import does
from game.widgets.ending import epilogue
from game.widgets.forms import control
from game.widgets.icon import icon
from game.widgets.modal import modal

WORDS = Text("words", N_("How will history remember it? You may leave this blank."), long=True)


def _who_rules(crown: Crown) -> Choice:
    options = tuple(Option(str(n), name) for n, name in enumerate(crown.claimants))
    return Choice("ruler", _("Who leads now?"), options, "0")


def _taken(table: AnyTable, crown: Crown) -> Victory | None:
    """The result that this fight has had carried back, from whichever of its copies."""
    return next((victory for victory in lineage.victories(table) if victory.contest == crown.contest), None)


def begin_sequel(app: App, fields: Form) -> None:
    """It is only a look until its first step, so nothing is stored yet."""
    saga = app.game.box.saga
    if (door := _epilogue_door(app) if sent(fields, "epilogue") else saga.door) is None:
        raise Refusal(_("No other game can follow this one."))
    if (world := saga.give(app.game.table)) is None:
        raise Refusal(door.shut)
    table = app.shelf.new_table(door.game, deck_for(app, door.game))
    box_of(door.game).saga.take(table, world)
    _look_at(app, table)


def _epilogue_door(app: App) -> Door | None:
    """The way on that any finished game with a world has."""
    if not app.game.table.over or lineage.world_of(app.game.table) is None:
        return None
    return next((door for game in GAMES if (door := box_of(game).saga.epilogue)), None)


def _epilogue(app: App) -> Node:
    door = _epilogue_door(app)
    return door is not None and section(".door")[h3[door.words], p[door.pitch], epilogue()]


def _look_at(app: App, table: AnyTable) -> None:
    """Opens a game that follows the open one, with the same themes as lines."""
    tick(table, ticked(app.game.table.told))
    open_game = app.open(table.header.id, table)
    open_game.saved, open_game.pictured, open_game.given = 0, 0, len(table.lines)


def begin_again(app: App, fields: Form) -> None:
    earlier, again = app.game.table, app.game.box.saga.again
    if again is None or not (asked := again.fields(earlier)):
        raise Stale("This game is not over.")
    answers = Answers({field.name: field.read(fields) for field in asked})
    table = app.shelf.new_table(earlier.header.game, deck_for(app, earlier.header.game))
    again.begin(earlier, table, answers)
    _look_at(app, table)


def _again(app: App) -> Node:
    again = app.game.box.saga.again
    if again is None or not (asked := again.fields(app.game.table)):
        return None
    shown = (control(field) for field in asked if getattr(field, "options", True))
    return form("#again.door", data_do="begin-again", data_draft=f"tell/again/{app.game.slot}")[
        h3[again.words], p[again.pitch], div(".tags")[shown], button(".primary", type="submit")[again.words]
    ]


def again_panel(app: App) -> Node:
    again = app.game.box.saga.again
    return modal(_("What comes after"), div(".doors")[_again(app)]) if again else None


def carry_back(app: App, fields: Form) -> None:
    """`slot` is the earlier game's, so the page has that game to itself before this runs."""
    slot, sequel_slot = sent(fields, "slot"), sent(fields, "sequel")
    if not {slot, sequel_slot} <= set(app.device.slots()):
        raise Refusal(_("One of the two games is no longer saved on this tablet."))
    app.shelf.need([slot, sequel_slot])
    table, sequel = app.shelf.load(slot), app.shelf.load(sequel_slot)
    world, take_back = lineage.world_of(sequel), box_of(table.header.game).saga.take_back
    if not (take_back and world and world.crown and lineage.follows(sequel, table)):
        raise Refusal(_("That game has no result to carry back to this one."))
    if taken := _taken(table, world.crown):
        raise Refusal(
            _(
                "A result of that fight has already been carried back: power went to {house}.",
                house=taken.house,
            )
        )
    ruler = world.crown.claimants[int(_who_rules(world.crown).read(fields))]
    crown = replace(world.crown, claimants=(ruler,), words=WORDS.read(fields))
    saved = len(table.lines)
    take_back(table, replace(world, crown=crown))
    app.open(slot, table).saved = saved
    news = (
        _("{ruler} of {house} takes power, and the book has its afterword.", ruler=ruler, house=crown.house)
        if table.over
        else _("{ruler} of {house} takes power. The dynasties become groups.", ruler=ruler, house=crown.house)
    )
    app.reply.notice = Notice(news)


def saga_of(app: App, fields: Form) -> bool:
    """Tells an export which other saves to take along."""
    try:
        table = app.shelf.load(sent(fields, "of"))
    except Refusal:
        linked = []
    else:
        linked = relatives.linked(table, relatives.relatives(app.shelf, table))
    app.reply.payload = {"slots": [other.slot for other in linked]}
    return False


def open_sample(app: App, fields: Form) -> None:
    """The file lists first the game to open."""
    shelf = app.shelf
    tables = [checked(lines) for lines in savefile.read(app.upload)]
    held = {table: updating.holding(shelf, table) for table in reversed(tables)}
    slots = [here.slot if here else shelf.add(table) for table, here in held.items()]
    shelf_actions.resume(app, {"slot": [slots[-1]]})
    if app.open_game:
        app.panel = {"name": "story", "tab": "book", "chapter": "0"}


def _return(earlier: relatives.Relative, sequel: relatives.Relative) -> Node:
    world = lineage.world_of(sequel.table)
    if not (world and world.crown and box_of(earlier.table.header.game).saga.take_back):
        return None
    if taken := _taken(earlier.table, world.crown):
        if taken.is_of(world.crown):
            done = _("The victory of {house} has been carried back.", house=world.crown.house)
            return p[icon("i-check"), " ", done]
        return p[
            _(
                "Another copy of this fight ended differently, and {ruler} of {house} took power. "
                "This result can be carried back only if that step is undone.",
                ruler=taken.ruler,
                house=taken.house,
            )
        ]
    then = (
        _("That history is over, so its book takes this as an afterword.")
        if earlier.table.over
        else _("The winner becomes a character, the dynasties become groups, and the game goes on.")
    )
    return form(
        ".door", id=f"return-{sequel.slot}", data_do="carry-back", data_draft=f"tell/return/{sequel.slot}"
    )[
        h3(dir="auto")[_("Back to {title}", title=title_of(earlier.table))],
        p[
            _("Power went to {house}.", house=world.crown.house),
            " ",
            then,
            " ",
            _("A result is carried back once."),
        ],
        input(type="hidden", name="slot", value=earlier.slot),
        input(type="hidden", name="sequel", value=sequel.slot),
        len(world.crown.claimants) > 1 and control(_who_rules(world.crown)),
        control(WORDS),
        button(".primary", type="submit")[icon("i-arrow-left"), _("Carry the result back")],
    ]


def _progress(relative: relatives.Relative) -> str:
    return f"{GAMES[relative.table.header.game].title} · {progress_of(relative.table)}"


def _linked(relative: relatives.Relative) -> Element:
    return li[
        button(does("open", slot=relative.slot))[
            icon("i-arrow-right"),
            span[bdi[title_of(relative.table)], small[_progress(relative)]],
        ]
    ]


def _door(app: App, door: Door, unfinished: list[relatives.Relative], first: bool) -> Element:
    """`first` is whether nothing above it asks for a tap."""
    onward = (
        button(does("open", slot=sequel.slot), class_={"primary": first and not n})[
            span[
                filled(
                    _("Continue {title} ({progress})"),
                    title=bdi[title_of(sequel.table)],
                    progress=_progress(sequel),
                )
            ]
        ]
        for n, sequel in enumerate(unfinished)
    )
    begin = button(does("begin-sequel"), class_={"primary": first and not unfinished})
    has_world = lineage.world_of(app.game.table) is not None
    return section(".door")[
        h3[door.words],
        p[_("One is under way already.") if len(unfinished) == 1 else _("These are under way already.")]
        if unfinished
        else p[door.pitch if has_world else door.shut],
        onward,
        has_world and begin[pgettext("game", "Begin another") if unfinished else door.words],
    ]


def doors(app: App) -> Node:
    here = relatives.Relative(app.game.slot, app.game.table)
    linked = relatives.linked(here.table, reading.relatives_of(app))
    by_table = {relative.table: relative for relative in linked}
    sequels = [by_table[t] for t in lineage.sequels_of(here.table, list(by_table), here.table)]
    parents = [other for other in linked if lineage.follows(here.table, other.table)]
    returns = [_return(parent, here) for parent in parents] + [_return(here, sequel) for sequel in sequels]
    door = app.game.box.saga.door
    next_game = door and door.game
    unfinished = [it for it in reversed(sequels) if not it.table.over and it.table.header.game == next_game]
    rest = [other for other in linked if other not in unfinished]
    return div(".doors")[
        returns,
        reading.missing(app),
        door is not None and _door(app, door, unfinished, first=not any(returns)),
        _epilogue(app),
        _again(app),
        bool(rest)
        and section(".linked")[
            h3[_("In the same saga")],
            p[_("These games make one book. Each is a whole save of its own.")],
            ul[(_linked(relative) for relative in rest)],
        ],
    ]


ACTIONS: dict[str, Action] = {
    "begin-sequel": begin_sequel,
    "begin-again": begin_again,
    "carry-back": carry_back,
    "saga-of": saga_of,
    "open-sample": open_sample,
    **updating.ACTIONS,
}
PANELS: dict[str, Panel] = {
    "saga": lambda app: modal(_("The saga"), doors(app)),
    "again": again_panel,
    **updating.PANELS,
}
