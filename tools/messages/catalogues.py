"""A language's messages.po: brought up to date, checked, and compiled for Python and for the scripts."""

import gettext
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.language import capitalised
from tools.messages.extracting import ROOT, placeholders

LANGUAGES = ROOT / "game" / "language"
SOURCE = "messages.po"


def folders() -> list[Path]:
    return sorted(path.parent for path in LANGUAGES.glob(f"*/{SOURCE}"))


def read(folder: Path) -> Catalog:
    with (folder / SOURCE).open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(folder: Path, catalog: Catalog) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / SOURCE).open("wb") as file:
        write_po(file, catalog, width=110, ignore_obsolete=True, include_lineno=False)


def blank(code: str) -> Catalog:
    """Babel knows the language's plural rule, its name for itself and its direction."""
    locale = Locale.parse(code, sep="-")
    catalog = Catalog(
        locale=locale,
        project="Regnal",
        header_comment="# Regnal's messages. See docs/translating.md.",
        fuzzy=False,
        revision_date=datetime.now(UTC),
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
    )
    catalog.add("English", capitalised(locale.display_name or code), context="this language")
    catalog.add("ltr", locale.text_direction, context="text direction")
    return catalog


def update(folder: Path, source: Catalog) -> None:
    """Begins the catalogue if there is none."""
    catalog = read(folder) if (folder / SOURCE).exists() else blank(folder.name)
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    write(folder, catalog)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def _keys(catalog: Catalog) -> set[tuple[str, ...]]:
    return {(*_forms(message.id), message.context or "") for message in catalog if message.id}


def faults(catalog: Catalog, source: Catalog) -> Iterator[str]:
    ours, theirs = _keys(source), _keys(catalog)
    yield from (f"is stale: it lacks “{key[0]}”. Run make messages." for key in sorted(ours - theirs))
    yield from (f"is stale: “{key[0]}” is gone. Run make messages." for key in sorted(theirs - ours))
    for message in catalog:
        wanted = placeholders(" ".join(_forms(message.id)))
        # "One die" needs no number.
        optional = {"count"} if message.pluralizable else set()
        for form in filter(None, _forms(message.string) if message.id else ()):
            paired = form.count("{") == form.count("}")
            if not paired or not wanted - optional <= placeholders(form) <= wanted:
                yield f"has other placeholders in “{form}” than in “{_forms(message.id)[0]}”."


def is_translated(message: Message) -> bool:
    return not message.fuzzy and bool(message.string) and all(_forms(message.string))


def compiled(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def for_scripts(catalog: Catalog) -> dict[str, object]:
    """The page may not evaluate a plural rule, so it gets the rule's answers."""
    form_of = gettext.c2py(catalog.plural_expr)
    messages = {
        "\x04".join([*_forms(message.context), _forms(message.id)[0]]): message.string
        for message in catalog
        if is_translated(message) and any(path.endswith(".js") for path, _line in message.locations)
    }
    return {"messages": messages, "plurals": [form_of(count) for count in range(200)]}
