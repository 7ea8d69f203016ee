"""`regnal simulate`: has random players play whole games."""

import json
import secrets
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from statistics import mean
from typing import Any

from game.app.games import box_of
from game.table import savefile
from game.table.codec import UNPRINTABLE
from game.table.random_play import played_out, seated_table
from game.table.refusal import Refusal
from game.table.rules import Rules

LONGEST_SEED = 150


def simulate(args: Namespace) -> None:
    box = box_of(args.game)
    options = _options(box.rules, args.option)
    seed = secrets.token_hex(4) if args.seed is None else args.seed
    if args.players not in (sizes := box.seats):
        raise Refusal(f"--players must be from {sizes[0]} to {sizes[-1]} in {args.game}, not {args.players}")
    if args.games < 1:
        raise Refusal(f"--games must be 1 or more, not {args.games}")
    if len(seed) > LONGEST_SEED or UNPRINTABLE.search(seed):
        raise Refusal(f"--seed must be plain text of at most {LONGEST_SEED} characters")
    outcomes = []
    for number in range(1, args.games + 1):
        table = played_out(seated_table(box.rules, args.players, f"{seed}/{number}", options))
        if args.saves:
            args.saves.mkdir(parents=True, exist_ok=True)
            (args.saves / f"{args.game}-{number:04}.json").write_text(savefile.write([table.lines]), "ascii")
        if args.json:
            print(json.dumps(box.ledger(table)))
        else:
            outcomes.append(box.outcome(table))
    if outcomes:
        lengths = [outcome.length for outcome in outcomes]
        endings = Counter(outcome.ending for outcome in outcomes)
        print(f"{args.game}: {args.games} played by {args.players}, seed {seed}")
        print(f"{outcomes[0].unit}: fewest {min(lengths)}, mean {mean(lengths):.1f}, most {max(lengths)}")
        for ending, count in sorted(endings.items()):
            print(f"{ending}: {count} ({count / args.games:.0%})")


def _options(rules: Rules[Any, Any], given: Sequence[str]) -> dict[str, str]:
    known = {option.name: [choice.value for choice in option.options] for option in rules.options}
    chosen: dict[str, str] = {}
    for text in given:
        name, equals, value = text.partition("=")
        if not equals:
            raise Refusal(f"--option takes NAME=VALUE, not “{text}”")
        if name not in known:
            raise Refusal(f"{rules.name} has no option “{name}”; it has {', '.join(known) or 'none'}")
        if value not in known[name]:
            *most, last = known[name]
            raise Refusal(f"option {name} is {', '.join(most)} or {last}, not “{value}”")
        if chosen.setdefault(name, value) != value:
            raise Refusal(f"option {name} is given twice, as {chosen[name]} and {value}")
    return chosen
