"""The weights that a bot plays by: a personality's, as its level leans them."""

import tomllib
from functools import lru_cache

from msgspec.structs import asdict

from sim.content.folders import ASSETS
from sim.content.library import usable_personality, usual_personality
from sim.content.personalities import Weights, scaled


@lru_cache(maxsize=32)
def weights_of(personality: str | None, strength: float = 1.0) -> Weights:
    """Return an installed personality's. With less `strength`, they are nearer to the usual ones.

    A save may name one that is not installed here, and must still be playable.
    """
    usual = usual_personality()
    own = ((usable_personality(personality) if personality else None) or usual).weights
    usuals = asdict(usual.weights)
    back = {name: (usuals[name] / n) ** (1 - strength) for name, n in asdict(own).items() if n}
    return scaled(own, back)


@lru_cache(maxsize=32)
def leaned(weights: Weights, level: str) -> Weights:
    factors = (ASSETS / "ai" / f"{level}.toml").read_text(encoding="utf-8")
    return scaled(weights, tomllib.loads(factors))
