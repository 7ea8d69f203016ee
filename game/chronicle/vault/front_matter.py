"""A note's properties. A JSON string is a YAML string too, so no value can be taken for anything else."""

import json
import re
from collections.abc import Mapping, Sequence

_NOT_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Link(str):
    """A value that is meant as a link."""


Value = str | int | Sequence[str] | None


def _scalar(value: str | int) -> str:
    if isinstance(value, str) and not isinstance(value, Link):
        # Obsidian follows any value that looks like a link. The word joiner does not show.
        value = value.replace("[[", "[\u2060[").replace("](", "]\u2060(")
    return _NOT_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def front_matter(properties: Mapping[str, Value]) -> str:
    lines = ["---"]
    for name, value in properties.items():
        if isinstance(value, int) or (value and isinstance(value, str)):
            lines.append(f"{name}: {_scalar(value)}")
        elif value:
            lines += (f"{name}:", *(f"  - {_scalar(item)}" for item in value))
    return "\n".join((*lines, "---"))
