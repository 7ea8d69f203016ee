from xml.etree.ElementTree import fromstring

import pytest

from game.atlas.model.sites import Site
from game.atlas.places.stand_ins import stamps_for
from game.atlas.rendering.papers import paper_of
from game.atlas.stamping import stamps


def test_there_are_over_a_hundred_stamps_and_each_has_art_of_its_own():
    drawings = {stamps.definition(stamp, "k").replace(f"k-{stamp}", "") for stamp in stamps.CATALOGUE}
    assert len(drawings) == len(stamps.CATALOGUE) >= 100
    assert all(fromstring(drawing).find(".//path") is not None for drawing in drawings)


def test_every_crest_has_its_own_glyph():
    assert len({str(stamps.glyph(crest)) for crest in (*stamps.CRESTS, "nonesuch")}) == len(stamps.CRESTS) + 1


@pytest.mark.parametrize(
    ("typed", "first"), [("Harb", "port"), ("mines", "gold-mine"), ("drag", "dragon-head")]
)
def test_a_search_finds_by_names_and_other_words_as_they_are_typed(typed, first):
    assert stamps.search(typed)[0] == first


def test_a_search_may_find_nothing_but_an_offer_always_has_stamps():
    assert stamps.search("zzz") == ()
    paper = paper_of("parchment")
    assert len(stamps_for(Site("entry-1", "zzz", 0, None), paper, 4)) == 4
    assert stamps.fitting("the great aqueduct", paper.categories)[0] == "aqueduct"


@pytest.mark.parametrize("word", ["airlock", "corridor", "hydroponics", "apartment", "police"])
def test_ships_and_cities_have_stamps(word):
    assert stamps.search(word)


def test_credits_name_the_authors_of_the_icons_used():
    assert stamps.credits(["lion", "camel", "castle"]) == {"Lorc": ("Lion",), "Delapouite": ("Camel",)}
    assert stamps.credit_line(["castle"]) == ""
    credited = sum(map(len, stamps.credits().values()))
    assert credited == sum(entry.author != "regnal" for entry in stamps.CATALOGUE.values())
