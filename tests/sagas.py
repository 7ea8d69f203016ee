"""Games to write books of, and ways to read the books back."""

from functools import cache
from html.parser import HTMLParser
from itertools import islice
from random import Random

from game.app.games import rules_of
from game.app.sagas import relatives
from game.chronicle.formats import FORMATS
from game.chronicle.pieces import Wishes
from game.table.loading import load
from game.table.random_play import played_out, random_steps, seated_table
from game.table.table import Table
from tools.sample import saga


def copied(table):
    return load(table.lines, rules_of)


@cache
def _finished(game, seed):
    return played_out(seated_table(rules_of(game), 4, seed))


def finished(game, seed="book"):
    return copied(_finished(game, seed))


@cache
def _sample():
    return saga.played()


def sample_saga():
    return tuple(map(copied, _sample()))


def play_on(table, steps=None):
    list(islice(random_steps(table), steps))
    return table


def played_typing(table: Table, words):
    """Plays to the end, with `words()` in every text field."""
    luck = Random(1)
    while not table.over:
        move = table.rules.random_move(table.state, table.asks, luck)
        typed = {f.name: [words()] for f in table.open_ask(move.ask).fields if hasattr(f, "suggestions")}
        table.move(type(move)(move.ask, {**move.form, **typed}))
    return table


def written(table, kind="md", others=(), edition="full"):
    return FORMATS[kind].write(relatives.whole_book(table, others), Wishes(edition=edition))


class Parsed(HTMLParser):
    """A page's tags, attribute names and text, as a browser would find them."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self._text = [], set(), []
        self.feed(html)
        self.text = "".join(self._text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self._text.append(data)
