"""The kinds of thing that a name can name, and how each is shown. docs/map-kinds.md says what each means.

A row has the kind, the ground that it belongs on, its stamps, and the brushes that draw it, if any do.
`paper:id` is for that paper alone, and `land:id` for the parchment and the street plan. A kind's id is stored
in saves, so none is ever removed.
"""

from dataclasses import dataclass
from typing import Literal, cast

# Where a thing belongs. "edge" is the rim of the map, and "indoors" means a room wherever there are rooms.
Ground = Literal["open", "indoors", "shore", "water", "river", "heights", "woods", "wetland", "edge"]

_LAND = """
river | river | plain-mark blueprint:pipes | land:river
canal | river | aqueduct blueprint:pipes | land:river land:tunnel blueprint:conduit
lake | open | water-drop water-tank | land:water
sea | water | big-wave | land:water
coast | shore | plain-mark |
island | water | island | land:coast
marsh | wetland | swamp | land:marsh
forest | woods | grove pinewood | parchment:forest parchment:pines streets:park blueprint:planters
mountain | heights | mountain | land:mountains
volcano | heights | volcano |
hills | heights | hills | land:hills
desert | open | cactus | land:dunes
plain | open | plain-mark | parchment:forest-wash streets:park
valley | heights | plain-mark | parchment:hills
rock | heights | rock cairn stone-pile |
cave | heights | cave-entrance |
spring | open | well streets:water-fountain oasis water-drop |
waterfall | river | waterfall |
ice | heights | iceberg |
crater | open | meteor-impact blueprint:breach |
region | open | plain-mark | parchment:gold-wash stars:violet-wash streets:blocks streets:houses streets:towers streets:warehouses blueprint:room
border | edge | flying-flag | land:border stars:border
nebula | open | star-swirl | stars:nebula
asteroids | open | asteroid burning-meteor | stars:asteroids
star | open | bright-star sun solar-system | stars:constellation
planet | open | planet ringed-planet moon |
portal | open | magic-portal stars:jump-gate vortex |
"""  # noqa: E501
_BUILT = """
road | open | old-wagon streets:traffic-lights-red stars:plain-mark blueprint:corridor | parchment:road streets:street stars:lane blueprint:corridor
railway | open | steam-locomotive subway-train | land:railway streets:metro blueprint:corridor
tunnel | heights | cave-entrance streets:tunnel-mouth blueprint:corridor stars:corridor tunnel-mouth | streets:tunnel blueprint:corridor
bridge | river | bridge |
wall | open | stone-wall | land:wall blueprint:bulkhead stars:border
dyke | shore | dam | land:wall
dam | river | dam |
gate | open | medieval-gate blueprint:airtight-hatch stars:jump-gate wooden-door airlock |
settlement | open | town streets:apartments blueprint:quarters stars:domed-city village city |
camp | open | camp stars:habitat-dome blueprint:bunk-beds |
castle | open | castle stars:defense-satellite blueprint:ray-gun fort tower |
tower | open | tower streets:offices stars:plain-mark blueprint:plain-mark control-tower |
palace | open | palace streets:family-house stars:domed-city blueprint:crown city-hall |
house | indoors | homestead streets:family-house blueprint:quarters stars:habitat-dome |
hall | indoors | viking-longhouse streets:city-hall blueprint:people stars:city-hall palace |
temple | indoors | temple streets:church cathedral pagoda shinto-shrine |
tomb | open | graveyard mausoleum pyramids |
monument | open | obelisk statue stones pyramids |
ruin | open | ruins streets:boarded-up blueprint:breach stars:derelict broken-wall |
harbour | shore | port streets:anchor stars:space-shuttle blueprint:airlock anchor cargo-crane |
lighthouse | shore | lighthouse stars:satellite-communication blueprint:satellite-communication |
mine | heights | gold-mine mine-wagon stone-pile |
farm | open | barn stars:greenhouse blueprint:greenhouse wheat | parchment:fields blueprint:planters
garden | open | rose streets:park-bench stars:greenhouse blueprint:greenhouse grove | streets:park blueprint:planters
mill | open | windmill stars:gears blueprint:gears water-mill |
workshop | indoors | anvil streets:factory blueprint:auto-repair stars:auto-repair factory |
market | indoors | shop |
inn | indoors | tavern-sign streets:martini blueprint:martini stars:martini hotel |
kitchen | indoors | cooking-pot streets:knife-fork coffee-cup hamburger |
store | indoors | barn streets:warehouse blueprint:cargo-crate stars:cargo-crate barrel | blueprint:cargo
bank | indoors | bank open-treasure-chest |
office | indoors | offices parchment:scroll-unfurled blueprint:briefcase | blueprint:desks
school | indoors | graduate-cap parchment:open-book |
library | indoors | open-book server-rack |
observatory | heights | observatory radar-dish |
laboratory | indoors | test-tubes |
hospital | indoors | hospital-cross blueprint:medical-pack stars:medical-pack |
prison | indoors | handcuffs tower |
theatre | indoors | drama-masks streets:theater microphone film-projector |
arena | open | soccer-field parchment:coliseum racetrack coliseum |
casino | indoors | rolling-dices poker-hand |
station | open | plain-mark streets:subway-train stars:defense-satellite blueprint:elevator |
mast | heights | radio-tower parchment:tower stars:satellite-communication blueprint:satellite-communication radar-dish |
power | indoors | power-generator parchment:gears blueprint:reactor stars:reactor nuclear-plant | blueprint:machinery
den | open | plain-mark parchment:cave-entrance hole nest-eggs |
room | indoors | plain-mark parchment:wooden-door wooden-door | blueprint:room
command | indoors | command-deck |
cryo | indoors | cryo-chamber | blueprint:pods
"""  # noqa: E501
_THINGS = """
ship | water | caravel streets:cargo-ship stars:spaceship blueprint:spaceship galleon sailboat drakkar |
wreck | water | ship-wreck stars:spaceship blueprint:spaceship derelict |
spacecraft | open | spaceship rocket space-shuttle scout-ship |
vehicle | open | old-wagon streets:city-car blueprint:city-car stars:lunar-module truck |
machine | indoors | gears |
computer | indoors | server-rack parchment:gears processor robot-antennas |
weapon | open | crossed-swords streets:revolver stars:ray-gun blueprint:ray-gun cannon |
treasure | open | open-treasure-chest crown |
writing | open | open-book parchment:scroll-unfurled scroll-unfurled |
art | open | painting statue |
music | open | harp streets:guitar blueprint:guitar stars:guitar compact-disc |
bones | open | dinosaur-bones skull-crossed-bones |
fire | open | fire |
tree | open | oak palm-tree pinewood |
crop | open | wheat corn grapes |
plant | open | herbs-bundle rose seedling |
timber | woods | wood-pile |
livestock | open | cow sheep goat |
fish | water | double-fish fishing-net spiral-shell |
beast | woods | paw-print deer wolf-head |
monster | heights | wyvern stars:alien-skull blueprint:alien-skull hydra giant spectre |
food | open | bread cornucopia meat |
drink | open | barrel streets:martini grapes |
cloth | open | rolled-cloth |
metal | heights | metal-bar gold-mine |
stone | heights | stone-pile brick-pile |
salt | shore | powder crystal-growth |
gem | heights | cut-diamond crystal-growth |
fuel | open | barrel streets:oil-drum stars:oil-drum blueprint:oil-drum gas-pump battery-pack coal-pile |
water | river | water-drop water-tank well |
air | open | whirlwind stars:bubbles blueprint:bubbles pipes |
medicine | open | round-potion streets:medical-pack blueprint:medical-pack stars:medical-pack |
money | open | coins-pile streets:money-stack blueprint:money-stack |
goods | open | cargo-crate parchment:barrel barrel amphora |
people | open | people camp flying-flag |
battle | open | crossed-swords |
idea | open | plain-mark scroll-unfurled open-book scales |
"""


