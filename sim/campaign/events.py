"""What happened in a campaign. As in a battle, events carry outcomes, and a save is their log."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from sim.battle.events import LootedItem
from sim.battle.messages import Message
from sim.campaign.limits import Amount, Change, Key, Keys, Modifiers, Rolls, Round, Seed
from sim.campaign.state import Engagement, Market, Site
from sim.content.campaign_rules import Result
from sim.content.fields import Name, Positive
from sim.content.gangs import Gang, Profile
from sim.content.happenings import Happening, Outcome
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scenario

CAMPAIGN_FORMAT = 1

Arrival = Literal["founder", "hired", "drifter", "happening"]
Source = Literal["brought", "bought", "found", "cache", "happening"]
Transfer = Literal["shared", "looted", "trophy", "won_back"]
Loss = Literal["sold", "used", "ruined", "left_behind"]
Income = Literal[
    "founding",
    "spoils",
    "caches",
    "upset",
    "underdog",
    "well",
    "rations",
    "spoilt",
    "trade",
    "happening",
]


class CampaignStarted(Message, frozen=True):
    format: int
    seed: Seed
    rules: Ruleset
    #: By id. The first is the player's.
    gangs: dict[Key, Gang]
    level: Key
    last_round: Round
    #: Those that the rules name, since a user's own file may not last as long as the campaign.
    scenarios: dict[str, Scenario]
    #: The ids of the shipped maps that suited the rules.
    maps: Keys


class RoundStarted(Message, frozen=True):
    round: Round


class MarketChanged(Message, frozen=True):
    gang: str
    market: Market


class SitesOffered(Message, frozen=True):
    sites: Annotated[tuple[Site, ...], Meta(min_length=1, max_length=3)]


class Marched(Message, frozen=True):
    engagements: Annotated[tuple[Engagement, ...], Meta(min_length=1)]


class BattleSettled(Message, frozen=True):
    """Opens the after-battle phase of the first engagement."""

    map: Name
    scenario: Name
    #: In a mission for one, the table has a score too, and may win.
    winner: str | None
    scores: dict[str, Change]
    #: The gang that holds the table alone.
    holder: str | None


class ReportRead(Message, frozen=True):
    pass


class CampaignEnded(Message, frozen=True):
    #: From the winner down.
    standings: tuple[str, ...]


class PlayedOn(Message, frozen=True):
    last_round: Round


class StoresChanged(Message, frozen=True):
    gang: str
    why: Income
    water: Change = 0
    scrap: Change = 0
    renown: Change = 0


# Members


class Joined(Message, frozen=True):
    figure: str
    gang: str
    profile: Profile
    how: Arrival


class Served(Message, frozen=True):
    """A member's part in a battle."""

    figure: str
    map: Name
    felled: Keys
    experience: Amount
    #: The names of the creatures that it felled.
    creatures: Keys = ()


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
    games: Positive


class Died(Message, frozen=True):
    figure: str
    #: As in `status_changed`; or `wounds` or `sickness`, after the battle.
    cause: Key
    map: Name
    by: str | None = None
    #: The name of the creature that did it.
    creature: Key | None = None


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
    experience: Amount


class Rested(Message, frozen=True):
    figure: str
    resting: bool


class Rationed(Message, frozen=True):
    gang: str
    #: Those who went without. The rest drank.
    dry: Keys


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
    felled: Keys
    broken: bool


class WeaponNamed(Message, frozen=True):
    item_id: str
    name: Key


class BodyStripped(Message, frozen=True):
    gang: str
    body: str
    items: Annotated[tuple[LootedItem, ...], Meta(min_length=1)]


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
    name: Name
    figure: str
    outcome: Outcome
    #: Of its ability check, if it had one.
    dice: Annotated[tuple[Amount, ...], Meta(max_length=12)] = ()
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
