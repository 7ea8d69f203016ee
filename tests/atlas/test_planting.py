"""Trees and peaks share paths, and each still stands where it was put."""

import re
from itertools import combinations
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from game.atlas.rendering import sprites
from game.atlas.rendering.planting import SHARED, planted


def shown(markup):
    """Each marker's spot and drawing, in the order in which a browser paints them."""
    for path in fromstring(markup):
        numbers = list(map(int, re.findall(r"-?\d+", path.get("d").removesuffix("h1"))))
        corners = list(map(complex, numbers[::2], numbers[1::2]))
        for n, at in enumerate(corners):
            marker = path.get(f"marker-{'start' if n == 0 else 'end' if n == len(corners) - 1 else 'mid'}")
            yield at, re.search(r">(.*)</marker>", SHARED[marker[6:-1]])[1]


@pytest.mark.parametrize("kinds", [1, 2, 6])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 120])
def test_each_tree_is_drawn_once_and_over_those_behind_it(count, kinds):
    luck = Random(count)
    trees = {complex(luck.randrange(300), y): sprites.tree(luck.randrange(kinds)) for y in range(count)}
    drawn = list(shown(planted(trees.items())))
    assert len(drawn) == count
    assert dict(drawn) == {at: tree.drawn() for at, tree in trees.items()}
    for (under, _), (over, _) in combinations(drawn, 2):
        if abs(under.real - over.real) < trees[under].half_width + trees[over].half_width:
            assert under.imag < over.imag
