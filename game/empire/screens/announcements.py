"""What a step did, in a few words for the screen and the screen reader."""

from game.empire.looking_back.names import UNNAMED, mid_sentence, name_of
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.oracle.cards import card_name
from game.empire.oracle.effect_words import in_words, signed
from game.table.counting import counted

_WHY = {"era": " from the era", "upkeep": " from upkeep", "objection": " for the objection"}


def announcement_of(event: ev.Event, before: State) -> str:
    """Blank for what needs no remark. `before` is the state before the event's step."""
    match event:
        case ev.StatChanged(stat, by, cause):
            return f"{stat.capitalize()} {signed(by)}{_WHY.get(cause, '')}"
        case ev.Rolled(face):
            return f"Rolled a {face}"
        case ev.CardDrawn(card):
            return f"Drew the {card_name(card)}"
        case ev.CardsDiscarded(suits):
            return f"{counted(len(suits), 'card')} discarded unseen"
        case ev.EffectSkipped(effect):
            return f"Skipped, with nothing to act on: {in_words(effect).lower()}"
        case ev.Objected(value=value):
            return f"An objection, in the name of {mid_sentence(value or UNNAMED['value'])}"
        case ev.Added(piece):
            return _added(before, piece)
        case ev.Changed(piece) if was := before.piece(piece.id):
            return _changed(before, was, piece)
        case ev.Removed(gone, cause) if was := before.piece(gone):
            verb = {"combat": "Destroyed", "project": "Settled", "age": "Passed into history"}
            return f"{verb.get(cause, 'Gone')}: {name_of(before, was)}"
        case ev.CountedDown(ids, by):
            return f"{counted(len(ids), 'project')} counted down" + (f" by {by}" if by > 1 else "")
        case ev.ProjectEnded(gone, fate) if isinstance(project := before.piece(gone), Project):
            # Otherwise its army or its resource says it.
            return (
                f"{fate.capitalize()}: {name_of(before, project)}"
                if project.is_a_work or fate != "finished"
                else ""
            )
        case ev.Fought(attacker, defender):
            foe = f"{mid_sentence(name_of(before, defender))} ({defender.strength})"
            return f"{name_of(before, attacker)} ({attacker.strength}) fought {foe}"
        case ev.Named(name) if name:
            return f"The empire is named {name}"
        case ev.SeatJoined(name):
            return f"{name or 'A new player'} joined the table"
        case ev.SeatLeft(seat) if seat < len(before.names):
            return f"{before.names[seat]} left the table"
        case ev.ThroneWon(ruler=ruler, house=house):
            return f"{ruler} of {house} comes to rule"
        case ev.PlayedOn():
            return "The history goes on"
    return ""


def _added(state: State, piece: Piece) -> str:
    def new(what: str) -> str:
        return f"{what}: {piece.name}" if piece.name else f"{what}, as yet unnamed"

    if isinstance(piece, Project):
        verb = "Mustering" if piece.strength and not piece.bolsters else "Begun"
        return f"{verb}: {name_of(state, piece)}, {counted(piece.left, 'turn')}"
    if isinstance(piece, Army):
        return new(f"{'New' if piece.own else 'Hostile'} army of strength {piece.strength}")
    if piece.kind in ("work", "extraction"):
        return ""  # its project's end, or its resource, says it
    if piece.kind == "capital":
        return new("The capital")
    return new("New untapped resource" if piece.untapped else f"New {piece.kind}")


def _changed(state: State, was: Piece, now: Piece) -> str:
    name = name_of(state, now)
    if was.name != now.name:
        return f"{name_of(state, was)} is now called {name}"
    match was, now:
        case Item() as old, Item() as new if old.untapped != new.untapped:
            return f"{'Untapped' if new.untapped else 'Extracted'}: {name}"
        case Item(spared=False), Item(spared=True):
            return f"{name} lives on"
        case Project() as old_project, Project(left=left) if old_project.left != left:
            return f"{name}: {counted(left, 'turn')} left"
        case Army(away=False), Army(away=True):
            return f"{name} leaves play to be bolstered"
        case Army() as old_army, Army() as army if old_army.away or old_army.strength != army.strength:
            return f"{name} stands at strength {army.strength}"
        case Army() as old_army, Army(own=own) if old_army.own != own:
            return f"{name} is now {'the empire’s' if own else 'hostile'}"
    return f"{name} moved"
