"""One of the table's own settings, edited a list at a time. Each change is kept as it is made."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from htpy import Element, Node, b, button, details, div, fieldset, h3, legend, p, small, span, summary

from game.app.core.app import Action, App, Panel
from game.app.games import GAMES, box_of
from game.app.worlds.own_settings import OwnSettings, needs
from game.atlas.stamping.stamps import CATALOGUE, name_of
from game.language import N_, _, pgettext
from game.settings import limits
from game.settings.built_in import ANY, built_in, built_ins
from game.settings.lists import Part, WordList
from game.table.fields import Choice, Form, Number, Option, Text, cleaned, sent
from game.table.refusal import Refusal, Stale
from game.table.setting import LONGEST_TURN, PAPERS, UNITS, Entry, Paper, Setting, TurnLength, Unit
from game.widgets.controls import does, opens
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


def edited(app: App, fields: Mapping[str, str]) -> Setting:
    if (setting := OwnSettings(app.device).find(fields.get("of", ""))) is None:
        raise Refusal(_("That world is no longer on this tablet."))
    return setting


def _hidden(form: Form) -> dict[str, str]:
    return {name: sent(form, name) for name in ("of", "game", "list")}


def _need(fields: Mapping[str, str]) -> WordList:
    for need in box_of(fields.get("game", "")).lists:
        if need.key == fields.get("list"):
            return need
    raise Stale("There is no such list.")


def _outline(setting: Setting) -> tuple[Text, Text, Choice, Number, Choice, Choice]:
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


def edit_setting(app: App, form: Form) -> None:
    setting = edited(app, _hidden(form))
    title, about, paper, length, unit, emblem = _outline(setting)
    if len(name := title.read(form)) > limits.NAME:
        raise Refusal(
            _("That is {size} characters, and {most} fit.", size=len(name), most=limits.NAME), "title"
        )
    if (chosen := next(each for each in PAPERS if each == paper.read(form))) != setting.paper:
        usual = next(each for each in built_ins() if each.paper == chosen)
        setting = replace(setting, paper=chosen, brushes=(), stamps=(), sketches=usual.sketches)
    turn = TurnLength(length.read(form), next(each for each in UNITS if each == unit.read(form)))
    OwnSettings(app.device).keep(
        replace(setting, name=name, about=about.read(form), turn=turn, emblem=emblem.read(form))
    )


def _entries(need: WordList, count: int, form: Form) -> list[Entry]:
    if not need.parts:
        return [line for line in map(cleaned, sent(form, "entries").splitlines()) if line]
    rows = ({part.key: cleaned(sent(form, f"{part.key}-{n}")) for part in need.parts} for n in range(count))
    entries: list[Entry] = [row for n, row in enumerate(rows) if str(n) != sent(form, "remove")]
    if sent(form, "add"):
        entries.append({part.key: f"{part.label} {count + 1}" for part in need.parts if not part.choices})
    return entries


def edit_list(app: App, form: Form) -> None:
    from game.settings.checking import Checker

    fields = _hidden(form)
    setting, need, checker = edited(app, fields), _need(fields), Checker(needs())
    given = _entries(need, len(setting.own(fields["game"], need.key)), form)
    entries = checker.word_list(need, given, str(need.label))
    if checker.problems:
        raise Refusal(" ".join(map(str, checker.problems[:3])), "entries")
    keep_list(app, setting, fields["game"], need.key, entries)


def reset_list(app: App, form: Form) -> None:
    fields = _hidden(form)
    setting, name = edited(app, fields), (fields["game"], _need(fields).key)
    keep_list(app, setting, *name, origin(setting).own(*name))


def origin(setting: Setting) -> Setting:
    return built_in(setting.like or ANY)


def keep_list(app: App, setting: Setting, game: str, key: str, entries: Sequence[Entry]) -> None:
    OwnSettings(app.device).keep(replace(setting, lists={**setting.lists, (game, key): tuple(entries)}))


def panel(app: App) -> Node:
    if (setting := OwnSettings(app.device).find(app.panel.get("of", ""))) is None:
        return modal(_("That world is gone"), button(opens("worlds"))[_("Back to the worlds")])
    if "list" in app.panel:
        return _list(setting, app.panel["game"], _need(app.panel))
    title, about, paper, length, unit, emblem = _outline(setting)
    return modal(
        _("Your world"),
        self_saving(
            "edit-setting",
            {"of": setting.id},
            div(".side-by-side")[text_field(title), text_field(about)],
            control(paper),
            div(".side-by-side")[control(length), drop_down(unit), drop_down(emblem)],
        ),
        (_lists_of(setting, game) for game in GAMES if box_of(game).lists),
        div(".actions")[
            button(".primary", opens("worlds"))[_("Done")],
            button(does("export-setting", of=setting.id))[icon("i-download"), _("Share it as a file")],
        ],
        wide=True,
    )


def _lists_of(setting: Setting, game: str) -> Node:
    def tile(need: WordList) -> Element:
        entries = setting.own(game, need.key)
        sample = ", ".join(e if isinstance(e, str) else e.get("name", "") for e in entries[:3])
        return button(".browsed", opens("world", of=setting.id, game=game, list=need.key))[
            b[
                need.label,
                entries != origin(setting).own(game, need.key)
                and span(".changed")[pgettext("list", "changed")],
            ],
            small(dir="auto")[sample],
        ]

    box = box_of(game)
    return [
        h3[GAMES[game].title],
        (
            details(".fold", id=f"lists-{game}-{n}")[summary[group], div(".browser")[map(tile, lists)]]
            for n, (group, lists) in enumerate(
                (group, list(lists)) for group, lists in groupby(box.lists, lambda need: need.group)
            )
        ),
        box.card_editing is not None
        and button(opens("cards", game=game, world=setting.id))[icon("i-layers"), _("Reword its cards")],
    ]


def _list(setting: Setting, game: str, need: WordList) -> Node:
    entries, which = setting.own(game, need.key), {"of": setting.id, "game": game, "list": need.key}
    lines = "\n".join(entry for entry in entries if isinstance(entry, str))
    rows = [entry for entry in entries if not isinstance(entry, str)]
    return modal(
        need.label,
        p[need.help],
        self_saving(
            "edit-list",
            which,
            [
                (_row(need, n, row, len(rows) > need.least) for n, row in enumerate(rows)),
                button(type="submit", name="add", value="one")[
                    icon("i-plus"), pgettext("row", "Add another")
                ],
            ]
            if need.parts
            else div(".tall")[text_field(Text("entries", _("One on each line"), long=True, value=lines))],
        ),
        div(".actions")[
            button(".primary", opens("world", of=setting.id))[_("Done")],
            entries != origin(setting).own(game, need.key)
            and button(does("reset-list", **which))[
                icon("i-undo-2"), pgettext("list", "Put it back as it was")
            ],
        ],
        wide=True,
    )


def _row(need: WordList, n: int, row: Mapping[str, str], removable: bool) -> Element:
    def cell(part: Part) -> Element:
        name, value = f"{part.key}-{n}", row.get(part.key, "")
        if not part.choices:
            return text_field(Text(name, part.label, value=value))
        options = (
            Option("", pgettext("emblem", "Any")),
            *(Option(choice, name_of(choice)) for choice in part.choices),
        )
        return drop_down(Choice(name, part.label, options, value))

    return fieldset(".list-row")[
        legend[str(n + 1)],
        div(".side-by-side")[map(cell, need.parts)],
        removable
        and button(".quiet", type="submit", name="remove", value=str(n))[
            icon("i-trash-2"), pgettext("row", "Remove")
        ],
    ]


ACTIONS: dict[str, Action] = {"edit-setting": edit_setting, "edit-list": edit_list, "reset-list": reset_list}
PANELS: dict[str, Panel] = {"world": panel}
