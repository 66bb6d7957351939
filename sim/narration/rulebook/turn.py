"""Setting up, the turn, and moving."""

from sim.content.ruleset import Ruleset
from sim.narration.rulebook.parts import Chapter, Rule, Table, cm


def setting_up(rules: Ruleset) -> Chapter:
    set_up, gangs = rules.set_up, rules.gangs
    discs = (
        f"A D{set_up.hotspot_die} gives the number of hotspots. That many hot discs and as many "
        f"dummies, all {cm(set_up.disc_cm)} wide, are shuffled and scattered face down, clear of "
        "the home zones."
    )
    if set_up.disc_layouts > 1:
        discs += (
            f" None is more than {cm(set_up.disc_nearer_cm)} nearer to one gang than to the next, "
            f"and the fairest of {set_up.disc_layouts} scatterings is kept."
        )
    if set_up.stashes:
        discs += f" {set_up.stashes:.0%} of them, picked blind, get a hiding place in the middle."
    where = "inside their own home zone."
    if set_up.deploy_cm:
        where = (
            f"within {cm(set_up.deploy_cm)} of their own home zone, clear of the discs. On a small "
            f"table that is less, so that the gangs start {cm(set_up.deploy_apart_cm)} apart."
        )
    unlaid = "Radiation is switched off, so no discs are laid."
    return Chapter(
        "Setting up",
        [
            Rule(
                "Gangs",
                "C",
                f"Up to {gangs.most_gangs} gangs play. Each has {gangs.points} points to spend on "
                f"up to {gangs.most_figures} figures and their kit.",
            ),
            Rule(
                "Hiding places",
                "SC",
                "Crates, cupboards, pipes, trees and cars that may hold loot. Most are on the "
                f"map already. Every gang adds one marker, {cm(set_up.marker_cm)} wide and at "
                f"least {cm(set_up.marker_from_home_cm)} from each home zone.",
                "hiding place",
            ),
            Rule("Laying the discs", "SRC", discs if rules.switches.radiation else unlaid),
            Rule(
                "Deployment",
                "C",
                f"The gangs take turns to place one figure, on the ground and wholly {where}",
                "deploys, home zone",
            ),
        ],
    )


def turn(rules: Ruleset) -> Chapter:
    turn, ap = rules.turn, rules.ap
    supplement = {
        "Search": ap.search,
        "Loot a body": ap.loot,
        "Put on armour or a suit": ap.put_on,
        "Pass an item": ap.pass_item,
        "Scan": ap.scan,
        "Take or give Anti-Rad": ap.anti_rad,
        "Clear a jam or reseat a power pack": ap.clear_jam,
        "Reload": ap.reload,
    }
    core = {
        f"Walk {cm(rules.movement.cm_per_ap)}": 1,
        "Leap or jump": ap.leap,
        "Climb over a barricade": ap.climb_barricade,
        "Climb on to a platform": ap.climb_on,
        "Climb off a platform": ap.climb_off,
        "Break away, on top of the move": ap.break_away,
        "Shoot": ap.shoot,
        "Aim, on top of the shot": ap.aim,
        "Throw a grenade": ap.throw,
        "Go on overwatch": ap.overwatch,
        "Fight": ap.fight,
        "Finish off": ap.finish,
        "Repair": ap.repair,
        "Give first aid": ap.first_aid,
        "Leave the table": ap.leave,
    }
    if rules.scoring.cache:
        core |= {"Dig up a cache": ap.dig, "Take a located or dropped cache": ap.quick_dig}
    return Chapter(
        "The turn",
        [
            Rule(
                "The turn",
                "C",
                "AP are refilled, and everyone in a hotspot takes a dose. The panicked try to "
                "rally. The gangs roll for initiative, and activate their figures. Last, those "
                "who are down bleed.",
                "turn",
            ),
            Rule(
                "Initiative",
                "C",
                f"Each gang rolls a D{turn.initiative_die}, {turn.leader_initiative:+} while its "
                "Leader is standing, and they play from highest to lowest. Gangs that tie roll "
                "off.",
                "initiative, go first",
            ),
            Rule(
                "Activations",
                "C",
                "Round and round, each gang picks a figure that has not acted and spends its AP. "
                "A figure acts once a turn, and must be able to afford the whole of an action.",
                "activation, acted",
            ),
            Rule(
                "Bleeding",
                "C",
                f"At the end of each turn, roll a D{turn.bleeding_die} for each figure that is "
                f"down. It dies on {turn.dies_on} or less."
                if turn.dies_on
                else "In this battle, nobody who is down bleeds to death.",
                "bleeds",
            ),
            Table("S", ("Action", "AP"), [(deed, str(cost)) for deed, cost in supplement.items()]),
            Table("C", ("Action", "AP"), [(deed, str(cost)) for deed, cost in core.items()]),
        ],
    )


def moving(rules: Ruleset) -> Chapter:
    move, ap = rules.movement, rules.ap
    return Chapter(
        "Moving",
        [
            Rule(
                "Walking",
                "C",
                f"An AP buys {cm(move.cm_per_ap)} of any route that the base fits along. Distance "
                "paid for and not used is kept for the next move, but any other action forfeits "
                "it. A move stops when it turns a disc, earns a dose or draws overwatch, and you "
                "pay only for the distance so far.",
                "moves",
            ),
            Rule(
                "Breaking away",
                "C",
                "A figure that starts a move in contact with standing enemies must end it clear "
                f"of them all, and pays {ap.break_away} AP more.",
                "break away",
            ),
            Rule(
                "Leaping and jumping",
                "SRC",
                f"To leap a barricade, a gap, or between platforms takes {ap.leap} AP and an "
                f"ability check. The obstacle can be {cm(move.jump_cm)} wide. A figure "
                "that fails cannot try again in that activation. It stays put, or drops unhurt if "
                "it was on a platform.",
                "leap, jump",
            ),
            Rule(
                "Climbing",
                "C",
                f"Slower than a leap, but certain: {ap.climb_barricade} AP over a barricade up to "
                f"{cm(move.climb_width_cm)} thick, {ap.climb_on} on to a platform and "
                f"{ap.climb_off} off it. Gaps cannot be climbed.",
                "climbs",
            ),
            Rule(
                "Room to land",
                "C",
                "A leap or climb needs a free spot to end on. It covers at most the width that "
                f"may be crossed, plus the base, plus {cm(move.hop_margin_cm)}.",
            ),
            Rule(
                "Dragging",
                "C",
                "A figure can walk with a down friend that it is touching. Each cm counts as "
                f"{move.drag_factor:g}, and the friend takes doses on the way.",
                "dragged",
            ),
            Rule(
                "Leaving",
                "C",
                f"A figure in its own home zone may leave for {ap.leave} AP, and take a down "
                "friend along. It is then gone: what it carries still scores, and no enemy "
                "scores for it.",
                "gone, leaves the table",
            ),
            Rule(
                "Running for home",
                "C",
                "The figure takes the quickest route that avoids known hotspots, if there is "
                "one. It never leaps, and sets off discs and overwatch like anyone else.",
                "for home",
            ),
            Rule(
                "Withdrawing",
                "C",
                "In place of an activation, a gang may withdraw for good. Its figures run for "
                "home and leave as soon as they can. Those who are down are left behind.",
                "withdraw, withdrawn",
            ),
        ],
    )
