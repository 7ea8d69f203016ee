"""A drawing is its place, and is never lost, whatever a table taps and in whatever order."""

import re
from random import Random

import pytest

from game.atlas.model.centreline import INK_GRAIN, points_of, written
from game.atlas.model.marks import Ink, Stamp
from game.empire.box import BOX
from game.empire.model.events import Added
from tests.empire.playing import Game, deck_with
from tests.tablet import Tester

DECK = deck_with(rest="")
DEEDS = {
    "go_on": 9, "draw": 5, "draw_for": 6, "undo": 4, "undo_far": 1, "redo": 2, "map_undo": 2, "map_redo": 2,
    "rename": 1, "move": 1, "drag": 3, "remove_stroke": 2, "erase": 1, "remove_place": 1, "add": 1,
    "reload": 1, "found_again": 3,
}  # fmt: skip


def line_at(number, x, y):
    """A bent stroke, 60 units wide, whose shape no other stroke has."""
    points = [complex(x, y), complex(x + 30, y + 5 + number / 4), complex(x + 60, y)]
    return dict(zip(("x", "y", "line"), written(points, INK_GRAIN), strict=True))


class Players:
    """Taps at random, and keeps its own account of the strokes that should be on the map."""

    def __init__(self, seed):
        self.luck, self.tester, self.names = Random(seed), Tester(), (f"Name {n}" for n in range(9999))
        self.tester.open(Game(3, f"kept-{seed}", DECK).table)
        self.first_step, self.made = len(self.table.play.steps), 0
        # By the number of the record that did it. It counts while that record is in force.
        self.added, self.taken, self.places_taken = {}, {}, {}
        self.shown_as = {}  # the place that each stroke was last part of

    @property
    def table(self):
        return self.tester.table

    def tap(self, action, /, **fields):
        return self.tester.tap(action, **fields)

    def marks(self):
        return list(self.tester.open_game.map_editor.shown.marks())

    def strokes(self, about=None):
        return {
            m.id: m
            for m in self.marks()
            if isinstance(m, Ink) and m.about != "sketch" and about in (None, m.about)
        }

    def in_force(self, account):
        numbers = {step.number for step in (*self.table.play.steps, *self.table.map.steps)}
        return {stroke for number, strokes in account.items() if number in numbers for stroke in strokes}

    def places(self):
        keys = {mark.about for mark in self.marks()}
        return [item for item in self.table.state.items if item.key in keys]

    def spot(self):
        return self.luck.randint(300, 1300), self.luck.randint(250, 950)

    def optional(self, kind, /, **answers):
        if ask := next((ask for ask in self.table.asks if ask.kind == kind), None):
            assert not self.tester.move(ask.move(**answers)).refusal

    def go_on(self):
        ask = self.table.waiting[0]
        answers = {f.name: f.options[0].value for f in ask.fields if getattr(f, "default", "") is None}
        if ask.kind in ("terrain", "capital", "resource", "discovery"):
            answers["name"] = next(self.names)
        if ask.kind in ("capital", "discovery"):
            answers["spot"] = re.search(r'name="spot" value="([\d,]+)"', self.tester.page.html)[1]
        assert not self.tester.move(
            ask.move(**answers | ({"action": "discovery"} if ask.kind == "act" else {}))
        ).refusal

    def draw(self, at=None, **fields):
        self.made += 1
        reply = self.tap("map-draw", kind="ink", **line_at(self.made, *(at or self.spot())), **fields)
        self.added[self.table.map.steps[-1].number] = [reply.map["made"]]
        return reply.map["made"]

    def draw_for(self):
        if place := self.luck.choice(self.places()[-3:] or [None]):
            on_it = next(mark for mark in self.marks() if mark.about == place.key)
            at = (
                (on_it.x - 30, on_it.y)
                if self.luck.random() < 0.7 and 100 < on_it.x < 1500 and 0 < on_it.y < 1200
                else None
            )
            assert self.draw(at, offer=place.key) in self.strokes(place.key), "drawn for it, but not its"

    def undo(self):
        if len(self.table.play.steps) > self.first_step:
            self.tap("undo")

    def undo_far(self):
        for _ in range(self.luck.randint(2, 5)):
            self.undo()

    def found_again(self):
        """Takes back the step that made a place, and takes it again under another name."""
        made = next((e for e in self.table.play.steps[-1].events if isinstance(e, Added)), None)
        if made and made.cause != "edit" and (drawing := self.strokes(made.piece.key)):
            self.undo()
            self.check()
            self.go_on()
            assert self.strokes(made.piece.key).keys() >= drawing.keys(), (
                "a drawing did not come back with its moment"
            )

    def redo(self):
        self.tap("redo")

    def map_undo(self):
        before = self.picture()
        if not self.tap("map-undo").refusal and self.luck.random() < 0.5:
            self.reload()
            self.tap("map-redo")
            assert self.picture() == before, "Redo did not put back what Undo took"

    def map_redo(self):
        self.tap("map-redo")

    def rename(self):
        if place := self.luck.choice(self.places() or [None]):
            before = self.picture()
            self.optional("edit-item", piece=place.id, name=next(self.names))
            assert self.picture() == before, "a new name moved something"

    def move(self):
        if place := self.luck.choice(self.places() or [None]):
            before = self.picture()
            self.optional("move", piece=place.id, spot="{},{}".format(*self.spot()))
            self.check_moved_whole(before, place.key)

    def drag(self):
        if stroke := self.luck.choice(
            [s for s in self.strokes().values() if 100 < s.x < 1500 and 100 < s.y < 1100] or [None]
        ):
            before, is_a_place = self.picture(), any(place.key == stroke.about for place in self.places())
            self.tap("map-adjust", id=stroke.id, x=stroke.x + 40, y=stroke.y - 30)
            if is_a_place:
                self.check_moved_whole(before, stroke.about)

    def check_moved_whole(self, before, key):
        now, own = self.picture(), {mark.id for mark in self.marks() if mark.about == key}
        assert len({now[mark] - before[mark] for mark in own & now.keys()}) == 1, "a move tore it apart"
        assert all(now[mark] == before[mark] for mark in before.keys() - own), "a move moved something else"

    def take(self, stroke, action, **fields):
        before, state = self.picture(), self.table.state
        self.tap(action, **fields)
        assert self.table.state is state, "removing a stroke changed the story"
        number, now = self.table.map.steps[-1].number, self.picture()
        self.taken[number] = [stroke.id]
        self.added[number] = self.strokes().keys() - before.keys()
        assert all(now.get(mark) == before[mark] for mark in before.keys() - {stroke.id}), (
            "more went than was taken"
        )
        return [self.strokes()[piece] for piece in self.added[number]]

    def remove_stroke(self):
        if stroke := self.luck.choice([*self.strokes().values()] or [None]):
            assert not self.take(stroke, "map-remove", id=stroke.id)

    def erase(self):
        whole = [
            s
            for s in self.strokes().values()
            if points_of(s)[-1].real - s.x > 59 and 0 < s.x < 1500 and 0 < s.y < 1100
        ]
        if stroke := self.luck.choice(whole or [None]):
            x, y, line = written([complex(stroke.x + 30, stroke.y + down) for down in (-10, 60)])
            pieces = self.take(stroke, "map-erase", ids=stroke.id, x=x, y=y, line=line, radius=6)
            assert [piece.about for piece in pieces] == [stroke.about] * 2, "the eraser disowned the pieces"
            assert (stroke.x, stroke.y) in [(piece.x, piece.y) for piece in pieces], (
                "the eraser moved a piece"
            )

    def remove_place(self):
        if place := self.luck.choice(self.places() or [None]):
            drawing = self.strokes(place.key)
            self.optional("remove", piece=place.id)
            self.taken[self.table.play.steps[-1].number] = drawing
            self.places_taken[self.table.play.steps[-1].number] = [place.key]

    def add(self):
        self.optional("add-item", kind="city", name=next(self.names))

    def reload(self):
        before, slot = self.picture(), self.tester.open_game.slot
        self.tester = Tester(self.tester.device)
        self.tap("open", slot=slot)
        assert self.picture() == before, "a reload changed the map"

    def picture(self):
        """Where each stroke and each place's stamp is."""
        return {
            m.id: complex(m.x, m.y)
            for m in self.marks()
            if isinstance(m, Ink | Stamp) and m.about != "sketch"
        }

    def check(self):
        strokes, standing = self.strokes(), {item.key for item in self.table.state.items}
        self.shown_as |= {stroke.id: stroke.about for stroke in strokes.values() if stroke.about in standing}
        due, removed = self.in_force(self.added) - self.in_force(self.taken), self.in_force(self.places_taken)
        assert {self.shown_as.get(stroke) for stroke in due - strokes.keys()} <= removed, "a stroke is lost"
        assert strokes.keys() <= due, "a removed stroke is back"
        stamped = {m.about for m in self.marks() if isinstance(m, Stamp) and m.about in standing}
        assert not stamped & {stroke.about for stroke in strokes.values()}, "a stamp covers a drawing"

    def play(self, deeds):
        for deed in self.luck.choices(list(DEEDS), list(DEEDS.values()), k=deeds):
            getattr(self, deed)()
            self.check()
        in_the_book = {
            m.id: complex(m.x, m.y)
            for m in BOX.book(self.table).marks
            if isinstance(m, Ink | Stamp) and m.about != "sketch"
        }
        assert in_the_book == self.picture(), "the book's map is not the table's"


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(4, 100))]
)
def test_every_stroke_is_on_the_map_unless_a_player_removed_it(seed):
    Players(seed).play(90)
