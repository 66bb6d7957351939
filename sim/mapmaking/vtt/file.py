"""Read a Universal VTT file: one JSON object, with lengths in grid squares and y down."""

import json
import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from sim.content.fields import Problem
from sim.content.reader import ContentError, read_text
from sim.content.spelling import nearest, suggestion

MOST_FILE_BYTES = 150_000_000
MOST_POINTS = 200_000
MOST_PORTALS = 2000

# A point is two values, and lights and the like need a few more.
_MOST_VALUES = 5 * MOST_POINTS
_MEND = "Export the map again as Universal VTT, or mend the text there"

_Squares = Annotated[float, Meta(ge=-1e6, le=1e6)]
_Side = Annotated[float, Meta(ge=1, le=1000)]


class Spot(Struct, frozen=True):
    x: _Squares
    y: _Squares


class Extent(Struct, frozen=True):
    x: _Side
    y: _Side


class Resolution(Struct, frozen=True):
    map_size: Extent
    #: A cropped export keeps the coordinates, and the walls, of the whole map.
    map_origin: Spot = Spot(0, 0)


class Portal(Struct, frozen=True):
    bounds: tuple[Spot, Spot]
    #: A door. Exporters mark a window by leaving it open.
    closed: bool = True


class VttFile(Struct, frozen=True):
    """These are the parts that a table needs. Exporters add others, which are passed over."""

    resolution: Resolution
    line_of_sight: tuple[tuple[Spot, ...], ...] = ()
    objects_line_of_sight: tuple[tuple[Spot, ...], ...] = ()
    portals: Annotated[tuple[Portal, ...], Meta(max_length=MOST_PORTALS)] = ()
    image: str = ""


def read_vtt(path: Path) -> VttFile:
    def refusal(place: str, cause: str, mend: str = _MEND) -> ContentError:
        return ContentError(str(path), [Problem(place, cause, mend)])

    text = read_text(path, MOST_FILE_BYTES)
    if not text.strip():
        raise refusal("", "is empty", "Export the map again")
    too_much = refusal("", f"has more than {MOST_POINTS:,} points", "Export a part of the map")
    if text.count(",") > _MOST_VALUES:
        raise too_much
    try:
        raw = json.loads(text, object_hook=_tidied, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        reason = re.sub("( starting)? at$", "", error.msg)
        raise refusal(place, f"is not valid JSON ({reason})") from None
    except (ValueError, RecursionError):
        raise refusal("", "is not JSON that can be read") from None
    if problem := _misspelling(raw, VttFile, ""):
        raise refusal(*problem)
    try:
        file = msgspec.convert(raw, VttFile, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise refusal(*_in_plain_words(str(error))) from None
    if sum(map(len, file.line_of_sight + file.objects_line_of_sight)) > MOST_POINTS:
        raise too_much
    return file


def _tidied(entries: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in entries.items() if value is not None}


def _misspelling(raw: Any, kind: type[Struct], place: str) -> Problem | None:
    """Find a misspelt key, which would otherwise be passed over and could cost every wall."""
    if not isinstance(raw, dict):
        return None
    missing = [field for field in kind.__struct_fields__ if field not in raw]
    for key in list(raw)[:100]:
        meant = key not in kind.__struct_fields__ and nearest(key[:60], missing)
        # Only a slip: `image_url` is some exporter's own key, and no misspelling of `image`.
        if meant and abs(len(key) - len(meant)) <= 2:
            return Problem(place, f"the key {key!r} is unknown", suggestion(key, missing))
    return _misspelling(raw.get("resolution"), Resolution, "resolution")


def _in_plain_words(error: str) -> tuple[str, str]:
    """Return the place and the cause of an error, with entries counted from 1."""
    cause, _, place = error.replace("`", "").partition(" - at $.")
    place = re.sub(r"\d+", lambda index: str(int(index[0]) + 1), place)
    cause = re.sub(r"Object missing required field (\w+)", r"'\1' is missing", cause)
    words = {"float": "a number", "str": "text", "array": "a list", "object": "an object"}
    words |= {"int": "a number", "bool": "true or false", "Expected": "expected"}
    return place, re.sub(r"\w+", lambda word: words.get(word[0], word[0]), cause)
