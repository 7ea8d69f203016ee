"""The storage scripts with no Python: wrong clocks, refused writes, and what Home says of risk."""

import pytest

from tests.browser.stores import (
    MOCKS,
    as_release_1,
    everything_stored,
    fill,
    keys_here,
    keys_there,
    set_clock,
    slots_in,
)
from tools.site.workshop import ROOT

ORIGIN = "http://localhost"
HEAD = """<html lang="en"><script type="importmap">{"imports": {"fflate": "/fflate"}}</script>
<script id="boot" type="application/json">{"languages": {}}</script>"""
START = """async () => {
  window.store = await import("/storage/store.js");
  await store.recover();
  await store.tidy();
  await store.settled();
}"""
LINES = ['{"v":1,"game":"empire","id":"a"}', "one", "two"]


@pytest.fixture
def page(browser):
    """A blank page, to which the scripts are served from the checkout."""

    def serve(route):
        name = route.request.url.removeprefix(f"{ORIGIN}/")
        if name == "fflate":
            route.fulfill(path=ROOT / "node_modules/fflate/esm/browser.js")
        elif name:
            route.fulfill(path=ROOT / "assets/scripts" / name)
        else:
            route.fulfill(content_type="text/html", body=f"{HEAD}<div id=notices></div>")

    with browser.new_context() as context:
        context.add_init_script(MOCKS)
        context.route("**/*", serve)
        page = context.new_page()
        page.goto(ORIGIN)
        yield page


def visit(page, days=0, then="null"):
    set_clock(page, days)
    page.reload()
    page.evaluate(START)
    return page.evaluate(
        f"async () => {{ const result = await ({then}); await store.settled(); return result; }}"
    )


def shelve(page, *slots):
    keys = {k: v for n, slot in enumerate(slots) for k, v in as_release_1(slot, LINES, slot, n).items()}
    fill(page, keys, keys)


def test_the_last_game_played_is_first_whatever_the_clock_says(page):
    shelve(page, "a", "b", "c")
    for days, slot in [(4000, "a"), (0, "b"), (-9000, "c"), (0, "a")]:
        visit(page, days, f"store.keep('summary:{slot}', store.note('summary:{slot}'))")
        assert visit(page, 0, "store.slots()")[0] == slot


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("deleted", "kept", "gone"),
    [
        (0, [7, 14, 21, 28, 35], 36),
        (0, [4000, 1, -9000, 2, 4000, 4001, 8, 16, 24, 32, 40], 41),
        (0, [8, 16, 24, 32, 25, 26, 31], 32),
        (-9000, [0, 8, 16, 24, 32], 33),
    ],
    ids=["weekly", "wild visits", "a week fast, once", "deleted under a wrong clock"],
)
def test_a_deleted_game_is_kept_for_thirty_true_days_and_then_wholly_erased(page, deleted, kept, gone):
    shelve(page, "a", "ab")
    visit(page, deleted, "store.remove('a')")
    for days in kept:
        assert visit(page, days, "Promise.all([store.slots(), store.binned(), store.records('a')])") == [
            ["ab"],
            ["a"],
            LINES,
        ]
    assert slots_in(keys_here(page)) == {"ab"}
    assert visit(page, gone, "store.binned()") == []
    left = {key for key in keys_here(page, "regnal:") + keys_there(page, "regnal:") if ":ab" not in key}
    assert left == {"regnal:note:deleted:a"}


def test_what_release_1_deleted_stays_deleted_and_its_note_goes_once_neither_store_has_it(page):
    shelve(page, "a", "b")
    fill(page, {}, {"regnal:note:deleted:a": "5|yes", "regnal:note:deleted:b": "5|"})
    assert visit(page, 0, "[store.slots(), store.binned()]") == [["b"], []]
    assert slots_in(keys_here(page) + keys_there(page)) == {"b"}
    assert visit(page, 0, "store.slots()") == ["b"]
    assert keys_here(page, "regnal:note:deleted:") + keys_there(page, "regnal:note:deleted:") == []


