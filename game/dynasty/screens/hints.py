"""Things that a player might say. An evening has a dozen conflicts or more, so each shows the next."""

from game.dynasty.model.state import Court

_SAID = {
    "scene": (
        "Long after closing, one lamp still burns upstairs. Our envoy has let herself in.",
        "It is their eldest’s wedding. We were not invited, and we have brought the largest gift.",
        "Dawn, outside the sickroom. Two chairs, and we have taken the better one.",
        "They asked to meet somewhere neutral. We bought it this morning.",
        "The rain has stranded us both under the same roof. What luck.",
    ),
    "flip": (
        "What she does not know is that we have been expecting her.",
        "We are all smiles, and we have counted the exits.",
        "Somebody is listening behind that door, and it is one of ours.",
        "We arrive an hour late, and do not apologise.",
        "Our youngest is here too, and cannot keep a secret.",
    ),
    "stakes": (
        "The gift was only ever a way to get our people through your door.",
        "We did not need you to agree. We needed you to be seen here.",
        "While we have been talking, who do you suppose is minding your house?",
        "Every word of that apology was true, except the last.",
    ),
    "support": (
        "We have not forgotten who stood by us at the funeral.",
        "We like neither of you, but one of you is winning.",
        "Consider it a loan. We shall name the interest later.",
        "Our cook knows their cook, and has been most informative.",
    ),
    "victory": (
        "By morning the whole city has heard, and nobody will take their calls.",
        "They sign. We let them keep the pen.",
        "Their own people hold the door for us on the way out.",
        "It very nearly works, which is what we shall tell everyone at dinner.",
    ),
    "tie": (
        "We leave with the letters, and they leave with our good name.",
        "Each of us goes home to celebrate, and finds the other has been there first.",
    ),
    "fallen": (
        "The chair is still warm, and the window is open.",
        "Somebody still lays that place at dinner.",
        "By noon the name has been taken off the door.",
    ),
}


def example(court: Court, occasion: str) -> str:
    said = _SAID[occasion]
    return f"“{said[(len(court.conflicts) - 1) % len(said)]}”"
