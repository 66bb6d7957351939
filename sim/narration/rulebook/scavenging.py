"""Scavenging, radiation, and how they add up to a win."""

from sim.content.ruleset import Loot, Ruleset
from sim.narration.names import ap_cost, plural, sentence
from sim.narration.rulebook.parts import Chapter, Rule, Table, cm, faces, in_force
from sim.narration.scores import scan_reward


def scavenging(rules: Ruleset) -> Chapter:
    search, ap = rules.scavenging, rules.ap
    die, passes = f"D{len(search.search)}", plural(rules.switches.passes_per_turn, "time")
    finds = faces(plural(rolls, "find") if rolls else "Nothing" for rolls in search.search)
    loot = [_loot_row(rules, loot) for loot in sorted(search.loot, key=lambda loot: loot.roll)]
    return Chapter(
        "Scavenging",
        [
            Rule(
                "Searching",
                "SR",
                f"For {ap.search} AP, a figure touching a hiding place rolls a {die} to see how "
                f"many finds it makes, and {search.loot_dice} for each. A place can be searched "
                "only once.",
                "search, searches, find, finds",
            ),
            Table("S", (die, "The search gives"), finds),
            Table("S", (search.loot_dice, "You find", "Cost of each"), loot),
            Rule(
                "Passing kit",
                "SR",
                f"Friends in contact hand things over for {ap.pass_item} AP. The active figure "
                f"can give or take, and the friend can be down. An item can be passed {passes} in "
                "a turn, and not while it is worn.",
                "gives",
            ),
            Rule(
                "Carrying",
                "SC",
                "A figure carries any amount. Whatever it finds is ready for use, except that "
                "armour does nothing until it is put on.",
            ),
            Rule(
                "Looting",
                "SR",
                f"For {ap.loot} AP, a figure strips a dead body in contact, friend or foe. Each "
                f"item gets a D{search.ruin_die}, and is ruined on {search.ruined_on} or less.",
                "loots, ruined",
            ),
        ],
    )


def _loot_row(rules: Ruleset, loot: Loot) -> tuple[str, ...]:
    kind = rules.items[loot.item]
    name = sentence(kind.name) + (f" x {loot.count}" if loot.count else "")
    return str(loot.roll), name, str(kind.cost)


def radiation(rules: Ruleset) -> Chapter:
    rads, ap = rules.radiation, rules.ap
    dummy = "is taken away" if rules.switches.remove_dummies else "stays on the table"
    return Chapter(
        "Radiation",
        [
            Rule(
                "Discs",
                "SR",
                "A disc is turned face up when any part of a base touches it. Half of all the "
                f"discs are hotspots, which remain. A dummy is harmless, and {dummy}.",
                "disc, discs, dummy",
            ),
            *in_force(rules.scoring.cache, *_caches(rules)),
            Rule(
                "Scanning",
                "SRC",
                f"For {ap.scan} AP, a figure with a detector turns over one disc within "
                f"{cm(rads.scan_cm)}, without fail. Everyone sees its face. " + scan_reward(rules),
                "scan, scans",
            ),
            *in_force(
                rules.scoring.cache,
                Rule(
                    "Counting the discs",
                    "C",
                    "Once the face of a disc can be counted out from the others, it holds no "
                    "surprise, and a scan of it locates nothing.",
                ),
            ),
            *in_force(
                rads.shock_ap,
                Rule(
                    "Shock",
                    "C",
                    "A figure that takes a dose from a disc that might have been a dummy is also "
                    f"pinned, and loses {rads.shock_ap} AP at once.",
                    "shock",
                ),
            ),
            Rule(
                "The detector's ping",
                "SRC",
                f"It is heard within {cm(rads.ping_cm)} of any face-down disc or known hotspot, "
                "and grows as it gets closer. It cannot tell a hotspot from a dummy.",
                "pinging",
            ),
            Rule(
                "Hotspots and doses",
                "SR",
                f"Any part of a turn in a hotspot costs a figure {rads.dose_ap} AP, both from its "
                "allowance and from what it has in hand. Each hotspot doses it once a turn, "
                "standing or down. At an allowance of 0 it dies.",
                "hotspot, hotspots, dose",
            ),
            Rule(
                "Sick",
                "R",
                "Radiation has lowered the figure's allowance of AP, and it dies if that reaches "
                "0. Anti-Rad restores it.",
                "sick",
            ),
            Rule(
                "Irradiated",
                "SR",
                f"From its first dose to the end of the battle, a figure is at {rads.penalty:+} "
                "on shooting, throwing, close combat and ability checks. More doses make this no "
                "worse, and Anti-Rad makes it no better.",
                "irradiated, radiation",
            ),
            Rule(
                "Treatment",
                "SRC",
                f"For {ap.anti_rad} AP, a figure gives Anti-Rad to itself or to a sick friend in "
                "contact. The AP that it restores can be spent from the next turn.",
            ),
            Rule(
                "Protection",
                "SR",
                "The wearer of an intact suit takes no doses. Any wound roll against the wearer "
                "damages it, and it is then good for "
                f"{plural(rads.damaged_suit_turns, 'more turn')} in hotspots. A protected turn "
                "covers every hotspot in that turn.",
                "protected, protection, damaged, suit",
            ),
        ],
    )


