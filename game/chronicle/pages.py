"""A book's chapters as HTML, for the exported book and the app alike. pages.css styles them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

import htpy as h

from game.atlas.model.sites import Caption
from game.atlas.rendering import plate
from game.atlas.rendering.paints import LIGHT, PAPER
from game.atlas.stamping import stamps
from game.chronicle import spotlight
from game.chronicle.book import (
    TOLD_ALOUD,
    Arms,
    Block,
    Bridge,
    Card,
    Chapter,
    Chart,
    Entry,
    Life,
    Passage,
    Plate,
    Roll,
    Roster,
)
from game.chronicle.life_quotes import Quoted, by_game
from game.chronicle.life_words import FROM_SPEECH, SEE, known_of, nouns_of
from game.chronicle.sentences import Line, Name, joined
from game.language import _
from game.table.attachments import Recording
from game.table.spot import HEIGHT, WIDTH

RECORDING = "\0"  # stands either side of a recording's file, where its bytes are to go


@dataclass(frozen=True, slots=True)
class Kit:
    """What differs between the app's pages and an exported book's."""

    plates: plate.Plates
    voices: frozenset[str] | None = None  # the recordings to embed; None in the app, which plays its own
    show: Callable[[Entry], h.Node] | None = None
    life_tools: Callable[[Life], h.Node] = lambda life: None


def _name(name: Name) -> h.Element:
    return h.a(href=f"#{name.link}")[h.bdi[name.text]] if name.listed else h.bdi[name.text]


def line(words: Line) -> h.Node:
    return [_name(part) if isinstance(part, Name) else part for part in words]


def _linked(passage: Passage) -> h.Node:
    """With no `bdi`, which would hide a passage's first word from `dir="auto"`."""
    return [
        part if isinstance(part, str) else h.a(href=f"#{part.link}")[part.text] if part.listed else part.text
        for part in passage.linked
    ] or passage.said


def crest(seat: int, stamp: str) -> h.Element:
    return h.span(".shield", data_seat=seat % 6)[stamps.glyph(stamp)]


def hear_button(recording: Recording) -> h.Element:
    return h.button(".quiet", type="button", data_hear=recording.file)[
        _("Listen ({length})", length=recording.length)
    ]


def _recorded(recording: Recording, label: str, voices: frozenset[str] | None, teller: str) -> h.Node:
    player = None
    if voices is None:
        player = hear_button(recording)
    elif recording.file in voices:
        source = f"data:{recording.type};base64,{RECORDING}{recording.file}{RECORDING}"
        player = h.audio(
            controls=True, preload="none", src=source, data_recording=recording.file, aria_label=label
        )
    about = [
        Name(recording.teller) if recording.teller not in ("", teller) else "",
        FROM_SPEECH if recording.transcript else "" if voices is None else str(TOLD_ALOUD),
        "" if voices is None else recording.length,  # the app's button has it
    ]
    return h.div(".spoken")[player, h.span[line(joined(about, " · "))]]


def _spoken(passage: Passage, voices: frozenset[str] | None, teller: str) -> list[h.Node]:
    """`teller` is named beside the entry already."""
    return [_recorded(each, passage.label, voices, teller) for each in passage.recordings]


def _passage(passage: Passage, voices: frozenset[str] | None, teller: str = "") -> h.Node:
    spoken = _spoken(passage, voices, teller)
    return (
        bool(passage.said or spoken)
        and h.div(".passage")[
            passage.caption and h.p(".whose", dir="auto")[passage.caption],
            passage.said and h.p(".own", dir="auto")[_linked(passage)],
            passage.text and passage.heard and h.p(".own", dir="auto")[passage.heard],
            spoken,
        ]
    )


def _bridge(bridge: Bridge) -> h.Element:
    if not bridge.caption:
        return h.p(".bridge")[line(bridge.line)]
    return h.p(".plan")[h.span(".whose", dir="auto")[bridge.caption], " ", line(bridge.line)]


