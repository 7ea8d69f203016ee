"""The settings that come with Regnal. Each is a file that a table could import, read when first wanted."""

import json
from functools import cache
from importlib.resources import files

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


@cache
def built_in(setting_id: str) -> Setting:
    if setting_id not in IDS:
        raise Refusal(f"Regnal has no setting called “{setting_id}”. It has {', '.join(IDS)}.")
    document = json.loads(files(__name__).joinpath(f"{setting_id}.json").read_bytes())
    return setting_of(document, NO_SETTING if setting_id == ANY else built_in(document.get("like", ANY)))


def built_ins() -> tuple[Setting, ...]:
    return tuple(map(built_in, IDS))
