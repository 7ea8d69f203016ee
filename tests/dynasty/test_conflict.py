import pytest

from game.table.refusal import Refusal
from tests.dynasty.scripted import DEADLY, LOSE, TIE, WIN, Game, real

BEATS = [("strength-1", "sway-1"), ("sway-1", "subterfuge-1"), ("subterfuge-1", "strength-1")]


@pytest.mark.parametrize("schemes", BEATS)
@pytest.mark.parametrize(("symbols", "better"), [("forward", 0), ("reverse", 1)])
def test_the_better_suit_earns_a_free_die(schemes, symbols, better):
    assert real(symbols=symbols).flip(1, schemes).court.conflict.free_die == better
    assert real(symbols=symbols).flip(1, schemes[::-1]).court.conflict.free_die == 1 - better


def test_the_same_suit_earns_none():
    assert real().flip(1, ("sway-1", "sway-2")).court.conflict.free_die is None


def test_the_ledger_of_a_conflict():
    game = Game().start().flip(2, ("strength-2", "sway-11")).bid((2, 1))
    game.do("support", 3, to=2, extra=1).do("support", 1, to=0)
    assert game.ledger["conflicts"] == []
    [conflict] = game.do("roll").ledger["conflicts"]
    rolls, successes = conflict.pop("rolls"), conflict.pop("successes")
    assert [len(faces) for faces in rolls] == [4, 3]
    assert successes == [sum(face in (4, 5, 6) for face in faces) for faces in rolls]
    assert conflict == {
        "round": 1,
        "active": 0,
        "opposing": 2,
        "schemes": ["strength-2", "sway-11"],
        "free_die": 0,
        "bids": [2, 1],
        "support": [{"seat": 1, "to": 0, "extra": 0}, {"seat": 3, "to": 2, "extra": 1}],
        "winner": None if successes[0] == successes[1] else (0, 2)[successes[1] > successes[0]],
        "leader_lost": None,
    }
    assert game.dice == [5, 7, 6, 6]


def test_the_winner_takes_both_cards_and_a_tie_leaves_each_its_own():
    game = real().fight(1, LOSE, ("sway-1", "sway-2")).fight(2, TIE, ("sway-3", "sway-5"))
    assert [house.pile for house in game.court.houses] == [
        (),
        ("sway-1", "sway-2", "sway-3"),
        ("sway-5",),
        (),
    ]
    assert game.points == [0, 3, 1, 0]


@pytest.mark.parametrize(
    ("deadly", "schemes", "result", "loses"),
    [
        ("either", DEADLY, WIN, 1),
        ("either", DEADLY, LOSE, 0),
        ("either", DEADLY, TIE, None),
        ("either", ("strength-2", "strength-5"), WIN, 1),
        ("either", ("strength-1", "strength-3"), WIN, None),
        ("winner", DEADLY, WIN, 1),
        ("winner", DEADLY, LOSE, None),
    ],
)
def test_a_deadly_card_costs_the_loser_one_leader(deadly, schemes, result, loses):
    game = real(deadly=deadly).fight(1, result, schemes)
    assert game.ledger["conflicts"][0]["leader_lost"] == loses
    assert [len(house.standing) for house in game.court.houses] == [3 - (seat == loses) for seat in range(4)]


def test_the_owner_chooses_who_falls_from_those_standing():
    game = real().roll(1, WIN, DEADLY).do("outcome")
    assert game.asked == 1
    game.do("fall", leader=1, fate="other").do("fallen", words="Took holy orders")
    assert game.table.told[game.court.houses[1].falls[1].moment] == "Took holy orders"
    assert game.choices("leaders") == ["0", "2"]
    assert game.roll(2, LOSE, DEADLY).do("outcome").choices("leader") == ["0", "2"]


@pytest.mark.parametrize(
    ("answers", "why"),
    [({"target": 0}, "Against"), ({"leaders": []}, "at least 1"), ({"scheme": "sway-99"}, "Your scheme")],
)
def test_a_plot_needs_a_held_scheme_another_dynasty_and_a_leader(answers, why):
    game = real()
    with pytest.raises(Refusal, match=why):
        game.do("plot", **{"scheme": game.choices("scheme")[0], "target": 1, "leaders": 0} | answers)


def test_a_bid_comes_from_the_hidden_dice():
    game = real().fight(1, bids=(0, 5)).flip(2).do("stakes").do("bid", dice=7)
    with pytest.raises(Refusal, match="from 0 to 2"):
        game.do("bid", dice=3)


def test_every_other_seat_supports_and_only_once_both_bids_are_in():
    game = real(6).flip(3).do("stakes").do("bid", dice=0)
    assert [ask.kind for ask in game.table.waiting] == ["bid"]
    assert [(ask.kind, ask.seat) for ask in game.do("bid", dice=0).table.waiting] == [
        ("support", seat) for seat in (1, 2, 4, 5)
    ]


@pytest.mark.parametrize("extra", [3, 7, 8, -1, "many"])
def test_too_much_support_is_refused_without_the_count(extra):
    game = real().fight(3, bids=(0, 5)).flip(2).bid()
    assert game.ask("support", 3).field("extra") == game.ask("support", 0).field("extra")
    with pytest.raises(Refusal) as refusal:
        game.do("support", 3, to=1, extra=extra)
    assert str(refusal.value) == "Your dynasty cannot spare that many hidden dice."
    assert game.do("support", 3, to=1, extra=2).dice[3] == 0


def test_real_dice_are_counted_out_and_cannot_succeed_more_often_than_that():
    game = real().flip(1, ("strength-1", "sway-1")).bid((3, 0)).support().do("roll")
    assert [field.high for field in game.ask("tally").fields] == [5, 1]
    with pytest.raises(Refusal, match="from 0 to 1"):
        game.do("tally", **{"successes-0": 0, "successes-1": 2})
    [conflict] = game.do("tally", **{"successes-0": 4, "successes-1": 1}).ledger["conflicts"]
    assert (conflict["rolls"], conflict["successes"], conflict["winner"]) == (None, [4, 1], 0)
