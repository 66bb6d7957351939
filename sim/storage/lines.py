"""Reading JSON Lines of any format so far, as the events of today's."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, Generic, TypeVar, get_args

import msgspec

from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.storage.upgrade import Line, Lines, Steps

MOST_LOG_BYTES = 50_000_000
MOST_LINES = 250_000

_Event = TypeVar("_Event")

_UNTOUCHED = "It has been left as it is"


class EventReader(Generic[_Event]):
    """Gives a log's events one by one, and knows which line the latest came from."""

    def __init__(self, text: str, source: str, kind: Any, newest: int, steps: Steps) -> None:
        """`kind` is the union of the log's events, and `newest` its format."""
        self._text, self._source = text, source
        self._kind, self._newest, self._steps = kind, newest, steps
        self.line_number = 0

    def __iter__(self) -> Iterator[_Event]:
        tags = {each.__struct_config__.tag for each in get_args(self._kind)}
        try:
            for line in self._upgraded():
                if isinstance(tag := line.get("type"), str) and tag not in tags:
                    raise self._newer(f"it has an event of an unknown type, {tag[:40]!r}")
                yield msgspec.convert(line, self._kind, str_keys=True)
        except (msgspec.DecodeError, ValueError, LookupError, RecursionError) as error:
            raise self.damaged(str(error)) from None

    def damaged(self, cause: str) -> ContentError:
        """The error for a fault in the latest line."""
        return damaged(self._source, f"line {self.line_number}", cause)

    def _upgraded(self) -> Lines:
        lines = self._lines()
        if (first := next(lines, None)) is None:
            raise damaged(self._source, "", "it is empty")
        version = first.get("format")
        if type(version) is not int or version < 1:
            raise self.damaged("it does not begin by giving its format")
        if version > self._newest:
            raise self._newer(f"format {version}; this one reads {self._newest}")
        lines = chain([first], lines)
        for older in range(version, self._newest):
            lines = self._steps[older](lines)
        return lines

    def _lines(self) -> Lines:
        if self._text.count("\n") > MOST_LINES:
            raise damaged(self._source, "", f"it has more than {MOST_LINES:,} lines")
        for number, line in enumerate(self._text.split("\n"), 1):
            if line.strip():
                self.line_number = number
                yield msgspec.json.decode(line, type=Line)

    def _newer(self, sign: str) -> ContentError:
        cause, mend = f"was saved by a newer Glowlands ({sign})", "update the game to open it"
        problem = Problem(f"line {self.line_number}", cause, f"{_UNTOUCHED}: {mend}")
        return ContentError(self._source, [problem])


def damaged(source: str, place: str, cause: str) -> ContentError:
    return ContentError(source, [Problem(place, f"is damaged ({cause[:300]})", _UNTOUCHED)])
