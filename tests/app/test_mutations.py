"""A save with any field changed either opens and can be shown, or is refused with a message."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from tests.tablet import Tester

FIXTURES = sorted((Path(__file__).parents[1] / "saves").glob("*/*-half.json"))
VALUES = [None, True, 0, 1, 2, 5, -1, 99, 999_999, 10**30, 1.5, "", "x", '"><py-script>', [], {}, [0], [[]]]


def places(value):
    """Every (container, key) in a JSON value."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def mutate(log, luck):
    record = log if luck.random() < 0.1 else log[0 if luck.random() < 0.1 else luck.randrange(len(log))]
    every = [(log, n) for n in range(len(log))] if record is log else list(places(record))
    holder, key = luck.choice(every)
    how = luck.random()
    if how < 0.2:
        del holder[key]
    elif how < 0.3 and isinstance(holder, list):
        holder.insert(key, deepcopy(holder[key]))
    elif how < 0.7:
        # A value that the same field has elsewhere is the likeliest to pass the codec.
        holder[key] = deepcopy(luck.choice([other[name] for other, name in places(log) if name == key]))
    else:
        holder[key] = deepcopy(luck.choice(VALUES))


@pytest.mark.exhaustive
@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_seeded_mutations(path, rounds=100):
    opened = refused = 0
    for seed in range(rounds):
        luck, document, tester = Random(seed), json.loads(path.read_text()), Tester()
        mutate(document["games"][0]["log"], luck)
        reply = tester.tap("import", upload=json.dumps(document).encode())
        if not tester.device.slots():
            assert reply.refusal.message if reply.refusal else "cannot be read" in reply.page.html
            refused += 1
            continue
        assert tester.tap("open", slot=tester.device.slots()[0]).page.step
        assert "<py-script" not in tester.page.html
        assert "<py-script" not in tester.tap("panel", name="story").page.html
        opened += 1
    assert min(opened, refused) > rounds / 10
