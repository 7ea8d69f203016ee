import json

import pytest

from tools.site import sprite
from tools.site.build import Site, manifest
from tools.site.workshop import BuildError, stage


def test_an_icon_that_lucide_lacks_fails_the_build():
    with pytest.raises(BuildError, match="i-no-such-icon"):
        sprite.sprite(["no-such-icon"])


def test_the_sprite_holds_the_shapes_of_the_icons_named():
    drawn = sprite.sprite(["undo-2"])
    assert '<symbol id="i-undo-2"' in drawn
    assert '<path d="M9 14 4 9l5-5" />' in drawn
    assert drawn.count("</svg>") == 1


def test_a_path_changes_with_its_content_and_only_then():
    first, again, other = (Site().add("scripts/main.js", data) for data in (b"1", b"1", b"2"))
    assert first == again != other


def test_a_folder_that_is_not_a_built_site_is_never_emptied(tmp_path):
    (tmp_path / "thesis.txt").write_text("Years of work")
    with pytest.raises(BuildError, match="left alone"):
        Site().write(tmp_path)
    assert (tmp_path / "thesis.txt").exists()


def test_a_stage_is_made_once_for_each_input_and_a_failure_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("REGNAL_BUILD_CACHE", str(tmp_path))
    made = []
    with pytest.raises(ZeroDivisionError):
        stage("trial", ["a"], lambda folder: 1 / 0)
    folders = [stage("trial", [source], made.append) for source in "aab"]
    assert len(made) == 2
    assert folders[0] == folders[1] != folders[2]


@pytest.mark.parametrize(("repository", "app_id"), [("", "regnal"), ("Regnal", "regnal"), ("ours", "ours")])
def test_a_fork_is_an_app_of_its_own_and_regnal_keeps_its_released_id(monkeypatch, repository, app_id):
    monkeypatch.setenv("REGNAL_APP_ID", repository)
    assert json.loads(manifest("icons/"))["id"] == app_id
