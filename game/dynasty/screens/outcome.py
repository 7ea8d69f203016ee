"""How a conflict ends: the roll, and a leader's fall."""

from dataclasses import replace

from htpy import Element, Node, bdi, div, fieldset, input, label, legend, p, small, span

from game.box.screen import Look
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.pieces import Fate
from game.dynasty.prose.passages import headline_of
from game.dynasty.screens.corrections import wrong_count
from game.dynasty.screens.duel import cut_bids, cut_notices, duel
from game.dynasty.screens.heraldry import crest, in_words, with_names
from game.dynasty.screens.hints import example
from game.dynasty.screens.roll import arena, difference
from game.dynasty.screens.scene import sides
from game.dynasty.screens.step import (
    StepScreen,
    choice_of,
    cue,
    note,
    onward,
    played_by,
    prompt,
    speaker_name,
    speaking,
    writing,
)
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import N_, _, filled, ngettext
from game.table.asks import Ask
from game.table.fields import Choice, Text
from game.table.themes import crosses, ticked
from game.widgets.forms import ask_form, control, go, text_field
from game.widgets.teaching import hint
from game.widgets.telling import HEADLINE

_FATE_THEMES = {"died": "killing", "imprisoned": "cruelty"}
_FELL: dict[Fate, str] = {
    "died": N_("{leader} is dead"),
    "fled": N_("{leader} has fled"),
    "imprisoned": N_("{leader} is imprisoned"),
    "turned": N_("{leader} has changed sides"),
    "other": N_("{leader} has fallen"),
}


def next_up(court: Court) -> Node:
    if court.fighting:
        return _("Back to the scene")
    if len(court.able) < 2:
        return _("End the round")
    house = court.able[0]
    return filled(_("Next: {name}"), name=bdi[played_by(house)])


def _headline(view: View) -> Element:
    key = headline_of(view.told, view.court.conflict).key
    return text_field(Text("headline", HEADLINE, value=view.told.get(key, ""), moment=key), spoken=False)


def outcome(view: View, ask: Ask, look: Look) -> StepScreen:
    court, conflict = view.court, view.court.conflict
    hits = conflict.result.successes if conflict.result else (0, 0)
    said = " ".join(
        in_words(
            ngettext("{count} success for {dynasty}.", "{count} successes for {dynasty}.", number),
            dynasty=house,
        )
        for house, number in zip(sides(view), hits, strict=True)
    )
    teller = conflict.sides[0] if conflict.winner is None else conflict.winner
    speaker = speaker_name(court, court.houses[teller])
    if conflict.winner is None:
        title: Node = _("A tie: both schemes succeed")
        said += " " + _("A tie: one point each.")
        direction = prompt(_("A point each. Play out how both sides get what they came for."))
    else:
        winner = court.houses[conflict.winner]
        title = with_names(_("Victory for {dynasty}"), dynasty=winner)
        said += " " + in_words(_("Victory and two points for {dynasty}."), dynasty=winner)
        direction = prompt(
            filled(
                _("Two points. {player}, play out how it works, and how theirs comes apart."),
                player=bdi[speaker],
            )
        )
    rolls = conflict.result.rolls if conflict.result else None
    owing = court.owes_leader is not None
    return StepScreen(
        title,
        " ".join([*cut_bids(view), said]) + (" " + _("A leader must fall.") if owing else ""),
        [
            arena(view, rolls) if rolls else duel(view, brief=True),
            cut_notices(view),
            div(".after-roll", data_after_roll=True)[
                difference(view),
                direction,
                hint(
                    _("Each scheme that is won is worth a point."),
                    example(court, "tie" if conflict.winner is None else "victory"),
                    example_first=True,
                ),
            ],
            onward(
                ask,
                _("A leader must fall") if owing else next_up(court),
                writing(_headline(view), note(ask)),
                wrong_count(view, look),
            ),
        ],
        speaker=speaker,
    )


