import re

from tools.site import notices
from tools.site.workshop import ROOT


def sections():
    return {part.split("\n")[0].split(" (")[0]: " ".join(part.split()) for part in notices.runtime_notices()}


def test_every_work_inside_pyodide_has_its_notice_and_licence_text():
    [linked] = re.findall(r"^\| (.*?) \| Linked into Pyodide", (ROOT / "NOTICES.md").read_text("utf-8"), re.M)
    found = sections()
    assert {"Pyodide", "CPython", *linked.split(", ")} <= found.keys()
    assert "Mozilla Public License Version 2.0" in found["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in found["CPython"]
    assert "Rich Felker" in found["musl"] and "Permission is hereby granted" in found["musl"]
    assert "Redistributions in binary form" in found["Zstandard"]


def test_the_site_s_notices_hold_them_with_no_blank_left_to_fill():
    text = notices.text([])
    assert all(notice.strip() in text for notice in notices.runtime_notices())
    assert "<year>" not in text
