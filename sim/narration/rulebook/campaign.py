"""What goes on between a campaign's battles."""

from collections.abc import Iterator

from sim.content.campaign_rules import CampaignRules
from sim.content.ruleset import Ruleset
from sim.narration.names import plural, sentence, tallied, title
from sim.narration.rulebook.parts import Chapter, Rule, Table, in_force


def between_battles(rules: Ruleset, campaign: CampaignRules) -> Chapter:
    sites, upkeep, trade = campaign.sites, campaign.upkeep, campaign.trade
    learning, way_back = campaign.experience, campaign.way_back
    rewards = [
        (site.name, str(site.water), str(site.scrap), str(site.renown))
        for site in (*sites.kinds.values(), sites.finale)
    ]
    lessons: list[tuple[str, ...]] = [
        ("A skill", str(learning.skill)),
        ("Medic or Tech", str(learning.role)),
        *(
            (f"{title(q)} to {title(p.to)}", str(p.experience))
            for q, p in learning.promotions.items()
        ),
    ]
    return Chapter(
        "The campaign",
        [
            Rule(
                "Renown",
                "C",
                f"The gang with the most renown after {plural(campaign.battles, 'battle')} wins, "
                f"and you may play on for {campaign.more_battles} more at a time. A gang fields "
                f"{plural(campaign.most_fielded, 'figure')} at most.",
            ),
            Rule(
                "Sites",
                "C",
                f"Before a battle, choose from {plural(sites.offered, 'site')}. Each point of "
                f"risk, up to {sites.most_risk}, adds a hotspot, {sites.water_per_risk} water and "
                f"{sites.scrap_per_risk} scrap. A loser gets {sites.losers_share:.0%} of the "
                "water and scrap."
                + " Risk brings creatures too." * (set(sites.wilds) != {"off"})
                + f" {sites.condition_share:.0%} have a condition." * bool(sites.conditions),
            ),
            Table("C", ("Site", "Water", "Scrap", "Renown"), rewards),
            *in_force(
                len(sites.caches),
                Rule("Caches", "C", f"Roll a D{len(sites.caches)} for each that is brought home."),
                Table("C", ("Roll", "It holds"), [*_caches(rules)]),
            ),
            Rule(
                "Water",
                "C",
                f"A gang starts with {upkeep.starting_water}, its well gives {upkeep.well} a "
                f"round, and each figure but a robot drinks {upkeep.ration}. It can keep "
                f"{upkeep.most_water}. A figure that goes without is "
                f"{rules.injuries[upkeep.thirst].name} in the next battle, and leaves after "
                f"{plural(upkeep.leaves_after, 'dry round')} running.",
            ),
            Rule(
                "Trade",
                "C",
                f"A gang starts with {upkeep.starting_scrap} scrap. Its market has staples, "
                f"{plural(trade.lots, 'random lot')} and recruits, all at cost, and "
                f"{trade.water_for_sale} water at {trade.water_price} each. Kit sells for "
                f"{trade.selling_share:.0%} of its cost, or {trade.broken_share:.0%} if broken, "
                "and for 1 at least if it is worth anything.",
            ),
            Rule(
                "Experience",
                "C",
                f"A figure earns {learning.surviving} for living through a battle, "
                f"{learning.winning} if it was won, {learning.felling} for each enemy felled "
                f"(all creatures count as one), and {learning.scavenging} for any find, scan, "
                "cache or prize. A gun that has felled "
                f"{learning.notable_fellings} earns a name.",
            ),
            Table("C", ("Training", "Experience"), lessons),
            Rule(
                "The way back",
                "C",
                f"Drifters join for nothing until a gang has {way_back.least_fit} fit figures. A "
                f"gang that was outweighed gets {way_back.underdog_share:.0%} of the difference "
                "as scrap, unless it lost and left without a blow. A gang is rated by all that it "
                "owns, wherever it keeps it. Beating a gang that stands higher is worth "
                f"{way_back.upset_renown} more renown.",
            ),
        ],
    )


def _caches(rules: Ruleset) -> Iterator[tuple[str, str]]:
    for face, find in enumerate(rules.campaign.sites.caches, 1):
        stores = (f"{n} {what}" for n, what in ((find.water, "water"), (find.scrap, "scrap")) if n)
        yield str(face), sentence(tallied([*stores, *(rules.items[i].name for i in find.items)]))
