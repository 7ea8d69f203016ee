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
