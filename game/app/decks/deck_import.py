"""Importing decks and own games, and the modal that says what came of each file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from htpy import Element, Node, b, bdi, button, div, p

from game.app.core.app import App
from game.app.core.reply import Notice
from game.app.core.uploads import Upload, uploads_of
from game.app.decks.guide import guides
from game.app.decks.own_decks import CheckedDeck, OwnDecks, checked_deck, deck_name, read_deck
from game.app.panels import file_intake, update_offer
from game.app.panels.file_intake import Placed, listed, report_of
from game.decks import files, limits
from game.decks.guess import ASSUMPTION, HOW_TO_SAVE
from game.decks.numbered_names import free_name
from game.decks.problems import BadDeck, Problem
from game.decks.remarks import how_much_changes
from game.language import _, filled, ngettext, pgettext
from game.table.fields import Form, sent
from game.table.refusal import Refusal, Stale
from game.widgets.controls import does, opens
from game.widgets.modal import modal

OWN_GAMES = "own-games"  # the panel


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of one file. It is held in the open panel, so closing that drops a waiting deck."""

    file: str
    name: str  # for its deck; blank if it was pasted
    news: str = ""
    remarks: Sequence[str] = ()
    problems: Placed = ()
    samples: Placed = ()
    waiting: str = ""  # the deck, until its samples are approved
    update: str = ""  # the deck's payload, if the tablet has another version of it
    of_a_game: bool = False  # its problems are those of an own game
    begin: Mapping[str, str] | None = None  # if it is an own game, the fields of the action that begins it


def import_decks(app: App, form: Form) -> None:
    outcomes = [_import_file(app, upload) for upload in uploads_of(app.upload, form)]
    # A list may have been typed into its field, so that stays open with the faults beside it.
    if "text" in form and app.panel.get("name") == OWN_GAMES and (problems := outcomes[0].problems):
        raise Refusal(" ".join(str(Problem(what, where)) for where, what in problems), "text")
    _report(app, outcomes)


def import_uploads(app: App, uploads: Sequence[Upload]) -> None:
    _report(app, [_import_file(app, upload) for upload in uploads])


def approve_deck(app: App, form: Form) -> None:
    outcomes = outcomes_of(app)
    place = next((n for n, each in enumerate(outcomes) if each.waiting and str(n) == sent(form, "file")), -1)
    if place < 0:
        raise Stale("That deck is not waiting.")
    outcome = outcomes[place]
    outcomes[place] = _add(app, read_deck(outcome.waiting), replace(outcome, samples=(), waiting=""))
    _report(app, outcomes)


def outcomes_of(app: App) -> list[Outcome]:
    return [Outcome(**each) for each in json.loads(app.panel.get("outcomes", "[]"))]


def _import_file(app: App, upload: Upload) -> Outcome:
    outcome = Outcome(upload.label, upload.name and deck_name(upload.name.rpartition(".")[0] or upload.name))
    try:
        file = read_deck(upload.contents())
        outcome = replace(outcome, remarks=[str(remark) for remark in file.remarks])
        if file.samples:
            samples = [(str(sample.where), sample.words) for sample in file.samples]
            return replace(outcome, samples=samples, waiting=files.stored(file.layout, file.deck))
        return _add(app, file, outcome)
    except BadDeck as bad:
        problems = [(str(problem.where), str(problem.what)) for problem in bad.problems]
        return replace(outcome, problems=problems, of_a_game=bad.of_a_game)
    except Refusal as refusal:
        return replace(outcome, problems=[("", str(refusal))])


def _add(app: App, file: files.DeckFile, outcome: Outcome) -> Outcome:
    if file.layout.whole:
        return _add_game(app, file, outcome)
    deck = CheckedDeck(file.layout, file.deck, outcome.name or _("Pasted deck"), use_now=True)
    if deck.other_version(app.device):
        return replace(outcome, update=deck.payload())
    known = OwnDecks(app.device).holding(file.layout, file.deck)
    name = deck.restore(app.device)
    news = (
        _("These cards are already here, as “{name}”.", name=name)
        if known
        else pgettext("deck", "Imported “{name}”.", name=name)
    )
    return replace(outcome, news=f"{news} {how_much_changes(file.layout, file.deck)}")


