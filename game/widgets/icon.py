"""Interface icons. The site's build puts each one that the source names into a sprite."""

from functools import cache

from htpy import Element, svg, use


@cache
def icon(name: str) -> Element:
    return svg(".icon", aria_hidden="true")[use(href=f"#{name}")]
