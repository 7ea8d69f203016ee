"""One event as one brief sentence."""

from game.chronicle.grammar import has_article
from game.chronicle.sentences import Line, Name, Part, Phrasebook, figure, joined, listed, number, run_in, say
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.prose.phrases import PHRASES
from game.empire.prose.register import Lives
from game.language import _


class FactWriter:
    """Turns events into sentences. Give it every event in order, since it tracks how each piece stood."""

    def __init__(self, lives: Lives) -> None:
        self.lives = lives
        self.phrases = Phrasebook(PHRASES)
        self.say = self.phrases.say
        self._pieces: dict[int, Piece] = {}
        self._placed: set[int] = set()  # the armies that have arrived or moved this turn

    def name(self, piece_id: int | None) -> Part:
        return "" if self.phrases.is_silent else self.lives.name(piece_id)

    def note(self, event: ev.Event) -> None:
        """Tracks an event without writing a sentence."""
        if isinstance(event, ev.Added | ev.Changed):
            self._pieces[event.piece.id] = event.piece
        elif isinstance(event, ev.TurnBegan):
            self._placed = set()

    def tell(self, event: ev.Event) -> Line:
        """Writes the event's sentence, which is empty for bookkeeping."""
        line = self._line(event)
        self.note(event)
        return line

    def without_figures(self, event: ev.Event) -> Line:
        """Writes the event's sentence again if it gives an army's strength. Empty for any other."""
        if isinstance(event, ev.Added) and isinstance(event.piece, Army) and event.cause != "saga":
            return self._of(event.piece.id, "army arrived" if event.piece.own else "enemy arrived")
        return ()

    def _line(self, event: ev.Event) -> Line:
        match event:
            case ev.Added(piece, cause) if cause != "saga":
                return self._added(piece)
            case ev.Changed(piece, cause) if cause != "combat":
                return self._changed(self._pieces[piece.id], piece)
            case ev.Removed(gone, cause) if cause != "combat":
                return self._removed(self._pieces[gone], cause)
            case ev.ProjectEnded(ended, fate) if isinstance(project := self._pieces[ended], Project):
                if fate == "finished" and not project.is_a_work:
                    return ()  # its army or its resource tells it
                return self._progress(ended, fate)
            case ev.CountedDown(projects, _, cause) if cause and projects:
                return self.say("all hastened") if projects[1:] else self._progress(projects[0], "hastened")
            case ev.Fought(attacker, defender):
                lead = attacker.strength - defender.strength
                outcome = "attacker won" if lead > 0 else "defender won" if lead else "both fell"
                return self.say(outcome, attacker=self.name(attacker.id), defender=self.name(defender.id))
            case ev.Objected(_, value):
                return self.say("objection", name=run_in(value)) if value else self.say("unnamed objection")
            case ev.PlayedOn(past) if self.phrases.knows(f"past {past}"):
                return self.say(f"past {past}")
        return ()

    def _of(self, piece_id: int, kind: str, **parts: Part) -> Line:
        """Writes a sentence about a piece, in the form that suits its name: see `phrases`."""
        life = self.lives.by_id.get(piece_id)
        given = self.lives.subject(piece_id) if life else ""
        flows = not life or not life.piece.name or has_article(given)
        forms = (*(["unnamed"] if not given else []), *(["flowing"] if flows else []))
        kind = next((f"{form} {kind}" for form in forms if self.phrases.knows(f"{form} {kind}")), kind)
        return self.say(kind, name=self.name(piece_id), **parts)

    def _progress(self, project_id: int, kind: str) -> Line:
        life = self.lives.by_id[project_id]
        if isinstance(project := life.piece, Project) and kind != "finished":
            if project.bolsters:
                return self.say(f"bolstering {kind}", name=self.name(project.bolsters))
            if project.strength and project.name:
                return self.say(f"levy {kind}", name=self.name(project.id))
        return self._of(project_id, kind, when=self.lives.when(life.came))

    def _added(self, piece: Piece) -> Line:
        if isinstance(piece, Army):
            self._placed.add(piece.id)
            return self._of(piece.id, "army" if piece.own else "hostile", strength=number(piece.strength))
        if isinstance(piece, Project):
            return self._begun(piece)
        if piece.kind == "character" and isinstance(self._pieces.get(piece.source or 0), Item):
            return self._of(piece.id, "heir", elder=self.name(piece.source))
        kind = "new untapped" if piece.untapped else f"new {piece.kind}"
        return self._of(piece.id, kind) if self.phrases.knows(kind) else ()

    def _begun(self, project: Project) -> Line:
        if project.bolsters:
            return self.say("bolstering", name=self.name(project.bolsters))
        if project.extracts and project.only_extracts:
            return self._of(project.extracts, "extraction")
        aims = {"aim to extract": project.extracts, "aim to settle": project.settles}
        began = self._of(project.id, "levy" if project.strength else "project")
        return joined([began, *(self._of(piece, aim) for aim, piece in aims.items() if piece)])

    def _changed(self, was: Piece, now: Piece) -> Line:
        name = self.name(now.id)
        if was.name != now.name and was.name and now.name:
            return self.say("renamed", name=run_in(now.name, personal=True), former=Name(was.name))
        if isinstance(was, Item) and isinstance(now, Item):
            if was.untapped != now.untapped:
                return self._of(now.id, "untapped" if now.untapped else "extracted")
            return self.say("spared", name=name) if now.spared and not was.spared else ()
        if isinstance(was, Army) and isinstance(now, Army):
            if was.own != now.own:
                return self.say("won over" if now.own else "turned", name=name)
            if was.strength != now.strength:
                return self.say("strength", name=name, strength=number(now.strength))
            if was.spot != now.spot and now.id not in self._placed:
                self._placed.add(now.id)
                return self.say("marched", name=name)
        return ()

    def _removed(self, piece: Piece, cause: str) -> Line:
        if cause == "age":
            has_heir = any(heir.source == piece.id for heir, _life in self.lives.items("character"))
            return () if has_heir else self.say("aged", name=self.name(piece.id))
        kind = f"lost {piece.kind if isinstance(piece, Item) else 'army'}"
        return self._of(piece.id, kind if self.phrases.knows(kind) else "lost")


def fortunes(before: State, after: State, afterwards: bool) -> Line:
    """How the stats moved. `afterwards` is once the game has ended."""
    stats = (
        (before.wealth, after.wealth, _("Wealth rose to {value}"), _("Wealth fell to {value}")),
        (before.happiness, after.happiness, _("Happiness rose to {value}"), _("Happiness fell to {value}")),
    )
    moves = [
        say(rose if now > was else fell, value=figure(now)) for was, now, rose, fell in stats if now != was
    ]
    # Translators: {changes} is such as "Wealth rose to 3 and Happiness fell to 2".
    pattern = _("Afterwards {changes}.") if afterwards else _("{changes}.")
    return say(pattern, changes=listed(moves)) if moves else ()


def throne_won(won: ev.ThroneWon) -> Line:
    pattern = (
        _("Power was fought over, and went to {ruler} of {dynasty}, against the claims of {rivals}.")
        if won.rivals
        else _("Power was fought over, and went to {ruler} of {dynasty}.")
    )
    rivals = listed(map(run_in, won.rivals))
    return say(pattern, ruler=run_in(won.ruler, personal=True), dynasty=run_in(won.house), rivals=rivals)
