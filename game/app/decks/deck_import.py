"""Importing decks, and the sheet that says what came of each file."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from htpy import (
    Element,
    Node,
    b,
    bdi,
    button,
    div,
    form,
    h3,
    input,
    label,
    li,
    p,
    section,
    span,
    textarea,
    ul,
)

from game.app.core.app import App
from game.app.core.reply import Notice
from game.app.core.uploads import Upload, uploads_of
from game.app.decks.guide import guides
from game.app.decks.own_decks import OwnDecks, deck_name, read_deck
from game.decks import files, limits
from game.decks.guess import ASSUMPTION, HOW_TO_SAVE
from game.decks.problems import BadDeck
from game.table.counting import counted
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.widgets.controls import does, opens
from game.widgets.icon import icon
from game.widgets.modal import modal

Placed = Sequence[tuple[str, str]]  # where, and what


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of one file. It lives in the open panel, so a deck that is waiting goes when that closes."""

    file: str
    name: str  # for its deck
    news: str = ""
    problems: Placed = ()
    samples: Placed = ()
    waiting: str = ""  # the deck, until its samples are approved


def import_decks(app: App, form: Form) -> None:
    _report(app, [_tried(app, upload) for upload in uploads_of(app.upload, form)])


def approve_deck(app: App, form: Form) -> None:
    outcomes = outcomes_of(app)
    place = next((n for n, each in enumerate(outcomes) if each.waiting and str(n) == sent(form, "file")), -1)
    if place < 0:
        raise Stale("That deck is not waiting.")
    outcome = outcomes[place]
    news = _add(app, read_deck(outcome.waiting), outcome.name)
    outcomes[place] = Outcome(outcome.file, outcome.name, news)
    _report(app, outcomes)


def outcomes_of(app: App) -> list[Outcome]:
    return [Outcome(**each) for each in json.loads(app.panel.get("outcomes", "[]"))]


def _tried(app: App, upload: Upload) -> Outcome:
    outcome = Outcome(upload.label, deck_name(upload.name.rpartition(".")[0] or upload.name or "Pasted deck"))
    try:
        file = read_deck(upload.contents())
        if file.samples:
            samples = [(sample.where, sample.words) for sample in file.samples]
            return replace(outcome, samples=samples, waiting=files.stored(file.layout, file.deck))
        return replace(outcome, news=_add(app, file, outcome.name))
    except BadDeck as bad:
        return replace(outcome, problems=[(problem.where, problem.what) for problem in bad.problems])
    except Refusal as refusal:
        return replace(outcome, problems=[("", str(refusal))])


def _add(app: App, file: files.DeckFile, name: str) -> str:
    decks = OwnDecks(app.device)
    before = decks.all()
    own = decks.add(file.layout, file.deck, name)
    decks.choose(own.game, own)
    return f"{'These cards are already here, as' if own in before else 'Imported'} “{own.name}”."


def _report(app: App, outcomes: list[Outcome]) -> None:
    app.panel = {"name": "decks"}
    if len(outcomes) == 1 and outcomes[0].news:
        app.reply.notice = Notice(f"{outcomes[0].news} New games will use it.")
    else:
        app.panel["outcomes"] = json.dumps([asdict(outcome) for outcome in outcomes])


def picker(words: str, primary: bool = True) -> Element:
    return label(class_=["button", {"primary": primary}])[
        icon("i-upload"),
        words,
        input(type="file", multiple=True, data_file="import-deck", data_limit=limits.FILE_BYTES),
    ]


def paste_field(id_: str) -> Element:
    """`id_` is new whenever the field should be empty again."""
    return form(".deck-paste", id=id_, data_do="import-deck")[
        textarea(
            name="text",
            rows=1,
            required=True,
            wrap="off",
            spellcheck="false",
            aria_label="Paste the whole sheet here",
            placeholder="Or paste the whole sheet here",
        ),
        button(type="submit")["Import pasted cells"],
    ]


def report(outcomes: Sequence[Outcome]) -> Node:
    back = button(".quiet", opens("decks"))["Back to the decks"]
    if len(outcomes) > 1:
        return modal(
            f"{sum(bool(each.news) for each in outcomes)} of {len(outcomes)} decks imported",
            (_one_of_several(place, outcome) for place, outcome in enumerate(outcomes)),
            div(".actions")[picker("Import more", primary=False), back],
            wide=True,
        )
    [outcome] = outcomes
    if outcome.waiting:
        return modal(
            "Do these letters look right?",
            p[bdi[f"“{outcome.file}”"], " is not imported yet."],
            _question(0, outcome, picker("No: pick the UTF-8 file", primary=False), back),
            wide=True,
        )
    return modal(
        f"Nothing imported: {counted(len(outcome.problems), 'thing')} to mend",
        p["Put ", bdi[f"“{outcome.file}”"], " right and import it again. Your decks are as they were."],
        div(".actions")[picker("Import it again"), back],
        _listed(outcome.problems),
        guides(),
        wide=True,
    )


def _one_of_several(place: int, outcome: Outcome) -> Element:
    return section(".file-report")[
        h3[icon("i-circle-check" if outcome.news else "i-life-buoy"), bdi[outcome.file]],
        outcome.news and p[outcome.news],
        bool(outcome.problems) and [p["Not imported."], _listed(outcome.problems)],
        outcome.waiting and [p["Not imported yet. Do these letters look right?"], _question(place, outcome)],
    ]


def _question(place: int, outcome: Outcome, *others: Node) -> Node:
    return [
        p[ASSUMPTION, " It reads:"],
        _listed(outcome.samples, ".samples"),
        p[b["If any letter is wrong,"], " save the file as UTF-8 and import that. ", HOW_TO_SAVE],
        div(".actions")[button(does("approve-deck", file=place))["They are right: import it"], others],
    ]


def _listed(found: Placed, kind: str = "") -> Element:
    return ul(f".deck-problems{kind}")[(li[where and b[where], span[what]] for where, what in found)]
