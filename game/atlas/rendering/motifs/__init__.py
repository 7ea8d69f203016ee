"""Draws the motifs: what sketches and history show that no brush does."""

from game.atlas.model.brushes import Motif
from game.atlas.rendering.motifs import city, country, ship, sky
from game.atlas.rendering.motifs.shapes import Draw

MOTIFS: dict[Motif, Draw] = country.MOTIFS | sky.MOTIFS | ship.MOTIFS | city.MOTIFS
