"""The home screen. Only its language changes, so the site's build paints it before Python is up.

assets/scripts/page/shelf.js fills in the saved games, and own-games.js the own games, from templates here.
"""

from htpy import (
    Element,
    Node,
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
    small,
    span,
    svg,
    template,
    ul,
)
from markupsafe import Markup

from game.app.games import GAMES, boxed
from game.box.lid import Lid
from game.language import _, per_language
from game.table import limits
from game.widgets.controls import does, icon_button, opens
from game.widgets.icon import icon


@per_language
def home() -> Markup:
    return Markup(
        fragment[
            div("#home")[
                header(".masthead")[
                    h1(tabindex="-1", data_focus=True)["Regnal"],
                    p[_("Two story games. One tablet. Pass it round.")],
                    icon_button("i-menu", _("Menu"), opens("menu")),
                ],
                div(".lids")[(_lid(name, lid) for name, lid in boxed().items())],
                _own_games(),
                _saved_games(),
                footer[
                    button(".quiet", opens("decks"))[icon("i-layers"), _("Your own cards and worlds")],
                    button(".quiet", opens("about"))[icon("i-info"), _("About and credits")],
                    p[_("Regnal is unofficial, and not endorsed by either game’s author.")],
                ],
            ],
            p("#opening", role="status")[_("Opening your game…")],
        ]
    )


def _lid(name: str, lid: Lid) -> Element:
    return article(f".lid.lid-{name}")[
        svg(".cover", viewBox="0 0 600 220", aria_hidden="true")[lid.cover()],
        div(".words")[
            h2[lid.title],
            lid.author and p(".author")[_("after the game by {author}", author=lid.author)],
            p(".blurb")[lid.pitch],
            ul(".facts")[
                lid.players and li[icon("i-users"), lid.players],
                lid.time and li[icon("i-hourglass"), lid.time],
            ],
            div(".actions")[
                _ways_to_begin(name, lid),
                button(
                    ".quiet", opens("rules", game=name), aria_label=_("How to play {game}", game=lid.title)
                )[_("How to play")],
            ],
        ],
    ]


def _ways_to_begin(name: str, lid: Lid) -> list[Element]:
    whole = does("new", game=name) | {"data-new": name}
    if not lid.quick:
        return [button(".primary", whole)[_("Begin {game}", game=lid.title)]]
    which = span(".unseen")[": ", lid.title]
    return [
        button(".primary", does("new", game=name, quick="yes"), data_quick=name)[_("Play now"), which],
        button(".quiet", whole)[_("Full set-up"), which],
    ]


def _own_games() -> Node:
    kinds = " ".join(name for name, lid in GAMES.items() if lid.from_file)
    return [
        ul("#own-games", aria_label=_("Your own games")),
        template("#own-game", data_games=kinds)[
            li(".own-game")[
                button(".open", does("new"))[
                    icon("i-play"),
                    span(".words")[span(".title", dir="auto"), small(".byline", dir="auto")],
                ],
                icon_button("i-pencil", _("Edit, share or delete"), opens("own-games")),
            ]
        ],
    ]


def _saved_games() -> Element:
    return section(".saved", aria_labelledby="saved-title")[
        h2("#saved-title")[_("Your games")],
        ul("#shelf"),
        ul("#set-apart", aria_label=_("Damaged saves, set apart")),
        p(".none")[_("Games you begin are saved here, at every step.")],
        div(".actions")[
            button(does("sample"))[icon("i-book-open"), _("Read a sample saga")],
            label(".button")[
                icon("i-upload"),
                _("Import"),
                input(
                    type="file",
                    multiple=True,
                    data_import=True,
                    data_file="import",
                    data_limit=limits.FILE_BYTES,
                ),
            ],
            button(".all", does("export-all"))[icon("i-download"), _("Export all")],
            button("#deleted", opens("deleted"), hidden=True)[icon("i-trash-2"), _("Deleted games")],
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
                span(".distinction", data_field="distinction", dir="auto"),
                span(".date", data_field="date"),
            ],
        ],
        icon_button("i-download", _("Export"), {**does("export", of="SLOT"), "data-export": True}),
        icon_button("i-ellipsis", _("More"), opens("saved-game", of="SLOT")),
    ]