def _card(card: Card) -> h.Element:
    return h.li(class_=["played", card.won and "won"])[
        h.span(".whose")[h.bdi[card.player]],
        h.strong(dir="auto")[card.title],
        h.span(".gist", dir="auto")[card.text],
        h.span(".kind")[card.suit, card.won and [" · ", _("prevailed")]],
    ]


def entry(
    told: Entry, tools: h.Node = None, words: h.Node = None, voices: frozenset[str] | None = None
) -> h.Element:
    """`words` stands in for the headline and the players' own, while they are being mended."""
    headline = told.headline
    heading = told.title if words else told.heading
    remembered = bool(headline.said and not words)
    cast = told.unmentioned
    small = joined([Name(told.title) if remembered and told.title else "", told.note], " · ")
    return h.article(".annal", id=told.anchor or None, data_year=told.year is not None and str(told.year))[
        h.div(".when")[
            h.span[told.dates],
            told.teller and h.bdi(".teller")[told.teller],
            bool(told.crests) and h.span(".shields")[(crest(*each) for each in told.crests)],
        ],
        h.div(".what")[
            heading
            and h.h3(class_={"remembered": remembered}, dir="auto")[
                _linked(headline) if remembered and not told.runs_on else heading
            ],
            not words
            and [
                told.runs_on and h.p(".own", dir="auto")[_linked(headline)],
                headline.text and headline.heard and h.p(".own", dir="auto")[headline.heard],
                _spoken(headline, voices, told.teller),
            ],
            told.prompt and h.p(".asked", dir="auto")[_with_emphasis(told.prompt_runs) or told.prompt],
            words
            or [_bridge(p) if isinstance(p, Bridge) else _passage(p, voices, told.teller) for p in told.body],
            bool(cast) and h.p(".cast")[line(joined(cast, " · "))],
            bool(told.cards) and h.ul(".face-up")[map(_card, told.cards)],
            bool(told.facts) and h.p(".record")[line(told.facts)],
            bool(told.named) and h.p(".named")[line(joined(told.named, " · "))],
            bool(small) and h.p(".small-print")[line(small)],
            tools,
        ],
    ]


def _with_emphasis(runs: tuple[str, ...]) -> list[h.Node]:
    """A prompt is in italics already."""
    return [h.strong[run] if place % 2 else run for place, run in enumerate(runs)]


def _dated(entry: Entry) -> h.Element:
    return h.a(href=f"#{entry.anchor}")[entry.date or entry.heading]


def _part_of_life(game: str, part: Life, quoted: Quoted, kit: Kit) -> h.Node:
    opening, description = quoted.opening, part.subject.description
    others = [node for each in quoted.others for node in (" · ", _dated(each))][1:]
    return [
        game and h.h4(id=part.own_anchor, dir="auto")[game],
        _passage(description, kit.voices) if description else None,
        kit.life_tools(part),
        opening
        and h.p(".introduced")[
            h.bdi(class_={"own": not quoted.ours})[opening.words], " ", _dated(opening.entry)
        ],
        bool(known := known_of(part)) and h.p(".record")[line(known)],
        bool(quoted.quotes or others)
        and h.ul(".appearances")[
            (h.li[_dated(entry), " ", h.bdi[words]] for entry, words in quoted.quotes),
            bool(others) and h.li(".unquoted")[str(SEE), " ", others],
        ],
    ]


def _life(life: Life, kit: Kit) -> h.Element:
    return h.article(".life", id=life.anchor)[
        h.h3[h.bdi[life.subject.name], " ", h.small[nouns_of(life.subject)[0]]],
        (_part_of_life(*each, kit) for each in by_game(life)),
    ]


def _roster(roster: Roster) -> h.Element:
    def name(life: Life) -> h.Element:
        later = (h.span(id=part.own_anchor) for _game, part in life.later)
        return h.bdi(id=life.anchor)[later, life.subject.name]

    return h.p(".roster")[[node for life in roster.lives for node in (" · ", name(life))][1:]]


