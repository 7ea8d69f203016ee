"""Where an undrawn place is put and what shows it, through the moves that a table makes."""

import json
import re
from binascii import crc32
from pathlib import Path
from random import Random

import pytest

from game.app.games import rules_of
from game.atlas.model.centreline import points_of, written
from game.atlas.model.curves import encloses
from game.atlas.model.depictions import Depiction
from game.atlas.model.map_state import standing
from game.atlas.model.marks import Ink, Stamp, Terrain, Wash
from game.atlas.model.photos import is_on_paper
from game.atlas.model.sites import SITE, Caption
from game.atlas.naming.kinds import KINDS
from game.atlas.naming.pictures import AFLOAT
from game.atlas.naming.vocabulary import Sense, Vocabulary
from game.atlas.places.captions import box_of, with_captions_placed
from game.atlas.places.fitting import Fitter, Neighbour, Wish
from game.atlas.places.siting import shown_spans
from game.atlas.places.survey import Survey, brush_of, cell_of, is_sea
from game.atlas.rendering.papers import paper_of
from game.atlas.sketching.sketches import GEOGRAPHIES, sketch
from game.atlas.stamping.stamps import CATALOGUE
from game.cli.files import saved_tables
from game.empire.box import BOX
from game.empire.prose.maps import map_spans
from game.language import installed, speaking
from game.settings.built_in import built_in
from game.settings.carrying import adopt
from game.table.codec import decode, encode
from game.table.loading import load
from game.table.records import Header
from game.table.setting import PAPERS
from game.table.spot import Spot
from game.table.table import Table
from tests.app.test_photos import FIRST
from tests.atlas.tables import loop
from tests.atlas.test_drawn_places import Tablet
from tests.empire.playing import Game, deck_with
from tests.sagas import play_on
from tests.sagas import written as exported

SAVES = Path(__file__).parent.parent / "saves"


def begun(land, *terrain, setting="fantasy", seed="fitting"):
    """A game on that sketch, with these features named and a capital called Vell."""
    game = Game()
    game.table = Table(rules_of("empire"), Header("empire", "fitting", seed), deck_with(rest=""))
    adopt(game.table, built_in(setting))
    game.answer(players=max(1, len(terrain))).until("geography").answer(land=land)
    for name in terrain:
        game.answer(name=name)
    return game.until("capital").answer(name="Vell").founded().skip_to("H")


def discover(game, name, **answers):
    game.until("act").answer(action="discovery").answer(name=name, **answers)
    return game.state.items[-1]


def build(game, name, **answers):
    game.until("act").answer(action="project").answer(name=name, turns=1, **answers).until("outcome").answer()
    return game.state.listed("work")[-1]


def shown(game, name):
    """The marks that show the place with that name, and its caption."""
    marks = with_captions_placed(BOX.book(game.table).marks)
    [caption] = (mark for mark in marks if isinstance(mark, Caption) and mark.name == name)
    return [mark for mark in marks if mark.about == caption.about and mark is not caption], caption


def features(game, brush):
    return [m for m in BOX.book(game.table).marks if isinstance(m, Terrain | Wash) and brush_of(m) == brush]


def at(mark):
    return complex(mark.x, mark.y)


def distance(point, strokes):
    return min(abs(point - each) for stroke in strokes for each in points_of(stroke))


def places(table):
    return {
        f["properties"]["name"]: f["properties"] for f in json.loads(exported(table, "geojson"))["features"]
    }


@pytest.mark.parametrize(
    ("land", "name", "brush"),
    [
        ("delta", "The Eel Fens", "marsh"),
        ("valley", "The Grey Mountains", "mountains"),
        ("lakes", "Mirror Lake", "water"),
    ],
)
def test_named_terrain_takes_a_matching_feature_that_has_no_name(land, name, brush):
    game, bare = begun(land, name), begun(land, "Zorb")
    [feature], _ = shown(game, name)
    assert brush_of(feature) == brush == places(game.table)[name]["symbol"]
    assert [mark.line for mark in features(game, brush)] == [mark.line for mark in features(bare, brush)]


