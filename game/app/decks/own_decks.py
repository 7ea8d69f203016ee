"""The decks and own games imported to this tablet, and which deck each game's next table is dealt."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any

from game.app.core.device import Device
from game.app.games import GAMES, box_of
from game.decks import files
from game.decks.layout import Layout
from game.decks.numbered_names import LONGEST_NAME, closest, free_name
from game.decks.problems import BadDeck
from game.language import _, ngettext
from game.table import limits
from game.table.codec import Between, Matching, decode, encode
from game.table.nesting import too_deep
from game.table.records import written
from game.table.refusal import Refusal
from game.table.savefile import SavedDeck


def _room(layout: Layout[Any]) -> int:
    return limits.OWN_GAMES if layout.whole else limits.DECKS


def _no_room(layout: Layout[Any]) -> str:
    if layout.whole:
        return _(
            "This tablet holds {most} games of your own, which is the most. Delete one first.",
            most=_room(layout),
        )
    return ngettext(
        "This tablet holds {count} deck, which is the most. Remove one first.",
        "This tablet holds {count} decks, which is the most. Remove one first.",
        limits.DECKS,
    )


def layout_of(game: str) -> Layout[Any]:
    if (layout := box_of(game).deck) is None:
        raise Refusal(_("{game} is played without cards.", game=GAMES[game].title))
    return layout


def read_deck(data: bytes | str) -> files.DeckFile:
    return files.read(data, [layout for game in GAMES if (layout := box_of(game).deck)])


def deck_name(given: str) -> str:
    return "".join(filter(str.isprintable, given)).strip()[:LONGEST_NAME] or _("Your deck")


def _byline(layout: Layout[Any], deck: Any) -> str:
    return layout.whole.plain(layout.whole.details_of(deck)["byline"]) if layout.whole else ""


def _sound_or_blank(text: str, layout: Layout[Any]) -> str:
    """A deck's text as it is stored, or blank if it cannot be read."""
    try:
        return files.stored(layout, files.read(text, [layout]).deck)
    except BadDeck:
        return ""


@dataclass(frozen=True, slots=True)
class CheckedDeck:
    """A sound deck from a file, not yet stored."""

    layout: Layout[Any]
    cards: Any
    name: str
    chosen: bool = False  # in a backup: new games use it, unless this tablet has chosen another
    use_now: bool = False  # imported by itself: new games use it in any case
    first: str = ""  # as stored, before any card of it was edited; blank if none was

    @staticmethod
    def named(names: Sequence[str]) -> str:
        if len(names) == 1:
            return _("the deck “{name}”", name=names[0])
        return ngettext("{count} deck", "{count} decks", len(names))

    def left_out(self) -> str:
        return _("The deck “{name}” was left out.", name=self.name)

    def restore(self, device: Device) -> str:
        """Adds it to the tablet, and returns its name there."""
        decks = OwnDecks(device)
        return self._finish_import(decks, decks.add(self.layout, self.cards, self.name))

    def other_version(self, device: Device) -> str:
        """The name of the deck that this one would update, or blank."""
        own = OwnDecks(device).other_version(self)
        return own.name if own else ""

    def update(self, device: Device) -> str:
        """Puts it in place of its other version, and returns its name there."""
        decks = OwnDecks(device)
        if (own := decks.other_version(self)) is None:
            return self.restore(device)
        decks.overwrite(own, self.cards)
        return self._finish_import(decks, own)

    def _finish_import(self, decks: "OwnDecks", own: "OwnDeck") -> str:
        if self.first:
            decks.remember_first(own, self.first)
        if self.use_now or (self.chosen and decks.chosen(own.game) is None):
            decks.choose(own.game, own)
        return own.name

    def payload(self) -> str:
        stored = files.stored(self.layout, self.cards)
        return json.dumps([stored, self.name, self.chosen, self.use_now, self.first])

    @staticmethod
    def from_payload(text: str) -> "CheckedDeck":
        stored, *rest = json.loads(text)
        file = read_deck(stored)
        return checked_deck(file.layout, file.deck, *rest)


class CheckedGame(CheckedDeck):
    """A deck that is a whole game. It is never chosen for new games, since each is begun by its own name."""

    @staticmethod
    def named(names: Sequence[str]) -> str:
        if len(names) == 1:
            return _("your own game “{name}”", name=names[0])
        return ngettext("{count} game of your own", "{count} games of your own", len(names))

    def left_out(self) -> str:
        return _("Your own game “{name}” was left out.", name=self.name)


def checked_deck(
    layout: Layout[Any], cards: Any, name: str, chosen: bool = False, use_now: bool = False, first: str = ""
) -> CheckedDeck:
    return (
        CheckedGame(layout, cards, name)
        if layout.whole
        else CheckedDeck(layout, cards, name, chosen, use_now, first)
    )


@dataclass(frozen=True, slots=True)
class OwnDeck:
    id: Annotated[str, Matching(r"[0-9a-f]{12}")]
    game: str
    name: str
    imported: str  # the date
    byline: str = ""  # of an own game, for Home

    @property
    def is_a_game(self) -> bool:
        return self.game in GAMES and GAMES[self.game].from_file


@dataclass(frozen=True, slots=True)
class _Listed:
    decks: Annotated[tuple[OwnDeck, ...], Between(0, limits.DECKS + limits.OWN_GAMES)]


