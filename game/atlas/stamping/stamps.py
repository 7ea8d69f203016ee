"""Stamps for the map, which also serve as crests."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files

import htpy as h

from game.atlas.rendering.paints import INK, PAPER, TINTS
from game.atlas.stamping.buildings import DRAWINGS
from game.atlas.stamping.catalogue import AUTHORS, CATEGORIES
from game.atlas.stamping.ruins import RUINS
from game.atlas.stamping.symbols import SYMBOLS
from game.language import Language, _, per_language, pgettext, spoken
from game.table.setting import Setting

FALLBACK = "cairn"  # stands in for a stamp that this version does not have
SOURCE = "game-icons.net"
LICENCE = "CC BY 3.0"
LICENCE_URL = "https://creativecommons.org/licenses/by/3.0/"
CRESTS = (
    "lion", "eagle-emblem", "wolf-head", "stag-head", "dragon-head", "bear-head", "rose", "sun", "crown",
    "octopus", "raven", "snake", "fox-head", "owl", "bee", "boar", "chess-knight", "oak", "moon", "anchor",
    "key", "crossed-swords", "mailed-fist", "plain-dagger", "scales", "cut-diamond", "skull-crossed-bones",
    "fedora", "guitar", "audio-cassette", "drama-masks", "gears", "all-seeing-eye", "rocket", "ringed-planet",
    "robot-antennas", "spaceship", "solar-system", "star-swirl", "asteroid", "burning-meteor", "star-gate",
    "defense-satellite", "astronaut-helmet", "radar-dish", "processor", "seedling", "battery-pack", "recycle",
    "test-tubes", "auto-repair", "cryo-chamber", "cooking-pot", "medical-pack", "microphone", "compact-disc",
    "radio-tower", "newspaper", "briefcase", "money-stack", "truck", "coffee-cup", "graduate-cap",
    "open-book", "top-hat", "rolling-dices", "poker-hand", "police-badge", "harp", "server-rack", "spectre",
    "rat", "mushrooms",
)  # fmt: skip
_FEWEST_CRESTS = 12  # enough that the last of six dynasties still has a choice
_GRID = 512  # an icon's own size


@dataclass(frozen=True, slots=True)
class StampInfo:
    category: str
    id: str
    author: str
    tint: str
    name: str
    words: str


CATALOGUE = {
    entry.id: entry
    for category, rows in CATEGORIES.items()
    for entry in (StampInfo(category, *row.split(" | ")) for row in rows.strip().splitlines())
}


@cache
def _icons() -> dict[str, str]:
    """Path data by id, as `python -m tools.stamps` wrote it."""
    icons: dict[str, str] = json.loads(files("game.atlas").joinpath("stamps.json").read_bytes())
    return icons


def crests_for(setting: Setting) -> tuple[str, ...]:
    """The crests that a setting offers. If it has too few, others make up the number."""
    own = dict.fromkeys(crest for part in setting.parts for crest in part.crests if crest in CRESTS)
    return tuple(own | dict.fromkeys(CRESTS))[: max(len(own), _FEWEST_CRESTS)]


def known(stamp: str) -> str:
    return stamp if stamp in CATALOGUE else FALLBACK


@per_language
def _translated() -> dict[str, StampInfo]:
    file = spoken().file("stamps.csv")
    rows = csv.DictReader(file.read_text("utf-8-sig").splitlines() if file else ())
    return {row["id"]: replace(CATALOGUE[row["id"]], name=row["name"], words=row["words"]) for row in rows}


def name_of(stamp: str) -> str:
    return (_translated().get(known(stamp)) or CATALOGUE[known(stamp)]).name


def _shape(stamp: str) -> str:
    return _icons().get(stamp) or _icons()["flying-flag"]


@lru_cache(maxsize=256)
def glyph(stamp: str) -> h.Element:
    """An icon in the colour of the text around it. Anything that is no icon shows as a flag."""
    shape = h.path(d=_shape(stamp), fill="currentColor")
    return h.svg(".glyph", viewBox=f"0 0 {_GRID} {_GRID}", width="1em", height="1em", aria_hidden="true")[
        shape
    ]


def silhouette(stamp: str, size: float, colour: str) -> str:
    """The same as `glyph`, centred on 0,0 in a larger drawing."""
    return f'<path transform="{_centred(size)}" d="{_shape(stamp)}" fill="{colour}"/>'


def _centred(size: float) -> str:
    return f"translate({-size / 2:g} {-size / 2:g}) scale({size / _GRID:.4f})"


def _paled(colour: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(PAPER[1:]), strict=True)
    return "#" + bytes(round(own + (paper - own) * share) for own, paper in channels).hex()


def definition(stamp: str, key: str) -> str:
    """A stamp in ink and tint, 100 units across and centred on 0,0, for a `use` to refer to."""
    entry = CATALOGUE[stamp]
    name = f"{key}-{stamp}"
    if draw := DRAWINGS.get(stamp) or SYMBOLS.get(stamp) or RUINS.get(stamp):
        art = draw()
    else:
        shape = f'<use href="#{name}--shape"'
        art = (
            f'<g transform="{_centred(80)}"><defs><path id="{name}--shape" d="{_shape(stamp)}"/></defs>'
            f'{shape} fill="{PAPER}" stroke="{PAPER}" stroke-width="56" stroke-opacity=".55"/>'
            f'{shape} fill="{INK}" stroke="{INK}" stroke-width="17"/>'
            f'{shape} fill="url(#{name}--tint)"/></g><linearGradient id="{name}--tint" y2=".5">'
            f'<stop offset=".1" stop-color="{_paled(TINTS[entry.tint], 0.62)}"/>'
            f'<stop offset="1" stop-color="{_paled(TINTS[entry.tint], 0.05)}"/></linearGradient>'
        )
    return f'<g id="{name}" stroke-linecap="round" stroke-linejoin="round">{art}</g>'


def _stems(text: str) -> list[str]:
    # Translators: endings that a search for stamps ignores, the longest first, with spaces between.
    endings = pgettext("word endings", "s").split()
    bare = "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))
    return [
        next(
            (word.removesuffix(end) for end in endings if word.endswith(end) and len(word) - len(end) > 2),
            word,
        )
        for word in re.findall(r"\w+", bare)
    ]


@per_language
def _index() -> dict[str, dict[str, float]]:
    """For each word, how well it fits each stamp that has it. Cards ask for stamps in English."""
    index: dict[str, dict[str, float]] = {}
    for entry in (*CATALOGUE.values(), *_translated().values()):
        for weight, words in ((1, entry.words), (2, entry.name)):
            for word in _stems(words):
                index.setdefault(word, {})[entry.id] = weight
    return index


def _ranked(words: list[str], typing: bool) -> tuple[str, ...]:
    scores: dict[str, float] = {}
    for word in words:
        fits = dict(_index().get(word, {}))
        for begun in (each for each in _index() if each.startswith(word)) if typing else ():
            fits |= {stamp: max(fits.get(stamp, 0), 0.6 * fit) for stamp, fit in _index()[begun].items()}
        for stamp, fit in fits.items():
            scores[stamp] = scores.get(stamp, 0) + fit
    return tuple(sorted(scores, key=lambda stamp: -scores[stamp]))


def search(typed: str) -> tuple[str, ...]:
    """The stamps that match what is being typed, best first. All of them if it is nothing."""
    return _ranked(words, typing=True) if (words := _stems(typed)) else tuple(CATALOGUE)


def fitting(words: str, categories: tuple[str, ...]) -> tuple[str, ...]:
    """The stamps in these categories that suit a description, best first."""
    return _fitting(words, categories, spoken())


@lru_cache(maxsize=1024)
def _fitting(words: str, categories: tuple[str, ...], language: Language) -> tuple[str, ...]:
    # Translators: common words in a place's name that say nothing of which stamp suits it.
    filler = _stems(pgettext("filler words", "the and for our its with from new draw great"))
    found = _ranked([word for word in _stems(words)[:60] if word not in filler], typing=False)
    return tuple(stamp for stamp in found if CATALOGUE[stamp].category in categories and stamp != "compass")


def credits(ids: Iterable[str] | None = None) -> dict[str, tuple[str, ...]]:
    """Each author from game-icons.net, with the names of their stamps among `ids`, or among all."""
    wanted = set(CATALOGUE if ids is None else ids)
    by_author = {
        name: tuple(
            name_of(entry.id) for entry in CATALOGUE.values() if entry.author == author and entry.id in wanted
        )
        for author, name in AUTHORS.items()
    }
    return {name: drawn for name, drawn in by_author.items() if drawn}


def credit_line(ids: Iterable[str] | None = None) -> str:
    """The sentence that must travel with a picture of these stamps. Empty if none is needed."""
    if not (authors := credits(ids)):
        return ""
    made = _("Icons made by {authors} ({source}), recoloured.", authors=", ".join(authors), source=SOURCE)
    return f"{made} {LICENCE}: {LICENCE_URL}"
