"""A personality as the text of its file, which names only the weights that it must."""

from collections.abc import Collection
from pathlib import Path

import tomli_w
from msgspec.structs import asdict

from sim.content.library import installed, usual_personality
from sim.content.personalities import Personality
from sim.content.reader import read_toml
from sim.content.spelling import as_id


def personality_text(personality: Personality, named: Collection[str] = ()) -> str:
    """It names the weights that differ from `balanced`'s, and any others that are `named`."""
    usual = asdict(usual_personality().weights)
    weights = {
        name: value
        for name, value in asdict(personality.weights).items()
        if value != usual[name] or name in named
    }
    heading = {key: getattr(personality, key) for key in ("format", "name", "description")}
    return tomli_w.dumps(heading | {"weights": weights})


def weights_named_by(name: str) -> set[str]:
    """Those in the file of a personality that loads, by id or path."""
    raw = read_toml(installed("personality").get(as_id(name), Path(name)))
    return {as_id(weight) for key in raw if as_id(key) == "weights" for weight in raw[key]}
