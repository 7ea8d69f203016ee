"""Says what came of an import: in a notice for one file, and on a screen for several."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from htpy import Node, bdi, button, div, h1, h2, p, section

from game.app.core.app import Extra
from game.app.saves.shelf import title_of
from game.language import _, listed, ngettext
from game.table import savefile
from game.table.table import AnyTable
from game.widgets.controls import does
from game.widgets.icon import icon


@dataclass(slots=True)
class Outcome:
    """What came of one file."""

    added: list[AnyTable] = field(default_factory=list)  # the games that are now stored
    slots: list[str] = field(default_factory=list)  # theirs
    known: list[AnyTable] = field(default_factory=list)  # the games that were here already
    extras: dict[type[Extra], list[str]] = field(default_factory=dict)  # the names of its decks and worlds
    left_out: list[str] = field(default_factory=list)  # a sentence for each deck or world that was not taken
    beside: bool = False  # a game was added beside another copy of itself
    unstored: int = 0  # things that the browser would not store
    missing: int = 0  # recordings that the games name, and that are neither in the file nor on the tablet
    missing_photos: int = 0  # likewise
    assumed: bool = False  # the file's encoding

    @property
    def fell_short(self) -> bool:
        return bool(self.unstored or self.missing or self.missing_photos or self.left_out)

    def in_words(self) -> str:
        things = [_named(self.added)] if self.added else []
        things += [kind.named(names) for kind, names in self.extras.items()]
        unstored = _("This browser would not store the rest: it may be out of room. Keep the file.")
        sentences = (
            # Translators: a list such as: 3 games and the deck “Ours”.
            things and _("Imported {things}.", things=listed(things)),
            self.known and _("Already here: {games}.", games=_named(self.known)),
            self.unstored
            and (
                unstored
                if things
                else _("This browser would not store it: it may be out of room. Keep the file.")
            ),
            self.beside and self.added and _("The copy that was here before is kept too."),
            self.missing
            and ngettext(
                "{count} recording is missing. To add it, import the save along with its recordings.",
                "{count} recordings are missing. To add them, import the save along with its recordings.",
                self.missing,
            ),
            self.missing_photos
            and ngettext(
                "{count} photo is missing. To add it, import the save along with its photos.",
                "{count} photos are missing. To add them, import the save along with its photos.",
                self.missing_photos,
            ),
            self.assumed and savefile.ASSUMPTION,
            *self.left_out,
        )
        return " ".join(str(each) for each in sentences if each) or _(
            "Everything in this file is already here."
        )


def _named(tables: Sequence[AnyTable]) -> str:
    if len(tables) == 1:
        return _("“{title}”", title=title_of(tables[0]))
    return ngettext("{count} game", "{count} games", len(tables))


@dataclass(frozen=True, slots=True)
class FileReport:
    name: str
    whole: bool  # and so imported
    words: Sequence[str]


def report_screen(reports: Sequence[FileReport], salvageable: bool, offers: Node) -> Node:
    return section(".trouble.import-report")[
        h1(tabindex="-1", data_focus=True)[
            ngettext(
                "{imported} of {count} file imported",
                "{imported} of {count} files imported",
                len(reports),
                imported=sum(report.whole for report in reports),
            )
        ],
        # What went wrong comes first, so that a long list cannot hide it.
        [
            section(class_=["file-report", {"failed": not report.whole}])[
                h2[icon("i-circle-check" if report.whole else "i-life-buoy"), bdi[report.name]],
                [p[words] for words in report.words],
            ]
            for report in sorted(reports, key=lambda report: report.whole)
        ],
        offers,
        div(".actions")[
            salvageable and button(".primary", does("salvage"))[_("Import what can be read of the rest")],
            button(does("home"), class_={"primary": not salvageable})[_("Home")],
        ],
    ]
