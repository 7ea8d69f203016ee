"""Short cuts through htpy, because rendering is most of what Python does at a tap.

Plain strings, lists and elements skip its abstract type checks and nested generators. Anything else goes
htpy's own way. They rest on htpy's private names, so only short_cuts.py imports this.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import GeneratorType
from typing import Any

from htpy import Element, Fragment, VoidElement, _attributes, _elements, _fragments, _render_sync
from markupsafe import Markup

REMEMBERED = 2048


def _escaped(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace("'", "&#39;").replace('"', "&#34;")


def _write(node: Any, write: Callable[[str], None]) -> None:
    kind = type(node)
    if kind is Element:
        write(f"<{node._name}{node._attrs}>")
        if node._children is not None:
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
    elif kind is int:
        write(str(node))
    elif node is not None and kind is not bool:
        write("".join(_render_sync.iter_chunks_node(node, None)))


def _rendered(node: Any) -> Markup:
    parts: list[str] = []
    _write(node, parts.append)
    return Markup("".join(parts))


_shorthand = lru_cache(REMEMBERED)(_attributes.id_class_names_from_css_str)
_html_name = lru_cache(REMEMBERED)(_elements._python_to_html_name)
_escaped_name = lru_cache(REMEMBERED)(_escaped)


@lru_cache(REMEMBERED, typed=True)
def _attribute(name: str, value: str | int | None) -> str:
    if type(value) is str and value:
        return f' {_escaped_name(name)}="{_escaped(value)}"'
    return _attributes.attrs_string({name: value})


def _attributes_of(attributes: Mapping[str, Any]) -> str:
    text = ""
    for name, value in attributes.items():
        kind = type(value)
        if kind is str or kind is bool or kind is int or value is None:
            text += _attribute(name, value)
        elif kind is list and name == "class" and all(type(each) is str or not each for each in value):
            text += _attribute(name, " ".join(filter(None, value)) or None)
        else:
            text += _attributes.attrs_string({name: value})
    return text


def _with_attributes(element: Any, /, *given: Any, **named: Any) -> Any:
    attributes: dict[str, Any] = {}
    for part in given:
        if part:
            attributes.update(_shorthand(part) if isinstance(part, str) else part)
    for name, value in named.items():
        attributes[_html_name(name)] = value
    return type(element)(element._name, _attributes_of(attributes), element._children)


def _with_children(element: Any, children: Any) -> Any:
    return type(element)(element._name, element._attrs, children)


SHORT_CUTS: list[tuple[object, str, object]] = [
    (_elements.BaseElement, "__call__", _with_attributes),
    (Element, "__getitem__", _with_children),
    (_elements, "chunks_as_markup", _rendered),
    (_fragments, "chunks_as_markup", _rendered),
]
