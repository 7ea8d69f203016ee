"""A world's lists and cards, edited on the tablet or reworded in its file."""

import json

import pytest

from game.app.games import rules_of
from game.app.worlds.own_settings import OwnSettings
from game.language import ENGLISH, installed, speaking
from game.settings.built_in import built_in
from game.settings.document import write
from game.table import savefile
from tests.editors import PUT_BACK, as_sent
from tests.tablet import Tester

SPANISH = installed()["es"]
TWELVE = [f"Gull {letter}" for letter in "ABCDEFGHIJKL"]


def with_a_world(file=None):
    tester = Tester()
    if file:
        tester.tap("import-setting", text=json.dumps({"regnal": "setting", "name": "Gull City", **file}))
    else:
        tester.tap("copy-setting", of="mafia")
    return tester


def world(tester):
    [only] = OwnSettings(tester.device).all()
    return only


def open_list(tester, key, game="dynasty"):
    return as_sent(tester.tap("panel", name="world", of=world(tester).id, game=game, list=key).page.html)


def changed_lists(tester):
    return tester.tap("panel", name="world", of=world(tester).id).page.html.count('class="changed"')


def begin(tester, game):
    tester.tap("new", game=game)
    tester.move(tester.table.waiting[0].move(players=4, setting=world(tester).id))
    return tester.table


def test_a_short_list_is_filled_up_for_play_and_is_shown_as_it_was_typed():
    tester, typed = with_a_world(), "\n".join(TWELVE)
    html = tester.tap("edit-list", **open_list(tester, "people") | {"entries": typed}, done="yes").page.html
    assert "Your world" in html and open_list(tester, "people")["entries"] == typed
    people = begin(tester, "dynasty").setting.words("dynasty", "people")
    assert people == (*TWELVE, *built_in("mafia").words("dynasty", "people")[:7])


@pytest.mark.parametrize(("key", "emptied"), [("people", False), ("beliefs", False), ("places", True)])
def test_an_emptied_list_comes_back_only_if_a_game_needs_it(key, emptied):
    tester = with_a_world()
    tester.tap("edit-list", **open_list(tester, key) | {"entries": " "})
    assert world(tester).own("dynasty", key) == (() if emptied else built_in("mafia").own("dynasty", key))


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("places", {"entries": "here\n" + "o" * 101}, "Places, “ooo"),
        ("people", {"entries": "\n".join(map(str, range(201)))}, "Leaders’ names: This has 201 entries"),
        ("factions", {"motive-2": "o" * 201}, "Why it wants to rule: This has 201 characters"),
        ("factions", {"trait-0": ""}, "This needs a few words: What binds it"),
    ],
)
def test_done_on_a_list_that_breaks_a_limit_stays_and_names_the_field(key, typed, said):
    tester = with_a_world()
    form, before = open_list(tester, key) | typed, dict(tester.device.notes)
    reply = tester.tap("edit-list", **form, done="yes")
    assert reply.refusal.message.startswith(said) and reply.refusal.field in typed
    assert reply.page is None and tester.device.notes == before
    assert not tester.tap("edit-list", **form | PUT_BACK).refusal


@pytest.mark.parametrize("name", ["", "o" * 61, "#REF!"])
def test_done_on_a_name_that_no_file_could_carry_stays_and_names_the_field(name):
    tester = with_a_world()
    form = as_sent(tester.page.html)
    assert "Its name" in tester.tap("edit-setting", **form | {"title": name}, done="yes").refusal.message
    assert "Your own worlds" in tester.tap("edit-setting", **form | {"title": "Gulls"}, done="yes").page.html
    assert world(tester).name == "Gulls"


@pytest.mark.parametrize("key", ["realms", "factions"])
def test_the_blank_row_is_never_saved(key):
    tester = with_a_world()
    assert not tester.tap("edit-list", **open_list(tester, key), done="yes").refusal
    assert world(tester).lists == built_in("mafia").lists


def test_a_row_is_added_once_it_is_whole_and_can_be_removed():
    tester, before = with_a_world(), built_in("mafia").own("dynasty", "factions")
    row, n = {"name": "The Gulls", "trait": "Chips", "motive": "Hunger"}, len(before)
    form = open_list(tester, "factions")
    assert tester.tap("edit-list", **form | {f"name-{n}": "The Gulls"}).refusal.field == f"trait-{n}"
    tester.tap("edit-list", **form | {f"{key}-{n}": cell for key, cell in row.items()})
    assert world(tester).own("dynasty", "factions") == (*before, row)
    tester.tap("edit-list", **open_list(tester, "factions"), remove=0)
    assert world(tester).own("dynasty", "factions") == (*before[1:], row)


@pytest.mark.parametrize(("first", "then"), [(ENGLISH, SPANISH), (SPANISH, ENGLISH)])
def test_only_an_edited_list_is_changed_in_another_language_and_it_goes_back_as_it_was(first, then):
    with speaking(first):
        tester = with_a_world()
        before = world(tester)
        tester.tap("edit-list", **open_list(tester, "terrain", "empire") | {"entries": "The Pier"})
    with speaking(then):
        assert changed_lists(tester) == 1
        tester.tap("edit-list", **open_list(tester, "terrain", "empire") | PUT_BACK)
        assert (changed_lists(tester), world(tester)) == (0, before)


