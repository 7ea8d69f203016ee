"""Which language is spoken now, and where its files are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, wraps
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ParamSpec, TypeVar

from game.language.jargon import in_jargon

P = ParamSpec("P")
R = TypeVar("R")

COMPILED = "messages.mo"


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    catalogue: NullTranslations
    folder: Traversable | None = None

    @classmethod
    def in_folder(cls, folder: Traversable) -> "Language":
        """The folder's name is the language's code."""
        with folder.joinpath(COMPILED).open("rb") as compiled:
            return cls(folder.name, GNUTranslations(compiled), folder)

    def file(self, *path: str) -> Traversable | None:
        """None where the English one must do."""
        found = self.folder.joinpath(*path) if self.folder is not None else None
        return found if found is not None and found.is_file() else None


ENGLISH = Language("en", NullTranslations())
_spoken = ENGLISH


def spoken() -> Language:
    return _spoken


def use(language: Language) -> None:
    global _spoken
    _spoken = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    before = _spoken
    use(language)
    try:
        yield
    finally:
        use(before)


@cache
def installed() -> dict[str, Language]:
    """By code. The page has only part of each other language here, and is handed the one that it speaks."""
    folders = sorted(files("game.language").iterdir(), key=lambda folder: folder.name)
    others = (Language.in_folder(folder) for folder in folders if folder.joinpath(COMPILED).is_file())
    return {language.code: language for language in (ENGLISH, *others)}


def per_language(work: Callable[P, R]) -> Callable[P, R]:
    """`functools.cache`, for a result that has words in it."""

    @cache
    def once(language: Language, /, *args: Any, **named: Any) -> R:
        with in_jargon(()):  # The result outlasts the game that is open.
            return work(*args, **named)

    @wraps(work)
    def in_language(*args: P.args, **named: P.kwargs) -> R:
        return once(_spoken, *args, **named)  # type: ignore[arg-type]

    in_language.cache_clear = once.cache_clear  # type: ignore[attr-defined]
    return in_language
