"""A language in which every word is longer than the English, and in Hebrew letters, so English stands out."""

import csv
import json
import re
from html.parser import HTMLParser
from string import ascii_lowercase

from babel.messages import Catalog

from game.app.games import GAMES as LIDS
from game.app.panels.about import FONTS, LIBRARIES
from game.atlas.stamping.catalogue import AUTHORS
from game.atlas.stamping.stamps import CATALOGUE
from game.language import N_, Language
from game.language.choosing import COMPILED
from game.settings.built_in import IDS
from game.settings.families import FAMILIES
from game.table import limits
from tools.messages import catalogues
from tools.messages.extracting import ROOT, template

CODE = "he-XB"
GAMES = ("empire", "dynasty")
WORDED = ("title", "text", "gist", "approach", "follow-up")
WORDED += tuple(f"gentle {column}" for column in WORDED)
KEYWORDS = ("suit", "rank", "prompt", "number", "stamps", "crest", "themes")
_LETTERS = str.maketrans(ascii_lowercase, "אבגדהוזחטיךכלםמןנסעףפץצקרש")
# Placeholders, and the keys, links and openers of a manual.
_KEPT = r"\{[^}]*\}|\]\([^)]*\)|^> (?:House|Example):|`[^`]*`"
# Names of people, works, licences and formats, which no language changes.
_NAMES = (
    r"Regnal|https?://\S+|game-icons\.net|CC BY 3\.0|\b(?:SVG|PNG|HTML|JSON|CSV|GeoJSON|Markdown|[kM]B)\b"
    r"|Story Synth"
)


_CREDITED = {name for each in (*FONTS, *LIBRARIES) for name in (*each.names, each.makers, each.licence)}
_CREDITED |= {lid.author for lid in LIDS.values()}
_CREDITS = "|".join(
    re.escape(name)
    for name in sorted(_CREDITED | set(AUTHORS.values()), key=len, reverse=True)
    if not isinstance(name, N_)
)


def translated(english):
    def word(found):
        if found[1]:
            return found[1]
        letters = found[0].lower().translate(_LETTERS)
        return letters + letters[: len(letters) * 2 // 5]

    return re.sub(rf"({_KEPT})|[A-Za-z]+", word, english, flags=re.MULTILINE)


def english_in(text):
    return re.findall(r"[A-Za-z]{2,}[\w ’',.-]*|\{\w+\}", re.sub(f"{_NAMES}|{_CREDITS}", "", text))


class _Words(HTMLParser):
    SAID = ("aria-label", "title", "placeholder", "alt", "label")
    SILENT = ("style", "script", "code", "metadata")

    def __init__(self):
        super().__init__()
        self.words, self._silent = [], []

    def handle_starttag(self, tag, attrs):
        if tag in self.SILENT or ("translate", "no") in attrs or tag in self._silent[-1:]:
            self._silent.append(tag)
        self.words += [value for name, value in attrs if name in self.SAID and value and not self._silent]

    def handle_endtag(self, tag):
        if tag in self._silent[-1:]:
            self._silent.pop()

    def handle_data(self, data):
        if not self._silent:
            self.words.append(data)


def english_in_html(html):
    parser = _Words()
    parser.feed(html)
    return {found.strip() for words in parser.words for found in english_in(words)}


def _catalogue():
    catalog = Catalog(fuzzy=False)
    catalog.update(template(), no_fuzzy_matching=True)
    for message in filter(lambda message: message.id, catalog):
        message.string = (
            tuple(map(translated, message.id)) if message.pluralizable else translated(message.id)
        )
    catalog.get("ltr", "text direction").string = "rtl"
    return catalog


def _setting(value, longest=limits.NAME):
    if isinstance(value, str):
        return translated(value)[:longest].strip()
    if isinstance(value, list):
        return [_setting(entry, longest) for entry in value]
    scenes = ("places", "occasions", "complications", "walk_ons")
    return {
        key: part if key in KEYWORDS else _setting(part, 100 if key in scenes else longest)
        for key, part in value.items()
    }


def _write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def _example_rows():
    with (ROOT / "game/prompts/deck.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _own_game_row(row):
    worded = ("text",) if row["deck"] == "option" else ("heading", "text", "back")
    return row | {name: translated(re.sub(r"\{\w+\|(.*?)\}", r"\1", row[name])) for name in worded}


def write(parent):
    """All that a translator would make."""
    folder, catalog = parent / CODE, _catalogue()
    catalogues.write(folder, catalog)
    (folder / COMPILED).write_bytes(catalogues.compiled(catalog))
    for name in (*GAMES, "settings", "settings/families"):
        (folder / name).mkdir()
    for game in GAMES:
        for file in (ROOT / "game" / game).glob("*.csv"):
            rows = csv.DictReader(file.read_text("utf-8").splitlines())
            cards = [{k: translated(cell) if k in WORDED else cell for k, cell in r.items()} for r in rows]
            _write_rows(folder / game / file.name, cards)
        for page in ("manual.md", "glossary.md"):
            english = (ROOT / "game" / game / page).read_text("utf-8")
            (folder / game / page).write_text(translated(english), "utf-8")
    (folder / "prompts").mkdir()
    _write_rows(folder / "prompts/deck.csv", list(map(_own_game_row, _example_rows())))
    for family in FAMILIES:
        cards = json.loads((ROOT / f"game/settings/families/{family}.json").read_bytes())
        (folder / f"settings/families/{family}.json").write_text(json.dumps(_setting(cards)))
    for setting_id in IDS:
        setting = json.loads((ROOT / f"game/settings/built_in/{setting_id}.json").read_bytes())
        setting |= {key: _setting(setting[key]) for key in ("name", "about", "games")}
        (folder / "settings" / f"{setting_id}.json").write_text(json.dumps(setting))
    stamps = [
        {"id": stamp.id, "name": translated(stamp.name), "words": translated(stamp.words)}
        for stamp in CATALOGUE.values()
    ]
    _write_rows(folder / "stamps.csv", stamps)
    return Language.in_folder(folder)
