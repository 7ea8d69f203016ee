"""Short cuts through htpy for the page, where rendering is most of what a tap costs.

Plain strings, lists and elements skip its abstract type checks and nested generators. Anything else goes
htpy's own way. Outside the page htpy is left alone, so the tests still meet all of its checks.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import GeneratorType
from typing import Any

from htpy import Element, Fragment, VoidElement, _attributes, _elements, _fragments, _render_sync
from markupsafe import Markup

REMEMBERED = 4096


def _escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace("'", "&#39;").replace('"', "&#34;")


def _write(node: Any, write: Callable[[str], None]) -> None:
    kind = type(node)
    if kind is Element:
        write(f"<{node._name}{node._attrs}>")
        _write(node._children, write)
        write(f"</{node._name}>")
    elif kind is str:
        write(_escaped(node))
    elif kind is tuple or kind is list or kind is GeneratorType or kind is map:
        for child in node:
            _write(child, write)
    elif kind is VoidElement:
        write(f"<{node._name}{node._attrs}>")
    elif kind is Markup:
        write(node)
    elif kind is Fragment:
        _write(node._node, write)
    elif node is not None and kind is not bool:
        write("".join(_render_sync.iter_chunks_node(node, None)))


def _rendered(node: Any) -> Markup:
    parts: list[str] = []
    _write(node, parts.append)
    return Markup("".join(parts))


@lru_cache(REMEMBERED, typed=True)
def _attribute(name: str, value: str | int | None) -> str:
    return _attributes.attrs_string({name: value})


def _attributes_of(attributes: Mapping[str, Any]) -> str:
    text = ""
    for name, value in attributes.items():
        kind = type(value)
        short = (kind is str and len(value) < 200) or kind is int or kind is bool or value is None
        text += _attribute(name, value) if short else _attributes.attrs_string({name: value})
    return text


SHORT_CUTS: list[tuple[object, str, object]] = [
    (_elements, "attrs_string", _attributes_of),
    (
        _elements,
        "id_class_names_from_css_str",
        lru_cache(REMEMBERED)(_attributes.id_class_names_from_css_str),
    ),
    (_elements, "_python_to_html_name", lru_cache(REMEMBERED)(_elements._python_to_html_name)),
    (_elements, "_validate_children", lambda children: None),
    (_elements, "chunks_as_markup", _rendered),
    (_fragments, "chunks_as_markup", _rendered),
]


def take_short_cuts() -> None:
    for module, name, short_cut in SHORT_CUTS:
        setattr(module, name, short_cut)
