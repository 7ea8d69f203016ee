"""Every message in the source, and the calls that Babel would miss or misread."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract

ROOT = Path(__file__).resolve().parents[2]
CALLS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
FOR_TRANSLATORS = "Translators:"
_METHODS = {".py": "python", ".js": "javascript"}


def sources() -> list[Path]:
    """The command line's own messages stay English, and game/language only defines the calls."""
    python = [path for path in ROOT.glob("game/**/*.py") if not path.is_relative_to(ROOT / "game/cli")]
    paths = sorted([*python, *ROOT.glob("assets/scripts/**/*.js")])
    return [path for path in paths if path != ROOT / "game/language/messages.py"]


def _extracted(method: str, source: bytes) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    options: Any = {"parse_template_string": True}
    with redirect_stderr(StringIO()):  # It warns of every f-string that fills a placeholder.
        found = list(extract(method, BytesIO(source), CALLS, [FOR_TRANSLATORS], options, True))
    return ((message, comments, context) for _line, message, comments, context in found)


def template(paths: Iterable[Path] | None = None) -> Catalog:
    catalog = Catalog(project="Regnal", fuzzy=False)
    for path in paths or sources():
        for message, comments, context in _extracted(_METHODS[path.suffix], path.read_bytes()):
            # With no line numbers, an edit that changes no message changes no catalogue.
            place = (path.relative_to(ROOT).as_posix(), 0)
            catalog.add(message, locations=[place], auto_comments=comments, context=context)
    return catalog


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{([^{}]*)\}", text))


def misuses(source: str) -> Iterator[tuple[int, str]]:
    """The line and the fault of each call in this Python that cannot be translated as it stands."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr) and any(_calls(node)):
            yield node.lineno, "Babel does not look inside an f-string"
        if isinstance(node, ast.FunctionDef) and _rebinds_underscore(node):
            yield node.lineno, "_ is both a variable and gettext here"
    for statement in _run_on_import(tree):
        if isinstance(statement, ast.Call) and _name(statement) in CALLS and _name(statement) != "N_":
            yield statement.lineno, "this runs before a language is chosen: use N_, or a function"
    extracted = {(context, message) for message, _comments, context in _extracted("python", source.encode())}
    for call in _calls(tree):
        texts = call.args[: 1 if _name(call) in ("_", "N_") else 2]
        if any(isinstance(text, ast.JoinedStr | ast.BinOp | ast.IfExp) for text in texts):
            yield call.lineno, "a message must be one plain string"
        elif all(isinstance(text, ast.Constant) for text in texts):
            first, *second = words = tuple(str(ast.literal_eval(text)) for text in texts)
            key = words if _name(call) == "pgettext" else (None, words if second else first)
            if key not in extracted:
                yield call.lineno, "Babel loses this call among those around it: give it a line of its own"
            named = placeholders(" ".join(words))
            if any(not name.isidentifier() for name in named):
                yield call.lineno, "a placeholder must be a plain name"
            if spare := {keyword.arg for keyword in call.keywords if keyword.arg} - named:
                yield call.lineno, f"the message has no placeholder for {', '.join(sorted(spare))}"


def _name(call: ast.Call) -> str:
    return call.func.id if isinstance(call.func, ast.Name) else ""


def _calls(tree: ast.AST) -> Iterator[ast.Call]:
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call) and _name(node) in CALLS)


def _rebinds_underscore(function: ast.FunctionDef) -> bool:
    bound = (
        node.arg == "_" if isinstance(node, ast.arg) else node.id == "_" and isinstance(node.ctx, ast.Store)
        for node in ast.walk(function)
        if isinstance(node, ast.arg | ast.Name)
    )
    return any(bound) and any(_name(call) == "_" for call in _calls(function))


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    inside = node.args.defaults if isinstance(node, ast.FunctionDef | ast.Lambda) else None
    for child in ast.iter_child_nodes(node) if inside is None else inside:
        yield from _run_on_import(child)
