"""Who made the games, and everything else that the site carries."""

from dataclasses import dataclass

from htpy import Element, Node, a, b, dd, details, div, dl, dt, h3, li, p, small, summary, ul

from game.app.core.app import App, Panel
from game.app.games import GAMES
from game.atlas.stamping import stamps
from game.box.lid import Lid
from game.widgets.modal import modal


@dataclass(frozen=True, slots=True)
class Credit:
    names: tuple[str, ...]  # as their packages are called, letter case apart
    makers: str
    licence: str


LIBRARIES = (
    Credit(("Pyodide",), "The Pyodide contributors", "MPL 2.0"),
    Credit(("CPython",), "The Python Software Foundation", "PSF 2.0"),
    Credit(
        (
            *("Emscripten", "musl", "libffi", "hiwire", "zlib", "bzip2"),
            *("XZ", "Zstandard", "SQLite", "Expat", "mpdecimal", "HACL*"),
        ),
        "Their own authors, as parts of Pyodide",
        "each under its own open licence",
    ),
    Credit(("PyScript", "polyscript"), "Anaconda Inc.", "Apache 2.0"),
    Credit(
        (
            *("@webreflection/fetch", "@webreflection/idb-map", "@webreflection/utils"),
            *("html-escaper", "reflected-ffi"),
        ),
        "Andrea Giammarchi",
        "MIT",
    ),
    Credit(
        (
            *("basic-devtools", "codedent", "plain-tag"),
            *("sticky-module", "to-json-callback", "type-checked-collections"),
        ),
        "Andrea Giammarchi",
        "ISC",
    ),
    Credit(("htpy",), "Andreas Pelme", "MIT"),
    Credit(("MarkupSafe",), "Pallets", "BSD 3-Clause"),
    Credit(("charset_normalizer",), "Ahmed Tahri", "MIT"),
    Credit(("idiomorph",), "Big Sky Software", "0BSD"),
    Credit(("fflate",), "Arjun Barrett", "MIT"),
    Credit(("Moonshine Tiny",), "Useful Sensors", "MIT"),
    Credit(("onnxruntime-web",), "Microsoft", "MIT"),
    Credit(("@huggingface/tokenizers",), "Hugging Face", "Apache 2.0"),
    Credit(("Lucide",), "The Lucide contributors", "ISC"),
)
FONTS = (
    Credit(("Fraunces",), "The Fraunces Project Authors, Undercase Type", "SIL OFL 1.1"),
    Credit(("Alegreya",), "The Alegreya Project Authors, Huerta Tipográfica", "SIL OFL 1.1"),
    Credit(("Jost",), "The Jost Project Authors", "SIL OFL 1.1"),
    Credit(("Share Tech",), "Carrois Type Design", "SIL OFL 1.1"),
    Credit(("Barlow", "Barlow Condensed"), "The Barlow Project Authors", "SIL OFL 1.1"),
)


def about(app: App) -> Node:
    return modal(
        "About Regnal",
        p(".lead")[
            "Two tabletop story games on one tablet, with no account, no server and no need of a network."
        ],
        h3["The games"],
        ul[(li[b[lid.title], " ", credit] for lid in GAMES.values() if (credit := _credit(lid)))],
        p[
            b["Regnal is unofficial."],
            " Neither game’s makers have endorsed it. The games are theirs; the wording of the cards and "
            "rules here is our own, and so is any mistake. If you enjoy either, get the original.",
        ],
        h3["Stamps and crests"],
        p[
            "Those that are not our own come from ",
            _link(stamps.SOURCE, f"https://{stamps.SOURCE}"),
            ", recoloured, under ",
            _link(stamps.LICENCE, stamps.LICENCE_URL),
            ". They were drawn by:",
        ],
        div[
            (
                details[summary[author, small[f" ({len(drawn)})"]], p[small[", ".join(drawn)]]]
                for author, drawn in stamps.credits().items()
            )
        ],
        h3["Typefaces"],
        _credited(FONTS),
        h3["Libraries and icons"],
        _credited(LIBRARIES),
        p[
            "Regnal itself is under the MIT licence. ",
            _link("Read all the licences in full", "notices.txt"),
            ".",
        ],
        class_="about",
    )


def _credit(lid: Lid) -> str:
    return lid.credit or (lid.author and f"is by {lid.author}.")


def _link(words: str, address: str) -> Element:
    return a(href=address, target="_blank", rel="noopener noreferrer")[words]


def _credited(credits: tuple[Credit, ...]) -> Element:
    return dl(".key")[(div[dt[", ".join(c.names)], dd[f"{c.makers}; {c.licence}"]] for c in credits)]


PANELS: dict[str, Panel] = {"about": about}
