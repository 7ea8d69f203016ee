"""Where people sit. assets/scripts/page/facing.js reads the note, and turns the screen to the speaker."""

import json

from htpy import Element, Node, bdi, button, div, form, label, option, p, select

from game.app.core.app import Action, App, Panel
from game.app.core.hints import seated
from game.app.core.open_game import OpenGame
from game.language import N_, _
from game.table.fields import Form, sent
from game.widgets.controls import closes
from game.widgets.modal import modal

EDGES = {
    "near": N_("Bottom edge"),
    "left": N_("Left edge"),
    "opposite": N_("Top edge"),
    "right": N_("Right edge"),
}


def people(open_game: OpenGame) -> list[str]:
    return list(dict.fromkeys(seated(open_game.table).values()))


def _note(app: App) -> str:
    return f"edges:{app.game.slot}"


def _edges(app: App) -> dict[str, str]:
    """Each person's edge, by name."""
    try:
        return dict(json.loads(app.device.note(_note(app))))
    except (ValueError, TypeError):
        return {}


def set_edges(app: App, form: Form) -> None:
    chosen = {name: sent(form, f"edge-{number}") for number, name in enumerate(people(app.game))}
    app.device.amend(_note(app), json.dumps({name: edge for name, edge in chosen.items() if edge in EDGES}))


def edges_panel(app: App) -> Node:
    edges = _edges(app)

    def row(number: int, name: str) -> Element:
        choices = {"": _("Do not turn"), **{edge: _(words) for edge, words in EDGES.items()}}
        return label[
            bdi[name],
            select(name=f"edge-{number}")[
                (option(value=edge, selected=edge == edges.get(name))[said] for edge, said in choices.items())
            ],
        ]

    return modal(
        _("Where people sit"),
        p[_("Give each person’s edge of the tablet. The screen will turn to whoever is speaking.")],
        form("#edges", data_do="set-edges", data_autosave=True, autocomplete="off")[
            (row(*each) for each in enumerate(people(app.game)))
        ],
        div(".actions")[button(".primary", closes())[_("Done")]],
    )


ACTIONS: dict[str, Action] = {"set-edges": set_edges}
PANELS: dict[str, Panel] = {"edges": edges_panel}
