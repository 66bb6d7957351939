"""Why a bot gave a command, as data. The narration puts it into words."""

from math import isfinite

from msgspec import Struct, field
from msgspec.structs import force_setattr

from sim.geometry.shapes import Point


class Reason(Struct, frozen=True, omit_defaults=True):
    #: A word for what the command is a step towards, such as `search`.
    aim: str
    #: The id of the figure, place or disc that the aim is about.
    about: str | None = None
    #: What each named scorer gave the plan, in victory points, against doing nothing.
    scores: dict[str, float] = field(default_factory=dict)
    #: The numbers and ids behind the scores, such as `chance`, for the sentence to quote.
    facts: dict[str, float | str] = field(default_factory=dict)
    #: Where the figure would act, and where it would then end its activation.
    at: Point | None = None
    ends_at: Point | None = None
    #: The next best plans, best first.
    runners_up: tuple["Reason", ...] = ()

    @property
    def points(self) -> float:
        return sum(self.scores.values())

    def __post_init__(self) -> None:
        # JSON has no infinity or NaN: one would be written as null, and the log would not open.
        finite = {name: float(score) for name, score in self.scores.items() if isfinite(score)}
        force_setattr(self, "scores", finite)
        facts = {
            name: fact if isinstance(fact, str) else round(float(fact), 3)
            for name, fact in self.facts.items()
            if isinstance(fact, str) or isfinite(fact)
        }
        force_setattr(self, "facts", facts)
