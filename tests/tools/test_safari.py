"""The lint that holds styles and scripts to the README's Safari finds what it should, and nothing else."""

import subprocess

from tools.site.workshop import ROOT

TOO_NEW = {
    "shorthand.css": "a { text-decoration: underline dotted 1.5px }",
    "thickness.css": "a { text-decoration: underline 2px }",
    "property.css": "a { anchor-name: --a }",
    "unprefixed.css": "a { backdrop-filter: blur(2px) }",
    "function.css": "a { --ink: light-dark(red, blue) }",
    "unit.css": "a { width: 1cap }",
    "selector.css": "a:popover-open { color: red }",
    "nested.css": "a { & b { color: red } }",
    "rule.css": "@starting-style { a { opacity: 0 } }",
    "method.js": "document.body.checkVisibility();",
    "inherited.js": 'document.createElement("div").showPopover();',
    "static.js": 'URL.canParse("a");',
    "global.js": "requestIdleCallback(() => {});",
    "language.js": "Object.groupBy([1], String);",
    "instance.js": "const seats = new Set([1]); seats.union(seats);",
}
FINE = {
    "longhands.css": "a { text-decoration: underline; text-decoration-style: dotted }",
    "prefixed.css": "a { -webkit-backdrop-filter: blur(2px); backdrop-filter: blur(2px) }",
    "guarded.css": "@supports (anchor-name: --a) { a { anchor-name: --a } }",
    "guarded.js": "document.body.checkVisibility?.(); [1].at(-1);",
    "namesake.js": "const sets = { union() {} }; sets.union();",
}


def test_it_names_each_file_that_is_too_new_and_no_other(tmp_path):
    for name, text in (TOO_NEW | FINE).items():
        (tmp_path / name).write_text(text)
    check = subprocess.run(
        ["node", "tools/safari/check.js", tmp_path], cwd=ROOT, capture_output=True, text=True
    )
    named = {name for name in TOO_NEW | FINE if f"{tmp_path / name}:" in check.stderr}
    assert (check.returncode, named) == (1, set(TOO_NEW)), check.stderr
    assert "css.properties.text-decoration.dotted needs Safari 26.2" in check.stderr
