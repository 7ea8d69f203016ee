"""The rules of any game, and the card that explains one of its words."""

from itertools import pairwise
from unicodedata import combining, normalize

from htpy import (
    Attribute,
    Element,
    Node,
    article,
    b,
    button,
    dd,
    div,
    dl,
    dt,
    h2,
    h3,
    li,
    nav,
    ol,
    p,
    section,
    small,
    span,
)
from markupsafe import Markup

from game.app.core.app import App, Panel
from game.app.games import GAMES, box_of
from game.box.manual import Chapter, ManualText, Part, manual_text
from game.language import N_, _
from game.table.fields import Choice
from game.widgets.controls import does, icon_button, opens
from game.widgets.icon import icon
from game.widgets.modal import modal

GLOSSARY = Chapter("glossary", N_("Glossary"), (Part(Markup(), "glossary"),))
CONTENTS = Chapter("contents", N_("Contents"))  # a page of its own where there is no room beside the text


def manual_of(game: str) -> ManualText:
    return manual_text(GAMES[game].folder)


def _chapters(game: str) -> tuple[Chapter, ...]:
    """A game with no manual still has its pitch and its options."""
    manual = manual_of(game)
    chapters = manual.chapters or (
        Chapter("idea", _("The idea"), (Part(Markup(p[GAMES[game].pitch]), "options"),)),
    )
    return (*chapters, GLOSSARY) if manual.glossary else chapters


def _game_meant(app: App) -> str:
    if app.panel.get("name") == "rules" and app.panel.get("game") in GAMES:
        return app.panel["game"]
    return app.open_game.table.header.game if app.open_game else ""


def explained(app: App) -> Node:
    game = _game_meant(app)
    entry = manual_of(game).glossary.get(app.term) if game and app.term else None
    if entry is None:
        return None
    return section("#explained", role="dialog", aria_labelledby="explained-word", data_above=True)[
        h2("#explained-word", tabindex="-1", data_focus=True, aria_describedby="explained-meaning")[
            entry.word
        ],
        icon_button("i-x", _("Close"), does("explain")),
        div("#explained-meaning")[entry.meaning],
        button(".quiet", opens("rules", game=game, chapter=entry.chapter))[
            icon("i-scroll-text"), _("More in the rules")
        ],
    ]


def rules(app: App) -> Node:
    game = _game_meant(app)
    if not game:
        return _any_game()
    chapters = _chapters(game)
    wanted = app.panel.get("chapter")
    chapter = next((each for each in (*chapters, CONTENTS) if each.key == wanted), chapters[0])
    contents = nav(aria_label=_("Chapters"))[
        ol[
            (
                li[button(_turn_to(game, each), aria_current=each is chapter and "page")[each.title]]
                for each in chapters
            )
        ]
    ]
    # The title changes with the chapter, which moves focus to it; a new id starts the page at its top.
    page = article(id=f"chapter-{game}-{chapter.key}", tabindex="0", aria_labelledby="modal-title")[
        [(part.html, part.figure and _figure(part.figure, game)) for part in chapter.parts],
        _onward(game, chapters, chapter),
    ]
    return modal(
        f"{GAMES[game].title}: {chapter.title}",
        contents,
        chapter is not CONTENTS and page,
        wide=True,
        class_="manual",
    )


def _any_game() -> Node:
    return modal(
        _("Rules"),
        div(".options")[
            (
                button(".option", opens("rules", game=game))[span(".words")[b[lid.title], small[lid.pitch]]]
                for game, lid in GAMES.items()
            )
        ],
    )


def _turn_to(game: str, chapter: Chapter) -> dict[str, Attribute]:
    return opens("rules", game=game, chapter=chapter.key)


def _onward(game: str, chapters: tuple[Chapter, ...], chapter: Chapter) -> Element:
    following = dict(pairwise(chapters)).get(chapter)
    return div(".onward")[
        button(".contents", _turn_to(game, CONTENTS))[icon("i-list"), _("Contents")],
        following is not None
        and button(".next", _turn_to(game, following))[following.title, icon("i-arrow-right")],
    ]


def _figure(name: str, game: str) -> Node:
    box = box_of(game)
    if name == "options":
        return [_option(option, box.manual.why.get(option.name, "")) for option in box.rules.options]
    if name == "glossary":
        entries = sorted(manual_of(game).glossary.values(), key=lambda entry: _unaccented(entry.word))
        return dl(".key")[(div[dt[entry.word], dd[entry.meaning]] for entry in entries)]
    return box.manual.figures[name]()


def _unaccented(word: str) -> str:
    """So that “Éxito” sorts among the Es."""
    return "".join(letter for letter in normalize("NFD", word) if not combining(letter))


def _option(option: Choice, why: str) -> Node:
    return [
        h3[option.label],
        why and p[why],
        dl(".key")[
            (
                div[
                    dt[value.label, value.value == option.default and small[" ", _("(default)")]],
                    dd[value.detail],
                ]
                for value in option.options
            )
        ],
    ]


PANELS: dict[str, Panel] = {"rules": rules}
