"""The parts of an answer. Each field reads what a form sent, and can pick a legal answer at random."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from game.language import _, grouped
from game.table import limits
from game.table.codec import UNPRINTABLE
from game.table.refusal import Refusal
from game.table.spot import HEIGHT, WIDTH, Spot

# What a form sends: every name has a list of texts.
Form = Mapping[str, Sequence[str]]


def sent(form: Form, name: str) -> str:
    """The last value counts, so a tapped button overrules a field of the same name."""
    values = form.get(name)
    return values[-1] if values else ""


def cleaned(text: str) -> str:
    """As it can be stored."""
    return UNPRINTABLE.sub("", text.replace("\r\n", "\n")).strip()


def whole_number(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    return int(text) if re.fullmatch(r"[+-]?\d{1,12}", text) else None


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    label: str
    options: tuple[Option, ...]
    default: str | None = None

    def read(self, form: Form) -> str:
        value = sent(form, self.name) or self.default
        if value is None:
            raise Refusal(_("Choose one first: {label}", label=self.label), self.name)
        if all(option.value != value for option in self.options):
            raise Refusal(_("That is not one of the choices: {label}", label=self.label), self.name)
        return value

    def at_random(self, luck: Random) -> Form:
        return {self.name: [luck.choice(self.options).value]}


@dataclass(frozen=True, slots=True)
class Choices:
    name: str
    label: str
    options: tuple[Option, ...]
    least: int = 0
    most: int | None = None
    default: tuple[str, ...] = ()  # ticked at first

    def read(self, form: Form) -> tuple[str, ...]:
        given = set(form.get(self.name, ()))
        values = tuple(option.value for option in self.options if option.value in given)
        if len(values) != len(given):
            raise Refusal(_("That is not one of the choices: {label}", label=self.label), self.name)
        if len(values) < self.least:
            raise Refusal(
                _("Choose at least {least}: {label}", least=self.least, label=self.label), self.name
            )
        if self.most is not None and len(values) > self.most:
            raise Refusal(
                _("Choose no more than {most}: {label}", most=self.most, label=self.label), self.name
            )
        return values

    def at_random(self, luck: Random) -> Form:
        most = len(self.options) if self.most is None else min(self.most, len(self.options))
        return {self.name: [o.value for o in luck.sample(self.options, luck.randint(self.least, most))]}


@dataclass(frozen=True, slots=True)
class Number:
    name: str
    label: str
    low: int
    high: int
    default: int | None = None
    refusal: str = ""  # said in place of the range, where the range is a secret or needs a reason

    def read(self, form: Form) -> int:
        text = sent(form, self.name)
        value = whole_number(text) if text.strip() else self.default
        if value is None or not self.low <= value <= self.high:
            plain = _(
                "Give a whole number from {low} to {high}: {label}",
                low=self.low,
                high=self.high,
                label=self.label,
            )
            raise Refusal(self.refusal or plain, self.name)
        return value

    def at_random(self, luck: Random) -> Form:
        return {self.name: [str(luck.randint(self.low, self.high))]}


@dataclass(frozen=True, slots=True)
class Text:
    name: str
    label: str
    suggestions: tuple[str, ...] = ()
    fallback: str = ""  # stands in for a blank, so that the step demands no typing
    required: bool = False
    long: bool = False  # a story rather than a name
    value: str = ""  # what the field holds at first, when something is being edited
    placeholder: str = ""  # shown in an empty field, and never stored
    moment: str = ""  # makes it a box of the story, whose words are kept as a telling under this key

    @property
    def limit(self) -> int:
        return limits.TEXT if self.long else limits.NAME

    def read(self, form: Form) -> str:
        text = cleaned(sent(form, self.name)) or self.fallback
        if self.required and not text:
            raise Refusal(_("This needs a few words: {label}", label=self.label), self.name)
        if len(text) > self.limit:
            raise Refusal(
                _(
                    "That is {size} characters, and {most} fit: {label}",
                    size=grouped(len(text)),
                    most=grouped(self.limit),
                    label=self.label,
                ),
                self.name,
            )
        return text

    def at_random(self, luck: Random) -> Form:
        if self.suggestions:
            return {self.name: [luck.choice(self.suggestions)]}
        return {self.name: [self.value or (self.label if self.required and not self.fallback else "")]}


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    label: str
    default: Spot
    roams: bool = False  # the page offers the nearest free ground in place of the default
    clear_of: tuple[Spot, ...] = ()  # what takes up ground, though it is no mark on the map

    @property
    def offered(self) -> str:
        """The name under which a form also sends where its marker began."""
        return f"{self.name}-offered"

    def was_chosen(self, form: Form) -> bool:
        """Whether a player put the marker somewhere, and did not leave it where it was offered."""
        return sent(form, self.name) not in ("", sent(form, self.offered))

    def read(self, form: Form) -> Spot:
        text = sent(form, self.name)
        if not text:
            return self.default
        across, _comma, down = text.partition(",")
        x, y = whole_number(across), whole_number(down)
        if x is None or y is None or not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            raise Refusal(_("That place is not on the map."), self.name)
        return Spot(x, y)

    def at_random(self, luck: Random) -> Form:
        spot = str(Spot(luck.randint(80, WIDTH - 80), luck.randint(80, HEIGHT - 80)))
        return {self.name: [spot]} | ({self.offered: [spot]} if self.roams else {})


Field = Choice | Choices | Number | Text | Place
