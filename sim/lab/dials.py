"""The weights that can be tuned, each on a scale where a step means much the same."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct, inspect

from sim.content.fields import Problem
from sim.content.reader import ContentError
from sim.content.spelling import as_id, suggestion

# The scale flattens towards a ceiling a little past the bound, so that the bound is on it.
_HEADROOM = 1.1
# No weight is tuned to more than this many times what it was, or to less than one such part.
_FURTHEST = 100


class Dial(NamedTuple):
    """A weight by its shift from the start: a log far from its bound, and a logit near it."""

    name: str
    start: float
    #: The bounds of its size. It keeps its sign.
    smallest: float
    largest: float
    whole: bool

    def value(self, shift: float) -> float:
        """To 3 significant figures."""
        odds = self._odds(abs(self.start)) * math.exp(shift)
        size = _HEADROOM * self.largest * odds / (1 + odds)
        size = min(self.largest, max(self.smallest, float(f"{size:.3g}")))
        value = math.copysign(size, self.start)
        return round(value) if self.whole else value

    def shift(self, size: float) -> float:
        return math.log(self._odds(size) / self._odds(abs(self.start)))

    def _odds(self, size: float) -> float:
        return size / (_HEADROOM * self.largest - size)


def dials_of(weights: Struct, only: Sequence[str] = ()) -> list[Dial]:
    """Those named, or else all. A switch has none, nor has a 0, which switches an action off."""
    shape = inspect.type_info(type(weights))
    assert isinstance(shape, inspect.StructType)
    dials = {}
    for field in shape.fields:
        kind = field.type.type if isinstance(field.type, inspect.Metadata) else field.type
        start = getattr(weights, field.name)
        if isinstance(kind, inspect.FloatType | inspect.IntType) and start:
            dials[field.name] = _dial(field.name, start, kind)
    wanted = dict.fromkeys(map(as_id, only))
    if problems := [_why_not(name, weights) for name in wanted if name not in dials]:
        raise ContentError("--only", problems)
    return [dial for name, dial in dials.items() if name in wanted or not wanted]


def _dial(name: str, start: float, kind: inspect.FloatType | inspect.IntType) -> Dial:
    whole = isinstance(kind, inspect.IntType)
    low, high = _bound(kind.ge, kind.gt, -math.inf), _bound(kind.le, kind.lt, math.inf)
    near, far = (low, high) if start > 0 else (-high, -low)
    smallest, largest = max(near, abs(start) / _FURTHEST), min(far, abs(start) * _FURTHEST)
    if whole:
        smallest, largest = math.ceil(smallest), math.floor(largest)
    return Dial(name, start, smallest, largest, whole)


def _bound(inclusive: float | None, exclusive: float | None, unbounded: float) -> float:
    if exclusive is not None:
        return math.nextafter(exclusive, -unbounded)
    return unbounded if inclusive is None else inclusive


def _why_not(name: str, weights: Struct) -> Problem:
    names = weights.__struct_fields__
    if name not in names:
        return Problem("", f"there is no weight {name!r}", suggestion(name, names))
    if isinstance(getattr(weights, name), bool):
        return Problem("", f"{name} is a switch, not a number", "Leave it out")
    mend = "Leave it out, or give it a value to start from"
    return Problem("", f"{name} is 0 in this personality, which switches it off", mend)
