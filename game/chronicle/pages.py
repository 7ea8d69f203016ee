"""A book's chapters as HTML, for the exported book and the app alike. pages.css styles them."""

from collections.abc import Callable, Sequence
from itertools import groupby

import htpy as h
from markupsafe import Markup

from game.atlas.rendering import plate
from game.atlas.rendering.paints import LIGHT
from game.atlas.stamping import stamps
from game.chronicle.book import Arms, Block, Card, Chapter, Chart, Entry, Lapse, Life, Passage, Plate, Roll
from game.chronicle.life_words import KINDS, gist, known_of
from game.chronicle.sentences import Line, Name, figure, joined

ShowEntry = Callable[[Entry], h.Node]


def _name(name: Name) -> h.Element:
    return h.a(href=f"#{name.link}")[h.bdi[name.text]] if name.listed else h.bdi[name.text]


def line(words: Line) -> h.Node:
    return [_name(part) if isinstance(part, Name) else part for part in words]


def _linked(passage: Passage) -> h.Node:
    """With no `bdi`, which would hide a passage's first word from `dir="auto"`."""
    return [
        part if isinstance(part, str) else h.a(href=f"#{part.link}")[part.text] if part.listed else part.text
        for part in passage.linked
    ] or passage.text


def crest(seat: int, stamp: str) -> h.Element:
    return h.span(".shield", data_seat=seat % 6)[stamps.glyph(stamp)]


def _moment(passage: Passage, game: str) -> dict[str, h.Attribute]:
    """Where a recording is hung, so a blank passage has it too."""
    return {"data-moment": passage.key, "data-of": game}


def _passage(passage: Passage, game: str) -> h.Element:
    return h.div(".passage", _moment(passage, game), hidden=not passage.text)[
        passage.caption and h.p(".whose", dir="auto")[passage.caption],
        passage.text and h.p(".own", dir="auto")[_linked(passage)],
    ]


def _card(card: Card) -> h.Element:
    return h.li(class_=["played", card.won and "won"])[
        h.span(".whose")[h.bdi[card.player]],
        h.strong(dir="auto")[card.title],
        h.span(".gist", dir="auto")[card.text],
        h.span(".kind")[card.suit, card.won and " · prevailed"],
    ]


def entry(told: Entry, tools: h.Node = None, words: h.Node = None) -> h.Element:
    """`words` stands in for the headline and the players' own, while they are being mended."""
    headline = told.headline
    heading = "" if words and headline.text else told.heading
    in_facts = {part.link for part in told.facts if isinstance(part, Name)}
    in_words = {
        part.link for own in (headline, *told.passages) for part in own.linked if isinstance(part, Name)
    }
    cast = [name for name in told.cast if name.listed and name.link not in in_facts | in_words]
    small = joined([headline.text and told.title and Name(told.title), told.note], " · ")
    return h.article(".annal", id=told.anchor or None, data_year=told.year is not None and str(told.year))[
        h.div(".when")[
            h.span[told.date],
            told.teller and h.bdi(".teller")[told.teller],
            bool(told.crests) and h.span(".shields")[(crest(*each) for each in told.crests)],
        ],
        h.div(".what")[
            heading
            and h.h3(class_={"remembered": bool(headline.text)}, dir="auto")[_linked(headline) or heading],
            not words and h.div(_moment(headline, told.game), hidden=True),
            told.prompt and h.p(".asked", dir="auto")[told.prompt],
            words or [_passage(passage, told.game) for passage in told.passages],
            bool(cast) and h.p(".cast")[line(joined(cast, " · "))],
            bool(told.cards) and h.ul(".face-up")[map(_card, told.cards)],
            bool(told.facts) and h.p(".record")[line(told.facts)],
            bool(small) and h.p(".small-print")[line(small)],
            tools,
        ],
    ]


def _life(life: Life) -> h.Element:
    subject = life.subject
    return h.article(".life", id=life.anchor)[
        h.h3[h.bdi[subject.name], " ", h.small[KINDS[subject.kind]]],
        _passage(subject.description, life.game) if subject.description else None,
        bool(known := known_of(life)) and h.p(".record")[line(known)],
        bool(life.entries)
        and h.ul(".appearances")[
            (h.li[h.a(href=f"#{each.anchor}")[each.date], " ", h.bdi[gist(each)]] for each in life.entries)
        ],
    ]


