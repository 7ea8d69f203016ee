"""How the annals put each kind of fact. A name may be singular or plural, so no verb agrees with one."""

from game.language import N_

PHRASES: dict[str, tuple[str, ...]] = {
    "opening": (
        N_("With {leaders} at their head, {active} moved against {opposing}."),
        N_("The next move came from {active}, who sent {leaders} against {opposing}."),
        N_("{leaders} took the fight to {opposing} on behalf of {active}."),
        N_("Now {active} turned on {opposing}, with {leaders} in the lead."),
    ),
    "answered": (
        N_("They were met by {leaders}."),
        N_("The answer came from {leaders}."),
        N_("In their way stood {leaders}."),
    ),
    "stake": (
        N_("At stake was the claim of {dynasty}: “{claim}.”"),
        N_("It turned on the claim of {dynasty}: “{claim}.”"),
        N_("Behind it lay the claim of {dynasty}: “{claim}.”"),
    ),
    "difference": (
        N_("It was the help of {allies} that made the difference."),
        N_("Without {allies} it would not have been won."),
    ),
    "edge": (
        N_("The better scheme belonged to {dynasty}."),
        N_("In the choice of schemes {dynasty} had the edge."),
    ),
    "allies": (
        N_("{allies} sided with {dynasty}."),
        N_("Behind {dynasty} stood {allies}."),
        N_("Help reached {dynasty} from {allies}."),
    ),
    "alone": (N_("Nobody stood with {dynasty}."), N_("Nobody would back {dynasty}.")),
    "narrow": (
        N_("By a hair, {more} to {fewer}, the win went to {winner}."),
        N_("It was close, {more} to {fewer}, but {winner} prevailed."),
        N_("In the end {winner} edged it, {more} to {fewer}."),
    ),
    "clear": (
        N_("The win went to {winner}, {more} to {fewer}."),
        N_("By {more} to {fewer}, {winner} had the better of {loser}."),
    ),
    "rout": (
        N_("It was never close: {winner} won, {more} to {fewer}."),
        N_("By {more} to {fewer}, {winner} swept {loser} aside."),
    ),
    "tie": (N_("Neither gave way, and both schemes succeeded."), N_("It ended even, and each had its way.")),
    # The reading edition's, which give no figures.
    "meeting": (
        N_("{active} moved against {opposing}."),
        N_("{active} came looking for {opposing}."),
        N_("Now {active} turned on {opposing}."),
    ),
    "claim": (N_("Power, said {dynasty}, should be theirs: “{claim}.”"),),
    "won": (N_("It went the way of {winner}."), N_("The plan that worked was that of {winner}.")),
    "barely won": (N_("By a hair, {winner} prevailed."), N_("It was close, but {winner} won.")),
    "easily won": (N_("It was never close: {winner} won."),),
    "won with help": (
        N_("With the help of {allies}, {winner} prevailed."),
        N_("Thanks to {allies}, {winner} won."),
    ),
    "both won": (N_("Neither gave way, and both plans worked."), N_("Each side got what it came for.")),
    "died": (
        N_("It cost {dynasty} the life of {leader}."),
        N_("For {dynasty} the price was {leader}, who died."),
    ),
    "fled": (N_("Afterwards {leader} fled, and was lost to {dynasty}."),),
    "imprisoned": (N_("It ended in prison for {leader} of {dynasty}."),),
    "turned": (N_("Afterwards {leader} left {dynasty} and changed sides."),),
    "other": (N_("It was the last that {dynasty} saw of {leader}."),),
    "out": (N_("With no leader left, {dynasty} dropped out of the contest."),),
    "oath": (
        N_("The oath was sworn by {dynasty}."),
        N_("Then {dynasty} swore loyalty."),
        N_("In their turn {dynasty} gave their word."),
    ),
    "display": (
        N_("Before everyone, {dynasty} made a show of loyalty."),
        N_("Then {dynasty} accepted the new order."),
    ),
    "epilogue": (
        N_("For {dynasty} the contest ended with {points} and {leaders} standing."),
        N_("The reckoning left {dynasty} with {points} and {leaders}."),
    ),
    # By rank and grounds.
    "successor points": (N_("The succession was promised to {dynasty}, who stood highest."),),
    "successor leaders": (
        N_(
            "The succession was promised to {dynasty}, "
            "who stood level with the best and had more leaders left."
        ),
    ),
    "successor showdown": (N_("The succession was promised to {dynasty}, who won the showdown."),),
    "successor survival": (N_("The succession was promised to {dynasty}, the last dynasty standing."),),
    "crowned points": (N_("With the old ruler dead, power passed for now to {dynasty}, who stood highest."),),
    "crowned leaders": (
        N_(
            "With the old ruler dead, power passed for now to {dynasty}, "
            "who stood level with the best and had more leaders left."
        ),
    ),
    "crowned showdown": (
        N_("With the old ruler dead, power passed for now to {dynasty}, who won the showdown."),
    ),
    "crowned survival": (
        N_("With the old ruler dead, power passed for now to {dynasty}, the last dynasty standing."),
    ),
    "ruler points": (N_("In the end power went to {dynasty}, who stood highest."),),
    "ruler leaders": (
        N_("In the end power went to {dynasty}, who stood level with the best and had more leaders left."),
    ),
    "ruler showdown": (N_("In the end power went to {dynasty}, who won the showdown."),),
    "ruler survival": (N_("In the end power went to {dynasty}, the last dynasty standing."),),
}
