"""Two games that differ only in secrets look the same, on every screen, panel and second window."""

import json
import re
from collections import Counter
from dataclasses import replace
from html import unescape
from random import Random

import pytest
from htpy import div

from game.app import dispatcher
from game.app.games import rules_of
from game.app.play import audience, playing
from game.app.story import ending
from game.dynasty.model import events as e
from game.dynasty.model.wants import Want
from game.dynasty.rules import RULES
from game.dynasty.schemes.cards import SCHEME_IDS, SUITS
from game.table.fields import Number
from game.table.loading import load
from tests.dynasty.scripted import WIN, Game, real
from tests.tablet import Tester

PUBLIC, PRIVATE = "panel", "private-panel"


def another(choices, this, luck):
    return luck.choice([choice for choice in choices if choice != this])


def otherwise(event, luck, passed_on=()):
    """The same secret event with another secret in it."""
    match event:
        case e.DiceHidden() | e.DiceRecounted():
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
            # A scheme's words are no secret from whoever is dealt it next.
            if event.words.scheme in passed_on:
                return event
            scheme = luck.choice([scheme for scheme in SCHEME_IDS if scheme not in passed_on])
            return replace(event, words=e.Reworded(scheme, "Other words"))
    raise AssertionError(f"{event} is secret, and nothing here varies it")


def opened(table):
    tester = Tester()
    tester.open(table)
    return tester


def openers(page, action):
    """What each button on the page that opens a panel would send."""
    buttons = (tag for tag in re.findall(r"<button [^>]*>", page.html) if f'data-do="{action}"' in tag)
    return [
        json.loads(unescape(sent[1])) for tag in buttons if (sent := re.search(r'data-with="(.*?)"', tag))
    ]


def lay_down(tester):
    tester.open_game.lower()
    return tester.tap(PUBLIC).page


def pick_up(tester, seat):
    tester.open_game.lower()
    if tester.open_game.curtain != seat:
        tester.tap("peek", seat=seat)
    return tester.tap("lift", seat=seat).page


def knows_of_empty_decks(table, seat):
    """Which decks have run out is no secret, and a seat learns it as it draws."""
    return table.state.decks_left(seat) if table.state.court.wants[:1] == (Want("draw", seat),) else None


def alike(one, twin, look):
    page = look(one)
    assert page == look(twin), "a secret shows"
    return page


def second_window(tester, holder=None):
    tester.open_game.holder = holder
    shown = tester.tap("audience").payload
    tester.open_game.lower()
    return shown


def follow_buttons(one, twin, start, action, found):
    """Opens every kind of panel that `start` leads to, however many taps away, and closes it again."""
    paths, tried = [[sent] for sent in openers(start(one), action)], set()
    while paths:
        path = paths.pop(0)
        kind = (path[-1]["name"], path[-1].get("tab"), *path[-1])
        if kind in tried:
            continue
        tried.add(kind)
        found[path[-1]["name"]] += 1
        for tester in (one, twin):
            start(tester)
            for sent in path:
                tester.tap(action, **sent)
        page = alike(one, twin, lambda tester: tester.page)
        if path[-1]["name"] in ending.PANELS:
            alike(one, twin, second_window)
        paths += [[*path, sent] for sent in openers(page, action)]
        alike(one, twin, lambda tester: tester.tap(PUBLIC).page)


def moves_of(game):
    """A whole game, in which a hand is now and then reworded, or hidden dice are corrected."""
    table, luck = load(game.table.lines, rules_of), Random(game.table.header.seed)
    while not table.over:
        rewordings = [ask for ask in table.asks if ask.kind == "reword-in-hand"]
        dice = [ask for ask in table.asks if ask.kind == "correct-hidden-dice"]
        if dice and table.state.secrets[dice[-1].seat].dice == 0 and luck.random() < 0.3:
            move = dice[-1].move(dice=1)
        elif rewordings and luck.random() < 0.04:
            ask = luck.choice(rewordings)
            move = ask.move(scheme=luck.choice(ask.field("scheme").options).value, title="New words")
        else:
            move = RULES.random_move(table.state, table.asks, luck)
        yield table.move(move), table.state