def map_plate(shown: Plate, key: str, plates: plate.Plates) -> h.Element:
    picture = plate.still(shown.marks)
    numbered = sorted((m.number, m.name) for m, _span in picture if isinstance(m, Caption) and m.number)
    pins = h.g(".pins", aria_hidden="true")[
        (
            h.g(transform=f"translate({spot.x} {spot.y})")[
                h.circle({"r": "25", "fill": "#5b2a6e", "stroke": LIGHT, "stroke-width": "4"}),
                h.text({"y": "10", "font-size": "30", "text-anchor": "middle", "fill": LIGHT})[words],
            ]
            for spot, words in shown.pins
        )
    ]
    new = set(shown.new)
    # The picture has the same marks in the same order, with each name moved to where it is shown.
    lit = spotlight.lights(
        placed for mark, (placed, _tag) in zip(shown.marks, picture, strict=True) if mark in new
    )
    return h.figure(class_=["map-plate", shown.full_page and "full-page"])[
        h.div(".mount")[
            h.svg(viewBox=spotlight.view_box(lit))[
                h.svg(width=WIDTH, height=HEIGHT)[plates.svg(picture, key, shown.caption)],
                bool(lit) and spotlight.veil(lit, plates.paper.colour(PAPER), key),
                bool(shown.pins) and pins,
            ]
        ],
        h.figcaption(dir="auto")[
            shown.caption,
            shown.news and h.span(".news")[shown.news],
            bool(numbered)
            and h.span(".numbered")[line(joined(((f"{n} ", Name(name)) for n, name in numbered), " · "))],
        ],
    ]


def _chart(chart: Chart) -> h.Element:
    headings, *rows = chart.table
    return h.figure(".fortunes")[
        chart.draw(),
        h.figcaption[chart.caption],
        h.details[
            h.summary[_("The figures")],
            h.table[
                h.tr[(h.th(scope="col")[heading] for heading in headings)],
                (h.tr[(h.td[cell] for cell in row)] for row in rows),
            ],
        ],
    ]


def _roll(roll: Roll) -> h.Element:
    return h.div(".roll-call")[
        roll.title and h.h3[roll.title],
        h.dl[(h.div[h.dt[h.bdi[name]], h.dd[line(about)]] for name, about in roll.rows)],
    ]


def _arms(arms: Arms) -> h.Element:
    return h.div(".arms", data_seat=arms.seat % 6)[
        crest(arms.seat, arms.crest),
        h.h3(dir="auto")[arms.name],
        h.p(".small-print")[line(arms.about)],
        map(_roll, arms.rolls),
    ]


def _block(block: Block, key: str, kit: Kit) -> h.Node:
    match block:
        case Entry():
            return kit.show(block) if kit.show else entry(block, voices=kit.voices)
        case Plate():
            return map_plate(block, key, kit.plates)
        case Chart():
            return _chart(block)
        case Roll():
            return _roll(block)
        case Arms():
            return _arms(block)
        case Roster():
            return _roster(block)
        case Life():
            return _life(block, kit)


def _blocks(blocks: Sequence[Block], key: str, kit: Kit) -> h.Node:
    runs = groupby(enumerate(blocks), lambda each: isinstance(each[1], Arms))
    drawn = [(arms, [_block(block, f"{key}-{n}", kit) for n, block in run]) for arms, run in runs]
    return [h.div(".armorial")[nodes] if arms else nodes for arms, nodes in drawn]


def chapter(shown: Chapter, key: str, kit: Kit) -> h.Element:
    """`key` is the chapter's id, and starts the ids within it."""
    return h.section(class_=["chapter", shown.new_page and "new-page"], id=key, data_tone=shown.tone)[
        h.header[
            shown.kicker and h.p(".kicker", dir="auto")[shown.kicker],
            h.h2(dir="auto")[shown.title],
            shown.epigraph and h.p(".epigraph", dir="auto")[shown.epigraph],
        ],
        _blocks(shown.blocks, key, kit),
    ]
