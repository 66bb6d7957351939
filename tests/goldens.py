"""Seeded battles, kept as hashes of their logs, so that no change in play goes unnoticed.

After a change that is meant to alter play, renew them with `uv run python -m tests.goldens`.
"""

import hashlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec

from sim.battle.draw import Pool
from sim.match import play_out

HASHES = Path(__file__).with_suffix(".txt")

#: A scenario, a seed and the players. Every scenario is played, and every bot plays.
BATTLES = [
    "scavenge 1 hard normal",
    "scavenge 2 easy normal",
    "scavenge 3 rusher turtle",
    "scavenge 4 looter random",
    "hold_ground 5 easy hard",
    "hold_ground 6 normal rusher",
    "hot_prize 7 normal hard",
    "hot_prize 8 easy turtle",
    "raid 9 hard easy",
    "raid 10 looter normal",
    "free_for_all 11 easy normal hard",
    "hunt 12 hard",
    "break_out 13 easy",
    "convoy 14 normal easy",
]


def log_hash(battle):
    scenario, seed, *players = battle.split()
    setup = Pool.load(len(players), scenario_name=scenario).setup(int(seed), players)
    # Not the first line, which would change with every new field of a ruleset.
    played = play_out(setup, int(seed)).events[1:]
    return hashlib.sha256(msgspec.json.encode(played)).hexdigest()[:16]


def kept_hashes():
    return dict(line.split(": ") for line in HASHES.read_text("utf-8").splitlines())


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        hashes = zip(BATTLES, pool.map(log_hash, BATTLES), strict=True)
        HASHES.write_text("".join(f"{battle}: {digest}\n" for battle, digest in hashes), "utf-8")
