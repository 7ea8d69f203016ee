"""A contest as a hall hung with banners. The winner's is in the middle, and the largest."""

from dataclasses import replace

from game.atlas.rendering.papers.paper import Paper
from game.atlas.stamping.stamps import silhouette
from game.chronicle.ending import Banner, Contest
from game.chronicle.poster.typesetting import Paragraph, Style, fitted

# As in tokens.css.
_SEAT_COLOURS = ("#a8322d", "#24609c", "#2d6e46", "#8a5d0b", "#71429b", "#176b73")
_NIGHT, _GOLD, _CREAM = "#1b1522", "#d9b25f", "#f7edd8"
CROWN = "crown"  # the stamp over the winner
_ROD = 34  # from the top
_WINNERS_SHARE = 1.55  # of another's width


def _hanging_order(contest: Contest) -> list[Banner]:
    """The higher the score, the nearer the middle."""
    scores = dict(zip(contest.banners, contest.before(None), strict=True))
    ranked = sorted(contest.banners, key=lambda each: (each.seat != contest.winner, -scores[each]))
    return [*reversed(ranked[1::2]), *ranked[::2]]


def _cloth(banner: Banner, width: float, drop: float, sign: str) -> str:
    """Hangs from 0,0."""

    def outline(inset: float) -> str:
        half, tip = width / 2 - inset, drop - inset * 1.2
        hem = tip - half * 0.6
        return f"M{-half:.1f} 0H{half:.1f}V{hem:.1f}L0 {tip:.1f} {-half:.1f} {hem:.1f}z"

    size = min(width * 0.7, drop * (0.42 if sign else 0.55))
    middle = max(drop * 0.5, drop - width * 0.3 - size * 0.72)
    above = silhouette(sign, size * 0.55, _GOLD) if sign else ""
    return (
        f'<path d="{outline(0)}" fill="{_SEAT_COLOURS[banner.seat % len(_SEAT_COLOURS)]}"/>'
        f'<path d="{outline(0)}" fill="url(#poster-folds)"/>'
        f'<path d="{outline(9)}" fill="none" stroke="{_GOLD}" stroke-width="2"/>'
        f'<g transform="translate(0 {middle:.1f})">{silhouette(banner.crest, size, _CREAM)}</g>'
        f'<g transform="translate(0 {middle - size * 0.85:.1f})">{above}</g>'
    )


def _caption(banner: Banner, paper: Paper, room: float, won: bool) -> tuple[Paragraph, Paragraph]:
    style = Style(paper.faces.display, paper.faces.fallback, 40 if won else 31, _GOLD if won else _CREAM)
    player = replace(style, font=paper.faces.italic, size=30, colour="#cdbfae")
    # The type shrinks before a word is broken.
    longest = max(map(style.width, banner.name.split()), default=1) or 1
    style = replace(style, size=style.size * max(0.7, min(1, room * 0.9 / longest)))
    return fitted(banner.name, style, room, 3, 0.85), fitted(banner.player, player, room, 1, 0.8)


def hall(contest: Contest, paper: Paper, width: float, height: float) -> str:
    banners = _hanging_order(contest)
    shares = [_WINNERS_SHARE if each.seat == contest.winner else 1 for each in banners]
    unit, left, glow, hung = (width - 40) / sum(shares), 20.0, 0.5, ""
    for banner, share in zip(banners, shares, strict=True):
        won, room = banner.seat == contest.winner, unit * share
        name, player = _caption(banner, paper, room - 12, won)
        longest = height - _ROD - 44 - name.height - player.height
        drop = longest if won else min(longest, (height - _ROD - 150) * 0.76)
        hung += (
            f'<g transform="translate({left + room / 2:.1f} {_ROD})">'
            + _cloth(banner, min(room * 0.84, 270), drop, CROWN if won else "")
            + name.drawn(0, drop + 16)
            + player.drawn(0, drop + 18 + name.height)
            + "</g>"
        )
        glow, left = (left + room / 2) / width if won else glow, left + room
    folds = "".join(
        f'<stop offset="{at}" stop-opacity="{shade}"/>'
        for at, shade in ((0, 0.28), (0.22, 0), (0.5, 0.1), (0.74, 0), (1, 0.3))
    )
    return (
        f'<linearGradient id="poster-folds">{folds}</linearGradient>'
        f'<radialGradient id="poster-glow" cx="{glow:.2f}" cy=".45" r=".7"><stop stop-color="#54405a"/>'
        f'<stop offset="1" stop-color="{_NIGHT}"/></radialGradient>'
        f'<rect width="{width:g}" height="{height:g}" fill="url(#poster-glow)"/>{hung}'
        f'<path d="M18 {_ROD}H{width - 18:g}" stroke="{_GOLD}" stroke-width="7" stroke-linecap="round"/>'
    )