def test_games_that_indexeddb_has_lost_are_counted_once_and_no_longer_listed(page):
    games = {slot: as_release_1(slot, LINES, slot) for slot in "abc"}
    fill(page, games["a"] | {k: v for slot in "bc" for k, v in games[slot].items() if ":note:" in k}, {})
    recover = """import('/storage/store.js')
      .then(async (store) => [await store.recover(), store.slots(), await store.settled()])"""
    for lost in (2, 0):
        page.reload()
        assert page.evaluate(recover) == [lost, ["a"], True]


def test_words_that_one_store_still_has_after_a_crash_go_at_the_next_start(page):
    full, emptied = '{"v":3,"tell":[{"key":"a","text":"Secret"}]}', '{"v":3,"tell":[]}'
    here, there = (
        {f"regnal:game:a:{n}": record for n, record in enumerate(records)}
        for records in ([LINES[0], full, emptied], [LINES[0], emptied, full])
    )
    fill(page, here, there)
    visit(page)
    assert "Secret" not in everything_stored(page)


def test_a_sweep_erases_only_the_attachments_that_no_save_names(page):
    files = [f"00000000000000a{n}.m4a" for n in range(4)]
    games = as_release_1("a", [*LINES, files[0]], "a") | as_release_1("binned", [*LINES, files[1]], "b")
    notes = {"regnal:note:drafts:a": f"5|{files[2]}", "regnal:note:bin:binned": '5|{"age":0}'}
    left = {f"regnal:voice:{file}:0000:1": "x" for file in files} | {f"regnal:unwanted-voice:{files[0]}": ""}
    fill(page, {}, games | notes | left)
    visit(page)
    assert [key.split(":")[2] for key in keys_there(page, "regnal:voice:")] == files[:3]
    assert keys_there(page, "regnal:unwanted") == []


def test_nothing_leaves_localstorage_until_indexeddb_has_taken_it(page):
    visit(page)
    page.evaluate(
        """async (lines) => {
          gate.refusesWrites = true;
          for (const slot of "abcdefgh") {
            store.append(slot, 0, lines);
            for (const name of ["picture", "summary"]) store.keep(`${name}:${slot}`, "{}");
          }
          await store.tidy();
        }""",
        LINES,
    )
    assert (slots_in(keys_here(page)), keys_there(page)) == (set("abcdefgh"), [])
    page.evaluate("gate.refusesWrites = false; store.tidy()")
    assert (slots_in(keys_here(page)), slots_in(keys_there(page))) == (set("cdefgh"), set("abcdefgh"))
    assert len(keys_here(page, "regnal:note:picture:")) == 6
    assert visit(page, 0, "Promise.all([store.records('a'), store.note('picture:a')])") == [LINES, "{}"]
    # Neither at the end of a game that has not been read, nor anywhere but the end of one that has.
    assert page.evaluate("store.append('a', 3, ['x'])") is False
    appended = "store.loadForPlay('a').then(() => [2, 4, 3].map((first) => store.append('a', first, ['x'])))"
    assert page.evaluate(appended) == [False, False, True]


def test_a_transaction_that_never_ends_is_not_taken_for_an_empty_game(page):
    fill(page, {}, as_release_1("a", LINES, "a"))
    visit(page)
    # Another connection keeps the store locked, as a frozen tab can.
    page.evaluate(
        """() => new Promise((locked) => onDisk("readwrite", (values) => {
          window.stuck = true;
          (function spin() { if (stuck) values.count().onsuccess = spin; })();
          locked();
        }))"""
    )
    assert page.evaluate("store.records('a').catch((error) => error instanceof store.Unanswered)") is True
    assert page.evaluate("stuck = false; store.records('a')") == LINES


def test_an_installed_app_is_not_told_to_install(page):
    risk = "import('/storage/warnings.js').then((warnings) => warnings.risk())"
    assert "Home Screen" in visit(page, 0, risk)
    page.evaluate("navigator.standalone = true")
    assert page.evaluate(risk) == ""
