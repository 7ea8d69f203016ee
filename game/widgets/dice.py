"""A six-sided die."""

from htpy import Element, circle, rect, svg

from game.language import _

_CORNERS = ((11, 11), (29, 29), (29, 11), (11, 29), (11, 20), (29, 20))


def pips(face: int) -> tuple[tuple[int, int], ...]:
    """Where the pips lie on a face 40 units square."""
    return _CORNERS[: face // 2 * 2] + (((20, 20),) if face % 2 else ())


def die(face: int, class_: str = "") -> Element:
    return svg(
        class_=["die", class_], viewBox="0 0 40 40", role="img", aria_label=_("Die showing {face}", face=face)
    )[rect(x=1, y=1, width=38, height=38, rx=8), (circle(cx=x, cy=y, r="3.6") for x, y in pips(face))]
