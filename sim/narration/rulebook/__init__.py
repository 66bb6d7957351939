"""The rules in words, with every number taken from a ruleset. The glossary quotes them."""

from sim.content.ruleset import Ruleset
from sim.narration.rulebook import basics, combat, equipment, kinds, scavenging, turn, wilds
from sim.narration.rulebook.after_battle import after_battle
from sim.narration.rulebook.campaign import between_battles
from sim.narration.rulebook.parts import SOURCES, Chapter, Rule, Table

__all__ = ["SOURCES", "Chapter", "Rule", "Table", "chapters"]


def chapters(rules: Ruleset) -> list[Chapter]:
    return [
        basics.in_brief(rules),
        basics.table(rules),
        basics.figures(rules),
        *([kinds.kinds(rules)] if rules.kinds else []),
        turn.setting_up(rules),
        turn.turn(rules),
        turn.moving(rules),
        combat.shooting(rules),
        combat.close_combat(rules),
        combat.wounds_and_nerve(rules),
        scavenging.scavenging(rules),
        scavenging.radiation(rules),
        wilds.wilds(rules),
        equipment.equipment(rules),
        scavenging.winning(rules),
        between_battles(rules, rules.campaign),
        after_battle(rules, rules.campaign),
        equipment.switches(rules),
    ]
