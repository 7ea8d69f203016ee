"""The sample's game of Dynasty: four houses want the Lampkeeper's ladder."""

from game.dynasty.model import moments
from game.dynasty.suggestions import frames
from game.table.words import headline_key
from tools.sample.player import Player
from tools.sample.scenes import CAPTAINS, FIRST_ROUND, REEDS, SECOND_ROUND, SILVER, SISTERS, Scene

DYNASTIES = (
    (
        ("The Reed People", "We were here first, and are too polite to mention it", "owl"),
        ("Somebody is out there, and it is rude not to answer", "Everything floods eventually"),
        ("Issa of the Reeds", "Prophet", "Has checked her figures"),
        ("Long Tam", "Stilt-captain", "Eleven feet tall at work"),
        ("Grandfather Eel", "Cook", "Knows everything, fries most of it"),
    ),
    (
        ("The Silver Company", "Shares", "scales"),
        ("We already pay for the oil", "A light that nobody is charged for is a leak"),
        ("Auberon Pell", "Chairman", "Weeps easily, and to some purpose"),
        ("Madam Assay", "Auditor", "Bites every coin"),
        ("Young Pell", "Heir", "Keeps a boat that his father does not know about"),
    ),
    (
        ("The Ashen Sisters", "We went to Candle Isle, or were taught by one who did", "moon"),
        ("We are owed a boat", "You learn a country by who it leaves behind"),
        ("Mother Cinder", "Abbess", "Has never been seen to hurry"),
        ("Sister Wren", "Apothecary", "Labels everything truthfully"),
        ("Sister Ninth", "Doorkeeper", "Large, and shy"),
    ),
    (
        ("The Isle Captains", "Everyone’s grandmother was hanged", "octopus"),
        ("Only we have ever needed the lamp", "Land is for repairs"),
        ("Marrec Tidewright", "Harbourmaster", "Still brings drawings"),
        ("Bess Halyard", "Pilot", "Proposes when cornered"),
        ("Lucky Corm", "Boatswain", "Has drowned twice"),
    ),
)
HANDS = (
    {
        REEDS: "strength sway sway subterfuge",
        SILVER: "strength sway subterfuge subterfuge",
        SISTERS: "strength sway subterfuge subterfuge",
        CAPTAINS: "strength strength sway subterfuge",
    },
    {
        SILVER: "strength strength sway subterfuge",
        SISTERS: "strength sway subterfuge subterfuge",
        CAPTAINS: "strength sway subterfuge subterfuge",
        REEDS: "strength sway subterfuge subterfuge",
    },
)


class Succession(Player):
    def found(self) -> None:
        names = {"name-0": "Ines", "name-1": "Tomas", "name-2": "Yuki", "name-3": "Femi"}
        self.answer("seats", players=4, dice="real", **names)
        self.table.tell(headline_key(moments.EMPIRE), "A thousand steps, and nobody to climb them")
        self.answer("tone", tone="Salt, candles and bad manners")
        self.answer("rename", concept="A country that is really a lighthouse")
        self.answer(
            "names",
            title="Lampkeeper",
            ruler="Oda the Lampkeeper",
            ruler_description="A hundred and twelve years old, and has never slept a whole night.",
        )
        self.answer("question", answer="They saw the lamp on a bad night, and somebody had waited up.")
        self.answer("question", answer="Whoever climbed the steps last night. The wreckers get the scraps.")
        self.answer("enough")
        for seat, ((name, trait, crest), *_) in enumerate(DYNASTIES):
            self.answer("dynasty", seat, name=name, trait=trait, crest=crest)
        for seat, (_, (motive, belief), *_) in enumerate(DYNASTIES):
            self.answer("claim", seat, motive=motive, belief=belief)
        for seat, (_, _, *leaders) in enumerate(DYNASTIES):
            self.answer("leaders", seat, **{f"leader-{n}": name for n, (name, _, _) in enumerate(leaders)})
        for seat, ((_, trait, _), (motive, belief), *leaders) in enumerate(DYNASTIES):
            details = {
                f"{part}-{n}": words
                for n, (_, *about) in enumerate(leaders)
                for part, words in zip(("role", "description"), about, strict=True)
            }
            self.answer("amend", seat, trait=trait, motive=motive, belief=belief, **details)
        self.answer("first", seat=str(REEDS))

    def draw(self, hands: dict[int, str]) -> None:
        for seat, suits in hands.items():
            for suit in suits.split():
                self.answer("draw", seat, suit=suit)

    def scene(self, scene: Scene) -> None:
        active, opposing = scene.sides
        self.answer(
            "plot", active.seat, scheme=active.scheme, target=str(opposing.seat), leaders=active.leader
        )
        self.answer("pin", spot=scene.spot)
        self.answer("scene", words=scene.opening, **dict(zip(frames.PARTS, scene.frame, strict=True)))
        self.answer("answer", opposing.seat, scheme=opposing.scheme, leaders=opposing.leader)
        for side in (opposing, active):
            self.answer("bid", side.seat, dice=side.bid)
        for seat, to, why in scene.support:
            self.answer("support", seat, to=str(to), why=why)
        self.answer("tally", **{f"successes-{n}": side.successes for n, side in enumerate(scene.sides)})
        if scene.ruler_dies:
            self.answer("ruler-died", words=scene.ruler_dies)
        self.answer("outcome", words=scene.outcome)
        if scene.fall:
            leader, fate, words = scene.fall
            self.answer("fall", leader=leader, fate=fate)
            self.answer("fallen", words=words)
        self.table.tell(headline_key(moments.outcome(self.table.state.court.conflict)), scene.headline)

    def speeches(self, occasion: str, words: dict[int, str]) -> None:
        for seat, said in words.items():
            self.answer(occasion, seat, words=said)

    def play(self) -> None:
        self.found()
        self.draw(HANDS[0])
        for scene in FIRST_ROUND:
            self.scene(scene)
        self.answer("proclaim", words="Oda signs where Pell points. She asks whether he is good with stairs.")
        self.speeches(
            "oath",
            {
                SISTERS: "We swear to care for you as you have cared for us.",
                CAPTAINS: "We swear on our grandmothers’ good names.",
                REEDS: "We swear it for as long as the ground you stand on stays dry.",
            },
        )
        self.draw(HANDS[1])
        for scene in SECOND_ROUND:
            self.scene(scene)
        self.answer(
            "proclaim",
            REEDS,
            words="There is no crown. Issa picks up the oil can, in front of everyone, and starts to climb.",
        )
        self.speeches(
            "display",
            {
                SILVER: "Pell sends a year’s oil, unwatered, and only mentions the price twice.",
                SISTERS: "Mother Cinder shakes her hand. The crowd gasps, and nothing happens to anybody.",
                CAPTAINS: "Every ship in the harbour hoods its lantern three times.",
            },
        )
        self.speeches(
            "epilogue",
            {
                SILVER: "The Company discovers that there is money in fleets.",
                SISTERS: "They are promised their boat. They say that they will believe it when it lands.",
                CAPTAINS: "Marrec goes home and takes out the drawing he has never shown to anyone.",
                REEDS: "Issa keeps the log in Oda’s own book. Her first entry: “Clear. Still there.”",
            },
        )
        self.pick_favourites(Ines="A thousand steps", Tomas="Sailors underground", Femi="Bess takes the grey")
        self.expect("Dynasty’s winner", (self.table.over, self.table.state.court.ruler), (True, REEDS))