def map_plate(shown: Plate, key: str) -> h.Element:
    pins = h.svg(".pins", viewBox="0 0 1600 1200", aria_hidden="true")[
        (
            h.g(transform=f"translate({spot.x} {spot.y})")[
                h.circle({"r": "25", "fill": "#5b2a6e", "stroke": LIGHT, "stroke-width": "4"}),
                h.text({"y": "10", "font-size": "30", "text-anchor": "middle", "fill": LIGHT})[words],
            ]
            for spot, words in shown.pins
        )
    ]
    return h.figure(".map-plate")[
        h.div(".mount")[plate.picture(shown.marks, key, shown.caption), bool(shown.pins) and pins],
        h.figcaption(dir="auto")[shown.caption],
    ]


def _chart(chart: Chart) -> h.Element:
    headings, *rows = chart.table
    return h.figure(".fortunes")[
        chart.draw(),
        h.figcaption[chart.caption],
        h.details[
            h.summary["The figures"],
            h.table[
                h.tr[(h.th(scope="col")[heading] for heading in headings)],
                (h.tr[(h.td[cell] for cell in row)] for row in rows),
            ],
        ],
    ]


def _roll(roll: Roll) -> h.Element:
    return h.div(".roll-call")[
        roll.title and h.h3[roll.title],
        h.dl[(h.div[h.dt(dir="auto")[name], h.dd[line(about)]] for name, about in roll.rows)],
    ]


def _arms(arms: Arms) -> h.Element:
    return h.div(".arms", data_seat=arms.seat % 6)[
        crest(arms.seat, arms.crest),
        h.h3(dir="auto")[arms.name],
        h.p(".small-print")[line(arms.about)],
        map(_roll, arms.rolls),
    ]


def _block(block: Block, key: str, show: ShowEntry) -> h.Node:
    match block:
        case Entry():
            return show(block)
        case Plate():
            return map_plate(block, key)
        case Chart():
            return _chart(block)
        case Roll():
            return _roll(block)
        case Arms():
            return _arms(block)
        case Life():
            return _life(block)


def _blocks(blocks: Sequence[Block], key: str, show: ShowEntry) -> h.Node:
    runs = groupby(enumerate(blocks), lambda each: isinstance(each[1], Arms))
    drawn = [(arms, [_block(block, f"{key}-{n}", show) for n, block in run]) for arms, run in runs]
    return [h.div(".armorial")[nodes] if arms else nodes for arms, nodes in drawn]


def chapter(shown: Chapter, key: str, show: ShowEntry = entry) -> h.Element:
    """`key` is the chapter's id, and starts the ids within it."""
    return h.section(class_=["chapter", shown.new_page and "new-page"], id=key, data_tone=shown.tone)[
        h.header[
            shown.kicker and h.p(".kicker", dir="auto")[shown.kicker],
            h.h2(dir="auto")[shown.title],
            shown.epigraph and h.p(".epigraph", dir="auto")[shown.epigraph],
        ],
        _blocks(shown.blocks, key, show),
    ]


def years_of(lapse: Lapse) -> list[int]:
    years = {year for year, _ in lapse.captions} | {span.mark.year for span in lapse.spans}
    return sorted(years | {span.erased for span in lapse.spans if span.erased is not None})


def time_lapse(lapse: Lapse, key: str) -> h.Element:
    """lapse.js plays it. Without the script it is the map in its last year."""
    years, said = years_of(lapse), dict(lapse.captions)
    last = len(years) - 1
    dates = [f"Year {figure(year)}" if year else "The founding" for year in years]
    picture: Markup = plate.time_lapse(lapse.spans, key)
    return h.figure(".lapse", id=key, data_lapse=True)[
        h.div(".mount")[picture],
        h.div(".lapse-controls")[
            h.button(type="button", data_play=True, disabled=not last)["Play"],
            h.input(
                {"type": "range", "min": "0", "max": str(last), "value": str(last)},
                aria_label="Year",
                aria_valuetext=dates[last],
                autocomplete="off",
            ),
        ],
        h.figcaption[
            (
                h.p(data_year=str(year), hidden=n < last)[h.strong[dates[n]], " ", h.bdi[said.get(year, "")]]
                for n, year in enumerate(years)
            )
        ],
    ]
