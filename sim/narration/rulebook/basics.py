"""The game in brief, the table, and the figures on it."""

from sim.content.ruleset import Ruleset
from sim.narration.names import plural, title
from sim.narration.rulebook.parts import SOURCES, Chapter, Rule, Table, cm


def in_brief(rules: Ruleset) -> Chapter:
    ap, step = rules.ap, cm(rules.movement.cm_per_ap)
    aim = "What you find or loot scores, and so do felled enemies."
    if rules.scoring.cache:
        aim = (
            f"Under each disc is a cache worth {rules.scoring.cache}, which counts while its "
            "bearer stands. Finds and felled enemies add a little, and sickness costs you."
        )
    return Chapter(
        "In brief",
        [
            Rule(
                "The aim",
                "",
                f"Gangs pick over a ruin for {plural(rules.turn.last_turn, 'turn')}. {aim} "
                "The best total wins.",
            ),
            Rule(
                "How to play",
                "",
                "The gangs take turns to activate one figure, which spends its action points "
                f"(AP): 1 to walk {step}, {ap.shoot} to shoot, {ap.search} to search a hiding "
                "place. Keep to cover, and expect your guns to jam.",
            ),
            Rule(
                "The discs",
                "",
                "Half of the face-down discs are hotspots, which sicken and kill. Scan a disc "
                "with a detector before you step on it, or take your chance.",
            ),
            Rule(
                "Credit",
                "",
                "Glowlands plays the post-apocalyptic supplement to Combat Zone that appeared in "
                "the Combat Zone Chronicles, and the credit for its scavenging, radiation, "
                "weapon problems and skills is theirs. The game is unofficial. Its core rules "
                "are our own, and are not those of the Combat Zone base game. They borrow only "
                "its outline: centimetres, action points, a die to hit, and wound dice against "
                "toughness.",
            ),
            Table("", ("Mark", "Where a rule comes from"), list(SOURCES.items())),
        ],
    )


def table(rules: Ruleset) -> Chapter:
    table, shot = rules.table, rules.shooting
    terrain = [
        ("Wall", "Impossible; it also blocks sight", "Heavy, if it hides some of the base"),
        ("Barricade", "Leap or climb", "Light or heavy, set by the map"),
        ("Platform", "Climb up and walk across", "Heavy for a figure behind it"),
        ("Gap", "Jump", "None"),
        ("Rough", f"Walk; each cm counts as {table.rough_factor:g}", "Light for a figure in it"),
    ]
    return Chapter(
        "The table",
        [
            Rule(
                "Measuring",
                "CR",
                f"There is no grid. A human stands on a base {cm(table.base_cm)} wide. Measure "
                "between the nearest edges of bases, discs and hiding places; 'within' includes "
                "the limit. Everyone sees every figure and its kit. Only the faces of the discs "
                "and the dice to come are secret.",
            ),
            Rule(
                "Contact",
                "R",
                f"Two things are in contact when no more than {cm(table.contact_cm)} parts them, "
                "both are on the ground or on the same platform, and no wall is between them.",
                "contact",
            ),
            Table("C", ("Terrain", "To cross it", "Cover"), terrain),
            Rule(
                "Sight",
                "C",
                "Draw three lines between two bases: one joining their centres, and one along "
                "each side. If walls leave any of them uncut, each figure sees the other. Other "
                "figures never get in the way.",
                "sight",
            ),
            Rule(
                "Cover",
                "C",
                f"Light cover is {shot.light_cover:+} to hit. Heavy cover is {shot.heavy_cover:+} "
                f"to hit and {rules.wounds.heavy_cover:+} to a shot's wound roll. Only the best "
                "cover counts, and none helps against a grenade.",
                "cover, light cover, heavy cover",
            ),
            Rule(
                "What gives cover",
                "C",
                "A wall that cuts one or two of the lines of sight, unless it is within "
                f"{cm(table.lean_cm)} of the shooter, who leans round it. A barricade or platform "
                f"under the centre line, within {cm(table.cover_within_cm)} of the target and in "
                "its half of the distance. Rough ground that the target stands in.",
            ),
            Rule(
                "Platforms",
                "C",
                "From the top of a platform, light cover counts for nothing and a heavy "
                "barricade counts as light. A platform that either figure stands on gives no "
                "cover.",
                "platform",
            ),
        ],
    )


def figures(rules: Ruleset) -> Chapter:
    qualities = [
        (title(key), f"{q.modifier:+}", str(q.ap), f"{q.fight:+}", str(q.toughness), str(q.cost))
        for key, q in rules.qualities.items()
    ]
    costs = [*rules.role_costs.items(), *rules.skill_costs.items()]
    check, nerve, move = rules.ability, rules.nerve, rules.movement
    resisted = plural(rules.switches.resistance_turns, "turn")
    return Chapter(
        "Figures",
        [
            Rule(
                "Quality",
                "SC",
                "How good a figure is. Its modifier, which is the supplement's, is added to "
                "ability checks and reaction tests. Quality also sets its AP, Fight and "
                "toughness.",
                "quality",
            ),
            Table("SC", ("Quality", "Modifier", "AP", "Fight", "Toughness", "Cost"), qualities),
            Rule(
                "Action points",
                "C",
                "Every action costs AP. They are refilled to the figure's allowance each turn, "
                "and any left unspent are lost. Radiation lowers the allowance.",
                "AP, allowance",
            ),
            Rule(
                "Fight",
                "C",
                "Added to a figure's rolls to hit, to throw a grenade, and in close combat.",
                "Fight",
            ),
            Rule(
                "Toughness",
                "C",
                "A wound roll that reaches a figure's toughness puts it down. One that is "
                f"{rules.wounds.dead_margin} or more over kills it.",
                "toughness",
            ),
            Rule(
                "Ability check",
                "S",
                f"Roll {check.dice} and add the figure's quality modifier. It needs "
                f"{check.passes_on}.",
                "ability check",
            ),
            Rule(
                "Leader",
                "C",
                f"Every gang has one. A standing Leader gives {rules.turn.leader_initiative:+} to "
                f"initiative, and {nerve.leader_bonus:+} to the reaction tests of friends within "
                f"{cm(nerve.leader_cm)}. They must test if the Leader falls.",
                "Leader",
            ),
            Rule(
                "Medic",
                "SC",
                f"Gives first aid without a medical kit, at {rules.wounds.medic_first_aid:+}, and "
                f"may buy {rules.gangs.medic_anti_rad_bought} doses of Anti-Rad.",
                "Medic",
            ),
            Rule(
                "Tech",
                "S",
                "The only figure that can repair a broken gun.",
                "Tech",
            ),
            Rule(
                "Scavenger",
                "S",
                f"{rules.scavenging.scavenger_bonus:+} to the roll when searching.",
                "Scavenger",
            ),
            Rule(
                "Radiation Resistance",
                "SR",
                f"Shrugs off {resisted} in hotspots in each battle. It is saved until no suit can "
                "help.",
                "Radiation Resistance",
            ),
            Rule(
                "Runner",
                "S",
                f"Covers {cm(move.runner_cm_per_ap)} for an AP, where others cover "
                f"{cm(move.cm_per_ap)}.",
                "Runner",
            ),
            Rule(
                "Long Jumper",
                "S",
                f"Clears widths up to {cm(move.long_jump_cm)}, where others clear "
                f"{cm(move.jump_cm)}.",
                "Long Jumper",
            ),
            Table("C", ("Role or skill", "Cost"), [(title(key), str(cost)) for key, cost in costs]),
        ],
    )
