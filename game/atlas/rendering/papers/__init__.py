"""The papers that a map can be drawn on. Any mark can lie on any of them."""

from dataclasses import replace
from functools import lru_cache

from game.atlas.rendering.papers.blueprint import BLUEPRINT
from game.atlas.rendering.papers.paper import Paper
from game.atlas.rendering.papers.parchment import PARCHMENT
from game.atlas.rendering.papers.stars import STARS
from game.atlas.rendering.papers.streets import STREETS
from game.atlas.stamping.stamps import known
from game.table.setting import Setting

PAPERS = {paper.id: paper for paper in (PARCHMENT, STARS, BLUEPRINT, STREETS)}


def paper_of(name: str) -> Paper:
    """Finds a paper by its id. An unknown id gives the parchment."""
    return PAPERS.get(name, PARCHMENT)


@lru_cache(maxsize=4)
def _with_capitals(name: str, capitals: tuple[str, ...]) -> Paper:
    return replace(paper_of(name), capitals=tuple(map(known, capitals)))


def paper_for(setting: Setting) -> Paper:
    """The setting's paper, with the setting's own stamps for a capital if it has any."""
    return _with_capitals(setting.paper, setting.capitals) if setting.capitals else paper_of(setting.paper)