def _at_risk(view: View, ask: Ask, house: House) -> Element:
    conflict, field = view.court.decided, choice_of(ask, "leader")
    present = conflict.present[conflict.sides.index(house.seat)]

    def one(number: int) -> Element:
        leader = house.dynasty.leaders[number]
        chosen = str(number) == field.default
        return label(".option")[
            input(type="radio", name=field.name, value=number, required=True, checked=chosen),
            span(".words")[
                bdi(".name")[leader.name],
                bdi[leader.role],
                small(".look", dir="auto")[leader.description],
                number in present and small(".was-there")[_("Was in the scene")],
            ],
        ]

    return fieldset(".field.at-risk")[legend[field.label], div(".options")[map(one, house.standing)]]


def _fates_within_lines(view: View, ask: Ask) -> Choice:
    field, lines = ask.field("fate"), ticked(view.told)
    assert isinstance(field, Choice)
    fates = tuple(fate for fate in field.options if not crosses(_FATE_THEMES.get(fate.value, ""), lines))
    return replace(field, options=fates, default=fates[0].value)


def fall(view: View, ask: Ask) -> StepScreen:
    house = view.court.houses[ask.seat or 0]
    return StepScreen(
        _("Who pays the price?"),
        in_words(_("{player} chooses which leader of {dynasty} falls."), player=house.player, dynasty=house),
        [
            cue(
                _("This is your last leader. Choose what becomes of them.")
                if len(house.standing) == 1
                else _("Choose which of your leaders falls, and what becomes of them.")
            ),
            hint(
                with_terms(
                    _("Losing a {deadly} conflict costs a {leader}. Lose all three and you are {out}.")
                ),
                _("A quiet retirement is final too."),
            ),
            ask_form(
                ask,
                _at_risk(view, ask, house),
                div(".fates")[control(_fates_within_lines(view, ask))],
                div(".actions")[go(ask, _("So be it"))],
            ),
        ],
        house,
    )


def _of(house: House, name: str) -> str:
    # Translators: the {leader} of "{leader} has fled", when it is read out.
    return in_words(_("{leader} of {dynasty}"), leader=name, dynasty=house)


def _spared(view: View, ask: Ask, house: House, name: str) -> StepScreen:
    return StepScreen(
        filled(_("{leader} still stands"), leader=bdi[name]),
        _("{leader} still stands", leader=_of(house, name)) + ".",
        [
            div(".emblem")[crest(house)],
            prompt(
                filled(
                    _("{player}, how did they come through it?"), player=bdi[speaker_name(view.court, house)]
                )
            ),
            hint(_("The table has put this leader back."), _("“The body they found was somebody else’s.”")),
            onward(ask, next_up(view.court)),
        ],
        house,
        grand=True,
    )


def fallen(view: View, ask: Ask) -> StepScreen:
    court, fell = view.court, view.court.decided.fell
    assert fell
    house = court.houses[fell.seat]
    leader = house.dynasty.leaders[fell.leader]
    fall = house.falls[fell.leader]
    if fall is None:
        return _spared(view, ask, house, leader.name)
    ruin = (
        in_words(
            _("No leader is left to {dynasty}. It cannot win, but its support still counts."), dynasty=house
        )
        if house.out
        else ""
    )
    return StepScreen(
        filled(_(_FELL[fall.fate]), leader=bdi[leader.name]),
        _(_FELL[fall.fate], leader=_of(house, leader.name)) + f". {ruin}",
        [
            div(".emblem.lowered")[crest(house)],
            p(".epitaph")[
                with_names(_("{role} of {dynasty}"), role=bdi[leader.role or _("Leader")], dynasty=house),
                bdi(".look")[leader.description],
            ],
            ruin and p(".danger")[ruin],
            prompt(
                filled(
                    _("{player}, give us our last sight of them. Who is there, and who is not?"),
                    player=bdi[speaker_name(court, house)],
                )
            ),
            hint(_("One image is enough."), "" if ticked(view.told) else example(court, "fallen")),
            speaking(ask, next_up(court)),
        ],
        house,
        grand=True,
    )
