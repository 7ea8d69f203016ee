from dataclasses import FrozenInstanceError, dataclass

import pytest

from game.table.values import maker, replace


@dataclass(frozen=True)
class Plain:
    name: str
    strength: int = 3


@dataclass(frozen=True, slots=True)
class Slotted:
    name: str
    strength: int = 3


@dataclass(frozen=True)
class Heir(Slotted):
    pass


@dataclass(frozen=True)
class Checked(Plain):
    def __post_init__(self):
        if self.strength > 6:
            raise ValueError("too strong")


@pytest.mark.parametrize("kind", [Plain, Slotted, Heir, Checked])
def test_a_value_is_the_same_however_it_was_made(kind):
    first = maker(kind)({"name": "Io"})
    second = replace(first, strength=5)
    assert {first, second} == {kind("Io"), kind("Io", 5)}
    assert repr(first) == repr(kind("Io"))
    with pytest.raises(FrozenInstanceError):
        second.strength = 1


def test_a_class_that_checks_itself_still_does():
    with pytest.raises(ValueError, match="too strong"):
        maker(Checked)({"name": "Io", "strength": 7})
    with pytest.raises(ValueError, match="too strong"):
        replace(Checked("Io"), strength=7)
