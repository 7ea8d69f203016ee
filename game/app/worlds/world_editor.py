"""Edits a world, which is a setting of the players' own: its name, paper, turn length and word lists."""

from dataclasses import replace
from itertools import groupby

from htpy import Element, Node, b, button, details, div, h3, small, span, summary

from game.app.core.app import Action, App, Panel
from game.app.games import GAMES, box_of
from game.app.worlds.list_editor import edit_list, list_modal
from game.app.worlds.own_settings import OwnSettings
from game.atlas.stamping.stamps import CATALOGUE, name_of
from game.decks.rows import text_problem, tidied
from game.language import N_, _, pgettext
from game.settings import limits
from game.settings.built_in import built_ins
from game.settings.lists import WordList
from game.table.fields import Choice, Form, Number, Option, Text, sent
from game.table.refusal import Refusal
from game.table.setting import LONGEST_TURN, PAPERS, TEXT, UNITS, Entry, Paper, Setting, TurnLength, Unit
from game.widgets.controls import does, opens
from game.widgets.editing import done_button
from game.widgets.forms import control, drop_down, self_saving, text_field
from game.widgets.icon import icon
from game.widgets.modal import modal

_PAPERS: dict[Paper, str] = {
    "parchment": N_("Parchment"),
    "stars": N_("Star chart"),
    "blueprint": N_("Blueprint"),
    "streets": N_("Street plan"),
}
_UNITS: dict[Unit, str] = {
    "day": N_("days"),
    "week": N_("weeks"),
    "month": N_("months"),
    "season": N_("seasons"),
    "year": N_("years"),
}


def _fields(setting: Setting) -> tuple[Text, Text, Choice, Number, Choice, Choice]:
    emblems = sorted(
        (Option(stamp, name_of(stamp)) for stamp in CATALOGUE), key=lambda option: str(option.label)
    )
    return (
        Text("title", _("Its name"), required=True, value=setting.name),
        Text("about", _("What it is about"), value=setting.about),
        Choice("paper", _("Paper"), tuple(Option(*each) for each in _PAPERS.items()), setting.paper),
        Number("length", _("One turn lasts"), 1, LONGEST_TURN, setting.turn.length),
        Choice(
            "unit", _("Counted in"), tuple(Option(unit, _UNITS[unit]) for unit in UNITS), setting.turn.unit
        ),
        Choice("emblem", _("Emblem"), tuple(emblems), setting.emblem),
    )


def _valid_text(field: Text, form: Form, max_length: int) -> str:
    """Checks a field as an import would, so that the world can be exported and imported again."""
    words = tidied(field.read(form))
    if problem := text_problem(words, max_length):
        raise Refusal(f"{field.label}: {problem}", field.name)
    return words


def edit_setting(app: App, form: Form) -> None:
    worlds = OwnSettings(app.device)
    setting = worlds.get(sent(form, "of"))
    title, about, paper, length, unit, emblem = _fields(setting)
    name = _valid_text(title, form, limits.NAME)
    if name != setting.name and name != worlds.free_name(name):
        raise Refusal(_("Another world is called “{name}”. Pick a different name.", name=name), title.name)
    setting = replace(
        setting,
        name=name,
        about=_valid_text(about, form, about.limit),
        turn=TurnLength(length.read(form), next(each for each in UNITS if each == unit.read(form))),
        emblem=emblem.read(form),
    )
    if (chosen := next(each for each in PAPERS if each == paper.read(form))) != setting.paper:
        built_in = next(each for each in built_ins() if each.paper == chosen)
        # With no brushes or stamps of its own, it takes those of the new paper.
        setting = replace(
            setting, paper=chosen, brushes=(), stamps=(), capitals=(), sketches=built_in.sketches
        )
    worlds.save_edit(setting)
    if sent(form, "done"):
        app.panel = {"name": "worlds"}


def panel(app: App) -> Node:
    worlds = OwnSettings(app.device)
    if (setting := worlds.find(app.panel.get("of", ""))) is None:
        return modal(_("That world is gone"), button(opens("worlds"))[_("Back to the worlds")])
    if "list" in app.panel:
        return list_modal(worlds, setting, app.panel["game"], app.panel["list"])
    title, about, paper, length, unit, emblem = _fields(setting)
    return modal(
        _("Your world"),
        self_saving(
            "edit-setting",
            {"of": setting.id},
            div(".side-by-side", data_keeps_place="world")[text_field(title), text_field(about)],
            control(paper),
            div(".side-by-side")[control(length), drop_down(unit), drop_down(emblem)],
            (_lists_of(setting, worlds.unedited(setting), game) for game in GAMES if box_of(game).lists),
            div(".actions.editor-actions")[
                done_button(),
                button(does("export-setting", of=setting.id))[icon("i-download"), _("Share it as a file")],
            ],
        ),
        wide=True,
    )


def _sample(entry: Entry) -> str:
    return entry if isinstance(entry, str) else entry.get("name") or entry.get("ours") or entry.get(TEXT, "")


def _lists_of(setting: Setting, unedited: Setting, game: str) -> Node:
    def tile(word_list: WordList) -> Element:
        key = word_list.key
        entries = setting.own(game, key)
        sample = ", ".join(map(_sample, entries[:3]))
        return button(
            ".browsed", opens("world", of=setting.id, game=game, list=key), id=f"list-{game}-{key}"
        )[
            b[
                word_list.label,
                entries != unedited.own(game, key) and span(".changed")[pgettext("list", "changed")],
            ],
            small(dir="auto")[sample],
        ]

    box = box_of(game)
    groups = [(group, list(lists)) for group, lists in groupby(box.lists, lambda each: each.group)]
    return [
        h3[GAMES[game].title],
        (
            details(".fold", id=f"lists-{game}-{n}")[summary[group], div(".browser")[map(tile, lists)]]
            for n, (group, lists) in enumerate(groups)
        ),
        box.card_editing is not None
        and button(opens("cards", game=game, world=setting.id), id=f"reword-{game}")[
            icon("i-layers"), _("Reword its cards")
        ],
    ]


ACTIONS: dict[str, Action] = {"edit-setting": edit_setting, "edit-list": edit_list}
PANELS: dict[str, Panel] = {"world": panel}
