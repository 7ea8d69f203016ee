"""The map's real scripts and styles on a page of their own, answered by a real MapEditor under CPython.

It starts in a fraction of the site's time, and a test may show it any view.
"""

import json
import subprocess
from dataclasses import replace
from functools import cache

from game.atlas.rendering.export import font_faces
from game.atlas.rendering.papers import paper_of
from game.table.refusal import Refusal
from tests.atlas.tables import Drawing
from tools.site import sprite
from tools.site.workshop import NPM, ROOT

SCRIPT = """
import { closeMap, showMap } from "./assets/scripts/map/map.js";
function send(action, fields = {}) {
  const request = new XMLHttpRequest();
  request.open("POST", "send", false);
  request.send(JSON.stringify([action, fields]));
  showMap(JSON.parse(request.responseText), send);
}
Object.assign(window, { send, closeMap });
send("show");
"""


@cache
def _document():
    bundler = [NPM / ".bin/esbuild", "--bundle", "--format=esm"]
    script = subprocess.run(
        bundler, input=SCRIPT, cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout
    styles = ROOT / "assets/styles"
    files = [
        styles / "tokens.css",
        styles / "base.css",
        *sorted(styles.glob("shared/*.css")),
        *sorted(styles.glob("map/*.css")),
    ]
    css = (
        font_faces(paper_of("parchment").faces.fonts)
        + "".join(file.read_text("utf-8") for file in files)
        + "#atlas { height: 100% }"
    )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>Map</title>'
        f'<meta name="viewport" content="width=device-width"><style>{css}</style>'
        f'<body>{sprite.sprite(sprite.named_icons())}<main><div id="atlas" hidden></div><div id="screen">'
        '<h1 class="unseen">Map</h1></div></main>'
        '<script id="boot" type="application/json">{"languages": {}}</script>'
        f'<script type="module">{script}</script>'
    )


class Stand(Drawing):
    def __init__(self, context, url):
        super().__init__()
        self.sent = []  # every action that was not the map's own
        self.refusals = []
        self.page, self._url = context.new_page(), f"{url}stand/"
        self.page.route(f"{self._url}*", self._answer)
        self.svg = self.page.locator("svg[data-map]")
        self._input = context.new_cdp_session(self.page)

    def open(self, drawing=True):
        self.page.goto(self._url)
        self.svg.wait_for()
        if drawing:
            self.press("Draw")
            self.settle()
        return self

    def settle(self):
        """Waits until the paper has taken its new size."""
        self.page.wait_for_timeout(400)

    def _answer(self, route):
        if route.request.method == "GET":
            return route.fulfill(body=_document(), content_type="text/html")
        action, fields = route.request.post_data_json
        form = {name: value if isinstance(value, list) else [value] for name, value in fields.items()}
        try:
            if action.startswith("map-"):
                self.map_editor.handle(action, form, self.view)
            elif action != "show":
                self.sent.append((action, {name: values[0] for name, values in form.items()}))
        except Refusal as refusal:
            self.refusals.append(str(refusal))
        return route.fulfill(body=json.dumps(self.patch()))

    def show(self, **changes):
        self.view = replace(self.view, **changes)
        self.page.evaluate("() => send('show')")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def at(self, point):
        """Where a point of the paper is in the window, when the page is the right way up."""
        return self.places([point])[0]

    def places(self, points):
        box = self.svg.bounding_box()
        return [
            (box["x"] + p.real * box["width"] / 1600, box["y"] + p.imag * box["width"] / 1600) for p in points
        ]

    def drag(self, *points, steps=4, hold=0):
        first, *rest = self.places(points)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for place in rest:
            self.page.mouse.move(*place, steps=steps)
        self.page.wait_for_timeout(hold)
        self.page.mouse.up()

    def pen(self, phase, place, force=0.5):
        kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[phase]
        event = {"type": kind, "x": place[0], "y": place[1], "pointerType": "pen", "force": force}
        self._input.send(
            "Input.dispatchMouseEvent", event | {"button": "left", "buttons": int(phase != "up")}
        )

    def pen_stroke(self, points, force=lambda share: 0.5):
        places = self.places(points)
        self.pen("down", places[0], force(0))
        for index, place in enumerate(places[1:], 1):
            self.pen("move", place, force(index / len(places)))
        self.pen("up", places[-1], 0)

    def touch(self, phase, *places, radius=10):
        """`places` are all the fingers that are down once this has happened."""
        points = [
            {"x": x, "y": y, "id": i, "radiusX": radius, "radiusY": radius} for i, (x, y) in enumerate(places)
        ]
        self._input.send("Input.dispatchTouchEvent", {"type": f"touch{phase.title()}", "touchPoints": points})
        # The browser hands touches to the page with its next frame.
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def swipe(self, start, end, radius=10):
        first, *rest = self.places([start + (end - start) * step / 5 for step in range(6)])
        self.touch("start", first, radius=radius)
        for place in rest:
            self.touch("move", place, radius=radius)
        self.touch("end")
