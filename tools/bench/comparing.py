"""Taps, keys and openings beside another build. Both play on from the same saves, by turns."""

from collections import defaultdict
from collections.abc import Iterator

from tools.bench.figures import Row, compared
from tools.bench.lab import DIST, Lab
from tools.bench.starting import OLD_SAVE
from tools.bench.tapping import Press, hasty_key, key, time_to_open, timed_moves, touch

GAMES = ("Empire", "Dynasty")
WAYS: dict[str, Press] = {"Tap": touch, "Enter key": key, "Enter key with no head start": hasty_key}
MOVES_A_TURN = 4


def beside(lab: Lab) -> Iterator[Row]:
    if not lab.beside:
        return
    for game in GAMES:
        save = OLD_SAVE.with_stem(f"{game.lower()}-half").read_bytes()
        urls = [lab.url(f"{game} in {build}", save, build=build) for build in (DIST, lab.beside)]
        times: dict[str, dict[str, list[float]]] = defaultdict(lambda: {url: [] for url in urls})
        for run in range(lab.runs):
            for url in urls:
                with lab.open(url) as page:
                    times["Opening"][url].append(time_to_open(page, f"main[data-game={game.lower()}]"))
                    for way, press in WAYS.items():
                        times[way][url] += timed_moves(page, MOVES_A_TURN, run, press)
        for way, by_build in times.items():
            ours, theirs = by_build.values()
            yield compared(f"{way} to paint, {game}", ours, "The other build", theirs, 1)