def test_terrain_with_nothing_to_take_is_drawn_with_the_brushes():
    names = {
        "Mirror Lake": "water",
        "Blackmere": "water",
        "The Red Dunes": "dunes",
        "The Grey Mountains": "mountains",
    }
    game = begun("plains", *names)
    drawn = [shown(game, name)[0][0] for name in names]
    assert list(map(brush_of, drawn)) == list(names.values()) and len({mark.id for mark in drawn}) == 4


def test_the_cryo_vault_is_the_room_of_pods_and_a_school_stands_in_a_room():
    game = begun("ark", "The Cryo Vault", setting="ship")
    assert {brush_of(mark) for mark in shown(game, "The Cryo Vault")[0]} == {"room", "pods"}
    school = build(game, "A school")
    assert any(encloses(points_of(room), at(school.spot)) for room in features(game, "room"))


@pytest.mark.parametrize("land", ["coast", "desert"])
def test_works_lie_on_their_own_ground(land):
    game = begun(land)
    harbour, bridge, mine = (at(build(game, name).spot) for name in ("A harbour", "Stone bridge", "Tin mine"))
    assert distance(harbour, features(game, "water") + features(game, "coast")) < 50
    assert distance(bridge, features(game, "river")) < 30
    hills = [hill for hill in features(game, "hills") if hill.filled and encloses(points_of(hill), mine)]
    assert hills or distance(mine, features(game, "hills") + features(game, "mountains")) < 125


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", range(8))
def test_a_harbour_is_on_the_sea_and_on_the_mainland_whichever_way_the_coast_faces(seed):
    game = begun("valley", seed=f"harbour{seed}")
    [sea] = filter(is_sea, features(game, "water"))
    assert distance(at(build(game, "A harbour").spot), [sea]) < 50


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("A smugglers' tunnel", "tunnel"),
        ("Un túnel de contrabandistas", "tunnel"),
        ("The old sewers", "tunnel"),
        ("A levee", "dyke"),
        ("The subway", "metro"),
    ],
)
def test_in_a_city_only_a_metro_has_stations_and_a_dyke_has_no_towers(name, drawn):
    game = begun("river-city", setting="mafia")
    build(game, name)
    game.table = load(game.table.lines, rules_of)
    [line], _ = shown(game, name)
    assert (line.motif or line.brush) == drawn and name.replace("'", "&#39;") in exported(game.table, "svg")


@pytest.mark.parametrize(
    ("setting", "land", "stamp"), [("corporate", "offices", "workstation"), ("ship", "ark", "quarters")]
)
def test_a_department_has_a_desk_and_a_deck_has_cabins(setting, land, stamp):
    game = begun(land, setting=setting)
    game.add("city", name="Accounts")
    assert shown(game, "Accounts")[0][0].stamp == stamp


def test_a_name_of_two_lines_is_inside_the_room_that_it_shares():
    game = begun("offices", setting="corporate")
    names = [
        f"The old statue of Zorb {letter}" if n % 2 else f"Zorb {letter}"
        for n, letter in enumerate("ABCDEFGHIJKLMNOP")
    ]
    for name in names:
        game.add("landmark", name=name)
    rooms = [points_of(room) for room in features(game, "room")]
    for name in names:
        [stamp, *_], caption = shown(game, name)
        _left, top, _right, bottom = box_of(caption)
        within = (at(stamp), complex(caption.x, top + 2), complex(caption.x, bottom - 2))
        assert not caption.number and any(all(encloses(room, it) for it in within) for room in rooms), name


def test_a_wall_goes_round_its_city_and_a_road_between_the_places_that_it_names():
    game = begun("plains")
    game.optional("move", piece=game.add("city", name="Thornbury"), spot="300,300")
    game.optional("move", piece=game.add("city", name="Ironford"), spot="1300,350")
    for name in ("The walls of Thornbury", "The Thornbury to Ironford road", "A canal to Ironford"):
        build(game, name)
    [wall], [road], [canal] = (shown(game, item.name)[0] for item in game.state.listed("work"))
    assert (wall.brush, road.brush, canal.brush) == ("wall", "road", "river")
    assert encloses(points_of(wall), 300 + 300j)
    assert (points_of(road)[0], points_of(road)[-1], points_of(canal)[-1]) == (300 + 300j, *[1300 + 350j] * 2)


