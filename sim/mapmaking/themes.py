"""Describe each kind of place that can be generated. A new theme is a new entry here."""

from typing import NamedTuple

from sim.content.maps import GroundLook, TerrainLook
from sim.mapmaking import buildings, landmarks, yards
from sim.mapmaking.plot import Feature


class Theme(NamedTuple):
    ground: GroundLook
    #: Drifts of other ground.
    drifts: tuple[GroundLook, ...]
    road: GroundLook
    road_cm: float
    side_streets: bool
    #: The ground along each side of a road.
    verge: GroundLook | None
    #: Whether a barrier parts two carriageways.
    divided: bool
    drain: TerrainLook
    home_walls: tuple[TerrainLook, ...]
    #: Stands in the middle of every table for four, and of this share of those for two.
    landmark: Feature
    landmark_share: float
    #: The first is built once. The rest are dealt like cards, along the roads and then behind.
    plots: tuple[Feature, ...]
    #: The most degrees that a plot is out of line with its road.
    askew_deg: float
    #: Fill the open ground that is left.
    fillers: tuple[Feature, ...]
    wrecks: tuple[TerrainLook, ...]
    #: The length of road for each row of wrecks.
    road_per_wreck_row_cm: float
    #: The last word of a map's name, and the start of its description.
    names: tuple[str, ...]
    scenes: tuple[str, ...]


THEMES: dict[str, Theme] = {
    "town": Theme(
        ground="dust", drifts=("grass", "grass", "ash"),
        road="road", road_cm=12, side_streets=True, verge="concrete", divided=False,
        drain="trench", home_walls=("brick", "concrete", "brick"),
        landmark=landmarks.MEMORIAL, landmark_share=0.25,
        plots=(
            buildings.CORNER_SHOP, buildings.HOUSE, buildings.HOUSE, buildings.HOUSE,
            buildings.HUT, buildings.RUIN, yards.GARDEN, yards.CAR_PARK,
        ),
        askew_deg=0,
        fillers=(yards.BROKEN_WALL, yards.BROKEN_WALL, yards.TREE, yards.WEEDS),
        wrecks=("car", "car", "car", "car", "truck", "bus"), road_per_wreck_row_cm=75,
        names=("Street", "Cross", "Row", "Corner", "Parade", "End", "Market"),
        scenes=("The roofless heart of a small town", "A high street that nobody came back to"),
    ),
    "industrial": Theme(
        ground="concrete", drifts=("clinker", "clinker", "oil"),
        road="road", road_cm=10, side_streets=True, verge=None, divided=False,
        drain="sludge", home_walls=("steel", "brick", "scrap"),
        landmark=landmarks.SILO, landmark_share=0.25,
        plots=(
            buildings.WAREHOUSE, buildings.WAREHOUSE, yards.CONTAINER_STACK, yards.TANK_FARM,
            yards.SCRAPYARD, yards.CONTAINER_STACK, buildings.HUT,
        ),
        askew_deg=0,
        fillers=(
            yards.PIPE_RUN, yards.LONE_CONTAINER, yards.DRUM_STORE, yards.GENERATOR,
            yards.SCRAP_HEAP,
        ),
        wrecks=("truck", "truck", "car"), road_per_wreck_row_cm=90,
        names=("Works", "Depot", "Yard", "Sidings", "Foundry", "Wharf", "Mill"),
        scenes=("A works whose last shift never clocked off", "A freight yard left to rust"),
    ),
    "highway": Theme(
        ground="dust", drifts=("grass", "mud"),
        road="road", road_cm=25, side_streets=False, verge=None, divided=True,
        drain="sludge", home_walls=("concrete", "rock", "brick"),
        landmark=landmarks.FALLEN_BRIDGE, landmark_share=0.3,
        plots=(
            buildings.FILLING_STATION, buildings.HOUSE, buildings.RUIN, yards.CAR_PARK,
            yards.OUTCROP, yards.GROVE, buildings.HUT,
        ),
        askew_deg=3,
        fillers=(yards.BOULDER, yards.BOULDER, yards.WEEDS, yards.TREE, yards.TYRE_WALL),
        wrecks=("car", "car", "car", "car", "truck", "bus"), road_per_wreck_row_cm=24,
        names=("Bypass", "Services", "Mile", "Turnpike", "Tailback", "Straight"),
        scenes=("The road out, where the traffic stopped for good", "Four lanes going nowhere"),
    ),
    "camp": Theme(
        ground="dust", drifts=("silt", "silt", "ash"),
        road="mud", road_cm=7, side_streets=True, verge=None, divided=False,
        drain="trench", home_walls=("rock", "rock", "scrap"),
        landmark=landmarks.STOCKADE, landmark_share=1,
        plots=(
            yards.PEN, buildings.SHACK, buildings.SHACK, buildings.SHACK, yards.DUGOUT,
            yards.OUTCROP, yards.GROVE,
        ),
        askew_deg=18,
        fillers=(yards.BOULDER, yards.SCRAP_HEAP, yards.WEEDS, yards.TREE, yards.TYRE_WALL),
        wrecks=("car", "car", "truck"), road_per_wreck_row_cm=80,
        names=("Camp", "Hollow", "Stockade", "Wells", "Rest", "Flats", "Claim"),
        scenes=("A stockade in the wastes, abandoned in a night", "A traders' camp gone quiet"),
    ),
}  # fmt: skip
