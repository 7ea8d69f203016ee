"""An imported copy that goes further than the one on the shelf can take its place."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from htpy import Element, Node, button, div, h3, p, section

from game.app.core.app import Action, App, Panel
from game.app.core.reply import Notice
from game.app.sagas import lineage, relatives
from game.app.saves.shelf import Shelf, progress_of, title_of
from game.language import _, ngettext
from game.table.fields import Form, sent
from game.table.history import in_common
from game.table.refusal import Refusal, Stale
from game.table.table import AnyTable
from game.table.themes import tick, ticked
from game.table.words import LINES, PRIVATE, TABLES_OWN, THEMES, TITLE, VEILS, Telling
from game.widgets.controls import closes, does
from game.widgets.modal import modal


def _copies(shelf: Shelf, game_id: str) -> list[str]:
    slots = [
        slot for slot, listing in shelf.listings().items() if listing.id == game_id and not listing.damaged
    ]
    shelf.need(slots)
    return slots


def holding(shelf: Shelf, table: AnyTable) -> relatives.Relative | None:
    """A copy on the shelf that already has every record of this game."""
    for slot in _copies(shelf, table.header.id):
        with suppress(Refusal):
            if in_common((ours := shelf.load(slot)).lines, table.lines) == len(table.lines):
                return relatives.Relative(slot, ours)
    return None


def withheld_from(table: AnyTable, other: AnyTable) -> list[Telling]:
    """The other copy's lines and veils, where an export left them out of this one."""
    return [other.told.at(key) for key in PRIVATE if table.told.at(key).withheld and key in other.told]


def _to_carry_over(ours: AnyTable, theirs: AnyTable) -> list[Telling]:
    """The title, lines and veils that were given here and that `theirs` lacks. No line is ever dropped."""
    shared = in_common(ours.lines, theirs.lines)
    changed_here = [key for key in TABLES_OWN if ours.told_in.get(key, 0) >= shared]
    carried = [ours.told.at(TITLE)] if TITLE in changed_here else []
    for key in (LINES, VEILS):
        here, there = ours.told.at(key), theirs.told.at(key)
        if key in changed_here and theirs.told_in.get(key, 0) < shared and not here.withheld:
            carried.append(here)
        elif here.text not in there.text:
            # The other table may have given its own without ever seeing these.
            carried.append(here if there.text in here.text else here.joined(there))
    return carried


def _carry_themes_over(ours: AnyTable, theirs: AnyTable) -> None:
    """Ticks there whatever is ticked here."""
    if THEMES in ours.told and theirs.told.at(THEMES).withheld:
        theirs.keep(ours.told.at(THEMES))
    elif THEMES in ours.told:
        tick(theirs, ticked(theirs.told) | ticked(ours.told))


def _is_behind(shelf: Shelf, ours: AnyTable, theirs: AnyTable) -> bool:
    """Whether `theirs` goes further, and could replace `ours` with only a title or lines to carry over."""
    shared = in_common(ours.lines, theirs.lines)
    if not shared or _beyond(ours, shared) or not _beyond(theirs, shared):
        return False
    # A sequel that began after a renaming holds on to the copy that was renamed.
    sequels = relatives.relatives(shelf, ours) if shared < len(ours.lines) else ()
    return all(lineage.follows(s.table, theirs) for s in sequels if lineage.follows(s.table, ours))


def _beyond(table: AnyTable, shared: int) -> set[int]:
    return set(range(shared, len(table.lines))) - lineage.outside_the_story(table)


def _overtaken(shelf: Shelf, slots: Iterable[str]) -> Iterator[tuple[relatives.Relative, relatives.Relative]]:
    """Each copy on the shelf that one of these goes further than, and that one."""
    listings = shelf.listings()
    counts = Counter(listing.id for listing in listings.values())
    for slot in (slot for slot in slots if slot in listings and counts[listings[slot].id] > 1):
        for other in _copies(shelf, listings[slot].id):
            with suppress(Refusal):
                if other != slot and _is_behind(shelf, ours := shelf.load(other), theirs := shelf.load(slot)):
                    yield relatives.Relative(other, ours), relatives.Relative(slot, theirs)


def _offer(ours: relatives.Relative, theirs: relatives.Relative, imported: str) -> Element:
    here, there = (progress_of(copy.table) for copy in (ours, theirs))
    more = len(theirs.table.play.steps) - len(ours.table.play.steps)
    further = (
        ngettext(
            "The imported copy is the same game, {count} step further on.",
            "The imported copy is the same game, {count} steps further on.",
            more,
        )
        if more > 0
        else _("The imported copy is the same game, with later changes.")
    )
    return section(".door")[
        h3(dir="auto")[title_of(ours.table)],
        p[further, " ", _("It has everything that was played here.")],
        here != there and p[_("Here: {here}. Imported: {there}.", here=here, there=there)],
        button(".primary", does("bring-up-to-date", slot=ours.slot, longer=theirs.slot, imported=imported))[
            _("Bring it up to date")
        ],
    ]


def offers(shelf: Shelf, slots: Iterable[str]) -> Node:
    """For the games just imported into `slots`. Until one is taken up, both copies are kept."""
    pairs = list(_overtaken(shelf, slots))
    imported = _longer(pairs)
    return div(".doors")[[_offer(*pair, imported) for pair in pairs]] if pairs else None


def _longer(pairs: Iterable[tuple[relatives.Relative, relatives.Relative]]) -> str:
    return " ".join(dict.fromkeys(theirs.slot for _ours, theirs in pairs))


def offer(app: App, slots: Iterable[str]) -> bool:
    """Opens the offers in a modal, if there are any."""
    if longer := _longer(_overtaken(app.shelf, slots)):
        app.panel = {"name": "longer", "of": longer}
    return bool(longer)


def _offers_modal(app: App) -> Node:
    shown = offers(app.shelf, app.panel.get("of", "").split())
    return shown and modal(
        _("A later copy of your game"), shown, div(".actions")[button(closes())[_("Keep both copies")]]
    )


def bring_up_to_date(app: App, fields: Form) -> None:
    """The longer copy stays, under the title given here, and the other is deleted in the ordinary way."""
    shelf, slot, longer = app.shelf, sent(fields, "slot"), sent(fields, "longer")
    if slot not in app.device.slots():
        raise Stale("That copy has gone already.")
    if longer not in app.device.slots():
        raise Refusal(_("The imported copy is no longer saved on this tablet."))
    ours, theirs = shelf.load(slot), shelf.load(longer)
    if not _is_behind(shelf, ours, theirs):
        raise Refusal(_("The two copies have each gone their own way since, so both are kept."))
    still_offered = [
        pair for pair in _overtaken(shelf, sent(fields, "imported").split()) if pair[0].slot != slot
    ]
    report = app.interlude
    app.leave()
    app.interlude = report
    saved = len(theirs.lines)
    theirs.keep(*_to_carry_over(ours, theirs))
    _carry_themes_over(ours, theirs)
    if theirs.lines[saved:] and not shelf.extend(longer, theirs, saved):
        raise Refusal(_("The imported copy is being played in another tab. Close it there, and try again."))
    app.device.remove(slot)
    if still_offered and not report:
        app.panel = {"name": "longer", "of": _longer(still_offered)}
    app.reply.notice = Notice(_("“{title}” is up to date.", title=title_of(theirs)))


ACTIONS: dict[str, Action] = {"bring-up-to-date": bring_up_to_date}
PANELS: dict[str, Panel] = {"longer": _offers_modal}
