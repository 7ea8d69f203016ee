"""The sample's game of Empire: a coast, a lamp, and a light beyond the sea.

Its players draw the land and a few sights. Other places are drawn from their names, or added by history.
"""

from typing import Any

from game.empire.model import moments
from game.table.table import Table
from tools.sample import drawing
from tools.sample.drawing import Pen
from tools.sample.player import Player

CAPITAL = "735,560"


class Saltmarch(Player):
    def __init__(self, table: Table[Any, Any]) -> None:
        super().__init__(table)
        self.pen = Pen(table)
        self._to_fell = self._wreckers = ""

    def turn(self, card: str, side: str, headline: str, story: str, **era: str) -> None:
        """With a real deck, so that the story does not hang on the shuffle."""
        began = self.answer("real-card", rank=card[:-1], suit=card[-1])
        if era:
            self.answer("era", **era)
        self.answer("prompt", side=side)
        self.answer("tell", story=story)
        self.remember(began, headline)

    def start(self, name: str, spot: str, turns: int) -> None:
        self.answer("act", action="project")
        self.answer("project", name=name, spot=spot, turns=turns)

    def discover(self, name: str, stamp: str, spot: str, size: int, story: str = "") -> None:
        self.answer("act", action="discovery")
        self.answer("discovery", name=name, spot=spot, story=story)
        self.pen.stamp(stamp, spot, size, name)

    def event(self, story: str) -> None:
        self.answer("act", action="event")
        self.answer("event", story=story)

    def _id(self, name: str) -> int:
        return int(next(item.id for item in self.table.state.items if item.name == name))

    def strike(self, name: str) -> None:
        self.answer("remove", piece=self._id(name))

    def describe(self, name: str, words: str, home: str = "", **ties: str) -> None:
        piece = self._id(name)
        self.table.tell(moments.descriptions(self.table.state.arrivals)[piece], words)
        if home:
            self.answer("house", piece=piece, home=self._id(home))
        for bond, other in ties.items():
            self.answer("tie", piece=piece, bond=bond, other=self._id(other))

    def found(self) -> None:
        names = {"name-0": "Ines", "name-1": "Tomas", "name-2": "Yuki"}
        self.remember(self.answer("seats", players=3, length="brief", **names), "A fire on a mudbank")
        drawing.coast(self.pen)
        self.answer(
            "geography",
            name="A long coast",
            story="We came down the river with nothing and stopped where it stopped. The first night, "
            "somebody lit a lamp for the boats that were still behind us. Not all of them came, so it was "
            "never put out.",
        )
        drawing.river(self.pen)
        self.answer("terrain", name="The River Ael")
        drawing.mountains(self.pen)
        self.answer("terrain", name="The Greyteeth")
        self._to_fell = drawing.forest(self.pen)
        self.answer("terrain", name="The Heronwood")
        self.answer("capital", name="Lanternmouth", spot=CAPITAL, symbol="anchor")
        self.pen.stamp("capital", CAPITAL, 185, "Lanternmouth")
        self.answer("own-die", stat="wealth", face=2)
        self.answer("own-die", stat="happiness", face=3)
        self.answer("boost", **{"point-0": "wealth", "point-1": "happiness", "point-2": "happiness"})
        self.answer("resource", name="Salt")
        self.pen.stamp("crystal-growth", "640,840", 52, "Salt")
        self.answer("resource", name="Eels")
        self.answer("resource", name="Timber")
        self.pen.stamp("wood-pile", "1440,680", 52, "Timber")
        for value in ("Hospitality", "Fair shares", "Keeping the lamp lit"):
            self.answer("value", name=value)
        self.answer("conflicts", name="The rising tides", more="yes")
        self.answer("conflicts", name="Wreckers on the outer isles", more="no")
        self.answer("name", name="Saltmarch")

    def unity(self) -> None:
        pen = self.pen
        self.turn(
            "8H", "b", "Someone was here before us",
            "On the north headland stands a tower with no door and a thousand steps. At the top is an iron "
            "basket, still black with soot. It faces out to sea, where there is nothing.",
            stat="happiness",
        )  # fmt: skip
        self.answer("reveal", name="The Old Light", spot="430,295")
        pen.stamp("lighthouse", "430,295", 115, "The Old Light")
        self.start("The Sea Wall", "590,760", 3)

        self.turn(
            "6H", "b", "Whoever carries the oil, rules",
            "Nobody else would climb the steps twice a night, so a girl called Oda did. People began "
            "bringing their quarrels to the foot of the tower, since she had so much time to think.",
        )  # fmt: skip
        self.answer("add", name="Oda the Lampkeeper")
        self.describe("Oda the Lampkeeper", "Smells of fish oil, and listens to the end.", "The Old Light")
        self.discover(
            "The Far Light", "sun", "105,640", 62,
            "On the stillest night of the year she saw a spark on the western rim of the sea. "
            "It did not set.",
        )  # fmt: skip

        self.turn(
            "3H", "b", "The marsh has people in it",
            "They walk on stilts and have watched us for thirty years. Their first words were to ask why "
            "we had built in the one place that floods.",
        )  # fmt: skip
        self.answer("add", name="The Reed People")
        self.describe("The Reed People", "Tall at work, short at home, and usually right.", "The River Ael")
        pen.stamp("village", "1330,985", 88, "Stilt Town")
        self.start("The Salt Road", "1150,680", 3)

        self.turn("JH", "a", "A goat finds silver", "It came home with one hoof shining.")
        self.answer("reveal", name="Silver", spot="1290,265")
        self.answer(
            "outcome", result="The rising tides",
            story="Every family laid its own length of the wall, and you can still tell who was lazy.",
        )  # fmt: skip
        pen.brush("wall", "690,690 625,745 545,785 525,835 570,868", shake=3, of="The Sea Wall")
        self.answer("act", action="army")
        self.answer("army", name="The Ferry Guard", spot="560,640", strength=3)

    def hardship(self) -> None:
        pen = self.pen
        self.turn(
            "8C", "a", "False lights",
            "The wreckers learned to hang a lamp exactly like ours. Eleven ships steered for it in one "
            "winter, and in spring the wreckers sailed against us in all eleven.",
        )  # fmt: skip
        self.answer("real-die", face=2)
        self.answer("hostile", name="The Wrecker Fleet", spot="250,250")
        self._wreckers = pen.stamp("drakkar", "250,250", 84)
        pen.stamp("ship-wreck", "470,150", 62)
        self.answer("act", action="project")
        self.answer("project", name="The Silver Road", extracts="Silver", turns=2)

        self.turn(
            "JC", "b", "The grey fever",
            "It came in a bale of salvaged cloth. The sick were rowed out to Candle Isle and told that a "
            "boat would come back for them.",
        )  # fmt: skip
        self.answer("outcome", result="city", name="Highmarket")
        pen.stamp("graveyard", "385,1020", 50, "Candle Isle")
        self.event("Nine women went with them, who did not have to.")

        self.turn(
            "4C", "b", "Nobody will take their coin",
            "Four of the nine came home. A law was made that they must wear grey, and eat last, and never "
            "touch a child. They kept the grey and took in pupils.",
        )  # fmt: skip
        self.answer("add", name="The Ashen Sisters")
        self.answer("add", name="The fever laws")
        self.describe("The Ashen Sisters", "Nurses in grey, who forget nothing.", "Lanternmouth")
        self.answer("outcome")
        self.answer("outcome", result="group", name="The Silver Company")
        self.describe("The Silver Company", "Began with one goat.", "Highmarket", rival="The Ashen Sisters")
        pen.stamp("temple", "625,405", 62, "Grey House")
        self.answer("fight", attacker="The Ferry Guard", defender="The Wrecker Fleet")
        self.strike("Wreckers on the outer isles")
        pen.erase(self._wreckers)
        self.event("For one hour Oda hooded the lamp. The wreckers, who steered by it too, found the rocks.")

        self.turn(
            "5C", "a", "A wrecker’s orphan asks for a harbour",
            "He stood up in the fish market and said that the isles only stole because no honest ship "
            "could land there. He was nine, and he had brought drawings.",
        )  # fmt: skip
        self.answer("add", name="Marrec Tidewright")
        self.answer("object", value="Fair shares")
        self.start("The Deep Harbour", "845,1000", 2)

    def progress(self) -> None:
        pen = self.pen
        self.turn(
            "5D", "b", "“It blinked”",
            "Issa counted back through the Lampkeeper’s logs. The night after Oda hooded our lamp, the Far "
            "Light went out too, for exactly one hour. Stars do not do that.",
            stat="happiness",
        )  # fmt: skip
        self.answer("add", name="Issa of the Reeds")
        self.answer("add", name="Wonder")
        self.describe(
            "Issa of the Reeds", "Reads old logbooks for pleasure.",
            belongs="The Reed People", ally="Oda the Lampkeeper",
        )  # fmt: skip
        self.start("The Glass Tower", "770,300", 2)

        self.turn(
            "9D", "b", "The isles come to dinner",
            "The wreckers’ grandchildren turned out to be the finest pilots alive. They know where every "
            "rock is, for family reasons.",
        )  # fmt: skip
        self.answer("add", name="The Isle Captains")
        self.answer("outcome", result="city", name="Port Sorrel")
        self.describe("The Isle Captains", "Respectable since last spring.", "Port Sorrel")
        self.describe(
            "Marrec Tidewright", "Never without a pencil.", "Port Sorrel", leads="The Isle Captains"
        )
        pen.stamp("caravel", "670,1100", 70)
        self.discover("The Sleepers", "stones", "1470,800", 88)

        self.turn(
            "3D", "b", "The Night of Answering",
            "Each midwinter every window in the country shows a candle, and all are hidden at once, three "
            "times. Then everyone stands in the cold and looks west.",
        )  # fmt: skip
        self.answer("outcome", story="Through the great lens the Far Light has a shape. It is a tower.")
        self.start("The Long Acres", "1000,740", 2)

        self.turn(
            "2D", "b", "Oda writes to whoever comes next",
            "“Trim the wick before you think it needs it. Do not let them tell you it is only a star. I am "
            "very tired, and there are a thousand steps.”",
        )  # fmt: skip
        self.answer("heir", fate="live")
        pen.label("SALTMARCH", "1035,560", "region", 42)
        self.event("She named no heir. Four delegations arrived to help her down the stairs.")

    def twilight(self) -> None:
        pen = self.pen
        self.turn(
            "AS", "a", "We are going to go and see",
            "Issa’s first decree was one line long. It will take sixty years, and nobody who lays the "
            "keels will be aboard.",
        )  # fmt: skip
        self.answer("project", name="The Crossing", spot="250,660")
        self.answer("outcome")
        pen.patch("fields", "1010,745", 75, 42, of="The Long Acres")
        pen.stamp("windmill", "935,715", 52)
        self.event("Children began to be named after winds.")

        self.turn(
            "6S", "a", "Everything costs a ship",
            "The Silver Company sells the fleet its nails, one at a time, and has never been so patriotic.",
        )  # fmt: skip
        self.start("The Second Light", "275,865", 2)

        self.turn(
            "5S", "a", "A boat comes back to Candle Isle",
            "Ninety years late, Issa had herself rowed out and read all the names. It took two days. "
            "The Sisters ate first that night.",
        )  # fmt: skip
        self.strike("The fever laws")
        self.discover("Old Patience", "sea-serpent", "285,385", 90, "The trial ships report company.")

        self.turn(
            "9S", "b", "The last tall tree",
            "Half the Heronwood is afloat. The herons followed it down to the harbour and nest in the masts.",
        )  # fmt: skip
        self.answer("pick", piece="Timber")
        pen.erase(self._to_fell)
        pen.stamp("wood-pile", "1270,500", 54, "The Stumps")
        self.answer("outcome")
        pen.stamp("lighthouse", "280,855", 84, "The Second Light")
        self.event("With two lamps lit, the Far Light was seen to become two as well.")

        self.remember(self.answer("draw"), "Forty ships")
        pen.stamp("galleon", "470,620", 96)
        pen.stamp("caravel", "370,690", 66)
        self.event(
            "They sailed on the Night of Answering. The whole coast stood on the Sea Wall and was quiet."
        )

        self.remember(self.answer("draw"), "Three blinks")
        self.answer(
            "outcome",
            story="Ten years of nothing. Then one midwinter the Far Light blinked three times, out of turn, "
            "and went on to spell, slowly and with a Reed accent: THEY WERE WAITING FOR BOATS TOO.",
        )
        pen.brush("road", "630,630 520,685 400,740 260,700 150,655", shake=6, of="The Crossing")
        pen.stamp("galleon", "250,640", 76)
        self.answer(
            "legacy",
            keeper="Yuki",
            legacy="Saltmarch was never large, and not always kind. It is remembered for one habit: it left "
            "a light on. On both shores of the Grey Mother, people still do, and when a stranger asks who "
            "it is for, they say, “You, apparently.”",
        )
        self.pick_favourites(Ines="A fire on a mudbank", Tomas="Three blinks", Yuki="“It blinked”")
        self.expect(
            "Empire’s ending", (self.table.state.ending, self.table.state.year), ("breakthrough", 180)
        )
