"""One question a line, as pasted from a note or a PDF. It is one shuffled deck."""

import re
from itertools import pairwise, takewhile

from game.decks import limits
from game.decks.problems import BadDeck, quoted
from game.decks.rows import Row, Rows, folded, tidied
from game.language import _
from game.prompts.reading.wrapping import OPENS_A_QUESTION, Item, is_numbered, runs_on, unwrapped

COLUMN_NAMES = re.compile(r"(?:(?:#|no?\.?|n[uú]m\w*|id)?[ ,;]+)?(?:question|prompt|pregunta)s?:?")
_BULLET = r"[-*+–—>](?:\s+\[[ xX]\])?\s|[-–](?=[^\W\d_]|[¿¡])|o\t|[•·◦▪▫‣⁃●○■□☐➢►→\uf0a7\uf0b7]"
_NUMBER = (
    r"[0-9]{1,3}\.?[º°][.)-]*\s(?=[A-Z¿¡])|(?:[Q#(\[])?[0-9]{1,3}\\?[.)\]．、]{1,2}-?(?![0-9])|\(?[a-zA-Z]\)\s"
    r"|\(?(?:[ivx]{1,5}|[IVX]{1,5})[.)]\s|(?:Question|Prompt|Pregunta) [0-9]{1,3}[.:)]|Q:"
)
_MARK = re.compile(rf"(?:{_BULLET}|{_NUMBER})\s*")
# These may be a question's own first word, so they count only where the whole list counts up with them.
_BARE_NUMBER = re.compile(r"[Q#]?([0-9]{1,3})(?:\s*[-–—:,;|]\s*|\s+)(?=\S)|([a-zA-Z])\.\s+")
# A rule, or a page's number.
_FURNITURE = re.compile(
    r"(?i)[-=_*~\s]*+(?:(?:page|p[aá]gina|p[aá]g\.|p\.)? ?[0-9]{1,3}(?: ?(?:of|de|/) ?[0-9]{1,3})?[-\s]*)?"
)
_SECTION = re.compile(
    r"(?i)#+ .*|(?:parte?|set|round|ronda|acto?|chapter|cap[ií]tulo|section|secci[oó]n|level|nivel) "
    r"(?:[0-9]+|[ivx]+|one|two|three|four|five|un[oa]|dos|tres|cuatro|cinco)(?::| ?[-–—:.] [^?.!]{1,40})?"
)
_BYLINE = re.compile(r"(?:[Bb]y|[Pp]or|de|A game by|Un juego de) [A-ZÁÉÍÓÚ][^?]{0,80}")
_QUOTED = r'"((?:[^"]|"")*+)"'
# A line, or a spreadsheet's quoted cell of several lines.
_LINE = re.compile(rf"^(?:{_QUOTED}[,;]*$|.*)", re.MULTILINE)
# In a sentence a space follows a comma.
_SEPARATOR = re.compile(r"[,;](?=[^\s\d”’»]|\d+[,;])(?!\"\s)|(?<=\D)[,;](?=\d)|\t|\|")
_CODE = re.compile(r"^[<\[{]|\s=\s|=[\"']|[{};]$")
_NAMED = 4
_MOST_LINES = 20 * limits.ROWS


def read(text: str) -> Rows | None:
    """None if the text is a table, or is not sentences."""
    if text.count("\n") > _MOST_LINES:
        return None
    items, rows = _unmarked(_items(text)), Rows()
    if not items or _is_a_table(items):
        return None
    items = _without_sections(_without_title(items, rows), rows)
    preface = list(takewhile(lambda item: not item.marked, items)) if is_numbered(items) else []
    if not _are_questions(items := unwrapped(items[len(preface) :])):
        return None
    if len(items) > limits.ROWS:
        what = _("This list has {size} questions, and {most} is the most.", size=len(items), most=limits.ROWS)
        raise BadDeck(what)
    if preface:
        words = "\n\n".join(item.text for item in unwrapped(preface))
        rows.cards.append(_row(preface[0], deck="0", text=words))
    rows.cards += (_row(item, deck="1", text=item.text) for item in items)
    return rows


def _row(item: Item, /, **cells: str) -> Row:
    return Row(item.number, cells=cells, label=_("Line {number}", number=item.number))


