"""Two games that differ only in other seats' secrets look the same, down to the bar's undo button."""

from dataclasses import replace
from itertools import cycle
from random import Random

import pytest
from htpy import div

from game.dynasty import events as e
from game.dynasty.cards import SCHEME_IDS, SUITS
from game.dynasty.rules import RULES
from game.dynasty.wants import Want
from game.table.fields import Number
from tests.dynasty.scripted import Game
from tests.tablet import Tester

PANELS = ("empire", "dynasty", "hands", "mend", "x-card", "story", "correct-score", "hand-over")


def another(choices, this, luck):
    return luck.choice([choice for choice in choices if choice != this])


def otherwise(event, luck):
    """The same secret event with another secret in it."""
    match event:
        case e.DiceHidden():
            # Enough more to cover any other bid.
            return replace(event, dice=event.dice + luck.randint(7, 11))
        case e.DeckPicked():
            return replace(event, suit=another(SUITS, event.suit, luck))
        case e.Dealt():
            return replace(event, schemes=tuple(luck.sample(SCHEME_IDS, 4)))
        case e.SheetDealt():
            return replace(event, sheet=another(range(1, 5), event.sheet, luck))
        case e.RowRolled():
            return replace(event, row=another(range(1, 5), event.row, luck))
        case e.SchemePicked():
            return replace(event, scheme=another(SCHEME_IDS, event.scheme, luck))
        case e.BidPlaced():
            return replace(event, dice=another(range(8), event.dice, luck))
        case e.RewordedInHand():
            return replace(event, words=e.Reworded(luck.choice(SCHEME_IDS), "Other words"))
    raise AssertionError(f"{event} is secret, and nothing here varies it")


def opened(table):
    tester = Tester()
    tester.open(table)
    return tester


def seen(tester, seat, panel):
    """The public screen or curtain with a panel over it, then all that `seat` can see by lifting one."""
    pages = [tester.tap("panel", name=panel, seat=seat).page]
    if tester.sitting.curtain != seat:
        pages.append(tester.tap("peek", seat=seat).page)
    pages.append(tester.tap("lift", seat=seat).page)
    tester.sitting.lower()
    return pages


def knows_of_empty_decks(table, seat):
    """Which decks have run out is no secret, and a seat learns it as it draws."""
    return table.state.decks_left(seat) if table.state.court.wants[:1] == (Want("draw", seat),) else None


def compare_at_every_step(game, watcher, spring_a_leak=None):
    luck, panels = Random(game.table.header.seed), cycle(PANELS)
    one, twin = opened(game.table), opened(game.table)
    if spring_a_leak:
        spring_a_leak(one.sitting)
        spring_a_leak(twin.sitting)
    while not one.table.over:
        rewordings = [ask for ask in one.table.asks if ask.kind == "reword" and ask.secret]
        if rewordings and luck.random() < 0.04:
            move = luck.choice(rewordings).at_random(luck)
        else:
            move = RULES.random_move(one.table.state, one.table.asks, luck)
        events = one.table.move(move)
        twin.table.enact([otherwise(x, luck) if e.secret(x) and x.seat != watcher else x for x in events])
        if knows_of_empty_decks(one.table, watcher) == knows_of_empty_decks(twin.table, watcher):
            panel = next(panels)
            assert seen(one, watcher, panel) == seen(twin, watcher, panel), "a secret shows"
    assert one.table.state.secrets != twin.table.state.secrets


def at_the_opening(players=4, **options):
    return Game(players, **options).do("ready-made", empire="mafia").do("first", seat=0)


@pytest.mark.parametrize(
    ("options", "watcher"),
    [({}, 1), ({"schemes": "sheets", "rivals": [2], "spare_dice": "keep", "dice": "real"}, 0)],
)
def test_other_seats_secrets_never_change_the_html(options, watcher):
    compare_at_every_step(at_the_opening(**options), watcher)


def card_back_shows_its_suit(sitting):
    table, draw = sitting.table, sitting.box.screen

    def screen(view, look):
        shown, picked = draw(view, look), table.state.secrets[0].picked or ""
        return replace(shown, body=[shown.body, div(data_back=picked.split("-")[0])])

    sitting.box = replace(sitting.box, screen=screen)


def stepper_stops_at_the_true_count(sitting):
    def asks(state):
        for ask in RULES.asks(state):
            if ask.kind == "support":
                side, _, why = ask.fields
                ask = replace(ask, fields=(side, Number("extra", "", 0, state.secrets[ask.seat].dice), why))
            yield ask

    sitting.table.rules = replace(RULES, asks=asks)


def undo_is_disabled_by_a_high_bid(sitting):
    sitting.table.rules = replace(
        RULES, seals=lambda event: isinstance(event, e.BidPlaced) and event.dice > 3
    )


@pytest.mark.parametrize(
    "leak", [card_back_shows_its_suit, stepper_stops_at_the_true_count, undo_is_disabled_by_a_high_bid]
)
def test_the_comparison_fails_when_a_leak_is_put_in(leak):
    with pytest.raises(AssertionError, match="a secret shows"):
        compare_at_every_step(at_the_opening(schemes="sheets"), 1, leak)


@pytest.mark.parametrize("options", [{}, {"schemes": "sheets", "rivals": [1, 3]}])
def test_no_secret_choice_changes_what_the_rules_or_the_rivals_then_do_in_public(options):
    table, luck, forks = at_the_opening(5, **options).table, Random(1), 0
    while not table.over:
        move = RULES.random_move(table.state, table.asks, luck)
        ask = table.open_ask(move.ask)
        for name in {"suit", "scheme", "dice"} & move.form.keys() if ask.secret else ():
            field, outcomes = ask.field(name), set()
            for value in range(field.high + 1) if name == "dice" else [o.value for o in field.options]:
                events = RULES.decide(
                    table.state, ask, ask.read({**move.form, name: [str(value)]}), table.chance
                )
                outcomes.add((tuple(x for x in events if not e.secret(x)), any(map(e.seals, events))))
                forks += 1
            assert len(outcomes) == 1
        table.move(move)
    assert forks > 100


def test_a_pause_that_began_on_a_private_screen_ends_on_the_curtain():
    tester = Tester()
    tester.open(Game().start(first=0).table)
    assert tester.tap("lift", seat=tester.sitting.curtain).page.screen == "private"
    tester.tap("panel", name="x-card")
    page = tester.tap("panel").page
    assert page.screen == "curtain" and "data-scheme" not in page.html