class OwnDecks:
    """Stores each deck as JSON in a note, and reads it back with the reader that imports use.

    assets/scripts/storage/exporting.js and page/own-games.js read these notes too.
    """

    def __init__(self, device: Device) -> None:
        self.device = device

    def all(self) -> tuple[OwnDeck, ...]:
        with suppress(ValueError):
            if not too_deep(note := self.device.note("decks")):
                listed: _Listed = decode(_Listed, json.loads(note))
                return listed.decks
        return ()

    def find(self, deck_id: str) -> OwnDeck | None:
        return next((own for own in self.all() if own.id == deck_id), None)

    def chosen(self, game: str) -> OwnDeck | None:
        own = self.find(self.device.note(f"chosen-deck:{game}"))
        return own if own and own.game == game else None

    def choose(self, game: str, own: OwnDeck | None) -> None:
        self.device.keep(f"chosen-deck:{game}", own.id if own else "")

    def text(self, own: OwnDeck) -> str:
        return self.device.note(f"deck:{own.id}")

    def cards(self, own: OwnDeck) -> Any:
        return files.read(self.text(own), [layout_of(own.game)]).deck

    def holding(self, layout: Layout[Any], deck: Any) -> OwnDeck | None:
        """The deck here that has just these cards."""
        text = files.stored(layout, deck)
        return next((own for own in self.all() if self.text(own) == text), None)

    def with_cards(self, layout: Layout[Any], cards: Sequence[dict[str, str]]) -> OwnDeck | None:
        """The own game here that has just these cards, whatever its title."""
        for own in (own for own in self.all() if own.game == layout.game):
            with suppress(BadDeck):
                if files.cards_of(layout, self.cards(own)) == cards:
                    return own
        return None

    def other_version(self, new: CheckedDeck) -> OwnDeck | None:
        """The deck here with the same game and name. None if one has just the same cards."""
        if self.holding(new.layout, new.cards):
            return None
        return closest(new.name, (own for own in self.all() if own.game == new.layout.game))

    def add(self, layout: Layout[Any], deck: Any, name: str) -> OwnDeck:
        """Never replaces a deck, and never stores the same cards twice."""
        if same := self.holding(layout, deck):
            return same
        kept = self.all()
        if sum(own.is_a_game == bool(layout.whole) for own in kept) >= _room(layout):
            raise Refusal(_no_room(layout))
        name = free_name(name, {own.name for own in kept if own.game == layout.game})
        own = OwnDeck(
            self.device.secret()[:12], layout.game, name, self.device.today(), _byline(layout, deck)
        )
        self.device.keep(f"deck:{own.id}", files.stored(layout, deck))
        self._write_index((*kept, own))
        return own

    def check(self, saved: Sequence[SavedDeck]) -> tuple[tuple[CheckedDeck, ...], list[str]]:
        """Returns those of a backup's decks that are new here, and why any must be left out."""
        texts = [self.text(own) for own in self.all()]
        held, new, faults = Counter(own.is_a_game for own in self.all()), [], []
        for deck in saved:
            name = deck_name(deck.name)
            try:
                layout, cards = read_deck(deck.text)[:2]
            except BadDeck as bad:
                faults.append(_("The deck “{name}”: {fault}", name=name, fault=bad.problems[0]))
                continue
            if (text := files.stored(layout, cards)) in texts:
                continue
            checked = checked_deck(
                layout, cards, name, deck.chosen, first=_sound_or_blank(deck.first, layout)
            )
            is_added = not self.other_version(checked)
            held[bool(layout.whole)] += is_added
            if is_added and held[bool(layout.whole)] > _room(layout):
                faults.append(_("The deck “{name}”: {fault}", name=name, fault=_no_room(layout)))
            else:
                texts.append(text)
                new.append(checked)
        return tuple(new), faults

    def overwrite(self, own: OwnDeck, deck: Any) -> None:
        """Replaces a deck's cards, and forgets its edits. An own game is listed by its new title."""
        layout, kept = layout_of(own.game), self.all()
        self.device.keep(f"deck:{own.id}", files.stored(layout, deck))
        self.device.keep(f"first-deck:{own.id}", "")
        if whole := layout.whole:
            title = deck_name(whole.plain(whole.details_of(deck)["title"]))
            name = free_name(title, {other.name for other in kept if other != own and other.game == own.game})
            listed = replace(own, name=name, byline=_byline(layout, deck))
            self._write_index(tuple(listed if other == own else other for other in kept))

    def save_edit(self, own: OwnDeck, deck: Any) -> None:
        self.remember_first(own, self.text(own))
        self.device.keep(f"deck:{own.id}", files.stored(layout_of(own.game), deck))

    def remember_first(self, own: OwnDeck, text: str) -> None:
        """Stores the deck as it was before its first edit, so that a card can be put back."""
        if not self.device.note(f"first-deck:{own.id}"):
            self.device.keep(f"first-deck:{own.id}", text)

    def first_cards(self, own: OwnDeck) -> Any:
        text = self.device.note(f"first-deck:{own.id}")
        return files.read(text, [layout_of(own.game)]).deck if text else None

    def rename(self, own: OwnDeck, name: str) -> None:
        kept = self.all()
        if any(other != own and (other.game, other.name) == (own.game, name) for other in kept):
            raise Refusal(_("Another deck is called “{name}”. Pick a different name.", name=name), "title")
        self._write_index(tuple(replace(own, name=name) if other == own else other for other in kept))

    def remove(self, own: OwnDeck) -> None:
        self._write_index(tuple(other for other in self.all() if other != own))
        for note in ("deck", "first-deck"):
            self.device.keep(f"{note}:{own.id}", "")

    def _write_index(self, decks: tuple[OwnDeck, ...]) -> None:
        self.device.keep("decks", written(encode(_Listed, _Listed(decks))))
