"""Names for figures that nobody has named."""

from collections.abc import Callable, Iterable
from itertools import count

# So many that two gangs seldom share one.
_NAMES = (
    "Adder Alder Amber Anvil Arc Ash Auger Awl Axle Badger Bale Ballast Barb Barley Basalt Beacon "
    "Beetle Bellows Bevel Bilge Birch Bittern Bobbin Bolt Borax Bracken Bramble Brass Briar Brick "
    "Brine Bristle Buckle Bunting Burr Cable Cairn Caliper Cam Candle Canvas Carbon Caulk Chaff "
    "Chalk Char Chisel Chrome Clamp Clay Cleat Clinker Clove Cobalt Cobb Cog Coil Comfrey Coot "
    "Copper Cork Cotter Crank Cricket Crimp Crow Curlew Dace Damper Damson Dapple Darn Delta Dent "
    "Derrick Dial Diesel Diode Dipper Ditch Dowel Drift Dross Dune Dunlin Dusk Dynamo Earwig Echo "
    "Eddy Eel Elm Ember Emery Ermine Fallow Fathom Fen Fennel Fern Ferrule Finch Flange Flare "
    "Flax Flint Flue Flux Forge Fret Frost Furrow Furze Fuse Gable Gaff Gale Gannet Gantry Garnet "
    "Gasket Gauge Gimbal Gimlet Girder Gnat Gorse Gravel Grebe Grist Grit Grommet Gudgeon Gull "
    "Gusset Hail Halyard Hare Harrow Hasp Hatch Hawser Hazel Heath Hemp Heron Hinge Hob Holly "
    "Hopper Hornet Husk Indigo Ingot Iodine Ivy Jackdaw Jasper Jet Jib Jink Joist Juniper Jute "
    "Kale Keel Kelp Kerf Kestrel Kiln Kite Knurl Ladle Lanyard Lapwing Larch Lark Latch Lathe "
    "Ledger Lichen Limpet Linnet Lint Loam Locust Lode Lug Lumen Lye Lynx Madder Mallet Mallow "
    "Mantis Marl Marrow Marten Mica Midge Mink Minnow Mire Mortar Moth Mullein Myrtle Neon Nettle "
    "Newt Nickel Nitre Notch Nozzle Oakum Ochre Ohm Onyx Osier Otter Ouzel Oxide Pallet Parch "
    "Pawl Peat Pebble Perch Petrel Pewter Pike Pinion Pipit Piston Pitch Plinth Plover Plumb "
    "Pulley Pumice Putty Pyrite Quartz Quench Quill Quince Radish Rafter Ragwort Rasp Ratchet "
    "Reed Relay Resin Rill Rime Rivet Roach Rook Rotor Rowan Rudder Rue Rust Rye Sable Saffron "
    "Sallow Scree Scythe Sedge Shackle Shale Shard Shim Shrew Shrike Sickle Silt Siskin Skein "
    "Skink Slate Sleet Sloe Sluice Smelt Snipe Socket Solder Soot Sorrel Spar Spigot Spindle "
    "Splint Sprat Sprocket Spruce Squall Static Stave Stoat Strut Sump Swift Tack Talc Tallow "
    "Tansy Tappet Tarn Teal Teasel Tench Tern Tether Thatch Thimble Thistle Thrush Tiller Tinder "
    "Tine Toad Toggle Tor Torque Trestle Trivet Trowel Tuff Twine Umber Valve Vane Vellum Verge "
    "Vesper Vetch Vole Volt Wader Warp Wasp Wattle Weasel Wedge Weevil Weld Whelk Whin Wick "
    "Willow Winch Wisp Woad Wrack Wren Yarrow Yew Yoke Zinc"
)


def fresh_name(taken: Iterable[str], pick: Callable[[int], int]) -> str:
    """`pick(n)` chooses an index below n. Once every name is taken, they are numbered."""
    used = {name.casefold() for name in taken}
    rounds = ([f"{name} {n}".removesuffix(" 1") for name in _NAMES.split()] for n in count(1))
    free = next(filter(None, ([n for n in names if n.casefold() not in used] for names in rounds)))
    return free[pick(len(free))]
