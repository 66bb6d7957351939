"""Every number in the game, in the chapters of the rulebook.

A number with a default came after the first release. The default leaves its rule out, so that a
save or campaign that embeds older rules plays on under them.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from sim.content.campaign_rules import CampaignRules
from sim.content.fields import (
    BaseSize,
    Cm,
    Cost,
    Count,
    Data,
    DiceText,
    Document,
    Factor,
    Id,
    Modifier,
    Positive,
    Share,
    Sides,
    Size,
    parse_dice,
)
from sim.content.items import Armour, Blade, Gear, Grenade, Gun, ItemKind
from sim.content.kinds import HUMAN_KIND, FigureKind, Injury

Role = Literal["leader", "medic", "tech"]
Skill = Literal["scavenger", "radiation_resistance", "runner", "long_jumper"]
Fault = Literal["jammed", "empty", "broken"]
ProblemResult = Literal["fine", "jammed", "empty", "broken"]


class Switches(Data, frozen=True):
    radiation: bool
    remove_dummies: bool
    burst_faults: Literal["every_die", "first_die"]
    passes_per_turn: Positive
    resistance_turns: Count
    anti_rad_bought: Count
    resistance_helps_sickness_roll: bool


class TableRules(Data, frozen=True):
    base_cm: BaseSize
    contact_cm: Annotated[float, Meta(ge=0.1, le=5)]
    rough_factor: Factor
    cover_within_cm: Cm
    lean_cm: Cm


class GangRules(Data, frozen=True):
    most_gangs: Annotated[int, Meta(ge=2, le=8)]
    most_figures: Positive
    points: Cost
    grenades_bought: Count
    medic_anti_rad_bought: Count
    detectors_advised: Count


class SetUpRules(Data, frozen=True):
    marker_cm: Size
    marker_from_home_cm: Cm
    hotspot_die: Positive
    disc_cm: Size
    disc_nearer_cm: Cm = 1000.0
    disc_layouts: Positive = 1
    stashes: Share = 0.5
    deploy_cm: Cm = 0.0
    deploy_apart_cm: Cm = 0.0


class TurnRules(Data, frozen=True):
    last_turn: Positive
    initiative_die: Sides
    leader_initiative: Modifier
    bleeding_die: Sides
    dies_on: Count


class ActionCosts(Data, frozen=True):
    """Whatever can be tried again and again costs something, so that every activation ends."""

    search: Count
    loot: Count
    put_on: Positive
    pass_item: Count
    scan: Count
    anti_rad: Count
    clear_jam: Count
    reload: Count
    leap: Positive
    climb_barricade: Positive
    climb_on: Positive
    climb_off: Positive
    break_away: Count
    shoot: Positive
    aim: Count
    throw: Count
    overwatch: Count
    fight: Positive
    finish: Count
    repair: Positive
    first_aid: Positive
    leave: Count
    dig: Count = 0
    quick_dig: Count = 0


class AbilityRules(Data, frozen=True):
    dice: DiceText
    passes_on: Positive


class MovementRules(Data, frozen=True):
    cm_per_ap: Size
    runner_cm_per_ap: Size
    jump_cm: Cm
    long_jump_cm: Cm
    climb_width_cm: Cm
    hop_margin_cm: Annotated[float, Meta(ge=0.5, le=10)]
    drag_factor: Factor
    #: Over a rolling road, a jump that comes to no more than this leaves the figure behind.
    left_behind_on: Count = 0
    #: Added to a leap or jump on such a map.
    handrails: Count = 0


class ShootingRules(Data, frozen=True):
    die: Sides
    hits_on: Positive
    point_blank_cm: Cm
    point_blank: Modifier
    short_range: Modifier
    long_range: Modifier
    aimed: Modifier
    light_cover: Modifier
    heavy_cover: Modifier
    overwatch: Modifier
    problems: Annotated[tuple[ProblemResult, ...], Meta(min_length=1, max_length=100)]
    trait: Modifier = 0
    pin_ap: Count = 0
    large_target: Modifier = 0
    large_base_cm: BaseSize = 5.0


class RepairRules(Data, frozen=True):
    die: Sides
    passes_on: Positive
    in_battle: Modifier


class ThrowingRules(Data, frozen=True):
    range_cm: Cm
    die: Sides
    lands_on: Positive
    scatter_cm: DiceText
    directions: Positive


class Improvised(Data, frozen=True):
    bonus: Modifier
    damage: DiceText


class CloseCombatRules(Data, frozen=True):
    dice: DiceText
    per_friend: Modifier
    most_friends: Count
    charge: Modifier
    from_below: Modifier
    platform_reach_cm: Cm
    bare_hands: Improvised
    gun_butt: Improvised


class WoundRules(Data, frozen=True):
    heavy_cover: Modifier
    dead_margin: Count
    gory_above: Count
    medic_first_aid: Modifier


class NerveRules(Data, frozen=True):
    dice: DiceText
    passes_on: Positive
    gory_cm: Cm
    leader_cm: Cm
    leader_bonus: Modifier
    breaking_share: Share


class Loot(Data, frozen=True):
    roll: Annotated[int, Meta(ge=-100, le=400)]
    item: Id
    count: DiceText | None = None


class ScavengingRules(Data, frozen=True):
    search: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=100)]
    scavenger_bonus: Modifier
    loot_dice: DiceText
    ruin_die: Sides
    ruined_on: Count
    loot: Annotated[tuple[Loot, ...], Meta(max_length=500, extra={"rows_by": "roll"})]

    @property
    def loot_rolls(self) -> range:
        dice = parse_dice(self.loot_dice)
        return range(dice.least, dice.most + 1)


class RadiationRules(Data, frozen=True):
    scan_cm: Cm
    ping_cm: Size
    dose_ap: Positive
    penalty: Modifier
    damaged_suit_turns: Count
    shock_ap: Count = 0


class ScoringRules(Data, frozen=True):
    scan: Cost
    felled_share: Share
    last_standing: Cost
    cache: Cost = 0
    digging: Cost = 0
    locating: Cost = 0
    sickness: Cost = 0
    sickness_free_ap: Count = 0
    most_for_an_item: Cost = 10_000


class NoiseRules(Data, frozen=True):
    """How far each carries, and what it adds to the alarm. Only creatures make them matter."""

    shot_cm: Cm = 35.0
    grenade_cm: Cm = 50.0
    search_cm: Cm = 20.0
    alarm_a_noise: Count = 1
    alarm_a_turn: Count = 2


class Quality(Data, frozen=True):
    modifier: Modifier
    ap: Annotated[int, Meta(ge=1, le=20)]
    fight: Modifier
    toughness: Positive
    cost: Cost
    #: Immune to all reaction tests.
    fearless: bool = False


class Ruleset(Document, frozen=True, kw_only=True):
    switches: Switches
    table: TableRules
    gangs: GangRules
    set_up: SetUpRules
    turn: TurnRules
    ap: ActionCosts
    ability: AbilityRules
    movement: MovementRules
    shooting: ShootingRules
    repair: RepairRules
    throwing: ThrowingRules
    close_combat: CloseCombatRules
    wounds: WoundRules
    nerve: NerveRules
    scavenging: ScavengingRules
    radiation: RadiationRules
    scoring: ScoringRules
    noise: NoiseRules = NoiseRules()
    qualities: dict[Id, Quality]
    role_costs: dict[Role, Cost]
    skill_costs: dict[Skill, Cost]
    guns: dict[Id, Gun]
    grenades: dict[Id, Grenade]
    blades: dict[Id, Blade]
    armour: dict[Id, Armour]
    gear: dict[Id, Gear]
    kinds: dict[Id, FigureKind]
    injuries: dict[Id, Injury]
    campaign: CampaignRules

    def kind(self, kind: str | None) -> FigureKind:
        return HUMAN_KIND if kind is None else self.kinds[kind]

    def cm_per_ap(self, kind: str | None, skills: Sequence[Skill]) -> float:
        move = self.movement
        step_cm = move.runner_cm_per_ap if "runner" in skills else move.cm_per_ap
        own_cm = self.kind(kind).cm_per_ap
        # A Runner of another kind gains what a human one does.
        return own_cm + max(0.0, step_cm - move.cm_per_ap) if own_cm else step_cm

    def quality(self, quality: str, kind: str | None, injuries: Sequence[str]) -> Quality:
        """A quality's numbers, as a figure's kind and injuries leave them."""
        base = self.qualities[quality]
        if kind is None and not injuries:
            return base
        sort, hurts = self.kind(kind), [self.injuries[injury] for injury in injuries]
        return replace(
            base,
            modifier=base.modifier + sum(hurt.modifier for hurt in hurts),
            ap=max(1, base.ap + sum(hurt.ap for hurt in hurts)),
            fight=base.fight + sum(hurt.fight for hurt in hurts),
            toughness=max(1, base.toughness + sum(hurt.toughness for hurt in hurts)),
            cost=base.cost + sort.cost,
            fearless=base.fearless or "fearless" in sort.traits,
        )

    @property
    def items(self) -> dict[str, ItemKind]:
        """Every kind of item, by id."""
        return {**self.guns, **self.grenades, **self.blades, **self.armour, **self.gear}


def with_loot_in_order(rules: Ruleset, base: Ruleset) -> Ruleset:
    """Without the rows that it has from its base, and that its own dice cannot roll."""
    rolls, inherited = rules.scavenging.loot_rolls, base.scavenging.loot
    rows = (row for row in rules.scavenging.loot if row.roll in rolls or row not in inherited)
    loot = tuple(sorted(rows, key=lambda row: row.roll))
    return replace(rules, scavenging=replace(rules.scavenging, loot=loot))
