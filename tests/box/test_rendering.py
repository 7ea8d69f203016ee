import json
import subprocess
import sys

import pytest

from game.app.games import GAMES
from game.box.manual import manual_text
from game.box.rendering import rendered
from tools.site.python import game_files


def parts(text):
    [chapter] = rendered(f"# One {{#one}}\n\n{text}".encode())["chapters"]
    return [(" ".join(part["html"].split()), part["figure"]) for part in chapter["parts"]]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("1. A\n   b\n2. C", '<ol class="steps"> <li>A b</li> <li>C</li> </ol>'),
        ("## Two\n*a* **b**", "<h3>Two</h3> <p><em>a</em> <strong>b</strong></p>"),
        ("<script>&", "<p>&lt;script&gt;&amp;</p>"),
        (
            "> Example: D\n> e.",
            '<blockquote class="worked"> <p><span class="tag">For example</span> D e.</p>',
        ),
        ("> House: **D**", "House ruling</span> <strong>D</strong>"),
        ("> Plain", "<blockquote> <p>Plain</p>"),
        ("| a | b |\n| - | - |\n| c | **d** |", '<th scope="col">b</th>'),
        ("| a | b |\n| - | - |\n| c | **d** |", '<th scope="row">c</th> <td><strong>d</strong></td>'),
        ("An [*old* era](#era). Next", "><em>old</em> era</button>.</span> Next</p>"),
        ("**[era](#era)** or [age](#age)", "era</button></span></strong> or <span"),
    ],
)
def test_markdown_becomes_the_manuals_html(text, html):
    assert html in parts(text)[0][0]


def test_a_figure_parts_the_words():
    assert parts("A\n\n![](odds)\n\nB") == [("<p>A</p>", "odds"), ("<p>B</p>", "")]


def test_a_file_saved_on_windows_reads_the_same():
    text = "# Año {#year}\n\n## Era {#era}\n\nA long\ntime.\n"
    saved = text.replace("\n", "\r\n").encode("utf-8-sig")
    assert rendered(saved, saved) == rendered(text.encode(), text.encode())
    assert rendered(b"", saved)["glossary"] == {
        "era": {"word": "Era", "meaning": "<p>A long\ntime.</p>\n", "chapter": "year"}
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# One", "“One” needs a key"),
        ("# One {#a}\n\n# Two {#a}", "key “a” is used twice"),
        ("# One {#a}\n\nSee ![](odds) here", "“odds” needs a paragraph to itself"),
    ],
)
def test_a_slip_stops_the_build_and_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        rendered(text.encode())


def test_the_page_reads_the_same_manuals_with_no_markdown_and_no_parser(tmp_path):
    carried = game_files()
    parsing = [name for name, data in carried.items() if name.endswith(".md") or b"from markdown_it" in data]
    assert parsing == ["prompts/markup.py"]  # which reads an own game's cards, and no manual
    for name, data in carried.items():
        (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / name).write_bytes(data)
    folders = [lid.folder for lid in GAMES.values()]
    read = (
        "import json, sys; from game.box.manual import manual_text;"
        f"print(json.dumps([[repr(manual_text(f)) for f in {folders}], 'markdown_it' in sys.modules]))"
    )
    texts, parser = json.loads(subprocess.check_output([sys.executable, "-c", read], cwd=tmp_path))
    assert (texts, parser) == ([repr(manual_text(folder)) for folder in folders], False)
