"""What is wrong between the values of a ruleset whose shape is right."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from sim.content.campaign_rules import CampaignRules
from sim.content.fields import Problem, parse_dice
from sim.content.items import Gun, ItemKind
from sim.content.kinds import FigureKind
from sim.content.maps import TABLE_SIDES_CM
from sim.content.ruleset import Ruleset
from sim.content.spelling import suggestion, suggestion_by_name

#: In one search. Every item is kept and weighed by itself, for the rest of the battle.
MOST_FOUND = 1200


def ruleset_problems(rules: Ruleset) -> Iterator[Problem]:
    tables = rules.guns, rules.grenades, rules.blades, rules.armour, rules.gear
    yield from item_problems(tables, rules.kinds)
    for chapter in ("ability", "close_combat", "nerve"):
        if parse_dice(getattr(rules, chapter).dice).bonus:
            yield Problem(f"{chapter}.dice", "these dice take no bonus", "Write them like 2D6")
    yield from _loot_problems(rules)
    yield from _campaign_problems(rules, rules.campaign)


def item_problems(
    tables: Sequence[Mapping[str, ItemKind]], kinds: Mapping[str, FigureKind]
) -> Iterator[Problem]:
    """Of a ruleset's items and kinds, or a gang's own."""
    ids = Counter(id_ for table in tables for id_ in table)
    for id_ in (id_ for id_, sorts in ids.items() if sorts > 1):
        yield Problem(id_, "two sorts of item share this id", "Rename one of them")
    guns = {f"guns.{id_}": g for table in tables for id_, g in table.items() if isinstance(g, Gun)}
    guns |= {f"kinds.{id_}.gun": kind.gun.as_gun() for id_, kind in kinds.items() if kind.gun}
    for place, gun in guns.items():
        if gun.short_cm > gun.long_cm:
            yield Problem(place, "short_cm is beyond long_cm", "Swap or change them")


def absurdities(rules: Ruleset) -> Iterator[Problem]:
    """What no author can mean. A file is refused for these, but a save that holds one opens."""
    for loot in rules.scavenging.loot:
        if loot.count and (dice := parse_dice(loot.count)).least < 0:
            cause = f"a count of {loot.count} can come to {dice.least}"
            place = f"scavenging.loot, roll {loot.roll}"
            yield Problem(place, cause, f"Take away {dice.number} at most")
    counts = (parse_dice(loot.count).most if loot.count else 1 for loot in rules.scavenging.loot)
    if (found := max(rules.scavenging.search) * max(counts, default=1)) > MOST_FOUND:
        mend = f"Lower the rolls in search or the counts in loot, to give {MOST_FOUND:,} at most"
        yield Problem("scavenging", f"one search can find {found:,} items", mend)
    discs, disc_cm = 2 * rules.set_up.hotspot_die, rules.set_up.disc_cm
    side_cm = TABLE_SIDES_CM[1]
    if rules.switches.radiation and discs * math.pi * (disc_cm / 2) ** 2 > side_cm**2:
        cause = f"no table has room for {discs} radiation discs of {disc_cm:g} cm"
        yield Problem("set_up", cause, "Lower disc_cm or hotspot_die")


def _loot_problems(rules: Ruleset) -> Iterator[Problem]:
    items = rules.items
    possible = rules.scavenging.loot_rolls
    rolls = [loot.roll for loot in rules.scavenging.loot]
    for roll in possible:
        if rolls.count(roll) != 1:
            cause = f"a roll of {roll} has {rolls.count(roll)} entries"
            yield Problem("scavenging.loot", cause, "Give every roll of loot_dice exactly one")
    for loot in rules.scavenging.loot:
        place = f"scavenging.loot, roll {loot.roll}"
        if loot.roll not in possible:
            mend = f"Use a roll from {possible[0]} to {possible[-1]}, or change loot_dice"
            yield Problem(place, f"{rules.scavenging.loot_dice} cannot roll it", mend)
        if loot.item not in items:
            mend = suggestion_by_name(loot.item, items)
            yield Problem(place, f"there is no item {loot.item!r}", mend)


def _campaign_problems(rules: Ruleset, campaign: CampaignRules) -> Iterator[Problem]:
    steps = campaign.experience.promotions
    named: dict[str, tuple[Iterable[str], Iterable[str]]] = {
        "after_battle.lasting_injuries": (campaign.after_battle.lasting_injuries, rules.injuries),
        "upkeep.thirst": ([campaign.upkeep.thirst], rules.injuries),
        "sites.caches": ((i for find in campaign.sites.caches for i in find.items), rules.items),
        "trade.staples": (campaign.trade.staples, rules.items),
        "trade.recruits": (campaign.trade.recruits, rules.qualities),
        "experience.promotions": ([*steps, *(s.to for s in steps.values())], rules.qualities),
        "way_back.drifter_quality": ([campaign.way_back.drifter_quality], rules.qualities),
        "way_back.drifter_kit": (campaign.way_back.drifter_kit, rules.items),
    }
    for place, (words, known) in named.items():
        for word in (word for word in dict.fromkeys(words) if word not in known):
            yield Problem(f"campaign.{place}", f"{word!r} is unknown", suggestion(word, [*known]))
    for name in ("recovery", "sickness"):
        totals = [row.up_to for row in getattr(campaign.after_battle, name)]
        if totals != sorted(set(totals)):
            mend = "List its rows from the lowest total up"
            yield Problem(f"campaign.after_battle.{name}", "it is out of order", mend)
