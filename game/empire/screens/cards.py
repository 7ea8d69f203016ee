"""Playing cards, 100 units by 140."""

from functools import cache

import htpy as h
from markupsafe import Markup

from game.empire.oracle.cards import SUITS, Suit, card_name, suit_of
from game.language import per_language

# Each is about 20 units across, centred on 0,0.
_PIPS: dict[Suit, str] = {
    "H": "M0 10C-3 5-10 1-10-4.5-10-11-1.5-11.5 0-5 1.5-11.5 10-11 10-4.5 10 1 3 5 0 10z",
    "D": "M0-11Q3.5-4.5 8.5 0 3.5 4.5 0 11-3.5 4.5-8.5 0-3.5-4.5 0-11z",
    "S": "M0-11C3-6 9.5-2.5 9.5 2.5 9.5 8 2.5 8.5 1 4Q1.2 9 4 11H-4Q-1.2 9-1 4"
    "C-2.5 8.5-9.5 8-9.5 2.5-9.5-2.5-3-6 0-11z",
    "C": "M-2.7-1.7A4.9 4.9 0 1 1 2.7-1.7 4.9 4.9 0 1 1 1 4Q1.2 9 4 11H-4Q-1.2 9-1 4A4.9 4.9 0 1 1-2.7-1.7z",
}
_RED, _BLACK, _GOLD, _BLUE, _SKIN = "#b0261c", "#211a16", "#dcae45", "#2a5384", "#fdf3df"
_CORNERS = [(34, 30), (66, 30), (34, 110), (66, 110)]
_SIX = [*_CORNERS, (34, 70), (66, 70)]
_EIGHT_ROUND = [*_CORNERS, (34, 57), (66, 57), (34, 83), (66, 83)]
_LAYOUTS = {
    "2": [(50, 30), (50, 110)],
    "3": [(50, 30), (50, 70), (50, 110)],
    "4": _CORNERS,
    "5": [*_CORNERS, (50, 70)],
    "6": _SIX,
    "7": [*_SIX, (50, 50)],
    "8": [*_SIX, (50, 50), (50, 90)],
    "9": [*_EIGHT_ROUND, (50, 70)],
    "10": [*_EIGHT_ROUND, (50, 43), (50, 97)],
}
# The upper half of each court figure, back to front. A fill of "" takes the suit's own colour.
_ROBE = [
    ("M24 70Q25 56 42 51H58Q75 56 76 70z", ""),
    ("M41 51 50 62 59 51 64 53 54 70H46L36 53z", _GOLD),
    ("M28 70 32 59 40 70zM72 70 68 59 60 70z", _BLUE),
]
_FACE = [
    ("M42 31H58V41Q58 51 50 52 42 51 42 41z", _SKIN),
    ("M44.5 37.5h3.5M52 37.5h3.5M50 38l-1.2 5h2M47.5 46.5q2.5 1.2 5 0", "none"),
]
_COURTS = {
    "K": [
        ("M70 22l2-4 2 4v32h4v3h-5v8h-2v-8h-5v-3h4z", _SKIN),
        *_ROBE,
        ("M41 31Q36 42 38 50H62Q64 42 59 31z", _GOLD),
        *_FACE,
        ("M42 43Q46 49 50 48 54 49 58 43 58 55 50 59 42 55 42 43zM45 46q5-4 10 0-5-1.5-10 0z", _GOLD),
        ("M41 32 38 19 45 25 50 17 55 25 62 19 59 32z", _GOLD),
        ("M41 29H59V32.5H41z", ""),
    ],
    "Q": [
        ("M41 29Q33 44 35 57H65Q67 44 59 29z", _BLUE),
        *_ROBE,
        *_FACE,
        ("M42 39Q43 33 50 32 57 33 58 39L59 30H41z", _GOLD),
        ("M41 31 40 22Q44 27 45.5 21 48 25 50 18 52 25 54.5 21 56 27 60 22L59 31z", _GOLD),
        ("M71 44Q73 52 69 60", "none"),
        ("M68 37a3 3 0 0 1 6 0 3 3 0 0 1 0 6 3 3 0 0 1-6 0 3 3 0 0 1 0-6z", ""),
    ],
    "J": [
        ("M71 66V26l1-8 1 8 5-2v10l-5-2v34z", _SKIN),
        *_ROBE,
        ("M41 31Q36 42 39 48H61Q64 42 59 31z", _GOLD),
        *_FACE,
        ("M52 26Q56 16 67 18 64 26 56 29z", _BLUE),
        ("M40 33Q36 23 49 23 63 23 60 33z", ""),
    ],
}


