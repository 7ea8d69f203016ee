import pytest

from game.chronicle.book import Subject
from game.chronicle.mentions import Mentions
from game.chronicle.sentences import Name, Phrasebook, names, number, phrased, plain, run_in, say
from game.language import installed, speaking


@pytest.fixture
def spanish():
    with speaking(installed()["es"]):
        yield


def test_a_name_is_never_recased_or_read_as_a_pattern():
    assert say("{a} met {b}.", a=Name("ysolde {b}"), b="them") == (Name("ysolde {b}"), " met them.")
    assert phrased("{army} fell.", army="an army") == "An army fell."


def test_lists_and_counts_read_as_english():
    assert [plain(names("abc"[:n])) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [number(n) for n in (-1, 0, 1, 12, 13)] == ["−1", "no", "one", "twelve", "13"]


@pytest.mark.parametrize(
    ("pattern", "name", "said"),
    [
        ("Supo de {name}.", "Un paso de montaña", "Supo de un paso de montaña."),
        ("Supo de {name}.", "El Consejo", "Supo del Consejo."),
        ("De {name} llegó ayuda.", "El Consejo", "Del Consejo llegó ayuda."),
        ("Apoyó a {name}.", "El Consejo", "Apoyó al Consejo."),
        ("Apoyó a {name}.", "Las Viudas", "Apoyó a las Viudas."),
        ("Apoyó a {name}.", "Elena", "Apoyó a Elena."),
        ("Luchó contra {name}.", "El Consejo", "Luchó contra el Consejo."),
        ("Supo de {name}.", "A medianoche", "Supo de A medianoche."),
    ],
)
def test_a_spanish_name_runs_into_its_sentence(spanish, pattern, name, said):
    assert phrased(pattern, name=run_in(name)) == said


def test_a_spanish_list_ends_as_its_last_name_requires(spanish):
    ends = [plain(names(["Ana", last])) for last in ("Luis", "Inés", "Hilda", "Hierro")]
    assert ends == ["Ana y Luis", "Ana e Inés", "Ana e Hilda", "Ana y Hierro"]


def test_a_person_may_be_called_una(spanish):
    assert run_in("Una Thorne", personal=True).text == "Una Thorne"


def test_spanish_names_are_found_without_their_articles_titles_or_bynames(spanish):
    mentions = Mentions(
        [
            Subject("council", "group", "El Consejo del Río"),
            Subject("ines", "figure", "Reina Inés de la Torre"),
            Subject("tam", "figure", "Captain Tam of the Ford"),
        ]
    )
    text = "¿Huyó Inés del Consejo del Río? La Reina y Tam subieron a la Torre."
    assert [(text[start:end], key) for start, end, key in mentions.find(text)] == [
        ("Inés", "ines"),
        ("Consejo del Río", "council"),
        ("Tam", "tam"),
    ]


def test_a_kind_of_fact_is_not_put_the_same_way_twice_running():
    phrases = Phrasebook({"rain": ("It rained.", "Rain fell.")})
    assert [plain(phrases.say("rain")) for _ in range(3)] == ["It rained.", "Rain fell.", "It rained."]
