"""The first half of a turn: the draw, a new era, the prompt and its telling."""

import htpy as h

from game.chronicle.sentences import figure
from game.empire.looking_back import recall
from game.empire.looking_back.names import name_of
from game.empire.model import moments, queries
from game.empire.model.events import Ended, UpkeepCounted
from game.empire.model.state import State
from game.empire.oracle.cards import RANKS, SUIT_NAMES, SUITS, Prompt, Suit, card_name
from game.empire.oracle.effect_words import in_words, signed
from game.empire.oracle.effects import Effect
from game.empire.screens.cards import card_back, card_face, suit_sign
from game.empire.screens.step import StepContext, StepScreen
from game.table.asks import Ask
from game.table.counting import counted
from game.table.words import headline_key
from game.widgets.forms import ask_form, go
from game.widgets.gist import gist_line
from game.widgets.icon import icon
from game.widgets.teaching import hint, term
from game.widgets.telling import HEADLINE, telling

_ORDINALS = ("first", "second", "third", "last")


def last_headline(at: StepContext) -> h.Node:
    """For a turn that the game's end cut short, before its teller was asked."""
    if not any(isinstance(event, Ended) for event in at.view.steps[-1].events) or not at.view.states[-2].turn:
        return None
    label = f"{at.state.date().capitalize()}: {HEADLINE.lower()}"
    return h.div(".headline")[telling(headline_key(moments.turn_entry(at.state)), label, at.look.told)]


def card_in_play(state: State) -> h.Node:
    card = state.turn.card if state.turn else None
    return card and h.div(".in-play", id=f"card-{card}")[card_face(card)]


def effects_line(effects: tuple[Effect, ...]) -> h.Element:
    words = ". ".join(map(in_words, effects))
    return h.span(class_=["effect", {"none": not effects}])[
        icon("i-zap" if effects else "i-feather"), h.span[words or "Story only"]
    ]


def _real_card(ask: Ask, state: State) -> h.Element:
    def suit(each: Suit) -> h.Element:
        tick = h.input(type="radio", name="suit", value=each, checked=each == state.top_suit)
        return h.label(".option")[tick, suit_sign(each), h.span(".unseen")[SUIT_NAMES[each]]]

    suits = h.fieldset(".field")[h.legend["Its suit, then its rank"], h.div(".pips.ranks")[map(suit, SUITS)]]
    ranks = h.div(".pips.ranks", role="group", aria_label="Rank")[
        (go(ask, rank, "option", rank=rank) for rank in RANKS)
    ]
    return h.details(".fold.by-hand", open=state.real_cards)[
        h.summary["We drew a real card"], ask_form(ask, suits, ranks)
    ]


def draw_screen(at: StepContext) -> StepScreen:
    state, turn = at.state, at.state.setting.turn
    first, last = state.year + 1, state.year + turn.length
    years = f"{turn.unit.capitalize()}s {first} to {last}" if first < last else turn.heading(last)
    left = counted(sum(map(state.cards_left, SUITS)), "card")
    pile = go(at.ask, [card_back(), h.span[h.strong["Draw"], h.small[f"{left} left"]]], "pile")
    onward = pile if state.top_suit else at.go("Begin the turn")
    form = at.choosing(onward)
    real = at.look.find("real-card")
    return StepScreen(
        "Draw a card" if state.top_suit else "The last days",
        [form, _real_card(real, state) if real else None],
        at.hint("draw" if state.top_suit else "last-years"),
        over=years,
    )


def _upkeep(state: State, counts: UpkeepCounted) -> h.Element:
    base, arc = queries.upkeep_base(state), state.options.balance == "arc"

    def row(one: str, many: str, sign: int, stat: str) -> tuple[str, int, str]:
        count: int = getattr(counts, many) - getattr(base, many)
        change = f" {'lost' if count < 0 else 'gained'}" if arc else ""
        return counted(abs(count), one, many) + change, sign * count, stat

    rows = (
        row("resource", "resources", 1, "Wealth"),
        row("army", "armies", -1, "Wealth"),
        row("value", "values", 1, "Happiness"),
        row("conflict", "conflicts", -1, "Happiness"),
    )
    wealth, happiness = map(signed, queries.upkeep_paid(state, counts).values())
    return h.table(".upkeep")[
        h.caption["Then ", term("upkeep"), arc and f": what has changed, and {queries.ARC_UPKEEP} at most"],
        h.tbody[(h.tr[h.th(scope="row")[what], h.td[f"{stat} {signed(by)}"]] for what, by, stat in rows)],
        h.tfoot[h.tr[h.th(scope="row")["Upkeep"], h.td[f"Wealth {wealth}, Happiness {happiness}"]]],
    ]


