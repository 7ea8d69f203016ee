"""The prompts for turns that have no card, from last_days.csv. They have no effects."""

import csv
from dataclasses import dataclass
from importlib.resources import files

from game.empire.oracle.cards import Prompt
from game.language import per_language, spoken

FILE = "last_days.csv"


@dataclass(frozen=True, slots=True)
class LastDaysPrompt:
    id: str  # as saves name it
    when: str  # "early", "late" or "last": how near the end it belongs
    prompt: Prompt  # its text and plain words have placeholders, as a follow-up has


@per_language
def last_days_prompts() -> dict[str, LastDaysPrompt]:
    file = spoken().file("empire", FILE) or files("game.empire") / FILE
    prompts = {}
    for row in csv.DictReader(file.read_text("utf-8-sig").splitlines()):
        prompt = Prompt(
            row["title"],
            row["text"],
            gist=row["gist"],
            follow_up=row["follow-up"],
            themes=row["themes"],
            gentle_title=row["gentle title"],
            gentle_text=row["gentle text"],
            gentle_follow_up=row["gentle follow-up"],
        )
        prompts[row["id"]] = LastDaysPrompt(row["id"], row["when"], prompt)
    return prompts
