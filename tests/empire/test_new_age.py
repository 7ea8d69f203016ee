from itertools import combinations
from math import dist

from game.app.sagas import relatives
from game.table.random_play import played_out
from tests.empire.playing import quiet_game
from tests.tablet import Tester


def test_a_new_age_keeps_what_the_table_chose_ruins_the_rest_and_shares_the_book():
    game = quiet_game()
    ford, keep = game.add("city", name="Ford"), game.add("city", name="Keep")
    faith = game.add("value", name="Faith")
    game.add("value", name="Thrift")
    game.optional("conclude").until("legacy").answer()
    tester = Tester()
    tester.open(game.table)
    assert "Begin a new age" in tester.tap("panel", name="saga").page.html
    assert not tester.tap("begin-again", stands=ford, lives=faith, span="long").refusal
    later = tester.table
    ruined = {item.name: item.ruined for item in later.state.items}
    assert (ruined["Ford"], ruined["Keep"]) == (False, True) and "Faith" in ruined and "Thrift" not in ruined
    assert keep != ford and not later.can_undo
    book = relatives.whole_book(played_out(later), [game.table])
    assert [chapter.title.split(" (")[0] for chapter in book.chapters][:3] == [
        "The Founding",
        "The Legacy",
        "A New Age",
    ]


def test_no_place_is_offered_on_top_of_another_not_even_the_new_capital():
    game = quiet_game()
    for number in range(70):
        city = game.add("city", name=f"City {number}")
        if number % 8:
            game.optional("remove", piece=city)
    tester = Tester()
    tester.open(game.optional("conclude").until("legacy").answer().table)
    tester.tap("begin-again", span="long")
    later = tester.table
    while later.waiting[0].kind != "capital":
        later.move(later.waiting[0].move())
    later.move(later.waiting[0].move())
    spots = [(item.spot.x, item.spot.y) for item in later.state.items if item.kind in ("city", "capital")]
    assert len(spots) == 11 and min(dist(*pair) for pair in combinations(spots, 2)) >= 120
