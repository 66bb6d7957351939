"""Why a bot gave a command, as data. The narration puts it into words."""

from math import isfinite

from msgspec import Struct, field
from msgspec.structs import force_setattr


class Reason(Struct, frozen=True):
    #: A word for what the command is a step towards, such as `search`.
    aim: str
    #: The id of the figure, place or disc that the aim is about.
    about: str | None = None
    #: What each named scorer gave the plan, in victory points.
    scores: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # JSON has no infinity or NaN: one would be written as null, and the log would not open.
        finite = {name: float(score) for name, score in self.scores.items() if isfinite(score)}
        force_setattr(self, "scores", finite)
