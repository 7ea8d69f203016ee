"""Making the empire and its dynasties."""

import re
from collections.abc import Sequence

from htpy import (
    Element,
    Node,
    bdi,
    blockquote,
    button,
    div,
    fieldset,
    h2,
    input,
    label,
    legend,
    li,
    ol,
    p,
    small,
    span,
)

from game.atlas.stamping.stamps import glyph
from game.chronicle.grammar import without_article
from game.chronicle.sentences import Name, run_in
from game.dynasty import suggestions
from game.dynasty.asks.founding import to_be_named
from game.dynasty.model.court import Court
from game.dynasty.questions import QUESTIONS, already_answered
from game.dynasty.screens.dynasty_form import dynasty_lines
from game.dynasty.screens.heraldry import crest, in_words, with_names
from game.dynasty.screens.hints import in_quotes
from game.dynasty.screens.rounds import at_stake
from game.dynasty.screens.step import StepScreen, choice_of, cue, onward, played_by, written
from game.dynasty.screens.terms import with_terms
from game.language import N_, _, filled, pgettext
from game.table.asks import Ask
from game.widgets.controls import opens
from game.widgets.forms import ask_form, go
from game.widgets.icon import icon
from game.widgets.teaching import hint

_CHAPTERS = {
    N_("Seats"): ("seats",),
    N_("Empire"): ("kind", "tone", "concept", "names"),
    N_("Questions"): ("question",),
    N_("Dynasties"): ("dynasty", "claim", "leaders"),
    N_("Opening"): ("first", "opening"),
}


def chapters(court: Court) -> Node:
    return [
        span(".watermark")[glyph(court.setting.emblem)],
        court.options.founding == "book"
        and ol(".founding-steps", aria_label=_("Setting up"))[
            (li(aria_current=court.stage in stages and "step")[name] for name, stages in _CHAPTERS.items())
        ],
    ]


def _offered(court: Court) -> tuple[str, ...]:
    """Names that came with the empire are shown without being asked for."""
    return ("ruler",) if court.offered.people else ()


def _form(ask: Ask, words: str, *content: Node) -> Element:
    return ask_form(ask, content, div(".actions.way-on")[go(ask, words)])


def kind(court: Court, asks: Sequence[Ask]) -> StepScreen:
    ask, emblems = asks[0], {part.id: part.emblem for part in court.setting.parts}

    def ready_made(shortcut: Ask) -> Node:
        return [
            h2[_("In a hurry? One tap gives you an empire and its dynasties")],
            ask_form(
                shortcut,
                div(".ready-made")[
                    (
                        go(
                            shortcut,
                            [glyph(emblems[one.value]), span(".words")[one.label, small[one.detail]]],
                            "option",
                            empire=one.value,
                        )
                        for one in choice_of(shortcut, "empire").options
                    )
                ],
            ),
        ]

    return StepScreen(
        _("Make your empire"),
        _("Make an empire together, or take a ready-made one."),
        [
            p(".told", dir="auto")[court.setting.title],
            hint(
                _(
                    "An empire is anything with one seat at the top. "
                    "A few questions will bring yours to life."
                ),
                _("A twist: it is all happening under water."),
            ),
            ask_form(ask, div(".last-row")[written(ask, "own"), go(ask, _("Make it together"))]),
            [ready_made(shortcut) for shortcut in asks[1:]],
        ],
    )


def tone(court: Court, asks: Sequence[Ask]) -> StepScreen:
    return StepScreen(
        _("How should it feel?"),
        _("Agree on a tone."),
        [
            hint(
                _("Agree now, so that nobody brings a custard pie to a tragedy."),
                _("Serious people, ridiculous stakes."),
            ),
            _form(asks[0], _("That is our tone"), written(asks[0], "tone", on_request=False)),
        ],
    )


