"""Every reason for which a command can be refused."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    NOT_A_COMMAND = auto()
    WRONG_PHASE = auto()
    NO_SUCH_FIGURE = auto()
    NOT_YOUR_FIGURE = auto()
    NOT_STANDING = auto()
    ALREADY_ACTED = auto()
    ANOTHER_IS_ACTIVE = auto()
    NOT_ENOUGH_AP = auto()
    ENGAGED = auto()

    # Places on the table
    OFF_TABLE = auto()
    NO_ROOM = auto()
    TOO_NEAR_HOME = auto()
    UNREACHABLE = auto()
    OUTSIDE_HOME = auto()
    ALREADY_DEPLOYED = auto()

    # Moving
    GOES_NOWHERE = auto()
    WAY_BLOCKED = auto()
    MUST_BREAK_AWAY = auto()
    NOTHING_TO_LEAP = auto()
    NOTHING_TO_CLIMB = auto()
    TOO_WIDE = auto()
    STUMBLED = auto()
    FLIES = auto()

    # Targets
    NO_SUCH_TARGET = auto()
    NOT_AN_ENEMY = auto()
    NOT_A_FRIEND = auto()
    TARGET_NOT_STANDING = auto()
    TARGET_NOT_DOWN = auto()
    TARGET_NOT_DEAD = auto()
    TARGET_ENGAGED = auto()
    NOT_IN_CONTACT = auto()
    OUT_OF_RANGE = auto()
    OUT_OF_SIGHT = auto()

    # Kit
    NO_SUCH_ITEM = auto()
    NOT_A_GUN = auto()
    NOT_A_GRENADE = auto()
    NOT_A_WEAPON = auto()
    NOT_ARMOUR = auto()
    WRONG_DICE = auto()
    JAMMED = auto()
    EMPTY = auto()
    BROKEN = auto()
    NOT_JAMMED = auto()
    NOT_EMPTY = auto()
    NOT_BROKEN = auto()
    NOT_A_TECH = auto()
    NOT_A_MEDIC = auto()
    WORN = auto()
    CANNOT_USE_KIT = auto()
    ALREADY_PASSED = auto()

    # Scavenging and radiation
    ALREADY_SEARCHED = auto()
    NOTHING_TO_LOOT = auto()
    NO_DETECTOR = auto()
    ALREADY_TURNED = auto()
    NO_ANTI_RAD = auto()
    NOT_SICK = auto()

    # Prizes
    DEFENDING = auto()
    HANDS_FULL = auto()


class Refused(Exception):
    """A command broke a rule, and nothing was changed."""

    def __init__(self, command: object, refusal: Refusal) -> None:
        super().__init__(command, refusal)
        self.command = command
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.command!r} was refused: {self.refusal}"
