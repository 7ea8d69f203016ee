"""One game's history. The log only grows; the state is what the steps in force add up to."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import reduce
from itertools import filterfalse
from typing import Any, Generic, TypeVar

from game.table import limits
from game.table.asks import Ask, Move
from game.table.chance import Chance
from game.table.codec import Malformed, decode, encode, reader, writer
from game.table.records import FORMAT, Header, Record, Step, Told, written
from game.table.refusal import Refusal, Stale
from game.table.rules import Rules
from game.table.values import replace

S = TypeVar("S")
E = TypeVar("E")


class Track(Generic[E]):
    """Steps that undo together, apart from the other tracks."""

    def __init__(self, name: str, event_type: Any) -> None:
        self.name = name
        self.read, self.write = reader(tuple[event_type, ...]), writer(tuple[event_type, ...])
        self.steps: list[Step[E]] = []  # those in force


class Table(Generic[S, E]):
    def __init__(self, rules: Rules[S, E], header: Header, deck: Any = None, line: str = "") -> None:
        self.rules = rules
        self.header = header
        self.deck = rules.built_in_deck() if deck is None else deck
        self.chance = Chance(header.seed)
        self.play: Track[E] = Track("play", rules.event_type)
        self.map: Track[Any] = Track("map", rules.change_type)
        self.tellings: Track[Told] = Track("tell", Told)
        self.told: dict[str, str] = {}  # the latest telling of each key
        self.states: list[S] = [rules.begin(self.deck)]  # states[n] is the state after n steps of play
        self.lines: list[str] = [line or self._first_line()]  # the log, as it is stored
        self._tracks: dict[str, Track[Any]] = {t.name: t for t in (self.play, self.map, self.tellings)}
        self._retold: list[list[tuple[str, str | None]]] = []  # what each telling replaced
        self._plays = 0  # struck ones too
        self._marks = 0
        self._moves = 0
        self._characters = len(self.lines[0])
        self._asks: tuple[Ask, ...] | None = None

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def next_number(self) -> int:
        return len(self.lines)

    @property
    def asks(self) -> tuple[Ask, ...]:
        if self._asks is None:
            self._asks = tuple(replace(ask, at=self._moves) for ask in self.rules.asks(self.state))
        return self._asks

    @property
    def waiting(self) -> tuple[Ask, ...]:
        """The asks that take the game forward."""
        return tuple(ask for ask in self.asks if not ask.aside)

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def can_undo(self) -> bool:
        return bool(self.play.steps) and not any(map(self.rules.seals, self.play.steps[-1].events))

    @property
    def has_secrets(self) -> bool:
        return any(self.rules.secret(event) for step in self.play.steps for event in step.events)

    def fork(self) -> "Table[S, E]":
        """Play can go on there without changing this table. The two share the map and the tellings."""
        fork = copy(self)
        fork.play = copy(self.play)
        fork.play.steps, fork.states, fork.lines = self.play.steps[:], self.states[:], self.lines[:]
        fork._tracks = {**self._tracks, fork.play.name: fork.play}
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
        raise Stale("That moment has passed.")

    def move(self, move: Move) -> tuple[E, ...]:
        ask = self.open_ask(move.ask)
        return self.enact(self.rules.decide(self.state, ask, ask.read(move.form), self.chance))

    def enact(self, events: Sequence[E]) -> tuple[E, ...]:
        """Records a step of play that answers no ask, as when another game hands over its world."""
        self._add(self.play, events)
        return tuple(events)

    def draw(self, *changes: Any) -> None:
        self._add(self.map, changes)

    def tell(self, key: str, text: str) -> None:
        if self.told.get(key) != text:
            self._add(self.tellings, [Told(key, text)])

    def undo(self) -> None:
        if self.play.steps and not self.can_undo:
            raise Refusal("That has been revealed, so it cannot be taken back.")
        self._strike(self.play)

    def undo_drawing(self) -> None:
        self._strike(self.map)

    def undo_telling(self) -> None:
        self._strike(self.tellings)

    def replay(self, record: Record, line: str) -> None:
        """Takes the next record of a stored log. If it raises, the table is as it was."""
        if len(record) != 1:
            raise Malformed("is neither a step nor an undo")
        [(name, value)] = record.items()
        if len(self.lines) >= limits.RECORDS or (name == "play" and self._plays >= limits.PLAY_STEPS):
            raise Refusal("This game has as many steps as a save can hold.")
        if self._characters + len(line) > limits.LOG_CHARACTERS:
            raise Refusal("This game is as large as a save can be.")
        if name == "undo":
            self._take_back(decode(int, value))
        elif track := self._tracks.get(name):
            try:
                events = track.read(value)
            except Malformed as fault:
                fault.path.insert(0, name)
                raise
            if track is self.map:
                if self._marks + len(events) > limits.MARKS:
                    raise Refusal(f"A map takes {limits.MARKS:,} marks and changes, and this one is full.")
                self._marks += len(events)
            self._take(track, Step(len(self.lines), events))
        else:
            raise Malformed("is neither a step nor an undo")
        self.lines.append(line)
        self._characters += len(line)

    def _first_line(self) -> str:
        deck = encode(self.rules.deck_type, self.deck)
        return written({"v": FORMAT, **encode(Header, self.header), "deck": deck})

    def _add(self, track: Track[Any], events: Sequence[Any]) -> None:
        self._write({track.name: track.write(events)})

    def _strike(self, track: Track[Any]) -> None:
        if not track.steps:
            raise Refusal("There is nothing to undo.")
        self._write({"undo": track.steps[-1].number})

    def _write(self, record: Record) -> None:
        # Taken in by the same door as a stored record, so nothing is saved that could not be opened.
        try:
            self.replay(record, written({"v": FORMAT, **record}))
        except Malformed as fault:
            raise Refusal(f"That is more than a save can hold: {fault}.") from fault

    def _take(self, track: Track[Any], step: Step[Any]) -> None:
        if track is self.play:
            self.states.append(reduce(self.rules.evolve, step.events, self.state))
            self._plays += 1
            self._moved()
        elif track is self.tellings:
            self._retold.append([(told.key, self.told.get(told.key)) for told in step.events])
            self.told.update((told.key, told.text) for told in step.events)
        track.steps.append(step)

    def _take_back(self, number: int) -> None:
        track = next((t for t in self._tracks.values() if t.steps and t.steps[-1].number == number), None)
        if track is None:
            raise Malformed("undoes a step that is not the last")
        track.steps.pop()
        if track is self.play:
            self.states.pop()
            self._moved()
        elif track is self.tellings:
            for key, text in self._retold.pop():
                if text is None:
                    self.told.pop(key, None)
                else:
                    self.told[key] = text

    def _moved(self) -> None:
        self._moves += 1
        self._asks = None
