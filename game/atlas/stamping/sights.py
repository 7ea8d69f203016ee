"""Our own stamps for the plain mark, and for sights that no icon shows. Each is about 90 units across."""

from collections.abc import Callable

from game.atlas.rendering.paints import INK, LIGHT, PAPER, SEA, TINTS, disc, flat, outlined, path, stroked


def _plain_mark() -> str:
    return (
        path(disc(44), flat(PAPER, 0.7))
        + path(
            "M0-47 9-22 0-14-9-22zM47 0 22 9 14 0 22-9zM0 47-9 22 0 14 9 22zM-47 0-22-9-14 0-22 9z", flat(INK)
        )
        + path(disc(26), outlined(LIGHT, 4))
        + path(disc(14), outlined(TINTS["roof"], 2.6))
    )


def _waterfall() -> str:
    return (
        path("M-42 24-39-10-30-30-13-36H13L31-29 40-6 42 24z", outlined(TINTS["earth"], 1.8))
        + path("M-31-14l8-4M-34 4l10-3M24-16l8 5M25 5l10 2", stroked(INK, 1.1))
        + path("M-36 29a36 11 0 0 0 72 0a36 11 0 0 0-72 0z", outlined(SEA, 1.6))
        + path("M-13-36H13Q17-8 17 24H-17Q-17-8-13-36z", outlined(TINTS["water"], 1.4))
        + path("M-7-30Q-9-8-9 12M1-24V16M8-31Q10-12 10 6", stroked(LIGHT, 2))
        + path("M-24 29q-2-9 7-8q3-8 11-3q6-6 12 0q8-5 11 3q9-1 7 8z", outlined(LIGHT, 1.2))
    )


def _statue() -> str:
    return (
        path("M-24 43V35H24V43zM-16 35V15H16V35zM-20 15V10H20V15z", outlined(LIGHT, 1.6))
        + path("M-8 23H8M-6 28H6", stroked(INK, 1))
        + path("M-11 10-7-12-12-8-15-12-8-26H6L17-40 21-37 9-19 11 10z", outlined(TINTS["gold"], 1.5))
        + path(disc(6, -1 - 33j), outlined(TINTS["gold"], 1.5))
        + path("M-3-12-5 8M4-10 4 8", stroked(INK, 0.9))
    )


def _stairs() -> str:
    return (
        path("M-42 36V22H-26V8H-10V-6H6V-20H22V-34H40V36z", outlined(LIGHT, 1.8))
        + path("M22 36V-34H40V36z", flat(INK, 0.16))
        + path("M-26 22H40M-10 8H40M6-6H40M22-20H40M-6 22V36M12 8V22M22-6V8M24 22V36", stroked(INK, 0.8))
    )


def _painting() -> str:
    return (
        path("M-16-26 0-40 16-26", stroked(INK, 1.4))
        + path("M-38-26H38V34H-38z", outlined(TINTS["gold"], 1.8))
        + path("M-30-18H30V26H-30z", outlined(LIGHT, 1.3))
        + path("M-30 26V14L-13-4 1 12 12 3 30 18V26z", outlined(TINTS["leaf"], 1.1))
        + path(disc(4.5, 16 - 8j), flat(TINTS["roof"]))
    )


def _people() -> str:
    def figure(x: int, y: int, tint: str) -> str:
        body = path(f"M{x - 16} {y + 30}q0-32 16-32t16 32z", outlined(TINTS[tint], 1.7))
        return body + path(disc(9, complex(x, y - 12)), outlined(LIGHT, 1.7))

    return figure(-23, -8, "water") + figure(23, -8, "gold") + figure(0, 5, "roof")


def _ferris_wheel() -> str:
    cars = (32, -32, 32j, -32j, 23 + 23j, 23 - 23j, -23 + 23j, -23 - 23j)
    return (
        path(disc(32, -6j), outlined(LIGHT, 1.8))
        + path("".join(f"M0-6l{car.real:g} {car.imag:g}" for car in cars), stroked(INK, 1))
        + path("M-18 43 0-6 18 43M-26 43H26", stroked(INK, 2.4))
        + path("".join(f"M0 0{disc(5.5, car - 6j)}" for car in cars), outlined(TINTS["roof"], 1.3))
    )


