"""Makes frozen dataclasses without running `__init__`, where a replay would spend most of its time.

That takes a class with no slots and no `__post_init__`. Any other is made the usual way.
"""

import dataclasses
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

__all__ = ["maker", "replace"]


@cache
def _is_plain(kind: Any) -> bool:
    return not hasattr(kind, "__slots__") and not hasattr(kind, "__post_init__")


def _holding(kind: Any, parts: dict[str, Any]) -> Any:
    value = object.__new__(kind)
    object.__setattr__(value, "__dict__", parts)
    return value


def maker(kind: Any) -> Callable[[dict[str, Any]], Any]:
    """From the fields by name, in a dict that it may keep. One left out reads as the class's default."""
    return partial(_holding, kind) if _is_plain(kind) else lambda parts: kind(**parts)


if TYPE_CHECKING:
    from dataclasses import replace  # mypy knows this one, and checks the names of the fields.
else:

    def replace(value: Any, /, **changes: Any) -> Any:
        if _is_plain(type(value)):
            return _holding(type(value), value.__dict__ | changes)
        return dataclasses.replace(value, **changes)
