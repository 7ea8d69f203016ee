"""The public, mechanical record of a game, read from its history."""

from typing import Any

from game.dynasty.model import events as e
from game.dynasty.model.state import State
from game.table.table import Table


def _gift(given: e.Supported) -> dict[str, int]:
    return {"seat": given.seat, "to": given.to, "extra": given.extra}


def _rolls(result: e.Rolled) -> list[list[int]] | None:
    return [list(faces) for faces in result.rolls] if result.rolls else None


def _pools(event: e.PoolsCorrected) -> dict[str, Any]:
    support = sorted(event.support, key=lambda given: given.seat)
    return {"bids": event.bids and list(event.bids.bids), "support": list(map(_gift, support))}


def ledger(table: Table[State, e.Event]) -> dict[str, Any]:
    """A conflict enters it once it has been rolled."""
    book: dict[str, Any] = {"game": "dynasty", "players": 0, "conflicts": [], "scores": []}
    book |= {"successor": None, "ruler": None, "ending": None, "showdowns": [], "corrections": []}
    conflict: dict[str, Any] = {}
    round_ = 0
    for event in (event for step in table.public() for event in step.events):
        match event:
            case e.Seated():
                book["players"] = len(event.players)
            case e.RoundBegan():
                round_ = event.round
            case e.ConflictBegan():
                conflict = {"round": round_, "active": event.active, "opposing": event.opposing}
                conflict |= {"schemes": None, "free_die": None, "bids": None, "support": []}
            case e.Flipped():
                conflict |= {"schemes": list(event.schemes), "free_die": event.free_die}
            case e.Supported():
                conflict["support"].append(_gift(event))
            case e.BidsRevealed():
                conflict["bids"] = list(event.bids)
            case e.Rolled():
                conflict["support"].sort(key=lambda given: given["seat"])
                conflict["rolls"] = _rolls(event)
                conflict |= {"successes": list(event.successes), "winner": event.winner, "leader_lost": None}
                book["conflicts"].append(conflict)
            case e.LeaderFell():
                book["conflicts"][-1]["leader_lost"] = event.seat
            case e.FallWithdrawn():
                book["conflicts"][-1]["leader_lost"] = None
            case e.ResultCorrected(result):
                last, hits = book["conflicts"][-1], list(result.successes)
                place = len(book["conflicts"]) - 1
                book["corrections"].append({"conflict": place, "was": last["successes"], "successes": hits})
                last |= {"successes": hits, "winner": result.winner, "rolls": _rolls(result)}
            case e.PoolsCorrected(place):
                corrected = book["conflicts"][place] if place < len(book["conflicts"]) else conflict
                corrected |= _pools(event)
                book["corrections"].append({"conflict": place, **_pools(event)})
            case e.HiddenDiceCorrected():
                book["corrections"].append({"seat": event.seat, "hidden_dice": True})
            case e.RoundRecounted():
                book["scores"][-1] = list(event.scores)
                if event.verdict and event.verdict.rank == "ruler":
                    book["ending"] = event.verdict.by
            case e.RoundReopened():
                book["scores"].pop()
                book["showdowns"] = [one for one in book["showdowns"] if one["round"] != round_]
                book |= {"ruler": None, "ending": None} | ({"successor": None} if round_ == 1 else {})
            case e.RoundEnded():
                book["scores"].append(list(event.scores))
            case e.ShowdownRolled():
                rolls = [
                    {"seat": c.seat, "dice": c.dice, "rolls": list(c.faces) or None} for c in event.contenders
                ]
                book["showdowns"].append({"round": round_, "contenders": rolls, "best": list(event.best)})
            case e.Named():
                if round_ == 1:
                    book["successor"] = event.seat
                if event.rank == "ruler":
                    book |= {"ruler": event.seat, "ending": event.by}
            case e.SecondRoundAgreed():
                book |= {"ruler": None, "ending": None}
            case e.ScoreCorrected():
                book["corrections"].append({"seat": event.seat, "was": event.was, "points": event.points})
            case e.FateCorrected():
                book["corrections"].append({"seat": event.seat, "leader": event.leader, "fate": event.fate})
    return book
