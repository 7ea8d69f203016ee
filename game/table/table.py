"""One game's history. The state is what the steps in force add up to.

Play and the map are only appended to the log. Words are too, and then leave the record that had them before.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import reduce
from itertools import filterfalse
from typing import Annotated, Any, Generic, TypeVar

from game.language import _, grouped
from game.language.jargon import Jargon, in_jargon
from game.table import limits
from game.table.asks import Ask, Move
from game.table.chance import Chance
from game.table.codec import Between, Malformed, decode, encode, reader, writer
from game.table.fields import Field, Place, Text
from game.table.gentle_jargon import with_gentler_words
from game.table.older.upgrading import Upgraded
from game.table.records import FORMAT, Header, Record, Step, size_of, written
from game.table.refusal import Full, Refusal, Stale
from game.table.rules import Rules
from game.table.setting import Carried, CarriedParts, Setting
from game.table.themes import ticked
from game.table.values import replace
from game.table.words import Telling, Words, headline_key

S = TypeVar("S")
E = TypeVar("E")
_Tellings = tuple[Telling, ...]
_Writer = Annotated[str, Between(0, 16)]


class Track(Generic[E]):
    """Steps that undo together, apart from the other tracks."""

    def __init__(self, name: str, event_type: Any) -> None:
        self.name = name
        self.read, self.write = reader(tuple[event_type, ...]), writer(tuple[event_type, ...])
        self.steps: list[Step[E]] = []  # those in force
        self.undone: list[Step[E]] = []  # those that redo would put back, the next one last

    def fork(self) -> "Track[E]":
        fork = copy(self)
        fork.steps, fork.undone = self.steps[:], self.undone[:]
        return fork


class Table(Generic[S, E]):
    def __init__(self, rules: Rules[S, E], header: Header, deck: Any = None, line: str = "") -> None:
        self.rules = rules
        self.header = header
        self.deck = rules.built_in_deck() if deck is None else deck
        self.chance = Chance(header.seed, header.seen)
        self.play: Track[E] = Track("play", rules.event_type)
        self.map: Track[Any] = Track("map", rules.change_type)
        self.told = Words()
        self.told_in: dict[str, int] = {}  # the number of the record that has each key's telling
        self.words_only: set[int] = set()  # the numbers of the records that are tellings and no step
        # Signs each telling's record, so that copies of a game can be compared once its words have left it.
        self.writer = ""
        self.states: list[S] = [rules.begin(self.deck)]  # states[n] is the state after n steps of play
        self.lines: list[str] = [line or self._first_line()]  # the log, as it is stored
        self.rewritten: set[int] = set()  # the records that have changed since the log was last stored
        self.upgraded = Upgraded()
        self._tracks: dict[str, Track[Any]] = {t.name: t for t in (self.play, self.map)}
        self._carried: tuple[Carried, ...] = ()
        self._plays = 0  # struck ones too
        self._marks = 0
        self._moves = 0
        self._bytes = size_of(self.lines[0])
        self._asks: tuple[Ask, ...] | None = None

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def setting(self) -> Setting:
        return self.rules.setting(self.state)

    @property
    def jargon(self) -> Jargon:
        return self.jargon_at(None)

    def jargon_at(self, step: int | None) -> Jargon:
        """With the gentler words of the themes that were lines at that step, or are now."""
        return with_gentler_words(self.setting.jargon(self.header.game), ticked(self.told, step))

    @property
    def fullness(self) -> float:
        """The share that is used of what a save can hold."""
        return max(self._bytes / limits.LOG_BYTES, len(self.lines) / limits.RECORDS)

    @property
    def next_number(self) -> int:
        return len(self.lines)

    @property
    def asks(self) -> tuple[Ask, ...]:
        if self._asks is None:
            with in_jargon(self.jargon):
                self._asks = tuple(map(self._opened, self.rules.asks(self.state)))
        return self._asks

    @property
    def waiting(self) -> tuple[Ask, ...]:
        """The asks that take the game forward."""
        return tuple(ask for ask in self.asks if not ask.optional)

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def can_undo(self) -> bool:
        return bool(self.play.steps) and not any(map(self.rules.seals, self.play.steps[-1].events))

    @property
    def can_redo(self) -> bool:
        return bool(self.play.undone)

    @property
    def has_secrets(self) -> bool:
        return any(self.rules.secret(event) for step in self.play.steps for event in step.events)

    def fork(self) -> "Table[S, E]":
        """Play can go on there without changing this table. The two share the map."""
        fork = copy(self)
        fork.play, fork.told, fork.told_in = self.play.fork(), self.told.fork(), dict(self.told_in)
        fork.states, fork.lines, fork.rewritten = self.states[:], self.lines[:], set(self.rewritten)
        fork.words_only = set(self.words_only)
        fork._tracks = {track.name: track for track in (fork.play, fork.map)}
        return fork

    def public(self) -> Iterator[Step[E]]:
        """The play so far without its secrets: all that a chronicle, recap or ledger may read."""
        for step in self.play.steps:
            hides = any(map(self.rules.secret, step.events))
            yield Step(step.number, tuple(filterfalse(self.rules.secret, step.events))) if hides else step

    def open_ask(self, ask_id: str) -> Ask:
        for ask in self.asks:
            if ask.id == ask_id:
                return ask
        raise Stale(_("That moment has passed."))

    def move(self, move: Move) -> tuple[E, ...]:
        ask = self.open_ask(move.ask)
        answers = ask.read(move.form)
        events = self.rules.decide(self.state, ask, answers, self.chance)
        own_spot = any(isinstance(field, Place) and field.was_chosen(move.form) for field in ask.fields)
        events = self.rules.depict(self, events, own_spot)
        self.tell_all({box.moment: answers.text(box.name) for box in ask.boxes if box.name in move.form})
        return self.enact(events)

    def enact(self, events: Sequence[E]) -> tuple[E, ...]:
        """Records a step of play that answers no ask, as when another game hands over its world."""
        self._add(self.play, events)
        return tuple(events)

    def adopt(self, setting: tuple[Carried, ...]) -> None:
        """Before the first step of play, or once all are undone. It stays until another is adopted."""
        if self.play.steps:
            raise Refusal(_("A game keeps the setting that it began with."))
        if setting != self._carried:
            self._write({"setting": encode(CarriedParts, setting)})

    def draw(self, *changes: Any) -> None:
        self._check_room()
        self._add(self.map, changes)

    def tell(self, key: str, text: str) -> None:
        self.tell_all({key: text})

    def tell_all(self, texts: Mapping[str, str]) -> None:
        """Replaces the text under each key, and leaves its recordings."""
        changed = {key: text for key, text in texts.items() if text != self.told.get(key, "")}
        self.keep(*(self.told.at(key).with_text(text) for key, text in changed.items()))

    def keep(self, *tellings: Telling) -> None:
        """The one way for words into the save. Each replaces what its key had, and a blank one deletes it."""
        changed = [self._dated(telling) for telling in tellings if telling != self.told.at(telling.key)]
        growth = sum(len(telling.text) - len(self.told.get(telling.key, "")) for telling in changed)
        if growth > limits.NAME:
            self._check_room()
        if changed:
            self._write({"tell": encode(_Tellings, changed), **({"by": self.writer} if self.writer else {})})

    def first_told_in(self, key: str) -> int:
        """The record that gave a headline its first words, however they have been changed since."""
        return self.told.at(key).since or self.told_in[key]

    def _dated(self, telling: Telling) -> Telling:
        is_changed = telling.text and telling.key in self.told and telling.key.endswith(headline_key(""))
        return replace(telling, since=self.first_told_in(telling.key)) if is_changed else telling

    def undo(self) -> None:
        if self.play.steps and not self.can_undo:
            raise Refusal(_("That has been revealed, so it cannot be taken back."))
        self._strike(self.play)

    def redo(self) -> None:
        self._restore(self.play)

    def undo_drawing(self) -> None:
        self._strike(self.map)

    def redo_drawing(self) -> None:
        self._restore(self.map)

    def replay(self, record: Record, line: str) -> None:
        """Takes the next record of a log, given without its version. If it raises, the table is as it was."""
        size = size_of(line)
        if len(self.lines) >= limits.RECORDS or ("play" in record and self._plays >= limits.PLAY_STEPS):
            raise Refusal(_("This game has as many steps as a save can hold."))
        if self._bytes + size > limits.LOG_BYTES:
            raise Refusal(_("This game is as large as a save can be."))
        tellings: _Tellings = ()
        if has_words := "tell" in record:
            tellings = decode(_Tellings, record.pop("tell"))
            decode(_Writer, record.pop("by", ""))
        if len(record) == 1:
            self._replay_step(*record.popitem())
        elif record or not has_words:
            raise Malformed("is neither a step nor an undo")
        else:
            self.words_only.add(len(self.lines))
        self.lines.append(line)
        self._bytes += size
        for telling in tellings:
            self._take_telling(telling)

    def mend_states(self, mend: Callable[[S], S] | None) -> None:
        if mend:
            self.states, self._asks = list(map(mend, self.states)), None

    def _take_telling(self, telling: Telling) -> None:
        """Also erases the key's earlier telling from the log, so that no draft or deleted word is left."""
        earlier, self.told_in[telling.key] = self.told_in.get(telling.key), len(self.lines) - 1
        if earlier is not None and earlier != self.told_in[telling.key]:
            record = json.loads(self.lines[earlier])
            record["tell"] = [each for each in record["tell"] if each["key"] != telling.key]
            self._bytes += size_of(line := written(record)) - size_of(self.lines[earlier])
            self.lines[earlier] = line
            self.rewritten.add(earlier)
        self.told.put(telling)
        self._asks = None

    def _replay_step(self, name: str, value: Any) -> None:
        if name == "undo":
            self._take_back(decode(int, value))
        elif name == "redo":
            self._put_back(decode(int, value))
        elif name == "setting":
            self._furnish(decode(CarriedParts, value))
        elif track := self._tracks.get(name):
            try:
                events = track.read(value)
            except Malformed as fault:
                fault.path.insert(0, name)
                raise
            if track is self.map:
                if self._marks + len(events) > limits.MARKS:
                    raise Refusal(
                        _(
                            "A map takes {most} marks and changes, and this one is full.",
                            most=grouped(limits.MARKS),
                        )
                    )
                self._marks += len(events)
            self._take(track, Step(len(self.lines), events))
            self._plays += track is self.play
            track.undone.clear()
        else:
            raise Malformed("is neither a step nor an undo")

    def _furnish(self, setting: tuple[Carried, ...]) -> None:
        if self.play.steps or self.rules.furnish is None:
            raise Malformed("is a setting where none can be")
        self.states = [self.rules.furnish(self.rules.begin(self.deck), setting)]
        self._carried, self._asks = setting, None
        self.play.undone.clear()

    def _opened(self, ask: Ask) -> Ask:
        def filled(field: Field) -> Field:
            if isinstance(field, Text) and field.moment in self.told:
                return replace(field, value=self.told[field.moment])
            return field

        return replace(ask, at=self._moves, fields=tuple(map(filled, ask.fields)))

    def _check_room(self) -> None:
        if self.fullness >= limits.FULL:
            raise Full

    def _first_line(self) -> str:
        deck = encode(self.rules.deck_type, self.deck)
        return written({"v": FORMAT, **encode(Header, self.header), "deck": deck})

    def _add(self, track: Track[Any], events: Sequence[Any]) -> None:
        self._write({track.name: track.write(events)})

    def _strike(self, track: Track[Any]) -> None:
        if not track.steps:
            raise Refusal(_("There is nothing to undo."))
        self._write({"undo": track.steps[-1].number})

    def _restore(self, track: Track[Any]) -> None:
        if not track.undone:
            raise Refusal(_("There is nothing to redo."))
        self._write({"redo": track.undone[-1].number})

    def _write(self, body: Record) -> None:
        # Taken in by the same door as a stored record, so nothing is saved that could not be opened.
        try:
            self.replay(body, written({"v": FORMAT, **body}))
        except Malformed as fault:
            raise Refusal(_("That is more than a save can hold.")) from fault

    def _take(self, track: Track[Any], step: Step[Any]) -> None:
        if track is self.play:
            self.states.append(reduce(self.rules.evolve, step.events, self.state))
            self._moves += 1
        track.steps.append(step)
        self._changed(track)

    def _take_back(self, number: int) -> None:
        track = next((t for t in self._tracks.values() if t.steps and t.steps[-1].number == number), None)
        if track is None:
            raise Malformed("undoes a step that is not the last")
        track.undone.append(track.steps.pop())
        if track is self.play:
            self.states.pop()
            self._moves += 1
        self._changed(track)

    def _put_back(self, number: int) -> None:
        track = next((t for t in (self.play, self.map) if t.undone and t.undone[-1].number == number), None)
        if track is None:
            raise Malformed("redoes a step that was not the last undone")
        self._take(track, track.undone[-1])
        track.undone.pop()

    def _changed(self, track: Track[Any]) -> None:
        if track is not self.map:
            self._asks = None


AnyTable = Table[Any, Any]
