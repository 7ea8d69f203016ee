"""Play now's seating, and what it remembers."""

import re
from html import unescape

from tests.tablet import Tester


def form(tester):
    """What the seating would send as it stands."""
    inputs = (
        dict(re.findall(r'([\w-]+)(?:="([^"]*)")?', tag))
        for tag in re.findall("<input ([^>]*)>", tester.page.html)
    )
    sent = (each for each in inputs if "checked" in each or each["type"] in ("text", "hidden"))
    return {each["name"]: unescape(each.get("value", "")) for each in sent}


def play_now(tester, game, **changes):
    tester.tap("new", game=game, quick="yes")
    assert not tester.tap("move", **form(tester) | changes).refusal
    return tester.open_game.slot


def shown(tester, game, *names):
    tester.tap("new", game=game, quick="yes")
    return [form(tester).get(name) for name in names]


def test_it_keeps_its_screen_and_its_options_after_a_reload_and_an_undo():
    tester = Tester()
    tester.tap("new", game="empire", quick="yes")
    slot, tester = tester.open_game.slot, Tester(tester.device)
    tester.tap("open", slot=slot)
    tester.tap("move", **form(tester))
    options = tester.table.state.options
    assert (options.length, options.founding, options.balance) == ("quick", "quick", "arc")
    tester.tap("undo")
    assert 'id="play-now"' in tester.page.html and form(tester)["length"] == "quick"


def test_it_remembers_the_last_table_for_as_long_as_its_game_is_kept():
    tester = Tester()
    slot = play_now(tester, "empire", players=2, setting="ship", first_upkeep="off", **{"name-1": "Zofia"})
    tester.device.put_away()
    names = ("players", "name-0", "name-1", "setting")
    assert shown(tester, "empire", *names, "first_upkeep") == ["2", "", "Zofia", "ship", "off"]
    assert shown(tester, "dynasty", *names) == ["4", "", "Zofia", "ship"]
    tester.device.remove(slot)
    assert shown(tester, "empire", *names) == ["3", "", "", "fantasy"]
    tester.device.erase(slot)
    assert "Zofia" not in tester.device.everything()


def test_rivals_return_to_their_own_game_and_are_no_players_in_another():
    tester = Tester()
    play_now(tester, "dynasty", rivals=3, **{"name-0": "Ada"})
    assert shown(tester, "dynasty", "players", "rivals") == ["4", "3"]
    assert shown(tester, "empire", "players", "name-0") == ["3", "Ada"]


def test_five_get_a_point_for_a_missed_conflict_or_the_tip_if_the_last_table_went_without():
    tester = Tester()
    assert shown(tester, "dynasty", "missed") == ["always"]
    play_now(tester, "dynasty", players=5, missed="book")
    assert shown(tester, "dynasty", "players", "missed") == ["5", "book"]
    assert 'class="for-five"' in tester.page.html


def test_a_table_with_real_cards_is_dealt_none_and_is_told_how_to_stack_its_own():
    tester = Tester()
    play_now(tester, "empire")
    assert 'name="then" value=""' in tester.page.html
    sent = {name: [value] for name, value in form(tester).items()}
    page = tester.send("move", sent | {"then": [*sent["then"], ""]}).page.html
    assert tester.table.state.founded and not tester.table.state.drawn
    assert '<details class="fold by-hand" open>' in page and "Take 3 cards of each suit" in page


def test_the_full_set_up_seats_the_last_table_too_and_keeps_its_own_options():
    tester = Tester()
    play_now(tester, "empire", players=4, **{"name-0": "Marta", "name-3": "Tom"})
    for game in ("empire", "dynasty"):
        tester.tap("new", game=game)
        seating = form(tester)
        assert [seating[name] for name in ("players", "name-0", "name-1", "name-3")] == [
            "4",
            "Marta",
            "",
            "Tom",
        ]
        assert seating["founding"] != "quick"