def test_a_city_that_moves_takes_its_wall_and_the_end_of_its_road():
    game = begun("plains")
    city = game.add("city", name="Thornbury")
    game.optional("move", piece=city, spot="300,600")
    build(game, "The Thornbury road")
    build(game, "The walls of Thornbury")
    for spot in (380 + 820j, 420 + 400j):
        game.optional("move", piece=city, spot=f"{spot.real:.0f},{spot.imag:.0f}")
        [road], [wall] = (shown(game, item.name)[0] for item in game.state.listed("work"))
        assert points_of(road)[-1] == spot and 55 < distance(spot, [wall]) < 90


@pytest.mark.parametrize(
    "land",
    [
        land if land in ("", "ark") else pytest.param(land, marks=pytest.mark.exhaustive)
        for land in ("", *GEOGRAPHIES)
    ],
)
def test_every_kind_can_be_fitted_anywhere_and_saved_and_no_ship_is_on_land(land):
    luck, marks = Random(land), sketch(land, 1) if land else []
    survey = Survey.of_marks(marks, [(800 + 600j, 170)])
    for kind in KINDS:
        spot = Spot(
            luck.choice((0, 800, 1600, luck.randrange(1600))), luck.choice((0, 600, luck.randrange(1200)))
        )
        role, fixed = luck.choice(("terrain", "project", "discovery")), luck.random() < 0.4
        wish = Wish(luck.choice(("Zorb", "Vell Zorb")), role, Sense(kind), spot, fixed)
        capital = Neighbour("Vell", "capital", 800 + 600j, 170)
        fitted = Fitter(wish, survey, survey.features, [capital], "parchment").depiction()
        assert decode(Depiction, encode(Depiction, fitted)) == fitted and (fitted.spot == spot or not fixed)
        if fitted.stamp in AFLOAT and survey.scene("parchment") != "stars":
            assert cell_of(at(fitted.spot)) in survey.wet, kind


def test_a_ship_is_afloat_and_a_spot_that_a_player_chose_wins_without_one():
    game = begun("coast")
    [sea] = filter(is_sea, features(game, "water"))
    assert encloses(
        points_of(sea), at(discover(game, "A galleon", spot="700,400", **{"spot-offered": "700,400"}).spot)
    )
    assert discover(game, "A longship", spot="700,400").spot == Spot(700, 400)
    assert build(game, "A harbour", spot="900,700").spot == Spot(900, 700)
    assert [places(game.table)[name]["symbol"] for name in ("A galleon", "A longship")] == [
        "galleon",
        "anchor",
    ]


def test_the_page_says_where_it_offered_the_marker():
    tablet = Tablet(begun("coast").until("act").answer(action="discovery"))
    tablet.tester.tap("redraw")
    form = dict(re.findall(r'name="(spot[\w-]*)" value="([\d,]+)"', tablet.tester.page.html))
    tablet.game.answer(name="A wreck", **form)
    assert places(tablet.game.table)["A wreck"]["symbol"] == "ship-wreck"


def test_an_idea_is_a_line_in_the_key_and_an_unknown_thing_a_plain_mark():
    game = begun("valley")
    build(game, "A code of laws")
    discover(game, "The Zorb")
    assert shown(game, "A code of laws")[0] == [] and exported(game.table, "svg").count("A code of laws") == 1
    assert [mark.stamp for mark in shown(game, "The Zorb")[0]] == ["plain-mark"]
    assert [places(game.table)[name]["symbol"] for name in ("A code of laws", "The Zorb")] == [None, None]


