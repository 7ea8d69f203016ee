"""A scripted map, drawn a little each turn through the same actions as the page sends.

`python -m tools.showcase_map` draws it over a whole simulated game of Empire and writes docs/map.jpg.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from game.atlas.editing.map_editor import MapEditor
from game.atlas.model.centreline import INK_GRAIN, written
from game.atlas.model.curves import softened, spaced
from game.atlas.model.map_state import standing
from game.atlas.model.view import Hand, MapView, Offer
from game.atlas.places.siting import shown_spans
from game.atlas.rendering.export import poster
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.plate import still
from game.empire.rules import RULES
from game.table.random_play import played_out, random_steps, seated_table
from game.table.table import Table

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "map.jpg"

# A stroke is: tool, brush or colour, breadth, points. A stamp or a label is: tool, which, size, place,
# and after a bar its words and a turn in degrees.
FOUNDING = """
terrain coast 1 1130,0 1190,110 1110,210 1210,300 1150,420 1010,470 985,570 1090,640
    1190,700 1130,820 960,860 900,960 740,990 620,930 500,1000 540,1110 450,1200
terrain mountains 2 95,520 150,330 300,190 520,120 740,130
terrain mountains 1 850,105 960,140 1040,95
terrain river 2 300,300 380,420 510,480 610,610 780,660 930,620 1040,560
terrain river 0 610,210 615,320 575,400 530,475
terrain river 1 200,655 290,770 340,900 440,980 560,1030
terrain forest 1 790,290 890,250 1010,260 1040,340 930,390 840,345 785,300
terrain pines 1 385,300 470,270 550,280 535,345 460,365 390,310
terrain coast 1 1330,480 1420,450 1490,520 1450,620 1360,610 1320,550 1330,485
stamp compass 210 1400,1000
stamp capital 200 790,478 | Highmarch
"""
YEARS = """
wash forest 1 360,560 560,560 700,730 900,720 860,880 620,870 420,800 355,570
terrain hills 1 380,640 470,700 540,770
stamp port 104 1030,715 | Saltgate
terrain fields 1 660,730 760,720 830,760 760,800 665,780 658,735
terrain road 1 860,545 862,650 900,700 985,735
stamp bridge 60 862,640
stamp town 96 345,490 | Averford
terrain road 1 390,525 480,550 580,535 690,540
label water 46 1330,780 | The Sea of Gulls | 345
stamp gold-mine 58 275,425
terrain forest 1 70,830 170,800 250,870 260,1000 170,1070 75,1010 68,840
stamp windmill 70 615,715
stamp castle 104 690,275 | Kestrel Keep
terrain road 0 695,355 690,410 715,455
label region 26 215,135 | THE GREY TEETH | 327
stamp lighthouse 84 1140,665
stamp village 80 640,850 | Eelmarket
terrain road 0 675,860 790,835 900,800 990,760
terrain marsh 1 370,1040 420,1100 340,1130
stamp caravel 88 1180,540
stamp temple 80 1405,520 | Isle of Vows
label place 22 975,402 | Harrow Wood
terrain border 1 26,610 170,620 270,660 330,790 420,880 505,985
wash violet 1 10,615 170,625 268,665 326,792 416,884
    500,990 560,1110 470,1210 10,1210 5,620
label region 24 215,1135 | THE OSK MARCHES
stamp fort 84 385,770
stamp camp 76 120,670 | Osk winter camp
stamp sheep 46 480,850
terrain coast 1 860,1070 930,1040 990,1080 950,1135 880,1125 858,1075
stamp volcano 84 925,1070
stamp sea-serpent 104 1450,205
label water 24 1400,290 | Here sank the Third Fleet
stamp ship-wreck 54 1335,235
stamp crossed-swords 48 285,590
stamp stones 70 1075,205
stamp cathedral 80 650,470
stamp grapes 40 900,765
stamp galleon 76 1130,930
stamp ruins 76 90,110
stamp sperm-whale 62 700,1110
label water 24 570,632 | River Aver | 42
"""


def _rows(script: str) -> list[str]:
    """An indented line carries on the one before it."""
    return script.strip().replace("\n    ", " ").splitlines()


def _fields(row: str) -> dict[str, Any]:
    head, *words = row.split(" | ")
    kind, which, size, *places = head.split()
    points = [complex(*map(int, place.split(","))) for place in places]
    if kind in ("stamp", "label"):
        look = {"stamp" if kind == "stamp" else "lettering": which, "size": size}
        place = {"x": int(points[0].real), "y": int(points[0].imag)}
        return {"kind": kind, **look, **place, **dict(zip(("name", "turn"), words, strict=False))}
    x, y, line = written(softened(spaced(points, 12), 5), INK_GRAIN if kind == "ink" else 1)
    return {
        "kind": kind,
        "brush" if kind == "terrain" else "colour": which,
        "breadth": size,
        "x": x,
        "y": y,
        "line": line,
    }


class Cartographer:
    def __init__(self, table: Table[Any, Any], symbol: str = "lion") -> None:
        self._map_editor, self._symbol = MapEditor(table), symbol
        self._founding, self._years = _rows(FOUNDING), _rows(YEARS)
        self._drawn = 0

    def draw(self, hand: Hand, share: float) -> None:
        """Draws the founding, and then as much more as is due when `share` of the game has been played."""
        due = len(self._founding) + round(len(self._years) * share)
        for row in [*self._founding, *self._years][self._drawn : due]:
            fields, view = _fields(row), MapView(hand)
            if fields.get("stamp") == "capital":
                fields["offer"] = "capital"
                view = MapView(
                    hand, offers=(Offer(replace(hand, about="capital"), "", "", symbol=self._symbol),)
                )
            self._map_editor.handle("map-draw", {k: [str(v)] for k, v in fields.items()}, view)
        self._drawn = max(self._drawn, due)


def whole_game() -> Table[Any, Any]:
    turns = played_out(seated_table(RULES, 4, "showcase")).state.turns
    table = seated_table(RULES, 4, "showcase")
    cartographer = Cartographer(table)
    for _ in random_steps(table):
        state = table.state
        seat = state.seats[state.turns % len(state.seats)]
        cartographer.draw(Hand(seat, state.names[seat], state.year), state.turns / turns)
    return table


def main() -> None:
    from playwright.sync_api import sync_playwright

    from tools import chromium

    table = whole_game()
    paper, turn = paper_of(table.setting.paper), table.setting.turn
    parts = poster(
        still(standing(shown_spans(table))),
        paper,
        turn,
        "The Realm of Highmarch",
        turn.heading(table.state.year),
    )
    picture = "".join(markup for markup, _ in parts)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page()
        page.set_content(picture)
        page.evaluate("() => document.fonts.ready")
        page.locator("body > svg").screenshot(path=PICTURE, quality=86)
        browser.close()


if __name__ == "__main__":
    main()
