"""Browsing a deck, and rewriting one card beside its preview. Each change is kept as it is made."""

from collections.abc import Mapping
from itertools import count, takewhile

from htpy import (
    Element,
    Node,
    b,
    button,
    details,
    div,
    fieldset,
    input,
    label,
    legend,
    p,
    small,
    span,
    summary,
)

from game.app.core.app import Action, App, Panel
from game.app.core.reply import Notice
from game.app.decks.edited_cards import EditedCards, opened
from game.app.games import GAMES, box_of
from game.box.card_editing import CardEditing, Picker
from game.decks.layout import Cell
from game.decks.partial import Cells, built_in_rows, same_words
from game.decks.rows import Place
from game.decks.themed import THEMES
from game.language import _, pgettext
from game.table.fields import Choice, Choices, Form, Option, Text, cleaned, sent
from game.table.refusal import Refusal, Stale
from game.table.themes import THEME_LABELS, tags_in
from game.widgets.controls import opens
from game.widgets.editing import editor_actions
from game.widgets.forms import control, drop_down, self_saving, text_field
from game.widgets.modal import modal


def _card_name(place: Place) -> str:
    return f"{place.card[0].upper()}{place.card[1:]} {place.side}".strip()


def _editing(cards: EditedCards) -> CardEditing:
    if (editing := box_of(cards.layout.game).card_editing) is None:
        raise Stale("This game’s cards are edited as a file.")
    return editing


def _place(cards: EditedCards, fields: Mapping[str, str]) -> Place:
    for place in cards.cards:
        if _card_name(place) == fields.get("card"):
            return place
    raise Stale("There is no such card.")


def _requested_card(app: App, form: Form) -> tuple[EditedCards, Place]:
    fields = {name: sent(form, name) for name in ("game", "deck", "world", "card")}
    cards = opened(app, fields)
    return cards, _place(cards, fields)


def _read_picker(picker: Picker, form: Form) -> str:
    slots = takewhile(lambda n: f"phrase-{n}" in form, count())
    picked = [(sent(form, f"joiner-{n}"), phrase) for n in slots if (phrase := sent(form, f"phrase-{n}"))]
    return "".join(
        (joiner or picker.joiners[0].value) * bool(n) + phrase for n, (joiner, phrase) in enumerate(picked)
    )


def edit_card(app: App, form: Form) -> None:
    cards, place = _requested_card(app, form)
    editing, which = _editing(cards), dict(cards.which)
    cells = cards.originals[place] if sent(form, "put-back") else _read_card(cards, place, form)
    try:
        cards.write(place, cells)
    except Refusal as refusal:
        if (column := refusal.field) not in editing.labels:
            raise
        field = "phrase-0" if editing.picker and column == editing.picker.column else column
        raise Refusal(f"{editing.labels[column]}: {refusal}", field) from refusal
    if cards.which != which:
        app.reply.notice = Notice(_("Your changes go in a deck of your own, which new games will use."))
    if sent(form, "done"):
        app.panel = {"name": "cards", **cards.which}
    elif "card" in app.panel:  # A field is also sent when Escape has just closed the editor.
        app.panel |= cards.which


def _columns(cards: EditedCards, place: Place) -> list[str]:
    """Those of that card that can be edited here."""
    editing = _editing(cards)
    return [
        name for name in editing.labels if cards.allows(name) and editing.applies(cards.cards[place], name)
    ]


def _read_card(cards: EditedCards, place: Place, form: Form) -> Cells:
    """The card as the form has it. If its text has changed, Regnal's plain words are dropped."""
    editing, before = _editing(cards), cards.cards[place]
    cells = dict(before)
    for column in _columns(cards, place):
        if editing.picker and column == editing.picker.column:
            cells[column] = _read_picker(editing.picker, form)
        elif column == THEMES:
            cells[column] = "; ".join(form.get(column, ()))
        else:
            cells[column] = (
                column in form if isinstance(before[column], bool) else cleaned(sent(form, column))
            )
    for each in cards.layout.columns:
        rewritten = each.explains and not same_words(str(cells[each.explains]), str(before[each.explains]))
        if rewritten and any(cells[each.name] == row[each.name] for row in built_in_rows(cards.layout)):
            cells[each.name] = ""
    return cells


