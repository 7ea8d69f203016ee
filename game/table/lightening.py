"""A log without the words that later words have replaced."""

import json

from game.table.loading import load
from game.table.records import FORMAT, written
from game.table.table import AnyTable

_BLANK = written({"v": FORMAT, "tell": []})


def lightened(table: AnyTable) -> AnyTable:
    """Each telling leaves a blank behind, since undos, marks and sequels count records."""
    lines = [_BLANK if "tell" in json.loads(line) else line for line in table.lines]
    light = load(lines, lambda game: table.rules)
    light.tell_all({**dict.fromkeys(light.told, ""), **table.told})
    return light
