"""The first half of a turn: the draw, a new era, the prompt and its telling."""

import htpy as h
from markupsafe import Markup

from game.chronicle.sentences import figure
from game.empire.looking_back import recall
from game.empire.looking_back.names import name_of
from game.empire.model import moments, queries
from game.empire.model.events import Ended, UpkeepCounted
from game.empire.model.state import State
from game.empire.oracle.cards import RANKS, SUIT_LABELS, SUITS, Prompt, Suit, card_name
from game.empire.oracle.effect_words import in_words, shift_words
from game.empire.oracle.effects import Effect, Stat
from game.empire.screens.asking import asked_now, follow_up, prompt_words
from game.empire.screens.cards import card_back, card_face, suit_sign
from game.empire.screens.step import StepContext, going_on
from game.empire.screens.terms import with_terms
from game.language import N_, _, capitalised, ngettext, per_language
from game.table.asks import Ask
from game.table.fields import Text
from game.table.words import headline_key
from game.widgets.desk import StepScreen
from game.widgets.forms import ask_form, go, text_field
from game.widgets.gist import card_words
from game.widgets.icon import icon

_ERAS: dict[Suit, str] = {
    "H": N_("Hearts: the first era"),
    "C": N_("Clubs: the second era"),
    "D": N_("Diamonds: the third era"),
    "S": N_("Spades: the last era"),
}
_DATES = {
    "day": N_("Days {first} to {last}"),
    "week": N_("Weeks {first} to {last}"),
    "month": N_("Months {first} to {last}"),
    "season": N_("Seasons {first} to {last}"),
    "year": N_("Years {first} to {last}"),
}


def last_headline(at: StepContext) -> h.Node:
    """The headline's box for a turn that the game's end cut short, before its teller was asked."""
    if not any(isinstance(event, Ended) for event in at.view.steps[-1].events) or not at.view.states[-2].turn:
        return None
    label = _("{date}: what will history remember?", date=capitalised(at.state.date()))
    key = headline_key(moments.turn_entry(at.state))
    return h.div(".headline")[
        text_field(Text("headline", label, value=at.look.told.get(key, ""), moment=key))
    ]


def card_in_play(state: State) -> h.Node:
    card = state.turn.card if state.turn else None
    return card and h.div(".in-play", id=f"card-{card}")[card_face(card)]


def effects_line(effects: tuple[Effect, ...]) -> h.Element:
    words = ". ".join(map(in_words, effects))
    return h.span(class_=["effect", {"none": not effects}])[
        icon("i-zap" if effects else "i-feather"), h.span[words or _("Story only")]
    ]


def _real_deck(state: State) -> str:
    """How to make up a real deck for a game of this length."""
    if state.options.length == "full":
        return _("Shuffle each suit on its own. Stack Hearts on top, then Clubs, Diamonds and Spades.")
    stack = _(
        "Take {count} cards of each suit. Stack Hearts on top, then Clubs, Diamonds and Spades.",
        count=state.cards_left("H"),
    )
    quick = state.options.length == "quick"
    ace = _("The last card is the Ace of Spades.") if quick else _("One of the Spades must be the Ace.")
    return f"{stack} {ace}"


@per_language
def _suits_and_ranks(likely: Suit | None) -> Markup:
    def suit(each: Suit) -> h.Element:
        tick = h.input(type="radio", name="suit", value=each, checked=each == likely)
        return h.label(".option")[tick, suit_sign(each), h.span(".unseen")[SUIT_LABELS[each]]]

    suits = h.fieldset(".field")[
        h.legend[_("Its suit, then its rank")], h.div(".pips.ranks")[map(suit, SUITS)]
    ]
    ranks = h.div(".pips.ranks", role="group", aria_label=_("Rank"))[
        (h.button(".option", type="submit", name="rank", value=rank)[rank] for rank in RANKS)
    ]
    return Markup(h.fragment[suits, ranks])


