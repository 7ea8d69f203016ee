"""The map as pictures for a page or a book."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from game.atlas.model.map_state import Span
from game.atlas.model.marks import Mark
from game.atlas.places.captions import with_captions_placed
from game.atlas.rendering.lettering import safe
from game.atlas.rendering.papers.paper import Paper
from game.atlas.rendering.press import Press
from game.language import _
from game.table.spot import HEIGHT, WIDTH

VIEW_BOX = f'viewBox="0 0 {WIDTH} {HEIGHT}"'
Picture = tuple[tuple[Mark, str], ...]  # each mark, with attributes for its pieces


def still(marks: Iterable[Mark]) -> Picture:
    return tuple((mark, "") for mark in with_captions_placed(marks))


def year_by_year(spans: Iterable[Span]) -> Picture:
    """Every mark that ever was. A piece shows in the years where `data-from` <= year < `data-until`."""
    seen = [span for span in spans if span.erased is None or span.erased > span.mark.year]
    ends = ("" if span.erased is None else f' data-until="{span.erased}" display="none"' for span in seen)
    marks = with_captions_placed(span.mark for span in seen)
    return tuple((mark, f'data-from="{mark.year}"{end}') for mark, end in zip(marks, ends, strict=True))


def layers_of(picture: Iterable[tuple[Mark, str]], press: Press) -> dict[str, str]:
    layers: dict[str, list[str]] = defaultdict(list)
    for mark, tag in picture:
        for layer, markup in press.pieces(mark, tag):
            layers[layer].append(markup)
    return {layer: "".join(parts) for layer, parts in layers.items()}


def _svg(inside: str, label: str) -> Markup:
    label = str(label) or _("The map")
    return Markup(f'<svg class="plate" {VIEW_BOX} role="img" aria-label="{safe(label)}">{inside}</svg>')


class Plates:
    """Renders pictures of the map, each with all the definitions that it needs."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper

    def svg(self, picture: Picture, key: str = "plate", label: str = "") -> Markup:
        """Renders one picture. Each on a page needs its own `key`."""
        press = Press(self.paper, key)
        return _svg(press.assembled(layers_of(picture, press), press.definitions()), label)


class SharedPlates(Plates):
    """Renders a book's pictures, which share one definition of each mark. Call `definitions` first."""

    def __init__(self, paper: Paper, pictures: Sequence[Picture]) -> None:
        super().__init__(paper)
        self._press = Press(paper, "book")
        places: dict[Mark, list[tuple[int, int, str]]] = defaultdict(list)
        for number, picture in enumerate(pictures):
            for place, (mark, tag) in enumerate(picture):
                places[mark].append((number, place, tag))
        # Marks that are side by side in every picture that has either are defined as one run.
        self._runs: list[list[Mark]] = []
        after: list[tuple[int, int, str]] = []
        for mark, found in places.items():
            if found != after:
                self._runs.append([])
            self._runs[-1].append(mark)
            after = [(number, place + 1, tag) for number, place, tag in found]
        self._run_of = {mark: number for number, run in enumerate(self._runs) for mark in run}
        self._layers: list[list[str]] = []

    def definitions(self) -> Iterator[tuple[str, float]]:
        """Yields each mark's markup, which may be blank, with the share of the work that is done."""
        yield '<svg width="0" height="0" style="position:absolute" aria-hidden="true"><defs>', 0
        done = 0
        for number, run in enumerate(self._runs):
            layers: dict[str, list[str]] = defaultdict(list)
            for mark in run:
                for layer, markup in self._press.pieces(mark):
                    layers[layer].append(markup)
                done += 1
                yield self._press.definitions(), done / len(self._run_of)
            self._layers.append(list(layers))
            for layer, parts in layers.items():
                yield f'<g id="run-{number}-{layer}">{"".join(parts)}</g>', done / len(self._run_of)
        yield "</defs></svg>", 1

    def svg(self, picture: Picture, key: str = "plate", label: str = "") -> Markup:
        layers: dict[str, str] = defaultdict(str)
        for (number, tag), _marks in groupby((self._run_of[mark], tag) for mark, tag in picture):
            for layer in self._layers[number]:
                layers[layer] += f'<use href="#run-{number}-{layer}"{tag and " " + tag}/>'
        return _svg(self._press.assembled(layers, key=key), label)
