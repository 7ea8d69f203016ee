from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.table import limits
from game.table.archive import unpacked
from game.table.refusal import Refusal


def zipped(files):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_zip_that_a_mac_has_packed_again_gives_its_save_alone():
    files = {"Saga/save.json": "{}", "__MACOSX/Saga/._save.json": "junk", "Saga/.DS_Store": "junk"}
    assert unpacked(zipped(files)) == ([b"{}"], {})


def test_backslashes_part_a_path_as_slashes_do():
    files = {"Our game\\save.json": "{}", "Our game\\voices\\00f38e4cd5922d3a.m4a": "sound"}
    assert unpacked(zipped(files)) == ([b"{}"], {"00f38e4cd5922d3a.m4a": b"sound"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: zipped({"a.json": " " * (limits.FILE_BYTES + 1)}), "unpacks to over 20 MB"),
        (lambda: zipped({str(n): "" for n in range(limits.ARCHIVE_FILES + 1)}), "over 5,000 files"),
        (lambda: zipped({"a.json": "{}"})[:-30], "cut off"),
        (lambda: zipped({"a.txt": ""}), "no Regnal save"),
    ],
)
def test_a_zip_past_a_limit_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        unpacked(data())
