"""An effect as the card shows it, so that the words can never disagree with the rule."""

from game.empire import effects as fx

_TARGETS = {
    "wealth": "Wealth",
    "happiness": "Happiness",
    "either": "a stat of your choice",
    "both": "Wealth and Happiness each",
    "higher": "the higher stat",
    "lower": "the lower stat",
}
_REVEALS = {
    "landmark": "draw it on the map",
    "city": "found a city",
    "resource": "put an untapped resource on the map",
}
_FATES = {"finished": "a project finishes now", "failed": "a project fails", "cancelled": "cancel a project"}
_PLAIN: dict[type, str] = {
    fx.RaiseArmy: "start raising an army",
    fx.HostileArmy: "roll a die for a hostile army",
    fx.RemoveArmy: "lose an army",
    fx.ExtraDiscovery: "make an extra discovery",
    fx.SkipCountDown: "projects do not count down this turn",
    fx.EndTurn: "end the turn now",
    fx.EndGame: "the game ends",
}


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def in_words(effect: fx.Effect) -> str:
    words = _clause(effect)
    return words[0].upper() + words[1:]


def _clause(effect: fx.Effect) -> str:
    match effect:
        case fx.Either(sides):
            return ", or ".join(map(_clause, sides))
        case fx.Shift(stat, by):
            return f"{_TARGETS[stat]} {signed(by)}"
        case fx.Add(kind):
            return f"add a {kind}"
        case fx.Remove(kind, optional):
            return f"{'you may ' if optional else ''}remove a {kind}"
        case fx.Reveal(kind):
            return _REVEALS[kind]
        case fx.StartProject(turns, then):
            length = f"{turns}-turn " if turns else ""
            return f"start a {length}project" + (f"; when it finishes, {_clause(then)}" if then else "")
        case fx.Hasten(which, by):
            return f"{which} project advances {counted(by, 'extra turn')}"
        case fx.CloseProject(fate):
            return _FATES[fate]
        case fx.Discard(cards):
            return f"discard {counted(cards, 'card')} from the deck, unseen"
    return _PLAIN[type(effect)]
