import json
import re
import subprocess
from html import unescape

from game.app.games import GAMES
from game.app.panels.about import FONTS, LIBRARIES
from game.atlas.stamping.catalogue import AUTHORS
from game.atlas.stamping.stamps import CATALOGUE
from tests.tablet import Tester
from tools.site import fonts, wheels
from tools.site.workshop import ROOT

LICENCES = {name.lower(): credit.licence for credit in LIBRARIES + FONTS for name in credit.names}


def plain(licence):
    return re.sub(r"\W", "", licence.lower())


def test_the_credits_are_what_the_site_carries():
    bundle = subprocess.run(["node", "tools/site/bundle.js"], cwd=ROOT, capture_output=True, check=True)
    carried = {*wheels.LIBRARIES, *(face.family.lower() for face in fonts.FACES), "lucide", "moonshine tiny"}
    for folder in json.loads(bundle.stdout)["packages"]:
        package = json.loads((ROOT / folder / "package.json").read_bytes())
        name = package["name"].replace("@pyscript/core", "pyscript")
        assert plain(LICENCES.get(name, "")) == plain(package["license"]), name
        carried.add(name)
    # What is compiled into Pyodide has no package to read, so the notices are its record.
    notices = (ROOT / "NOTICES.md").read_text("utf-8").lower()
    [linked] = re.findall(r"^\| (.*?) \| linked into pyodide", notices, re.MULTILINE)
    assert LICENCES.keys() == carried | {"cpython", *linked.split(", ")}


def test_the_page_names_every_maker_and_says_that_regnal_is_unofficial():
    page = unescape(Tester().tap("panel", name="about").page.html.split("<dialog")[1])
    drawers = {AUTHORS[stamp.author] for stamp in CATALOGUE.values() if stamp.author != "regnal"}
    names = [*(lid.author for lid in GAMES.values()), *drawers]
    assert [name for name in (*names, "Vee Hendro", "unofficial", "CC BY 3.0") if name not in page] == []
    assert [name for name in LICENCES if name not in page.lower()] == []