def concept(court: Court, asks: Sequence[Ask]) -> StepScreen:
    ask, pick = asks[0], choice_of(asks[0], "pick")
    pitches = [
        div(".pitch")[
            written(ask, f"pitch-{one.value}"),
            label(".option")[
                input(
                    type="radio",
                    name=pick.name,
                    value=one.value,
                    required=True,
                    checked=one.value == pick.default,
                ),
                icon("i-star"),
                span[_("This one"), span(".unseen")[": ", _("{player}'s", player=one.label)]],
            ],
        ]
        for one in pick.options
    ]
    return StepScreen(
        _("Pitch the big idea"),
        _("Everyone pitches a high concept, and the table picks one."),
        [
            hint(
                _(
                    "Each of you pitches the empire in one line. Mark the favourite. "
                    "A blank line takes the idea shown."
                ),
                in_quotes(f"{suggestions.concepts(court)[-1]}."),
            ),
            _form(
                ask,
                _("That is our empire"),
                fieldset(".field.pitches")[legend(".unseen")[pick.label], pitches],
            ),
        ],
    )


def names(court: Court, asks: Sequence[Ask]) -> StepScreen:
    ask, realm = asks[0], suggestions.realms(court)[-1]
    unnamed = not {"name", "throne"}.isdisjoint(to_be_named(court))
    return StepScreen(
        _("Name what is at stake") if unnamed else _("Who rules it now?"),
        _("Name the empire, its seat of power and its ruler.") if unnamed else _("Name the ruler."),
        [
            p(".told", dir="auto")[court.empire.concept],
            hint(
                _("Leave a line blank to take the idea shown in it. Anything can be renamed later."),
                " ".join(f"{getattr(realm, topic)}." for topic in to_be_named(court)[:-1]),
            ),
            _form(
                ask,
                _("So it is named"),
                div(".lines")[
                    (written(ask, field.name, field.name not in _offered(court)) for field in ask.fields)
                ],
            ),
        ],
    )


def question(court: Court, asks: Sequence[Ask]) -> StepScreen:
    ask, enough = asks
    asked = court.empire.questions_asked % len(QUESTIONS)
    one, house = QUESTIONS[asked], court.houses[ask.seat or 0]
    known = already_answered(court.inherited) - {asked}
    number, total = sum(n not in known for n in range(asked + 1)), len(QUESTIONS) - len(known)
    return StepScreen(
        one.text,
        _(
            "Question {number} of {total}, for {player}: {question}",
            number=number,
            total=total,
            player=house.player,
            question=one.text,
        ),
        [
            cue(
                with_names(
                    _("Question {number} of {total} about {empire}."),
                    number=number,
                    total=total,
                    empire=Name(court.empire.name),
                ),
                " ",
                one.nudge,
            ),
            hint(
                _("Answer aloud, and let the others build on it. Stop whenever the place feels real."),
                in_quotes(f"{suggestions.answers(court, asked)[0]}."),
            ),
            ask_form(
                ask,
                written(ask, "answer"),
                div(".actions")[
                    go(ask, _("Next question") if asked + 1 < len(QUESTIONS) else _("On to the dynasties")),
                    # In the same form, so that an answer already typed is kept.
                    button(type="submit", name="ask", value=enough.id, data_move=True)[_("We know enough")],
                    button(".quiet", opens("fact"))[icon("i-plus"), _("Ask one of our own")],
                ],
            ),
        ],
        house,
    )


def dynasty(court: Court, asks: Sequence[Ask]) -> StepScreen:
    house, (name, trait, *_rest) = court.houses[asks[0].seat or 0], suggestions.factions(court)[-1]
    return StepScreen(
        _("Found your dynasty"),
        _("{player} makes a dynasty.", player=house.player),
        [
            hint(
                with_terms(
                    _(
                        "A {dynasty} is any group with a bond and a hunger for the top seat. "
                        "Blank lines take the idea shown."
                    )
                ),
                _("{dynasty}, bound by: {trait}.", dynasty=name, trait=trait.lower()),
            ),
            _form(
                asks[0],
                _("That is us"),
                dynasty_lines(asks[0], ("name", "trait")),
            ),
        ],
        house,
    )


