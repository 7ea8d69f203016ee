"""The screen that says what came of each of several files of saves."""

from collections.abc import Sequence
from dataclasses import dataclass

from htpy import Node, bdi, button, div, h1, h2, p, section

from game.language import _, ngettext
from game.widgets.controls import does
from game.widgets.icon import icon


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
