"""The twelve scenes of the sample's game of Dynasty. Its seed deals each house the schemes played here."""

from dataclasses import dataclass

REEDS, SILVER, SISTERS, CAPTAINS = range(4)


@dataclass(frozen=True)
class Side:
    seat: int
    leader: str
    scheme: str
    bid: int
    successes: int


@dataclass(frozen=True)
class Scene:
    headline: str
    spot: str
    frame: tuple[str, str, str]  # where, when, and the trouble
    sides: tuple[Side, Side]
    support: tuple[tuple[int, int, str], ...]  # who, for whom, and why
    opening: str
    outcome: str
    fall: tuple[str, str, str] | None = None  # who, their fate, and how
    ruler_dies: str = ""


FIRST_ROUND = (
    Scene(
        "The oil has been watered",
        "1075,690",
        ("in the square at Highmarket", "on market day", "the lamp has been smoking all week"),
        (
            Side(REEDS, "Issa of the Reeds", "subterfuge-16", 1, 1),
            Side(SILVER, "Auberon Pell", "sway-14", 3, 3),
        ),
        ((SISTERS, REEDS, ""), (CAPTAINS, SILVER, "He said “Admiral”. He definitely said it.")),
        "Issa sets a jar of Company oil on the scales and lets it stand until it is two things.",
        "Everyone is outraged until Pell has been round the square. "
        "By dusk there are sixty future ministers.",
    ),
    Scene(
        "A fever that nobody has",
        "570,385",
        ("at the door of Grey House", "before breakfast", "the rent is said to be overdue"),
        (Side(SILVER, "Madam Assay", "subterfuge-10", 2, 2), Side(SISTERS, "Sister Wren", "sway-12", 2, 1)),
        ((CAPTAINS, SISTERS, ""), (REEDS, SISTERS, "")),
        "Twelve clerks collapse on the step, in alphabetical order.",
        "Wren wipes the paint off them to great applause, while the auditors leave by the back "
        "with the deeds.",
        ("Sister Wren", "imprisoned", "Arrested for touching a clerk."),
    ),
    Scene(
        "Quarantine, and a proposal",
        "925,1010",
        ("on the quay at Port Sorrel", "at high water", "the herring will not keep"),
        (Side(SISTERS, "Sister Ninth", "strength-13", 2, 2), Side(CAPTAINS, "Bess Halyard", "sway-3", 2, 2)),
        ((REEDS, CAPTAINS, ""), (SILVER, SISTERS, "")),
        "Sister Ninth sits down on the gangplank. By law, nothing she has touched may be unloaded.",
        "Bess, cornered, kisses her. "
        "The port stays shut for forty days, and both of them say it was worth it.",
    ),
    Scene(
        "Issa shows Marrec the horizon",
        "1260,1010",
        ("among the stilt houses", "late at night", "it has not rained since spring"),
        (
            Side(CAPTAINS, "Marrec Tidewright", "strength-7", 1, 1),
            Side(REEDS, "Issa of the Reeds", "sway-10", 3, 4),
        ),
        ((SILVER, CAPTAINS, ""), (SISTERS, REEDS, "")),
        "Marrec rows over to explain how easily reed catches fire, and what he charges to prevent it.",
        "She asks how big a ship would have to be to reach the Far Light. "
        "He is still there at dawn, drawing.",
    ),
    Scene(
        "Nine thousand eels",
        "560,800",
        ("along the Sea Wall", "at the eel harvest", "there are not enough hands to serve"),
        (
            Side(REEDS, "Grandfather Eel", "sway-16", 2, 1),
            Side(SISTERS, "Mother Cinder", "subterfuge-8", 3, 3),
        ),
        ((SILVER, SISTERS, ""), (CAPTAINS, REEDS, "We were hungry.")),
        "The Reed People lay a table a mile long and invite the country.",
        "The Sisters kindly offer to serve. "
        "Nobody dares take a plate from them, and the gulls dine like kings.",
    ),
    Scene(
        "Sailors underground",
        "1215,265",
        ("at the mouth of the silver mine", "on pay day", "only one side has a map"),
        (Side(SILVER, "Young Pell", "subterfuge-2", 2, 4), Side(CAPTAINS, "Lucky Corm", "strength-14", 4, 2)),
        ((REEDS, CAPTAINS, ""), (SISTERS, SILVER, "")),
        "Young Pell lets slip, through tears, that nobody is guarding the mine. "
        "Three hundred Captains go in.",
        "There are no stars to steer by. They are let out a week later, at a shilling a head.",
        ("Lucky Corm", "died", "Finds the only water in the mountain."),
    ),
)
SECOND_ROUND = (
    Scene(
        "The heir has a boat",
        "760,1000",
        ("in the Deep Harbour", "on the morning of the levy", "every berth is empty"),
        (
            Side(SILVER, "Auberon Pell", "strength-11", 3, 1),
            Side(CAPTAINS, "Bess Halyard", "subterfuge-12", 3, 4),
        ),
        ((SISTERS, CAPTAINS, ""), (REEDS, CAPTAINS, "")),
        "As successor, Pell conscripts every sailor in the isles, and sends his son to collect them.",
        "Young Pell has been a Captain since he was twelve. He writes home that he could not find the sea.",
    ),
    Scene(
        "The last Night of Answering",
        "480,230",
        ("on the north headland", "at midwinter", "Oda has not come down"),
        (
            Side(SISTERS, "Mother Cinder", "subterfuge-14", 2, 2),
            Side(REEDS, "Issa of the Reeds", "sway-11", 2, 3),
        ),
        ((CAPTAINS, REEDS, ""), (SILVER, SISTERS, "")),
        "The Sisters keep the dancing going for five days, so that nobody will think about politics.",
        "On the fifth night Issa just points. The Far Light blinks, and the band stops by itself.",
        ruler_dies="They find her on the top step, facing west. She had filled the lamp first.",
    ),
    Scene(
        "Bess takes the grey",
        "450,1010",
        ("on Candle Isle", "in a thin rain", "the boat will not wait"),
        (Side(CAPTAINS, "Bess Halyard", "sway-6", 1, 1), Side(SISTERS, "Sister Ninth", "strength-2", 3, 3)),
        ((REEDS, SISTERS, ""), (SILVER, CAPTAINS, "")),
        "Bess is sent to say that nurses have no claim on anything. The Sisters ask her to say it here.",
        "They walk her slowly down the rows. She gets as far as the children.",
        ("Bess Halyard", "turned", "She sends her hat back to Marrec with a note."),
    ),
    Scene(
        "An army of hats",
        "945,830",
        ("out on the mudflats", "at a tide that Marrec has chosen", "the fog is coming in"),
        (
            Side(REEDS, "Long Tam", "subterfuge-9", 2, 3),
            Side(CAPTAINS, "Marrec Tidewright", "strength-15", 3, 2),
        ),
        ((SILVER, CAPTAINS, ""), (SISTERS, REEDS, "")),
        "Out of the white come four thousand very tall men.",
        "It is thirty men and all the stilts. Marrec can count, but he has been wanting a reason to lose.",
    ),
    Scene(
        "The Chairman takes the waters",
        "690,400",
        ("in the wards of Grey House", "in the hungriest month", "every bed is spoken for"),
        (
            Side(SILVER, "Auberon Pell", "subterfuge-7", 1, 2),
            Side(SISTERS, "Mother Cinder", "subterfuge-15", 2, 2),
        ),
        ((CAPTAINS, SISTERS, ""), (REEDS, SILVER, "")),
        "Pell arrives with a cough and forty attendants. The Sisters may not turn away the sick.",
        "He eats them out of their winter stores. They treat him, thoroughly, for everything he says he has.",
    ),
    Scene(
        "A thousand steps",
        "370,290",
        ("at the foot of the Old Light", "at dusk", "nobody has filled the lamp"),
        (
            Side(REEDS, "Issa of the Reeds", "strength-8", 3, 4),
            Side(SILVER, "Auberon Pell", "strength-16", 3, 3),
        ),
        ((SISTERS, REEDS, "She has never once wiped her hand."), (CAPTAINS, REEDS, "")),
        "Pell has bought the marsh and will drain it unless she kneels. "
        "Issa nails up the page from the log that says what the job is: every step, twice a night, for life.",
        "He gets to the ninetieth. Above him the lamp begins to gutter, and the whole country is watching.",
    ),
)
