"""What a book says about itself, in any format."""

from collections.abc import Iterator

from game.atlas.rendering.drawing import stamps_in
from game.atlas.stamping import stamps
from game.chronicle.book import Arms, Book, Entry, Plate
from game.chronicle.sentences import Line, names, say
from game.language import N_, _, listed
from game.language.about import translation_credit

SAMPLE = N_(
    "A sample saga. Its players and their story are made up; a script played every move by the rules."
)


def _stamps(book: Book) -> Iterator[str]:
    marks = [*book.marks, *(span.mark for lapse in book.lapses for span in lapse.spans)]
    yield book.emblem
    for block in (block for chapter in book.contents for block in chapter.blocks):
        if isinstance(block, Plate):
            marks += block.marks
        elif isinstance(block, Arms):
            yield block.crest
        elif isinstance(block, Entry):
            yield from (stamp for _, stamp in block.crests)
    yield from (stamp for mark in marks for stamp in stamps_in(mark))


def told_by(book: Book) -> Line:
    return say(_("As told by {players}."), players=names(book.players))


def made_with(book: Book) -> str:
    played = _("Played with Regnal.")
    if book.sources:
        played = _("Played with Regnal, an unofficial companion to {games}.", games=listed(book.sources))
    cards = (_("The cards: {credit}.", credit=credit.removesuffix(".")) for credit in book.credits)
    return " ".join([played, *cards, translation_credit()]).strip()


def picture_credits(book: Book) -> str:
    return stamps.credit_line(_stamps(book))
