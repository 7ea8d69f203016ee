"""The map as a picture for a page or a book."""

from collections.abc import Iterable

from markupsafe import Markup

from game.atlas.model.map_state import Span
from game.atlas.model.marks import Mark
from game.atlas.rendering import paper
from game.atlas.rendering.drawing import pieces, stamps_in
from game.atlas.rendering.lettering import safe
from game.atlas.stamping import stamps
from game.table.spot import HEIGHT, WIDTH

VIEW_BOX = f'viewBox="0 0 {WIDTH} {HEIGHT}"'


def picture(marks: Iterable[Mark], key: str = "plate", label: str = "The map") -> Markup:
    """An inline svg. Each on one page needs its own `key`, of letters, digits and hyphens."""
    return _svg(engraved(((mark, "") for mark in marks), key), label)


def time_lapse(spans: Iterable[Span], key: str = "lapse", label: str = "The map, year by year") -> Markup:
    """Every mark that ever was. A piece shows in the years where `data-from` <= year < `data-until`."""
    dated = (
        (span.mark, f'data-from="{span.mark.year}"' + _until(span.erased))
        for span in spans
        if span.erased is None or span.erased > span.mark.year
    )
    return _svg(engraved(dated, key), label)


def engraved(tagged: Iterable[tuple[Mark, str]], key: str) -> str:
    layers: dict[str, list[str]] = {}
    used: set[str] = set()
    for mark, tag in tagged:
        used.update(stamps_in(mark))
        for layer, markup in pieces(mark, key, tag):
            layers.setdefault(layer, []).append(markup)
    art = "".join(stamps.definition(stamp, key) for stamp in sorted(used))
    return paper.laid_out(key, {layer: "".join(parts) for layer, parts in layers.items()}, art)


def _until(year: int | None) -> str:
    return "" if year is None else f' data-until="{year}" display="none"'


def _svg(inside: str, label: str) -> Markup:
    return Markup(f'<svg class="plate" {VIEW_BOX} role="img" aria-label="{safe(label)}">{inside}</svg>')
