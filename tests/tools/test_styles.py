import re

import pytest

from tools.site.workshop import ROOT

# A `:has()` on one of the map's ancestors, or with no class of its own, has each touch restyle every mark.
ANCESTORS = r":root|\bhtml|\bbody|\bmain|[.#]atlas(?:-stage|-paper)?"
TOO_WIDE = re.compile(rf"(?:^|[\s>+~,]|{ANCESTORS})(?:\[[^]]*\])*(?::not\()?:has\(")


@pytest.mark.parametrize(
    "rule",
    [".deeds > :has(small) .icon", 'main[data-game="x"]:has(.desk)', ":root:has(a)", ".atlas:has(a) b"],
)
def test_the_check_knows_a_wide_rule(rule):
    assert TOO_WIDE.search(rule)


def test_no_has_rule_can_match_an_ancestor_of_the_map():
    sheets = [
        re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8")) for path in ROOT.glob("assets/styles/**/*.css")
    ]
    assert [line for sheet in sheets for line in sheet.splitlines() if TOO_WIDE.search(line)] == []
