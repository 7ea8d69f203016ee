"""The papers that a map can be drawn on. Any mark can lie on any of them."""

from game.atlas.rendering.papers.blueprint import BLUEPRINT
from game.atlas.rendering.papers.paper import Paper
from game.atlas.rendering.papers.parchment import PARCHMENT
from game.atlas.rendering.papers.stars import STARS
from game.atlas.rendering.papers.streets import STREETS

PAPERS = {paper.id: paper for paper in (PARCHMENT, STARS, BLUEPRINT, STREETS)}


def paper_of(name: str) -> Paper:
    """Finds a paper by its id. An unknown id gives the parchment."""
    return PAPERS.get(name, PARCHMENT)
