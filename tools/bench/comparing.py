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
        ours, theirs = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
        for run in range(lab.runs):
            for url, times in zip(urls, (ours, theirs), strict=True):
                with lab.open(url) as page:
                    times["Opening"].append(time_to_open(page, f"main[data-game={game.lower()}]"))
                    for way, press in WAYS.items():
                        times[way] += timed_moves(page, MOVES_A_TURN, run, press)
        for way in ours:
            yield compared(f"{way}, {game}", ours[way], "The other build", theirs[way], 1)
