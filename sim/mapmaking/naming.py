"""Name a table, and describe a generated one."""

import unicodedata
from collections import Counter
from pathlib import Path

from sim.content.maps import Map
from sim.mapmaking.seeded_random import SeededRandom
from sim.mapmaking.themes import Theme

_EPITHETS = ("", "", "", "Old", "Low", "High", "North", "South", "Far", "Little", "Upper", "New")
_FIRST_WORDS = (
    "Ashen", "Bitter", "Blister", "Bone", "Brine", "Candle", "Carrion", "Cinder", "Clinker",
    "Cobalt", "Copper", "Crow", "Diesel", "Ember", "Fever", "Flint", "Gallows", "Glass", "Hunger",
    "Jackal", "Lantern", "Lime", "Magpie", "Mercy", "Nettle", "Pitch", "Pylon", "Radium", "Rivet",
    "Rust", "Salt", "Shiver", "Siren", "Slag", "Sulphur", "Tallow", "Thistle", "Tinder", "Vulture",
    "Widow",
)  # fmt: skip


def name(theme: Theme, rng: SeededRandom) -> str:
    return " ".join(rng.one_of(words) for words in (_EPITHETS, _FIRST_WORDS, theme.names)).strip()


def description(theme: Theme, map_: Map, rng: SeededRandom) -> str:
    kinds = Counter(piece.kind for piece in map_.terrain)
    places = len(map_.hiding_places) + sum(piece.hiding_place for piece in map_.terrain)
    wrecks = "a wreck" if kinds["platform"] == 1 else f"{kinds['platform']} wrecks"
    drains = "a drain" if kinds["gap"] == 1 else f"{kinds['gap']} drains"
    scene = rng.one_of(theme.scenes)
    return f"{scene}: {places} places to search, {wrecks} to climb and {drains} to jump."


def name_from_file(path: Path) -> str:
    stem = unicodedata.normalize("NFC", path.stem)
    letters = "".join(c if c.isprintable() and c not in "_-" else " " for c in stem)
    words = (word.capitalize() if word.islower() else word for word in letters.split())
    return " ".join(words)[:60].strip() or "Imported map"