def _add_game(app: App, file: files.DeckFile, outcome: Outcome) -> Outcome:
    """A game with no title takes its file's name. Pasted lists are never versions of one another."""
    decks, layout, deck, whole = OwnDecks(app.device), file.layout, file.deck, file.layout.whole
    assert whole
    details, cards = whole.details_of(deck), files.cards_of(layout, deck)
    own = decks.holding(layout, deck)
    if not whole.plain(details["title"]):
        own = decks.with_cards(layout, cards)
        title = outcome.name or free_name(_("Our questions"), {each.name for each in decks.all()})
        details |= {"title": title}
        deck = files.deck_of(layout, files.rows_of(details, cards))
    game = checked_deck(layout, deck, deck_name(whole.plain(details["title"])))
    if own:
        news = _("These cards are already here, as “{name}”.", name=own.name)
    elif game.other_version(app.device):
        return replace(outcome, update=game.payload(), begin={})
    else:
        own = decks.add(layout, deck, game.name)
        news = " ".join([_("“{name}” is ready.", name=own.name), whole.summary(deck)])
    return replace(outcome, news=news, begin={"game": own.game, "deck": own.id})


def _report(app: App, outcomes: list[Outcome]) -> None:
    settled = [each for each in outcomes if not each.update]
    # An own game is listed on Home, so that is what is shown next.
    to_home = len(outcomes) == 1 and outcomes[0].begin is not None
    came_from = app.panel.get("back") or app.panel.get("name", "")
    app.panel = {} if to_home else {"name": "decks", "back": came_from}
    if to_home:
        for game in settled:
            news = " ".join([game.news, *game.remarks])
            app.reply.notice = Notice(news, pgettext("game", "Begin"), "new", dict(game.begin or {}))
    elif len(settled) == 1 and settled[0].news and not settled[0].remarks:
        app.reply.notice = Notice(_in_use(settled[0]))
    else:
        app.panel["outcomes"] = json.dumps([asdict(outcome) for outcome in settled])
    for outcome in outcomes:
        if outcome.update:
            update_offer.ask(app, CheckedDeck.from_payload(outcome.update), outcome.remarks)


def _in_use(outcome: Outcome) -> str:
    # Translators: "it" is a deck.
    return " ".join([outcome.news, _("New games will use it.")])


def picker(words: str, primary: bool = True) -> Element:
    return file_intake.picker(words, "import-deck", limits.FILE_BYTES, primary)


def report(outcomes: Sequence[Outcome], came_from: str) -> Node:
    """`came_from` is the panel that took the files, or blank for Home."""
    back = button(".quiet", opens(came_from))[
        _("Back to the decks") if came_from == "decks" else pgettext("entry", "Back")
    ]
    if len(outcomes) > 1:
        return modal(
            ngettext(
                "{imported} of {count} deck imported",
                "{imported} of {count} decks imported",
                len(outcomes),
                imported=sum(bool(each.news) for each in outcomes),
            ),
            (_one_of_several(place, outcome) for place, outcome in enumerate(outcomes)),
            div(".actions")[picker(_("Import more"), primary=False), back],
            wide=True,
        )
    [outcome] = outcomes
    if outcome.news:
        return modal(
            _("The deck is imported"),
            p(".lead")[_in_use(outcome)],
            (p[remark] for remark in outcome.remarks),
            div(".actions")[button(".primary", opens("decks"))[_("Back to the decks")]],
        )
    file = bdi[_("“{title}”", title=outcome.file)]
    if outcome.waiting:
        return modal(
            _("Do these letters look right?"),
            p[filled(_("{file} is not imported yet."), file=file)],
            _question(0, outcome, picker(_("No: pick the UTF-8 file"), primary=False), back),
            wide=True,
        )
    return modal(
        ngettext(
            "Nothing imported: {count} thing to fix",
            "Nothing imported: {count} things to fix",
            len(outcome.problems),
        ),
        p[filled(_("Put {file} right and import it again. Your decks are as they were."), file=file)],
        div(".actions")[picker(_("Import it again")), back],
        listed(outcome.problems),
        came_from != OWN_GAMES and not outcome.of_a_game and guides(),
        wide=True,
    )


def _one_of_several(place: int, outcome: Outcome) -> Element:
    return report_of(
        outcome.file,
        bool(outcome.news),
        outcome.news and p[" ".join([outcome.news, *outcome.remarks])],
        bool(outcome.problems) and [p[_("Not imported.")], listed(outcome.problems)],
        outcome.waiting
        and [p[_("Not imported yet. Do these letters look right?")], _question(place, outcome)],
    )


def _question(place: int, outcome: Outcome, *others: Node) -> Node:
    return [
        p[ASSUMPTION, " ", _("It reads:")],
        listed(outcome.samples, ".samples"),
        p[
            b[_("If any letter is wrong,")],
            " ",
            _("save the file as UTF-8 and import that."),
            " ",
            HOW_TO_SAVE,
        ],
        div(".actions")[button(does("approve-deck", file=place))[_("They are right: import it")], others],
    ]