def compare(game, watcher, spring_a_leak=None, steps=None, panels_at=None):
    """The twin differs in all but the watcher's secrets, and the stranger in those too.

    Screens are compared at every step, and panels at the first step of each kind in each round.
    `panels_at` limits the panels to one stage.
    """
    luck, moves, found, crawled = Random(0), list(moves_of(game)), Counter(), set()
    passed_on = {s for _, state in moves if state.court.round == 2 for s in state.secrets[watcher].held}
    testers = one, twin, stranger = [opened(game.table) for _ in range(3)]
    for tester in testers if spring_a_leak else ():
        spring_a_leak(tester.open_game)
    for events, state in moves[:steps]:
        kept = passed_on if state.court.round == 1 else ()
        one.table.enact(events)
        twin.table.enact(
            [otherwise(x, luck, kept) if e.secret(x) and x.seat != watcher else x for x in events]
        )
        stranger.table.enact([otherwise(x, luck) if e.secret(x) else x for x in events])
        alike(one, stranger, lay_down)
        alike(one, stranger, second_window)
        if (chooser := one.open_game.wanted) is not None:
            alike(one, stranger, lambda tester, seat=chooser: second_window(tester, seat))
        if one.table.can_undo:
            for action in ("undo", "redo"):
                alike(one, stranger, lambda tester, action=action: tester.tap(action).page)
                twin.tap(action)
        fresh = (kind := (state.court.round, state.court.stage)) not in crawled
        fresh &= panels_at in (None, state.court.stage)
        crawled.add(kind)
        if knows_of_empty_decks(one.table, watcher) == knows_of_empty_decks(twin.table, watcher):
            alike(one, twin, lambda tester: pick_up(tester, watcher))
            if fresh:
                follow_buttons(one, twin, lambda tester: pick_up(tester, watcher), PRIVATE, found)
        if fresh:
            follow_buttons(one, stranger, lay_down, PUBLIC, found)
            # What opens for the table from a private screen shows nothing of its holder's either.
            if (holder := one.open_game.wanted) is not None or state.court.stage == "flip":
                follow_buttons(one, stranger, lambda t, seat=holder or 0: pick_up(t, seat), PUBLIC, found)
    assert one.table.state.secrets != twin.table.state.secrets
    return found


def at_the_opening(players=4, **options):
    return Game(players, settings=["mafia"], **options).do("ready-made", empire="mafia").do("first", seat=0)


def test_no_secret_shows_on_the_screens_of_the_first_conflicts_or_in_an_answer_s_panels():
    found = compare(at_the_opening(schemes="sheets", dice="real"), 1, steps=16, panels_at="answer")
    assert {"story", "menu", "reword-in-hand"} <= found.keys()


@pytest.mark.exhaustive
def test_no_secret_shows_in_any_panel_of_the_first_conflicts():
    found = compare(at_the_opening(schemes="sheets", dice="real"), 1, steps=16)
    apps = {"x-card", "story", "menu", "care", "rules", "about"}
    assert apps | {"empire", "mend", "amend", "correct-result", "reword-in-hand"} <= found.keys()
    assert {"correct-pools", "correct-hidden-dice", "hands"} <= found.keys()


def a_quick_game(**options):
    return Game(settings=["mafia"], founding="quick", rounds="one", **options)


@pytest.mark.exhaustive
def test_no_secret_shows_while_hands_are_drawn_late():
    compare(a_quick_game(), 1, steps=9)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("options", "watcher"), [({}, 1), ({"rivals": [1, 2]}, 0)])
def test_no_secret_shows_in_a_quick_game(options, watcher):
    compare(a_quick_game(**options), watcher)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("options", "watcher"),
    [
        ({}, 1),
        ({"bids": "fists"}, 2),
        ({"schemes": "sheets", "rivals": [2], "spare_dice": "keep", "dice": "real"}, 0),
    ],
)
def test_other_seats_secrets_never_change_the_html(options, watcher):
    compare(at_the_opening(**options), watcher)


def card_back_shows_its_suit(open_game):
    table, draw = open_game.table, open_game.box.screen

    def screen(view, look):
        shown, picked = draw(view, look), table.state.secrets[0].picked or ""
        return replace(shown, body=[shown.body, div(data_back=picked.split("-")[0])])

    open_game.box = replace(open_game.box, screen=screen)


def stepper_stops_at_the_true_count(open_game):
    def asks(state):
        for ask in RULES.asks(state):
            if ask.kind == "support":
                side, _, why = ask.fields
                ask = replace(ask, fields=(side, Number("extra", "", 0, state.secrets[ask.seat].dice), why))
            yield ask

    open_game.table.rules = replace(RULES, asks=asks)


