"""Say what goes on the printed cards of a gang."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from sim.battle.rules.wounds import is_large
from sim.content.gangs import (
    Gang,
    Profile,
    base_cm,
    dose_kinds,
    gang_budget,
    gang_cost,
    profile_cost,
    rules_with,
)
from sim.content.ruleset import Fault, Ruleset
from sim.narration.kinds import TRAITS, injury_effects
from sim.narration.names import calling, plural, sentence, title
from sim.narration.rulebook import Rule, basics, kinds
from sim.narration.rulebook.equipment import effect
from sim.ui.art.looks import profile_look
from sim.ui.gang_builder.words import brief, numbers
from sim.ui.printing.order import Card, Line, Roster


def roster_of(gang: Gang, rules: Ruleset) -> Roster:
    rules = rules_with(rules, gang)
    terms = (
        f"{gang_cost(gang, rules)} of {gang_budget(gang, rules)} points · "
        f"{plural(len(gang.figures), 'figure')} · {rules.name} rules"
    )
    cards = [_card(gang, profile, rules) for profile in gang.figures]
    return Roster(gang.name, [gang.description, terms], cards)


def _card(gang: Gang, profile: Profile, rules: Ruleset) -> Card:
    kind = rules.kind(profile.kind)
    ap = rules.quality(profile.quality, profile.kind, profile.injuries).ap
    boxes = {
        "AP lost to doses": ap * (rules.switches.radiation and not kind.immune_to_radiation),
        "Wounds": kind.wounds * (kind.wounds > 1),
        "Down": 1,
        "Dead": 1,
    }
    return Card(
        profile.name,
        f"{calling(rules, profile)} · {profile_cost(profile, rules)} points",
        profile_look(rules, gang, profile),
        numbers(profile, rules) | {"Base cm": f"{base_cm(rules, profile):g}"},
        [*_own_weapons(profile, rules), *_kit(profile, rules), *_traits(profile, rules)],
        {label: count for label, count in boxes.items() if count},
    )


def _own_weapons(profile: Profile, rules: Ruleset) -> Iterator[Line]:
    kind, melee = rules.kind(profile.kind), rules.close_combat
    if kind.gun:
        yield Line(f"{sentence(kind.gun.name)}:", effect(rules, kind.gun.as_gun()), {})
    if kind.weapon:
        yield Line(f"{sentence(kind.weapon.name)}:", brief(kind.weapon), {})
    elif not any(id_ in rules.blades for id_ in profile.kit):
        armed = any(id_ in rules.guns for id_ in profile.kit)
        name, weapon = ("Gun butt", melee.gun_butt) if armed else ("Bare hands", melee.bare_hands)
        yield Line(f"{name}:", brief(weapon), {})


def _kit(profile: Profile, rules: Ruleset) -> Iterator[Line]:
    for id_, item in rules.items.items():
        if not (held := profile.kit.count(id_)):
            continue
        boxes = {}
        if id_ in rules.guns and not rules.guns[id_].never_jams:
            faults = get_args(Fault)
            boxes = {sentence(fault): held for fault in faults if fault in rules.shooting.problems}
        elif id_ in rules.grenades or id_ in dose_kinds(rules):
            boxes = {"Used": held}
        elif id_ in rules.armour and rules.armour[id_].suit:
            boxes = {"Damaged": held, "Turns used since": rules.radiation.damaged_suit_turns}
        name = sentence(item.name) + f" x{held}" * (held > 1)
        yield Line(f"{name}:", effect(rules, item), {k: n for k, n in boxes.items() if n})


def _traits(profile: Profile, rules: Ruleset) -> Iterator[Line]:
    """Each is told in the words of the rulebook."""
    kind = rules.kind(profile.kind)
    # A kind may be named like a trait or a role. Those come later here, and so win.
    parts = *kinds.kinds(rules).parts, *basics.figures(rules).parts
    by_term = {part.terms: part for part in parts if isinstance(part, Rule)}
    fearless = rules.quality(profile.quality, profile.kind, profile.injuries).fearless
    large = is_large(rules, base_cm(rules, profile))
    resists = "resists_radiation" in kind.traits
    terms = [
        *map(title, (*profile.roles, *profile.skills)),
        *["Radiation Resistance"] * resists,
        *(TRAITS[trait] for trait in kind.traits if trait != "resists_radiation"),
        *[TRAITS["fearless"]] * fearless,
        *["wounds to fell, wounded"] * (kind.wounds > 1),
        *["large target"] * (large and bool(rules.shooting.large_target)),
        *["hide"] * bool(kind.armour),
    ]
    for term in dict.fromkeys(terms):
        rule, turns = by_term[term], rules.switches.resistance_turns
        boxes = {"Turns used": turns} if term == "Radiation Resistance" and turns else {}
        yield Line(f"{rule.title}:", rule.text, boxes)
    for id_, times in Counter(profile.injuries).items():
        injury = rules.injuries[id_]
        name = sentence(injury.name) + f" x{times}" * (times > 1)
        yield Line(f"{name}:", f"{sentence(injury_effects(injury))}, counted above.", {})
