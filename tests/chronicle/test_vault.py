"""A vault, read with real parsers."""

import re
import unicodedata
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest
import yaml
from markdown_it import MarkdownIt

from game.cli import main
from game.table import savefile
from tests.dynasty.scripted import real
from tests.empire.playing import quiet_game
from tests.sagas import sample_saga

LINK = re.compile(r"\[\[([^\]|#]+)(?:#[^\]|]*)?(?:\|[^\]]*)?\]\]")
AWKWARD = [
    "Ford",
    "FORD",
    "ford.",
    "CON",
    "a/b\\c:d*?",
    "[[x]]|#^y",
    "---\nyes: no",
    "<script>",
    "שלום",
    "é" * 200,
]


@pytest.fixture
def vault_of(tmp_path, capsysbinary):
    def vault_of(*tables):
        (path := tmp_path / "save.json").write_text(savefile.write(table.lines for table in tables), "utf-8")
        assert main(["chronicle", str(path), "--format", "vault"]) == 0
        archive = ZipFile(BytesIO(capsysbinary.readouterr().out))
        assert len({unicodedata.normalize("NFC", n).casefold() for n in archive.namelist()}) == len(
            archive.namelist()
        )
        return {name: archive.read(name).decode() for name in archive.namelist()}

    return vault_of


def checked(files):
    """Each note's front matter and the notes that it links to, by its name."""
    targets = {form for name in files for form in (PurePosixPath(name).name, name)}
    notes = {}
    for name, text in files.items():
        for part in name.split("/"):
            assert not re.search(r'[<>:"\\|?*#^\[\]\x00-\x1f]|[. ]$|^\.|^(con|prn|aux|nul)(\.|$)', part, re.I)
            assert len(part.encode()) <= 255
        if name.endswith(".md"):
            _, front, body = re.split(r"^---\n", text, maxsplit=2, flags=re.MULTILINE)
            tokens = [
                child for token in MarkdownIt().parse(body) for child in (token, *(token.children or ()))
            ]
            assert not [token for token in tokens if token.type.startswith("html")]
            links = set(LINK.findall(text))
            assert all(link in targets or f"{link}.md" in targets for link in links), name
            notes[PurePosixPath(name).stem] = (
                yaml.safe_load(front),
                {PurePosixPath(link).name for link in links},
            )
    return notes


def test_the_sample_saga_has_no_dead_link_and_its_links_go_both_ways(vault_of):
    notes = checked(vault_of(*sample_saga()))
    kinds = {front["type"] for front, _ in notes.values()}
    assert kinds >= {"figure", "group", "place", "resource", "conflict", "dynasty", "era", "entry"}
    assert {"Start here", "Timeline", "Map", "Threads left open"} <= notes.keys()
    pairs = [
        (name, other)
        for name, (front, links) in notes.items()
        for other in links & notes.keys()
        if front["type"] == "figure" and notes[other][0]["type"] == "entry"
    ]
    assert len(pairs) > 30 and all(name in notes[entry][1] for name, entry in pairs)


def test_awkward_names_stay_text_and_stay_apart(vault_of):
    game = quiet_game()
    for name in AWKWARD:
        game.add("character", name=name)
    notes = checked(files := vault_of(game.table))
    assert sum(front["type"] == "figure" for front, _ in notes.values()) == len(AWKWARD)
    assert any(re.search("\u2068[^\u2069]*שלום[^\u2069]*\u2069", text) for text in files.values())


def test_an_unfinished_games_vault_holds_no_scheme_that_is_still_secret(vault_of):
    game = real().fight(1).plot(0)
    played = set(game.court.conflicts[0].schemes)
    text = " ".join(vault_of(game.table).values())
    assert {scheme.id for scheme in game.table.deck.schemes if scheme.text in text} == played
