"""The home screen. It never changes, so the site's build paints it before Python is up.

assets/scripts/page/shelf.js fills in the saved games, from the template here.
"""

from functools import cache

from htpy import (
    Element,
    article,
    button,
    div,
    footer,
    fragment,
    h1,
    h2,
    header,
    img,
    input,
    label,
    li,
    p,
    section,
    span,
    svg,
    template,
    ul,
)
from markupsafe import Markup

from game.app.games import GAMES
from game.box.lid import Lid
from game.table import limits
from game.widgets.controls import does, icon_button, opens
from game.widgets.icon import icon


@cache
def home() -> Markup:
    return Markup(
        fragment[
            div("#home")[
                header(".masthead")[
                    h1(tabindex="-1", data_focus=True)["Regnal"],
                    p["Two story games. One tablet. Pass it round."],
                    icon_button("i-menu", "Menu", opens("menu")),
                ],
                div(".lids")[(_lid(name, lid) for name, lid in GAMES.items())],
                _saved_games(),
                footer[
                    button(".quiet", opens("decks"))[icon("i-layers"), "Your own cards"],
                    button(".quiet", opens("worlds"))[icon("i-globe"), "Your own worlds"],
                    button(".quiet", opens("about"))[icon("i-info"), "About and credits"],
                    p["Regnal is unofficial, and not endorsed by either game’s author."],
                ],
            ],
            p("#opening", role="status")["Opening your game…"],
        ]
    )


def _lid(name: str, lid: Lid) -> Element:
    return article(f".lid.lid-{name}")[
        svg(".cover", viewBox="0 0 600 220", aria_hidden="true")[lid.cover()],
        div(".words")[
            h2[lid.title],
            lid.author and p(".author")[f"after the game by {lid.author}"],
            p(".blurb")[lid.pitch],
            ul(".facts")[
                lid.players and li[icon("i-users"), lid.players],
                lid.time and li[icon("i-hourglass"), lid.time],
            ],
            div(".actions")[
                button(".primary", does("new", game=name), data_new=name)[f"Begin {lid.title}"],
                button(".quiet", opens("rules", game=name), aria_label=f"How to play {lid.title}")[
                    "How to play"
                ],
            ],
        ],
    ]


def _saved_games() -> Element:
    return section(".saved", aria_labelledby="saved-title")[
        h2("#saved-title")["Your games"],
        ul("#shelf"),
        ul("#set-apart", aria_label="Damaged saves, set apart"),
        p(".none")["Games you begin are saved here, at every step."],
        div(".actions")[
            button(does("sample"))[icon("i-book-open"), "Read a sample saga"],
            label(".button")[
                icon("i-upload"),
                "Import",
                input(
                    type="file",
                    multiple=True,
                    data_import=True,
                    data_file="import",
                    data_limit=limits.FILE_BYTES,
                ),
            ],
            button(opens("paste"))[icon("i-clipboard-paste"), "Paste a save"],
            button(".all", does("export-all"))[icon("i-download"), "Export all"],
            button("#deleted", opens("deleted"), hidden=True)[icon("i-trash-2"), "Deleted games"],
        ],
        p("#risk"),
        p("#voices-room"),
        template("#saved-game")[_saved_game()],
    ]


def _saved_game() -> Element:
    return li(".saved-game")[
        button(".open", does("open", slot="SLOT"), data_resume=True)[
            span(".picture")[
                (span(data_emblem=name)[icon(lid.icon)] for name, lid in GAMES.items()), img(alt="")
            ],
            span(".words")[
                span(".title", data_field="title", dir="auto"),
                span(".progress")[span(".game", data_field="game"), " ", span(data_field="progress")],
                span(".players", data_field="players"),
                span(".aside", data_field="aside", dir="auto"),
                span(".date", data_field="date"),
            ],
        ],
        icon_button("i-download", "Export", {**does("export", of="SLOT"), "data-export": True}),
        icon_button("i-ellipsis", "More", opens("saved-game", of="SLOT")),
    ]
