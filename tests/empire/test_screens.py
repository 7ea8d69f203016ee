"""What the screens say, and what they ask the map to show."""

import re
from dataclasses import replace

import pytest

from game.empire.box import BOX
from game.empire.oracle.deck import built_in_deck
from game.empire.oracle.effects import parse_effects
from game.empire.screens.cards import card_face
from game.table.random_play import random_steps
from game.widgets.chart import Series, chart
from tests.empire.playing import Game, quiet_game
from tests.empire.seeing import html_of, screen_of, text_of

PANELS = ("stats", "lists", "add", "place", "fight", "object", "seats", "conclude")


def test_the_prompt_not_picked_is_never_shown_again():
    game = Game().founded().skip_to("H").draw("6H")
    left, right = built_in_deck().card("6H").prompts
    assert left.text in text_of(game)
    game.answer(side="b")
    assert right.text in text_of(game)
    while game.state.turn:
        shown = text_of(game) + str(game.table.asks) + screen_of(game).announcement
        assert left.text not in shown and left.title not in shown
        game.answer()


def test_a_reworded_prompt_leaves_none_of_its_words():
    game = Game().founded().skip_to("C").draw("6C").optional("reword", a="A quarrel")
    war = built_in_deck().card("6C").prompts[0]
    assert war.text not in text_of(game) and "War" not in text_of(game)
    assert "A quarrel Add a conflict" in text_of(game)


def test_a_new_era_shows_its_passage_its_effect_and_upkeep_line_by_line():
    game = Game(players=3).founded().skip_to("C", within_era=False)
    game.add("army")
    text = text_of(game.answer())
    assert built_in_deck().era("C").text in text and "Wealth and Happiness each −1" in text
    assert "3 resources Wealth +3 1 army Wealth −1 3 values Happiness +3 1 conflict Happiness −1" in text
    assert screen_of(game).mood == "desk clubs"
    assert "Wealth is 6 and Happiness 7" in screen_of(game.answer()).announcement
    assert "from upkeep" not in text_of(game)


def test_golden_age_and_uprising_show_the_turns_that_remain():
    game = quiet_game(12, 0).quiet_turns(2)
    assert "Golden age 8 turns to victory Uprising 4 turns to revolt" in text_of(game)
    assert "to revolt" not in text_of(game.quiet_turns(4).answer(choice="play-on"))


def test_looking_back_shows_the_tables_own_entries_and_lights_their_places():
    game = Game().founded().play("8H").answer(name="The Singing Falls")
    falls = game.state.items[-1]
    game.finish_turn()
    game.table.tell(list(BOX.book(game.table).entries())[-1].headline.key, "The water sang")
    game.skip_to("D").draw("JD").answer(side="b")
    assert "Made by no hand The water sang The Singing Falls" in text_of(game)
    assert falls.key in screen_of(game).map.lit
    assert screen_of(game.answer()).map.lit == ()


def test_a_memory_quotes_only_what_was_written_about_it():
    game = Game().founded().skip_to("H").draw("JH").answer(side="a").answer(story="A goat found it")
    game.answer(name="Silver").answer(action="discovery").answer(name="Amber", kind="resource").finish_turn()
    for founding in game.state.listed("resource")[:2]:
        game.optional("remove", piece=founding.id)
    text = text_of(game.skip_to("C").draw("3C").answer(side="a"))
    assert "Silver A goat found it Year 10 Amber Say it" in text


def test_the_dead_are_remembered_but_a_settled_conflict_is_not_a_problem():
    game = Game().founded()
    game.optional("remove", piece=game.add("character", name="Ysolde"))
    game.optional("remove", piece=game.add("conflict", name="Drought"))
    game.add("conflict", name="Feud")
    text = text_of(game.skip_to("C").draw("JC").answer(side="a"))
    assert "Feud" in text and "Drought" not in text
    assert "Ysolde" in text_of(game.finish_turn().skip_to("S").draw("8S").answer(side="a"))


