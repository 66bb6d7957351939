"""Kinds of figure and lasting injuries, in words."""

from sim.battle.rules.wounds import is_large
from sim.content.items import Gun
from sim.content.kinds import FigureKind, Injury, Trait
from sim.content.ruleset import Ruleset
from sim.narration.names import modifier_name, sentence

TRAITS: dict[Trait, str] = {
    "fearless": "fearless",
    "immune_to_radiation": "immune to radiation",
    "resists_radiation": "resists radiation",
    "cannot_use_kit": "cannot use kit",
    "flying": "flies over everything",
}


def features(rules: Ruleset, kind: FigureKind, base_cm: float | None = None) -> list[str]:
    """All that sets it apart from a human in a battle, in a few words each."""
    weapon, gun = kind.weapon, kind.gun
    large = is_large(rules, base_cm or kind.base_cm or rules.table.base_cm)
    found = [
        kind.wounds > 1 and f"takes {kind.wounds} wounds to fell",
        large and f"large target: {rules.shooting.large_target:+} to hit it",
        gun and f"{gun.name}{' (energy)' * gun.energy} {gun_numbers(gun.as_gun())}",
        gun and gun.blast_cm and blast_of(gun.as_gun()),
        weapon and f"{weapon.name} {weapon.bonus:+}, {weapon.damage}",
        kind.armour and f"hide {kind.armour}",
        kind.cm_per_ap and f"{kind.cm_per_ap:g} cm an AP",
    ]
    return [
        *(feature for feature in found if isinstance(feature, str)),
        *(TRAITS[t] for t in kind.traits),
    ]


def gun_numbers(gun: Gun) -> str:
    return f"{gun.dice} x {gun.damage} · {gun.short_cm:g}/{gun.long_cm:g} cm"


def blast_of(gun: Gun) -> str:
    return f"its blast catches all within {gun.blast_cm:g} cm"


def of_kind(rules: Ruleset, kind: FigureKind) -> str:
    base = f"a base of {kind.base_cm or rules.table.base_cm:g} cm"
    return f"{sentence('; '.join([*features(rules, kind), base]))}. Cost {kind.cost}."


def injury_effects(injury: Injury) -> str:
    changes = {"AP": injury.ap, "fight": injury.fight, "toughness": injury.toughness}
    changes["to ability checks and reaction tests"] = injury.modifier
    return ", ".join(f"{by:+} {modifier_name(w)}" for w, by in changes.items() if by) or "no effect"
