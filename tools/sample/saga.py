"""The sample saga that the home screen offers: an Empire, a Dynasty inside it, and the return.

The site's build plays it afresh through the real moves, so it fails if the rules no longer allow it.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from game.app.games import box_of
from game.app.sagas.relatives import SAMPLE
from game.table import savefile
from game.table.records import Header
from game.table.table import Table
from game.table.words import TITLE
from tools.sample.dynasty import Succession
from tools.sample.empire import Saltmarch

FILE = "saga.json"
REMEMBERED = "The lamp was dim for a quarter of an hour. It is the only thing anyone holds against her."


def _table(game: str, seed: str, title: str) -> Table[Any, Any]:
    table = Table(box_of(game).rules, Header(game, SAMPLE + game, seed))
    table.tell(TITLE, title)
    return table


def played() -> tuple[Table[Any, Any], Table[Any, Any]]:
    empire = _table("empire", "saltmarch", "Saltmarch (sample)")
    dynasty = _table("dynasty", "saltmarch-throne", "The Lampkeeper’s Heirs (sample)")
    of_empire, of_dynasty = box_of("empire").saga, box_of("dynasty").saga

    historians = Saltmarch(empire)
    historians.found()
    historians.unity()
    historians.hardship()
    historians.progress()

    world = of_empire.give(empire)
    assert world is not None
    of_dynasty.take(dynasty, world)
    Succession(dynasty).play()

    won = of_dynasty.give(dynasty)
    assert won and won.crown and of_empire.take_back
    of_empire.take_back(empire, replace(won, crown=replace(won.crown, words=REMEMBERED)))
    historians.remember(empire.play.steps[-1].number, "The second Lampkeeper")
    historians.twilight()
    return empire, dynasty


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / FILE).write_text(savefile.write(table.lines for table in played()), "utf-8")