def _lines(ask: Ask) -> Element:
    return div(".lines")[(written(ask, field.name, on_request=False) for field in ask.fields)]


def claim(court: Court, asks: Sequence[Ask]) -> StepScreen:
    house = court.houses[asks[0].seat or 0]
    return StepScreen(
        _("What do you stand for?"),
        in_words(_("{player} says what {dynasty} want and believe."), player=house.player, dynasty=house),
        [
            hint(_("Say it to the table in your own way. Blank lines take the idea shown.")),
            _form(asks[0], _("That is our claim"), _lines(asks[0])),
        ],
        house,
    )


def leaders(court: Court, asks: Sequence[Ask]) -> StepScreen:
    house = court.houses[asks[0].seat or 0]
    return StepScreen(
        _("Name your three leaders"),
        in_words(_("{player} names the leaders of {dynasty}."), player=house.player, dynasty=house),
        [
            hint(with_terms(_("Names are enough. We meet each {leader} properly in their first scene."))),
            _form(asks[0], _("These are ours"), _lines(asks[0])),
        ],
        house,
    )


def first(court: Court, asks: Sequence[Ask]) -> StepScreen:
    ask = asks[0]
    banners = (
        go(
            ask,
            [
                crest(house),
                span(".words")[
                    bdi(".name")[house.name],
                    bdi[played_by(house)],
                    small[filled(_("Bound by: {trait}"), trait=bdi[house.dynasty.trait])],
                    small(dir="auto")[house.dynasty.motive],
                ],
            ],
            "option",
            seat=house.seat,
        )
        for house in court.houses
    )
    return StepScreen(
        _("Who makes the first move?"),
        _("Meet the dynasties, and choose who goes first."),
        [
            p(".told")[bdi[court.empire.name], ": ", bdi[court.empire.concept]],
            hint(
                _("Introduce your dynasties, then tap one. Play goes clockwise from there."),
                _("Whoever last gave somebody an order."),
            ),
            ask_form(ask, div(".claimants")[banners]),
        ],
    )


def _bears(name: str, title: str) -> bool:
    """Whether the title is a word of the name. Chinese and Japanese put no space between the two."""
    edge = r"[^\W\u2e80-\u9fff]"
    return bool(re.search(rf"(?<!{edge}){re.escape(title.casefold())}(?!{edge})", name.casefold()))


def opening(court: Court, asks: Sequence[Ask]) -> StepScreen:
    empire = court.empire
    ruler: Node = bdi[run_in(empire.ruler, personal=True).text]
    if not _bears(empire.ruler, title := without_article(empire.title)):
        # Translators: both are the players' own, and a verb follows: "Old Maren, our Keeper, is failing".
        ruler = filled(pgettext("ruler", "{name}, our {title},"), title=bdi[title], name=ruler)
    failing = _(
        "Nobody in {empire} will say it above a whisper, but {ruler} is failing. "
        "Meals come back untouched. Orders are given twice, or not at all."
    )
    announced = _(
        "This morning came an announcement: before half a year is out, an heir to {seat} will be named. "
        "Everyone applauded. Everyone wished the ruler a long life."
    )
    passage = blockquote(".passage", data_prompt=True)[
        p[with_names(failing, empire=Name(empire.name), ruler=ruler)],
        p[with_names(announced, seat=Name(empire.throne))],
        p[_("Then everyone went home, locked the door, and began to count their friends.")],
    ]
    reader = court.houses[court.turn % len(court.houses)]
    return StepScreen(
        _("Read this aloud"),
        _("An opening passage to read aloud."),
        [
            passage,
            court.options.founding == "quick" and cue(at_stake(court)),  # No screen begins its first round.
            onward(asks[0], _("Let the scheming begin")),
        ],
        reader,
        grand=True,
    )
