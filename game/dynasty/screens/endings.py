"""The crowning, oaths, epilogues and the finished game."""

from htpy import Element, Node, bdi, button, div, h2, p, span

from game.atlas.stamping.stamps import glyph
from game.dynasty.model import moments
from game.dynasty.model.state import Court, House
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.rounds import contenders
from game.dynasty.screens.step import StepScreen, prompt, quoted, speaking, voice
from game.dynasty.view import View
from game.table.asks import Ask
from game.table.counting import counted
from game.widgets.controls import does, opens
from game.widgets.icon import icon
from game.widgets.teaching import hint, term

_WON_BY = {
    "points": "",
    "leaders": "The lead was tied, and more standing leaders settled it.",
    "showdown": "The lead was tied, and a showdown settled it.",
    "survival": "No other dynasty has a leader left.",
}


def _crowned(court: Court, house: House) -> Element:
    sign = "crown" if court.setting.paper == "parchment" else "bright-star"
    return div(".emblem.crowned")[span(".crown")[glyph(sign)], crest(house)]


def _small_print(court: Court) -> list[str]:
    """Whatever the scores alone would leave the table arguing about."""
    winner = court.houses[court.named[-1].seat]
    lines = [
        f"With no leader left, {house.name} cannot win."
        for house in court.houses
        if house.out and house.points >= winner.points
    ]
    if len(court.still_in) > 1:
        lines += [f"Nobody was left for {house.name} to face." for house in court.able]
    if missed := [f"{house.name} {sum(house.missed)}" for house in court.houses if any(house.missed)]:
        lines.append(f"Points for missed conflicts: {', '.join(missed)}.")
    return lines


def proclaim(view: View, ask: Ask) -> StepScreen:
    court = view.court
    verdict, empire = court.named[-1], court.empire
    house, last = court.houses[verdict.seat], court.last_showdown
    title, question = {
        "successor": ("The succession goes to ", f"how did {empire.ruler} come to speak your name?"),
        "crowned": (
            "The empty seat goes to ",
            f"with {empire.ruler} dead, how did you seize {empire.throne}?",
        ),
        "ruler": (
            "Long live ",
            f"who of yours takes {empire.throne} as {empire.title}, and how did it come to this?",
        ),
    }[verdict.rank]
    small_print = " ".join(_small_print(court))
    return StepScreen(
        [title, named(house)],
        f"{title}{house.name}, with {counted(house.points, 'point')}. {_WON_BY[verdict.by]}",
        [
            _crowned(court, house),
            p(".epitaph")[f"{counted(house.points, 'point')}. {_WON_BY[verdict.by]}"],
            verdict.by == "showdown"
            and last is not None
            and bool(last.contenders[0].faces)
            and contenders(court, last.contenders),
            small_print and p(".sources")[small_print],
            prompt(bdi[voice(court, house)], f", {question}"),
            hint(
                "Tell it as a scene or as a headline.",
                "“The bells ring all night. We have the locks changed before they stop.”"
                if verdict.rank == "ruler"
                else "“The doctors are sent out. When the door opens again, we are holding the seal.”",
            ),
            speaking(ask, "Receive the court" if verdict.rank == "ruler" else "Hear the oaths"),
        ],
        house,
        grand=True,
    )


def speech(view: View, ask: Ask) -> StepScreen:
    court = view.court
    house, victor = court.houses[ask.seat or 0], court.houses[court.named[-1].seat]
    occasions: dict[str, tuple[str, str, Node, str, str]] = {
        "oath": (
            "An oath of loyalty",
            f"swear yourselves to {victor.name}. What exactly do you promise?",
            [["Your ", term("oath"), " binds you to nothing, but it will be remembered in round two."]],
            "“We are right behind you, which is where we have always wanted to be.”",
            "It is sworn",
        ),
        "display": (
            "A display of loyalty",
            f"the whole empire is watching. What do you lay on to honour {victor.name}?",
            ["Make it extravagant. Mean it or not."],
            "“A thousand white birds, each trained to say the new ruler's name.”",
            "Take a bow",
        ),
        "epilogue": (
            "The last word" if house is victor else "An epilogue",
            "what kind of reign is it?" if house is victor else "years pass. What becomes of you all?",
            [["An ", term("epilogue"), " is a last glimpse: a sentence or a short scene."]],
            "“Forty quiet years. We never once eat a meal that has not been tasted.”"
            if house is victor
            else "“We keep a vineyard now, and a list of names.”",
            "So it ends" if house is victor else "So it is told",
        ),
    }
    title, question, what, example, done = occasions[ask.kind]
    speaker = voice(court, house)
    bowing: Node = ask.kind != "epilogue" and [icon("i-chevron-right"), _crowned(court, victor)]
    return StepScreen(
        title,
        f"{title} from {house.name}. {speaker} speaks.",
        [
            div(".homage")[
                _crowned(court, house) if house is victor else div(".emblem")[crest(house)], bowing
            ],
            prompt(bdi[speaker], house.rival and [" for ", named(house)], f", {question}"),
            hint(what, example),
            speaking(ask, done),
        ],
        house,
        grand=True,
    )


def over(view: View) -> StepScreen:
    court = view.court
    ruler = court.houses[court.named[-1].seat]
    lost = sum(len(house.falls) - len(house.standing) for house in court.houses)
    epilogues = {
        said.seat: moments.words(moments.speech(court, "epilogue", said.seat))
        for said in court.speeches
        if said.occasion == "epilogue"
    }
    return StepScreen(
        ["The reign of ", named(ruler)],
        f"The game is over. It is won by {ruler.name}.",
        [
            _crowned(court, ruler),
            p(".epitaph")[
                f"It took {counted(len(court.conflicts), 'conflict')}",
                f" and {counted(lost, 'fallen leader')}" if lost else "",
                " to win ",
                bdi[court.empire.throne],
                ".",
            ],
            div(".actions")[
                button(".primary", opens("story"))[icon("i-book-open"), "Read the chronicle"],
                button(opens("saga"))["Carry the result back" if court.inherited else "Rule this empire"],
                button(".quiet", does("home"))["Home"],
            ],
            hint(
                "The chronicle is your evening as a book to keep. You can also carry this story into Empire."
            ),
            [
                div(".epilogue")[h2[named(court.houses[seat])], quoted(view, moment)]
                for seat, moment in epilogues.items()
                if moment in view.told
            ],
        ],
        grand=True,
    )
