"""What a name is taken to name."""

import csv
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from game.atlas.model.brushes import Brush, WashColour
from game.atlas.naming.kinds import KINDS
from game.atlas.naming.meaning import meaning_of
from game.atlas.naming.pictures import stamp_for
from game.atlas.naming.vocabulary import vocabulary_of
from game.atlas.stamping.stamps import CATALOGUE
from game.language import installed, speaking
from game.settings.built_in import built_in
from game.table.setting import PAPERS

HERE = Path(__file__).parent
BRUSHES = {
    *get_args(Brush),
    "water",
    "desks",
    "constellation",
    "tunnel",
    *(f"{colour}-wash" for colour in get_args(WashColour)),
}


def kind_of(name, context):
    """`context` is a role, and then a built-in setting's id if it is not fantasy."""
    role, _, setting = context.strip().partition(" ")
    [carried] = built_in(setting or "fantasy").parts
    return meaning_of(name, role, carried.paper).kind


def scored(file):
    """Counts the rows of `name,context,kind` that are right, plain and wrong, and lists all but the right."""
    counts, misses = Counter(right=0, plain=0, wrong=0), []
    for row in csv.DictReader(file.read_text("utf-8-sig").splitlines()):
        wanted, found = set(row["kind"].strip().split("|")), kind_of(row["name"], row["context"])
        assert wanted <= {*KINDS, "none"}, row
        verdict = "right" if (found or "none") in wanted else "wrong" if found else "plain"
        counts[verdict] += 1
        if verdict != "right":
            misses.append(
                f"{verdict}: {row['name']} ({row['context']}) is {row['kind']}, not {found or 'none'}"
            )
    return counts, misses


@pytest.mark.parametrize("file", sorted(HERE.glob("names/??.csv")), ids=lambda file: file.stem)
def test_names_that_were_written_with_the_vocabulary_unseen(file):
    with speaking(installed()[file.stem]):
        counts, misses = scored(file)
    print(file.stem, dict(counts), *misses, sep="\n")
    assert counts["right"] >= 0.8 * counts.total() and counts["wrong"] <= 0.05 * counts.total()


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_built_in_settings_suggestions_are_read_rightly(language):
    with speaking(installed()[language]):
        counts, misses = scored(HERE / f"names/suggestions-{language}.csv")
    assert counts["right"] > 300 and misses == []


def test_a_plain_mark_is_scored_as_neither_right_nor_wrong(tmp_path):
    file = tmp_path / "en.csv"
    rows = [
        "The Fen,terrain,lake|marsh",
        "Zorb,landmark,none",
        "Zorb,landmark,inn",
        "The Bridge,terrain ship,bridge",
    ]
    file.write_text("\n".join(["name,context,kind", *rows]))
    assert scored(file)[0] == {"right": 2, "plain": 1, "wrong": 1}


@pytest.mark.parametrize(
    ("language", "name", "context", "kind"),
    [
        ("en", "Sea salt", "resource", "salt"),
        ("en", "Black reed", "resource", "plant"),
        ("en", "the Eel Fens", "terrain", "marsh"),
        ("en", "The Dragon Inn", "project", "inn"),
        ("en", "The Salt Road", "project", "road"),
        ("en", "Mutton", "resource", "livestock"),
        ("en", "Blackmere", "terrain", "lake"),
        ("en", "Ravensford", "landmark", "bridge"),
        ("en", "Ravensford", "city", "settlement"),
        ("en", "Lake Sorrow", "terrain", "lake"),
        ("en", "River pearls", "resource", "gem"),
        ("en", "The Sleeping Giant", "terrain", ""),
        ("en", "The Dragon Snerk", "landmark", ""),
        ("en", "Abbey of the Seven Wolves", "project", "temple"),
        ("en", "Build a wall", "project", "wall"),
        ("en", "Tame the dragon", "project", "idea"),
        ("en", "A school of fish", "discovery", "fish"),
        ("en", "A school of magic", "project", "school"),
        ("en", "Cargo Bay Two", "terrain ship", "store"),
        ("en", "A second bridge", "project ship", "command"),
        ("en", "A fleet", "project sci-fi", "spacecraft"),
        ("en", "", "project", ""),
        ("en", "'', 12 (", "project", ""),
        ("es", "La Posada del Dragón", "project", "inn"),
        ("es", "el camino de la sal", "project", "road"),
        ("es", "Las Cienagas de las Anguilas", "terrain", "marsh"),
        ("es", "La Montana Gris", "terrain", "mountain"),
        ("es", "La Vieja Abadía", "landmark", "temple"),
        ("es", "Peces de río", "resource", "fish"),
        ("es", "Riofrío", "terrain", "river"),
        ("es", "Construir un faro", "project", "lighthouse"),
        ("es", "Mirror Lake", "terrain", "lake"),
        ("es", "Silver mine", "project", "mine"),
        ("es", "Alien ruins", "discovery", "ruin"),
        ("es", "A call centre", "project corporate", "office"),
        ("en", "La Posada del Dragón", "project", "inn"),
        ("en", "El Lago Negro", "terrain", "lake"),
        ("en", "Lake de Vere", "terrain", "lake"),
        ("en", "Faro", "landmark", "lighthouse"),
        ("en", "Torre Negra", "landmark", "tower"),
        ("en", "Montañas Grises", "terrain", "mountain"),
        ("en", "Gran Muralla", "project", "wall"),
        ("en", "Viejo Molino", "landmark", "mill"),
        ("en", "Sal marina", "resource", "salt"),
        ("en", "Red Zorb", "landmark", ""),
        ("en", "Central", "landmark", ""),
        ("en", "Mina's", "landmark", ""),
        ("en", "Vega Station", "landmark", "station"),
        ("en", "Torrendal", "landmark", ""),
    ],
)
def test_the_head_noun_decides(language, name, context, kind):
    with speaking(installed()[language]):
        assert kind_of(name, context) == kind


@pytest.mark.parametrize(
    ("name", "stamp"),
    [
        ("Sea salt", "powder"),
        ("Black reed", "reed"),
        ("Mutton", "sheep"),
        ("A maze", "plain-mark"),
        ("A racetrack", "racetrack"),
        ("Dark matter", "atom"),
        ("Amber", "amber"),
        ("Glass", "plain-mark"),
        ("The Queen's tomb", "mausoleum"),
    ],
)
def test_a_word_can_have_a_closer_picture_than_its_kind(name, stamp):
    assert stamp_for(meaning_of(name, "resource", "parchment"), "resource", "parchment") == stamp


@pytest.mark.parametrize("language", installed())
def test_a_vocabulary_is_wide_and_names_only_kinds_and_pictures_that_exist(language):
    senses = vocabulary_of(installed()[language]).senses
    every = {sense for each in senses.values() for sense in each}
    assert len(senses) > 2000 and {sense.kind for sense in every} == set(KINDS)
    assert {sense.picture for sense in every} <= {"", *CATALOGUE, *BRUSHES}


def test_every_kind_has_pictures_on_every_paper_and_a_line_in_the_docs():
    for kind in KINDS.values():
        for paper in PAPERS:
            assert set() < set(kind.stamps(paper)) <= set(CATALOGUE) and set(kind.brushes(paper)) <= BRUSHES
    listed = re.findall(
        r"^\| `([a-z]+)` \|", (HERE.parent.parent / "docs/map-kinds.md").read_text(), re.MULTILINE
    )
    assert listed == list(KINDS)
