import re

import pytest

from tools.site import notices
from tools.site.workshop import NPM, ROOT, BuildError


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


def test_onnx_runtime_is_microsoft_s_and_every_work_inside_it_has_its_licence():
    [linked] = re.findall(r"^\| (.*?) \| Linked into ONNX", (ROOT / "NOTICES.md").read_text("utf-8"), re.M)
    found = sections()
    assert set(linked.split(", ")) <= found.keys()
    assert "Mozilla Public License" in found["Eigen"] and "Apache License" in found["Abseil"]
    assert "Microsoft Corporation" in found["ONNX Runtime"]
    assert "fs-eire" not in notices.text(["node_modules/onnxruntime-web"])


def test_every_dependency_that_onnx_runtime_s_binary_names_has_a_notice():
    binary = (NPM / "onnxruntime-web/dist/ort-wasm-simd-threaded.wasm").read_bytes()
    works = {b"abseil_cpp": "Abseil", b"onnx": "ONNX", b"protobuf": "Protocol Buffers", b"re2": "RE2"}
    assert set(re.findall(rb"_deps/(\w+)-src", binary)) == works.keys()
    assert set(works.values()) <= sections().keys()


def test_a_package_with_no_licence_text_stops_the_build(tmp_path):
    (tmp_path / "package.json").write_text('{"name": "bare", "author": "A publisher", "license": "MIT"}')
    with pytest.raises(BuildError, match="bare has no licence file"):
        notices.text([str(tmp_path)])
