"""Figures that are not human."""

from sim.content.ruleset import Ruleset
from sim.narration.kinds import TRAITS, of_kind
from sim.narration.names import sentence
from sim.narration.rulebook.parts import Chapter, Rule


def kinds(rules: Ruleset) -> Chapter:
    shooting = rules.shooting
    return Chapter(
        "Kinds of figure",
        [
            Rule(
                "Any miniature can play",
                "C",
                "A figure that is not human has a kind as well as a quality. It pays for both, "
                "and both count in the score for felling it. A Runner of any kind gains what a "
                "human one does.",
            ),
            *(
                Rule(sentence(kind.name), "C", of_kind(rules, kind), kind.name)
                for kind in rules.kinds.values()
            ),
            Rule(
                "Natural weapon",
                "C",
                "It fights in place of bare hands, with its own bonus and damage. It cannot be "
                "broken, passed or looted.",
                "natural weapon",
            ),
            Rule(
                "Natural weapon with range",
                "C",
                "It shoots as a gun does. It never jams, and cannot be passed or looted.",
            ),
            Rule(
                "Several wounds",
                "C",
                "Each wound roll that would fell it takes one wound instead, however high the "
                "roll, until it has one left. First aid gets it up with one.",
                "wounds to fell, wounded",
            ),
            Rule(
                "Flying",
                "C",
                "Its moves pass over terrain, figures and discs, and end wherever its base fits, "
                "on the ground or on a platform. It touches only the discs that it lands on, and "
                "draws overwatch only where it takes off or lands. It cannot drag a friend, and "
                "with a prize it must walk.",
                TRAITS["flying"],
            ),
            *(
                [
                    Rule(
                        "Large base",
                        "C",
                        f"Shots at a figure whose base is {shooting.large_base_cm:g} cm or more "
                        f"across are at {shooting.large_target:+} to hit.",
                        "large target",
                    )
                ]
                * bool(shooting.large_target)
            ),
            Rule(
                "Blast",
                "C",
                "Each hit from a gun with a blast also rolls to wound every other figure, friend "
                "or foe, within that distance of the middle of the target. Walls stop it, and "
                "whoever fires is spared.",
                "its blast",
            ),
            Rule("Never jams", "C", "A natural 1 misses, and that is all.", "never jams"),
            Rule(
                "Hide",
                "C",
                "It comes off wound rolls as armour does. Only the better of a figure's hide and "
                "what it wears counts.",
                "hide",
            ),
            Rule("Fearless", "C", "It never takes a reaction test.", TRAITS["fearless"]),
            Rule(
                "Immune to radiation",
                "C",
                "It takes no doses, however long it stays in a hotspot. It still turns over the "
                "discs that it steps on.",
                TRAITS["immune_to_radiation"],
            ),
            Rule(
                "Resists radiation",
                "C",
                "It is born with Radiation Resistance.",
                TRAITS["resists_radiation"],
            ),
            Rule(
                "Cannot use kit",
                "C",
                "It carries nothing and can be given nothing. It cannot search, dig, loot or "
                "seize a prize, nor be a Medic, a Tech or a Scavenger.",
                TRAITS["cannot_use_kit"],
            ),
        ],
    )