def _real_card(ask: Ask, state: State) -> h.Element:
    # A ready-made world deals its own first card, unless the table has said that it uses real ones.
    asked_for = state.options.founding == "quick" and not state.turns
    return h.details(".fold.by-hand", open=state.real_cards or asked_for)[
        h.summary[_("We drew a real card")],
        not state.turns and h.p[_real_deck(state)],
        ask_form(ask, going_on("prompt"), _suits_and_ranks(state.top_suit)),
    ]


def pile(at: StepContext) -> h.Element:
    """The deck, as the button that sends the step's form."""
    left = ngettext("{count} card left", "{count} cards left", sum(map(at.state.cards_left, SUITS)))
    return go(at.ask, [card_back(), h.span[h.strong[_("Draw a card")], h.small[left]]], "pile")


def coming_years(state: State) -> str:
    turn = state.setting.turn
    first, last = state.year + 1, state.year + turn.length
    return _(_DATES[turn.unit], first=first, last=last) if first < last else turn.heading(last)


def draw_screen(at: StepContext) -> StepScreen:
    state = at.state
    form = at.choosing(pile(at) if state.top_suit else at.go(_("Begin the turn")), going_on("prompt"))
    real = at.look.find("real-card")
    return StepScreen(
        _("Draw a card") if state.top_suit else _("The last days"),
        [form, _real_card(real, state) if real else None],
        at.hint("draw" if state.top_suit else "last-years", with_example=bool(state.top_suit)),
        over=coming_years(state),
    )


def _held(counts: UpkeepCounted) -> tuple[str, ...]:
    return (
        ngettext("{count} resource", "{count} resources", counts.resources),
        ngettext("{count} army", "{count} armies", counts.armies),
        ngettext("{count} value", "{count} values", counts.values),
        ngettext("{count} conflict", "{count} conflicts", counts.conflicts),
    )


def _gained_or_lost(resources: int, armies: int, values: int, conflicts: int) -> tuple[str, ...]:
    return (
        ngettext("{count} resource lost", "{count} resources lost", -resources)
        if resources < 0
        else ngettext("{count} resource gained", "{count} resources gained", resources),
        ngettext("{count} army lost", "{count} armies lost", -armies)
        if armies < 0
        else ngettext("{count} army gained", "{count} armies gained", armies),
        ngettext("{count} value lost", "{count} values lost", -values)
        if values < 0
        else ngettext("{count} value gained", "{count} values gained", values),
        ngettext("{count} conflict lost", "{count} conflicts lost", -conflicts)
        if conflicts < 0
        else ngettext("{count} conflict gained", "{count} conflicts gained", conflicts),
    )


def _upkeep(state: State, counts: UpkeepCounted) -> h.Node:
    base = queries.upkeep_base(state)
    resources, armies = counts.resources - base.resources, counts.armies - base.armies
    values, conflicts = counts.values - base.values, counts.conflicts - base.conflicts
    arc = state.options.balance == "arc"
    if arc and not any((resources, armies, values, conflicts)):
        # The first era goes without a word of it, as nothing can have changed yet.
        return (
            state.era != "H"
            and h.p[
                with_terms(_("Nothing has been gained or lost since the founding, so there is no {upkeep}."))
            ]
        )
    if arc:
        caption = _("Then {upkeep}: the change since the founding, {most} at most", most=queries.ARC_UPKEEP)
        labels = _gained_or_lost(resources, armies, values, conflicts)
    else:
        caption, labels = _("Then {upkeep}"), _held(counts)
    shifts: tuple[tuple[Stat, int], ...] = (
        ("wealth", resources),
        ("wealth", -armies),
        ("happiness", values),
        ("happiness", -conflicts),
    )
    paid = ", ".join(shift_words(stat, by) for stat, by in queries.upkeep_paid(state, counts).items())
    return h.table(".upkeep")[
        h.caption[with_terms(caption)],
        h.tbody[
            (
                h.tr[h.th(scope="row")[label], h.td[shift_words(*shift)]]
                for label, shift in zip(labels, shifts, strict=True)
                if shift[1] or not arc
            )
        ],
        h.tfoot[h.tr[h.th(scope="row")[_("Upkeep")], h.td[paid]]],
    ]


