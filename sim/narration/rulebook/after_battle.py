"""What becomes of a campaign's casualties."""

from collections.abc import Iterator, Sequence

from sim.content.campaign_rules import CampaignRules, Result, Row
from sim.content.ruleset import Ruleset
from sim.narration.kinds import injury_effects
from sim.narration.names import sentence
from sim.narration.rulebook.parts import Chapter, Rule, Table, faces

RESULTS: dict[Result, str] = {
    "dead": "dies",
    "lasting_injury": "a lasting injury, and misses a game",
    "misses_two": "misses two games",
    "misses_one": "misses a game",
    "fit": "fit for the next game",
}


def after_battle(rules: Ruleset, campaign: CampaignRules) -> Chapter:
    rolls, mercy = campaign.after_battle, campaign.mercy
    helps = rules.switches.resistance_helps_sickness_roll
    bleeds = f"bleeds to death on {mercy.dies_on} or less" if mercy.dies_on else "never bleeds"
    lasting = faces(sentence(rules.injuries[key].name) for key in rolls.lasting_injuries)
    injuries = [(sentence(i.name), sentence(injury_effects(i))) for i in rules.injuries.values()]
    return Chapter(
        "After a battle",
        [
            Rule(
                "Gentler wounds",
                "C",
                f"In a campaign's battles a wound kills at {mercy.dead_margin} over toughness, a "
                f"down figure {bleeds}, and finishing one costs {mercy.finish_ap} AP. The dead "
                "stay dead, and a gang that holds the table alone loots them.",
            ),
            Rule(
                "Recovery",
                "SC",
                f"Each figure that ended down rolls {rolls.recovery_dice}: {rolls.medic:+} if the "
                f"gang has a Medic who is not down, dead or laid up, {rolls.untreated:+} for "
                f"untreated radiation sickness, and {rolls.resistance:+} for Radiation Resistance.",
            ),
            Table("C", ("Total", "Recovery"), list(_rows(rolls.recovery))),
            Table("C", (f"D{len(rolls.lasting_injuries)}", "Lasting injury"), lasting),
            Table("C", ("Injury", "Effect"), injuries),
            Rule(
                "Radiation sickness",
                "SR",
                f"Each other survivor that still has AP lost rolls a D{rolls.sickness_die}."
                + f" Radiation Resistance gives {rolls.resistance:+}." * helps,
            ),
            Table("S", ("Total", "Sickness"), list(_rows(rolls.sickness))),
            Rule(
                "Repairs",
                "SC",
                "A Tech who is fit has one try at each broken weapon, without the "
                f"{rules.repair.in_battle:+} of a battle, and with the gang's best tools.",
            ),
        ],
    )


def _rows(table: Sequence[Row]) -> Iterator[tuple[str, ...]]:
    least = None
    for row in table:
        if row is table[-1]:
            totals = "Any" if least is None else f"{least} or more"
        elif least is None:
            totals = f"{row.up_to} or less"
        else:
            totals = str(least) if least == row.up_to else f"{least}-{row.up_to}"
        yield totals, sentence(RESULTS[row.result])
        least = row.up_to + 1
