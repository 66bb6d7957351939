"""The numbers of the after-battle phase and the campaign."""

from typing import Annotated, Literal

from msgspec import Meta

from sim.content.fields import (
    Cost,
    Count,
    Data,
    DiceText,
    Id,
    Modifier,
    Name,
    Positive,
    Share,
    Sides,
)
from sim.content.scenarios import Wildness

Result = Literal["dead", "lasting_injury", "misses_two", "misses_one", "fit"]

_Ids = Annotated[tuple[Id, ...], Meta(min_length=1, max_length=100)]


class Row(Data, frozen=True):
    #: The highest total that gives this result. The last row has all that are higher, too.
    up_to: Annotated[int, Meta(ge=-100, le=400)]
    result: Result


_Table = Annotated[tuple[Row, ...], Meta(min_length=1, max_length=20)]


class AfterBattleRules(Data, frozen=True):
    recovery_dice: DiceText
    recovery: _Table
    medic: Modifier
    untreated: Modifier
    resistance: Modifier
    sickness_die: Sides
    sickness: _Table
    #: One for each face of a die, from 1 up.
    lasting_injuries: _Ids


class MercyRules(Data, frozen=True):
    """In a campaign's battles, in place of the usual numbers."""

    dead_margin: Count
    #: At 0 nobody bleeds to death, and the recovery table decides.
    dies_on: Count
    finish_ap: Count


class SiteKind(Data, frozen=True):
    """What its winner gets."""

    name: Name
    water: Count
    scrap: Cost
    renown: Count


class CacheFind(Data, frozen=True):
    """What a cache holds."""

    water: Count = 0
    scrap: Cost = 0
    items: Annotated[tuple[Id, ...], Meta(max_length=10)] = ()


class SiteRules(Data, frozen=True):
    kinds: dict[Id, SiteKind]
    scenarios: _Ids
    offered: Annotated[int, Meta(ge=1, le=3)]
    most_risk: Annotated[int, Meta(ge=0, le=4)]
    water_per_risk: Count
    scrap_per_risk: Cost
    losers_share: Share
    finale: SiteKind
    finale_scenario: Id
    #: For each point of risk, from 0 up. The last holds for any higher.
    wilds: Annotated[tuple[Wildness, ...], Meta(min_length=1, max_length=5)] = ("off",)
    #: One of these is drawn for that share of the sites.
    conditions: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    condition_share: Share = 0.0
    #: One for each face of a die, from 1 up.
    caches: Annotated[tuple[CacheFind, ...], Meta(max_length=100)] = ()


class UpkeepRules(Data, frozen=True):
    starting_water: Count
    starting_scrap: Cost
    #: What a gang's own well gives in a round, and what a figure drinks.
    well: Count
    ration: Count
    #: What can be kept from one round to the next. The rest goes bad.
    most_water: Count
    #: The injury that a figure has in the battle after it goes without.
    thirst: Id
    leaves_after: Positive


class TradeRules(Data, frozen=True):
    selling_share: Share
    broken_share: Share
    water_price: Positive
    water_for_sale: Count
    staples: Annotated[tuple[Id, ...], Meta(max_length=20)]
    lots: Annotated[int, Meta(ge=0, le=20)]
    recruits: Annotated[tuple[Id, ...], Meta(max_length=4)]


class Promotion(Data, frozen=True):
    to: Id
    experience: Positive


class ExperienceRules(Data, frozen=True):
    surviving: Count
    winning: Count
    felling: Count
    #: Once a battle, for a find, a scan or a prize.
    scavenging: Count
    skill: Positive
    role: Positive
    promotions: dict[Id, Promotion]
    #: A gun that has felled this many earns a name.
    notable_fellings: Positive


class WayBackRules(Data, frozen=True):
    least_fit: Annotated[int, Meta(ge=1, le=12)]
    drifter_quality: Id
    drifter_kit: Annotated[tuple[Id, ...], Meta(max_length=10)]
    #: Scrap, as a share of the points by which the strongest enemy outweighed it.
    underdog_share: Share
    #: For beating a gang that stood higher.
    upset_renown: Count


class CampaignRules(Data, frozen=True):
    battles: Positive
    more_battles: Positive
    most_fielded: Positive
    after_battle: AfterBattleRules
    mercy: MercyRules
    sites: SiteRules
    upkeep: UpkeepRules
    trade: TradeRules
    experience: ExperienceRules
    way_back: WayBackRules
