"""Doing a benchmark's jobs on every core, and keeping each result so that a run can be resumed.

A result is filed under all that it depends on, so a change to one gang or map replays only the
battles that it is in. Delete `.figures` to start afresh.
"""

import gc
import hashlib
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import msgspec

from sim.storage.files import write_atomically

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / ".figures"
#: What decides how a given battle goes.
BATTLES = (
    *("sim/ai", "sim/battle/rules", "sim/battle/apply.py", "sim/battle/engine.py", "sim/geometry"),
    *("sim/battle/dice.py", "sim/battle/pipeline.py", "sim/battle/state.py", "sim/battle/view.py"),
    *("sim/battle/options.py", "sim/content/layout.py", "sim/content/placement.py", "sim/lab"),
    *(
        "assets/ai",
        "assets/personalities",
        "tests/benchmarks/without",
        "tests/benchmarks/grabber.py",
    ),
)


@cache
def fingerprint(*places):
    files = (file for place in places for file in [ROOT / place, *(ROOT / place).rglob("*")])
    sources = sorted(file for file in files if file.suffix in (".py", ".toml"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()


def kept(work, *depends_on):
    """Return what `work()` gave for these values before, or else call it."""
    path = FOLDER / hashlib.sha256(msgspec.json.encode(depends_on)).hexdigest()
    if not path.exists():
        FOLDER.mkdir(exist_ok=True)
        write_atomically(path, pickle.dumps(work()))
    return pickle.loads(path.read_bytes())


@cache
def _workers():
    # Battles make many objects and few cycles, so the usual collections are wasted time.
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(None, spawn, gc.set_threshold, (50_000, 20, 100))


def on_every_core(function, *arguments):
    return list(_workers().map(function, *arguments))