def test_what_is_shown_outlasts_a_reload_another_language_and_another_vocabulary(monkeypatch):
    game = begun("delta", "The Eel Fens", "Mirror Lake")
    build(game, "The Salt Road")
    discover(game, "The Dragon Inn")
    before = BOX.book(game.table).marks
    monkeypatch.setattr(Vocabulary, "forms", lambda self, word: ["volcano"])
    with speaking(installed()["es"]):
        game.table = load(game.table.lines, rules_of)
        assert BOX.book(game.finish_turn().table).marks[: len(before)] == before


def test_a_new_name_changes_the_picture_where_it_stands_but_a_river_stays_a_river():
    game = begun("valley", "The Long River")
    inn, [river] = discover(game, "An inn"), game.state.listed("terrain")
    game.optional("edit-item", piece=inn.id, name="An abbey").optional(
        "edit-item", piece=river.id, name="Aver"
    )
    [abbey], [aver] = shown(game, "An abbey")[0], shown(game, "Aver")[0]
    assert (abbey.stamp, at(abbey), aver.brush) == ("cathedral", at(inn.spot), "river")


def test_named_terrain_is_fitted_again_to_a_new_sketch():
    tablet = Tablet(begun("valley", "The Grey Mountains"))
    tablet.tap("map-sketch", geography="mountains")
    [before], _ = shown(tablet.game, "The Grey Mountains")
    assert before.brush == "mountains" and not before.id.startswith("0-")
    assert shown(tablet.game.until("act"), "The Grey Mountains")[0] == [before]


def test_a_spot_that_a_player_chose_is_still_theirs_after_a_new_sketch():
    game = begun("valley")
    inn, abbey = discover(game, "An inn", spot="700,400"), discover(game, "An abbey")
    tablet = Tablet(game.optional("move", piece=abbey.id, spot="300,900"))
    tablet.tap("map-sketch", geography="mountains")
    game.finish_turn()
    tablet.tap("draw-on-paper", on="yes")
    assert [at(shown(game, it.name)[0][0]) for it in (inn, abbey)] == [700 + 400j, 300 + 900j]


def a_new_age(game):
    """In which nothing was chosen to stand."""
    ended = game.optional("conclude").table
    play_on(ended)
    tablet = Tablet(game)
    tablet.tap("begin-again", span="long")
    game.table = tablet.tester.table
    return game


def test_in_a_new_age_a_discovered_forest_is_no_ruin():
    game = begun("valley")
    discover(game, "The Black Forest")
    [before], _ = shown(game, "The Black Forest")
    [after], _ = shown(a_new_age(game), "The Black Forest")
    assert (after.line, at(after)) == (before.line, at(before))


@pytest.mark.parametrize(
    ("action", "fields"),
    [("begin-sequel", {}), ("begin-sequel", {"epilogue": "yes"}), ("begin-again", {"span": "long"})],
)
def test_a_photo_in_a_sequel_hides_the_land_that_was_drawn_for_a_name_but_not_a_players(action, fields):
    tablet = Tablet(game := begun("valley", "The Long River", "The Red Dunes"))
    x, y, line = written(loop(300 + 300j, 40))
    tablet.tap("map-draw", kind="terrain", brush="marsh", x=x, y=y, line=line)
    named = [shown(game, name)[0][0] for name in ("The Long River", "The Red Dunes")]
    play_on(game.optional("conclude").table)
    tester = Tablet(game).tester

    def land():
        spans = (map_spans if action == "begin-again" else shown_spans)(tester.table)
        return [mark for mark in standing(spans) if isinstance(mark, Terrain | Wash)]

    tester.tap(action, **fields)
    for was in named:
        [now] = (mark for mark in land() if mark.line == was.line)
        assert at(now) == at(was) and now.about.startswith(SITE) == (action == "begin-again")
    tester.tap("add-photo", file=FIRST)
    assert list(map(brush_of, land())) == ["marsh"]


