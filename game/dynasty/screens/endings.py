"""The crowning, oaths, epilogues and the finished game."""

from htpy import Element, Node, bdi, button, div, h2, p, span

from game.atlas.stamping.stamps import glyph
from game.chronicle.sentences import Name
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.screens.heraldry import crest, in_words, named, with_names
from game.dynasty.screens.rounds import contenders
from game.dynasty.screens.standings import tiles
from game.dynasty.screens.step import (
    StepScreen,
    note,
    onward,
    points,
    prompt,
    quoted,
    speaker_name,
    speaking,
    told_at,
    writing,
)
from game.dynasty.view import View
from game.language import N_, _, listed, ngettext
from game.table.asks import Ask
from game.widgets.controls import does, opens
from game.widgets.ending import epilogue, keepsakes
from game.widgets.icon import icon
from game.widgets.teaching import hint

_WON_BY = {
    "points": "",
    "leaders": N_("The lead was tied, and more standing leaders settled it."),
    "showdown": N_("The lead was tied, and a showdown settled it."),
    "survival": N_("No other dynasty has a leader left."),
}


_DISPLAYS = (
    N_("“A thousand white birds, each trained to say the new ruler's name.”"),
    N_("“A portrait four storeys high. The nose is not quite kind.”"),
    N_("“We cancel every debt that we are owed, and read out the list.”"),
)


def _crowned(house: House) -> Element:
    return div(".emblem.crowned")[span(".crown")[glyph("crown")], crest(house)]


def _small_print(court: Court) -> list[str]:
    """Explains a winner whom the scores alone do not explain."""
    winner = court.houses[court.named[-1].seat]
    lines = [
        in_words(_("With no leader left, {dynasty} cannot win."), dynasty=house)
        for house in court.houses
        if house.out and house.points >= winner.points
    ]
    if len(court.still_in) > 1:
        lines += [
            in_words(_("Nobody was left for {dynasty} to face."), dynasty=house) for house in court.able
        ]
    if missed := [f"{house.name} {sum(house.missed)}" for house in court.houses if any(house.missed)]:
        lines.append(_("Points for missed conflicts: {scores}.", scores=", ".join(missed)))
    return lines


def _not_yet(second_round: Ask) -> Element:
    return button(".not-yet", does("move", ask=second_round.id))[_("Not yet: play a second round")]


def proclaim(view: View, ask: Ask, second_round: Ask | None) -> StepScreen:
    court = view.court
    verdict, empire = court.named[-1], court.empire
    house, last = court.houses[verdict.seat], court.last_showdown
    title, question = {
        "successor": (
            _("The succession goes to {dynasty}"),
            _("{player}, how did {ruler} come to speak your name?"),
        ),
        "crowned": (
            _("The empty seat goes to {dynasty}"),
            _("{player}, with {ruler} dead, how did you seize {seat}?"),
        ),
        "ruler": (
            _("Long live {dynasty}"),
            _("{player}, who of yours takes {seat} as {title}, and how did it come to this?"),
        ),
    }[verdict.rank]
    # Translators: {verdict} is a heading, such as "The succession goes to the Vales".
    said = ngettext(
        "{verdict}, with {count} point.",
        "{verdict}, with {count} points.",
        house.points,
        verdict=in_words(title, dynasty=house),
    )
    on = _("Receive the dynasties") if verdict.rank == "ruler" else _("Hear the oaths")
    small_print = " ".join(_small_print(court))
    return StepScreen(
        with_names(title, dynasty=house),
        f"{said} {_WON_BY[verdict.by]}",
        [
            _crowned(house),
            p(".epitaph")[f"{points(house.points)}. {_WON_BY[verdict.by]}"],
            verdict.by == "showdown"
            and last is not None
            and bool(last.contenders[0].faces)
            and contenders(court, last.contenders),
            small_print and p(".sources")[small_print],
            prompt(
                with_names(
                    question,
                    player=bdi[speaker_name(court, house)],
                    ruler=Name(empire.ruler),
                    seat=Name(empire.throne),
                    title=empire.title,
                )
            ),
            hint(
                _("Tell it as a scene or as a headline."),
                _("“The party goes on all night. We have the locks changed before it ends.”")
                if verdict.rank == "ruler"
                else _("“The doctors are sent out. When the door opens again, we are holding the keys.”"),
            ),
            onward(ask, on, writing(note(ask)), _not_yet(second_round))
            if second_round
            else speaking(ask, on),
        ],
        house,
        grand=True,
    )


