"""Each of the 98 prompts, played on the same table. What is expected comes from the rules, not the deck."""

from dataclasses import dataclass, field

import pytest

from game.empire.oracle.cards import SUITS
from game.empire.oracle.deck import built_in_deck
from tests.empire.playing import PROMPTS, Game

LISTS = ("resource", "value", "conflict", "character", "group")


@dataclass
class Does:
    """How the turn differs from one that is only story. Where there is a choice, the first is taken."""

    asks: str = ""
    wealth: int = 0
    happiness: int = 0
    lists: dict = field(default_factory=dict)
    dice: tuple = (3, 4)  # they stood at 4 and 5
    armies: tuple = ((True, 2),)
    drawn: tuple = ()
    discarded: int = 0
    actions: tuple = ("event",)


def adds(*kinds):
    return Does(" ".join("add" for _ in kinds), lists=dict.fromkeys(kinds, 1))


def removes(kind, **more):
    return Does("pick", lists={kind: -1}, **more)


STORY = Does()
STARTS = Does("project", dice=(3, 4, 2))
STARTS_SIX = Does("project", dice=(3, 4, 5))
FAILS = Does("pick", dice=(4,))
DRAWS = Does("reveal", drawn=("landmark",))
RULEBOOK = {
    "2H": (STORY, STORY),
    "3H": (Does("either pick", dice=(1, 4)), adds("group")),
    "4H": (STORY, STORY),
    "5H": (Does("shift", wealth=1),),
    "6H": (adds("conflict"), adds("character")),
    "7H": (STORY, STORY),
    "8H": (DRAWS, DRAWS),
    "9H": (STORY, adds("group")),
    "10H": (STARTS, Does("army", dice=(3, 4, 2))),
    "JH": (Does("reveal", drawn=("resource",)), adds("character")),
    "QH": (adds("group"), Does("shift", wealth=-1)),
    "KH": (STORY,),
    "AH": (STARTS_SIX, Does("reveal", wealth=1, drawn=("resource",))),
    "2C": (STORY, STORY),
    "3C": (adds("conflict"), Does(dice=(4, 5))),
    "4C": (adds("group"), adds("group", "conflict")),
    "5C": (adds("character"), STORY),
    "6C": (adds("conflict"), Does("either pick", armies=())),
    "7C": (STORY, STORY),
    "8C": (Does("roll hostile", armies=((True, 2), (False, 4))), DRAWS),
    "9C": (Does("shift", wealth=-1), FAILS),
    "10C": (FAILS, adds("value")),
    "JC": (STORY, Does(happiness=-1)),
    "QC": (STORY, STORY),
    "KC": (STORY,),
    "AC": (STARTS_SIX, Does("pick outcome", dice=(4,), drawn=("work",))),
    "2D": (STORY, STORY),
    "3D": (Does(wealth=1), Does(happiness=1)),
    "4D": (Does(happiness=-1), Does("shift", wealth=-1, dice=(4, 5))),
    "5D": (Does("add pick", lists={"character": 1, "conflict": -1}), adds("character", "value")),
    "6D": (STORY, STORY),
    "7D": (Does(dice=(2, 3)), Does("pick")),  # offers to end a crisis, which is declined here
    "8D": (STORY, STORY),
    "9D": (Does(wealth=1), adds("group")),
    "10D": (STORY, removes("character")),
    "JD": (STARTS, STORY),
    "QD": (STORY, Does("pick project", dice=(4, 2))),
    "KD": (Does(discarded=2),),
    "AD": (STORY, Does("project", wealth=-1, dice=(3, 4, 2))),
    "2S": (STORY, STORY),
    "3S": (STORY, Does("either pick", dice=(4,))),
    "4S": (STARTS, STARTS),
    "5S": (STORY, adds("conflict")),
    "6S": (Does(wealth=-1), Does(happiness=-1)),
    "7S": (Does("pick add"), STARTS),
    "8S": (STORY, STORY),
    "9S": (removes("value"), removes("resource")),
    "10S": (STORY, adds("group")),
    "JS": (Does("either pick", dice=(4,)), removes("value", happiness=-1)),
    "QS": (STORY, STORY),
    "KS": (Does(wealth=-1, happiness=1),),
    "AS": (STARTS_SIX,),
}
OTHER_SIDE = {
    ("3H", "a"): Does("either discovery", drawn=("discovery",), actions=("discovery", "event")),
    ("6C", "b"): Does("either pick", lists={"resource": -1}),
    ("3S", "b"): Does("either shift", wealth=-2),
    ("JS", "a"): Does("either", dice=(4, 5), actions=()),
}
EXPECTED = {
    (card, side): does for card, both in RULEBOOK.items() for side, does in zip("ab", both, strict=False)
}


def played(card, side, or_side=0):
    game = Game().founded(wealth=5, happiness=6)
    game.add("project", turns=4)
    game.add("project", turns=5)
    game.add("army", strength=2)
    game.add("character")
    before, asks = game.skip_to(card[-1]).state, []
    game.play(card, side)
    while (kind := game.ask.kind) not in ("act", "end"):
        asks.append(kind)
        if kind == "roll":
            game.optional("real-die", face=4)
        elif kind == "pick" and "none" in game.options("piece"):
            game.answer(piece="none")
        else:
            game.answer(**{"side": or_side} if kind == "either" else {})
    after = game.finish_turn().state
    return Does(
        " ".join(asks),
        after.wealth - 5,
        after.happiness - 6,
        {kind: by for kind in LISTS if (by := after.counted(kind) - before.counted(kind))},
        tuple(game.dice()),
        tuple((army.own, army.strength) for army in after.armies),
        tuple(item.kind for item in after.items if item.spot and item not in before.items),
        sum(before.cards_left(suit) - after.cards_left(suit) for suit in SUITS) - 1,
        tuple(game.ledger["turns"][-1]["actions"]),
    )


