"""What a user's bot sends back from its process, and the limits on it."""

import json
import reprlib
from typing import Any

import msgspec

from sim.ai.bot import Decision
from sim.battle.commands import Command, Move, is_well_formed
from sim.battle.reasons import Reason
from sim.content.spelling import printable

#: As JSON, with one command.
MOST_REASON_BYTES = 10_000
MOST_MEMORY_BYTES = 250_000
MOST_WAYPOINTS = 1_000

_NOT_JSON = (TypeError, ValueError, RecursionError, msgspec.MsgspecError)


class Ready(msgspec.Struct, tag=True):
    """The bot has been made."""

    #: Where its `decide` is written.
    place: str


class Answer(msgspec.Struct, tag=True):
    command: Command
    reason: Reason | str | None
    memory: Any


class Failure(msgspec.Struct, tag=True):
    cause: str
    place: str = ""
    traceback: list[str] = msgspec.field(default_factory=list)

    def __post_init__(self) -> None:
        # These quote the bot, and JSON cannot hold every string.
        self.cause, self.place = printable(self.cause), printable(self.place)
        self.traceback = [printable(line) for line in self.traceback]


Reply = Ready | Answer | Failure


def vetted(given: object) -> Answer | Failure:
    """Whatever `decide` returned, if a log can hold it."""
    command, reason, memory = given if isinstance(given, Decision) else (given, None, None)
    try:
        plain = _through_json(command, Command) if is_well_formed(command) else None
    except _NOT_JSON:
        plain = None
    if plain is None:
        return Failure(f"it gave {repr(command)[:200]}, which is not a well-formed command")
    try:
        reason = _through_json(reason, Reason | str | None)
    except _NOT_JSON:
        return Failure(f"its reason, {reprlib.repr(reason)}, is not text")
    try:
        # Each lets through something that would not come back as it went in.
        json.dumps(memory, allow_nan=False)
        memory = _through_json(memory, Any)
    except _NOT_JSON as error:
        return Failure(f"JSON cannot hold its memory: {error}")
    return _excess(answer := Answer(plain, reason, memory)) or answer


def _through_json(value: object, kind: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def _excess(answer: Answer) -> Failure | None:
    path = answer.command.path if isinstance(answer.command, Move) else ()
    for what, size, most, unit in (
        ("path", len(path), MOST_WAYPOINTS, "points"),
        ("reason", len(msgspec.json.encode(answer.reason)), MOST_REASON_BYTES, "bytes"),
        ("memory", len(msgspec.json.encode(answer.memory)), MOST_MEMORY_BYTES, "bytes"),
    ):
        if size > most:
            return Failure(f"its {what} has {size:,} {unit}, and the limit is {most:,}")
    return None