def test_a_world_stored_without_its_edits_is_compared_with_regnals_in_its_own_language():
    tester = Tester()
    note = {
        "regnal": "setting",
        "id": "g",
        "name": "G",
        "like": "mafia",
        "games": {"empire": {"city": ["X"]}},
    }
    tester.device.notes |= {"settings": "g", "setting:g": json.dumps(note)}
    with speaking(SPANISH):
        tester.tap("edit-list", **open_list(tester, "terrain", "empire") | {"entries": "The Pier"})
        assert changed_lists(tester) == 2


def test_a_spanish_world_stored_without_its_edits_shows_only_later_ones_in_english():
    with speaking(SPANISH):
        tester = with_a_world()
    name = f"setting:{world(tester).id}"
    tester.device.notes[name] = json.dumps(
        {k: v for k, v in json.loads(tester.device.note(name)).items() if k != "first"}
    )
    before = world(tester)
    assert changed_lists(tester) == 0
    tester.tap("edit-list", **open_list(tester, "terrain", "empire") | {"entries": "The Pier"})
    assert changed_lists(tester) == 1
    tester.tap("edit-list", **open_list(tester, "terrain", "empire") | PUT_BACK)
    assert (changed_lists(tester), world(tester)) == (0, before)


@pytest.mark.parametrize("first", ["kept", 7, {"empire": {"terrain": [7]}}])
def test_a_list_goes_back_to_what_was_imported_even_after_a_backup(first):
    here, there = with_a_world({"games": {"empire": {"terrain": ["The Pier"]}}}), Tester()
    here.tap("edit-list", **open_list(here, "terrain", "empire") | {"entries": "The Chip Shop"})
    note = json.loads(here.device.note(f"setting:{world(here).id}"))
    note |= {} if first == "kept" else {"first": first}
    there.tap("import", upload=json.dumps(json.loads(savefile.write([])) | {"settings": [note]}).encode())
    assert world(there) == world(here)
    there.tap("edit-list", **open_list(there, "terrain", "empire") | PUT_BACK)
    expected = ("The Pier",) if first == "kept" else built_in("any").own("empire", "terrain")
    assert world(there).own("empire", "terrain") == expected


def test_a_card_reworded_in_a_file_loses_the_old_cards_plain_words_in_play_and_in_the_editor():
    cards = [
        {"suit": "sway", "number": "1", "text": "Sing."},
        {"suit": "sway", "number": "2", "text": "Dance.", "gist": "Move."},
        {"suit": "sway", "number": "3", "title": "Only a name"},
    ]
    tester = with_a_world({"games": {"dynasty": {"cards": cards}}})
    page = tester.tap("panel", name="cards", game="dynasty", world=world(tester).id, card="Sway 1").page
    assert (as_sent(page.html)["gist"], as_sent(page.html)["approach"]) == ("", "")
    deck, regnals = begin(tester, "dynasty").state.deck, rules_of("dynasty").built_in_deck().scheme("sway-3")
    words = [(scheme.gist, scheme.approach) for scheme in map(deck.scheme, ("sway-1", "sway-2", "sway-3"))]
    assert words == [("", ""), ("Move.", ""), (regnals.gist, regnals.approach)]


@pytest.mark.parametrize("language", [ENGLISH, SPANISH])
def test_regnals_own_rewordings_keep_their_plain_words_in_a_shared_world(language):
    file = json.loads(write(built_in("ship")))
    file["games"]["empire"]["cards"].append({"suit": "Hearts", "rank": "7", "prompt": "a", "text": "Sing."})
    with speaking(language):
        oracle = begin(with_a_world(file), "empire").state.oracle
    prompts = [*oracle.eras, *(prompt for card in oracle.cards for prompt in card.prompts)]
    assert [prompt.text for prompt in prompts if not prompt.gist] == ["Sing."]


def test_a_worlds_card_is_put_back_as_it_was():
    tester = with_a_world()
    before = world(tester)
    for card in ("Strength 2", "Sway 1"):
        page = tester.tap("panel", name="cards", game="dynasty", world=before.id, card=card).page
        page = tester.tap("edit-card", **as_sent(page.html) | {"text": "Sing."}).page
        assert world(tester) != before and as_sent(page.html)["gist"] == ""
        tester.tap("edit-card", **as_sent(page.html) | PUT_BACK)
        assert world(tester) == before


def test_a_world_cannot_be_given_the_name_of_another():
    tester = with_a_world({"about": "Gulls"})
    form = as_sent(tester.tap("copy-setting", of="mafia").page.html)
    refusal = tester.tap("edit-setting", **form | {"title": "Gull City"}).refusal
    assert (refusal.field, "Another world is called" in refusal.message) == ("title", True)
    assert not tester.tap("edit-setting", **form).refusal


def test_six_dynasties_are_founded_in_a_world_whose_names_differ_only_in_case():
    rows = [{"name": name, "trait": "Blood", "motive": "Spite"} for name in ("Ash", "ASH", *"BCDE")]
    tester = with_a_world({"games": {"dynasty": {"factions": rows}}})
    tester.tap("new", game="dynasty")
    tester.move(tester.table.waiting[0].move(players=6, setting=world(tester).id))
    ready_made = next(ask for ask in tester.table.asks if ask.kind == "ready-made")
    tester.move(ready_made.move(empire=world(tester).id))
    assert len({house.dynasty.name.lower() for house in tester.table.state.court.houses}) == 6
