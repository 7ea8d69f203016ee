"""Making the empire and its dynasties."""

from dataclasses import asdict, replace

from game.dynasty import suggestions
from game.dynasty.asks.founding import to_be_named
from game.dynasty.model import events as e
from game.dynasty.model.house import UNFOUNDED
from game.dynasty.model.options import OPTIONS, Options
from game.dynasty.model.pieces import LEADERS, Dynasty, Leader
from game.dynasty.model.wants import AskKind, Want, WantKind
from game.dynasty.questions import QUESTIONS, already_answered
from game.dynasty.rules import rounds
from game.dynasty.rules.course import Course, Rule
from game.dynasty.rules.names import check_dynasty, check_player
from game.dynasty.suggestions.dealing import deal
from game.table.asks import Answers
from game.table.codec import decode
from game.table.seats import seated
from game.table.setting import Setting

PASSES: tuple[WantKind, ...] = ("dynasty", "claim", "leaders")  # round the table, a few lines each


def take_seats(course: Course, _: int, answers: Answers) -> None:
    players = seated(answers)
    rivals = tuple(seat for seat in map(int, answers.chosen("rivals")) if seat < len(players))
    options = decode(Options, {option.name: answers.text(option.name) for option in OPTIONS})
    shuffle, dealt = (
        course.chance.number("suggestions") % 10_000,
        deal(course.state.court.setting, course.chance),
    )
    course.record(e.Seated(players, rivals, shuffle, dealt), e.OptionsSet(options))
    for seat, player in enumerate(players):
        if player:  # It may be what an unnamed rival is called.
            check_player(course.state.court, seat, f"name-{seat}")
    if options.founding == "book":
        _make_together(course)
        return
    _deal_empire(course, course.state.court.setting.parts[0])
    course.record(e.FirstChosen(course.chance.pick(course.state.court.people, "first").seat))
    course.next(Want("opening"))


def _make_together(course: Course) -> None:
    """An inherited empire comes with its kind, and with its concept too if it has a name."""
    court = course.state.court
    if court.inherited is None:
        course.next(Want("kind"))
    elif concept := suggestions.inherited_concept(court):
        course.record(e.Described("concept", concept))
        course.next(Want("tone"), Want("names"))
    else:
        course.next(Want("tone"), Want("concept"), Want("names"))


def _kinds(course: Course) -> tuple[str, ...]:
    return tuple(part.id for part in course.state.court.setting.parts)


def choose_kind(course: Course, _: int, answers: Answers) -> None:
    course.record(e.KindChosen(_kinds(course), answers.text("own")))
    course.next(Want("tone"), Want("concept"), Want("names"))


def _deal_empire(course: Course, ready: Setting) -> None:
    """Records the setting's ready-made empire and dynasties. An inherited empire keeps what it came with."""
    court = course.state.court
    course.record(e.KindChosen(_kinds(course)), e.Described("tone", suggestions.own_words(ready, "tones")[0]))
    realm = asdict(suggestions.ready_made(court, ready))
    course.record(e.Described("concept", suggestions.inherited_concept(court) or realm["concept"]))
    course.record(*(e.Described(topic, realm[topic]) for topic in to_be_named(court)))
    if court.inherited is None:
        given = realm["answers"][: len(QUESTIONS)]
        course.record(*(e.FactAdded(given=answer) for answer in given))
    for house in court.houses:
        course.record(e.Founded(house.seat, suggestions.dynasty(course.state.court, house.seat)))


def take_ready_made(course: Course, _: int, answers: Answers) -> None:
    parts = course.state.court.setting.parts
    _deal_empire(course, next(part for part in parts if part.id == answers.text("empire")))
    course.next(Want("first"))


def set_tone(course: Course, _: int, answers: Answers) -> None:
    course.record(e.Described("tone", answers.text("tone")))


def pick_concept(course: Course, _: int, answers: Answers) -> None:
    course.record(e.Described("concept", answers.text(f"pitch-{answers.text('pick')}")))


def _skip_what_is_known(course: Course) -> None:
    while course.state.court.empire.questions_asked in already_answered(course.state.court.inherited):
        course.record(e.QuestionSkipped())


def name_empire(course: Course, _: int, answers: Answers) -> None:
    course.record(*(e.Described(topic, answers.text(topic)) for topic in to_be_named(course.state.court)))
    _skip_what_is_known(course)
    course.next(Want("question", course.state.court.people[0].seat))


def answer_question(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.FactAdded(seat=seat))
    _skip_what_is_known(course)
    if course.state.court.empire.questions_asked >= len(QUESTIONS):
        _call_for_dynasties(course)
    else:
        following = next(house for house in course.state.court.clockwise(seat + 1) if not house.rival)
        course.next(Want("question", following.seat))


def stop_asking(course: Course, seat: int, answers: Answers) -> None:
    course.record(e.FactAdded(seat=seat))
    _call_for_dynasties(course)


def _call_for_dynasties(course: Course) -> None:
    unfounded = [house for house in course.state.court.houses if not house.dynasty.name]
    # People have first pick of the names.
    unfounded.sort(key=lambda house: house.rival)
    course.next(*(Want(kind, house.seat) for kind in PASSES for house in unfounded), Want("first"))


def dynasty_of(answers: Answers) -> Dynasty:
    first, second, third = (
        Leader(
            *(answers.values.get(f"{part}-{n}", "") for part in ("leader", "role", "description", "status"))
        )
        for n in range(LEADERS)
    )
    name, trait, motive, belief = map(answers.text, ("name", "trait", "motive", "belief"))
    return Dynasty(name, trait, (first, second, third), motive, belief, answers.text("crest"))


def found_dynasty(course: Course, seat: int, answers: Answers) -> None:
    name, trait, crest = map(answers.text, ("name", "trait", "crest"))
    traits = {known: its_trait for known, its_trait, *_rest in suggestions.factions(course.state.court)}
    if trait == next(iter(traits.values())):  # Left as offered, so it goes with the name that was picked.
        trait = traits.get(name, trait)
    course.record(e.Founded(seat, replace(UNFOUNDED, name=name, trait=trait, crest=crest)))
    check_dynasty(course.state.court, seat)


def stake_claim(course: Course, seat: int, answers: Answers) -> None:
    dynasty = course.state.court.houses[seat].dynasty
    course.record(
        e.Amended(seat, replace(dynasty, motive=answers.text("motive"), belief=answers.text("belief")))
    )


def name_leaders(course: Course, seat: int, answers: Answers) -> None:
    court = course.state.court
    names = (answers.text(f"leader-{n}") for n in range(LEADERS))
    first, second, third = map(Leader, names, suggestions.roles(court, seat), suggestions.looks(court, seat))
    course.record(e.Amended(seat, replace(court.houses[seat].dynasty, leaders=(first, second, third))))


def choose_first(course: Course, _: int, answers: Answers) -> None:
    course.record(e.FirstChosen(answers.number("seat")))
    course.next(Want("opening"))


def open_the_fight(course: Course, _: int, answers: Answers) -> None:
    rounds.begin_round(course, course.state.court.turn)


RULES: dict[AskKind, Rule] = {
    "seats": take_seats,
    "kind": choose_kind,
    "ready-made": take_ready_made,
    "tone": set_tone,
    "concept": pick_concept,
    "names": name_empire,
    "question": answer_question,
    "enough": stop_asking,
    "dynasty": found_dynasty,
    "claim": stake_claim,
    "leaders": name_leaders,
    "first": choose_first,
    "opening": open_the_fight,
}