@pytest.mark.parametrize(("card", "side"), EXPECTED)
def test_a_prompt_does_what_the_rules_say(card, side):
    assert played(card, side) == EXPECTED[card, side]


@pytest.mark.parametrize(("card", "side"), OTHER_SIDE)
def test_the_other_side_of_an_or(card, side):
    assert played(card, side, or_side=1) == OTHER_SIDE[card, side]


def test_the_deck_has_98_prompts_of_which_36_have_no_effect():
    prompts = [prompt for card in built_in_deck().cards for prompt in card.prompts]
    assert list(EXPECTED) == PROMPTS
    assert (len(prompts), sum(not prompt.effects for prompt in prompts)) == (98, 36)


def test_every_prompt_and_era_has_words_of_its_own():
    deck = built_in_deck()
    passages = [*deck.eras, *(prompt for card in deck.cards for prompt in card.prompts)]
    assert len({passage.title for passage in passages}) == len({passage.text for passage in passages}) == 102


def test_the_monument_brings_happiness_only_when_it_is_finished():
    game = Game().founded().play("AH").answer()
    game.optional("edit-project", piece=game.state.projects[0].id, turns=0)
    assert game.stats == (5, 6)
    game.answer().finish_turn()
    assert game.ledger["turns"][0]["changes"][-1] == {"stat": "happiness", "by": 1, "cause": "project"}


def test_the_ace_of_clubs_founds_its_city_where_the_work_was():
    game = Game().founded().play("AC").answer(spot="300,400")
    game.optional("edit-project", piece=game.state.projects[0].id, turns=0).answer().answer(name="Larkfield")
    assert [(city.name, str(city.spot)) for city in game.state.listed("city")] == [("Larkfield", "300,400")]


def test_the_ten_of_hearts_raises_an_army():
    game = Game().founded().play("10H", "b").answer(strength=1).answer()
    assert [(army.own, army.strength) for army in game.state.armies] == [(True, 1)]


def test_the_seven_of_diamonds_may_end_a_crisis():
    game = Game().founded().play("7D", "b").answer()
    assert game.state.counted("conflict") == 0


@pytest.mark.parametrize(("card", "side"), [("9C", "b"), ("AC", "b"), ("7D", "a"), ("10D", "b")])
def test_a_part_with_nothing_to_act_on_is_skipped(card, side):
    assert Game().founded().play(card, side).ask.kind == "act"


def test_the_rest_applies_when_a_part_is_skipped():
    game = Game(players=1).founded()
    game.optional("remove", piece=game.state.listed("value")[0].id).play("JS", "b")
    assert (game.ask.kind, game.stats) == ("act", (5, 5))
    assert Game().founded().play("QD", "b").ask.kind == "project"


def test_only_a_side_that_can_be_done_is_offered():
    game = Game(players=1).founded()
    game.add("army", owner="hostile")
    assert [option.label for option in game.play("6C", "b").ask.field("side").options] == [
        "Remove a resource"
    ]


def test_nothing_happens_if_neither_side_can_be_done():
    game = Game(players=1).founded()
    assert (
        game.optional("remove", piece=game.state.listed("resource")[0].id).play("6C", "b").ask.kind == "act"
    )


def test_an_army_away_being_bolstered_cannot_be_removed():
    game = Game().founded()
    away, home = game.add("army", strength=1), game.add("army")
    game.play("2C").answer(action="bolster").answer(plan=f"{away}+4").finish_turn()
    assert game.play("6C", "b").answer(side=0).options("piece") == [str(home)]


def test_an_untapped_resource_can_be_removed():
    game = Game().founded()
    untapped = game.add("untapped")
    assert game.play("9S", "b").answer(piece=untapped).state.piece(untapped) is None


def test_the_king_of_spades_lets_the_player_break_a_tie():
    assert Game().founded(4, 4).play("KS").answer(stat="happiness").stats == (3, 5)
    assert Game().founded(4, 4).play("KS").answer(stat="wealth").stats == (5, 3)
    assert Game().founded(9, 2).play("KS").stats == (10, 1)


@pytest.mark.parametrize(("card", "side", "left"), [("3S", "b", "stat"), ("JS", "a", "End the turn")])
def test_no_card_can_fail_or_cancel_the_breakthrough(card, side, left):
    game = Game().founded().play("AS").finish_turn().play(card, side)
    [only] = game.ask.field("side").options
    assert left in only.label


def test_the_x_card_changes_the_words_and_not_the_effect():
    game = Game().founded().skip_to("C").draw("JC").optional("reword", b="A gentler trouble")
    assert game.ask.field("side").options[1].detail == "A gentler trouble"
    game.answer(side="b")
    assert [field.name for field in game.find("reword").fields] == ["b"]
    assert game.answer().stats == (5, 5)
