"""The battle log on disk: JSON Lines, one event a line."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from sim.battle.events import Event
from sim.storage.files import write_atomically

_ENCODER = msgspec.json.Encoder()


def encode_log(events: Iterable[Event]) -> bytes:
    return _ENCODER.encode_lines(events)


def write_log(path: Path, events: Iterable[Event]) -> None:
    write_atomically(path, encode_log(events))
