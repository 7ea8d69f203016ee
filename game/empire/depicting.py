"""Records with each move how its new places are shown, and takes them to the ground that suits them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from game.atlas.model.depictions import Depiction
from game.atlas.model.map_state import map_state_of
from game.atlas.model.sites import Site
from game.atlas.naming.kinds import WAYS
from game.atlas.naming.meaning import meaning_of
from game.atlas.naming.vocabulary import Sense
from game.atlas.places.belonging import on_paper
from game.atlas.places.depicting import Depicter, goes_round
from game.atlas.places.fitting import Wish
from game.atlas.places.siting import MapReader, layout_now
from game.atlas.places.stand_ins import backdrop_of, checksum_of_land
from game.atlas.places.survey import Survey
from game.atlas.places.unrecorded import on_the_spiral, unrecorded_depictions
from game.empire.looking_back.sites import backdrop, is_sited, sites_of
from game.empire.model import events as ev
from game.empire.model.evolve import evolve
from game.empire.model.pieces import Item, Project
from game.empire.model.state import State
from game.empire.view import View, view
from game.language import ENGLISH, speaking
from game.table.records import Step
from game.table.spot import Spot
from game.table.table import Table


def _role(item: Item) -> str:
    return "project" if item.kind in ("work", "extraction") else item.kind


class _Move:
    """The events of one move, and the map as it will be after them."""

    def __init__(self, table: Table[State, ev.Event], events: Sequence[ev.Event], own_spot: bool) -> None:
        self.table, self.events, self.own_spot = table, list(events), own_spot
        before, self.state = view(table, None), reduce(evolve, events, table.state)
        steps = [*before.steps, Step(table.next_number, tuple(events))]
        after: View = replace(before, state=self.state, steps=steps, states=[*before.states, self.state])
        self.was = {item.id: item for item in before.state.items if is_sited(item)}
        # A save that records nothing keeps what it was showing.
        self.unrecorded = unrecorded_depictions(table, sites_of(before), backdrop_of(table, backdrop(before)))
        self.land = backdrop_of(table, backdrop(after))
        self.checksum = checksum_of_land(map_state_of(table), self.land)
        self.sites = {
            site.key: replace(site, depiction=replace(self.unrecorded[site.key], land=self.checksum))
            if site.key in self.unrecorded
            else site
            for site in sites_of(after)
        }
        self.scene = Survey.of_marks((*self.land, *map_state_of(table).ground.values())).scene(
            table.setting.paper
        )

    def _sense(self, name: str, role: str, card_words: str = "") -> Sense:
        if name or role in ("city", "capital"):
            return meaning_of(name, role, self.scene)
        if role == "terrain":
            return Sense("hills", "hills") if self.scene == "parchment" else Sense("")
        with speaking(ENGLISH):
            return meaning_of(card_words.partition(" ")[0], role, self.scene)

    def _new_sense(self, item: Item) -> Sense | None:
        """What the item is now to be shown as. None if it stays as it is."""
        was, shown = self.was.get(item.id), self.sites[item.key].depiction
        if was and was.name == item.name:
            return None
        sense = self._sense(item.name, _role(item), item.stamps)
        if was is None or shown is None or item.kind == "capital":
            return sense
        # A river that is given a name of the table's own is still a river.
        says_nothing = not sense.kind and (item.kind == "terrain" or bool(shown.strokes or shown.features))
        is_alike = sense == self._sense(was.name, _role(item), item.stamps)
        return None if says_nothing or is_alike else sense

    def recorded(self) -> list[ev.Event]:
        items = [item for item in self.state.items if is_sited(item)]
        senses = {item.key: sense for item in items if (sense := self._new_sense(item))}
        stale = [
            site for site in self.sites.values() if site.key not in senses and site.is_stale(self.checksum)
        ]
        kept = [site for site in self.sites.values() if site.key not in senses and site not in stale]
        old = {project.id for project in self.table.state.projects}
        tokens = [project.spot for project in self.state.projects if project.id in old]
        tokens += [army.spot for army in self.state.armies]
        self.depicter = Depicter(layout_now(self.table, kept, self.land), kept, self.checksum, tokens)
        found = {key: self.sites[key].depiction for key in self.unrecorded if key in self.sites}
        # The land is fitted first, so that what is built keeps clear of it.
        for item in sorted(items, key=lambda item: (item.kind != "capital", item.kind != "terrain")):
            if item.key in senses:
                found[item.key] = self._depicted(item, self.sites[item.key], senses[item.key])
            elif self.sites[item.key] in stale:
                found[item.key] = self.depicter.refitted(self.sites[item.key])
        for item in items:
            if (was := self.was.get(item.id)) and was.spot and item.spot and item.spot != was.spot:
                found |= self._following(item, was.spot, item.spot, items)
        for project in self.state.projects:
            if project.id not in old and project.is_a_work and (project.extracts or not self.own_spot):
                wish = Wish(project.name, "project", self._sense(project.name, "project"), project.spot)
                spot = project.spot if project.extracts else self.depicter.fitted(wish).spot
                self._amend(project, spot=spot, roams=True)
        return [*self.events, *(ev.Depicted(i.id, shown) for i in items if (shown := found.get(i.key)))]

    def _following(self, town: Item, was: Spot, now: Spot, items: Sequence[Item]) -> dict[str, Depiction]:
        """Takes a city's wall along with it, and leads the roads that ended there to its new spot."""
        found = {}
        for work in items if town.kind in ("capital", "city") else ():
            shown = work.depiction
            if not (shown and shown.strokes and work.spot == shown.spot):
                continue
            if shown.kind == "wall" and goes_round(shown.strokes[0], was):
                spot = on_paper(shown.spot.x + now.x - was.x, shown.spot.y + now.y - was.y)
                self.events.append(ev.Changed(replace(work, spot=spot), "edit", with_labels=True))
                found[work.key] = shown.moved_to(spot)
            elif shown.kind in WAYS and (led := self.depicter.led_on(shown, was, now)):
                found[work.key] = led
        return found

    def _was_put_by_a_player(self, item: Item) -> bool:
        """Whether a player chose the spot of a new item, or of the project that built it."""
        begun = self.state.arrival(item.source) if item.source else None
        if begun and isinstance(project := begun.piece, Project) and not self.own_spot:
            return not (project.roams and project.spot == item.spot)
        return self.own_spot and item.spot is not None

    def _depicted(self, item: Item, site: Site, sense: Sense) -> Depiction:
        is_new, reader = item.id not in self.was, MapReader(self.table)
        drawn = reader.drawing_of(site.moment, ahead=True)
        if item.kind == "extraction" or (drawn and (is_new or item.spot is None)):
            spot = item.spot or drawn or on_the_spiral(item.id)
            if item.spot and not self.own_spot:  # A drawing may be waiting from before an Undo.
                spot = reader.drawing_of(site.moment) or spot
                self._amend(item, spot=spot)
            return self.depicter.add(replace(site, spot=spot), self.depicter.pictured(site, sense, spot))
        # Once the founding is over, a place that is renamed stays where the table has seen it.
        stays = not sense.kind or (self.table.state.founded and item.kind != "terrain")
        seen_at = site.depiction.spot if site.depiction and stays else None
        chosen = is_new and self._was_put_by_a_player(item)
        fixed = chosen or item.kind == "capital" or (not is_new and bool(item.spot or seen_at))
        spot = item.spot or seen_at or on_the_spiral(item.id)
        depiction = self.depicter.fitted(
            Wish(item.name, _role(item), sense, spot, fixed, chosen or item.untapped)
        )
        if item.kind == "capital":
            depiction = replace(depiction, stamp=self.depicter.capital(item.name), strokes=())
        was_chosen = site.depiction and (
            site.depiction.chosen or item.spot not in (None, site.depiction.spot)
        )
        depiction = replace(depiction, chosen=chosen or (not is_new and bool(was_chosen)))
        if is_new and item.spot:
            self._amend(item, spot=depiction.spot)
        return self.depicter.add(replace(site, spot=depiction.spot), depiction)

    def _amend(self, piece: Item | Project, **details: Any) -> None:
        """Changes a piece as this move brings it in."""
        self.events = [
            replace(event, piece=replace(event.piece, **details))
            if isinstance(event, ev.Added | ev.Changed) and event.piece.id == piece.id
            else event
            for event in self.events
        ]


def _makes_a_place(event: ev.Event) -> bool:
    if isinstance(event, ev.Added | ev.Changed):
        piece = event.piece
        return is_sited(piece) if isinstance(piece, Item) else isinstance(event, ev.Added)
    return isinstance(event, ev.GeographyChosen)


def with_depictions(
    table: Table[State, ev.Event], events: Sequence[ev.Event], own_spot: bool
) -> Sequence[ev.Event]:
    """A move's events, with a `Depicted` for each place that is new, renamed or on new land."""
    if not any(map(_makes_a_place, events)):
        seen = view(table, None)
        land = checksum_of_land(map_state_of(table), backdrop_of(table, backdrop(seen)))
        shown = (item.depiction for item in seen.state.items if is_sited(item))
        if all(depiction and land in ("", depiction.land) for depiction in shown):
            return events
    return _Move(table, events, own_spot).recorded()