def _for_paper(entries: tuple[str, ...], paper: str) -> list[str]:
    papers = (paper, "land") if paper in ("parchment", "streets") else (paper,)
    return [name for on, _, name in (entry.partition(":") for entry in entries) if on in papers]


@dataclass(frozen=True, slots=True)
class Kind:
    id: str
    group: Literal["land", "built", "thing"]
    ground: Ground
    _stamps: tuple[str, ...]
    _brushes: tuple[str, ...]

    def stamps(self, paper: str) -> list[str]:
        """Its pictures on a paper, the best first."""
        return [*_for_paper(self._stamps, paper), *(entry for entry in self._stamps if ":" not in entry)]

    def brushes(self, paper: str) -> list[str]:
        """What draws it on a paper: terrain brushes, "water", or a wash such as "gold-wash"."""
        return _for_paper(self._brushes, paper)


def _kind(group: Literal["land", "built", "thing"], row: str) -> Kind:
    name, ground, stamps, brushes = (cell.split() for cell in row.split("|"))
    return Kind(name[0], group, cast(Ground, ground[0]), tuple(stamps), tuple(brushes))


KINDS = {
    kind.id: kind
    for kind in (
        *(_kind("land", row) for row in _LAND.strip().splitlines()),
        *(_kind("built", row) for row in _BUILT.strip().splitlines()),
        *(_kind("thing", row) for row in _THINGS.strip().splitlines()),
    )
}
WAYS = ("road", "canal", "railway", "tunnel")  # the kinds that run from one place to another