def panel(app: App) -> Node:
    try:
        cards = opened(app, app.panel)
    except Refusal as refusal:
        return modal(_("These cards cannot be edited"), p[str(refusal)])
    if "card" in app.panel:
        return _card_modal(cards, _place(cards, app.panel))
    world = cards.which.get("world")
    return modal(
        f"{GAMES[cards.layout.game].title}: {cards.name}",
        div(".browser-head", data_keeps_place="cards")[
            input(
                type="search",
                data_filter=".browser > *",
                aria_label=_("Search"),
                placeholder=_("Search the cards"),
            ),
            button(".primary", opens("world", of=world) if world else opens("decks"))[_("Done")],
        ],
        div(".browser", data_if_none=_("No card has those words."))[
            (_tile(cards, place, number) for number, place in enumerate(cards.cards))
        ],
        wide=True,
    )


def _tile(cards: EditedCards, place: Place, number: int) -> Element:
    cells, picker = cards.cards[place], _editing(cards).picker
    return button(".browsed", opens("cards", **cards.which, card=_card_name(place)), id=f"card-{number}")[
        small[
            _card_name(place),
            cells != cards.originals.get(place) and span(".changed")[pgettext("card", "changed")],
        ],
        b(dir="auto")[str(cells["title"])],
        span(dir="auto")[str(cells["text"])],
        picker is not None and small(".does")[picker.described(str(cells[picker.column]))],
    ]


def _card_modal(cards: EditedCards, place: Place) -> Node:
    editing, cells, which = _editing(cards), cards.cards[place], {**cards.which, "card": _card_name(place)}
    fields = {column: _field(editing, column, cells[column]) for column in _columns(cards, place)}
    gentle = [
        fields.pop(column) for column in list(fields) if column == THEMES or column.startswith("gentle ")
    ]
    return modal(
        _card_name(place),
        div(".card-editor")[
            div(".card-preview", role="img", aria_label=_("The card as it will be played"))[
                editing.face(cells)
            ],
            self_saving(
                "edit-card",
                which,
                list(fields.values()),
                bool(gentle)
                and details(".fold", open=bool(cells.get(THEMES)))[
                    summary[_("Themes and gentler words")],
                    p[_("When a table ticks one of its themes as a line, the card shows gentler words.")],
                    gentle,
                ],
                editor_actions(pgettext("card", "Put it back as it was"), cells != cards.originals[place]),
            ),
        ],
        wide=True,
    )


def _field(editing: CardEditing, column: str, cell: Cell) -> Node:
    words = editing.labels[column]
    if editing.picker and column == editing.picker.column:
        return _picker_field(editing.picker, words, str(cell))
    if isinstance(cell, bool):
        tick = input(type="checkbox", name=column, value="yes", checked=cell)
        return div(".options")[label(".option")[tick, words]]
    if column == THEMES:
        themes = tuple(Option(*theme) for theme in THEME_LABELS.items())
        return div(".themes")[control(Choices(column, words, themes, default=tuple(tags_in(str(cell)))))]
    if column in editing.choices:
        return drop_down(Choice(column, words, editing.choices[column], str(cell)))
    field = Text(column, words, long=not column.endswith("title"), value=str(cell))
    if column not in ("title", "text"):
        return text_field(field)
    # The card's own text has a span to itself when plain words lie beside it.
    return div(data_mirror=f".card-preview :is(.{column}:not(:has(*)), .{column} > .full-words)")[
        text_field(field)
    ]


def _picker_field(picker: Picker, words: str, cell: str) -> Element:
    offered = {phrase for phrases in picker.groups.values() for phrase in phrases}

    def slot(n: int, joiner: str, phrase: str) -> Element:
        first = [Option("", _("Take this one away") if phrase else _("Add an effect…"))]
        first += [Option(phrase, picker.in_words(phrase))] if phrase and phrase not in offered else []
        groups = {
            heading: [Option(each, picker.in_words(each)) for each in phrases]
            for heading, phrases in picker.groups.items()
        }
        return div(".picked-phrase")[
            bool(n and phrase) and drop_down(Choice(f"joiner-{n}", _("Joined by"), picker.joiners, joiner)),
            # The id keeps focus on this list when a joiner appears before it.
            div(id=f"phrase-{n}")[
                drop_down(
                    Choice(f"phrase-{n}", _("Effect {number}", number=n + 1), tuple(first), phrase), groups
                )
            ],
        ]

    slots = enumerate([*picker.picked(cell), ("", "")])
    return fieldset(".field")[legend[words], (slot(n, *pair) for n, pair in slots)]


ACTIONS: dict[str, Action] = {"edit-card": edit_card}
PANELS: dict[str, Panel] = {"cards": panel}
