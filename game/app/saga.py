"""The doors between the games: into a sequel, back with its result, and into the sample."""

from dataclasses import replace

from htpy import Element, Node, button, div, form, h3, input, li, p, section, small, span, ul

from game.app import keeping, kin, reading
from game.app.decks import deck_for
from game.app.games import GAMES, box_of
from game.app.reply import Notice
from game.app.shelf import title_of
from game.app.tablet import Action, Panel, Tablet
from game.app.trial import checked
from game.box.world import Crown, World
from game.table import savefile
from game.table.fields import Choice, Form, Option, Text, sent
from game.table.refusal import Refusal
from game.widgets.controls import does
from game.widgets.forms import control
from game.widgets.icon import icon
from game.widgets.sheet import sheet

WORDS = Text("words", "How will the empire remember it? You may leave this blank.", long=True)


def _world(table: kin.AnyTable) -> World | None:
    return box_of(table.header.game).saga.give(table)


def _who_rules(crown: Crown) -> Choice:
    options = tuple(Option(str(n), name) for n, name in enumerate(crown.claimants))
    return Choice("ruler", "Who wears the crown?", options, "0")


def _carried(table: kin.AnyTable, crown: Crown) -> bool:
    return crown.contest in box_of(table.header.game).saga.taken_back(table)


def begin_sequel(tablet: Tablet, fields: Form) -> None:
    saga = tablet.game.box.saga
    if (world := saga.give(tablet.game.table)) is None:
        raise Refusal(saga.door.shut)
    table = tablet.shelf.new_table(saga.door.game, deck_for(tablet, saga.door.game))
    box_of(saga.door.game).saga.take(table, world)
    tablet.leave()
    tablet.sit(tablet.shelf.add(table), table)


def carry_back(tablet: Tablet, fields: Form) -> None:
    """`slot` is the earlier game's, so the page has that game to itself before this runs."""
    slot, sequel_slot = sent(fields, "slot"), sent(fields, "sequel")
    if not {slot, sequel_slot} <= set(tablet.device.slots()):
        raise Refusal("One of the two games is no longer saved on this tablet.")
    table, sequel = tablet.shelf.load(slot), tablet.shelf.load(sequel_slot)
    world, take_back = _world(sequel), box_of(table.header.game).saga.take_back
    if not (take_back and world and world.crown and kin.follows(sequel, table)):
        raise Refusal("That game has no result to carry back to this one.")
    if _carried(table, world.crown):
        raise Refusal("That result has already been carried back.")
    ruler = world.crown.claimants[int(_who_rules(world.crown).read(fields))]
    crown = replace(world.crown, claimants=(ruler,), words=WORDS.read(fields))
    saved = len(table.lines)
    take_back(table, replace(world, crown=crown))
    tablet.sit(slot, table).saved = saved
    tablet.reply.notice = Notice(
        f"{ruler} of {crown.house} takes the throne"
        + (", and the book has its afterword." if table.over else ". The houses join the empire’s groups.")
    )


def open_sample(tablet: Tablet, fields: Form) -> None:
    """The file lists first the game to open."""
    shelf = tablet.shelf
    tables = [checked(lines) for lines in savefile.read(tablet.upload)]
    slots = [shelf.holding(table) or shelf.add(table) for table in reversed(tables)]
    keeping.resume(tablet, {"slot": [slots[-1]]})
    if tablet.sitting:
        tablet.panel = {"name": "story", "tab": "book", "chapter": "0"}


def _return(earlier: kin.Relative, sequel: kin.Relative) -> Node:
    world = _world(sequel.table)
    if not (world and world.crown and box_of(earlier.table.header.game).saga.take_back):
        return None
    if _carried(earlier.table, world.crown):
        return p[icon("i-check"), f" The victory of {world.crown.house} has been carried back."]
    then = (
        "The empire’s history is over, so its book takes this as an afterword."
        if earlier.table.over
        else "The winner becomes a character, the houses become groups, and the game goes on."
    )
    return form(
        ".door", id=f"return-{sequel.slot}", data_do="carry-back", data_draft=f"tell/return/{sequel.slot}"
    )[
        h3(dir="auto")[f"Back to {title_of(earlier.table)}"],
        p[f"The throne was won by {world.crown.house}. {then} A result is carried back once."],
        input(type="hidden", name="slot", value=earlier.slot),
        input(type="hidden", name="sequel", value=sequel.slot),
        len(world.crown.claimants) > 1 and control(_who_rules(world.crown)),
        control(WORDS),
        button(".primary", type="submit")[icon("i-crown"), "Carry the result back"],
    ]


def _linked(tablet: Tablet, relative: kin.Relative) -> Element:
    progress = str(tablet.shelf.summary(relative.slot).get("progress", ""))
    return li[
        button(does("open", slot=relative.slot))[
            icon("i-arrow-right"),
            span[
                span(dir="auto")[title_of(relative.table)],
                small[f"{GAMES[relative.table.header.game].title} · {progress}"],
            ],
        ]
    ]


def doors(tablet: Tablet) -> Node:
    sitting, relatives = tablet.game, reading.relatives(tablet)
    here, door = kin.Relative(sitting.slot, sitting.table), sitting.box.saga.door
    pairs = [(a, b) for other in relatives for a, b in ((here, other), (other, here))]
    returns = [
        _return(earlier, sequel) for earlier, sequel in pairs if kin.follows(sequel.table, earlier.table)
    ]
    has_parent = any(kin.follows(here.table, other.table) for other in relatives)
    orphaned = kin.origin_of(here.table) is not None and not has_parent
    return div(".doors")[
        returns,
        orphaned
        and p["This game follows one that is not on this tablet. Import that save to join them again."],
        section(".door")[
            h3[door.words],
            [p[door.pitch], button(does("begin-sequel"), class_={"primary": not any(returns)})[door.words]]
            if _world(here.table)
            else p[door.shut],
        ],
        bool(relatives)
        and section(".linked")[
            h3["In the same saga"],
            p["These games make one book. Each is a whole save of its own."],
            ul[(_linked(tablet, relative) for relative in relatives)],
        ],
    ]


ACTIONS: dict[str, Action] = {
    "begin-sequel": begin_sequel,
    "carry-back": carry_back,
    "open-sample": open_sample,
}
PANELS: dict[str, Panel] = {"saga": lambda tablet: sheet("The saga", doors(tablet))}
