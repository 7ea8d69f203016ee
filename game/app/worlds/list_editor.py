"""The editor of one list in a world: lines in a text box, or rows of fields."""

from collections.abc import Mapping, Sequence

from htpy import Element, Node, button, div, fieldset, legend, p

from game.app.core.app import App
from game.app.games import box_of
from game.app.worlds.own_settings import OwnSettings
from game.atlas.stamping.stamps import name_of
from game.decks.problems import quoted
from game.decks.rows import text_problem, tidied
from game.language import _, grouped, pgettext
from game.settings import limits
from game.settings.lists import Part, WordList
from game.table.fields import Choice, Form, Option, Text, cleaned, sent
from game.table.refusal import Refusal, Stale
from game.table.setting import Entry, Row, Setting, text_of
from game.table.themes import NO_LINES
from game.widgets.editing import editor_actions
from game.widgets.forms import drop_down, self_saving, text_field
from game.widgets.icon import icon
from game.widgets.modal import modal


def _word_list(game: str, key: str) -> WordList:
    for word_list in box_of(game).lists:
        if word_list.key == key:
            return word_list
    raise Stale("There is no such list.")


def edit_list(app: App, form: Form) -> None:
    worlds, game = OwnSettings(app.device), sent(form, "game")
    setting, word_list = worlds.get(sent(form, "of")), _word_list(game, sent(form, "list"))
    first = worlds.unedited(setting).own(game, word_list.key)
    entries: Sequence[Entry]
    if sent(form, "put-back"):
        entries = first
    elif word_list.parts:
        entries = _read_rows(word_list, form, len(setting.own(game, word_list.key)))
    else:
        # A line that is left as it was keeps its themes.
        known = {text_of(entry, NO_LINES): entry for entry in (*first, *setting.own(game, word_list.key))}
        typed = [known.get(line, line) for line in _read_lines(word_list, form)]
        entries = _filled_up(typed, first, word_list.least)
    if len(entries) > limits.ENTRIES:
        what = _(
            "This has {size} entries, and {most} is the most.",
            size=grouped(len(entries)),
            most=limits.ENTRIES,
        )
        raise Refusal(f"{word_list.label}: {what}", "entries")
    worlds.save_list(setting, game, word_list.key, entries)
    if sent(form, "done"):
        app.panel = {"name": "world", "of": setting.id}


def _read_lines(word_list: WordList, form: Form) -> list[str]:
    lines = [line for line in map(tidied, cleaned(sent(form, "entries")).splitlines()) if line]
    for line in lines:
        if problem := text_problem(line, word_list.longest):
            raise Refusal(f"{word_list.label}, {quoted(line)}: {problem}", "entries")
    return list(dict.fromkeys(lines))


def _filled_up(entries: Sequence[Entry], first: Sequence[Entry], least: int) -> tuple[Entry, ...]:
    """Adds entries from `first` until a game has enough. With none given, that is all of `first`."""
    if least and not entries:
        return tuple(first)
    spare = [entry for entry in first if entry not in entries]
    return (*entries, *spare[: max(0, least - len(entries))])


def _as_typed(entries: tuple[Entry, ...], first: Sequence[Entry], least: int) -> tuple[Entry, ...]:
    """Leaves out what `_filled_up` added, so that the box holds only the table's own lines."""
    if entries == first:
        return entries
    beginnings = (entries[:size] for size in range(1, least))
    return next((typed for typed in beginnings if _filled_up(typed, first, least) == entries), entries)


def _read_rows(word_list: WordList, form: Form, stored: int) -> list[Row]:
    """Reads the stored rows and the blank one after them, which counts once anything is typed in it."""
    rows: dict[int, Row] = {}
    for n in range(stored + 1):
        cells = {part.key: tidied(cleaned(sent(form, f"{part.key}-{n}"))) for part in word_list.parts}
        if str(n) != sent(form, "remove") and any(cells.values()):
            rows[n] = {key: cell for key, cell in cells.items() if cell}
            _check_row(word_list, n, cells)
    key = word_list.parts[0].key
    if (different := len({row[key] for row in rows.values()})) < word_list.least:
        what = _(
            "A game needs at least {least} different ones, and this has {different}.",
            least=word_list.least,
            different=different,
        )
        raise Refusal(f"{word_list.label}: {what}")
    return list(rows.values())


def _check_row(word_list: WordList, n: int, cells: Row) -> None:
    for part in word_list.parts:
        name, cell = f"{part.key}-{n}", cells[part.key]
        if part.choices:
            _drop_down(part, name, "").read({name: [cell]})
        elif not cell and part.needed:
            raise Refusal(_("This needs a few words: {label}", label=part.label), name)
        elif problem := text_problem(cell, word_list.longest):
            raise Refusal(f"{part.label}: {problem}", name)


def list_modal(worlds: OwnSettings, setting: Setting, game: str, key: str) -> Node:
    word_list = _word_list(game, key)
    entries, first = setting.own(game, key), worlds.unedited(setting).own(game, key)
    return modal(
        word_list.label,
        p[word_list.help],
        self_saving(
            "edit-list",
            {"of": setting.id, "game": game, "list": key},
            _rows(word_list, entries) if word_list.parts else _box(word_list, entries, first),
            editor_actions(pgettext("list", "Put it back as it was"), changed=entries != first),
        ),
        wide=True,
    )


def _box(word_list: WordList, entries: tuple[Entry, ...], first: Sequence[Entry]) -> Node:
    lines = "\n".join(text_of(entry, NO_LINES) for entry in _as_typed(entries, first, word_list.least))
    return [
        word_list.least > 1
        and p[
            _(
                "A game needs {least}. If you give fewer, the rest come from the list that this world "
                "began with.",
                least=word_list.least,
            )
        ],
        div(".tall")[text_field(Text("entries", _("One on each line"), long=True, value=lines))],
    ]


def _rows(word_list: WordList, entries: Sequence[Entry]) -> Node:
    rows = [entry for entry in entries if not isinstance(entry, str)]
    return [_row(word_list, n, row, len(rows) > word_list.least) for n, row in enumerate([*rows, {}])]


def _row(word_list: WordList, n: int, row: Mapping[str, str], removable: bool) -> Element:
    def cell(part: Part) -> Element:
        name, value = f"{part.key}-{n}", row.get(part.key, "")
        if part.choices:
            return drop_down(_drop_down(part, name, value))
        # The blank placeholder lets the styles tell an empty field.
        return text_field(Text(name, part.label, value=value, placeholder=" "))

    return fieldset(id=f"list-row-{n}", class_=["list-row", {"new": not row}])[
        legend[str(n + 1) if row else [icon("i-plus"), pgettext("row", "Add another")]],
        div(".side-by-side")[map(cell, word_list.parts)],
        bool(row)
        and removable
        and button(".quiet", type="submit", name="remove", value=str(n))[
            icon("i-trash-2"), pgettext("row", "Remove")
        ],
    ]


def _drop_down(part: Part, name: str, value: str) -> Choice:
    options = (Option(choice, name_of(choice)) for choice in part.choices)
    return Choice(name, part.label, (Option("", pgettext("emblem", "Any")), *options), value)
