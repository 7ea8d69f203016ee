"""Suggestions that suit any kind of empire."""

TONES = (
    "Grand and tragic",
    "Sharp and witty",
    "Gloriously silly",
    "Grim and grounded",
    "Soap opera",
    "Deadpan",
    "Swashbuckling",
    "Quietly sinister",
)

BELIEFS = (
    "Mercy is a debt that someone else will pay",
    "The old ways were better, and can be again",
    "Everything is for sale, and should be",
    "Loyalty matters more than being right",
    "Whatever cannot change deserves to fall",
    "We were promised this",
    "Fear lasts longer than love",
    "The least of us should eat first",
)

LOOKS = (
    "Never raises a voice, never needs to",
    "Laughs a moment too late",
    "Remembers every slight, with dates",
    "Beautiful, and bored by it",
    "Far older than anyone guesses",
    "Owes a favour to everybody",
    "Has never been seen to sleep",
    "Too young for this, and knows it",
    "Wears a dead rival's ring",
    "Apologises while doing terrible things",
    "Cannot resist a wager",
    "Honest to the point of danger",
    "Always eating, always listening",
    "Came back from disgrace, changed",
    "Dresses for a better occasion",
    "Adored by the rank and file",
    "Believes every omen",
    "Has a bag packed, just in case",
    "Scarred, and tells a new story of it each time",
)
