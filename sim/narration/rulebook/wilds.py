"""Creatures, noise and conditions."""

from sim.content.ruleset import Ruleset
from sim.narration.rulebook.parts import Chapter, Rule, cm


def wilds(rules: Ruleset) -> Chapter:
    noise = rules.noise
    return Chapter(
        "The wilds",
        [
            Rule(
                "Creatures",
                "C",
                "They belong to the table, and are hostile to every gang. When all the gangs have "
                "acted, each follows its card. They move, fight, take wounds and panic as figures "
                "do, but never leap or climb, turn no disc and take no dose. Felling one scores, "
                "and a figure that one fells scores for the other gangs.",
                "creature, creatures",
            ),
            Rule(
                "Noise",
                "C",
                f"A shot carries {cm(noise.shot_cm)} from the firer, a grenade "
                f"{cm(noise.grenade_cm)} from where it lands, and a search {cm(noise.search_cm)}. "
                "Walls do not stop it. Close combat and quiet guns make none. A creature with no "
                "quarry makes for the last noise that it heard.",
                "noise",
            ),
            Rule(
                "The alarm",
                "C",
                f"It rises by {noise.alarm_a_noise} with each noise, and by {noise.alarm_a_turn} "
                "after each turn. A wave that it has then reached is marked on the table, and "
                "comes and acts at the end of the next turn.",
                "alarm",
            ),
            Rule(
                "A rolling road",
                "C",
                f"On a convoy the gaps are the road, and handrails add {rules.movement.handrails} "
                "to a jump. A figure whose jump comes to "
                f"{rules.movement.left_behind_on} or less falls, drops any prize on the deck, and "
                "is left behind. There are no discs.",
                "left behind",
            ),
        ],
    )
