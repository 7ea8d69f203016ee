"""How the annals put each kind of fact. A name may be singular or plural, so no verb agrees with one."""

PHRASES: dict[str, tuple[str, ...]] = {
    "opening": (
        "With {2} at their head, {0} moved against {1}.",
        "The next move came from {0}, who sent {2} against {1}.",
        "For {0}, {2} took the quarrel to {1}.",
        "Now {0} turned on {1}, with {2} in the lead.",
    ),
    "answered": ("They were met by {0}.", "The answer came from {0}.", "In their way stood {0}."),
    "stake": ("At stake was the claim of {0}: “{1}.”",),
    "difference": (
        "It was the help of {0} that made the difference.",
        "Without {0} it would not have been won.",
    ),
    "edge": ("The better scheme belonged to {0}.", "In the choice of schemes {0} had the edge."),
    "allies": ("To the side of {0} came {1}.", "Behind {0} stood {1}.", "Help reached {0} from {1}."),
    "alone": ("Nobody stood with {0}.", "Nobody would back {0}."),
    "narrow": (
        "By a hair, {2} to {3}, the day went to {0}.",
        "It was close, {2} to {3}, but {0} prevailed.",
        "In the end {0} edged it, {2} to {3}.",
    ),
    "clear": ("The day went to {0}, {2} to {3}.", "By {2} to {3}, {0} had the better of {1}."),
    "rout": ("It was a rout: {0} carried the day, {2} to {3}.", "By {2} to {3}, {0} swept {1} aside."),
    "tie": ("Neither gave way, and both schemes succeeded.", "It ended even, and each had its way."),
    "died": ("It cost {1} the life of {0}.", "For {1} the price was {0}, who died."),
    "fled": ("Afterwards {0} fled, and was lost to {1}.",),
    "imprisoned": ("It ended in prison for {0} of {1}.",),
    "turned": ("Afterwards {0} left {1} and changed sides.",),
    "other": ("It was the last that {1} had of {0}.",),
    "out": ("With no leader left, {0} dropped out of the contest.",),
    "oath": ("The oath was sworn by {0}.", "Then {0} swore loyalty.", "In their turn {0} gave their word."),
    "display": (
        "Before everyone, {0} made a show of loyalty.",
        "Then {0} accepted the new order.",
    ),
    "epilogue": (
        "For {0} the contest ended with {1} and {2} standing.",
        "The reckoning left {0} with {1} and {2}.",
    ),
    "successor": ("The succession was promised to {0}, {1}.",),
    "crowned": ("With the old ruler dead, power passed for now to {0}, {1}.",),
    "ruler": ("In the end power went to {0}, {1}.",),
}
GROUNDS = {
    "points": "who stood highest",
    "leaders": "who stood level with the best and had more leaders left",
    "showdown": "who won the showdown",
    "survival": "the last dynasty standing",
}
FATES = {
    "died": "died",
    "fled": "fled",
    "imprisoned": "was imprisoned",
    "turned": "changed sides",
    "other": "fell",
}
