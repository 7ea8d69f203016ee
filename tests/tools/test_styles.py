import re

import pytest

from tools.site.workshop import ROOT

STYLES = "".join(
    re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8")) for path in ROOT.glob("assets/styles/**/*.css")
)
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
    assert [line for line in STYLES.splitlines() if TOO_WIDE.search(line)] == []


def test_no_colour_of_an_era_reaches_the_marks():
    rules = re.findall(r"\[data-mood[^ {]* \{([^}]*)", STYLES)
    turned = set(re.findall(r"(--[\w-]+):", "".join(rules)))
    stopped = set(re.findall(r"(--[\w-]+): initial", re.search(r"\n\.atlas-paper \{[^}]*", STYLES)[0]))
    assert turned | {"--notices"} == stopped
