"""Where seeds come from. A bot that found its battle's seed would know every die and disc."""

import secrets
from random import Random

from sim.battle.dice import keyed

#: How many there are: too many to try, and no more than every JSON reader holds exactly.
SEEDS = 2**53


def any_seed() -> int:
    return secrets.randbelow(SEEDS)


def seed_from(lots: Random) -> int:
    """It is hashed, because a generator's own output gives away what the generator draws next."""
    return keyed(lots.getrandbits(128)) % SEEDS
