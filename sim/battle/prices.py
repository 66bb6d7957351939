"""Fair prices for home-made items and kinds, fitted to those of the standard rules."""

from collections.abc import Iterator

from sim.battle.dice import chance_of, chance_to_beat
from sim.battle.rules.wounds import is_large
from sim.content.gangs import TABLES, Gang
from sim.content.items import Armour, Blade, Grenade, Gun
from sim.content.kinds import FigureKind, NaturalWeapon, Trait
from sim.content.ruleset import Ruleset

Design = Gun | Grenade | Blade | Armour | FigureKind

# What a wound roll must come to against a usual figure with a little armour or cover.
_TO_WOUND = 8
_USUAL_REACH_CM, _LONGEST_USEFUL_CM = 30, 80
# What a human is worth before any kind; and what more a usual gun in its hand comes to.
_BODY, _GUN_IN_HAND = 12, 5
_TRAITS: dict[Trait, float] = {
    "fearless": 0.5,
    "immune_to_radiation": 1,
    "resists_radiation": 0.5,
    "cannot_use_kit": -5.5,
    "flying": 3.5,
}
# A price is far off if it is out by more than both this share and this many points.
_FAR_SHARE, _FAR_POINTS = 0.3, 2


def fair_price(rules: Ruleset, design: Design) -> int:
    match design:
        case Gun():
            return max(1, round(_gun(design)))
        case Grenade():
            return max(1, round(1.94 * chance_of(design.damage, _TO_WOUND) * design.blast_cm))
        case Blade():
            return max(1, round(_blade(rules, design)))
        case Armour():
            return max(1, round(_armour(design.armour) + 2.5 * design.suit))
    return max(0, round(_kind(rules, design)))


def price_note(rules: Ruleset, design: Design) -> str | None:
    """Say so if a price is far from a fair one. It is never a reason to refuse."""
    fair = fair_price(rules, design)
    if abs(design.cost - fair) <= max(_FAR_POINTS, _FAR_SHARE * fair):
        return None
    verdict = "cheap" if design.cost < fair else "dear"
    return f"at {design.cost} points the {design.name} is {verdict}: about {fair} would be fair"


def price_notes(rules: Ruleset, gang: Gang) -> Iterator[str]:
    designs = (design for table in TABLES for design in getattr(gang, table).values())
    return filter(None, (price_note(rules, design) for design in designs))


def _gun(gun: Gun) -> float:
    reach_cm = sum(min(cm, _LONGEST_USEFUL_CM) for cm in (gun.short_cm, gun.long_cm)) / 2
    plain = 12.9 * gun.dice**0.4 * chance_of(gun.damage, _TO_WOUND) ** 0.6
    extras = (1 + 0.1 * bool(gun.trait)) * (1 + 0.15 * gun.never_jams) * (1 + gun.blast_cm / 12)
    return float(plain * (reach_cm / _USUAL_REACH_CM) ** 1.2 * extras)


def _blade(rules: Ruleset, blade: Blade | NaturalWeapon) -> float:
    wins = chance_to_beat(rules.close_combat.dice, blade.bonus)
    return 11 * wins * chance_of(blade.damage, _TO_WOUND) - 0.5


def _armour(armour: int) -> float:
    return float(5 * armour**1.1)


def _kind(rules: Ruleset, kind: FigureKind) -> float:
    usual_cm = rules.movement.cm_per_ap
    gifts = (
        # One that can carry a gun gains more from its hide, and seldom needs its claws.
        0.45 * _armour(kind.armour) * (1 + kind.uses_kit)
        + (_blade(rules, kind.weapon) / (1 + kind.uses_kit) if kind.weapon else 0)
        + (_gun(kind.gun.as_gun()) if kind.gun else 0)
        + 1.5 * ((kind.cm_per_ap or usual_cm) - usual_cm)
        + sum(_TRAITS[trait] for trait in set(kind.traits))
    )
    large = is_large(rules, kind.base_cm or rules.table.base_cm)
    body = _BODY + _GUN_IN_HAND * kind.uses_kit
    return float((body + gifts) * kind.wounds**0.7 * (1 - 0.15 * large) - body)
