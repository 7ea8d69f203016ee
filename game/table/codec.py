"""Writes, reads and checks frozen dataclasses as JSON values, driven by their annotations.

Understands bool, int, str, None, Literal, tuples, dataclasses, unions and the Annotated bounds below.
A dataclass in a union carries its class's name under "is", so that name is part of the save format.
A class that is renamed keeps its old name as `stored_as`.
Fields at their default are left out: a released default never changes, and a new field needs one.
"""

import re
from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from game.table import limits
from game.table.values import maker

TAG = "is"
Convert = Callable[[Any], Any]


@dataclass(frozen=True, slots=True)
class Between:
    """Bounds a number, or the length of a text or a tuple."""

    low: int
    high: int
    step: int = 1  # a text's length is a multiple of it


@dataclass(frozen=True, slots=True)
class Matching:
    """A pattern that the whole of a text must match."""

    pattern: str


class Malformed(ValueError):
    """A value is not what its annotation says. `path` leads to it. No player is shown its words."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path: list[str] = []

    def __str__(self) -> str:
        return f"{'.'.join(self.path) or 'the value'} {self.problem}"


def encode(kind: Any, value: Any) -> Any:
    return writer(kind)(value)


def decode(kind: Any, value: Any) -> Any:
    return reader(kind)(value)


def _is_union(kind: Any) -> bool:
    return get_origin(kind) in (Union, UnionType)


def _records(kind: Any) -> list[Any]:
    return [member for member in get_args(kind) if is_dataclass(member)]


def _tag(record: Any) -> str:
    return str(getattr(record, "stored_as", record.__name__))


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _same(value: Any) -> Any:
    return value


@cache
def writer(kind: Any) -> Convert:
    args = get_args(kind)
    if get_origin(kind) is Annotated:
        return writer(args[0])
    if is_dataclass(kind):
        return _record_writer(kind)
    if get_origin(kind) is tuple:
        if args[-1] is ...:
            each = writer(args[0])
            return lambda value: [each(item) for item in value]
        writers = [writer(arg) for arg in args]
        return lambda value: [write(item) for write, item in zip(writers, value, strict=True)]
    if _is_union(kind):
        return _union_writer(kind)
    return _same


def _record_writer(kind: Any) -> Convert:
    parts = [(f.name, f.default, writer(_hints(kind)[f.name])) for f in fields(kind)]
    return lambda value: {
        name: write(part) for name, default, write in parts if (part := getattr(value, name)) != default
    }


def _union_writer(kind: Any) -> Convert:
    tagged = {record: (_tag(record), writer(record)) for record in _records(kind)}
    plain = [m for m in get_args(kind) if m not in tagged and m is not NoneType]
    other = writer(plain[0]) if len(plain) == 1 else _same

    def write(value: Any) -> Any:
        if (record := tagged.get(type(value))) is not None:
            return {TAG: record[0], **record[1](value)}
        return None if value is None else other(value)

    return write


@cache
def reader(kind: Any, bounds: Between | None = None, shape: Matching | None = None) -> Convert:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        bounds = next((a for a in args if isinstance(a, Between)), None)
        return reader(args[0], bounds, next((a for a in args if isinstance(a, Matching)), None))
    if origin is Literal:
        return _one_of(args)
    if kind is bool:
        return _one_of((True, False))
    if kind is NoneType:
        return _one_of((None,))
    if kind is int:
        return _number(bounds or Between(-limits.NUMBER, limits.NUMBER))
    if kind is str:
        return _text(bounds or Between(0, limits.TEXT), shape)
    if origin is tuple:
        if args[-1] is ...:
            return _items([reader(args[0])], bounds or Between(0, limits.ITEMS))
        return _items([reader(arg) for arg in args], Between(len(args), len(args)))
    if is_dataclass(kind):
        return _record(kind)
    if _is_union(kind):
        return _union(kind)
    raise TypeError(f"the codec cannot store {kind!r}")


def _one_of(allowed: tuple[Any, ...]) -> Convert:
    types = {type(choice) for choice in allowed}

    def read(value: Any) -> Any:
        if type(value) not in types or value not in allowed:
            raise Malformed(f"must be one of {', '.join(map(str, allowed))}")
        return value

    return read


def _number(bounds: Between) -> Convert:
    def read(value: Any) -> Any:
        if type(value) is not int or not bounds.low <= value <= bounds.high:
            raise Malformed(f"must be a whole number from {bounds.low} to {bounds.high}")
        return value

    return read


# No UTF-8 file or SVG can hold these.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _text(bounds: Between, shape: Matching | None) -> Convert:
    low, high, step = bounds.low, bounds.high, bounds.step
    matches = shape and re.compile(shape.pattern).fullmatch

    def read(value: Any) -> Any:
        if type(value) is not str or not low <= len(value) <= high:
            raise Malformed(f"must be text of {low} to {high} characters")
        if not value.isprintable() and UNPRINTABLE.search(value):
            raise Malformed("holds a character that is not text")
        if len(value) % step or (matches and not matches(value)):
            raise Malformed("is not in the form that Regnal writes")
        return value

    return read


def _items(readers: list[Convert], bounds: Between) -> Convert:
    places = len(readers)

    def read(value: Any) -> Any:
        if type(value) is not list or not bounds.low <= len(value) <= bounds.high:
            raise Malformed(f"must be a list of {bounds.low} to {bounds.high} items")
        items: list[Any] = []
        try:
            for item in value:
                items.append(readers[len(items) % places](item))
        except Malformed as fault:
            fault.path.insert(0, str(len(items)))
            raise
        return tuple(items)

    return read


def _record(kind: Any) -> Convert:
    readers = {f.name: reader(_hints(kind)[f.name]) for f in fields(kind)}
    needed = {f.name for f in fields(kind) if f.default is MISSING}
    make = maker(kind)

    def read(value: Any) -> Any:
        if type(value) is not dict:
            raise Malformed("must be an object")
        parts = {}
        try:
            for name, part in value.items():
                if name in readers:
                    parts[name] = readers[name](part)
                elif name != TAG:
                    raise Malformed("is not a field that Regnal knows")
        except Malformed as fault:
            fault.path.insert(0, ascii(name[:40])[1:-1])
            raise
        if not needed <= parts.keys():
            raise Malformed(f"lacks {', '.join(sorted(needed - parts.keys()))}")
        return make(parts)

    return read


def _union(kind: Any) -> Convert:
    tagged = {_tag(record): reader(record) for record in _records(kind)}
    if len(tagged) != len(_records(kind)):
        raise TypeError(f"two members of {kind!r} share a name")
    plain = [reader(member) for member in get_args(kind) if not is_dataclass(member)]
    optional = NoneType in get_args(kind)

    def read(value: Any) -> Any:
        if value is None and optional:
            return None
        if type(value) is dict:
            tag = value.get(TAG)
            if type(tag) is str and tag in tagged:
                return tagged[tag](value)
        faults = []
        for member in plain:
            try:
                return member(value)
            except Malformed as fault:
                faults.append(fault)
        raise faults[0] if faults and not tagged else Malformed("is of no kind that Regnal knows")

    return read
