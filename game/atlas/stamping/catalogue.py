"""Every stamp: its id, who drew it, its tint, its name and other words that find it.

An id is stored in saves, so none is ever removed. Those by "regnal" are in buildings.py, symbols.py and
sights.py. The rest are the icons of the same name from game-icons.net, under CC BY 3.0.
"""

from game.language import N_

AUTHORS = {
    "lorc": "Lorc",
    "delapouite": "Delapouite",
    "skoll": "Skoll",
    "caro-asercion": "Caro Asercion",
    "heavenly-dog": "HeavenlyDog",
    "cathelineau": "Cathelineau",
    "sbed": "Sbed",
    "andymeneely": "Andy Meneely",
}

CATEGORIES = {
    N_("Settlements"): """
capital | regnal | stone | Capital | city throne seat empire
city | regnal | stone | City | walled settlement metropolis
town | regnal | stone | Town | settlement city market
village | regnal | stone | Village | settlement hamlet colony people homes
homestead | regnal | stone | Homestead | farm house home cottage
castle | regnal | stone | Castle | fortress stronghold keep defence
fort | regnal | stone | Fort | outpost barracks garrison army military defence wall
tower | regnal | stone | Tower | watchtower outpost prison
palace | regnal | stone | Palace | wonder ruler court government
cathedral | regnal | stone | Cathedral | church religion faith monastery wonder
temple | regnal | stone | Temple | shrine religion god academy senate wonder monument
port | regnal | stone | Port | harbour harbor dock trade coast
camp | regnal | stone | Camp | tents nomads army refugees tribe group
ruins | regnal | stone | Ruins | ancient destroyed disaster abandoned discovery
bridge | regnal | stone | Bridge | crossing road infrastructure
lighthouse | regnal | stone | Lighthouse | beacon coast wonder
pyramids | regnal | stone | Pyramids | wonder tomb monument
stones | regnal | stone | Standing stones | henge monument sacred ritual
skyline | regnal | stone | Skyline | modern city skyscraper downtown
huts-village | delapouite | earth | Huts | village tribe people
viking-longhouse | delapouite | earth | Longhouse | hall clan
pagoda | delapouite | roof | Pagoda | temple shrine
shinto-shrine | delapouite | roof | Shrine gate | temple sacred
mayan-pyramid | delapouite | earth | Step pyramid | temple ziggurat wonder
egyptian-sphinx | delapouite | gold | Sphinx | wonder statue monument
obelisk | delapouite | earth | Obelisk | monument memorial wonder
coliseum | delapouite | earth | Arena | games sport stadium festival wonder
aqueduct | delapouite | earth | Aqueduct | water canal irrigation infrastructure
graveyard | delapouite | slate | Graveyard | death tomb cemetery plague funeral
tavern-sign | delapouite | earth | Tavern | inn bar club
shop | delapouite | roof | Market | shop trade merchant store
bank | delapouite | gold | Bank | treasury wealth money tax
observatory | delapouite | slate | Observatory | science stars university research
well | delapouite | earth | Well | water spring
""",
    N_("Terrain"): """
mountain | regnal | stone | Mountain | peak range
hills | regnal | stone | Hills | downs highland
volcano | regnal | stone | Volcano | eruption lava disaster
grove | regnal | stone | Grove | trees forest wood park
pinewood | regnal | stone | Pinewood | trees forest fir
cairn | regnal | stone | Cairn | marker landmark place rocks
compass | regnal | stone | Compass rose | north ornament
oak | lorc | leaf | Great oak | tree sacred
palm-tree | delapouite | leaf | Palm | tree tropical beach
cactus | delapouite | leaf | Cactus | desert drought
oasis | delapouite | leaf | Oasis | desert water spring
swamp | delapouite | pine | Swamp | marsh bog
mushrooms | delapouite | roof | Mushrooms | fungus
cave-entrance | delapouite | earth | Cave | cavern tunnel discovery
island | delapouite | leaf | Islet | island
iceberg | delapouite | water | Iceberg | ice glacier winter cold
big-wave | lorc | water | Great wave | flood storm sea disaster
meteor-impact | lorc | roof | Crater | meteor impact disaster
""",
    N_("Resources"): """
wheat | lorc | gold | Grain | wheat farm food crop harvest agriculture rice famine
grapes | lorc | violet | Vines | grapes wine fruit orchard
herbs-bundle | delapouite | leaf | Herbs | spice medicine tea plant
wood-pile | delapouite | earth | Timber | wood lumber logs
stone-pile | delapouite | slate | Stone | quarry marble rock clay salt
gold-mine | delapouite | gold | Mine | gold ore coal silver resource
metal-bar | lorc | slate | Metal | iron copper steel ingot tin bronze silver
cut-diamond | lorc | water | Gems | diamond jewel luxury
crystal-growth | lorc | violet | Crystals | mineral magic salt resource
coins-pile | delapouite | gold | Coins | gold money wealth trade
open-treasure-chest | skoll | gold | Treasure | chest riches relic discovery
fishing-net | lorc | water | Fishery | fish net food
spiral-shell | lorc | roof | Shells | pearl dye
sheep | delapouite | stone | Sheep | wool livestock herd
cow | delapouite | earth | Cattle | cow livestock herd leather milk
bee | lorc | gold | Bee | honey wax hive
bread | delapouite | gold | Bread | food granary bakery
cornucopia | delapouite | gold | Plenty | harvest feast resource
""",
    N_("Creatures"): """
sea-serpent | lorc | pine | Sea serpent | monster beast
kraken-tentacle | delapouite | violet | Kraken | monster sea
sperm-whale | delapouite | slate | Whale | sea oil
octopus | lorc | roof | Octopus | sea
wyvern | lorc | roof | Wyvern | dragon monster beast
dragon-head | lorc | roof | Dragon | monster threat
hydra | lorc | pine | Hydra | monster
giant | delapouite | earth | Giant | monster titan
centaur | delapouite | earth | Centaur | myth
lion | lorc | gold | Lion | cat beast animal
wolf-head | lorc | slate | Wolf | beast pack animal fur
bear-head | delapouite | earth | Bear | beast animal fur
fox-head | lorc | roof | Fox | animal fur
stag-head | lorc | earth | Stag | deer animal
deer | caro-asercion | earth | Deer | game hunting animal
boar | caro-asercion | earth | Boar | pig hunting animal
bull | lorc | earth | Bull | ox animal
chess-knight | skoll | earth | Horse | animal stable knight
camel | delapouite | gold | Camel | caravan desert trade
elephant | delapouite | slate | Elephant | ivory animal
eagle-emblem | lorc | gold | Eagle | bird
raven | lorc | slate | Raven | crow bird omen
owl | lorc | earth | Owl | bird wisdom
snake | lorc | leaf | Serpent | snake poison
rat | delapouite | slate | Rat | plague vermin disease
spectre | lorc | stone | Ghost | spirit haunted
""",
    N_("Industry"): """
windmill | regnal | stone | Windmill | mill farm flour
water-mill | caro-asercion | earth | Water mill | wheel river
barn | delapouite | roof | Barn | farm granary storehouse
anvil | lorc | slate | Forge | anvil smith workshop craft tools
crane | delapouite | gold | Crane | building construction project
factory | delapouite | roof | Factory | industry pollution works
gears | lorc | gold | Gears | machine invention technology project
mine-wagon | delapouite | slate | Mine cart | coal ore
dam | delapouite | slate | Dam | reservoir power water
nuclear-plant | delapouite | slate | Power station | nuclear energy reactor
gas-pump | delapouite | roof | Fuel | oil gas petrol
steam-locomotive | delapouite | slate | Railway | train steam transport
old-wagon | delapouite | earth | Wagon | caravan trade migration road
galleon | lorc | earth | Galleon | ship navy fleet trade
caravel | delapouite | earth | Caravel | ship explore voyage
drakkar | delapouite | roof | Longship | ship raiders
sailboat | delapouite | earth | Boat | ship ferry fishing
cargo-ship | delapouite | slate | Freighter | ship cargo trade
ship-wreck | delapouite | earth | Shipwreck | sunk disaster
zeppelin | skoll | gold | Airship | flight
city-car | delapouite | roof | Car | traffic road
""",
    N_("War and peace"): """
crossed-swords | lorc | slate | Battle | swords war conflict army fight
mounted-knight | skoll | slate | Knight | cavalry army
catapult | heavenly-dog | earth | Catapult | siege weapon
chariot | cathelineau | gold | Chariot | army race
cannon | lorc | slate | Cannon | gun artillery weapon
battle-tank | lorc | pine | Tank | army weapon
uprising | delapouite | roof | Uprising | revolt protest riot rebels group
mailed-fist | lorc | slate | Fist | strength power
plain-dagger | lorc | slate | Dagger | murder assassin crime
skull-crossed-bones | lorc | stone | Skull | danger death pirates plague
flying-flag | lorc | roof | Flag | banner claim nation neighbour group
crown | lorc | gold | Crown | king queen ruler leader character
scales | lorc | gold | Scales | law justice court trade
open-book | lorc | earth | Book | library school university knowledge
scroll-unfurled | lorc | earth | Scroll | treaty law decree
drama-masks | lorc | violet | Masks | theatre art culture festival
harp | delapouite | gold | Harp | music art
guitar | lorc | roof | Guitar | music band
audio-cassette | delapouite | slate | Cassette | music record label
fedora | lorc | slate | Fedora | hat mafia gang crime
top-hat | lorc | slate | Top hat | rich business
key | lorc | gold | Key | secret
anchor | lorc | slate | Anchor | harbour navy
rose | lorc | roof | Rose | flower garden love
sun | lorc | gold | Sun | star god light
moon | lorc | stone | Moon | night
all-seeing-eye | delapouite | gold | Eye | cult spy prophecy
hospital-cross | lorc | roof | Hospital | medicine healer disease
""",
    N_("Science fiction"): """
domed-city | regnal | stone | Domed city | colony settlement space future
habitat-dome | delapouite | water | Habitat | dome base colony space
ringed-planet | lorc | gold | Ringed planet | world space
solar-system | delapouite | gold | Star system | orbit space
star-swirl | lorc | violet | Galaxy | nebula stars space
asteroid | delapouite | earth | Asteroid | rock space mining
burning-meteor | lorc | roof | Comet | meteor omen space
rocket | lorc | roof | Rocket | starship spaceship launch space
space-shuttle | delapouite | slate | Shuttle | starship spaceship spaceport
lunar-module | delapouite | gold | Lander | probe space
defense-satellite | delapouite | slate | Satellite | station orbit space
satellite-communication | delapouite | slate | Relay | signal radio space
star-gate | delapouite | violet | Star gate | portal wormhole space
magic-portal | lorc | violet | Portal | magic rift
ufo | delapouite | pine | Saucer | alien ufo starship
alien-skull | lorc | leaf | Alien | creature
astronaut-helmet | delapouite | water | Astronaut | explorer space
robot-antennas | delapouite | slate | Robot | android machine computer
missile-mech | lorc | slate | Mech | walker army robot
ray-gun | lorc | roof | Ray gun | laser weapon
mushroom-cloud | lorc | roof | Blast | bomb nuclear disaster
planet | regnal | stone | Planet | world homeworld colony capital city settlement
bright-star | regnal | stone | Star | sun landmark terrain
spaceship | delapouite | slate | Starship | ship fleet ark army wreck discovery
scout-ship | delapouite | water | Scout | ship probe explorer discovery
radar-dish | lorc | slate | Sensor array | antenna telescope signal listening work discovery
""",
    N_("On board"): """
command-deck | regnal | stone | Command deck | bridge helm capital captain
reactor | regnal | stone | Reactor | core engine drive power energy fuel work
airlock | regnal | stone | Airlock | hatch door dock gate exit lock
corridor | regnal | stone | Corridor | passage tunnel junction shaft spine route terrain
quarters | regnal | stone | Quarters | cabins habitat homes deck city settlement colony
greenhouse | delapouite | leaf | Hydroponics | garden farm food green algae forest terrain
seedling | delapouite | leaf | Seed bank | plants seeds soil grain crop resource
cryo-chamber | delapouite | water | Cryo vault | sleepers pods cold frozen stasis tomb landmark discovery
bunk-beds | delapouite | earth | Bunks | barracks dormitory crew settlement
server-rack | delapouite | slate | Computer core | data archive library mind memory records work
processor | lorc | gold | Circuits | chip electronics machine parts resource
battery-pack | sbed | gold | Power cells | battery energy charge resource
power-generator | delapouite | roof | Generator | engine thruster power work
water-tank | delapouite | water | Water tank | reservoir ice cistern lake resource terrain
pipes | delapouite | slate | Pipes | ducts vents air oxygen plumbing terrain
recycle | lorc | leaf | Recycler | waste scrap salvage work
auto-repair | lorc | slate | Workshop | repair tools printer foundry factory work
cargo-crate | delapouite | earth | Cargo | hold store supplies crates market metal resource
medical-pack | sbed | roof | Sick bay | medicine clinic hospital healing doctor
test-tubes | lorc | violet | Laboratory | science research school genes discovery
cooking-pot | delapouite | earth | Galley | kitchen mess canteen food
elevator | delapouite | slate | Lift | elevator shaft terrain
airtight-hatch | delapouite | gold | Sealed hatch | bulkhead vault hidden secret discovery landmark
space-suit | lorc | stone | Suit | spacewalk hull statue monument
control-tower | delapouite | slate | Control | lookout observation dome watch landmark
""",
    N_("City"): """
city-hall | regnal | stone | City hall | court courthouse government mayor museum capital landmark
offices | regnal | stone | Offices | tower headquarters company business work
apartments | regnal | stone | Apartments | flats tenement housing district quarter city settlement
hotel | regnal | stone | Hotel | resort penthouse strip landmark
warehouse | regnal | stone | Warehouse | depot store brewery yard hideout discovery
row-houses | regnal | stone | Terrace | houses street suburb neighbourhood heights city settlement terrain
family-house | delapouite | roof | House | home safe mansion
police-car | delapouite | water | Police | precinct patrol cops raid station
police-badge | andymeneely | gold | Badge | police detective agent feds informers
handcuffs | lorc | slate | Jail | prison arrest police judge
revolver | delapouite | slate | Gun | murder muscle heist war
rolling-dices | delapouite | roof | Casino | gambling dice betting racket
poker-hand | lorc | stone | Card room | gambling poker favours debts
martini | lorc | violet | Bar | club nightclub speakeasy whisky drink lounge
microphone | delapouite | slate | Studio | stage singer venue music wiretap voice
compact-disc | delapouite | violet | Records | album hit single tapes pressing songs
radio-tower | delapouite | roof | Radio mast | station broadcast television airplay landmark
newspaper | delapouite | stone | Newspaper | press news scandal blackmail books discovery
briefcase | delapouite | earth | Briefcase | lawyer contract deal business secret resource
money-stack | delapouite | leaf | Cash | money bank bribe royalties resource
truck | delapouite | roof | Truck | lorry shipment haulage tour van resource
cargo-crane | lorc | gold | Docks | harbour port pier waterfront marina terrain
subway-train | caro-asercion | slate | Metro | subway underground tunnel rail station terrain
bus | delapouite | gold | Bus | coach depot tour
traffic-lights-red | delapouite | roof | Crossing | junction traffic road
park-bench | delapouite | leaf | Park | garden square green terrain
water-fountain | delapouite | water | Fountain | square plaza monument landmark
church | delapouite | stone | Church | chapel cathedral funeral wedding tomb landmark
theater | delapouite | violet | Theatre | opera hall concert stadium work
film-projector | delapouite | slate | Cinema | film video
hamburger | delapouite | gold | Diner | restaurant kitchen food
coffee-cup | delapouite | earth | Café | coffee meeting
graduate-cap | delapouite | slate | College | school university academy campus library
broken-wall | delapouite | slate | Wreckage | ruins rubble abandoned destroyed
position-marker | delapouite | roof | Pin | place marker spot
""",
    N_("Landmarks"): """
plain-mark | regnal | stone | Plain mark | place point spot
waterfall | regnal | stone | Waterfall | falls cascade
statue | regnal | stone | Statue | colossus memorial
stairs | regnal | stone | Stairs | steps
ferris-wheel | regnal | stone | Big wheel | fair ferris
people | regnal | stone | People | folk crowd
rock | lorc | slate | Boulder | crag cliff
hole | delapouite | earth | Burrow | pit den
nest-eggs | delapouite | earth | Nest | eggs
vortex | lorc | violet | Vortex | anomaly whirlpool
stone-wall | delapouite | stone | Stone wall | barrier
medieval-gate | delapouite | stone | Gatehouse | portcullis
wooden-door | lorc | earth | Door | room
window | delapouite | water | Window | view
arc-triomphe | delapouite | stone | Arch | triumph
clock-tower | caro-asercion | stone | Clock tower | belfry
ringing-bell | lorc | gold | Bell | alarm
dinosaur-bones | lorc | stone | Bones | skeleton fossil
fire | sbed | roof | Fire | flame
commercial-airplane | delapouite | slate | Aeroplane | airport
red-planet | regnal | stone | Red planet | world colony desert mars
gas-giant | regnal | stone | Gas giant | planet world colony
derelict | regnal | stone | Derelict | ruins wreck abandoned destroyed station
breach | regnal | stone | Breach | ruins wreck abandoned destroyed hull sealed
boarded-up | regnal | stone | Boarded-up building | ruins abandoned destroyed slum
premises | regnal | stone | Premises | building restaurant club shopfront
jump-gate | regnal | stone | Jump gate | portal ring space
mausoleum | regnal | stone | Mausoleum | tomb crypt
tunnel-mouth | regnal | stone | Tunnel | underpass arch
workstation | regnal | stone | Desk | department office
racetrack | regnal | stone | Racetrack | racecourse horses
soccer-field | delapouite | leaf | Sports ground | stadium pitch football
weight-lifting-up | delapouite | slate | Gym | weights fitness
boxing-glove | lorc | roof | Boxing | ring fight
knife-fork | lorc | slate | Restaurant | dining meal
washing-machine | delapouite | water | Laundry | washing
""",
    N_("Goods"): """
water-drop | sbed | water | Water | drop rain
whirlwind | lorc | water | Wind | air
powder | lorc | stone | Salt | powder dust
coal-pile | delapouite | slate | Coal | peat charcoal
brick-pile | delapouite | roof | Bricks | clay
reed | delapouite | leaf | Reeds | rushes cane
corn | delapouite | gold | Maize | corn
shiny-apple | lorc | roof | Fruit | apple orchard
raspberry | delapouite | roof | Berries | bramble
carrot | delapouite | roof | Vegetables | roots carrot
acorn | lorc | earth | Acorn | nuts
double-fish | delapouite | water | Fish | salmon herring
goat | skoll | earth | Goat | herd
paw-print | lorc | earth | Tracks | paw animal
feather | lorc | stone | Feather | poultry quill
animal-hide | delapouite | earth | Hides | fur leather
meat | lorc | roof | Meat | ham
cheese-wedge | lorc | gold | Cheese | dairy
barrel | delapouite | earth | Barrel | ale beer
amphora | delapouite | roof | Jar | pottery amphora
rolled-cloth | delapouite | violet | Cloth | silk linen
round-potion | caro-asercion | leaf | Potion | remedy
painting | regnal | stone | Painting | portrait mural
amber | regnal | stone | Amber | resin
atom | skoll | violet | Atom | antimatter isotope uranium
oil-drum | skoll | roof | Fuel drum | oil petrol
bubbles | lorc | water | Bubbles | oxygen air
algae | delapouite | leaf | Seaweed | algae kelp
cigar | delapouite | earth | Cigar | tobacco
""",
}
