"""Blanks such as {figure|the old general}, which name someone from an earlier game's world.

With no such world, or nobody of that kind in it, the words after the bar stand.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.chronicle.grammar import contracted
from game.chronicle.sentences import run_in

# With the word before it, unless it begins a sentence.
_BLANK = re.compile(r"(\b\w{1,30}[,;]? )?\{(empire|capital|figure|group|place)\|([^{}]*)\}")


@dataclass(frozen=True, slots=True)
class Names:
    """Each kind in the order in which the cards take them."""

    empire: tuple[str, ...] = ()
    capital: tuple[str, ...] = ()
    figure: tuple[str, ...] = ()
    group: tuple[str, ...] = ()
    place: tuple[str, ...] = ()

    def filling(self, earlier: Iterable[str] = ()) -> Callable[[str], str]:
        """Fills one card. `earlier` is the words of each card before it, which took the names before its."""
        taken = [kind for words in earlier for kind in {found[2] for found in _BLANK.finditer(words)}]

        def name(blank: re.Match[str]) -> str:
            before, kind, stand_in = blank.groups("")
            names: tuple[str, ...] = getattr(self, kind)
            if not names:
                return before + stand_in
            chosen = names[taken.count(kind) % len(names)]
            return "".join(contracted(before, run_in(chosen, kind == "figure").text)) if before else chosen

        return lambda words: _BLANK.sub(name, words)


unnamed = Names().filling()
