"""The fights that a figure could pick in this activation, as tasks."""

from collections.abc import Iterator

from msgspec.structs import replace

from sim.ai.evaluation.outlook import Outlook
from sim.ai.evaluation.profiles import Blows, fight_odds
from sim.ai.evaluation.tasks import Task
from sim.battle import commands as cmd
from sim.battle.rules import close_combat, movement
from sim.battle.rules.contact import gap_cm
from sim.battle.state import Figure

# No enemy further off can be fought without a move, even up or down a platform's edge.
_NEAR_CM = 5.0


def fights(outlook: Outlook, figure: Figure, keenness: float) -> Iterator[Task]:
    """A task's points include a second round, if the first settles nothing."""
    state, valuation, ap = outlook.state, outlook.valuation, outlook.state.rules.ap.fight
    if not keenness or figure.ap < ap:
        return
    charge_cm = movement.range_cm(state, figure) - ap * valuation.profiles[figure.id].step_cm
    for enemy in outlook.enemies:
        here = gap_cm(figure, enemy) < _NEAR_CM and close_combat.can_fight(state, figure, enemy)
        if here or gap_cm(figure, enemy) <= charge_cm + state.rules.table.contact_cm:
            first, later = _odds(outlook, figure, enemy, here=here)
            prize = keenness * outlook.prize(enemy, figure)
            stake = valuation.figure(figure) / valuation.boldness
            points = first.fell * prize - first.felled * stake
            second = max(0, later.fell * prize - later.felled * stake)
            again = (1 - first.fell - first.felled) * second
            if points > 0:
                facts = {"chance": first.fell, "risk": first.felled}
                facts |= {"wounds": figure.wounds} if figure.wounds > 1 else {}
                command = cmd.Fight(figure.id, enemy.id)
                task = Task("fight", command, enemy, points + again, ap, facts)
                yield task._replace(spare_ap=ap, if_short=again, final=True)


def _odds(outlook: Outlook, figure: Figure, enemy: Figure, *, here: bool) -> Blows:
    """The tabled odds will do, unless others are in the fight or it needs no charge."""
    if not here and enemy.id not in outlook.held:
        profiles = outlook.valuation.profiles
        return profiles[figure.id].blows_on(profiles[enemy.id])
    attacker = figure if here else replace(figure, charged=(enemy.id,), level=enemy.level)
    rounds = attacker, replace(attacker, charged=())
    return Blows(*(fight_odds(outlook.state, each, enemy) for each in rounds))
