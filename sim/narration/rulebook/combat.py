"""Shooting, close combat, wounds and nerve."""

from sim.content.ruleset import Ruleset
from sim.narration.names import listed, sentence, title, words
from sim.narration.rulebook.equipment import GUN_TRAITS, of_trait
from sim.narration.rulebook.parts import Chapter, Rule, Table, cm, faces, in_force


def shooting(rules: Ruleset) -> Chapter:
    shot, ap, repair, throw = rules.shooting, rules.ap, rules.repair, rules.throwing
    modifiers = {
        f"Point blank, within {cm(shot.point_blank_cm)}": shot.point_blank,
        "Short range": shot.short_range,
        "Long range": shot.long_range,
        "Aimed": shot.aimed,
        "Light cover": shot.light_cover,
        "Heavy cover": shot.heavy_cover,
        "Fired on overwatch": shot.overwatch,
        "Irradiated": rules.radiation.penalty,
    }
    which = "Any die" if rules.switches.burst_faults == "every_die" else "Only the first die"
    return Chapter(
        "Shooting",
        [
            Rule(
                "A shot",
                "C",
                f"For {ap.shoot} AP, fire a working gun at a standing enemy in sight and within "
                "long range. Neither figure may be in contact with a standing enemy of its own.",
                "shoots",
            ),
            Rule(
                "Rolling to hit",
                "C",
                f"Roll the gun's dice one by one; you may declare fewer. Each is a D{shot.die}, "
                f"plus Fight and the modifiers, and needs {shot.hits_on}. A natural {shot.die} "
                "always hits. Roll to wound after each hit, and stop if the target falls.",
                "hit, hits, miss, misses",
            ),
            Table(
                "C", ("Modifier", "To hit"), [(what, f"{by:+}") for what, by in modifiers.items()]
            ),
            Rule(
                "Range",
                "C",
                f"To hit: {shot.point_blank:+} within {cm(shot.point_blank_cm)}, otherwise "
                f"{shot.short_range:+} within the gun's short range, and {shot.long_range:+} out "
                "to its long range.",
                "point blank, short range, long range",
            ),
            *in_force(
                shot.pin_ap,
                Rule(
                    "Pinned",
                    "C",
                    f"A figure that is hit and not felled loses its overwatch, and {shot.pin_ap} "
                    "AP from this activation or its next. Pins do not add up.",
                    "pinned, pin",
                ),
            ),
            *in_force(
                shot.trait,
                *(
                    Rule(sentence(words(trait)), "C", of_trait(rules, trait), words(trait))
                    for trait in GUN_TRAITS
                ),
            ),
            Rule(
                "Aiming",
                "C",
                f"For {ap.aim} AP more, every die of the shot is at {shot.aimed:+}.",
                "aim, aims",
            ),
            Rule(
                "Weapon problems",
                "SR",
                f"A natural 1 always misses, and a D{len(shot.problems)} then says what is wrong "
                f"with the gun. {which} of a burst can cause a problem. A fault cancels the dice "
                "to come, and stays with the gun whoever holds it.",
                "natural 1, stutters, fault, faults",
            ),
            Table(
                "S", (f"D{len(shot.problems)}", "The gun is"), faces(map(sentence, shot.problems))
            ),
            Rule(
                "Jammed",
                "S",
                f"The gun cannot fire until {ap.clear_jam} AP are spent to clear it, or to reseat "
                "an energy weapon's pack.",
                "jammed, jams, fails to fire",
            ),
            Rule(
                "Empty",
                "SR",
                f"The gun cannot fire until {ap.reload} AP are spent to reload it. There is "
                "always another reload.",
                "empty, reloads",
            ),
            Rule(
                "Broken",
                "S",
                "The gun is no more than a club, until a Tech repairs it. It still scores as loot.",
                "broken, breaks",
            ),
            Rule(
                "Repairs",
                "SC",
                f"For {ap.repair} AP a Tech works on a broken gun, its own or that of a friend in "
                f"contact. Roll a D{repair.die}, {repair.in_battle:+} in battle, plus the best "
                f"tool kit. It needs {repair.passes_on}, and a natural 1 never works.",
                "repair, repaired, in battle",
            ),
            Rule(
                "Overwatch",
                "C",
                f"Costs {ap.overwatch} AP and ends the activation. The figure fires one burst, at "
                f"{shot.overwatch:+}, at the first enemy that moves in its sight within short "
                "range. It stops watching when it fires, is next activated, is touched by an "
                "enemy, panics or falls.",
                "overwatch",
            ),
            Rule(
                "Grenades",
                "C",
                f"For {ap.throw} AP, pick a point in sight within {cm(throw.range_cm)}. A "
                f"D{throw.die} plus Fight needs {throw.lands_on}, or the grenade goes "
                f"{throw.scatter_cm} cm astray in one of {throw.directions} directions. Roll to "
                "wound everyone in the blast, friends too, unless a wall hides them.",
                "throws, scatters, blast",
            ),
        ],
    )


