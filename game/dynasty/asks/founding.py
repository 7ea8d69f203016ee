"""The asks of set-up. Whatever the state already knows is filled in."""

from dataclasses import replace
from functools import lru_cache

from game.atlas.stamping.stamps import name_of
from game.dynasty import suggestions, unnamed
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.events import Topic
from game.dynasty.model.options import OPTIONS
from game.dynasty.model.pieces import LEADERS, LEAST_SEATS, MOST_SEATS, Dynasty
from game.dynasty.model.wants import Want
from game.dynasty.questions import BELIEF, MOTIVE, QUESTIONS
from game.language import N_, Language, _, pgettext
from game.table.asks import Ask
from game.table.fields import Choice, Choices, Field, Option, Text
from game.table.seats import seating

MOST_IDEAS = 8
NAMES: dict[Topic, str] = {
    "name": N_("The empire's name"),
    "throne": N_("The seat of power"),
    "title": N_("The ruler's title"),
    "ruler": N_("Who rules now"),
    "ruler_description": N_("What they are like"),
}


def to_be_named(court: Court) -> list[Topic]:
    """The names that set-up asks for. An inherited empire keeps those that it came with."""
    came_with: tuple[Topic, ...] = ("name", "throne") if court.inherited else ()
    return [topic for topic in NAMES if not (topic in came_with and getattr(court.empire, topic))]


def asks(court: Court, want: Want) -> list[Ask]:
    match want.kind:
        case "seats":
            return [_seats(court)]
        case "kind":
            return _kind(court)
        case "question":
            ideas = suggestions.answers(court, court.empire.questions_asked % len(QUESTIONS))
            label, moment = _("Your answer, if you want it kept"), moments.asked(court, want)
            answer = Text("answer", label, ideas, long=True, moment=moment)
            about = str(court.empire.questions_asked)
            return [Ask("question", want.seat, (answer,), about), Ask("enough", want.seat, (answer,))]
    return [Ask(want.kind, want.seat, _fields(court, want))]


def _seats(court: Court) -> Ask:
    known = court.inherited.players if court.inherited else ()
    ask = seating(LEAST_SEATS, MOST_SEATS, OPTIONS, max(LEAST_SEATS, len(known)))
    names = {f"name-{n}": name for n, name in enumerate(known)}
    # A blank name stays blank in the save.
    fields = [
        replace(f, fallback="", placeholder=f.label, value=names.get(f.name, ""))
        if isinstance(f, Text)
        else f
        for f in ask.fields
    ]
    # The first seat is always a person's, so no answer leaves the table empty.
    seats = tuple(Option(str(n), unnamed.player(n)) for n in range(1, MOST_SEATS))
    return replace(ask, fields=(*fields, Choices("rivals", _("Seats for automated rivals"), seats)))


def _kind(court: Court) -> list[Ask]:
    own = Text("own", _("A twist of your own, if you like"), value=court.empire.own_kind)
    realms = {part.id: suggestions.ready_made(court, part) for part in court.setting.parts}
    ready = tuple(Option(key, realm.name, realm.concept) for key, realm in realms.items())
    shortcut = Ask("ready-made", fields=(Choice("empire", _("Ready-made empires"), ready),))
    # An empire that came with a name is not to be swapped for another.
    return [Ask("kind", fields=(own,)), *([] if court.empire.name else [shortcut])]


def _suggested(name: str, label: str, ideas: tuple[str, ...], known: str = "") -> Text:
    return Text(name, label, tuple(dict.fromkeys(ideas))[:MOST_IDEAS], known or ideas[0], value=known)


def _fields(court: Court, want: Want) -> tuple[Field, ...]:
    empire = court.empire
    match want.kind:
        case "tone":
            return (_suggested("tone", _("The tone"), suggestions.tones(court), empire.tone),)
        case "concept":
            ideas = suggestions.concepts(court)
            pitches = [
                _suggested(f"pitch-{house.seat}", house.player, suggestions.turned(ideas, house.seat))
                for house in court.people
            ]
            if known := empire.concept or suggestions.inherited_concept(court):
                pitches[0] = replace(pitches[0], value=known, fallback=known)
            whose = tuple(Option(str(house.seat), house.player) for house in court.people)
            # With a pitch marked in advance, one typed on another line would be lost to a hasty tap.
            marked = whose[0].value if court.alone else None
            return (*pitches, Choice("pick", _("The table's favourite"), whose, marked))
        case "names":
            realms = suggestions.realms(court)
            offered = {"ruler": court.offered.people}
            return tuple(
                _suggested(
                    topic,
                    NAMES[topic],
                    offered.get(topic, ()) + tuple(getattr(realm, topic) for realm in realms),
                    getattr(empire, topic),
                )
                for topic in to_be_named(court)
            )
        case "dynasty":
            names, traits, *_rest = zip(*suggestions.factions(court), strict=True)
            return (
                _suggested("name", _("Your dynasty's name"), names),
                _suggested("trait", _("What binds you together"), traits),
                _crests(suggestions.crest_for(court, names[0]), suggestions.free_crests(court)),
            )
        case "claim":
            seat = want.seat or 0
            return (
                _suggested("motive", MOTIVE, suggestions.motives(court, seat)),
                _suggested("belief", BELIEF, suggestions.beliefs(court, seat)),
            )
        case "leaders":
            people = suggestions.people(court)
            return tuple(
                _suggested(f"leader-{n}", _("Leader {number}", number=n + 1), people[n::LEADERS])
                for n in range(LEADERS)
            )
        case "first":
            return (Choice("seat", _("Who goes first"), house_options(court)),)
    return ()


def house_options(court: Court, *seats: int) -> tuple[Option, ...]:
    houses = [court.houses[seat] for seat in seats] or court.houses
    return tuple(Option(str(house.seat), house.name, house.player) for house in houses)


def _crests(usual: str, free: tuple[str, ...]) -> Choice:
    crests = dict.fromkeys((usual, *free))
    return Choice("crest", _("Crest"), tuple(Option(crest, name_of(crest)) for crest in crests), usual)


@lru_cache(maxsize=2 * MOST_SEATS)
def amending_fields(
    dynasty: Dynasty, crest: str, free: tuple[str, ...], language: Language
) -> tuple[Field, ...]:
    """The fields that edit a dynasty. They are cached by language, since every public step offers them."""
    fields = [
        Text("name", _("The dynasty's name"), fallback=dynasty.name, value=dynasty.name),
        Text("trait", _("What binds it together"), value=dynasty.trait),
        Text("motive", MOTIVE, value=dynasty.motive),
        Text("belief", BELIEF, value=dynasty.belief),
    ]
    for n, leader in enumerate(dynasty.leaders):
        fields += [
            Text(f"leader-{n}", _("Name"), fallback=leader.name, value=leader.name),
            Text(f"role-{n}", _("Role"), value=leader.role),
            Text(f"description-{n}", _("Description"), value=leader.description),
            Text(f"status-{n}", pgettext("leader", "Status"), value=leader.status),
        ]
    return (*fields, _crests(crest, free))