@pytest.mark.parametrize(
    ("setting", "land", "stamps"),
    [
        (
            "mafia",
            "river-city",
            {"Mama Rosa's": "premises", "The Grand Hotel": "hotel", "Senate House": "city-hall"},
        ),
        ("sci-fi", "stars", {"Anchor Station": "defense-satellite", "Meridian": "planet"}),
        ("fantasy", "valley", {"Ember Gate": "capital"}),
    ],
)
def test_a_capitals_picture_follows_its_name(setting, land, stamps):
    game = begun(land, setting=setting)
    [capital] = game.state.listed("capital")
    for name, stamp in stamps.items():
        [mark], _ = shown(game.optional("edit-item", piece=capital.id, name=name), name)
        assert (mark.stamp, at(mark)) == (stamp, at(capital.spot))


def test_in_a_new_age_the_room_of_a_ruined_place_is_still_there():
    game = begun("ark", setting="ship")
    assert build(game, "A second reactor").depiction.features
    rooms = {mark.line for mark in features(game, "room")}
    assert rooms <= {mark.line for mark in features(a_new_age(game), "room")}


def test_in_a_new_age_a_room_that_a_player_drew_outlasts_the_place_that_took_it():
    tablet = Tablet(game := begun("ark", setting="ship"))
    x, y, line = written(loop(200 + 100j, 60))
    tablet.tap("map-draw", kind="terrain", brush="room", x=x, y=y, line=line)
    [room] = (mark for mark in features(game, "room") if mark.line == line)
    assert room.id in build(game, "A second reactor", spot="200,100").depiction.features
    assert (room.brush, at(room)) in [(it.brush, at(it)) for it in features(a_new_age(game), "room")]


@pytest.mark.parametrize("name", ["The Red Dunes", "The Long River"])
def test_in_a_new_age_named_terrain_does_not_move_to_a_label_with_its_name(name):
    tablet = Tablet(game := begun("valley", name))
    tablet.tap("map-draw", kind="label", name=name, x=300, y=1100)
    [item] = game.state.listed("terrain")
    [was] = tablet.shown(Terrain, item.key)
    assert [at(it) for it in features(a_new_age(game), was.brush) if it.line == was.line] == [at(was)]


def test_in_a_new_age_the_lake_of_a_harbour_that_a_player_drew_is_where_it_was():
    tablet = Tablet(game := begun("valley"))
    for water in features(game, "water"):
        tablet.tap("map-remove", id=water.id)
    harbour = build(game, "A harbour")
    assert harbour.depiction.strokes
    tablet.house(at(harbour.spot), offer=harbour.key)
    before = set(map(at, features(game, "water")))
    play_on(game.optional("conclude").table)
    tester = Tablet(game).tester
    tester.tap("begin-again", span="long", stands=str(harbour.id))
    game.table = tester.table
    assert set(map(at, features(game, "water"))) == before


def test_a_table_that_draws_on_paper_goes_on_doing_so_in_a_new_age():
    Tablet(game := begun("valley")).tap("draw-on-paper", on="yes")
    assert is_on_paper(a_new_age(game).table.told)


def test_a_feature_that_a_place_has_taken_moves_with_it_and_outlasts_it():
    tablet = Tablet(begun("valley", "The Long River"))
    [item], rivers = tablet.game.state.listed("terrain"), features(tablet.game, "river")
    [river] = tablet.shown(Terrain, item.key)
    tablet.tap("map-adjust", id=river.id, x=river.x + 20, y=river.y + 30)
    assert tablet.where(Terrain, item.key) == [at(river) + 20 + 30j]
    assert tablet.tap("map-remove", id=river.id)["placeRemoved"]
    assert list(map(at, features(tablet.game, "river"))) == list(map(at, rivers))


