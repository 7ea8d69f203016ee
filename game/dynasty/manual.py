"""Dynasty's manual: the words are in manual.md and glossary.md, and its figures are drawn here."""

from htpy import Element, g, path, svg, table, tbody, td, text, th, thead, tr

from game.box.manual import Manual
from game.dynasty.automated.odds import odds
from game.dynasty.model.options import Options
from game.dynasty.schemes.cards import SUITS, beats, suit_name
from game.language import N_, _, pgettext

WHY = {
    "rounds": N_(
        "One round is Regnal’s own. Its winner is crowned and nobody swears an oath, unless you then "
        "choose to play a second."
    ),
    "founding": N_(
        "A ready-made empire is Regnal’s own, and begins the first scene within a minute or two. "
        "Anything in it can be renamed later."
    ),
    "schemes": N_(
        "Cards let you plan a round ahead. Sheets leave more to luck, and save passing the tablet "
        "round to draw."
    ),
    "symbols": N_(
        "The book’s diagram was missing from our copy, so the default is a guess. "
        "If you own the book, match it here."
    ),
    "deadly": N_(
        "The book can be read either way. By default a deadly scheme is a danger to whoever plays it."
    ),
    "missed": N_(
        "A round can end with one dynasty short of its three conflicts, through no fault of its own."
    ),
    "spare_dice": N_(
        "The book does not say what becomes of dice you have saved. Carrying them over rewards a "
        "quiet first round."
    ),
    "dice": N_("Bids stay secret either way, and you can change your minds during the game."),
    "bids": N_(
        "In the fist is the book’s way, and the tablet is not passed between the flip and the roll. You "
        "must remember how many hidden dice you hold: a higher bid counts as all of them."
    ),
}

_CORNERS = ((170, 34), (272, 170), (68, 170))
_ARROWS = (
    "M200 56L254 134m-14-5l14 5v-15",
    "M230 164H142m12-9l-12 9l12 9",
    "M86 134L140 56m-14 5l14-5v15",
)


def _triangle() -> Element:
    said = ". ".join(beats(suit, Options().prey(suit)) for suit in SUITS)
    return svg(".suit-triangle", viewBox="0 0 340 190", role="img", aria_label=said)[
        (path(d=arrow) for arrow in _ARROWS),
        g[(text(x=x, y=y)[suit_name(suit)] for suit, (x, y) in zip(SUITS, _CORNERS, strict=True))],
        text(".beats", x=170, y=122)[pgettext("suit", "beats")],
    ]


def _odds() -> Element:
    def row(ours: int, theirs: int) -> Element:
        win, tie = odds(ours, theirs)
        return tr[
            th(scope="row")[_("{ours} against {theirs}", ours=ours, theirs=theirs)],
            (td[f"{c:.0%}"] for c in (win, tie, 1 - win - tie)),
        ]

    headings = (_("Dice"), pgettext("odds", "Win"), pgettext("odds", "Tie"), pgettext("odds", "Lose"))
    return table[
        thead[tr[(th(scope="col")[heading] for heading in headings)]],
        tbody[(row(ours, 3) for ours in (2, 3, 4, 5, 7))],
    ]


MANUAL = Manual(WHY, {"triangle": _triangle, "odds": _odds})
