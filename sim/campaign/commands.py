"""What a gang can do between battles, and why it may not."""

from enum import StrEnum, auto

from sim.battle.messages import Message


class Choose(Message, frozen=True):
    """Answer the event that is waiting, by the index of a choice."""

    choice: int


class Give(Message, frozen=True):
    item: str
    #: None for the stash.
    to: str | None


class Sell(Message, frozen=True):
    item: str


class Buy(Message, frozen=True):
    kind: str


class BuyWater(Message, frozen=True):
    pass


class Hire(Message, frozen=True):
    name: str


class Dismiss(Message, frozen=True):
    figure: str


class Train(Message, frozen=True):
    figure: str
    #: A skill, a role, or the next quality.
    lesson: str


class Appoint(Message, frozen=True):
    """Name another leader, just after a new one has taken over."""

    figure: str


class Rest(Message, frozen=True):
    """Keep a fit figure out of battles, or bring it back."""

    figure: str
    resting: bool


class March(Message, frozen=True):
    """Take one of the sites, by its index."""

    site: int
    #: `human`, or the bot that is to play for the gang.
    player: str


class PlayOn(Message, frozen=True):
    pass


class ReadReport(Message, frozen=True):
    pass


Command = (
    Choose | Give | Sell | Buy | BuyWater | Hire | Dismiss | Train | Appoint | Rest
    | March | PlayOn | ReadReport
)  # fmt: skip


class Refusal(StrEnum):
    NOT_NOW = auto()
    CHOICE_WAITING = auto()
    NO_SUCH_THING = auto()
    NOT_ENOUGH_SCRAP = auto()
    NOT_ENOUGH_WATER = auto()
    NOT_ENOUGH_EXPERIENCE = auto()
    SOLD_OUT = auto()
    NOBODY_WILL_BUY_IT = auto()
    ALREADY_THERE = auto()
    CANNOT_USE_KIT = auto()
    CANNOT_LEARN = auto()
    GANG_IS_FULL = auto()
    CANNOT_BE_SPARED = auto()
    HAS_A_LEADER = auto()


class Refused(Exception):
    """A command broke a rule, and nothing was changed."""
