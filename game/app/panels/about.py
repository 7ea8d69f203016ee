"""The About modal: Regnal's version, who made the games, and credits for all that the site carries."""

from dataclasses import dataclass

from htpy import Element, Node, a, b, button, dd, details, div, dl, dt, h3, li, p, small, summary, ul

from game import VERSION
from game.app.core.app import App, Panel
from game.app.games import GAMES
from game.atlas.stamping import stamps
from game.box.lid import Lid
from game.language import N_, _, filled
from game.widgets.icon import icon
from game.widgets.modal import modal


@dataclass(frozen=True, slots=True)
class Credit:
    names: tuple[str, ...]  # as their packages are called, letter case apart
    makers: str
    licence: str


LIBRARIES = (
    Credit(("Pyodide",), N_("The Pyodide contributors"), "MPL 2.0"),
    Credit(("CPython",), "The Python Software Foundation", "PSF 2.0"),
    Credit(
        (
            *("Emscripten", "musl", "libffi", "hiwire", "zlib", "bzip2"),
            *("XZ", "Zstandard", "SQLite", "Expat", "mpdecimal", "HACL*"),
        ),
        N_("Their own authors, as parts of Pyodide"),
        N_("each under its own open licence"),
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
    Credit(("markdown_it_py",), "ExecutableBookProject, Vitaly Puzrin, Alex Kocharin", "MIT"),
    Credit(("mdurl",), "Taneli Hukkinen, Vitaly Puzrin, Alex Kocharin", "MIT"),
    Credit(("charset_normalizer",), "Ahmed Tahri", "MIT"),
    Credit(("idiomorph",), "Big Sky Software", "0BSD"),
    Credit(("fflate",), "Arjun Barrett", "MIT"),
    Credit(("Moonshine Tiny",), "Useful Sensors", "MIT"),
    Credit(("onnxruntime-web",), "Microsoft", "MIT"),
    Credit(("@huggingface/tokenizers",), "Hugging Face", "Apache 2.0"),
    Credit(("Lucide",), N_("The Lucide contributors"), "ISC"),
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
        _("About Regnal"),
        p(".lead")[
            _("Two tabletop story games on one tablet, with no account, no server and no need of a network.")
        ],
        div(".version")[
            b[_("Version {version}", version=VERSION)],
            # assets/scripts/rescue.js does the copying.
            button(type="button", data_copy_details=True)[icon("i-copy"), _("Copy details for a bug report")],
        ],
        h3[_("The games")],
        ul[(li[b[lid.title], " ", credit] for lid in GAMES.values() if (credit := _credit(lid)))],
        p[
            b[_("Regnal is unofficial.")],
            " ",
            _(
                "Neither game’s makers have endorsed it. The games are theirs; the wording of the cards and "
                "rules here is our own, and so is any mistake. If you enjoy either, get the original."
            ),
        ],
        h3[_("Stamps and crests")],
        p[
            filled(
                _(
                    "Those that are not our own come from {source}, recoloured, under {licence}. "
                    "They were drawn by:"
                ),
                source=_link(stamps.SOURCE, f"https://{stamps.SOURCE}"),
                licence=_link(stamps.LICENCE, stamps.LICENCE_URL),
            )
        ],
        div[
            (
                details[summary[author, small[f" ({len(drawn)})"]], p[small[", ".join(map(str, drawn))]]]
                for author, drawn in stamps.credits().items()
            )
        ],
        h3[_("Typefaces")],
        _credited(FONTS),
        h3[_("Libraries and icons")],
        _credited(LIBRARIES),
        p[
            _("Regnal itself is under the MIT licence."),
            " ",
            _link(_("Read all the licences in full"), "notices.txt"),
            ".",
        ],
        class_="about",
    )


def _credit(lid: Lid) -> str:
    # Translators: follows the title of a game.
    return lid.credit or (lid.author and _("is by {author}.", author=lid.author))


def _link(words: str, address: str) -> Element:
    return a(href=address, target="_blank", rel="noopener noreferrer")[words]


def _credited(credits: tuple[Credit, ...]) -> Element:
    return dl(".key")[(div[dt[", ".join(c.names)], dd[f"{c.makers}; {c.licence}"]] for c in credits)]


PANELS: dict[str, Panel] = {"about": about}