def _after_upkeep(state: State, by: int, counts: UpkeepCounted | None) -> dict[str, str] | None:
    """Where each stat would end up, unless the era has further effects that could move it."""
    if counts is None or state.era is None or len(state.oracle.era(state.era).effects) > 1:
        return None
    return {
        stat: f", then {figure(state.stat(stat) + by + more)} with upkeep" if more else ""
        for stat, more in queries.upkeep_paid(state, counts).items()
    }


def era_screen(at: StepContext) -> StepScreen:
    state = at.state
    assert state.era is not None
    era, counts = state.oracle.era(state.era), queries.upkeep(state)
    choice = queries.era_choice(state)
    onward = at.stats(_after_upkeep(state, choice.by, counts)) if choice else at.go("Enter the era")
    reckoning = [
        effects_line(era.effects),
        _upkeep(state, counts) if counts else h.p["No upkeep is paid this once."],
    ]
    return StepScreen(
        era.title,
        at.choosing(onward, reckoning),
        at.hint("era"),
        emblem=suit_sign(era.suit),
        over=[f"{SUIT_NAMES[era.suit]}: the {_ORDINALS[SUITS.index(era.suit)]} ", term("era")],
        lead=[h.p(".passage", dir="auto")[era.text], gist_line(era.gist)],
        grand=True,
        recap=False,
    )


def prompt_screen(at: StepContext) -> StepScreen:
    def side(value: str, prompt: Prompt) -> h.Element:
        words = [
            h.strong(dir="auto")[prompt.title],
            h.span(dir="auto")[prompt.text],
            gist_line(prompt.gist),
            effects_line(prompt.effects),
        ]
        return go(at.ask, words, "prompt", side=value)

    state = at.state
    assert state.turn and state.turn.card
    sides = [side(*each) for each in state.prompts.items()]
    two = len(sides) > 1
    return StepScreen(
        "Pick a prompt" if two else "Take up the prompt",
        at.choosing(h.div(".prompts")[sides]),
        at.hint("prompt") if two else hint("This card has only one prompt. Tap it."),
        emblem=card_in_play(state),
        over=card_name(state.turn.card),
    )


def memory_list(state: State, memories: list[recall.Memory]) -> h.Element:
    def item(memory: recall.Memory) -> h.Element:
        places = (name_of(state, place) for place in memory.places)
        return h.li[
            h.small[
                state.setting.turn.heading(memory.year) if memory.year else "The founding",
                memory.by and [" · ", h.bdi[memory.by]],
                memory.prompt and [" · ", h.bdi[memory.prompt]],
            ],
            h.strong(dir="auto")[memory.title],
            memory.words and h.q(dir="auto")[memory.words],
            [h.span[icon("i-map-pin"), h.bdi[place]] for place in places if place != memory.title],
        ]

    return h.ol(".memories")[map(item, memories)]


def tell_screen(at: StepContext) -> StepScreen:
    state, prompt, memories = at.state, at.state.prompt, at.memories
    assert prompt and state.turn and state.turn.card
    looking_back = (
        bool(memories)
        and h.section(".looking-back")[
            h.h2[icon("i-history"), "From your own history"], memory_list(state, memories)
        ]
    )
    return StepScreen(
        prompt.title,
        at.form(looking_back, then=at.go("Done")),
        at.hint("look-back" if memories else "tell"),
        emblem=card_in_play(state),
        over=card_name(state.turn.card),
        lead=[h.p(".passage", dir="auto")[prompt.text], gist_line(prompt.gist), effects_line(prompt.effects)],
    )
