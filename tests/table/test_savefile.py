import json

import pytest

from game.app.games import rules_of
from game.table import limits, savefile
from game.table.loading import load
from game.table.nesting import too_deep
from game.table.random_play import played_out, seated_table
from game.table.refusal import Refusal

STORY = "Café “Ω” שלום 🐉 \\ ]}]} [[[["


@pytest.fixture(scope="module")
def table():
    table = played_out(seated_table(rules_of("dynasty"), 4, "file"))
    table.tell("headline", STORY)
    return table


def edited(text, **how):
    return json.dumps(json.loads(text), ensure_ascii=False, **how)


@pytest.mark.parametrize(
    "journey",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: f"\n\n  {text}\n\n".encode(),
        lambda text: f"Here is our game:\n```json\n{text}```\n-- \nSent from a tablet".encode(),
        lambda text: f"[EXTERNAL] Hi\n{text}".encode(),
        lambda text: f'A 7" tablet {{really}} :-[ {{"to": "you"}} {text} {{bye}} [1] "'.encode(),
        lambda text: f"{'[' * 40} {text} {'[' * 40}".encode(),
        lambda text: f"[{text}]".encode(),
        lambda text: f'{{"message": {text}}}'.encode(),
        lambda text: f'It begins {{"app":"regnal"}}, like so: {text}'.encode(),
        lambda text: ("On Monday [1] you wrote:\n> > " + text.replace("\n", "\r\n> > ")).encode(),
        lambda text: f"{text}\nYou wrote:\n{text}".encode(),
        lambda text: '[x] {"y} ' + json.dumps(dict(reversed(json.loads(text).items()))) + " {z}",
        lambda text: edited(text).encode("utf-32"),
        lambda text: edited(text, indent=4).encode(),
        lambda text: edited(text, indent="\t", sort_keys=True).encode(),
        lambda text: edited(text).encode("utf-16"),
        lambda text: edited(text).encode("utf-16-le"),
        lambda text: ("\ufeff" + edited(text)).encode("utf-16-be"),
    ],
)
def test_a_save_opens_the_same_after_an_editor_or_a_mail_program(table, journey):
    [lines] = savefile.read(journey(savefile.write([table.lines])))
    opened = load(lines, rules_of)
    assert (opened.states, opened.told) == (table.states, table.told)
    assert opened.told["headline"] == STORY


@pytest.mark.parametrize("stride", [97, pytest.param(1, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_every_truncation_is_called_cut_off(game, stride):
    table = played_out(seated_table(rules_of(game), 4, "cut"))
    table.tell("headline", STORY)
    # Every kind of position, with the deck and the middle of the game left out to keep this quick.
    header = json.dumps({**json.loads(table.lines[0]), "deck": {"cards": [{"words": STORY}]}})
    data = savefile.write([[header, *table.lines[1:12], *table.lines[-12:]]]).encode().rstrip()
    for length in range(1, len(data), stride):
        with pytest.raises(Refusal, match="cut off"):
            savefile.read(data[:length])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_cut_through_a_character_is_still_a_cut(encoding):
    data = '{"app":"regnal","format":1,"games":[{"log":["🐉🐉'.encode(encoding)
    with pytest.raises(Refusal, match="cut off"):
        savefile.read(data[:-1])


def test_two_saves_in_one_message_are_both_read(table):
    other = seated_table(rules_of("empire"), 2, "other").lines
    text = f"Ours: {savefile.write([table.lines])} and [theirs]: {savefile.write([other])}"
    assert savefile.read(text) == [table.lines, other]


def test_a_save_in_windows_1252_reads_and_says_so():
    text = '{"app":"regnal","format":1,"games":[{"log":["Écu d’or, 5 €"]}]}'
    old, new = savefile.opened(text.encode("cp1252")), savefile.opened(text.encode())
    assert (old.logs, old.assumed, new.assumed) == (new.logs, True, False)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b'{"type":"excalidraw","elements":[]}', "not a Regnal save"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\xff", "not a Regnal save"),
        (b'[{"app":"regnal"}]', "not a Regnal save"),
        (b'{"app":"regnal","format":99,"shelves":{}}', "newer version"),
        (b'[Hi] {"app":"regnal","format":1,"games":[{"log":[{"v":1} Sent from a tablet', "cut off"),
        (b'"app":"regnal","format":1,"games":[]}', "beginning is missing"),
        (b'{"app":"regnal","format":1,"ga\nmes":[]}', "broken in two"),
        ("{“app”:“regnal”,“format”:1}".encode(), "curled"),
        (b'{"app":"regnal","format":1,"games":[]}', "holds 0 games"),
        (b'{"app":"regnal","format":1,"games":[7]}', "none of its steps"),
        (b'{"app":"regnal","format":1,"games":[],"decks":7}', "decks are not a list"),
        (b'{"app":"regnal","format":1,"games":[],"decks":[7]}', "has no name"),
        (b'{"app":"regnal",\n"format":1,,"games":[]}', "damaged at line 2, column 12"),
        (b'{"app":"regnal","format":' + b"9" * 5000 + b"}", "number too long"),
        (b'{"app":"regnal","games":' + b"[" * 100_000, "nested more than"),
        (b'{"app":"regnal","games":[' + b'{"v":1},' * (limits.RECORDS + 1), "over 80,000 records"),
        (b'{"app":"regnal","log":[' + b'{"play":[]},' * (limits.PLAY_STEPS + 1), "over 20,000 steps"),
        (b" " * (limits.FILE_BYTES + 1), "over 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_told_apart(data, message):
    with pytest.raises(Refusal, match=message):
        savefile.read(data)


def test_nesting_counts_brackets_outside_strings_only():
    deepest = "[" * limits.NESTING + "]" * limits.NESTING
    assert not too_deep(f"{deepest}{deepest}")
    assert too_deep(f"[{deepest}]")
    assert not too_deep(json.dumps(['\\"' + "[" * 99]))
    assert too_deep('["\\\\",' + "[" * 99)
