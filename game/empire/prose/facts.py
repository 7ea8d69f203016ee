"""One event as one sentence."""

from game.chronicle.sentences import Line, Name, Part, Phrasebook, figure, listed, names, number, say
from game.empire.looking_back.names import UNNAMED, land_name, several
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import YEARS_A_TURN, State
from game.empire.prose.phrases import PHRASES, SPANS
from game.empire.prose.register import Lives, called

_FOUNDED_WITH = {
    "terrain": "Its first map showed {0}.",
    "resource": "The people lived by {0}.",
    "value": "They held to {0}.",
    "group": "Among them stood {0}.",
    "character": "The names of that day were {0}.",
    "conflict": "They had their troubles from the first: {0}.",
}


class FactWriter:
    """Hears every event in order, and remembers the pieces as they then were."""

    def __init__(self, lives: Lives) -> None:
        self.name = lives.name
        self.lives = lives
        self.phrases = Phrasebook(PHRASES)
        self.say = self.phrases.say
        self._pieces: dict[int, Piece] = {}
        self._marched: set[int] = set()  # this turn

    def note(self, event: ev.Event) -> None:
        """Takes in an event that is not to be told."""
        if isinstance(event, ev.Added | ev.Changed):
            self._pieces[event.piece.id] = event.piece
        elif isinstance(event, ev.TurnBegan):
            self._marched = set()

    def tell(self, event: ev.Event) -> Line:
        """Empty where the event is only bookkeeping."""
        line = self._line(event)
        self.note(event)
        return line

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
                return self._of(ended, fate, str(project.turn * YEARS_A_TURN))
            case ev.CountedDown(projects, _, cause) if cause and projects:
                return self.say("hastened", listed(map(self.name, projects)))
            case ev.Fought(attacker, defender):
                lead = attacker.strength - defender.strength
                outcome = "attacker won" if lead > 0 else "defender won" if lead else "both fell"
                return self.say(outcome, self.name(attacker.id), self.name(defender.id))
            case ev.Objected(_, value):
                return self.say("objection", called(value, UNNAMED["value"]))
            case ev.PlayedOn(past) if self.phrases.knows(f"past {past}"):
                return self.say(f"past {past}")
        return ()

    def _of(self, piece_id: int, kind: str, *parts: Part) -> Line:
        """Some phrases have a form for a thing that was never named."""
        if not self.lives.subject(piece_id) and self.phrases.knows(f"unnamed {kind}"):
            kind = f"unnamed {kind}"
        return self.say(kind, self.name(piece_id), *parts)

    def _added(self, piece: Piece) -> Line:
        if isinstance(piece, Army):
            return self._of(piece.id, "army" if piece.own else "hostile", number(piece.strength))
        if isinstance(piece, Project):
            if piece.bolsters:
                return self.say("bolstering", self.name(piece.bolsters))
            kind = "levy" if piece.strength else "project"
            if piece.extracts:
                kind = "extraction" if piece.only_extracts else "project to extract"
            return self._of(piece.id, kind, SPANS[piece.left], self.name(piece.extracts))
        if piece.kind == "character" and isinstance(self._pieces.get(piece.source or 0), Item):
            return self._of(piece.id, "heir", self.name(piece.source))
        kind = "new untapped" if piece.untapped else f"new {piece.kind}"
        return self._of(piece.id, kind) if self.phrases.knows(kind) else ()

    def _changed(self, was: Piece, now: Piece) -> Line:
        name = self.name(now.id)
        if was.name != now.name and was.name and now.name:
            return self.say("renamed", Name(now.name), Name(was.name))
        if isinstance(was, Item) and isinstance(now, Item):
            if was.untapped != now.untapped:
                return self.say("untapped" if now.untapped else "extracted", name)
            return self.say("spared", name) if now.spared and not was.spared else ()
        if isinstance(was, Project) and isinstance(now, Project):
            return self.say("rescheduled", name, SPANS[now.left]) if now.left not in (0, was.left) else ()
        if isinstance(was, Army) and isinstance(now, Army):
            if was.own != now.own:
                return self.say("won over" if now.own else "turned", name)
            if was.strength != now.strength:
                return self.say("strength", name, number(now.strength))
            if was.spot != now.spot and now.id not in self._marched:
                self._marched.add(now.id)
                return self.say("marched", name)
        return ()

    def _removed(self, piece: Piece, cause: str) -> Line:
        if cause == "age":
            has_heir = any(heir.source == piece.id for heir, _ in self.lives.items("character"))
            return () if has_heir else self.say("aged", self.name(piece.id))
        kind = f"lost {piece.kind if isinstance(piece, Item) else 'army'}"
        return self.say(kind if self.phrases.knows(kind) else "lost", self.name(piece.id))

    def founding(self, state: State) -> list[Line]:
        """The world as it was made, or as much of it as there is so far."""

        def named(kind: str) -> Line:
            every = [self.lives.subject(item.id) for item in state.listed(kind)]
            given, blank = [Name(name) for name in every if name], every.count("")
            rest = f"{number(blank)} {several(UNNAMED[kind])}" if blank > 1 else called("", UNNAMED[kind])
            return listed([*given, rest] if blank else given)

        land = land_name(state)
        lines = [say("This was the lie of the land: {0}.", called(state.geography, land))] if land else []
        if any(self.lives.subject(item.id) for item in state.listed("capital")):
            lines.append(say("The capital stood at {0}.", named("capital")))
        lines += [say(pattern, found) for kind, pattern in _FOUNDED_WITH.items() if (found := named(kind))]
        if state.founded:
            lines.append(
                say(
                    "So began {0}, with Wealth at {1} and Happiness at {2}.",
                    called(state.name, UNNAMED["empire"]),
                    figure(state.wealth),
                    figure(state.happiness),
                )
            )
        return lines


def fortunes(before: State, after: State, afterwards: bool) -> Line:
    """How the stats moved. `afterwards` is once the game has ended."""
    moves = [
        f"{stat} {'rose' if now > was else 'fell'} to {figure(now)}"
        for stat, was, now in (
            ("Wealth", before.wealth, after.wealth),
            ("Happiness", before.happiness, after.happiness),
        )
        if now != was
    ]
    return say("Afterwards {0}." if afterwards else "{0}.", listed(moves)) if moves else ()


def throne_won(won: ev.ThroneWon) -> Line:
    if not won.rivals:
        return say("The throne was fought over, and went to {0} of {1}.", Name(won.ruler), Name(won.house))
    pattern = "The throne was fought over, and went to {0} of {1}, against the claims of {2}."
    return say(pattern, Name(won.ruler), Name(won.house), names(won.rivals))
