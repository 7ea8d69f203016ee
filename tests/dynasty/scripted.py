"""Games of Dynasty played to a script, through the same moves as the page."""

from itertools import cycle

from game.dynasty.ledger import ledger
from game.dynasty.model.events import Dealt
from game.dynasty.rules import RULES
from tests.games import seated_in

HARMLESS = ("strength-1", "strength-3")
DEADLY = ("strength-2", "strength-1")
WIN, LOSE, TIE = (1, 0), (0, 1), (0, 0)


class Game:
    def __init__(self, players=4, seed="scripted", settings=(), **options):
        self.table = seated_in(RULES, players, seed, settings, options)

    @property
    def court(self):
        return self.table.state.court

    @property
    def stage(self):
        return self.court.stage

    @property
    def asked(self):
        return self.table.waiting[0].seat

    @property
    def points(self):
        return [house.points for house in self.court.houses]

    @property
    def dice(self):
        return [mine.dice for mine in self.table.state.secrets]

    @property
    def ledger(self):
        return ledger(self.table)

    def secrets(self, seat):
        return self.table.state.secrets[seat]

    def ask(self, kind, seat=None):
        return next(ask for ask in self.table.asks if ask.kind == kind and seat in (None, ask.seat))

    def choices(self, name):
        return [option.value for option in self.table.waiting[0].field(name).options]

    def do(self, kind, by=None, /, **answers):
        self.table.move(self.ask(kind, by).move(**answers))
        return self

    def open(self, first=0):
        return self.do("ready-made", empire="fantasy").do("first", seat=first).do("opening")

    def start(self, first=0):
        return self.open(first).deal()

    def deal(self):
        while self.stage in ("draw", "hand"):
            if self.stage == "draw":
                suits = self.choices("suit")
                self.do("draw", suit=suits[self.table.next_number % len(suits)])
            else:
                self.do("hand")
        return self.do("begin")

    def pick(self, kind, scheme=None, **answers):
        """Slips the scheme into the hand first, if one is named."""
        if scheme:
            self.table.enact([Dealt(self.asked, (scheme, *self.secrets(self.asked).hand[1:]))])
        return self.do(kind, scheme=scheme or self.choices("scheme")[0], **answers)

    def plot(self, target, scheme=None):
        return self.pick("plot", scheme, target=target, leaders=self.choices("leaders")[0])

    def flip(self, target, schemes=(None, None)):
        return self.plot(target, schemes[0]).do("scene").pick("answer", schemes[1]).do("flip")

    def bid(self, bids=(0, 0)):
        return self.do("stakes").do("bid", dice=bids[1]).do("bid", dice=bids[0])

    def support(self):
        """One die to each side in turn, so that either can win."""
        sides = cycle(self.court.conflict.sides)
        while self.stage == "support":
            self.do("support", to=next(sides))
        return self

    def roll(self, target, successes=TIE, schemes=HARMLESS, bids=(0, 0)):
        """A conflict up to its outcome. Needs real dice, which let the script say who wins."""
        self.flip(target, schemes if self.court.options.schemes == "cards" else (None, None))
        self.bid(bids).support().do("roll")
        return self.do("tally", **{f"successes-{side}": number for side, number in enumerate(successes)})

    def fight(self, *args, **kwargs):
        self.roll(*args, **kwargs).do("outcome")
        if self.stage == "fall":
            self.do("fall", leader=self.choices("leader")[0]).do("fallen")
        return self

    def tie_out_the_round(self):
        while self.stage == "plot":
            able = sorted(self.court.able[1:], key=lambda house: house.played)
            self.fight(able[0].seat)
        return self

    def speeches(self):
        """Gives every speech that is waiting, and says who gave which."""
        given = []
        while self.stage in ("proclaim", "oath", "display", "epilogue"):
            given.append((self.stage, self.asked))
            self.do(self.stage)
        return given


def real(players=4, first=0, **options):
    return Game(players, dice="real", **options).start(first)
