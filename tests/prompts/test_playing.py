"""An own game from its file to its book, through the app."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from game.app.decks.own_decks import OwnDecks
from game.app.games import box_of
from game.app.story.reading import own_book, whole_book
from game.atlas.model.marks import Stamp
from game.chronicle.formats import FORMATS
from game.chronicle.pieces import Wishes
from game.language import installed, speaking
from game.prompts.deck import example
from game.prompts.markup import as_runs
from game.prompts.names import Names
from game.table import limits, savefile
from game.table.random_play import played_out
from tests.app.test_themes import TOUCHY
from tests.sagas import finished, written
from tests.tablet import Tester, half_played

FERRY = Path(__file__).with_name("the-last-ferry.csv").read_bytes()
HOSTILE = (
    "<script>alert(1)</script><img src=//evil.test/a onerror=x><iframe src=//evil.test></iframe>"
    "![a](https://evil.test/b) <i style='background:url(//evil.test)'>Words</i> [here](//evil.test)"
)


def imported(data=FERRY, tester=None, **fields):
    tester = tester or Tester()
    return tester, tester.tap("import", upload=data, **fields).notice


def begun(data=FERRY, players=3, **options):
    tester, notice = imported(data)
    tester.tap(notice.do, **notice.fields)
    names = {"name-0": "Ada", "name-1": "Bo", "name-2": "Cy"}
    tester.move(tester.table.waiting[0].move(players=players, **names, **options))
    return tester


def do(tester, kind, **answers):
    [ask] = (ask for ask in tester.table.asks if ask.kind == kind)
    return tester.move(ask.move(**answers))


def at_the_quay(**options):
    tester = begun(**options)
    do(tester, "read"), do(tester, "read")
    return tester


def games(tester):
    return [(own.name, own.byline) for own in OwnDecks(tester.device).all()]


def test_an_import_says_what_it_plays_and_what_was_left_out_and_is_listed_once():
    tester, notice = imported()
    assert "2 instruction cards, 3 of 4 questions, 2 of 3 questions and an ending" in notice.text
    assert "Left out" in notice.text and "<dialog" not in tester.page.html
    assert "already here" in imported(tester=tester)[1].text
    assert games(tester) == [("The Last Ferry", "A test sheet")]


def test_pasted_lists_are_games_of_their_own_and_a_file_gives_its_name():
    tester = Tester()
    for text in ("Who?\nWhy?", "What?\nWhen?", "Who?\nWhy?"):
        tester.tap("import-deck", text=text)
    tester.tap("panel", name="own-games")
    assert tester.tap("import-deck", text="Hm").refusal.field == "text"
    imported(b"Where?\nHow?", tester, name="Wake.txt")
    assert [name for name, _ in games(tester)] == ["Our questions", "Our questions (2)", "Wake"]


@pytest.mark.parametrize(
    ("data", "words"),
    [(FERRY + b"\nfour,,Who?", "Row 19, column A"), (FERRY + b"\noption,phaseHelpText,x", "Phases format")],
)
def test_a_bad_file_on_home_shows_its_faults_and_changes_nothing(data, words):
    tester, _ = imported(data.replace(b",\n\nfour", b",\nfour"))
    assert words in tester.page.html and tester.device.notes == {}


def test_a_card_is_passed_on_and_is_put_away_once_everyone_has_passed():
    tester = at_the_quay()
    first = tester.table.state.card
    assert (tester.page.speaker, do(tester, "pass").page.speaker) == ("Cy", "Ada")
    do(tester, "answer", words="My boots")
    second = tester.table.state.card
    assert [do(tester, "pass").page.speaker for _ in range(3)] == ["Cy", "Ada", "Bo"]
    assert tester.table.state.card not in (first, second)
    [entry] = own_book(tester.open_game).entries()
    assert (entry.teller, entry.passages[0].text, entry.note[-1].text) == ("Ada", "My boots", "Cy")
    assert tester.table.rules.teller(tester.table.states, entry.passages[0].key) == "Ada"


def test_a_back_is_seen_only_once_the_card_is_turned():
    tester = begun(b"a,b,c,d\n1,,Front?,The back?\n1,,Front?,The back?")
    assert "The back" not in tester.page.html + tester.tap("audience").payload["html"]
    assert "The back" in do(tester, "turn").page.html and "The back" in tester.tap("audience").payload["html"]
    assert "The back" not in do(tester, "answer").page.html
    do(tester, "answer")
    assert [entry.prompt for entry in own_book(tester.open_game).entries()] == ["Front?\nThe back?", "Front?"]


def test_the_x_card_puts_a_card_out_of_the_story_and_the_same_player_draws():
    tester = at_the_quay()
    assert "Put this card away" in tester.tap("panel", name="x-card").page.html
    page = do(tester, "skip").page
    assert (page.speaker, "<dialog" in page.html) == ("Cy", False)
    assert not list(own_book(tester.open_game).entries())


def test_ending_early_goes_to_the_ending_and_keeps_what_was_written():
    tester = at_the_quay()
    tester.type(tester.table.waiting[0].boxes[0].moment, "Half an answer")
    assert "Do you go back?" in do(tester, "conclude").page.html
    assert do(tester, "answer").page.screen == "over"
    book = own_book(tester.open_game)
    assert [chapter.title for chapter in book.chapters] == ["The quay", "The far bank"]
    assert next(book.entries()).passages[0].text == "Half an answer"
    assert do(begun(b"Who?\nWhy?"), "conclude").page.screen == "over"


def test_the_map_is_there_only_if_it_is_turned_on():
    assert not begun().open_game.map_view and not own_book(begun().open_game).has_map
    tester = at_the_quay(map="stars")
    tester.tap("map-draw", kind="stamp", stamp="town", x=400, y=300, name="Wolf Rock")
    assert tester.page.paper == "stars" and "Wolf Rock" in tester.tap("export-story", format="svg").file.text


def test_credit_and_licence_are_in_the_book_and_a_save_carries_its_cards():
    licence = b'\noption,license,"<a href=""https://example.org/by"">CC BY 4.0</a>"'
    table = played_out(begun(FERRY + licence).table)
    elsewhere, _ = imported(savefile.write([table.lines]).encode())
    elsewhere.tap("open", slot=elsewhere.device.slots()[0])
    assert (games(elsewhere), elsewhere.table.deck) == ([], table.deck)
    book = elsewhere.tap("export-story", format="html").file.text
    assert (
        "Played with Regnal. The cards: The Last Ferry · A test sheet · CC BY 4.0 (https://example.org/by)"
        in book
    )


def test_no_html_and_no_address_of_a_file_reaches_a_screen_or_an_export():
    cell = f'"{HOSTILE}"'
    options = "".join(f"option,{name},{cell}\n" for name in ("gameTitle", "byline", "gameBlurb", "license"))
    cards = "".join(f"{deck},{cell},{cell},{cell}\n" for deck in range(3))
    tester, notice = imported(f"a,b,c,d\n{options}{cards}".encode())
    shown = [notice.text, tester.tap("panel", name="own-games", of=notice.fields["deck"]).page.html]
    shown[1] = re.sub(
        r"(?s)<form.*</form>|<template.*</template>", "", shown[1]
    )  # The editor holds the source.
    shown.append(tester.tap("new", **notice.fields).page.html)
    tester.move(tester.table.waiting[0].move(map="parchment"))
    while not tester.table.over:
        shown += [do(tester, "turn").page.html, tester.tap("audience").payload["html"]]
        tester.move(tester.table.waiting[0].move())
    shown += [written(tester.table, kind) for kind in FORMATS]
    assert all("Words" in each for each in shown[:9])
    assert not re.findall(r".{20}(?:evil\.test|alert\(|onerror).{20}", "".join(shown))


def test_words_that_only_look_like_html_or_markdown_stay_words_in_every_export():
    cell = r"&lt;img src=//a.test&gt; \!\[a\](//a.test) Words"
    options = "".join(f"option,{name},{cell}\n" for name in ("gameTitle", "byline", "license"))
    cards = "".join(f"{deck},{cell},{cell},{cell}\n" for deck in (1, 1, 2))
    tester = begun(f"a,b,c,d\n{options}{cards}".encode(), map="parchment")
    while not tester.table.over:
        do(tester, "turn"), do(tester, "answer", words="Yes")
    book = own_book(tester.open_game)
    notes = [piece.text for kind in ("md", "vault") for piece in FORMATS[kind].pieces(book, Wishes())]
    shown = [MarkdownIt().render(re.sub(r"(?s)\A---\n.*?\n---\n", "", note)) for note in notes]
    shown += [written(tester.table, kind) for kind in ("html", "poster", "svg")]
    assert "Words" in shown[0] and not re.findall(r"<img src=.?//a.{0,40}", "".join(shown))


def test_a_game_is_edited_shared_and_deleted_for_good():
    tester, notice = imported()
    of = notice.fields["deck"]

    def on_card(action, card, **fields):
        tester.tap("panel", name="own-games", of=of, card=card)
        return tester.tap(action, of=of, card=card, **fields)

    assert on_card("edit-own-card", "new", deck="x", text="Who rows?").refusal.field == "deck"
    assert on_card("edit-own-card", "new", deck="1", text=" ").refusal.field == "text"
    on_card("edit-own-card", "new", deck="1", text="Who rows?")
    assert tester.tap("edit-own-card", of=of, card="new", deck="1", text="Who rows?").page is None
    undo = on_card("delete-own-card", 2).notice
    assert tester.tap("delete-own-card", of=of, card=2).page is None
    assert "leave behind" not in tester.device.everything()
    tester.tap(undo.do, **undo.fields)
    assert tester.tap("edit-own-game", of=of, title="Ours", draws="lots").refusal.field == "draws"
    tester.tap("edit-own-game", of=of, title="Ours", byline="By us", draws="1,1")
    assert games(tester) == [("Ours", "By us")]

    file = tester.tap("export-deck", deck=of, format="csv").file
    friend, _ = imported(file.text.encode())
    [mine], [theirs] = (OwnDecks(each.device).all() for each in (tester, friend))
    game = OwnDecks(friend.device).cards(theirs)
    assert game == OwnDecks(tester.device).cards(mine) and len(game.cards) == 11 and file.name == "Ours.csv"

    tester.fill(f"edit-own-card|{of}|3", {"text": "An unsent ferryman"})
    tester.tap("delete-own-game", of=of)
    assert not re.search("ferryman|Ours|By us", tester.device.everything())
    assert "no longer" in tester.tap("new", **notice.fields).refusal.message


def test_a_backup_brings_back_own_games_beside_a_full_set_of_decks():
    tester, notice = imported()
    stored = json.loads(tester.device.note(f"deck:{notice.fields['deck']}"))
    decks = [
        {"name": f"G{n}", "chosen": True, "deck": stored | {"title": f"G{n}"}}
        for n in range(limits.DECKS + 1)
    ]
    elsewhere, said = imported(json.dumps(json.loads(savefile.write([])) | {"decks": decks}).encode())
    assert said.text == "Imported 13 games of your own." and games(elsewhere)[0] == ("G0", "A test sheet")
    elsewhere.tap("new", game="prompts")
    assert elsewhere.table.deck.title == "The Last Night"


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_the_example_follows_a_finished_game_and_names_its_world(game):
    tester, earlier = Tester(), finished(game)
    world = box_of(game).saga.give(earlier)
    assert "Tell its last night" in tester.open(earlier).page.html
    assert "Tell its last night" in tester.tap("panel", name="saga").page.html
    tester.tap("begin-sequel", epilogue="yes")
    shown = ""
    while not tester.table.over:
        shown += unescape(tester.move(tester.table.waiting[0].move()).page.html)
    assert len(tester.table.state.players) == len(world.players)
    empire, capital = {"empire": ("Orrowen", "Kingsferry"), "dynasty": ("the Tidereach", "the capital")}[game]
    assert f"Tomorrow, {empire} will be over" in shown and f"still in {capital} tonight" in shown
    assert not re.search(r"\{\w+\|", shown)
    names, fill = tester.table.state.inherited.names, tester.table.state.inherited.names.filling
    assert set(names.figure) <= set(world.characters) and fill()("{group|x}") in world.groups
    assert [chapter.title for chapter in whole_book(tester.dispatcher.app).chapters][-1] == "Sunrise"


def test_the_last_night_takes_only_places_for_places():
    tester = Tester()
    world = box_of("empire").saga.give(finished("empire"))
    names = ("Wool", "The compass", "Honey", "The Sunken Temple", "A hidden village", "")
    marks = tuple(Stamp(id=f"1-{n}", x=9 * n, y=9, stamp="town", name=name) for n, name in enumerate(names))
    table = tester.dispatcher.app.shelf.new_table("prompts", None)
    box_of("prompts").saga.take(table, replace(world, marks=marks))
    assert set(table.state.inherited.names.place) == {"The Sunken Temple", "A hidden village"}


def test_a_name_takes_its_place_in_the_sentence():
    fill = Names(place=("A hidden village",), group=("El Consejo",)).filling()
    assert fill("{place|x}? You see {place|x}.") == "A hidden village? You see a hidden village."
    with speaking(installed()["es"]):
        assert fill("En nombre de {group|x}.") == "En nombre del Consejo."


@pytest.mark.parametrize("language", TOUCHY)
def test_the_example_touches_no_theme(language):
    with speaking(installed()[language]):
        words = " ".join(f"{card.text} {card.back}" for card in example().cards)
    assert not re.findall(rf"(?i)\b(?:{TOUCHY[language]}|burn\w*|fuego)\b", words)


def test_the_book_keeps_a_cards_emphasis():
    tester = begun(b"a,b,c" + b"\n1,,The *first* night of **<what>**?" * 2)
    do(tester, "answer")
    assert "<strong>first</strong> night of <strong>&lt;what&gt;</strong>?" in written(tester.table, "html")
    assert as_runs(["***A*** &#0;b", "", "- *c*"]) == ("", "A", " \ufffdb\n• ", "c", "")


def test_a_solo_game_with_a_map_folds_its_box_away_until_the_card_is_turned():
    def is_folded(page):
        return page.html.index("fold writing") < page.html.index('name="words"')

    tester = begun(b"a,b,c,d\n1,,Who?,Why?\n1,,Who?,Why?", players=1, map="stars")
    assert is_folded(tester.page) and not is_folded(do(tester, "turn").page)


def test_instructions_are_reordered_and_no_edit_reaches_a_game_in_play():
    tester = begun(b"a,b,c\n0,,A\n1,,Who?\n0,,B\n0,,C")
    [own] = OwnDecks(tester.device).all()
    tester.tap("home")
    assert 'name="order"' in tester.tap("panel", name="own-games", of=own.id, card=3).page.html
    card = {"of": own.id, "card": 3, "deck": "0", "text": "D"}
    assert tester.tap("edit-own-card", **card, order="4").refusal.field == "order"
    tester.tap("edit-own-card", **card, order="1")
    assert [card.text for card in OwnDecks(tester.device).cards(own).cards] == ["D", "A", "Who?", "B"]
    tester.tap("open", slot=tester.device.slots()[0])
    assert [card.text for card in tester.table.deck.cards] == ["A", "Who?", "B", "C"]


def test_an_unfinished_game_has_no_last_night():
    tester = begun()
    assert not re.search("tab-saga|tab-lapse", tester.tap("panel", name="story").page.html)
    tester.open(half_played("empire"))
    assert "last night" not in tester.tap("panel", name="saga").page.html
    assert "No other game" in tester.tap("begin-sequel", epilogue="yes").refusal.message


def test_the_start_imports_no_markdown():
    start = "import sys, game.app.dispatcher, game.prompts.box; print('markdown_it' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", start], text=True).strip() == "False"


def test_a_card_with_no_heading_gives_its_number_once():
    tester = begun(b"Who is late?\nWho is early?\nWho never comes?\n")
    assert re.findall(r">(Card 1[^<]*)<", tester.page.html) == ["Card 1 of 3"]
