"""How soon the page refuses a file that is past one of a save's limits."""

import json
from collections.abc import Iterator

from game.table import limits, savefile
from tools.bench.figures import Row
from tools.bench.heavy import empire_at
from tools.bench.lab import Lab

A_SECOND = 1000
TIME_IT = """() => {
  document.querySelector("#notices").replaceChildren();
  const chosen = new Promise((go) => addEventListener("change", () => go(performance.now()), true));
  probe.refused = Promise.all([chosen, probe.appears("[data-notice=refusal]")]).then(([a, b]) => b - a);
}"""


def _files() -> dict[str, str]:
    [(header, step, *_, stroke)] = savefile.read(empire_at(1, 1))
    telling = json.dumps({"v": 1, "tell": [{"key": "title", "text": "x" * (limits.TEXT + 1)}]})
    logs = {
        "size": [header, " " * limits.FILE_BYTES],
        "nesting": [header, "[" * 500_000],
        "steps": [header, *[step] * (limits.PLAY_STEPS + 1)],
        "marks": [header, *[stroke] * (limits.MARKS + 1)],
        "text": [header, telling],
    }
    return {limit: savefile.write([log]) for limit, log in logs.items()}


def limits_passed(lab: Lab) -> Iterator[Row]:
    times = {}
    with lab.open(lab.url("limits")) as page:
        for limit, text in _files().items():
            page.evaluate(TIME_IT)
            page.set_input_files("[data-import]", {"name": "a", "mimeType": "", "buffer": text.encode()})
            times[limit] = page.evaluate("probe.refused")
    each = ", ".join(f"{limit} {time:,.0f} ms" for limit, time in times.items())
    slowest = max(times.values())
    yield Row(
        "Refusing a file past a limit", each, "", f"{slowest:,.0f} ms", "≤ 1,000 ms", slowest <= A_SECOND
    )