def _items(text: str) -> list[Item]:
    text = re.sub("[\v\f\u2028\u2029]", "\n", text)
    if "\n" not in text.strip():  # Some readers of PDFs copy a whole page as one line.
        text = re.sub(r"(?<=[?.!]) (?=[0-9]{1,3}[.)] \D|•)", "\n", text)
    lines = [found[0] for found in _LINE.finditer(text)]
    filled = [line.strip() for line in lines if line.strip()]
    # A spreadsheet of one column pads its rows with separators, and quotes the cells that hold one.
    padding = ",;" if all(line[-1] in ",;" for line in filled) else ""
    all_quoted = all(line.startswith('"') for line in filled)
    items, number = [], 1
    for before, line in pairwise(["", *lines]):
        words = _unquoted(line.strip().rstrip(padding), all_quoted)
        if not _FURNITURE.fullmatch(words.strip(",;")):
            items.append(Item(number, words, spaced=not before.strip().rstrip(padding)))
        number += 1 + line.count("\n")
    return items


def _unquoted(words: str, always: bool = False) -> str:
    cell = re.fullmatch(_QUOTED, words)
    return cell[1].replace('""', '"').strip() if cell and (always or re.search('[,;"\n]', cell[1])) else words


def _unmarked(items: list[Item]) -> list[Item]:
    bare = [(item, found) for item in items if (found := _BARE_NUMBER.match(item.text))]
    counts = [int(found[1] or ord(found[2].lower()) - ord("a") + 1) for _item, found in bare]
    steps = sum(after == before + 1 for before, after in pairwise(counts))
    begin_sentences = not any(item.text[found.end() :][:1].islower() for item, found in bare)
    if 2 * steps >= len(bare) and (2 * len(bare) > len(items) or begin_sentences):
        for item, found in bare:
            item.text, item.marked = _unquoted(item.text[found.end() :], found[0][-1] != " "), True
    for item in items:
        if not item.marked and (mark := _MARK.match(item.text)):
            item.text, item.marked = item.text[mark.end() :], True
    for before, item in pairwise(items):
        item.marked |= not before.text  # Its number stood on a line of its own.
    return [item for item in items if item.text]


def _is_a_table(items: list[Item]) -> bool:
    separators = [len(_SEPARATOR.findall(item.text)) for item in items]
    least = 3 if items[0].ends else 1  # A header is no sentence.
    return sum(count >= least for count in separators) >= 0.8 * len(items)


def _without_title(items: list[Item], rows: Rows) -> list[Item]:
    """Moves a title, and a byline under it, to the details."""
    if len(items) < 2 or items[0].marked or len(items[0].text) > 80:
        return items
    first, second, *rest = items
    if COLUMN_NAMES.fullmatch(folded(first.text)):
        return items[1:]
    signed = bool(rest and not second.marked and not second.ends and _BYLINE.fullmatch(second.text))
    if not (re.match("#+ ", first.text) or (signed and not first.ends) or _stands_apart(first, items[1:])):
        return items
    rows.details.append(_row(first, title=first.text.strip("#: ")))
    if signed:
        rows.details.append(_row(second, byline=second.text))
    return items[1 + signed :]


def _stands_apart(first: Item, rest: list[Item]) -> bool:
    if first.ends or _SECTION.fullmatch(first.text) or (runs_on(first, rest[0]) and not rest[0].spaced):
        return False
    if first.text.endswith(":") or rest[0].marked or is_numbered(rest):
        return True
    set_apart = rest[0].spaced and not any(item.spaced for item in rest[1:])
    like_a_name = len(first.text.split()) <= 6 and not OPENS_A_QUESTION.match(first.text)
    questions = [item for item in unwrapped(rest) if not _SECTION.fullmatch(item.text)]
    return (set_apart or like_a_name) and len(questions) > 1 and all(item.ends for item in questions)


def _without_sections(items: list[Item], rows: Rows) -> list[Item]:
    """Leaves out the headings among the questions, and remarks on them."""
    numbered, kept, names = is_numbered(items), list[Item](), list[str]()
    for item, after in zip(items, [*items[1:], None], strict=False):
        between = numbered and after and after.marked and (not kept or kept[-1].ends)
        like_a_name = not item.ends and len(item.text.split()) <= 5 and item.text[0].isupper()
        if not item.marked and (_SECTION.fullmatch(item.text) or (between and like_a_name)):
            names.append(quoted(item.text.strip("#: ")))
            if after:
                after.spaced = True
        else:
            kept.append(item)
    if names:
        shown = ", ".join(names[:_NAMED]) + "…" * (len(names) > _NAMED)
        rows.remarks.append(_("Left out: {things}.", things=_("headings ({names})", names=shown)))
    return kept


def _are_questions(items: list[Item]) -> bool:
    def reads_as_one(item: Item) -> bool:
        words = len(re.findall(r"[^\W\d_]+", tidied(item.text[: limits.TEXT])))
        return bool(words) and (item.ends or item.marked or (words > 2 and not _CODE.search(item.text)))

    if len(items) == 1:
        return items[0].asks
    return 3 * sum(map(reads_as_one, items)) >= 2 * len(items) > 0
