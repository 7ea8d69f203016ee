"""The fields of each ask in the fight for the throne."""

from collections.abc import Iterator

from game.dynasty.asks.founding import MOST_IDEAS, house_options
from game.dynasty.model import moments
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.pieces import Fate
from game.dynasty.model.state import HIDDEN_DICE, Sight
from game.dynasty.model.wants import Want
from game.dynasty.schemes.cards import Suit, suit_name
from game.dynasty.suggestions import frames, looks, roles, turned
from game.language import N_, _
from game.table.fields import Choice, Choices, Field, Number, Option, Text
from game.table.setting import EVERY_LINE

FATES: dict[Fate, str] = {
    "died": N_("Died"),
    "fled": N_("Fled"),
    "imprisoned": N_("Imprisoned"),
    "turned": N_("Changed sides"),
    "other": N_("Another fate"),
}
FATE_OPTIONS = tuple(Option(fate, label) for fate, label in FATES.items())
ANY_MIX = "any"  # in place of a deck: the rules pick the rest of the hand
TOO_MANY_DICE = N_("Your dynasty cannot spare that many hidden dice.")


def decks(court: Court, suits: tuple[Suit, ...]) -> Choice:
    options = [Option(suit, suit_name(suit)) for suit in suits]
    if court.options.draws_late:
        options.append(Option(ANY_MIX, _("Deal me a hand")))
    return Choice("suit", _("Draw from"), tuple(options))


def schemes(sight: Sight, ids: tuple[str, ...], label: str = N_("Your scheme")) -> Choice:
    found = map(sight.scheme, dict.fromkeys(ids))
    return Choice("scheme", label, tuple(Option(scheme.id, scheme.title, scheme.text) for scheme in found))


def _standing(house: House) -> tuple[Option, ...]:
    leaders = house.dynasty.leaders
    return tuple(Option(str(n), leaders[n].name, leaders[n].role) for n in house.standing)


def _next_leader(court: Court, house: House) -> tuple[str, ...]:
    """The leader who is ticked at first. They take turns, so that a quick table meets all three."""
    return tuple(str(n) for n in turned(house.standing, court.round + house.played - 1)[:1])


def _fists(court: Court) -> tuple[Field, ...]:
    """A field for each person's bid. All have the same range, so the form gives no count away."""
    houses = (court.houses[seat] for seat in court.conflict.sides)
    return tuple(
        Number(f"bid-{side}", _("{player} bid", player=house.player), 0, most_hidden_dice(court))
        for side, house in enumerate(houses)
        if not house.rival
    )


def _introductions(court: Court, side: int) -> Iterator[Text]:
    """Fields for the role and description of each leader who appears for the first time."""
    seat = court.conflict.sides[side]
    for n in court.newcomers(side):
        leader = court.houses[seat].dynasty.leaders[n]
        for part, label, ideas, known in (
            ("role", _("Role"), roles, leader.role),
            ("description", _("What they are like"), looks, leader.description),
        ):
            yield Text(f"{part}-{n}", label, ideas(court, seat)[:MOST_IDEAS], known, value=known)


def fields(sight: Sight, want: Want) -> tuple[Field, ...]:
    court = sight.court
    house = court.houses[want.seat or 0]

    def words(label: str, name: str = "words") -> Text:
        return Text(name, label, long=True, moment=moments.asked(court, want))

    match want.kind:
        case "plot":
            targets = house_options(court, *(other.seat for other in court.able if other is not house))
            return (
                schemes(sight, sight.mine.playable),
                Choice("target", _("Against"), targets, targets[0].value if len(targets) == 1 else None),
                Choices(
                    "leaders",
                    _("Leaders present"),
                    _standing(house),
                    least=1,
                    default=_next_leader(court, house),
                ),
            )
        case "answer":
            return schemes(sight, sight.mine.playable), Choices(
                "leaders",
                _("Bring a leader to meet them"),
                _standing(house),
                default=_next_leader(court, house),
            )
        case "bid":
            return (Number("dice", _("Your bid"), 0, sight.mine.dice),)
        case "support":
            return (*_support(court, house), words(_("Why"), "why"))
        case "tally" if court.options.dice == "real":
            return successes(court, court.conflict)
        case "fall":
            leaders = _standing(house)
            return (
                Choice("leader", _("Who falls"), leaders, leaders[0].value if len(leaders) == 1 else None),
                Choice("fate", _("Their fate"), FATE_OPTIONS, "died"),
            )
        case "fallen" if court.decided.toll:
            return (words(_("How it happens, if you want it kept")),)
        case "showdown" if court.options.dice == "real":
            tied = house_options(court, *(contender.seat for contender in court.showdown))
            return (Choice("winner", _("Who rolled the most successes"), tied),)
        case "scene":
            offered = frames.ideas(court, {}, EVERY_LINE)
            parts = (Text(part, label, offered[part]) for part, label in frames.PARTS.items())
            return (*parts, words(_("Where and how it opens")), *_introductions(court, 0))
        case "roll" if court.options.bids == "fists":
            return _fists(court)
        case "flip":
            return (words(_("What happened in the scene")), *_introductions(court, 1))
        case "outcome":
            return (words(_("How it played out")),)
        case "oath":
            return (words(_("The oath, if you want it quoted in round two")),)
        case "proclaim" | "display" | "epilogue":
            return (words(_("A line for the book, if you want one")),)
    return ()


def successes(court: Court, conflict: Conflict) -> tuple[Number, ...]:
    def counted(side: int, dice: int) -> Number:
        usual = conflict.result.successes[side] if conflict.result else None if dice else 0
        label = _("Successes for {dynasty}", dynasty=court.houses[conflict.sides[side]].name)
        return Number(f"successes-{side}", label, 0, dice, usual)

    return tuple(counted(side, dice) for side, dice in enumerate(conflict.pools))


def most_hidden_dice(court: Court) -> int:
    """The most that anyone could hold, which gives nobody's count away."""
    return HIDDEN_DICE * (court.round if court.options.spare_dice == "keep" else 1)


def _support(court: Court, house: House) -> tuple[Field, ...]:
    side = Choice("to", _("Give your die to"), house_options(court, *court.conflict.sides))
    extra = Number("extra", _("Hidden dice to add"), 0, most_hidden_dice(court), 0, str(TOO_MANY_DICE))
    return (side, *([] if house.out else [extra]))
