"""What the site's build puts in index.html."""

from game.app.home import home


def first_paint() -> str:
    return str(home())
