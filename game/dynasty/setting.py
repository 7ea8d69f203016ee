"""What Dynasty reads from a setting."""

from collections.abc import Sequence
from dataclasses import replace

from game.atlas.stamping.stamps import CRESTS
from game.dynasty.model.pieces import LEADERS, MOST_SEATS
from game.dynasty.model.state import State
from game.dynasty.questions import QUESTIONS
from game.dynasty.schemes.cards import Deck, Scheme
from game.dynasty.schemes.deck import built_in_deck
from game.dynasty.suggestions import ANSWERS
from game.language import N_
from game.settings.carrying import restored
from game.settings.lists import Part, WordList
from game.settings.rewording import Place, Rewording, reworded
from game.table.setting import Carried, Row, Setting

_REALM = (
    Part("concept", N_("The big idea")),
    Part("name", N_("Its name")),
    Part("throne", N_("The seat of power")),
    Part("title", N_("The ruler’s title")),
    Part("ruler", N_("Who rules now")),
    Part("ruler_description", N_("What they are like")),
    *(Part(key, question.text, optional=True) for key, question in zip(ANSWERS, QUESTIONS, strict=False)),
)
_FACTION = (
    Part("name", N_("Its name")),
    Part("trait", N_("What binds it")),
    Part("motive", N_("Why it wants to rule")),
    Part("crest", N_("Its crest"), CRESTS),
)
_SCENES = {
    "places": (N_("Places"), N_("Each opens a sentence: “at the mixing desk”.")),
    "occasions": (N_("Occasions"), N_("Each says when: “at three in the morning”.")),
    "complications": (N_("Complications"), N_("Each follows “and”: “the master tape is gone”.")),
    "walk_ons": (
        N_("Walk-on parts"),
        N_("For players outside the scene: “a drummer who has not been paid”."),
    ),
}
_SAID = {
    "flip": (N_("At the flip"), N_("What a player might say as the schemes are shown.")),
    "stakes": (N_("Raising the stakes"), N_("What a player might say about their scheme.")),
    "support": (N_("Taking sides"), N_("Why a dynasty might lend its dice.")),
    "victory": (N_("A victory"), N_("How a winner might tell it.")),
    "tie": (N_("A tie"), N_("How both sides might lose something.")),
    "fallen": (N_("A fallen leader"), N_("One image of the loss.")),
}
# A constant cannot fill a placeholder, so each number has its own message.
_NUMBERED = (
    N_("Question 1"),
    N_("Question 2"),
    N_("Question 3"),
    N_("Question 4"),
    N_("Question 5"),
    N_("Question 6"),
    N_("Question 7"),
    N_("Question 8"),
    N_("Question 9"),
    N_("Question 10"),
)
_EMPIRE, _DYNASTIES = N_("The empire"), N_("The dynasties")
LISTS = (
    WordList(
        "realms",
        N_("Empires"),
        N_("Answers that belong together. Any of them can come ready made."),
        _EMPIRE,
        _REALM,
    ),
    WordList(
        "concepts", N_("More big ideas"), N_("Other empires to pitch, each in one line."), _EMPIRE, least=0
    ),
    WordList(
        "tones", N_("Tones"), N_("How the story might feel. The ready-made empire has the first."), _EMPIRE
    ),
    WordList(
        "ready-made",
        N_("Ready-made answers"),
        N_("To the questions in order, for the first empire if it has none of its own."),
        _EMPIRE,
        least=0,
    ),
    WordList(
        "factions", N_("Dynasties"), N_("One for each seat, at least."), _DYNASTIES, _FACTION, MOST_SEATS
    ),
    WordList(
        "people",
        N_("Leaders’ names"),
        N_("Enough for six dynasties and a ruler."),
        _DYNASTIES,
        least=MOST_SEATS * LEADERS + 1,
    ),
    WordList("roles", N_("Roles"), N_("What a leader does for the dynasty."), _DYNASTIES, least=LEADERS),
    WordList(
        "looks", N_("Descriptions"), N_("What a leader is like, in a few words."), _DYNASTIES, least=LEADERS
    ),
    WordList("beliefs", N_("Beliefs"), N_("What one dynasty believes and the others do not."), _DYNASTIES),
    *(
        WordList(key, *words, N_("Scene ideas"), least=0, longest=100, themed=True)
        for key, words in _SCENES.items()
    ),
    *(
        WordList(f"answer-{n}", label, question.text, N_("Answers to the ten questions"))
        for n, (label, question) in enumerate(zip(_NUMBERED, QUESTIONS, strict=True), 1)
    ),
    *(WordList(f"example-{key}", *words, N_("Examples")) for key, words in _SAID.items()),
)
_REWORDING = Rewording("dynasty", ("suit", "number"))


def _by_place(deck: Deck) -> dict[Place, Scheme]:
    return {(scheme.suit, str(scheme.number)): scheme for scheme in deck.schemes}


def rewordings(deck: Deck, setting: Setting) -> tuple[Row, ...]:
    return _REWORDING.settled(setting, _by_place(deck), _by_place(built_in_deck()))


def furnish(state: State, carried: Sequence[Carried]) -> State:
    setting, rows = restored(carried, "dynasty", LISTS), _REWORDING.saved(carried)
    schemes = tuple(reworded(scheme, rows.get(place)) for place, scheme in _by_place(state.deck).items())
    return replace(
        state, deck=replace(state.deck, schemes=schemes), court=replace(state.court, chosen=setting)
    )
