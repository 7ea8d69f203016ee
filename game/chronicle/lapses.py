"""The time-lapse, and the history told aloud over it. lapse.js plays both."""

import json
from dataclasses import replace

import htpy as h

from game.atlas.model.map_state import Span, standing
from game.atlas.rendering import plate
from game.chronicle.book import Book, Lapse
from game.chronicle.dates import date_heading, unit_heading
from game.language import _, pgettext
from game.table.setting import TurnLength


def with_map(book: Book, spans: tuple[Span, ...]) -> Book:
    """Adds the map as it stands, and its time-lapse.

    Each year's caption is its first headline, typed or spoken, or else the title of its first entry.
    """
    dated = [(entry.year, entry) for entry in book.entries() if entry.year is not None][::-1]
    titles = {year: entry.heading for year, entry in dated}
    headlines = {year: entry.heading for year, entry in dated if entry.headline.said}
    lapse = Lapse(spans, tuple((titles | headlines).items()), headlines=frozenset(headlines))
    return replace(book, marks=standing(spans), lapses=(lapse,) if spans else ())


def dates_of(lapse: Lapse, turn: TurnLength) -> dict[int, str]:
    """Each year in which anything happened, in order."""
    years = {year for year, _said in lapse.captions} | {span.mark.year for span in lapse.spans}
    years |= {span.erased for span in lapse.spans if span.erased is not None}
    return {year: date_heading(turn, year) for year in sorted(years)}


def time_lapse(lapse: Lapse, turn: TurnLength, plates: plate.Plates, key: str) -> h.Element:
    """Without the script it is the map in its last year."""
    dates, said = dates_of(lapse, turn), dict(lapse.captions)
    last = len(dates) - 1
    play, pause = pgettext("time-lapse", "Play"), pgettext("time-lapse", "Pause")
    return h.figure(".lapse", id=key, data_lapse=lapse.game)[
        h.div(".mount")[plates.svg(plate.year_by_year(lapse.spans), key, _("The map as it grew"))],
        h.div(".lapse-controls")[
            h.button(type="button", data_play=play, data_pause=pause, disabled=not last)[play],
            h.input(
                {"type": "range", "min": "0", "max": str(last), "value": str(last)},
                aria_label=unit_heading(turn),
                aria_valuetext=list(dates.values())[last],
                autocomplete="off",
            ),
        ],
        h.figcaption[
            (
                h.p(data_year=str(year), hidden=n < last)[h.strong[date], " ", h.bdi[said.get(year, "")]]
                for n, (year, date) in enumerate(dates.items())
            )
        ],
    ]


def listening(book: Book, at_hand: frozenset[str] | None = None) -> h.Node:
    """`at_hand` is the recordings that there are, if that is known."""
    told = [
        [
            voice.file,
            entry.game,
            entry.year,
            " · ".join(filter(None, (entry.date, voice.teller, entry.heading))),
        ]
        for entry in book.entries()
        for voice in entry.recordings
        if at_hand is None or voice.file in at_hand
    ]
    return (
        bool(told)
        and h.div(".listening")[
            h.button(type="button", data_listen=json.dumps(told), data_stop_listening=_("Stop listening"))[
                _("Listen to the history")
            ],
            h.p(dir="auto", role="status"),
        ]
    )