def _caches(rules: Ruleset) -> list[Rule]:
    more = rules.scoring.digging
    digging = f" That scores {more} more, whatever becomes of the cache."
    return [
        Rule(
            "Caches",
            "C",
            f"Under the middle of every disc lies a cache worth {rules.scoring.cache} points, "
            f"which a figure in contact digs up for {rules.ap.dig} AP." + digging * bool(more),
            "cache, caches, dig",
        ),
        Rule(
            "Carrying a cache",
            "C",
            "It scores only while its bearer stands or has left the table: one who falls or "
            f"panics drops it, and anyone can pick it up for {ap_cost(rules.ap.quick_dig)}.",
            "drops, carries",
        ),
    ]


def winning(rules: Ruleset) -> Chapter:
    points = rules.scoring
    capped = points.most_for_an_item < max(kind.cost for kind in rules.items.values())
    worth = "Its cost" + f", up to {points.most_for_an_item}" * capped
    free = f", after the first {points.sickness_free_ap}" * bool(points.sickness_free_ap)
    scores = {
        "Each cache carried, or carried off": points.cache,
        "Each item found or looted, and still held": worth,
        "Each such dose or grenade used": worth,
        "Each cache dug up": points.cache and points.digging,
        "Each cache located by a scan": points.cache and points.locating,
        "Each disc scanned": points.scan,
        "Each enemy down or dead at the end": f"{points.felled_share:.0%} of its quality's cost",
        f"Each AP that a figure has lost to radiation{free}": -points.sickness,
        "Being the only gang standing": points.last_standing,
    }
    return Chapter(
        "Winning",
        [
            Rule(
                "The end",
                "C",
                f"The battle stops after turn {rules.turn.last_turn}, unless the scenario says "
                "otherwise, or when a turn ends with fewer than two gangs standing. Totals are "
                "rounded down. The best wins, and a tie for the best is a draw.",
            ),
            Table("C", ("For", "Points"), [(what, str(n)) for what, n in scores.items() if n]),
            Rule(
                "Loot",
                "C",
                "An item that a gang found, or looted from an enemy, scores until an "
                "enemy loots it: even if it is broken, or its holder falls. What the gang "
                "brought with it never counts.",
                "loot, found, worth",
            ),
            Rule(
                "Credit for the fallen",
                "C",
                "It goes to the gang that felled the figure last. The points for one lost to "
                "radiation alone, or to its own side, are split among the other gangs.",
            ),
            Rule(
                "The last gang standing",
                "C",
                "It also gets a free search of every unsearched hiding place that is clear of "
                "face-down discs and hotspots"
                + (", and every cache that was dropped." if points.cache else "."),
            ),
        ],
    )
