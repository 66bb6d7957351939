"""A gang as the text of its file, laid out as a person would write it."""

from sim.content.gangs import TABLES, Gang
from sim.content.toml_text import stated, toml_value

# The photo is a page of data, so it comes last.
_ORDER = ("name", "kind", "quality", "roles", "skills", "kit", "base_cm", "injuries", "photo")


def gang_text(gang: Gang) -> str:
    """TOML that reads back to an equal gang, but for the id, which is the name of the file."""
    heading = {"format": gang.format} | dict(stated(gang))
    below = "id", "figures", *TABLES
    blocks = [[f"{k} = {toml_value(v)}" for k, v in heading.items() if k not in below]]
    for table in TABLES:
        for id_, design in getattr(gang, table).items():
            lines = (f"{key} = {toml_value(value)}" for key, value in stated(design))
            blocks.append([f"[{table}.{id_ if id_.isascii() else toml_value(id_)}]", *lines])
    for profile in gang.figures:
        fields = sorted(stated(profile), key=lambda field: _ORDER.index(field[0]))
        blocks.append(["[[figures]]", *(f"{key} = {toml_value(value)}" for key, value in fields)])
    return "\n\n".join(map("\n".join, blocks)) + "\n"
