"""At the end of an era or a round, one quick pass over the entries that nobody gave any words."""

from htpy import Node, aside, bdi, button, div, h2, p, span

from game.app.core.app import Action, App, Panel
from game.app.core.open_game import OpenGame
from game.app.story import reading
from game.box.screen import Screen
from game.chronicle import pages
from game.chronicle.book import Chapter, Entry
from game.language import _, ngettext, pgettext
from game.table.fields import Form, whole_number
from game.widgets.controls import does, icon_button, opens
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.telling import telling


def _is_blank(entry: Entry) -> bool:
    passages = (entry.headline, *entry.passages)
    return bool(entry.prompt or entry.cards) and not any(words.text or words.recordings for words in passages)


def _ended(open_game: OpenGame) -> Chapter | None:
    """The next chapter may have begun, but has no more than its first entry."""
    box = open_game.box
    told = reversed((box.last_chapters or box.book)(open_game.table).chapters)
    return next((each for each in told if sum(bool(e.prompt or e.cards) for e in each.entries) > 1), None)


def offer(open_game: OpenGame, screen: Screen) -> Node:
    """It lies where the recap does, above the screen, and goes with the next move."""
    passed = open_game.blanks_passed == len(open_game.table.play.steps)
    if not screen.chapter_ended or open_game.wanted is not None or passed:
        return None
    chapter = _ended(open_game)
    blank = [entry for entry in chapter.entries if _is_blank(entry)] if chapter else []
    if not (chapter and blank):
        return None
    count = (
        _("One entry has no words yet.")
        if len(blank) == 1
        else ngettext("{count} entry has no words yet.", "{count} entries have no words yet.", len(blank))
    )
    return aside("#recap.blanks", aria_labelledby="recap-title")[
        div[h2("#recap-title")[bdi[chapter.title]], p[count]],
        button(opens("blanks", of=" ".join(entry.headline.key for entry in blank), at=0))[
            icon("i-feather"), _("Give each a line")
        ],
        icon_button("i-x", _("Leave them blank"), does("pass-blanks")),
    ]


def pass_over(app: App, form: Form) -> None:
    app.game.blanks_passed, app.panel = len(app.game.table.play.steps), {}


def one_by_one(app: App) -> Node:
    """The list is fixed when the pass begins, so an entry does not leave it at its first word."""
    keys = app.panel.get("of", "").split()
    entries = [entry for entry in reading.own_book(app.game).entries() if entry.headline.key in keys]
    if not entries:
        return None
    at = min(max(whole_number(app.panel.get("at", "")) or 0, 0), len(entries) - 1)
    entry, last = entries[at], at == len(entries) - 1
    onward = does("pass-blanks") if last else opens("blanks", of=app.panel["of"], at=at + 1)
    return modal(
        _("Give each a line"),
        div(".book.blank-entry", id=f"blank-{at}")[
            pages.entry(entry, words=telling(entry.headline.key, entry.headline.label, app.game.table.told))
        ],
        div(".actions.turning")[
            button(".quiet", opens("blanks", of=app.panel["of"], at=at - 1), disabled=not at)[
                icon("i-chevron-left"), pgettext("entry", "Back")
            ],
            span(".small-print")[_("{number} of {total}", number=at + 1, total=len(entries))],
            button(".primary", onward)[_("Done") if last else pgettext("entry", "Next")],
        ],
    )


ACTIONS: dict[str, Action] = {"pass-blanks": pass_over}
PANELS: dict[str, Panel] = {"blanks": one_by_one}
