"""Interface icons. The site's build puts each one that the source names into a sprite."""

from functools import cache

from htpy import svg, use
from markupsafe import Markup


@cache
def icon(name: str) -> Markup:
    return Markup(svg(".icon", aria_hidden="true")[use(href=f"#{name}")])
