"""The picture on each game's lid, 600 by 220."""

from htpy import Element, Node, circle, g, path, rect, svg, text

_PEAKS = ((112, 70, 0.8), (168, 72, 1.15), (228, 68, 0.85), (70, 100, 0.9), (134, 104, 1.05), (198, 102, 0.8))
_TREES = ((52, 146), (76, 140), (100, 148), (40, 170), (64, 166), (88, 172), (112, 170), (54, 192), (80, 196))
_WAVES = ((530, 44), (556, 70), (492, 34), (548, 196), (430, 200))
_SUITS = (
    ("M0 13C-22-3-9-18 0-7 9-18 22-3 0 13Z", "#a8281f"),
    ("M-2 3A6.5 6.5 0 1 1-5-4 6.5 6.5 0 1 1 5-4 6.5 6.5 0 1 1 2 3L5 14H-5Z", "#2b2118"),
    ("M0-15Q4-6 11 0 4 6 0 15-4 6-11 0-4-6 0-15Z", "#a8281f"),
    ("M0-15C20 0 11 13 2 5L5 14H-5L-2 5C-11 13-20 0 0-15Z", "#2b2118"),
)
_CHARGES = (
    "M0-12 3.5-4 12-3.5 5.5 2 7.5 11 0 6-7.5 11-5.5 2-12-3.5-3.5-4Z",
    "M5-11A12 12 0 1 0 11 6 9.5 9.5 0 0 1 5-11Z",
    "M-9 12V-12h4v4h3v-4h4v4h3v-4h4V12H3V4H-3V12Z",
    "M0-15 3-10V4H8V7H2V14H-2V7H-8V4H-3V-10Z",
    "M-13 0Q0-15 13 0 0 15-13 0ZM-4 0A4 4 0 1 0 4 0 4 4 0 1 0-4 0Z",
    "M-9-12H9Q9 2 2 4V9H7V12H-7V9H-2V4Q-9 2-9-12Z",
)
_BANNERS = ((62, 150), (124, 122), (186, 94), (414, 94), (476, 122), (538, 150))


def cover(game: str) -> Element:
    picture = {"empire": _map, "dynasty": _court}.get(game)
    return svg(".cover", viewBox="0 0 600 220", aria_hidden="true")[picture and picture()]


def _map() -> Node:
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


def _court() -> Node:
    return [
        (circle(cx=300, cy=122, r=r, fill="#d9b25f", opacity=".05") for r in (58, 78, 96)),
        g(stroke="#d9b25f", opacity=".45")[
            (path(d=f"M300 {36 - n % 2 * 9}V48", transform=f"rotate({n * 12} 300 122)") for n in range(-8, 9))
        ],
        (_banner(seat, x, drop) for seat, (x, drop) in enumerate(_BANNERS)),
        g(transform="translate(300 128)", fill="#d9b25f", stroke="#231629", stroke_width=2)[
            path(
                d="M-50 24-64-28Q-46-6-38-8L-32-42Q-22-12-14-12L0-56 14-12Q22-12 32-42L38-8Q46-6 64-28L50 24Z"
            ),
            path(d="M0-56 14-12Q22-12 32-42L38-8Q46-6 64-28L50 24H0Z", fill="#b98f3e", stroke="none"),
            path(d="M-52 22Q0 12 52 22V40Q0 30-52 40Z", fill="#e8c97f"),
            (circle(cx=x, cy=y, r=6) for x, y in ((-64, -31), (-32, -45), (0, -59), (32, -45), (64, -31))),
            path(d="M0-14 8-2 0 10-8-2Z", fill="#a8322d"),
            (circle(cx=x, cy=26 + abs(x) // 14, r=4, fill="#24609c") for x in (-36, -18, 0, 18, 36)),
        ],
    ]


def _banner(seat: int, x: int, drop: int) -> Element:
    return g(transform=f"translate({x} 12)", data_seat=seat)[
        path(d=f"M-24 0H24V{drop + 16}L0 {drop} -24 {drop + 16}Z", fill="var(--seat)"),
        path(
            d=f"M-19 0V{drop + 7}L0 {drop - 6} 19 {drop + 7}V0", fill="none", stroke="#d9b25f", opacity=".7"
        ),
        path(d=_CHARGES[seat], transform=f"translate(0 {drop - 36})", fill="#f0d99c", fill_rule="evenodd"),
    ]