def _colour(suit: Suit) -> str:
    return _RED if suit in "HD" else _BLACK


def _pip(suit: Suit, x: float, y: float, size: float = 1.0, colour: str = "") -> str:
    turn = " rotate(180)" if y > 70 else ""
    place = f"translate({x} {y}) scale({size}){turn}"
    return f'<path d="{_PIPS[suit]}" transform="{place}" fill="{colour or _colour(suit)}"/>'


def _both_ends(half: str) -> str:
    return f'{half}<g transform="rotate(180 50 70)">{half}</g>'


def _court(rank: str, suit: Suit) -> str:
    own = _RED if suit in "HD" else "#3b3550"
    figure = "".join(f'<path d="{path}" fill="{fill or own}"/>' for path, fill in _COURTS[rank])
    inked = f'<g stroke="{_BLACK}" stroke-width=".7" stroke-linejoin="round">{figure}</g>'
    frame = f'<rect x="20" y="13" width="60" height="114" rx="2" fill="#f6ead0" stroke="{_BLUE}"/>'
    return frame + _both_ends(inked + _pip(suit, 28.5, 23, 0.6))


def _card(art: str, paper: str, label: str) -> h.Element:
    blank = f'<rect x=".5" y=".5" width="99" height="139" rx="7" fill="{paper}" stroke="#0004"/>'
    named = {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    return h.svg(".playing-card", named, viewBox="0 0 100 140")[Markup(blank + art)]


@per_language
def card_face(card: str) -> h.Element:
    rank, suit = card[:-1], suit_of(card)
    size = 'font-size="14" letter-spacing="-1.2"' if rank == "10" else 'font-size="16"'
    index = f'<text x="10.5" y="19" text-anchor="middle" {size} fill="{_colour(suit)}">{rank}</text>'
    if rank in _COURTS:
        art = _court(rank, suit)
    elif rank == "A":
        ring = f'<circle cx="50" cy="70" r="31" fill="none" stroke="{_GOLD}" stroke-dasharray="4 2.5"/>'
        art = ring + _pip(suit, 50, 70, 2.1)
    else:
        art = "".join(_pip(suit, x, y, 0.92) for x, y in _LAYOUTS[rank])
    return _card(_both_ends(index + _pip(suit, 10.5, 28, 0.5)) + art, "#fffdf6", card_name(card))


@cache
def card_back() -> h.Element:
    lattice = "".join(f"M{x} {y - 7}l7 7-7 7-7-7z" for x in range(22, 80, 14) for y in range(21, 121, 14))
    pips = zip(SUITS, ((50, 58), (62, 69.9), (50, 82), (38, 69.9)), strict=True)
    return _card(
        '<rect x="5" y="5" width="90" height="130" rx="4" fill="#26344f"/>'
        f'<g fill="none" stroke="{_GOLD}"><rect x="9" y="9" width="82" height="122" rx="2"/>'
        f'<path d="{lattice}" stroke-width=".5" opacity=".7"/><circle cx="50" cy="70" r="25" fill="#26344f"/>'
        '<circle cx="50" cy="70" r="22" stroke-width=".4"/></g>'
        + "".join(_pip(suit, x, y, 0.58, _GOLD) for suit, (x, y) in pips),
        "#fffdf6",
        "",
    )


@cache
def suit_sign(suit: Suit) -> Markup:
    return Markup(h.svg(".suit-sign", viewBox="-12 -12 24 24", aria_hidden="true")[h.path(d=_PIPS[suit])])