def close_combat(rules: Ruleset) -> Chapter:
    melee, ap = rules.close_combat, rules.ap
    return Chapter(
        "Close combat",
        [
            Rule(
                "Close combat",
                "C",
                f"For {ap.fight} AP, each side rolls {melee.dice} and adds its Fight and its "
                "weapon's bonus. The winner, attacker or defender, rolls to wound the loser. A "
                "tie harms nobody.",
                "close combat, attacks, fights",
            ),
            Rule(
                "Held in combat",
                "C",
                "A figure in contact with a standing enemy can only fight, break away or end its "
                "activation.",
            ),
            Rule(
                "Weapon",
                "C",
                "A weapon may add to the roll in a fight, and sets the dice and bonus of the "
                "wound roll. Each side fights with the one likeliest to fell the other, though "
                "the attacker may name another.",
                "weapon, bare hands",
            ),
            Rule(
                "Friends",
                "C",
                f"{melee.per_friend:+} in a fight for each standing friend that is also touching "
                f"the opponent, counting up to {melee.most_friends}.",
                "friends",
            ),
            Rule(
                "Charge",
                "C",
                f"{melee.charge:+} to an attacker whose last action was to move into contact with "
                "this enemy.",
                "charge",
            ),
            Rule(
                "From below",
                "C",
                "A figure touching a platform can fight one on top, within "
                f"{cm(melee.platform_reach_cm)}. The lower is at {melee.from_below:+}, and both "
                "are free to shoot or walk off.",
                "from below",
            ),
            Rule(
                "Finishing off",
                "C",
                f"For {ap.finish} AP, a down enemy in contact is killed with no roll.",
                "finishes",
            ),
        ],
    )


def wounds_and_nerve(rules: Ruleset) -> Chapter:
    wounds, nerve = rules.wounds, rules.nerve
    fearless = listed(title(key) for key, quality in rules.qualities.items() if quality.fearless)
    immune = any(quality.fearless for quality in rules.qualities.values())
    exempt = f"{fearless} figures never test." if immune else "Every quality must test."
    return Chapter(
        "Wounds and nerve",
        [
            Rule(
                "Wound roll",
                "C",
                "Roll the weapon's damage, less the victim's armour. Under its toughness, it is "
                f"unharmed. Otherwise it is felled: down, or dead at {wounds.dead_margin} or more "
                "over.",
                "wound, wounds, felled",
            ),
            Rule(
                "Armour",
                "C",
                "Taken off every wound roll against the wearer. A figure wears one armour or "
                f"suit, and putting on another costs {rules.ap.put_on} AP.",
                "armour, worn",
            ),
            Rule(
                "Down",
                "C",
                "The figure cannot act or be shot at, and may bleed to death each turn. First "
                "aid gets it up. Another felling wound kills it.",
                "down",
            ),
            Rule(
                "Dead",
                "C",
                f"Out of the battle. Anyone in contact can loot the body for {rules.ap.loot} AP.",
                "dead",
            ),
            Rule(
                "Gory wounds",
                "SR",
                f"A wound roll above {wounds.gory_above}, after armour. Each friend within "
                f"{cm(nerve.gory_cm)} of the victim takes a reaction test.",
                "gory",
            ),
            Rule(
                "Reaction test",
                "SC",
                f"Roll {nerve.dice} plus the quality modifier, {nerve.leader_bonus:+} with the "
                f"standing Leader within {cm(nerve.leader_cm)}. Under {nerve.passes_on}, the "
                f"figure panics. {exempt}",
                "reaction test, nerve, holds",
            ),
            Rule(
                "When to test",
                "SC",
                f"When a friend within {cm(nerve.gory_cm)} takes a gory wound; when the Leader "
                f"falls within {cm(nerve.leader_cm)}; and once when {nerve.breaking_share:.0%} of "
                "the gang is down or dead. Nobody tests twice for one wound.",
                "losses",
            ),
            Rule(
                "Panicked",
                "C",
                "The figure's turn is over. At the start of each turn it takes a reaction test "
                "to rally, and runs for home if it fails. One that fails at home is gone.",
                "panicked, panics, rally, rallies",
            ),
            Rule(
                "First aid",
                "C",
                f"For {rules.ap.first_aid} AP, a Medic or anyone with a medical kit treats a down "
                f"friend in contact. It is an ability check, {wounds.medic_first_aid:+} for a "
                "Medic, plus the kit. On a pass the friend gets up, and can act next turn.",
                "first aid",
            ),
        ],
    )