def test_a_finished_project_asks_to_be_drawn_and_tells_its_story():
    game = quiet_game().until("act").answer(action="project")
    game.answer(name="A stone bridge", turns=1, story="Against all advice").until("outcome").answer(
        story="It held"
    )
    offer = screen_of(game).map.offers[-1]
    assert (offer.label, offer.hand.name, offer.hand.year) == ("Draw a stone bridge", "Ada", 20)
    assert offer.hand.about in screen_of(game).map.stories
    story = text_of(game, name="place", key=offer.hand.about)
    assert re.search("Year 10 · Ada Begun.*Against all advice Year 20 · Ada Finished.*It held", story)


def test_characters_show_their_ages():
    game = quiet_game()
    game.add("character", name="Ysolde")
    assert "Ysolde 30 years" in text_of(game.quiet_turns(3), name="lists")


@pytest.mark.sampled(1)
@pytest.mark.parametrize("players", [1, 3])
def test_every_step_teaches_and_a_solo_player_has_a_journal_at_each(players):
    game = Game(players, length="brief")
    for _ in random_steps(game.table):
        if not game.table.over:
            html = html_of(game)
            assert 'class="hint"' in html
            assert ('journal"' in html) == (players == 1) or game.ask.kind == "legacy"


@pytest.mark.parametrize("key", ["", "entry-2", "army-99999999999999", "project-0", "<b>"])
def test_any_panel_can_be_asked_for_at_any_time(key):
    game = Game()
    for stage in ("terrain", "draw", "tell", "event"):
        game.until(stage)
        for name in PANELS:
            assert "<b>" not in html_of(game, name=name, key=key, onto=key, kind=key, first=key)


def test_a_view_does_not_copy_the_history():
    game = quiet_game()
    assert BOX.view(game.table, None).steps is game.table.play.steps


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_pips_as_its_rank_and_one_in_each_corner(rank):
    assert str(card_face(f"{rank}S")).count("<path") == rank + 2


def test_the_chart_can_be_heard_and_keeps_text_as_text():
    drawn = str(chart([0, 10, 20], [Series("<Wealth>", [3, -2, 5], "red")], periods=[(0, "<i>")]))
    assert "began at 3, ranged from -2 to 5 and stands at 5" in drawn
    assert "<Wealth>" not in drawn and "<i>" not in drawn


def test_an_eras_choice_shows_where_the_stat_ends_up():
    game = Game(players=3).founded(wealth=7, happiness=6).answer()
    assert "7 becomes 8, then 11 with upkeep" in text_of(game)
    assert game.answer(stat="wealth").stats[0] == 11


def test_a_finished_extraction_is_drawn_at_its_resource_and_is_no_second_place():
    game = quiet_game()
    silver = game.add("untapped", name="Silver")
    game.until("act").optional("extract", extracts=silver, turns=1).until("outcome").answer()
    shown = screen_of(game).map
    assert [site.name for site in shown.sites if "Silver" in site.name] == ["Silver"]
    assert (shown.offers[-1].label, shown.offers[-1].name) == ("Draw the works at Silver", "")
    assert shown.offers[-1].spot != game.state.piece(silver).spot
    assert text_of(game, name="lists").partition("The empire’s lists")[2].count("Silver") == 1
    assert "Year 20 · Ada Extracted: Silver" in text_of(game, name="place", key=shown.offers[-1].hand.about)


def test_an_extractions_die_stands_for_its_resource():
    game = quiet_game()
    game.until("act").optional("extract", extracts=game.add("untapped", name="Silver"), turns=2)
    assert [token.shape for token in screen_of(game).map.tokens if "Silver" in token.label] == ["die"]


def test_what_has_no_name_yet_still_reads_as_english():
    game = Game().until("capital")
    assert "New terrain, as yet unnamed" in text_of(game)
    game = quiet_game()
    army = game.add("army")
    game.until("act").answer(action="bolster").answer(plan=f"{army}+1")
    assert "Begun: Bolstering an army, 1 turn" in text_of(game)


