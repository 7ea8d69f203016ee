from collections import Counter

from game.table.chance import Chance


def test_a_die_is_fair():
    faces = Counter(Chance("seed").die(6, "roll", n) for n in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 20.5  # chi-square, p = 0.001


def test_names_do_not_run_together():
    assert Chance("s").number(1, 23) != Chance("s").number(12, 3)


def test_a_shuffle_keeps_its_order_when_cards_are_taken_out():
    whole = Chance("s").shuffled("abcdefgh", "deck")
    assert whole != sorted(whole)
    assert Chance("s").shuffled("hgfedc", "deck") == [card for card in whole if card not in "ab"]
