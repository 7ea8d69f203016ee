"""A conflict's public moments, from the setting of the scene to the flip."""

from htpy import Node, bdi, button, div, p

from game.chronicle.book import words_at
from game.chronicle.sentences import run_in
from game.dynasty.model import moments
from game.dynasty.model.house import House
from game.dynasty.schemes.cards import beats, suit_name
from game.dynasty.screens.duel import cast, duel
from game.dynasty.screens.framing import creeds, frame, ideas, introductions, turners, walk_ons
from game.dynasty.screens.grudges import between
from game.dynasty.screens.heraldry import in_words
from game.dynasty.screens.hints import example
from game.dynasty.screens.step import (
    StepScreen,
    cue,
    fold,
    note,
    onward,
    prompt,
    quoted,
    speaker_name,
    writing,
)
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import _, filled
from game.table.asks import Ask
from game.widgets.controls import opens
from game.widgets.icon import icon
from game.widgets.teaching import hint


def sides(view: View) -> tuple[House, House]:
    active, opposing = view.court.conflict.sides
    return view.court.houses[active], view.court.houses[opposing]


def _pin(view: View) -> Node:
    words = _("Move the pin") if view.court.conflict.spot else _("Pin to the map")
    return view.has_map and button(opens("map"))[icon("i-map-pin"), words]


def _to_the_answer(view: View, opposing: House) -> Node:
    if opposing.rival:
        return _("Hear the rival's answer")
    return (
        _("Choose your answer") if view.alone else filled(_("Pass to {player}"), player=bdi[opposing.player])
    )


def _to_the_bids(view: View) -> Node:
    bidders = [house for house in reversed(sides(view)) if not house.rival]
    if not bidders:
        return _("Let the rivals bid")
    if view.court.options.bids == "fists":
        return _("The fists are closed") if len(bidders) > 1 else _("My fist is closed")
    if view.alone:
        return _("Make your bid")
    words = _("To the bids: {player} first") if len(bidders) > 1 else _("To the bids: {player}")
    return filled(words, player=bdi[bidders[0].player])


def scene(view: View, ask: Ask) -> StepScreen:
    active, opposing = sides(view)
    return StepScreen(
        _("Set the scene"),
        in_words(
            _("{active} against {opposing}. {player} sets the scene."),
            active=active,
            opposing=opposing,
            player=speaker_name(view.court, active),
        ),
        [
            cue(
                _("Not even you know this rival’s scheme.")
                if active.rival
                else _("Hint at your scheme, but do not name it.")
            ),
            onward(
                ask,
                _to_the_answer(view, opposing),
                writing(note(ask), introductions(view, ask, 0)),
                fold("i-sparkles", _("More ideas"), turners(), _background(view)),
                above=[ideas(view), cast(view)],
            ),
        ],
        active,
    )


def _background(view: View) -> Node:
    return [creeds(view), between(view), _pin(view)]


def flip(view: View, ask: Ask) -> StepScreen:
    speaker = speaker_name(view.court, sides(view)[1])
    opening = moments.opening(view.court.conflict)
    # An opening that was only spoken is a button to hear it, which goes in the fold.
    is_written = bool(words_at(view.told, opening, "").said)
    setting = [frame(view), is_written and quoted(view, opening)]
    direction = filled(_("{player}, add a detail. Then act it out."), player=bdi[speaker])
    how = hint(
        with_terms(_("Speak as your leaders. When it comes to a head, {flip}.")), example(view.court, "flip")
    )
    return StepScreen(
        _("Play the scene"),
        _(
            "Both schemes are face down. {player} adds a detail, then everyone plays the scene.",
            player=speaker,
        ),
        [
            [cue(direction), div(".scene", data_prompt=True)[setting]] if any(setting) else prompt(direction),
            cast(view),
            walk_ons(view),
            onward(
                ask,
                _("Flip the schemes"),
                writing(note(ask), introductions(view, ask, 1)),
                fold(
                    "i-sparkles", _("Ideas"), how, not is_written and quoted(view, opening), _background(view)
                ),
            ),
        ],
        speaker=speaker,
    )


def danger(view: View) -> tuple[str, Node]:
    """What the deadly schemes put at stake, in words to read out and to show."""
    court = view.court
    deadly = [
        house
        for house, scheme in zip(sides(view), court.conflict.schemes, strict=True)
        if view.scheme(scheme).deadly
    ]
    if not deadly:
        return "", None
    if court.options.deadly == "either" or len(deadly) == 2:
        said = _("It is deadly: whoever loses will lose a leader.")
        shown = with_terms(_("{Deadly}: whoever loses will lose a leader."))
    else:
        name = run_in(deadly[0].name).text
        said = _("It is deadly: a win for {side} costs the other side a leader.", side=name)
        shown = with_terms(_("{Deadly}: a win for {side} costs the other side a leader."), side=name)
    return f" {said}", p(".danger")[icon("i-user-x"), " ", shown]


def stakes(view: View, ask: Ask) -> StepScreen:
    court, (active, opposing) = view.court, sides(view)
    ours, theirs = map(view.scheme, court.conflict.schemes)
    if court.conflict.free_die is None:
        title = _("{suit} meets {other}", suit=suit_name(ours.suit), other=suit_name(theirs.suit))
        edge = _("Neither side gets a free die.")
    else:
        better, worse = (ours, theirs) if court.conflict.free_die == active.seat else (theirs, ours)
        title = beats(better.suit, worse.suit)
        edge = in_words(_("A free die for {dynasty}."), dynasty=court.houses[court.conflict.free_die])
    warning, at_stake = danger(view)
    fists = court.options.bids == "fists" and not (active.rival and opposing.rival)
    played = " ".join(
        in_words(_("{dynasty} played {scheme}."), dynasty=house, scheme=scheme.title)
        for house, scheme in ((active, ours), (opposing, theirs))
    )
    first, second = speaker_name(court, active), speaker_name(court, opposing)
    question = (
        _("{first}, then {second}: what was your side really after?")
        if first != second
        else _("{first}, what was each side really after?")
    )
    return StepScreen(
        title,
        f"{played} {title}. {edge}{warning}",
        [
            duel(view),
            at_stake,
            prompt(filled(question, first=bdi[first], second=bdi[second])),
            fists
            and p(".fists")[
                icon("i-hand-fist"), _("Then hide your bids in your fists: dice, coins or fingers.")
            ],
            hint(
                with_terms(
                    _("A {bid} is paid from your {hidden_dice}.")
                    if fists
                    else _("Next, each side makes a secret {bid} from its {hidden_dice}.")
                ),
                example(court, "stakes"),
                example_first=True,
            ),
            onward(ask, _to_the_bids(view)),
        ],
        speaker=first,
    )
