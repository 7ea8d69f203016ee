"""Which words of a telling are offered as new names."""

import pytest

from game.chronicle.new_names import NewNames
from game.language import installed, speaking

KNOWN = ("Ada", "Inés", "Oda the Lampkeeper", "The Old Salt Road", "Iron", "Kesh", "")
PROSE = "Your people tell of soldiers. La gente habla."


def found(text):
    return list(NewNames(KNOWN, PROSE).find(text))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("The city falls to Mira, and Mira laughs.", ["Mira"]),
        ("Then Mira Vale joined the Iron Guild at Thornwick.", ["Mira Vale", "The Iron Guild", "Thornwick"]),
        ("Mira Vale opened the gate. We all blamed Vale.", ["Mira Vale"]),
        ("Emily Stone left. Sadly Wren stayed.", ["Emily Stone", "Wren"]),
        ("Queen Ysolde dies", ["Queen Ysolde"]),
        ("The Order of the Lamp says no.", ["The Order of the Lamp"]),
        ("We crown Ysolde the Bold.", ["Ysolde the Bold"]),
        ("It was Dr. Okafor’s idea.", ["Dr. Okafor"]),
        ("Suddenly Tam's Wren sank", ["Tam", "Wren"]),
        ("Soldiers of Thornwick came. People Wren trusted fled.", ["Thornwick", "Wren"]),
        ("It was Oda of Thornwick.", ["Thornwick"]),
        ("We met O’Hara and Jean-Luc near Łódź.", ["O’Hara", "Jean-Luc", "Łódź"]),
        ("Last night <b>we</b> saw Wren<script>", ["Wren"]),
    ],
)
def test_a_name_is_found_whole_and_once(text, names):
    assert found(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Famine came. Bread ran out! Why? Nobody knows… Perhaps rats.\nWinter follows",
        'He said: Run. She cried, "Never again" (Really.) - Soldiers left',
        "1. Bread is dear\n• Salt too\n🔥 Fire spreads",
        "Well, I think I'm sure, and I’ll say NO. It is OK on Monday, by God.",
        "It was Ada, or Queen Ada, or Ines’s friend from KESH.",
        "We follow Oda down the Salt Road to the Queen of Kesh.",
        "We lose it all in Year 30.",
        "The Great Flood Takes Everything",
        "Burn the Temple, they said.",
        "see https://example.org/Wiki or write to Someone@example.org",
        "川が凍った。",
        "",
    ],
)
def test_nothing_is_found_where_no_name_is_new(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Entonces Ximena fundó la Orden del Alba.", ["Ximena", "La Orden del Alba"]),
        ("Llegó Tomás de la Vega con la reina Inés.", ["Tomás de la Vega"]),
        ("Muere Ximena. ¿Quién manda? ¡Nadie! —Huyamos —dijo Ada.", ["Ximena"]),
        ("Los Hijos del Río atacan a la Sra. Ruiz.", ["Los Hijos del Río", "La Sra. Ruiz"]),
        ("María Ortiz no volvió.", ["María Ortiz"]),
        ("Hambre y frío. Todos temen al Rey, por Dios. «Nunca más», juran.", []),
        ("Then Mira left.", ["Mira"]),
    ],
)
def test_in_spanish(text, names):
    with speaking(installed()["es"]):
        assert found(text) == names
