"""The rules in words, with every number taken from a ruleset. The glossary quotes them."""

from sim.content.ruleset import Ruleset
from sim.narration.rulebook import basics, combat, equipment, scavenging, turn
from sim.narration.rulebook.parts import SOURCES, Chapter, Rule, Table

__all__ = ["SOURCES", "Chapter", "Rule", "Table", "chapters"]


def chapters(rules: Ruleset) -> list[Chapter]:
    return [
        basics.in_brief(rules),
        basics.table(rules),
        basics.figures(rules),
        turn.setting_up(rules),
        turn.turn(rules),
        turn.moving(rules),
        combat.shooting(rules),
        combat.close_combat(rules),
        combat.wounds_and_nerve(rules),
        scavenging.scavenging(rules),
        scavenging.radiation(rules),
        equipment.equipment(rules),
        scavenging.winning(rules),
        equipment.switches(rules),
    ]
