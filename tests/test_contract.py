"""What every game must hold to, at every table size and with every option."""

import json
from itertools import product
from random import Random
from types import NoneType

import pytest

from game.app.games import GAMES, box_of, rules_of
from game.atlas.model.map_state import add
from game.atlas.model.marks import Label
from game.table import savefile
from game.table.asks import Move
from game.table.fields import Choice, Choices, Number, Place, Text
from game.table.loading import load
from game.table.random_play import played_out, random_steps, seated_table
from game.table.refusal import Refusal, Stale
from tests.beacon.box import BOX as BEACON
from tests.games import with_beacon  # noqa: F401
from tests.tablet import Tester

BOXES = {game: box_of(game) for game in GAMES} | {"beacon": BEACON}
LONGEST = 3000  # steps; several times any real game
HOSTILE = "<py-script>'\"&amp; שלום 🐉"


def sizes(game):
    return BOXES[game].seats


def every_mix(game):
    options = BOXES[game].rules.options
    values = [[choice.value for choice in option.options] for option in options]
    return [dict(zip([option.name for option in options], mix, strict=True)) for mix in product(*values)]


def one_at_a_time(game):
    changed = [
        {option.name: choice.value} for option in BOXES[game].rules.options for choice in option.options[1:]
    ]
    return [{}, *changed]


def name(value):
    return (",".join(f"{k}={v}" for k, v in value.items()) or "book") if isinstance(value, dict) else None


SIZES = [(game, players) for game in BOXES for players in sizes(game)]
TABLES = [(game, players, options) for game, players in SIZES for options in one_at_a_time(game)]


def seated(game, players, options=None, seed="contract"):
    return seated_table(rules_of(game), players, f"{seed}/{players}/{options}", options)


def test_the_tables_are_those_on_the_boxes():
    assert (sizes("empire"), sizes("dynasty")) == (range(1, 5), range(4, 7))


@pytest.mark.exhaustive
@pytest.mark.parametrize(("game", "players"), SIZES)
def test_every_mix_of_options_has_a_legal_move_until_it_ends(game, players):
    # The sizes share the mixes out; the tests below play each option at every size.
    mixes = every_mix(game)
    Random(0).shuffle(mixes)
    for options in mixes[sizes(game).index(players) :: len(sizes(game))] or mixes:
        table = seated(game, players, options)
        for steps, _ in enumerate(random_steps(table)):
            assert steps < LONGEST, options
            assert len({ask.key for ask in table.asks}) == len(table.asks)
        outcome = BOXES[game].outcome(table)
        assert outcome.ending and outcome.length and "None" not in outcome.ending, options


def wrong_answers(field):
    match field:
        case Choice() | Choices():
            return [{field.name: ["no such thing"]}]
        case Number():
            return [{field.name: [text]} for text in (str(field.high + 1), str(field.low - 1), "1.5", "many")]
        case Text():
            return [{field.name: ["x" * (field.limit + 1)]}]
        case Place():
            return [{field.name: ["-5,99999"]}]


def refuse_wrong_moves(table, luck):
    """Gives how many were tried."""
    before, refused = (table.state, len(table.lines), table.asks), 0
    for ask in [*table.waiting[:1], *luck.sample(table.asks, min(1, len(table.asks)))]:
        legal = ask.at_random(luck)
        for field in ask.fields:
            with pytest.raises(Refusal, match=r"\w+ \w+"):
                table.move(Move(ask.id, {**legal.form, **luck.choice(wrong_answers(field))}))
            refused += 1
        with pytest.raises(Stale):
            table.move(Move(f"{ask.key}@{ask.at - 1}", legal.form))
    assert (table.state, len(table.lines), table.asks) == before
    return refused


