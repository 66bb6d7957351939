"""The battle log on disk: JSON Lines, one event a line. A save is a log that has not ended."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec
from msgspec.structs import replace

from sim.ai.bots.registry import stand_in
from sim.battle.engine import Battle
from sim.battle.events import LOG_FORMAT, Awaited, BattleEnded, BattleStarted, Event
from sim.battle.messages import Message
from sim.battle.setup import HUMAN, Side
from sim.content.fields import Problem
from sim.content.reader import ContentError, read_text
from sim.storage.files import write_atomically
from sim.storage.lines import MOST_LOG_BYTES, EventReader
from sim.storage.log_check import LogChecker, Misfit
from sim.storage.upgrade import BATTLE_STEPS

_ENCODER = msgspec.json.Encoder()
_CAMPAIGN_OPENING = re.compile(r'[^\n]{0,20}"campaign_started"')
_LAST_CHECKED: dict[Path, tuple[str, LogChecker]] = {}


class _Report(msgspec.Struct):
    """As much of an error report as it takes to open its battle."""

    error: str
    log: str | None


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
    """The battle in a save, log or error report. Nothing that the file names is ever run."""
    text = read_text(path, MOST_LOG_BYTES)
    if _CAMPAIGN_OPENING.match(text):
        mend = "Name a replay, or a log from `glowlands battle --log`"
        raise ContentError(str(path), [Problem("", "is a campaign's log, not a battle's", mend)])
    with suppress(msgspec.DecodeError, ValueError, RecursionError):
        text = msgspec.json.decode(text, type=_Report).log or ""
        if not text:
            cause = "is the report of an error that came outside any battle"
            raise ContentError(str(path), [Problem("", cause, "Read it in a text editor")])
    return decode_battle(text, str(path))


def decode_battle(text: str, source: str) -> Battle:
    """The battle in a log, ready to play on."""
    return Battle.resume(_checked(text, source, LogChecker()))


def require_battle(path: Path) -> None:
    """Raise `ContentError` unless a save would open.

    An autosave is asked this after every command, so only what is new since last time is checked.
    """
    text = read_text(path, MOST_LOG_BYTES)
    known, checker = _LAST_CHECKED.pop(path, ("", LogChecker()))
    if known.endswith("\n") and text.startswith(known):
        opening = text[: text.index("\n") + 1]
        _checked(opening + text[len(known) :], str(path), checker, skip=1)
    else:
        _checked(text, str(path), checker := LogChecker())
    _LAST_CHECKED.clear()
    _LAST_CHECKED[path] = text, checker


def _checked(text: str, source: str, checker: LogChecker, skip: int = 0) -> list[Event]:
    reader: EventReader[Event] = EventReader(text, source, Event, LOG_FORMAT, BATTLE_STEPS)
    events = []
    try:
        for event in islice(reader, skip, None):
            checker.add(event)
            events.append(_safely_played(event) if isinstance(event, BattleStarted) else event)
        checker.finish()
    except Misfit as misfit:
        raise reader.damaged(str(misfit)) from None
    return events


def _safely_played(opening: BattleStarted) -> BattleStarted:
    """People share these files, so no code or file that a side's player names may be loaded."""
    sides = tuple(replace(side, stand_in=_stand_in(side)) for side in opening.setup.sides)
    return replace(opening, setup=replace(opening.setup, sides=sides))


def _stand_in(side: Side) -> str | None:
    player = HUMAN if side.player == HUMAN else stand_in(side.player)
    if player is None:
        raise Misfit(f"{side.gang.name} is played by {side.player!r}, which is not one of our bots")
    return None if player == side.player else player
