"""Visits every kind of screen that random games reach, and every panel that those screens lead to."""

import json

from game.app.games import rules_of
from game.table.random_play import random_steps
from game.table.records import Header
from game.table.table import Table

TABLES = {
    "empire": [
        {"players": 4, "stat_endings": "off"},
        {"players": 1},
        {"players": 3, "stat_endings": "off"},
        {"players": 4},
    ],
    "prompts": [{"players": 8}, {"players": 1, "map": "stars"}],
    "dynasty": [
        {"players": 6},
        {"players": 5, "schemes": "sheets", "dice": "real"},
        {"players": 4, "rivals": [2, 3]},
        *[{"players": 4}] * 8,
    ],
}
OPEN = """async ([slot, lines]) => {
  regnal.device.append(slot, 0, lines);
  regnal.send("open", { slot });
  while (location.hash !== `#${slot}`) await new Promise((resolve) => setTimeout(resolve, 5));
}"""
PANELS = (
    "() => [...document.querySelectorAll('#screen [data-do=panel][data-with]')].map((b) => b.dataset.with)"
)


def moments(game):
    """The log at the first step of each kind, and of each era."""
    found = {}
    for n, answers in enumerate(TABLES[game]):
        table = Table(rules_of(game), Header(game, f"tour{n}", f"tour/{n}"))
        found.setdefault("seats", table.lines[:])
        table.move(table.waiting[0].move(**answers))
        found.setdefault(table.waiting[0].kind, table.lines[:])
        for _ in random_steps(table):
            kind = "over" if table.over else table.waiting[0].kind
            if kind == "prompt":
                kind += f" {table.state.drawn[-1][-1]}" + " solo" * (answers["players"] == 1)
            if kind not in found:
                found[kind] = table.lines[:]
    return found


def send(page, action, **fields):
    page.evaluate("([action, fields]) => regnal.send(action, fields)", [action, fields])


def panels(page, seen):
    """Opens each panel not yet seen that this screen leads to."""
    waiting = page.evaluate(PANELS)
    while waiting:
        fields = json.loads(waiting.pop())
        kind = (fields["name"], fields.get("tab"), *sorted(fields))
        if kind not in seen:
            seen.add(kind)
            page.evaluate("(fields) => regnal.send('panel', fields)", fields)
            waiting += page.evaluate(PANELS)
            yield f"panel {fields}"
            send(page, "panel")


def tour(page, game, seen):
    """Yields a name for each screen while it is showing."""
    for n, (kind, lines) in enumerate(moments(game).items()):
        page.evaluate(OPEN, [f"{game}{n}", "\n".join(lines)])
        if page.get_attribute("main", "data-screen") == "curtain":
            if "curtain" not in seen:
                seen.add("curtain")
                yield "curtain"
            send(page, "lift", seat=page.get_attribute(".curtain", "data-seat"))
        yield kind
        yield from panels(page, seen)
