"""Decks that hold only what differs, and the gists that must not outlive their texts."""

import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from random import Random

import pytest

from game.app.decks.own_decks import layout_of, read_deck
from game.cli import main
from game.cli.files import saved_tables
from game.decks import partial
from game.dynasty.schemes.deck import explained
from game.dynasty.screens.cards import face
from game.empire.oracle import effects as fx
from game.language import installed, speaking
from game.table.random_play import random_steps
from tests.games import WITH_DECKS
from tests.spreadsheets import as_csv, changed, clean, grid_of, problems
from tests.tablet import Tester

SAVES = Path(__file__).parents[1] / "saves" / "1"


def changes(file):
    """The deck as a partial one."""
    layout, found = file.layout, []
    regnals = partial.by_place(layout, layout.built_in())
    for place, cells in partial.by_place(layout, file.deck).items():
        under = regnals.get(place, {})
        changed = {
            column.name
            for column in layout.columns
            if cells[column.name] != under.get(column.name, "")
            and (cells[column.name] or not column.explains)
        }
        if changed:
            found.append({c.name: cells[c.name] for c in layout.columns if c.key or c.name in changed})
    return found


def without(grid, *columns):
    return [[cell for name, cell in zip(grid[0], row, strict=True) if name not in columns] for row in grid]


@pytest.mark.parametrize(
    "data", ["suit,number,title\nSway,11,Halo", '[{"suit": "sway", "number": 11, "title": "Halo"}]']
)
def test_one_cell_changes_one_thing(data):
    deck = read_deck(data).deck
    was = clean("dynasty")
    assert deck.scheme("sway-11") == replace(was.scheme("sway-11"), title="Halo")
    assert sum(now != then for now, then in zip(deck.schemes, was.schemes, strict=True)) == 1


def test_a_prompt_keeps_its_effects_and_its_partner():
    a, b = read_deck("suit;rank;prompt;text\n♥;Q;a;Who knocks?").deck.card("QH").prompts
    assert (a.text, a.effects, a.gist) == ("Who knocks?", (fx.Add("group"),), "")
    assert b == clean("empire").card("QH").prompts[1]


def test_an_era_or_an_only_prompt_needs_no_side_and_may_gain_a_second():
    deck = read_deck("suit,rank,title\nClubs,Era,Rust\nHearts,King,The day").deck
    assert (deck.era("C").title, [each.title for each in deck.card("KH").prompts]) == ("Rust", ["The day"])
    deck = read_deck("suit,rank,prompt,text\nHearts,King,b,Or this").deck
    assert [each.title for each in deck.card("KH").prompts] == ["Before and after", "Or this"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("suit,rank,text\nHearts,2,Which?", "The 2 of Hearts has more than one prompt. Write a or b."),
        ("suit,number,title\n", "no cards"),
        ('{"game": "empire", "cards": []}', "no cards"),
        ("suit,rank,prompt,notes\nHearts,2,a,x", "No column here changes a card"),
        ("suit,number,title\nsway,1,A\nsway,1,B", "Row 2 is Sway 1 too"),
        ("suit,number,title,text\nsway,1,,New", "delete the whole column"),
        ("suit,number,title,txet\nsway,1,A,New", "Should it be “text”?"),
        ("suit,rank,prompt,title\nHearts,King,b,No text", "This is empty"),
    ],
)
def test_what_is_unclear_is_refused(data, words):
    [problem] = problems(data)
    assert words in problem.what


def test_a_blank_cell_empties_and_the_table_is_told():
    file = read_deck("suit,rank,prompt,effects,Notes\nHearts,Queen,a,,ours")
    assert file.deck.card("QH").prompts[0].effects == ()
    assert all(words in " ".join(file.remarks) for words in ("1 of the 102", "Row 2, effects", "“Notes”"))


def test_a_whole_deck_takes_nothing_from_the_built_in_one():
    grid = [row for row in without(grid_of("empire"), "title", "stamps", "gist") if row[2] != "b"]
    file = read_deck(as_csv(grid))
    [prompt] = file.deck.card("2H").prompts
    assert (prompt.title, prompt.stamps, file.remarks) == ("Before you came, something terrible had…", "", ())


