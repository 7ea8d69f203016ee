"""What a test game's screen shows."""

import re
from html import unescape

from htpy import fragment

from game.box.screen import Look
from game.empire.box import BOX


def screen_of(game, **panel):
    return BOX.screen(BOX.view(game.table, None), Look(game.table.asks, panel=panel, told=game.table.told))


def html_of(game, **panel):
    return str(fragment[screen_of(game, **panel).body])


def text_of(game, **panel):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html_of(game, **panel))).split())