def test_a_named_river_that_is_cut_is_still_the_river():
    tablet = Tablet(begun("valley", "The Long River"))
    [item] = tablet.game.state.listed("terrain")
    [river] = tablet.shown(Terrain, item.key)
    middle = points_of(river)[len(points_of(river)) // 2]
    x, y, line = written([middle, middle + 2])
    tablet.tap("map-erase", ids=river.id, x=x, y=y, line=line, radius=20)
    pieces = tablet.shown(Terrain, item.key)
    assert len(pieces) == 2 and river.id not in {piece.id for piece in pieces}
    assert abs(points_of(pieces[0])[0] - points_of(river)[0]) < 2


def test_a_river_is_lettered_along_itself_on_the_screen_and_in_an_export():
    game = begun("valley", "The Silver River", "The Dark Wood")
    [river], caption = shown(game, "The Silver River")
    assert caption.lettering == "water" and caption.unbroken and distance(at(caption), [river]) < 70
    assert caption in Tablet(game).shown(Caption)
    assert f"translate({caption.x} {caption.y}) rotate({caption.turn})" in exported(game.table, "svg")
    [wood], caption = shown(game, "The Dark Wood")
    assert caption.lettering == "region" and encloses(points_of(wood), at(caption))


def test_one_tap_on_a_place_offers_other_pictures():
    game = begun("valley")
    inn, tablet = discover(game, "An inn"), Tablet(game)
    for _ in range(2):
        tablet.tap("panel", name="place", key=inn.key)
        offered = re.findall(r'data-do="map-picture"[^>]*stamp&#34;: &#34;([\w-]+)', tablet.tester.page.html)
        assert len(offered) > 3 and tablet.shown(Stamp, inn.key)[0].stamp not in offered
        tablet.tap("map-picture", key=inn.key, stamp=offered[1])
        assert "map-picture" not in tablet.tester.page.html
        tablet.reload()
        assert [(mark.stamp, at(mark)) for mark in tablet.shown(Stamp, inn.key)] == [
            (offered[1], at(inn.spot))
        ]


@pytest.mark.parametrize("kind", ["city", "work"])
def test_a_place_that_is_undone_and_made_again_has_its_drawing_where_it_was(kind):
    tablet = Tablet(game := begun("plains"))
    if kind == "work":
        game.until("act").answer(action="project").answer(name="A mill", turns=1).until("outcome")

    def make():
        game.answer() if kind == "work" else game.add("city", name="Ford")
        return game.state.listed(kind)[-1]

    steps = len(game.table.play.steps)
    tablet.house(150 + 200j, offer=make().key)
    drawn = tablet.where()
    while len(game.table.play.steps) > steps:
        tablet.tap("undo")
    again = make()
    assert tablet.where(Ink, again.key) == drawn and abs(at(again.spot) - (150 + 200j)) < 5


def test_dragging_a_feature_that_has_no_name_yet_moves_all_of_it():
    tablet = Tablet(Game().until("terrain"))
    first, _ = tablet.stroke(loop(300 + 300j, 40)), tablet.stroke(loop(380 + 300j, 40))
    before = tablet.where()
    tablet.tap("map-adjust", id=first, x=540, y=400)
    assert tablet.where() == [point + 200 + 100j for point in before]
    tablet.game.answer(name="Crow Hills")
    assert tablet.where() == [point + 200 + 100j for point in before]


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    "save",
    json.loads(Path(__file__).with_name("shown-by-release-2.json").read_text()).items(),
    ids=lambda save: save[0],
)
def test_an_old_save_shows_undrawn_places_as_release_2_did_before_and_after_a_move(save):
    name, stamps = save
    [table] = saved_tables(SAVES / name)

    def stand_ins():
        marks = BOX.book(table).marks
        return {m.about: [m.stamp, m.x, m.y] for m in marks if isinstance(m, Stamp) and m.about in stamps}

    for language in installed().values():
        with speaking(language):
            assert stand_ins() == stamps
    table.move(next(ask for ask in table.asks if ask.kind == "rename").move(name="Later"))
    with speaking(installed()["es"]):
        assert stand_ins() == stamps


def test_the_stamps_among_which_an_old_save_searches_are_those_of_release_2():
    """A new one would change its pictures, so it belongs in a category that no paper lists."""
    searched = {category for paper in PAPERS for category in paper_of(paper).categories}
    rows = (f"{it.id} {it.name} {it.words}" for it in CATALOGUE.values() if it.category in searched)
    assert crc32(" ".join(rows).encode()) == 1472042738
