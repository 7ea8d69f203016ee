"""What Dynasty reads from a setting."""

from collections.abc import Sequence
from dataclasses import replace

from game.atlas.stamping.stamps import CRESTS
from game.dynasty.model.pieces import LEADERS, MOST_SEATS
from game.dynasty.model.state import State
from game.dynasty.questions import QUESTIONS
from game.dynasty.schemes.deck import built_in_deck
from game.settings.carrying import restored
from game.settings.lists import Part, WordList
from game.settings.rewording import reworded, rewordings
from game.table.setting import Carried

_REALM = (
    Part("concept", "The big idea"),
    Part("name", "Its name"),
    Part("throne", "The seat of power"),
    Part("title", "The ruler’s title"),
    Part("ruler", "Who rules now"),
    Part("ruler_description", "What they are like"),
)
_FACTION = (
    Part("name", "Its name"),
    Part("trait", "What binds it"),
    Part("motive", "Why it wants the throne"),
    Part("crest", "Its crest", CRESTS),
)
_SCENES = {
    "places": ("Places", "Each opens a sentence: “at the mixing desk”."),
    "occasions": ("Occasions", "Each says when: “at three in the morning”."),
    "complications": ("Complications", "Each follows “and”: “the master tape is gone”."),
    "walk_ons": ("Walk-on parts", "For players outside the scene: “a drummer who has not been paid”."),
}
_SAID = {
    "flip": ("At the flip", "What a player might say as the schemes are shown."),
    "stakes": ("Raising the stakes", "What a player might say about their scheme."),
    "support": ("Taking sides", "Why a dynasty might lend its dice."),
    "victory": ("A victory", "How a winner might tell it."),
    "tie": ("A tie", "How both sides might lose something."),
    "fallen": ("A fallen leader", "One image of the loss."),
}
_EMPIRE, _DYNASTIES = "The empire", "The dynasties"
LISTS = (
    WordList(
        "realms", "Empires", "Answers that belong together. The first comes ready made.", _EMPIRE, _REALM
    ),
    WordList("concepts", "More big ideas", "Other empires to pitch, each in one line.", _EMPIRE, least=0),
    WordList("tones", "Tones", "How the story might feel. The ready-made empire has the first.", _EMPIRE),
    WordList(
        "ready-made", "Ready-made answers", "The first empire’s, to the questions in order.", _EMPIRE, least=0
    ),
    WordList("factions", "Dynasties", "One for each seat, at least.", _DYNASTIES, _FACTION, MOST_SEATS),
    WordList(
        "people",
        "Leaders’ names",
        "Enough for six dynasties and a ruler.",
        _DYNASTIES,
        least=MOST_SEATS * LEADERS + 1,
    ),
    WordList("roles", "Roles", "What a leader does for the dynasty.", _DYNASTIES, least=LEADERS),
    WordList("looks", "Descriptions", "What a leader is like, in a few words.", _DYNASTIES, least=LEADERS),
    WordList("beliefs", "Beliefs", "What one dynasty believes and the others do not.", _DYNASTIES),
    *(WordList(key, *words, "Scene ideas", least=0, longest=100) for key, words in _SCENES.items()),
    *(
        WordList(f"answer-{n}", f"Question {n}", question.text, "Answers to the ten questions")
        for n, question in enumerate(QUESTIONS, 1)
    ),
    *(WordList(f"example-{key}", *words, "Examples") for key, words in _SAID.items()),
)


def furnish(state: State, carried: Sequence[Carried]) -> State:
    setting, deck = restored(carried, "dynasty", LISTS), state.deck
    if rows := rewordings(setting, "dynasty", "suit", "number"):
        usual = built_in_deck()
        schemes = (
            reworded(scheme, usual.scheme(scheme.id), rows.get((scheme.suit, str(scheme.number))))
            for scheme in deck.schemes
        )
        deck = replace(deck, schemes=tuple(schemes))
    return replace(state, deck=deck, court=replace(state.court, chosen=setting))
