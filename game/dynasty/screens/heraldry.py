"""How a dynasty and a suit are known at a glance: a colour and a shape for each."""

from collections.abc import Mapping
from functools import cache

from htpy import Element, Node, bdi, div, g, path, span, svg, text
from markupsafe import Markup

from game.atlas.stamping.stamps import glyph, silhouette
from game.chronicle.grammar import contracted
from game.chronicle.sentences import Name, phrased, run_in
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.options import Options
from game.dynasty.schemes.cards import SUITS, Suit, beats, suit_name
from game.language import _, filled, per_language
from game.language.punctuation import stops
from game.widgets.teaching import term

# Each is drawn in a square of 24: a spearhead, a sun and a four-pointed star.
_SHAPES: dict[Suit, str] = {
    "strength": "M12 1.5 23 21.5 12 17.5 1 21.5Z",
    "sway": "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20Zm0 3.2a6.8 6.8 0 1 1 0 13.6 6.8 6.8 0 0 1 0-13.6Z"
    "m0 2.3a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Z",
    "subterfuge": "M12 0Q14.5 9.5 24 12 14.5 14.5 12 24 9.5 14.5 0 12 9.5 9.5 12 0Z",
}
# As in tokens.css, for a picture that has no stylesheet.
_SEAT_COLOURS = ("#a8322d", "#24609c", "#2d6e46", "#8a5d0b", "#71429b", "#176b73")
_GOLD = "#d9b25f"
_LONG = 26  # a name of more letters than this is set small


@cache
def suit_shape(suit: Suit) -> Markup:
    shape = path(d=_SHAPES[suit])
    return Markup(svg(".suit-shape", viewBox="0 0 24 24", aria_hidden="true", data_suit=suit)[shape])


def crest(house: House) -> Element:
    return span(".crest", data_seat=house.seat)[glyph(house.crest)]


def named(house: House, name: str = "") -> Element:
    long = len(house.name) > _LONG
    return bdi(class_=["house-name", {"long": long}], data_seat=house.seat)[name or house.name]


def _run_in(message: str, parts: Mapping[str, object]) -> tuple[str, dict[str, str]]:
    """The message, and each name as it stands there: “the Vales” in mid-sentence."""
    names = {}
    for key, part in parts.items():
        if isinstance(part, House | Name):
            names[key] = part.name if isinstance(part, House) else part.text
            before, placeholder, after = message.partition(f"{{{key}}}")
            if placeholder and before and not stops(before.rstrip()):
                within = run_in(names[key], personal=isinstance(part, Name))
                before, names[key] = contracted(before, within.text)
                message = before + placeholder + after
    return message, names


def with_names(message: str, /, **parts: House | Name | Node) -> Node:
    """As `filled`, with each name fitted to its sentence and each dynasty in its colour."""
    message, names = _run_in(message, parts)

    def shown(key: str, part: House | Name | Node) -> Node:
        if isinstance(part, House):
            return named(part, names[key])
        return bdi[names[key]] if isinstance(part, Name) else part

    return filled(message, **{key: shown(key, part) for key, part in parts.items()})


def in_words(message: str, /, **parts: House | str) -> str:
    """As `with_names`, in plain text."""
    message, names = _run_in(message, parts)
    texts = {key: str(part) for key, part in parts.items() if isinstance(part, str)} | names
    return phrased(message, **{key: Name(text) for key, text in texts.items()})


def triangle(options: Options) -> Element:
    """Which suit beats which. The arrows always run clockwise, so the suits move instead."""
    first = SUITS[0]
    order = (first, options.prey(first), options.prey(options.prey(first)))
    said = ", ".join(beats(suit, options.prey(suit)) for suit in order)
    corners = ((90, 20, 14), (140, 68, 108), (40, 68, 108))
    arrows = ("M107 45l19 19m-8 0h8v-8", "M118 80H62m6-6-6 6 6 6", "M54 64l19-19m-8 0h8v8")
    return div(".triangle", role="img", aria_label=said)[
        svg(viewBox="-8 0 190 112", aria_hidden="true")[
            (path(".arrow", d=arrow) for arrow in arrows),
            (
                g(data_suit=suit)[
                    path(d=_SHAPES[suit], transform=f"translate({x - 12} {y})"),
                    text(x=x, y=baseline)[suit_name(suit)],
                ]
                for suit, (x, y, baseline) in zip(order, corners, strict=True)
            ),
        ]
    ]


@per_language
def symbols(options: Options) -> Markup:
    caption = span(".caption")[term("symbols", _("Each beats the next"))]
    return Markup(div(".symbols")[triangle(options), caption])


def picture(court: Court) -> str:
    """The dynasties' banners, for the home screen. It holds no words of the players'."""
    if not court.houses:
        return ""
    width = 160 / len(court.houses)
    banners = "".join(
        f'<g transform="translate({width * (house.seat + 0.5):.1f} 52)">'
        f'<path d="M{-width * 0.45:.1f}-52h{width * 0.9:.1f}v{drop}'
        f'l{-width * 0.45:.1f} 12 {-width * 0.45:.1f}-12z"'
        f' fill="{_SEAT_COLOURS[house.seat]}"/>{silhouette(house.crest, width * 0.72, _GOLD)}</g>'
        for house in court.houses
        if (drop := 100 if house.seat == court.ruler else 80)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120">'
        f'<path d="M0 0h160v120H0z" fill="#211a28"/>{banners}</svg>'
    )