@pytest.mark.sampled(2, per="game")
@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=name)
def test_a_game_is_unmoved_by_refusals_repeats_from_its_seed_and_loads_at_every_step(game, players, options):
    """One test, because playing the game is most of the cost of each."""
    table, luck = seated(game, players, options), Random(1)
    states, refused = [*table.states], 0
    for _ in random_steps(table):
        states.append(table.state)
        refused += refuse_wrong_moves(table, luck)
    assert refused > 20

    assert played_out(seated(game, players, options)).lines == table.lines
    other = seated(game, players, options, "other")
    assert any(other.lines[1:] != table.lines[1 : len(other.lines)] for _ in random_steps(other))

    [lines] = savefile.read(savefile.write([table.lines]).encode())
    loaded = load(lines, rules_of)
    # A log only grows, so the save at any step is the first lines of this one.
    assert loaded.states == states
    assert loaded.lines == table.lines
    middle = load(lines[: len(lines) // 2], rules_of)
    assert middle.state == states[len(middle.play.steps)]


@pytest.mark.sampled(1, per="game")
@pytest.mark.parametrize(("game", "players"), SIZES)
def test_undo_and_redo_restore_the_state_and_buy_no_new_roll(game, players):
    table, luck, undone = seated(game, players), Random(2), 0
    while not table.over:
        before = table.state
        move = table.rules.random_move(table.state, table.asks, luck)
        key = table.open_ask(move.ask).key
        events = table.move(move)
        if table.can_undo:
            after = table.state
            table.undo()
            assert table.state == before
            table.redo()
            assert table.state == after
            table.undo()
            again = next(ask for ask in table.asks if ask.key == key)
            assert table.move(Move(again.id, move.form)) == events
            undone += 1
        else:
            with pytest.raises(Refusal, match="cannot be taken back"):
                table.undo()
    assert undone > 10
    assert load(table.lines, rules_of).state == table.state


@pytest.mark.sampled(1, per="game")
@pytest.mark.parametrize(("game", "players", "options"), [t for t in TABLES if t[1] == 4], ids=name)
def test_every_box_has_a_moment_of_its_own_and_its_words_reach_the_book(game, players, options):
    table, luck, said = seated(game, players, options), Random(3), {}
    while not table.over:
        move = table.rules.random_move(table.state, table.asks, luck)
        ask, form = table.open_ask(move.ask), dict(move.form)
        for box in () if ask.optional else ask.boxes:
            assert box.moment not in said, ask
            said[box.moment] = f"Passage {len(said)}."
            form[box.name] = [said[box.moment]]
        table.move(Move(move.ask, form))
    entries = BOXES[game].book(table).entries()
    passages = [words for entry in entries for words in (entry.headline, *entry.passages)]
    assert len({words.key for words in passages}) == len(passages)
    assert len(said) > 3
    assert {words.key: words.text for words in passages if words.key in said} == said


@pytest.mark.parametrize(
    "game", [game for game, box in BOXES.items() if box.rules.change_type is not NoneType]
)
def test_a_game_with_a_map_has_it_in_its_book(game):
    """If this fails, pass the book through `chronicle.lapses.with_map`."""
    table = seated(game, sizes(game)[0])
    add(table, [Label(id="0", x=400, y=400, name="Wolf Rock")])
    book = BOXES[game].book(table)
    assert book.lapses and "Wolf Rock" in [getattr(mark, "name", "") for mark in book.marks]


def unruly_move(table, luck):
    """Any open ask, edits and all, with markup in every text."""
    asks = table.asks if luck.random() < 0.3 else table.waiting
    ask = luck.choice([ask for ask in asks if ask.kind != "conclude"])
    if ask.kind == "seats":
        move = ask.move(players=4)
    else:
        move = ask.at_random(luck) if ask.optional else table.rules.random_move(table.state, table.asks, luck)
    fields = table.open_ask(move.ask).fields
    # Each text is different, since two players or two dynasties cannot share a name.
    texts = {f.name: [f"{HOSTILE} {table.next_number} {f.name}"] for f in fields if isinstance(f, Text)}
    return Move(move.ask, {**move.form, **texts})


@pytest.mark.sampled(1, per="game")
@pytest.mark.parametrize(("game", "seed"), list(product(BOXES, range(5))))
def test_an_unruly_table_can_always_see_its_game_and_its_text_stays_text(game, seed):
    tester, luck = Tester(), Random(seed)
    tester.tap("new", game=game)
    for _ in range(250):
        if tester.table.over:
            break
        if luck.random() < 0.05 and tester.table.can_undo:
            tester.tap("undo")
        else:
            move = unruly_move(tester.table, luck)
            ask = tester.table.open_ask(move.ask)
            refusal = tester.move(move).refusal
            assert ask.optional or not refusal, (ask, refusal)
        assert "<py-script" not in tester.page.html
        assert tester.device.read(tester.open_game.slot) == tester.table.lines
    assert len(tester.table.play.steps) > 10
    json.dumps(box_of(game).ledger(tester.table))
    assert played_out(tester.table).over


@pytest.mark.parametrize("game", [game for game, box in BOXES.items() if box.last_chapters])
def test_the_last_chapters_are_those_of_the_whole_book(game):
    table, box = seated(game, 3), BOXES[game]
    for _ in random_steps(table):
        if len(table.play.steps) % 53 == 0 or table.over:
            last, whole = (
                [(chapter.title, list(chapter.entries)) for chapter in write(table).chapters]
                for write in (box.last_chapters, box.book)
            )
            assert last == whole[-len(last) :]
    assert len(last) < len(whole)


@pytest.mark.sampled(1, per="game")
@pytest.mark.parametrize(("game", "players"), [size for size in SIZES if BOXES[size[0]].last_pages])
def test_the_last_pages_are_those_of_the_whole_book(game, players):
    table, box = seated(game, players), BOXES[game]
    for _ in random_steps(table):
        if len(table.play.steps) % 37 == players or table.over:
            last, whole = box.last_pages(table, 3), box.book(table)
            assert list(last.entries()) == sorted(whole.entries(), key=lambda entry: entry.step)[-3:]
            assert last.still_open == whole.still_open
