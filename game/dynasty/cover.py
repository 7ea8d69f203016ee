"""The picture on Dynasty's lid: a crown among six banners."""

from htpy import Element, Node, circle, g, path

_CHARGES = (
    "M0-12 3.5-4 12-3.5 5.5 2 7.5 11 0 6-7.5 11-5.5 2-12-3.5-3.5-4Z",
    "M5-11A12 12 0 1 0 11 6 9.5 9.5 0 0 1 5-11Z",
    "M-9 12V-12h4v4h3v-4h4v4h3v-4h4V12H3V4H-3V12Z",
    "M0-15 3-10V4H8V7H2V14H-2V7H-8V4H-3V-10Z",
    "M-13 0Q0-15 13 0 0 15-13 0ZM-4 0A4 4 0 1 0 4 0 4 4 0 1 0-4 0Z",
    "M-9-12H9Q9 2 2 4V9H7V12H-7V9H-2V4Q-9 2-9-12Z",
)
_BANNERS = ((62, 150), (124, 122), (186, 94), (414, 94), (476, 122), (538, 150))


def cover() -> Node:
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
