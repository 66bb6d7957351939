"""Files in the user's folder, which every test has to itself."""

from sim.content.reader import MOST_BYTES
from sim.storage.folder import UserFolder

LONGBOW_RULES = """\
name = "Bows"
switches = { passes_per_turn = 7 }
[guns.longbow]
name = "longbow"
dice = 1
damage = "3D4"
short_cm = 30
long_cm = 50
cost = 11
"""
LONGBOW_GANG = """\
name = "[bold]Archers{0}"
figures = [{ name = "\\u200b", quality = "veteran", roles = ["leader"], kit = ["Longbow"] }]
"""

#: The only way out of the west zone is 2.8 cm wide.
NARROW_DOOR = """
name = "Narrow door"
width_cm = 100
height_cm = 70
home_zones = [
  { name = "west", at = [11, 35], size = [20, 30] },
  { name = "east", at = [89, 35], size = [20, 30] },
]
terrain = [
  { kind = "wall", at = [24, 16.8], size = [1, 33.6] },
  { kind = "wall", at = [24, 53.2], size = [1, 33.6] },
]
"""


def put(kind, name, text):
    path = UserFolder.usual().content(kind) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def put_bad_files():
    (folder := UserFolder.usual().content("map") / "folder.toml").mkdir(parents=True)
    return [
        folder,
        put("map", "shapeless.toml", 'name = "A"\nhome_zones = [{ name = "A" }, { name = "B" }]'),
        put("gang", "huge.toml", "#" * (MOST_BYTES + 1)),
        put("scenario", "empty.toml", ""),
        put("ruleset", "[odd] {name}.TOML", "[ap]\nserch = 1"),
        put("personality", "broken.toml", "name = "),
    ]
