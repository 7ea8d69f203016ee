"""Where words can be spoken. assets/scripts/voice/widgets.js fills it with what has been recorded."""

from functools import lru_cache

from htpy import button, div, span
from markupsafe import Markup

from game.language import _
from game.table.words import LINES, TITLE, VEILS
from game.widgets.icon import icon


def voice(moment: str, invitation: str = "") -> Markup:
    return _voice(moment, str(invitation) or _("Say it"))


@lru_cache(maxsize=64)
def _voice(moment: str, invitation: str) -> Markup:
    if moment in (TITLE, LINES, VEILS):  # These are nobody's in particular, and a voice would say whose.
        return Markup()
    record = button(".record-button", type="button", data_record=True)[icon("i-mic"), span[invitation]]
    return Markup(div(".voice", data_voice=moment, data_invitation=invitation)[record])
