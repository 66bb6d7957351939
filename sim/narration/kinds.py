"""Kinds of figure and lasting injuries, in words."""

from sim.content.kinds import FigureKind, Injury, Trait
from sim.content.ruleset import Ruleset
from sim.narration.names import modifier_name, sentence

TRAITS: dict[Trait, str] = {
    "fearless": "fearless",
    "immune_to_radiation": "immune to radiation",
    "resists_radiation": "resists radiation",
    "cannot_use_kit": "cannot use kit",
}


def features(kind: FigureKind) -> list[str]:
    """All that sets it apart from a human in a battle, in a few words each."""
    weapon = kind.weapon
    found = [
        weapon and f"{weapon.name} {weapon.bonus:+}, {weapon.damage}",
        kind.armour and f"hide {kind.armour}",
        kind.cm_per_ap and f"{kind.cm_per_ap:g} cm an AP",
    ]
    return [
        *(feature for feature in found if isinstance(feature, str)),
        *(TRAITS[t] for t in kind.traits),
    ]


def of_kind(rules: Ruleset, kind: FigureKind) -> str:
    base = f"a base of {kind.base_cm or rules.table.base_cm:g} cm"
    return f"{sentence('; '.join([*features(kind), base]))}. Cost {kind.cost}."


def injury_effects(injury: Injury) -> str:
    changes = {"AP": injury.ap, "fight": injury.fight, "toughness": injury.toughness}
    changes["to ability checks and reaction tests"] = injury.modifier
    return ", ".join(f"{by:+} {modifier_name(w)}" for w, by in changes.items() if by) or "no effect"
