"""The battle log on disk: JSON Lines, one event a line. A save is a log that has not ended."""

import codecs
import re
from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace
from shapely.errors import ShapelyError

from sim.ai.roster import stand_in
from sim.battle.engine import Battle
from sim.battle.events import LOG_FORMAT, Awaited, BattleEnded, BattleStarted, Event
from sim.battle.messages import Message
from sim.battle.rules.scoring import score
from sim.battle.setup import HUMAN, Side
from sim.content.fields import Problem
from sim.content.reader import ContentError, read_at_most
from sim.narration.story import Storyteller
from sim.storage.files import write_atomically

MOST_LOG_BYTES = 50_000_000

_Event = TypeVar("_Event")

_ENCODER = msgspec.json.Encoder()
_DECODER: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event)
_CAMPAIGN_OPENING = re.compile(rb'[^\n]{0,20}"campaign_started"')
_UNTOUCHED = "It has been left as it is"


class _Header(msgspec.Struct):
    """All of the first line that every version of the format has."""

    format: int


def encode_log(events: Iterable[Message]) -> bytes:
    return _ENCODER.encode_lines(events)


def write_log(path: Path, events: Iterable[Message]) -> None:
    write_atomically(path, encode_log(events))


def playable_part(events: Sequence[Event]) -> Sequence[Event]:
    """A log without the command that an error cut short, if there is one."""
    stops = (
        n for n in range(len(events), 0, -1) if isinstance(events[n - 1], Awaited | BattleEnded)
    )
    return events[: next(stops, 0)]


def read_battle(path: Path) -> Battle:
    """The battle in a save or log, ready to play on. Nothing that the file names is ever run."""
    return decode_battle(read_at_most(path, MOST_LOG_BYTES), str(path))


def decode_battle(data: bytes, source: str) -> Battle:
    if _CAMPAIGN_OPENING.match(data):
        mend = "Name a replay, or a log from `glowlands battle --log`"
        raise ContentError(source, [Problem("", "is a campaign's log, not a battle's", mend)])
    events = decode_lines(data, _DECODER, LOG_FORMAT, source)
    if not events or len(playable_part(events)) < len(events):
        raise damaged(source, "", "it stops in the middle of a command")
    if isinstance(first := events[0], BattleStarted):
        sides = tuple(_safely_played(side, source) for side in first.setup.sides)
        events[0] = replace(first, setup=replace(first.setup, sides=sides))
    try:
        battle = Battle.resume(events)
        _look_over(battle)
    except (LookupError, ValueError, StopIteration, ShapelyError):
        raise damaged(source, "", "its events do not fit together") from None
    return battle


def _safely_played(side: Side, source: str) -> Side:
    """People share these files, so a side's player may name no code or file to be loaded."""
    player = HUMAN if side.player == HUMAN else stand_in(side.player)
    if player is None:
        cause = f"{side.gang.name} is played by {side.player!r}, which is not one of our bots"
        raise ContentError(source, [Problem("", cause, _UNTOUCHED)])
    return replace(side, player=player)


def decode_lines(
    data: bytes, decoder: msgspec.json.Decoder[_Event], newest: int, source: str
) -> list[_Event]:
    """The events of a log whose first line gives its format, which must be no newer than ours."""
    events: list[_Event] = []
    for number, line in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        try:
            if number == 1:
                _require_known(msgspec.json.decode(line, type=_Header).format, newest, source)
            if line.strip():
                events.append(decoder.decode(line))
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise damaged(source, f"line {number}", str(error)) from None
    return events


def _require_known(version: int, newest: int, source: str) -> None:
    if version > newest:
        cause = f"was saved by a newer Glowlands (format {version}; this one reads {newest})"
        raise ContentError(
            source, [Problem("", cause, f"{_UNTOUCHED}: update the game to open it")]
        )


def _look_over(battle: Battle) -> None:
    """Follow the ids that applying events does not, so that a bad one fails now and not in play."""
    state = battle.state
    deque(Storyteller(state.setup).tell(battle.events), maxlen=0)
    for gang in (*state.gangs, *state.order, *filter(None, [state.decider])):
        state.setup.map.home_zones[state.setup.side(gang).zone]
        score(state, gang)
    for figure in state.figures.values():
        state.setup.side(figure.gang).profiles[figure.id]
        state.table.floor(figure.radius, figure.level)
        state.quality(figure)
        for item in figure.items:
            state.rules.items[item.kind]
    if state.active is not None:
        state.figures[state.active]


def damaged(source: str, place: str, cause: str) -> ContentError:
    return ContentError(source, [Problem(place, f"is damaged ({cause})", _UNTOUCHED)])