def _after_upkeep(state: State, by: int, counts: UpkeepCounted | None) -> dict[str, str] | None:
    """Where each stat would end up, unless the era has further effects that could move it."""
    if counts is None or state.era is None or len(state.oracle.era(state.era).effects) > 1:
        return None
    return {
        # Translators: it follows "3 becomes 5".
        stat: _(", then {number} with upkeep", number=figure(state.stat(stat) + by + more)) if more else ""
        for stat, more in queries.upkeep_paid(state, counts).items()
    }


def era_screen(at: StepContext) -> StepScreen:
    state = at.state
    assert state.era is not None
    era, counts = state.oracle.era(state.era), queries.upkeep(state)
    choice = queries.era_choice(state)
    onward = at.stats(_after_upkeep(state, choice.by, counts)) if choice else at.go(_("Enter the era"))
    reckoning = [
        effects_line(era.effects),
        _upkeep(state, counts) if counts else h.p[_("No upkeep is paid this once.")],
    ]
    return StepScreen(
        era.title,
        at.choosing(onward, reckoning, going_on("prompt")),
        at.hint("era"),
        emblem=suit_sign(era.suit),
        over=_(_ERAS[era.suit]),
        lead=[h.p(".passage", dir="auto")[card_words(era.text, era.gist)]],
        grand=True,
    )


def prompt_screen(at: StepContext) -> StepScreen:
    def side(value: str, prompt: Prompt) -> h.Element:
        words = [
            h.strong(dir="auto")[prompt.title],
            h.span(dir="auto")[card_words(prompt.text, prompt.gist)],
            effects_line(prompt.effects),
        ]
        return go(at.ask, words, "prompt", side=value)

    state = at.state
    assert state.turn and state.turn.card
    sides = [side(*each) for each in state.prompts.items()]
    two = len(sides) > 1
    return StepScreen(
        _("Pick a prompt") if two else _("Take up the prompt"),
        at.choosing(h.div(".prompts")[sides]),
        at.hint("prompt" if two else "tell"),
        emblem=card_in_play(state),
        over=card_name(state.turn.card),
    )


def memory_list(state: State, memories: list[recall.Memory]) -> h.Element:
    def item(memory: recall.Memory) -> h.Element:
        places = (name_of(state, place) for place in memory.places)
        return h.li[
            h.small[
                state.setting.turn.heading(memory.year) if memory.year else _("The founding"),
                memory.by and [" · ", h.bdi[memory.by]],
                memory.prompt and [" · ", h.bdi[memory.prompt]],
            ],
            h.strong(dir="auto")[memory.title],
            memory.words and h.q(dir="auto")[memory.words],
            [h.span[icon("i-map-pin"), h.bdi[place]] for place in places if place != memory.title],
        ]

    return h.ol(".memories")[map(item, memories)]


def tell_screen(at: StepContext) -> StepScreen:
    state, prompt, memories = at.state, asked_now(at.view, at.look.told), at.memories
    assert prompt and state.turn
    card, effects = state.turn.card, state.prompt.effects if state.prompt else ()
    looking_back = (
        bool(memories)
        and h.section(".looking-back")[
            h.h2[icon("i-history"), _("From your own history")], memory_list(state, memories)
        ]
    )
    hint_key = "last-years" if not card else "look-back" if memories else "tell"
    return StepScreen(
        prompt.title,
        at.telling(looking_back, then=at.go(_("Done"))),
        at.hint(hint_key, with_example=hint_key == "tell" and not (at.alone or prompt.follow_up)),
        telling=True,
        emblem=card_in_play(state) or icon("i-hourglass"),
        over=card_name(card) if card else _("The last days"),
        lead=[
            h.p(".passage", data_prompt=True, dir="auto")[prompt_words(prompt)],
            # "Story only" makes room for a follow-up.
            effects_line(effects) if effects or (card and not prompt.follow_up) else None,
            follow_up(prompt, state),
        ],
    )
