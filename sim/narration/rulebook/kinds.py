"""Figures that are not human."""

from sim.content.ruleset import Ruleset
from sim.narration.kinds import TRAITS, of_kind
from sim.narration.names import sentence
from sim.narration.rulebook.parts import Chapter, Rule


def kinds(rules: Ruleset) -> Chapter:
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
