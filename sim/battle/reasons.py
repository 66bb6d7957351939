"""Why a bot gave a command, as data. The narration puts it into words."""

from msgspec import Struct, field


class Reason(Struct, frozen=True):
    #: A word for what the command is a step towards, such as `search`.
    aim: str
    #: The id of the figure, place or disc that the aim is about.
    about: str | None = None
    #: What each named scorer gave the plan, in victory points.
    scores: dict[str, float] = field(default_factory=dict)
