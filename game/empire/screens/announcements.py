"""What a step did, in a few words for the screen and the screen reader."""

from game.empire.looking_back.names import UNNAMED, mid_sentence, name_of
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.cards import card_name
from game.empire.oracle.effect_words import as_clause, shift_words
from game.language import N_, _, ngettext

_WHY = {
    # Translators: {change} is like "Wealth +1".
    "era": N_("{change} from the era"),
    "upkeep": N_("{change} from upkeep"),
    "objection": N_("{change} for the objection"),
    "project": N_("{change} from the project"),
}
_GONE = {
    "combat": N_("Destroyed: {name}"),
    "project": N_("Settled: {name}"),
    "age": N_("Passed into history: {name}"),
}
_FATES = {
    "finished": N_("Finished: {project}"),
    "failed": N_("Failed: {project}"),
    "cancelled": N_("Cancelled: {project}"),
}
_NEW = {
    "resource": N_("New resource"),
    "value": N_("New value"),
    "conflict": N_("New conflict"),
    "character": N_("New character"),
    "group": N_("New group"),
    "terrain": N_("New terrain"),
    "capital": N_("The capital"),
    "city": N_("New city"),
    "landmark": N_("New landmark"),
    "discovery": N_("New discovery"),
}


def announcement_of(event: ev.Event, before: State) -> str:
    """Describes an event, or gives blank if it needs no remark. `before` is the state before its step."""
    match event:
        case ev.StatChanged(stat, by, cause):
            change = shift_words(stat, by)
            if cause == "founding" and before.wants[:1] == (Stage("name"),):
                return _("{change} from Rise and fall", change=change)
            return _(_WHY[cause], change=change) if cause in _WHY else change
        case ev.Rolled(face):
            return _("Rolled a {face}", face=face)
        case ev.CardDrawn(card):
            return _("Drew the {card}", card=card_name(card))
        case ev.CardsDiscarded(suits):
            return ngettext("{count} card discarded unseen", "{count} cards discarded unseen", len(suits))
        case ev.EffectSkipped(effect):
            return _("Skipped, with nothing to act on: {effect}", effect=as_clause(effect))
        case ev.Objected(value=value):
            return _("An objection, in the name of {value}", value=mid_sentence(value or UNNAMED["value"]))
        case ev.Added(piece):
            return _added(before, piece)
        case ev.Changed(piece) if was := before.piece(piece.id):
            return _changed(before, was, piece)
        case ev.Removed(gone, cause) if was := before.piece(gone):
            name = name_of(before, was)
            return _(_GONE[cause], name=name) if cause in _GONE else _("Gone: {name}", name=name)
        case ev.CountedDown(cause=None):
            return ""  # It happens every turn, and the dice on the map show it.
        case ev.CountedDown(ids, 1):
            return ngettext("{count} project counted down", "{count} projects counted down", len(ids))
        case ev.CountedDown(ids, by):
            return ngettext(
                "{count} project counted down by {by}",
                "{count} projects counted down by {by}",
                len(ids),
                by=by,
            )
        case ev.ProjectEnded(gone, fate) if isinstance(project := before.piece(gone), Project):
            # Otherwise its army or its resource says it.
            if project.is_a_work or fate != "finished":
                return _(_FATES[fate], project=name_of(before, project))
        case ev.Fought(attacker, defender):
            return _(
                "{attacker} ({attack}) fought {defender} ({defence})",
                attacker=name_of(before, attacker),
                attack=attacker.strength,
                defender=mid_sentence(name_of(before, defender)),
                defence=defender.strength,
            )
        case ev.Named(name) if name:
            return _("The empire is named {name}", name=name)
        case ev.SeatJoined(name):
            return _("{player} joined the table", player=name) if name else _("A new player joined the table")
        case ev.SeatLeft(seat) if seat < len(before.names):
            return _("{player} left the table", player=before.names[seat])
        case ev.ThroneWon(ruler=ruler, house=house):
            return _("{ruler} of {house} comes to rule", ruler=ruler, house=house)
        case ev.PlayedOn():
            return _("The history goes on")
    return ""


def _added(state: State, piece: Piece) -> str:
    def new(what: str) -> str:
        # Translators: {what} is like "New city".
        return f"{what}: {piece.name}" if piece.name else _("{what}, as yet unnamed", what=what)

    if isinstance(piece, Project):
        name = name_of(state, piece)
        if piece.strength and not piece.bolsters:
            return ngettext(
                "Mustering: {name}, {count} turn", "Mustering: {name}, {count} turns", piece.left, name=name
            )
        return ngettext("Begun: {name}, {count} turn", "Begun: {name}, {count} turns", piece.left, name=name)
    if isinstance(piece, Army):
        if piece.own:
            return new(_("New army of strength {strength}", strength=piece.strength))
        return new(_("Hostile army of strength {strength}", strength=piece.strength))
    if piece.kind in ("work", "extraction"):
        return ""  # its project's end, or its resource, says it
    return new(_("New untapped resource") if piece.untapped else _NEW[piece.kind])


def _changed(state: State, was: Piece, now: Piece) -> str:
    name = name_of(state, now)
    if was.name != now.name:
        return _("{old} is now called {new}", old=name_of(state, was), new=name)
    match was, now:
        case Item() as old, Item() as new if old.untapped != new.untapped:
            return _("Untapped: {name}", name=name) if new.untapped else _("Extracted: {name}", name=name)
        case Item(spared=False), Item(spared=True):
            return _("{name} lives on", name=name)
        case Project() as old_project, Project(left=left) if old_project.left != left:
            return ngettext("{name}: {count} turn left", "{name}: {count} turns left", left, name=name)
        case Army(away=False), Army(away=True):
            return _("{name} leaves play to be bolstered", name=name)
        case Army() as old_army, Army() as army if old_army.away or old_army.strength != army.strength:
            return _("{name} stands at strength {strength}", name=name, strength=army.strength)
        case Army() as old_army, Army(own=own) if old_army.own != own:
            return (
                _("{name} is now the empire’s", name=name) if own else _("{name} is now hostile", name=name)
            )
    return _("{name} moved", name=name)
