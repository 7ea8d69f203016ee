"""What `make lint` refuses, and what the build makes of a catalogue."""

import pytest
from babel.messages import Catalog

from tools.messages import catalogues
from tools.messages.__main__ import update
from tools.messages.extracting import misuses

DICE = ("{count} die for {name}", "{count} dice for {name}")


def catalog(*messages, locale=None):
    made = Catalog(locale=locale)
    for english, translation in messages:
        made.add(english, translation, locations=[("assets/scripts/page.js", 0)])
    return made


def test_a_stale_catalogue_is_a_fault():
    faults = list(catalogues.faults(catalog(("Old", "Viejo")), catalog(("New", ""))))
    assert [fault.partition(". Run")[0] for fault in faults] == [
        "is stale: it lacks “New”",
        "is stale: “Old” is gone",
    ]


@pytest.mark.parametrize(
    ("english", "translation", "sound"),
    [
        ("Hello, {name}", "Hola, {name}", True),
        ("Hello, {name}", "", True),
        ("Hello, {name}", "Hola, {nombre}", False),
        ("Hello, {name}", "Hola", False),
        ("Hello, {name}", "Hola, {name}}", False),
        ("Hello", "Hola, {name}", False),
        (DICE, ("Un dado para {name}", "{count} dados para {name}"), True),
        (DICE, ("Un dado", "{count} dados para {name}"), False),
    ],
)
def test_placeholders_must_match(english, translation, sound):
    pair = catalog((english, translation))
    assert (not list(catalogues.faults(pair, pair))) == sound


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def f(): return f\"{_('Hi')}!\"", "inside an f-string"),
        ("def f(name): return _(f'Hi {name}')", "one plain string"),
        ("def f(name): return _('Hi {name}', nmae=name)", "no placeholder for nmae"),
        ("def f(): return _('Hi {0}')", "plain name"),
        ("def f(t):\n a, _, b = t\n return _('Hi')", "both a variable and gettext"),
        ("def f(): return _('Hi {name}', name=str(_('you')))", "Babel loses this call"),
        ("HI = _('Hi')", "before a language is chosen"),
        ("def f(label=_('Hi')): pass", "before a language is chosen"),
    ],
)
def test_a_call_that_cannot_be_translated_is_a_fault(source, fault):
    assert any(fault in found for _line, found in misuses(source))


def test_sound_calls_pass():
    assert not list(misuses("HI = N_('Hi')\ndef f(n): return ngettext('{count} die', '{count} dice', n)"))


def test_scripts_get_a_language_s_own_plurals():
    forms = ("{count} кость {name}", "{count} кости {name}", "{count} костей {name}")
    made = catalogues.for_scripts(catalog((DICE, forms), ("Not yet", ""), locale="ru"))
    assert made["messages"] == {DICE[0]: forms}
    assert [made["plurals"][count] for count in (1, 2, 5, 11, 21, 111, 122)] == [0, 1, 2, 2, 0, 2, 1]


def test_a_new_language_is_begun_and_keeps_its_work_through_an_update(tmp_path):
    folder = tmp_path / "pt-BR"
    catalogues.update(folder, catalog(("Home", ""), ("Old", "")))
    begun = catalogues.read(folder)
    begun["Home"].string = "Início"
    catalogues.write(folder, begun)
    catalogues.update(folder, catalog(("Home", ""), ("New", "")))
    assert {m.id: m.string for m in catalogues.read(folder) if m.id} == {"Home": "Início", "New": ""}


@pytest.mark.exhaustive
def test_a_new_language_knows_its_own_name_and_direction_and_an_unknown_one_is_refused(tmp_path):
    assert [message.string for message in catalogues.blank("he") if message.id] == ["עברית", "rtl"]
    with pytest.raises(SystemExit, match="“xx” is no language code"):
        update([tmp_path / "xx"])
    assert not list(tmp_path.iterdir())
