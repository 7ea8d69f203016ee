"""Which words are taken for a name. Each case marks the links that it expects with brackets."""

from unicodedata import normalize

import pytest

from game.chronicle.book import Subject
from game.chronicle.mentions import Mentions
from game.language import installed, speaking

ENGLISH_CAST = {
    "figure": "Mrs. Abbot; Chancellor Vey; Will Harrow; Red Tam; Oda the Lampkeeper; Marrec Tidewright; "
    "Crimson Kate; Beekeeper Quill; René Noël; Hope; The Crow; bob",
    "resource": "Iron",
    "place": "Home; The Crossing; The Far Light; 長安",
}
SPANISH_CAST = {
    "figure": "Sra. Abad; Canciller Vey; Rosa Harrow; Blanca Tam; Inés de la Torre; Apicultor Quiroga",
    "resource": "Hierro; Sal",
    "place": "El Paso",
}


def marked(text, cast, book=()):
    subjects = [Subject(name, kind, name) for kind, names in cast.items() for name in names.split("; ")]
    text = text.replace("[", "").replace("]", "")
    for start, end, _key in reversed(list(Mentions(subjects, book).find(text))):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


@pytest.mark.parametrize(
    "text",
    [
        "Mrs. Jones poured, and [Mrs. Abbot] drank.",
        "They bowed to the new Chancellor, and [Vey] left.",
        "A younger Beekeeper came. Beekeeper Jones stayed. We thanked [Quill].",
        "Will the harvest hold? We asked [Will].",
        "They will harrow the field for [Will Harrow].",
        "Red banners flew over [Red Tam]. Crimson sails followed.",
        "Red Banners Over The Bay",
        "They wore Red. Then [Red] laughed.",
        "Home is where we hide. They heard the iron in her voice, and rode to [Home].",
        "She had an iron will, a will of iron, and was iron-willed. Iron discipline held.",
        "They sold [iron] to us. [Iron] was scarce. The Iron Guard wanted more [iron].",
        "Tam Jones met Lady Harrow and Jane Tidewright in Vey Street.",
        "Jane Tidewright left. Then [Tidewright] followed Oda of the Hills.",
        "Queen [Oda] slept. [Oda] wakes. [Marrec] said no. [Marrec]’s boat sank.",
        "Hope for the best. We told [Hope].",
        "Crow feathers fell. The [Crow] laughed, and so did [bob].",
        "Crossing the river, they saw a far light, and then the [Far Light]. The [Crossing] began.",
        "他们到了[長安]城。",
        normalize("NFD", "We met [René Noël], and [Noël] wept. Renée did not."),
    ],
)
def test_a_name_is_linked_only_where_it_is_meant(text):
    assert marked(text, ENGLISH_CAST) == text


@pytest.mark.parametrize(
    "text",
    [
        "La Sra. Jiménez sirvió, y la [Sra. Abad] bebió.",
        "Saludaron al nuevo Canciller, y a [Vey]. El joven Apicultor no vino.",
        "Rosa era el cielo. Blanca nieve cayó sobre [Rosa] y [Blanca Tam].",
        "Tenía una voluntad de hierro, dura como el hierro. Vendieron [hierro] y [sal].",
        "¡Sal de aquí! Paso a paso llegaron a El [Paso].",
        normalize("NFD", "¿Huyó [Inés]? Inés Gómez no."),
    ],
)
def test_a_spanish_name_is_linked_only_where_it_is_meant(text):
    with speaking(installed()["es"]):
        assert marked(text, SPANISH_CAST) == text


@pytest.mark.parametrize(
    ("language", "cast", "text"),
    [
        ("en", "figure=Doctor Strange; Anne Baker", "Strange lights came. Baker and cook met. [Baker] left."),
        ("en", "figure=May Fielding; Jon Snow", "In May we left. Snow’s weight grew. [May Fielding] slept."),
        ("en", "figure=Will Harrow", "God’s Will be done. Free Will matters. They met the king. Will we?"),
        ("en", "figure=The Queen", "The new Queen met their Queen and the Queen of Sheba. The [Queen] sat."),
        ("en", "figure=General; Harbour Master", "General unrest grew. Harbour was shut. Ask the [General]."),
        ("en", "figure=Marrec Vey; Hale", "At Vey’s Landing we met O’Hale. [Vey]’s boat and [Hale]’s sank."),
        ("en", "place=Haven; Reach; Highmarket", "Haven’t we won? Reach for it. [Highmarket] burns."),
        ("en", "place=The Old Road", "Another old road ran beside the [old road]."),
        ("en", "group=The Council", "A Council met, and so did the Council of Nine and the [Council]."),
        ("en", "resource=Fish; Water", "They fish here, and began to water. Fish for it! [Fish] were few."),
        ("en", "resource=Fish; Salt", "We row and fish in it. We sold [salt] and [fish]."),
        ("es", "resource=Vino; Pesca; Sal", "El rey vino. Él pesca en paz. Sal, vil. Trajo el [vino]."),
        ("es", "figure=Juan Herrero; Julio Prado", "En Julio ardió la noche de San Juan. Vimos a [Juan]."),
        ("es", "figure=El Canciller", "Vimos al nuevo Canciller, y no al [Canciller]."),
        ("es", "group=El Consejo", "Hubo un Consejo de Guerra, y la guardia alta. Consejo no pedido."),
    ],
)  # fmt: skip
def test_an_everyday_word_is_not_taken_for_the_name_that_it_spells(language, cast, text):
    with speaking(installed()[language]):
        assert marked(text, dict([cast.split("=")])) == text


def test_a_name_given_with_a_loose_accent_is_found_when_it_is_typed_whole():
    assert marked("We met José.", {"figure": normalize("NFD", "José")}) == "We met [José]."


def test_the_rest_of_the_book_says_whether_a_word_is_a_name():
    assert marked("Marrec rows over.", ENGLISH_CAST, ["They sent for Marrec."]) == "[Marrec] rows over."
    assert marked("Quill pens ran out.", ENGLISH_CAST, ["She cut a quill."]) == "Quill pens ran out."


def test_a_name_that_two_share_links_neither():
    assert marked("We saw Pell.", {"figure": "Auberon Pell; Young Pell"}) == "We saw Pell."