def _racetrack() -> str:
    def oval(radius: int) -> str:
        return f"M-17 {8 - radius}h34a1 1 0 0 1 0 {2 * radius}h-34a1 1 0 0 1 0 {-2 * radius}z"

    return (
        path(oval(27), outlined(TINTS["earth"], 1.8))
        + path(oval(20), stroked(LIGHT, 1.2))
        + path(oval(13), outlined(TINTS["leaf"], 1.4))
        + path("M6 21V35", stroked(LIGHT, 3))
        + path("M-22-19v-11h44v11z", outlined(LIGHT, 1.5))
        + path("M-26-29l5-9h42l5 9z", outlined(TINTS["roof"], 1.5))
    )


def _jump_gate() -> str:
    clamps = "M-7-44H7V-26H-7zM-7 26H7V44H-7zM-44-7H-26V7H-44zM26-7H44V7H26z"
    return (
        path(disc(37), outlined(TINTS["slate"], 1.8))
        + path(disc(27), outlined(TINTS["violet"], 1.6))
        + path("M0 0a4 4 0 0 1 0 8a8 8 0 0 1 0-16a12 12 0 0 1 0 24a17 17 0 0 1-15-26", stroked(INK, 1.8))
        + path(clamps, outlined(TINTS["gold"], 1.5))
    )


def _mausoleum() -> str:
    return (
        path("M-22-10a22 24 0 0 1 44 0z", outlined(TINTS["slate"], 1.7))
        + path(disc(3.5, -38j), outlined(TINTS["gold"], 1.3))
        + path("M-27 28V-4H27V28zM-31-4V-11H31V-4zM-34 34V28H34V34zM-41 40V34H41V40z", outlined(LIGHT, 1.7))
        + path("M15 28V-4H27V28z", flat(INK, 0.16))
        + path("M-21 0V25M-15 0V25M15 0V25M21 0V25", stroked(INK, 1))
        + path("M-8 28V11a8 8 0 0 1 16 0V28z", flat(INK))
    )


def _tunnel_mouth() -> str:
    joints = "M-32 18h12M20 18h12M-32 2h12M20 2h12M-27-15l10 6M27-15l-10 6M-12-28l5 12M12-28l-5 12"
    return (
        path("M-45 34Q-43-38 0-38T45 34z", outlined(TINTS["earth"], 1.8))
        + path("M-32 34V2a32 32 0 0 1 64 0V34z", outlined(LIGHT, 1.7))
        + path(joints, stroked(INK, 1.2))
        + path("M-20 34V2a20 20 0 0 1 40 0V34z", flat(INK))
        + path("M-15 34-3 12H3L15 34z", flat(LIGHT, 0.45))
    )


def _workstation() -> str:
    return (
        path("M-5 2V-8H5V2zM-38 9h5V38h-5zM14 9H38V38H14z", outlined(LIGHT, 1.6))
        + path("M14 23H38M23 16h6M23 30h6", stroked(INK, 1.3))
        + path("M-43 2H43V9H-43z", outlined(TINTS["gold"], 1.6))
        + path("M-21-36H21V-8H-21z", outlined(TINTS["water"], 1.9))
        + path("M-14-28H4M-14-22H12M-14-16H-2", stroked(INK, 1.4))
        + path("M-38 2V-9h9V2z", outlined(TINTS["roof"], 1.4))
    )


def _amber() -> str:
    return (
        path("M-34 20Q-38-4-20-22T16-30Q32-18 30 6T4 34Q-28 38-34 20z", outlined(TINTS["gold"], 2))
        + path("M-32 20Q4 28 29-8Q32 28 4 33Q-25 36-32 20z", flat(TINTS["roof"], 0.55))
        + path("M-25 2Q-22-14-7-23", stroked(LIGHT, 4))
        + path("M18 34Q12 20 26 14Q42 12 43 26Q40 40 18 34z", outlined(TINTS["gold"], 1.8))
        + path("M-3 6 5-4M-5-3 7 5", stroked(INK, 1.2))
    )


SIGHTS: dict[str, Callable[[], str]] = {
    "plain-mark": _plain_mark,
    "waterfall": _waterfall,
    "statue": _statue,
    "stairs": _stairs,
    "painting": _painting,
    "people": _people,
    "ferris-wheel": _ferris_wheel,
    "racetrack": _racetrack,
    "jump-gate": _jump_gate,
    "mausoleum": _mausoleum,
    "tunnel-mouth": _tunnel_mouth,
    "workstation": _workstation,
    "amber": _amber,
}
