"""A file's bytes as text, in whichever encoding a spreadsheet or an editor left it."""

import codecs
import re

from game.decks.problems import BadDeck

_SAVE_AGAIN = "Save it as CSV UTF-8, and import that."
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"PK\x03\x04": "a spreadsheet’s own file (Excel, Numbers or OpenDocument), or a zip",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
# Read as Windows-1252, another alphabet becomes runs of accents; a Mac's or Polish letters become
# capitals and signs in the middle of words.
_NOT_WESTERN = re.compile("[\xa1-\xff]{5}|[a-z][À-Þ¡-¬¯-³¹¼-¿ˆ˜†‡‰‹›ƒŠŒŽŸ][a-z]|\ufffd")


def text_of(data: bytes) -> str:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise BadDeck(f"This is {kind}. {_SAVE_AGAIN}")
    # A spoilt character is left in, so that it can be reported in its cell.
    text = data.decode(wide, "replace") if (wide := _wide_encoding(data)) else _narrow_text(data)
    return re.sub(r"\r{1,2}\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x00\x1a"))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > 10 + 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow_text(data: bytes) -> str:
    text = data.decode("utf-8", "surrogateescape")
    if len(re.findall("[\x00-\x08]", text.rstrip("\x00")[:2000])) > 5:
        raise BadDeck("This is not a text file. A deck is a CSV or JSON file.")
    spoilt = len(re.findall("[\udc80-\udcff]", text))
    if data.startswith(codecs.BOM_UTF8) or spoilt <= len(re.findall("[\x80-\ud7ff\ue000-\U0010ffff]", text)):
        return text
    text = data.decode("cp1252", "replace")
    if found := _NOT_WESTERN.search(text):
        line = len(text[: found.end()].splitlines())
        raise BadDeck(f"Line {line} is in an encoding that Regnal would have to guess at. {_SAVE_AGAIN}")
    return text
