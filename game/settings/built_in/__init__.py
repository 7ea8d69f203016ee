"""The settings that come with Regnal. Each is a file that a table could import, read when first wanted."""

import json
from importlib.resources import files

from game.language import _, per_language, spoken
from game.settings.document import setting_of
from game.table.refusal import Refusal
from game.table.setting import NO_SETTING, Setting

USUAL = "fantasy"
ANY = "any"  # suits every world, so it gives whatever another leaves out
IDS = (
    USUAL,
    "sci-fi",
    "ship",
    "mafia",
    "historical",
    "record",
    "corporate",
    "animal",
    "supernatural",
    "university",
    ANY,
)


@per_language
def built_in(setting_id: str) -> Setting:
    if setting_id not in IDS:
        raise Refusal(
            _("Regnal has no setting called “{id}”. It has {ids}.", id=setting_id, ids=", ".join(IDS))
        )
    name = f"{setting_id}.json"
    document = json.loads((spoken().file("settings", name) or files(__name__) / name).read_bytes())
    return setting_of(document, NO_SETTING if setting_id == ANY else built_in(document.get("like", ANY)))


def built_ins() -> tuple[Setting, ...]:
    return tuple(map(built_in, IDS))