@pytest.mark.parametrize("game", WITH_DECKS)
def test_a_spreadsheet_from_release_1_reads_whatever_its_own_columns_are_called(game):
    grid = [[*row, "Gift"] for row in without(grid_of(game), "gist", "approach")]
    assert read_deck(as_csv(grid)).deck == clean(game)


@pytest.mark.parametrize("game", WITH_DECKS)
def test_a_cut_off_file_does_not_pass_for_whole(game, tmp_path, capsys):
    (tmp_path / "cut.csv").write_bytes(as_csv(changed(grid_of(game), 3, title="Ours")[:21]))
    assert main(["deck", "check", str(tmp_path / "cut.csv")]) == 0
    out, error = capsys.readouterr()
    assert len(json.loads(out)["cards"]) == len(grid_of(game)) - 1
    assert all(words in error for words in ("changes 1 card.", "with 20 of the", "cut off"))


@pytest.mark.sampled(2)
@pytest.mark.parametrize("game", WITH_DECKS)
@pytest.mark.parametrize("seed", range(4))
def test_the_changed_rows_alone_and_the_differences_alone_give_the_same_deck(game, seed):
    luck, grid = Random(seed), grid_of(game)
    rows = luck.sample(range(2, len(grid) + 1), 9)
    edits = [
        {"title": "Ours"},
        {"text": "New"},
        {"text": "New", "gist": "Plain"},
        {"effects": "", "deadly": ""},
    ]
    for row in rows:
        grid = changed(grid, row, **luck.choice(edits))
    whole = read_deck(as_csv(grid))
    assert read_deck(as_csv([grid[0], *(grid[row - 1] for row in rows)])).deck == whole.deck != clean(game)
    assert read_deck(json.dumps(changes(whole))).deck == whole.deck


def test_a_gist_left_beside_a_rewritten_text_is_dropped_and_a_new_one_kept():
    grid = changed(changed(grid_of("dynasty"), 2, text="New"), 3, text="New", gist="Ours")
    file = read_deck(as_csv(grid))
    first, second = map(explained, file.deck.schemes[:2])
    assert (first.gist, first.approach, second.gist, second.approach) == ("", "", "Ours", "")
    assert "2 rewritten rows" in file.remarks[0]


@pytest.mark.parametrize("game", WITH_DECKS)
def test_every_built_in_card_has_a_short_gist_of_its_own(game):
    gists = [cells["gist"] for cells in partial.by_place(layout_of(game), clean(game)).values()]
    assert len(set(gists)) == len(gists) and all(10 < len(gist) <= 90 for gist in gists)


def test_no_approach_names_its_scheme():
    for scheme in clean("dynasty").schemes:
        assert 10 < len(scheme.approach) <= 110 and scheme.title.lower() not in scheme.approach.lower()


def test_games_from_release_1_show_plain_words_on_their_cards():
    [empire], [dynasty] = (saved_tables(SAVES / f"{game}-half.json") for game in ("empire", "dynasty"))
    cards = [*empire.state.oracle.eras, *(p for card in empire.state.oracle.cards for p in card.prompts)]
    assert all(card.gist for card in cards)
    while empire.waiting[0].kind != "prompt":
        next(random_steps(empire))
    shown = re.findall(r'class="plain-words"[^>]*>([^<]+)', Tester().open(empire).page.html)
    assert shown and set(map(unescape, shown)) <= {card.gist for card in cards}
    for scheme in dynasty.state.deck.schemes:
        assert clean("dynasty").scheme(scheme.id).gist in unescape(str(face(scheme)))


def test_an_english_deck_loses_a_stale_gist_on_a_spanish_tablet_too():
    data = as_csv(changed(grid_of("dynasty"), 2, text="New"))
    with speaking(installed()["es"]):
        first, second = read_deck(data).deck.schemes[:2]
    assert (first.gist, second) == ("", clean("dynasty").schemes[1])