def speech(view: View, ask: Ask) -> StepScreen:
    court = view.court
    house, victor = court.houses[ask.seat or 0], court.houses[court.named[-1].seat]
    occasions: dict[str, tuple[str, str, Node, str, str]] = {
        "oath": (
            _("An oath of loyalty"),
            _("{speaker}, swear yourselves to {dynasty}. What exactly do you promise?"),
            _("Your oath binds you to nothing, but it will be remembered in round two."),
            _("“We are right behind you, which is where we have always wanted to be.”"),
            _("It is sworn"),
        ),
        "display": (
            _("A display of loyalty"),
            _("{speaker}, the whole empire is watching. What do you lay on to honour {dynasty}?"),
            [_("Make it extravagant. Mean it or not.")],
            _DISPLAYS[sum(said.occasion == "display" for said in court.speeches) % len(_DISPLAYS)],
            _("Take a bow"),
        ),
        "epilogue": (
            _("The last word") if house is victor else _("An epilogue"),
            _("{speaker}, what kind of ruler do you make?")
            if house is victor
            else _("{speaker}, years pass. What becomes of you all?"),
            _("An epilogue is a last glimpse: a sentence or a short scene."),
            _("“Forty quiet years. We never once eat a meal that has not been tasted.”")
            if house is victor
            else _("“We keep a vineyard now, and a list of names.”"),
            _("So it ends") if house is victor else _("So it is told"),
        ),
    }
    title, question, what, example, done = occasions[ask.kind]
    speaker = speaker_name(court, house)
    addressed: Node = bdi[speaker]
    if house.rival:
        # Translators: a player who speaks for an automated rival.
        addressed = with_names(_("{player} for {dynasty}"), player=addressed, dynasty=house)
    bowing: Node = ask.kind != "epilogue" and [icon("i-chevron-right"), _crowned(victor)]
    return StepScreen(
        title,
        in_words(_("{speech} from {dynasty}. {player} speaks."), speech=title, dynasty=house, player=speaker),
        [
            div(".homage")[_crowned(house) if house is victor else div(".emblem")[crest(house)], bowing],
            prompt(with_names(question, speaker=addressed, dynasty=victor)),
            hint(what, str(example)),
            speaking(ask, done),
        ],
        house,
        grand=True,
    )


def over(view: View) -> StepScreen:
    court = view.court
    ruler = court.houses[court.named[-1].seat]
    lost = sum(len(house.falls) - len(house.standing) for house in court.houses)
    epilogues = {
        said.seat: moments.words(moments.speech(court, "epilogue", said.seat))
        for said in court.speeches
        if said.occasion == "epilogue"
    }
    fights = ngettext("{count} conflict", "{count} conflicts", len(court.conflicts))
    cost = (
        listed([fights, ngettext("{count} fallen leader", "{count} fallen leaders", lost)])
        if lost
        else fights
    )
    return StepScreen(
        with_names(_("The era of {dynasty}"), dynasty=ruler),
        in_words(_("The game is over. It is won by {dynasty}."), dynasty=ruler),
        [
            _crowned(ruler),
            p(".epitaph")[
                with_names(_("It took {cost} to win {seat}."), cost=cost, seat=Name(court.empire.throne))
            ],
            div(".actions")[
                keepsakes(),
                button(opens("saga"))[
                    icon("i-landmark"),
                    _("Carry the result back") if court.inherited else _("Rule this empire"),
                ],
                epilogue(),
            ],
            tiles(court),
            hint(
                _(
                    "The chronicle is your evening as a book to keep. "
                    "You can also carry this story into Empire."
                )
            ),
            [
                div(".epilogue")[h2[named(court.houses[seat])], quoted(view, moment)]
                for seat, moment in epilogues.items()
                if told_at(view, moment)
            ],
        ],
        grand=True,
    )
