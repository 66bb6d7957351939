"""What a list shows of a save or a replay, read without playing the battle through."""

from pathlib import Path
from typing import NamedTuple

from msgspec import DecodeError, Struct, json

from sim.content.reader import ContentError, read_text
from sim.storage.lines import MOST_LOG_BYTES


class Headline(NamedTuple):
    map: str
    scenario: str
    #: Each gang's name; with its score, if the battle is over.
    gangs: list[tuple[str, int | None]]
    turn: int


class _Named(Struct):
    name: str


class _Side(Struct):
    id: str
    gang: _Named


class _Setup(Struct):
    map: _Named
    scenario: _Named
    sides: list[_Side]


class _First(Struct):
    setup: _Setup


class _Last(Struct):
    scores: dict[str, int] | None = None


def headline(path: Path) -> Headline | None:
    """None if even its first and last lines are damaged. Opening it will say how."""
    try:
        text = read_text(path, MOST_LOG_BYTES).strip()
        setup = json.decode(text.partition("\n")[0], type=_First).setup
        scores = json.decode(text.rpartition("\n")[2], type=_Last).scores or {}
    except (ContentError, DecodeError, ValueError, RecursionError):
        return None
    gangs = [(side.gang.name, scores.get(side.id)) for side in setup.sides]
    return Headline(setup.map.name, setup.scenario.name, gangs, text.count('"turn_started"'))