def undo_is_disabled_by_a_high_bid(open_game):
    open_game.table.rules = replace(
        RULES, seals=lambda event: isinstance(event, e.BidPlaced) and event.dice > 3
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "leak", [card_back_shows_its_suit, stepper_stops_at_the_true_count, undo_is_disabled_by_a_high_bid]
)
def test_the_comparison_fails_when_a_leak_is_put_in(leak):
    with pytest.raises(AssertionError, match="a secret shows"):
        compare(at_the_opening(schemes="sheets"), 1, leak)


def lines_and_veils_list_a_hand(patch):
    care = dispatcher.PANELS["care"]
    patch.setitem(dispatcher.PANELS, "care", lambda t: [care(t), div[t.game.table.state.secrets[2].held]])


def a_panel_opens_over_the_hand(patch):
    patch.setitem(dispatcher.ACTIONS, PUBLIC, dispatcher.ACTIONS[PRIVATE])


def redo_hands_the_tablet_to_its_mover(patch):
    def redo(tablet, form):
        playing.redo(tablet, form)
        tablet.game.holder = tablet.game.wanted

    patch.setitem(dispatcher.ACTIONS, "redo", redo)


@pytest.mark.exhaustive
def test_the_comparison_fails_when_the_second_window_leaks(monkeypatch):
    monkeypatch.setattr(audience, "_view", lambda app: (div[app.game.screen({}).body], "", None))
    with pytest.raises(AssertionError, match="a secret shows"):
        compare(at_the_opening(schemes="sheets"), 1, steps=4)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "leak", [lines_and_veils_list_a_hand, a_panel_opens_over_the_hand, redo_hands_the_tablet_to_its_mover]
)
def test_the_comparison_fails_when_the_app_leaks(leak, monkeypatch):
    leak(monkeypatch)
    with pytest.raises(AssertionError, match="a secret shows"):
        compare(at_the_opening(schemes="sheets"), 1, steps=16)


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
    assert tester.tap("lift", seat=tester.open_game.curtain).page.screen == "private"
    tester.tap("panel", name="x-card")
    page = tester.tap("panel").page
    assert page.screen == "curtain" and "data-scheme" not in page.html


def test_a_scheme_in_hand_is_reworded_on_the_private_screen():
    game = real()
    tester, scheme = opened(game.table), game.secrets(0).hand[0]
    [sent] = openers(pick_up(tester, 0), PRIVATE)
    assert "Use these words" in tester.tap(PRIVATE, **sent).page.html
    page = tester.move(game.ask("reword-in-hand", 0).move(scheme=scheme, title="A Stern Letter")).page
    assert page.screen == "private" and "A Stern Letter" in page.html
    page = tester.tap(PUBLIC, name="x-card").page
    assert page.screen == "curtain" and "Stern" not in page.html and "Use these words" not in page.html


@pytest.mark.parametrize("schemes", ["cards", "sheets"])
def test_new_words_go_with_an_unplayed_scheme_to_its_next_holder_alone(schemes):
    game = real(schemes=schemes).fight(1, WIN).tie_out_the_round()
    scheme = next(s for s in game.secrets(3).held if all(s not in c.schemes for c in game.court.conflicts))
    game.do("reword-in-hand", 3, scheme=scheme, title="A Stern Letter").speeches()
    game.deal()
    if schemes == "cards":
        rest = [s for s in SCHEME_IDS if s != scheme]
        game.table.enact(
            [e.Dealt(seat, tuple(rest[:4]) if seat else (scheme, *rest[:3])) for seat in range(4)]
        )
    else:
        sheet, row = divmod(int(scheme.split("-")[1]) - 1, 4)
        others = [e.SheetDealt(seat, (sheet + 1) % 4 + 1) for seat in (1, 2, 3)]
        game.table.enact([e.SheetDealt(0, sheet + 1), e.RowRolled(0, row + 1), *others])

    def readers():
        return [s for s in (None, 0, 1, 2, 3) if "Stern" in repr(game.table.state.seen_by(s))]

    assert readers() == [0]
    game.do("plot", scheme=scheme, target=1, leaders=game.choices("leaders")[0]).do("scene").pick("answer")
    assert readers() == [0]
    assert game.do("flip").table.state.seen_by(None).scheme(scheme).title == "A Stern Letter"
