"""Which games make one saga. Among copies of a game the logs choose, so no rename or import moves a link."""

from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

from game.app.games import box_of, rules_of
from game.atlas.model.map_state import marks_of
from game.box.world import Origin, Victory, World
from game.table.history import digest
from game.table.loading import load
from game.table.table import AnyTable
from game.table.words import TABLES_OWN

MOST_LINKED = 50

# Only words ever leave a log, and neither of these depends on words.
_digests: WeakKeyDictionary[AnyTable, dict[int, str]] = WeakKeyDictionary()
_worlds: WeakKeyDictionary[AnyTable, dict[int, World | None]] = WeakKeyDictionary()


def origin_of(table: AnyTable) -> Origin | None:
    return box_of(table.header.game).saga.origin(table)


def world_of(table: AnyTable) -> World | None:
    return box_of(table.header.game).saga.give(table)


def victories(table: AnyTable) -> tuple[Victory, ...]:
    return box_of(table.header.game).saga.taken_back(table)


def begun(sequel: AnyTable) -> bool:
    """Whether anything has been played beyond the world that it was given."""
    return len(sequel.play.steps) > 1


def outside_the_story(table: AnyTable) -> set[int]:
    """The numbers of the records that hold only a title, lines or veils, or that all words have left."""
    in_story = {number for key, number in table.told_in.items() if key not in TABLES_OWN}
    return table.words_only - in_story


def follows(sequel: AnyTable, earlier: AnyTable) -> bool:
    """Whether this copy of the earlier game passed through the moment at which the sequel began."""
    origin = origin_of(sequel)
    if origin is None or origin.game != earlier.header.id or not 0 < origin.step <= len(earlier.lines):
        return False
    if origin.digest:
        return _had_digest(earlier, origin.step, origin.digest)
    world = _world_at(earlier, origin.step)
    return world is not None and box_of(sequel.header.game).saga.began_in(sequel, world)


def saga_of(table: AnyTable, others: Sequence[AnyTable]) -> list[AnyTable]:
    """The first game first, and one copy of each: `table` itself, and of equal copies the first given."""
    saga = [table]

    def outside() -> list[AnyTable]:
        ids = {member.header.id for member in saga}
        return [other for other in others if other.header.id not in ids] if len(ids) < MOST_LINKED else []

    while parent := _parent_of(saga[0], outside()):
        saga.insert(0, parent)
    for member in saga:
        while sequel := _best_sequel(member, (t for t in outside() if follows(t, member)), others):
            saga.append(sequel)
    return saga


def sequels_of(earlier: AnyTable, saga: Sequence[AnyTable], open_game: AnyTable) -> list[AnyTable]:
    """In the order they began. Duplicates share a seed, and the same story is not told twice."""
    sequels = [table for table in saga if follows(table, earlier)]
    line = [open_game]
    while parent := next((t for t in saga if follows(line[-1], t) and t not in line), None):
        line.append(parent)
    chosen = []
    for story in sorted({(table.header.game, table.header.seed) for table in sequels}):
        playings = [table for table in sequels if (table.header.game, table.header.seed) == story]
        if best := _best_sequel(earlier, [table for table in playings if table in line] or playings, saga):
            chosen.append(best)
    return sorted(chosen, key=began_at)


def began_at(sequel: AnyTable) -> int:
    origin = origin_of(sequel)
    return origin.step if origin else 0


def _parent_of(sequel: AnyTable, copies: Iterable[AnyTable]) -> AnyTable | None:
    def claim(earlier: AnyTable) -> tuple[object, ...]:
        # Undo can strike the moment itself, and leave less of the play that led to it.
        standing = sum(step.number < began_at(sequel) for step in earlier.play.steps)
        return _carried(sequel, earlier), -_marks_apart(earlier, sequel), standing, _reach(earlier)

    return max((copy for copy in copies if follows(sequel, copy)), key=claim, default=None)


def _best_sequel(earlier: AnyTable, sequels: Iterable[AnyTable], rest: Sequence[AnyTable]) -> AnyTable | None:
    def claim(sequel: AnyTable) -> tuple[object, ...]:
        continued = any(follows(other, sequel) and begun(other) for other in rest)
        return _carried(sequel, earlier), continued, sequel.over, _reach(sequel)

    return max(sequels, key=claim, default=None)


def _carried(sequel: AnyTable, earlier: AnyTable) -> int:
    """2 if the result of this very log was carried back, 1 if the same victory was, and otherwise 0."""
    if not ((taken := victories(earlier)) and (world := world_of(sequel)) and world.crown):
        return 0
    same = [victory for victory in taken if victory.is_of(world.crown)]
    exact = (v.step <= len(sequel.lines) and _had_digest(sequel, v.step, v.digest) for v in same)
    return bool(same) + any(exact)


def _marks_apart(earlier: AnyTable, sequel: AnyTable) -> int:
    """Without a digest, copies that agree in every fact may still differ in what was drawn."""
    origin = origin_of(sequel)
    if origin is None or origin.digest:
        return 0
    first = (step for step in sequel.map.steps[:1] if step.number == sequel.play.steps[0].number + 1)
    given = (change for step in first for change in step.events if hasattr(change, "x"))
    drawn = marks_of(load(earlier.lines[: origin.step], rules_of))
    return len({(mark.x, mark.y) for mark in given} ^ {(mark.x, mark.y) for mark in drawn})


def _reach(table: AnyTable) -> tuple[int, int]:
    """How far a copy has come, in steps ever played and then in records. A title counts for nothing."""
    return sum('"play":' in line for line in table.lines[1:]), len(table.lines) - len(
        outside_the_story(table)
    )


def _had_digest(table: AnyTable, step: int, wanted: str) -> bool:
    if wanted and table.upgraded.had_digest(step, wanted):
        return True
    known = _digests.setdefault(table, {})
    if step not in known:
        known[step] = digest(table.lines[:step])
    return known[step] == wanted


def _world_at(table: AnyTable, step: int) -> World | None:
    known = _worlds.setdefault(table, {})
    if step not in known:
        known[step] = world_of(load(table.lines[:step], rules_of))
    return known[step]
