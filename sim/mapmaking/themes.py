"""What sets one kind of place apart from another. A new theme is a new entry here."""

from typing import NamedTuple

from sim.content.maps import GroundLook, TerrainLook
from sim.mapmaking import buildings, yards
from sim.mapmaking.plot import Feature


class Theme(NamedTuple):
    ground: GroundLook
    #: Drifts of other ground.
    drifts: GroundLook
    road: GroundLook
    road_cm: float
    side_streets: bool
    #: The ground along each side of a road.
    verge: GroundLook | None
    #: Whether a barrier parts two carriageways.
    divided: bool
    drain: TerrainLook
    home_wall: TerrainLook
    #: Stands in the middle of the table.
    landmark: Feature | None
    #: Dealt like a pack of cards along the roads, and then behind. The first is always on top.
    plots: tuple[Feature, ...]
    #: The most degrees that a plot is out of line with its road.
    askew: float
    #: Fill the open ground that is left.
    scraps: tuple[Feature, ...]
    wrecks: tuple[TerrainLook, ...]
    #: The length of road for each knot of wrecks.
    road_a_knot_cm: float
    #: The last word of a map's name, and the start of its description.
    names: tuple[str, ...]
    scenes: tuple[str, ...]


THEMES: dict[str, Theme] = {
    "town": Theme(
        ground="dust", drifts="ash", road="road", road_cm=12, side_streets=True, verge="concrete",
        divided=False, drain="trench", home_wall="brick", landmark=None,
        plots=(
            buildings.HOUSE, buildings.HOUSE, buildings.HOUSE, buildings.CORNER_SHOP,
            buildings.RUIN, yards.GARDEN, yards.CAR_PARK,
        ),
        askew=0,
        scraps=(yards.BROKEN_WALL, yards.BROKEN_WALL, yards.TREE, yards.WEEDS),
        wrecks=("car", "car", "car", "truck"), road_a_knot_cm=55,
        names=("Street", "Cross", "Row", "Corner", "Parade", "End", "Market"),
        scenes=("The roofless heart of a small town", "A high street that nobody came back to"),
    ),
    "industrial": Theme(
        ground="ash", drifts="mud", road="road", road_cm=10, side_streets=True, verge=None,
        divided=False, drain="sludge", home_wall="concrete", landmark=None,
        plots=(
            buildings.WAREHOUSE, buildings.WAREHOUSE, yards.CONTAINER_STACK, yards.TANK_FARM,
            yards.SCRAPYARD, yards.CONTAINER_STACK, buildings.HUT,
        ),
        askew=0,
        scraps=(yards.PIPE_RUN, yards.LONE_CONTAINER, yards.BROKEN_WALL, yards.TYRE_WALL),
        wrecks=("truck", "truck", "car"), road_a_knot_cm=75,
        names=("Works", "Depot", "Yard", "Sidings", "Foundry", "Wharf", "Mill"),
        scenes=("A works whose last shift never clocked off", "A freight yard left to rust"),
    ),
    "highway": Theme(
        ground="dust", drifts="mud", road="road", road_cm=25, side_streets=False, verge=None,
        divided=True, drain="sludge", home_wall="concrete", landmark=None,
        plots=(
            buildings.FILLING_STATION, buildings.HOUSE, buildings.RUIN, yards.CAR_PARK,
            yards.OUTCROP, yards.GROVE, buildings.HUT,
        ),
        askew=3,
        scraps=(yards.BOULDER, yards.BOULDER, yards.WEEDS, yards.TREE, yards.TYRE_WALL),
        wrecks=("car", "car", "truck"), road_a_knot_cm=22,
        names=("Bypass", "Services", "Mile", "Turnpike", "Tailback", "Straight"),
        scenes=("The road out, where the traffic stopped for good", "Four lanes of wrecks"),
    ),
    "camp": Theme(
        ground="dust", drifts="ash", road="mud", road_cm=7, side_streets=True, verge=None,
        divided=False, drain="trench", home_wall="rock", landmark=yards.STOCKADE,
        plots=(buildings.HUT, buildings.HUT, yards.PEN, yards.DUGOUT, yards.OUTCROP, yards.GROVE),
        askew=18,
        scraps=(yards.BOULDER, yards.BOULDER, yards.WEEDS, yards.TREE, yards.TYRE_WALL),
        wrecks=("car", "car", "truck"), road_a_knot_cm=80,
        names=("Camp", "Hollow", "Stockade", "Wells", "Rest", "Flats", "Claim"),
        scenes=("A stockade in the wastes, abandoned in a night", "A traders' camp gone quiet"),
    ),
}  # fmt: skip
