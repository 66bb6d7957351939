"""Names for figures that nobody has named."""

from collections.abc import Callable, Iterable
from itertools import count

_NAMES = (
    "Ash Bolt Bramble Brick Burr Candle Chalk Cobb Coil Crow Dace Dial Ditch Dusk Ember Fathom "
    "Fen Flint Fuse Gasket Gauge Grit Gull Hatch Heron Hob Husk Ingot Jink Jute Keel Kestrel "
    "Lark Latch Lint Lode Marrow Midge Moth Nettle Notch Ochre Pike Pitch Quill Ratchet Reed "
    "Rivet Rust Sallow Sedge Shale Shim Slate Sloe Soot Spar Stoat Tack Tallow Teal Thistle "
    "Tinder Toggle Torque Valve Vetch Vole Wick Winch Yarrow Zinc"
)


def fresh_name(taken: Iterable[str], pick: Callable[[int], int]) -> str:
    """`pick(n)` chooses an index below n. Once every name is taken, they are numbered."""
    used = {name.casefold() for name in taken}
    rounds = ([f"{name} {n}".removesuffix(" 1") for name in _NAMES.split()] for n in count(1))
    free = next(filter(None, ([n for n in names if n.casefold() not in used] for names in rounds)))
    return free[pick(len(free))]