def test_only_a_step_that_is_answered_on_the_map_needs_it():
    game = Game()
    for kind in ("geography", "terrain", "capital", "boost", "draw", "act"):
        assert ("needs-map" in html_of(game.until(kind))) == (kind in ("terrain", "capital"))
    assert "needs-map" in html_of(game.answer(action="project"))


def test_every_way_to_bolster_is_offered_in_the_part_that_scrolls():
    game = quiet_game()
    for strength in (1, 4, 6):
        game.add("army", strength=strength)
    scrolling = html_of(game.until("act").answer(action="bolster")).partition('class="foot"')[0]
    assert re.findall(r'name="plan" value="([^"]+)"', scrolling) == game.options("plan")


def test_the_end_of_a_turn_mentions_only_what_can_still_be_done():
    game = quiet_game().until("act").answer(action="discovery").answer()
    assert "Anyone may object" in text_of(game)
    game.add("army")
    assert "chance to move an army, or to object" in text_of(game)


def test_a_short_games_golden_age_says_why_it_has_no_count():
    game, words = quiet_game(12, 5, length="brief"), "Golden age will not end this game"
    assert words not in text_of(game) and words in text_of(game, name="stats")


def test_a_solo_player_is_never_told_to_confer():
    game = Game(1, length="brief")
    for _ in random_steps(game.table):
        hints = " ".join(re.findall(r'class="hint"[^>]*><p>(.*?)</p>', html_of(game)))
        assert not re.search("Agree|aloud|Each player|Others|together|pass the tablet", hints)


def test_an_outcome_says_all_that_the_rules_will_do():
    game = quiet_game(effects={"9H": "start project then wealth -2"})
    silver = game.add("untapped", name="Silver")
    game.play("9H").answer(turns=1, extracts=silver)
    assert "Silver is extracted, and joins the empire’s resources. Wealth −2." in text_of(game)
    assert "Wealth −2 from the project" in text_of(game.answer())


def test_upkeep_is_recapped_when_the_eras_effect_may_have_changed_it():
    deck = built_in_deck()
    eras = tuple(replace(era, effects=parse_effects("remove value")) for era in deck.eras)
    game = Game(deck=replace(deck, eras=eras)).founded().answer().answer().answer()
    assert "Gone: " in text_of(game) and "Wealth +2 from upkeep" in text_of(game)


def test_the_turns_summary_counts_a_change_that_happened_twice():
    game = quiet_game(effects={"9H": "wealth -1; wealth -1"}).play("9H")
    assert "Wealth −1 (×2)" in text_of(game.answer(action="discovery").answer())


def test_the_chart_names_short_eras_in_full():
    eras = [(0, "Unity"), (30, "Hardship"), (60, "Progress"), (80, "Twilight")]
    drawn = str(chart([0, 140], [Series("Wealth", [6, 1], "red")], periods=eras, width=420))
    assert all(f">{name}<" in drawn for _year, name in eras)


def test_a_card_with_one_way_open_speaks_of_no_choice():
    game = quiet_game(effects={"9C": "fail project or stat -2"})
    text = text_of(game.play("9C"))
    assert "Only one way is open" in text and "gives you a choice" not in text


def test_nobody_called_up_an_army_that_was_only_bolstered():
    game = quiet_game()
    army = game.add("army", strength=2)
    game.until("act").answer(action="bolster").answer(plan=f"{army}+1").finish_turn().until("outcome")
    assert "An army is ready" in text_of(game) and "called them up" not in text_of(game)


def test_an_unnamed_breakthrough_is_no_rocket_on_parchment():
    game = Game().founded().skip_to("S").draw("AS").answer(side="a")
    while not game.state.ending:
        game.answer()
    [work] = (
        item for item in game.state.items if item.stamps == built_in_deck().card("AS").prompts[0].stamps
    )
    assert (work.name, work.depiction.stamp) == ("", "bright-star")


def test_only_a_cards_countdown_is_remarked_on():
    game = quiet_game(effects={"9C": "every project -1"})
    game.add("project", turns=6)
    assert "counted down" not in text_of(game.answer().until("act"))
    assert "1 project counted down" in text_of(game.finish_turn().play("9C").until("act"))
