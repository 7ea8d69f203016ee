"""Decks in many scripts read exactly, in every encoding that can hold them."""

import pytest

from game.app.decks.own_decks import read_deck
from game.table.decoding import Decoded, decoded
from tests.spreadsheets import as_csv, grid_of

WESTERN = ["L’été « où » ça brûle", "Größe über der Straße", "¿Qué pasó, señor?", "Þú átt ævintýri"]
OTHERS = ["Кто ты?", "龍の国の王朝", "שלום עולם", "مرحبا بك", "ใครคือคุณ", "Tiếng Việt đẹp", "Go 🐉🔥👑"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.sampled(6)
@pytest.mark.parametrize("rewritten", [1, 48])
@pytest.mark.parametrize("words", WESTERN + OTHERS)
def test_a_deck_reads_exactly_and_only_an_old_encoding_is_questioned(words, rewritten):
    head, *rows = grid_of("dynasty")
    grid = [head, *([*row[:3], words, f"{words} {words}"] for row in rows[:rewritten]), *rows[rewritten:]]
    for encoding in UNICODE + ["cp1252"] * (words in WESTERN):
        _, deck, samples, _ = read_deck(as_csv(grid, encoding))
        assert (deck.schemes[0].title, bool(samples)) == (words, encoding == "cp1252"), encoding


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize("title", ["龍", "龍の国の王朝", "王朝", "é", "Ñ", "ไ"])
def test_utf_8_with_no_mark_and_one_foreign_title_is_not_taken_for_an_old_encoding(game, title):
    head, first, *rows = grid_of(game)
    first[head.index("title")] = title
    text = as_csv([head, first, *rows], "utf-8")
    assert decoded(text) == Decoded(text.decode(), assumed=False)
