"""Every kind of item, and the switches."""

from sim.content.items import Armour, Blade, Gear, Grenade, Gun, GunTrait, ItemKind
from sim.content.ruleset import Ruleset
from sim.narration.kinds import blast_of
from sim.narration.names import plural, sentence, words
from sim.narration.rulebook.parts import Chapter, Rule, Table, cm

#: When each helps.
GUN_TRAITS: dict[GunTrait, str] = {
    "handy": "at point blank",
    "spread": "against a target in cover",
    "steady": "on overwatch",
    "long_shot": "at long range",
    "scoped": "when aimed",
}


def of_trait(rules: Ruleset, trait: GunTrait) -> str:
    return f"A further {rules.shooting.trait:+} to hit {GUN_TRAITS[trait]}."


def effect(rules: Ruleset, kind: ItemKind) -> str:
    """What an item does, with its numbers."""
    match kind:
        case Gun(trait=trait):
            job = f" {sentence(words(trait))}: {of_trait(rules, trait).lower()}" if trait else ""
            return (
                (
                    f"{plural(kind.dice, 'die', 'dice')} to hit, and {kind.damage} to wound. Short "
                    f"range {cm(kind.short_cm)}, long range {cm(kind.long_cm)}."
                )
                + " An energy weapon." * kind.energy
                + " It never jams." * kind.never_jams
                + " It is quiet." * kind.quiet
                + f" {sentence(blast_of(kind))}." * bool(kind.blast_cm)
                + job
            )
        case Blade():
            return f"{kind.bonus:+} in close combat, and {kind.damage} to wound."
        case Grenade():
            return f"{kind.damage} to wound all within {cm(kind.blast_cm)} of where it lands."
        case Armour():
            return f"Armour {kind.armour} when worn." + " Keeps radiation out." * kind.suit
    assert isinstance(kind, Gear)
    uses = {
        f"{kind.repair:+} to a Tech's repairs.": kind.repair,
        f"Anyone can give first aid with it, at {kind.first_aid:+}.": kind.first_aid,
        f"A dose restores {kind.restores_ap} AP lost to radiation.": kind.restores_ap,
        f"Scans a disc within {cm(rules.radiation.scan_cm)}.": kind.detector,
    }
    return " ".join(use for use, has in uses.items() if has) or "Good only as loot."


def equipment(rules: Ruleset) -> Chapter:
    melee, gangs = rules.close_combat, rules.gangs
    improvised = {"Bare hands": melee.bare_hands, "Any gun, as a club": melee.gun_butt}
    weapons = [(name, f"{w.bonus:+}", w.damage, "") for name, w in improvised.items()]
    weapons += [
        (sentence(b.name), f"{b.bonus:+}", b.damage, str(b.cost)) for b in rules.blades.values()
    ]
    others = [*rules.grenades.values(), *rules.armour.values(), *rules.gear.values()]
    kit = [(sentence(kind.name), effect(rules, kind), str(kind.cost)) for kind in others]
    guns = [_gun_row(gun) for gun in rules.guns.values()]
    return Chapter(
        "Equipment",
        [
            Table("C", ("Gun", "Dice", "Damage", "Short", "Long", "Trait", "Cost"), guns),
            Table("C", ("In close combat", "Bonus", "Damage", "Cost"), weapons),
            Table("SC", ("Other kit", "What it does", "Cost"), kit),
            Rule(
                "Buying",
                "SRC",
                f"A Medic can buy {gangs.medic_anti_rad_bought} doses of Anti-Rad, and anyone "
                f"else {rules.switches.anti_rad_bought}. A figure can buy "
                f"{plural(gangs.grenades_bought, 'grenade')}. If the gang buys detectors, one "
                f"goes to the Leader; the supplement advises at least {gangs.detectors_advised}. "
                "Nothing limits what is picked up in play.",
            ),
        ],
    )


def _gun_row(gun: Gun) -> tuple[str, ...]:
    name = sentence(gun.name) + " (energy)" * gun.energy + " (quiet)" * gun.quiet
    ranges, blast = (cm(gun.short_cm), cm(gun.long_cm)), f"blast {cm(gun.blast_cm)}"
    traits = words(gun.trait or ""), blast * bool(gun.blast_cm), "never jams" * gun.never_jams
    trait = sentence(", ".join(filter(None, traits)))
    return name, str(gun.dice), gun.damage, *ranges, trait, str(gun.cost)


def switches(rules: Ruleset) -> Chapter:
    on = rules.switches
    rows = [
        ("Radiation discs are laid", "Yes" if on.radiation else "No"),
        ("A turned dummy leaves the table", "Yes" if on.remove_dummies else "No"),
        (
            "Dice of a burst that can fault",
            "All" if on.burst_faults == "every_die" else "The first",
        ),
        ("Times that an item can be passed in a turn", str(on.passes_per_turn)),
        ("Turns that Radiation Resistance covers", str(on.resistance_turns)),
        ("Doses that anyone but a Medic can buy", str(on.anti_rad_bought)),
        (
            "Radiation Resistance helps the sickness roll",
            "Yes" if on.resistance_helps_sickness_roll else "No",
        ),
    ]
    return Chapter(
        "Switches",
        [
            Rule(
                "House rules",
                "R",
                "These rulings can be changed, as can any number in this book. Everything here "
                f"is as the ruleset in use has it: {rules.name}.",
            ),
            Table("R", ("Switch", "Set to"), rows),
        ],
    )
