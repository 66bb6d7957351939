"""Describe a figure and its kit in few words, for the screen and the printed sheet."""

from sim.content.gangs import Profile, worn_kind
from sim.content.items import Armour, Blade, Gear, Grenade, Gun, ItemKind
from sim.content.kinds import FigureKind, NaturalWeapon
from sim.content.ruleset import Improvised, Ruleset
from sim.narration.kinds import features
from sim.narration.names import calling, plural, sentence


def summary(profile: Profile, rules: Ruleset) -> str:
    injuries = (rules.injuries[injury].name for injury in profile.injuries)
    return " · ".join([calling(rules, profile), *injuries])


def numbers(profile: Profile, rules: Ruleset) -> dict[str, str]:
    quality = rules.quality(profile.quality, profile.kind, profile.injuries)
    worn = rules.armour.get(worn_kind(profile, rules) or "")
    return {
        "AP": str(quality.ap),
        "cm/AP": f"{rules.cm_per_ap(profile.kind, profile.skills):g}",
        "Checks": f"{quality.modifier:+}",
        "Fight": f"{quality.fight:+}",
        "Tough": str(quality.toughness),
        "Armour": str(rules.kind(profile.kind).armour_in(worn)),
    }


def kit_listed(profile: Profile, rules: Ruleset) -> str:
    """List a figure's kit, weapons first."""
    counted = ((item.name, profile.kit.count(id_)) for id_, item in rules.items.items())
    return ", ".join(name + f" x{n}" * (n > 1) for name, n in counted if n)


def brief(item: ItemKind | NaturalWeapon | Improvised) -> str:
    """Return an item's numbers, short enough for a column."""
    match item:
        case Gun():
            dice = plural(item.dice, "die", "dice")
            return f"{dice} · {item.damage} · {item.short_cm:g}/{item.long_cm:g} cm"
        case Blade() | NaturalWeapon() | Improvised():
            return f"Fight {item.bonus:+} · {item.damage}"
        case Grenade():
            return f"{item.damage} within {item.blast_cm:g} cm"
        case Armour():
            return f"Armour {item.armour}" + " · sealed" * item.suit
    assert isinstance(item, Gear)
    uses = {
        f"Repairs {item.repair:+}": item.repair,
        f"First aid {item.first_aid:+}": item.first_aid,
        f"Restores {item.restores_ap} AP": item.restores_ap,
        "Scans discs": item.detector,
    }
    return " · ".join(use for use, has in uses.items() if has)


def about_kind(rules: Ruleset, kind: FigureKind) -> str:
    """Describe whatever sets a kind of figure apart from a human."""
    parts = [*features(rules, kind), kind.base_cm and f"a base of {kind.base_cm:g} cm"]
    return " ".join(f"{sentence(part)}." for part in parts if part) or "Nothing out of the common."
