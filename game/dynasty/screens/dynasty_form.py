"""A dynasty as a form."""

from collections.abc import Sequence

from htpy import Node, details, div, fieldset, input, label, legend, summary

from game.atlas.stamping.stamps import glyph
from game.dynasty.model.pieces import LEADERS
from game.dynasty.screens.step import choice_of, written
from game.language import _
from game.table.asks import Ask


def dynasty_lines(ask: Ask, shown: Sequence[str] = ()) -> Node:
    """A dynasty's fields. Those in `shown` list their suggestions without being asked."""
    known, crests = {field.name for field in ask.fields}, choice_of(ask, "crest")
    parts = [part for part in ("leader", "role", "description", "status") if f"{part}-0" in known]
    return [
        div(".lines")[
            (
                written(ask, name, name not in shown)
                for name in ("player", "name", "trait", "motive", "belief")
                if name in known
            )
        ],
        details(".fold")[
            summary[_("Choose a crest")],
            fieldset(".field.crests")[
                legend(".unseen")[crests.label],
                (
                    label(".option")[
                        input(
                            type="radio",
                            name="crest",
                            value=one.value,
                            checked=one.value == crests.default,
                            aria_label=one.label,
                        ),
                        glyph(one.value),
                    ]
                    for one in crests.options
                ),
            ],
        ],
        bool(parts)
        and div(".leader-lines")[
            (
                fieldset[
                    legend[_("Leader {number}", number=n + 1)],
                    [written(ask, f"{part}-{n}", part not in shown) for part in parts],
                ]
                for n in range(LEADERS)
            )
        ],
    ]
