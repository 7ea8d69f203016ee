"""The names of the inks, washes and brushes. Saves hold them, so none is ever removed."""

from typing import Literal

InkColour = Literal["black", "brown", "red", "blue", "green", "gold"]
WashColour = Literal["water", "forest", "sand", "red", "gold", "violet", "teal", "grey"]
Brush = Literal[
    "mountains", "hills", "forest", "pines", "marsh", "dunes", "fields",
    "coast", "river", "road", "border", "wall", "stars",
    "nebula", "asteroids", "orbit", "lane",
    "hull", "room", "corridor", "bulkhead", "conduit", "pods", "planters", "machinery", "cargo",
    "street", "blocks", "houses", "towers", "warehouses", "park", "railway", "metro",
]  # fmt: skip
# A drawing that a stroke shows in place of its brush's own. Sketches and history use them, and no tool does.
Motif = Literal[
    "",
    "meadow", "farmland", "clearing", "highway", "ferry", "realm", "march", "houses", "ruins", "battle",
    "far-stars", "constellation", "belt", "galaxy", "sun", "moons", "sphere",
    "habitat", "debris", "starburst",
    "cabin", "booth", "desks", "panels", "exhaust", "measure", "lit-room", "perimeter", "vessel",
    "module", "scrap", "blast",
    "square", "harbour", "waterway", "garden", "turf", "hatched", "high-rise", "vacant", "incident",
    "tunnel", "dyke",
]  # fmt: skip
