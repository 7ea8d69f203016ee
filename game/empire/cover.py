"""The picture on Empire's lid: a map, and four cards."""

from htpy import Element, Node, g, path, rect, text

_PEAKS = ((112, 70, 0.8), (168, 72, 1.15), (228, 68, 0.85), (70, 100, 0.9), (134, 104, 1.05), (198, 102, 0.8))
_TREES = ((52, 146), (76, 140), (100, 148), (40, 170), (64, 166), (88, 172), (112, 170), (54, 192), (80, 196))
_WAVES = ((530, 44), (556, 70), (492, 34), (548, 196), (430, 200))
_SUITS = (
    ("M0 13C-22-3-9-18 0-7 9-18 22-3 0 13Z", "#a8281f"),
    ("M-2 3A6.5 6.5 0 1 1-5-4 6.5 6.5 0 1 1 5-4 6.5 6.5 0 1 1 2 3L5 14H-5Z", "#2b2118"),
    ("M0-15Q4-6 11 0 4 6 0 15-4 6-11 0-4-6 0-15Z", "#a8281f"),
    ("M0-15C20 0 11 13 2 5L5 14H-5L-2 5C-11 13-20 0 0-15Z", "#2b2118"),
)


def cover() -> Node:
    coast = "M430 0C420 30 448 44 432 70S384 96 398 128 380 170 392 190 440 216 600 212"
    return g(
        fill="none", stroke="#3a2c1e", stroke_width="1.6", stroke_linecap="round", stroke_linejoin="round"
    )[
        path(d=f"{coast}V0Z", fill="#b9d0cd", stroke="none"),
        path(d=coast),
        path(
            d="M441 0C432 30 460 46 442 76S398 98 409 128 394 168 402 185", stroke="#6d9798", stroke_width=1
        ),
        (path(d=f"M{x} {y}q4-5 8 0t8 0", stroke="#5d8a8c") for x, y in _WAVES),
        path(
            d="M166 106C160 140 200 136 214 164S290 196 330 182 370 160 389 166",
            stroke="#6d9fa6",
            stroke_width=4,
        ),
        (_peak(*peak) for peak in _PEAKS),
        (_tree(x, y) for x, y in _TREES),
        path(d="M300 146C296 166 250 168 236 186S170 196 128 186", stroke="#8c2f23", stroke_dasharray="1 6"),
        _castle(),
        (_card(n, *suit) for n, suit in enumerate(_SUITS)),
    ]


def _peak(x: int, y: int, scale: float) -> Element:
    return g(transform=f"translate({x} {y})scale({scale})")[
        path(d="M-36 0Q-18-12-10-28L0-42Q8-30 14-24 22-8 36 0", fill="#f6edd8"),
        path(d="M0-42Q8-30 14-24 22-8 36 0H6L-2-12 3-24Z", fill="#cdb88c", stroke="none"),
        path(d="M0-42Q8-30 14-24 22-8 36 0M0-42 3-24-2-12 4-2M8-24l4 7M9-14l5 8M17-13l4 7"),
    ]


def _tree(x: int, y: int) -> Element:
    return path(d=f"M{x} {y + 6}v-6h-9l5-8h-3l7-13 7 13h-3l5 8h-9", fill="#93a873", stroke_width="1.3")


def _castle() -> Element:
    tower = "v-52h-3l13-24 13 24h-3v52z"
    return g(transform="translate(304 142)", fill="#fdf9ee")[
        path(d="M-16-30v-42h-3v-10h7v4h5v-4h14v4h5v-4h7v10h-3v42z"),
        path(d="M-36 0v-38h8v5h8v-5h8v5h8v-5h8v5h8v-5h8v5h8v-5h8v38z"),
        path(d=f"M-52 0{tower}M32 0{tower}"),
        path(d="M-55-52l13-24 13 24zM29-52l13-24 13 24zM0-82v-26l22 6-22 7", fill="#a8432f"),
        path(d="M-8 0v-13a8 8 0 0 1 16 0v13zM-42-38v7M42-38v7M-5-62v8M5-62v8M-66 0h132", fill="#3a2c1e"),
    ]


def _card(n: int, pip: str, colour: str) -> Element:
    return g(transform=f"translate({450 + n * 26} {128 + abs(2 * n - 3) * 2})rotate({n * 13 - 20})")[
        rect(x=-34, y=-48, width=68, height=96, rx=6, fill="#fffdf6", stroke="#85735a", stroke_width=1),
        g(fill=colour, stroke="none")[
            text(x=-29, y=-30, font_family="Fraunces", font_size=16, font_weight=600)["JQKA"[n]],
            path(d=pip, transform="translate(-23 -19)scale(.45)"),
            path(d=pip, transform="translate(2 4)scale(1.3)"),
        ],
    ]
