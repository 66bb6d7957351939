"""What happened in a campaign. As in a battle, events carry outcomes, and a save is their log."""

from collections.abc import Iterator
from typing import Literal

from msgspec import field

from sim.battle.events import LootedItem, Modifiers, Rolls
from sim.battle.messages import Message
from sim.campaign.state import Engagement, Market, Site
from sim.content.campaign_rules import Result
from sim.content.gangs import Gang, Profile
from sim.content.happenings import Happening, Outcome
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario

CAMPAIGN_FORMAT = 1

Arrival = Literal["founder", "hired", "drifter", "happening"]
Source = Literal["brought", "bought", "found", "happening"]
Transfer = Literal["shared", "looted", "trophy", "won_back"]
Loss = Literal["sold", "used", "ruined", "left_behind"]
Income = Literal[
    "founding", "spoils", "upset", "underdog", "well", "rations", "spoilt", "trade", "happening"
]


class CampaignStarted(Message, frozen=True):
    format: int
    seed: int
    rules: Ruleset
    #: By id. The first is the player's.
    gangs: dict[str, Gang]
    level: str
    last_round: int
    #: Those that the rules name, since a user's own file may not last as long as the campaign.
    scenarios: dict[str, Scenario]
    #: The ids of the shipped maps that suited the rules.
    maps: tuple[str, ...]


class RoundStarted(Message, frozen=True):
    round: int


class MarketChanged(Message, frozen=True):
    gang: str
    market: Market


class SitesOffered(Message, frozen=True):
    sites: tuple[Site, ...]


class Marched(Message, frozen=True):
    engagements: tuple[Engagement, ...]


class BattleSettled(Message, frozen=True):
    """Opens the after-battle phase of the first engagement."""

    map: str
    scenario: str
    winner: str | None
    scores: dict[str, int]
    #: The gang that holds the table alone.
    holder: str | None


class ReportRead(Message, frozen=True):
    pass


class CampaignEnded(Message, frozen=True):
    #: From the winner down.
    standings: tuple[str, ...]


class PlayedOn(Message, frozen=True):
    last_round: int


class StoresChanged(Message, frozen=True):
    gang: str
    why: Income
    water: int = 0
    scrap: int = 0
    renown: int = 0


# Members


class Joined(Message, frozen=True):
    figure: str
    gang: str
    profile: Profile
    how: Arrival


class Served(Message, frozen=True):
    """A member's part in a battle."""

    figure: str
    map: str
    felled: tuple[str, ...]
    experience: int


class GameMissed(Message, frozen=True):
    figure: str


class RecoveryRolled(Message, frozen=True):
    figure: str
    dice: Rolls
    modifiers: Modifiers
    result: Result


class SicknessRolled(Message, frozen=True):
    figure: str
    dice: Rolls
    modifiers: Modifiers
    result: Result


class InjuryRolled(Message, frozen=True):
    figure: str
    dice: Rolls
    injury: str


class LaidUp(Message, frozen=True):
    figure: str
    games: int


class Died(Message, frozen=True):
    figure: str
    #: As in `status_changed`; or `wounds` or `sickness`, after the battle.
    cause: str
    map: str
    by: str | None = None


class Departed(Message, frozen=True):
    figure: str
    why: Literal["dismissed", "thirst"]


class Appointed(Message, frozen=True):
    figure: str


class Trained(Message, frozen=True):
    figure: str
    #: A skill, a role, or the quality that it is promoted to.
    learnt: str
    sort: Literal["skill", "role", "quality"]
    experience: int


class Rested(Message, frozen=True):
    figure: str
    resting: bool


class Rationed(Message, frozen=True):
    gang: str
    #: Those who went without. The rest drank.
    dry: tuple[str, ...]


# Items


class ItemGained(Message, frozen=True):
    item_id: str
    item: str
    gang: str
    holder: str | None
    how: Source


class ItemMoved(Message, frozen=True):
    item_id: str
    gang: str
    holder: str | None
    how: Transfer
    #: The member that had it.
    source: str | None


class ItemLost(Message, frozen=True):
    item_id: str
    gang: str
    how: Loss


class WeaponUsed(Message, frozen=True):
    """What a battle did to a gun, or the gun in it."""

    item_id: str
    felled: tuple[str, ...]
    broken: bool


class WeaponNamed(Message, frozen=True):
    item_id: str
    name: str


class BodyStripped(Message, frozen=True):
    gang: str
    body: str
    items: tuple[LootedItem, ...]


class MendingRolled(Message, frozen=True):
    figure: str
    item_id: str
    dice: Rolls
    modifiers: Modifiers
    passed: bool


# Between battles


class HappeningBegan(Message, frozen=True):
    gang: str
    happening: Happening
    figure: str


class HappeningSettled(Message, frozen=True):
    gang: str
    name: str
    figure: str
    outcome: Outcome
    #: Of its ability check, if it had one.
    dice: Rolls = ()
    modifiers: Modifiers = field(default_factory=dict)
    passed: bool = True


Event = (
    CampaignStarted | RoundStarted | MarketChanged | SitesOffered | Marched | BattleSettled
    | ReportRead | CampaignEnded | PlayedOn | StoresChanged
    | Joined | Served | GameMissed | RecoveryRolled | SicknessRolled | InjuryRolled | LaidUp
    | Died | Departed | Appointed | Trained | Rested | Rationed
    | ItemGained | ItemMoved | ItemLost | WeaponUsed | WeaponNamed | BodyStripped | MendingRolled
    | HappeningBegan | HappeningSettled
)  # fmt: skip

#: What a rule yields. Each is applied before the rule goes on.
Events = Iterator[Event]
