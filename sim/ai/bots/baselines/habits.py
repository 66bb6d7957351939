"""What the baselines do alike."""

import math
from collections.abc import Iterable

from sim.ai.bot import Decision
from sim.ai.bots.toolbox import chance_to_fell, legal_actions, set_up_choices, step_towards
from sim.battle import commands as cmd
from sim.battle.rules import grenades, kit
from sim.battle.rules.contact import engaged
from sim.battle.state import Figure, State
from sim.battle.view import View
from sim.content.layout import home_zone
from sim.geometry.shapes import Point, rounded


def set_up(view: View) -> Decision:
    state = view.state
    if state.phase == "hiding":
        home = home_zone(state.setup.map, state.setup.side(view.gang).zone).centroid
        return Decision(_nearest(view, rounded((home.x, home.y))), "A hiding place near home.")
    middle = state.table.width_cm / 2, state.table.height_cm / 2
    return Decision(_nearest(view, middle), "As far forward as the rules allow.")


def _nearest(view: View, point: Point) -> cmd.Command:
    choices: Iterable[cmd.AddHidingPlace | cmd.Deploy] = set_up_choices(view)
    return min(choices, key=lambda choice: math.dist(choice.at, point))


def attack(view: View, figure: Figure, least_chance: float = 0) -> Decision | None:
    """The shot or fight that is likeliest to fell an enemy, for the AP that there are."""
    actions = legal_actions(view, figure, cmd.Shoot, cmd.Fight)
    odds = {c: chance_to_fell(view, c) for c in actions if isinstance(c, cmd.Shoot | cmd.Fight)}

    def over_the_activation(command: cmd.Shoot | cmd.Fight) -> float:
        return 1 - (1 - odds[command]) ** (figure.ap // max(1, view.cost_ap(command)))

    best = max(odds, key=over_the_activation, default=None)
    if best is None or odds[best] <= least_chance:
        return None
    verb = "shoots at" if isinstance(best, cmd.Shoot) else "fights"
    target = view.state.figures[best.target].name
    return Decision(best, f"{figure.name} {verb} {target}: {odds[best]:.0%} to fell.")


def charge(view: View, figure: Figure) -> Decision | None:
    """All that there is to do for a figure that cannot use kit."""
    if (decision := attack(view, figure)) or engaged(view.state, figure):
        return decision
    step = step_towards(view, figure, *view.state.enemies(figure))
    return because(step, figure, "charges the nearest enemy")


def throw(view: View, figure: Figure) -> Decision | None:
    """At the most enemies that it can catch with no friend."""
    state, throws = view.state, {}
    for item in (item for item in figure.items if item.kind in state.rules.grenades):
        for enemy in state.enemies(figure):
            if not view.check(command := cmd.Throw(figure.id, enemy.at, item.id)):
                caught = grenades.caught_in_blast(state, state.rules.grenades[item.kind], enemy.at)
                if all(victim.gang != figure.gang for victim in caught):
                    throws[command] = len(caught)
    best = max(throws, key=throws.__getitem__, default=None)
    return because(best, figure, "throws a grenade where no friend is near")


def mend(view: View, figure: Figure) -> Decision | None:
    return first(view, figure, "gets a gun working", cmd.ClearJam, cmd.Reload, cmd.Repair)


def scavenge(view: View, figure: Figure) -> Decision | None:
    """Whatever is within reach, without a step."""
    return (
        first(view, figure, "scans a disc", cmd.Scan)
        or first(view, figure, "takes a cache", cmd.Dig)
        or first(view, figure, "searches a hiding place", cmd.Search)
    )


def first(view: View, figure: Figure, words: str, *kinds: type[cmd.Action]) -> Decision | None:
    return because(next(iter(legal_actions(view, figure, *kinds)), None), figure, words)


def because(command: cmd.Command | None, figure: Figure, words: str) -> Decision | None:
    return Decision(command, f"{figure.name} {words}.") if command else None


def rest(figure: Figure) -> Decision:
    return Decision(cmd.EndActivation(figure.id), f"{figure.name} has nothing more to do.")


def watch(view: View, figure: Figure) -> Decision | None:
    """With the gun that fires the most dice."""
    guns = view.state.rules.guns
    for gun in sorted(kit.working_guns(view.state, figure), key=lambda gun: -guns[gun.kind].dice):
        if not view.check(command := cmd.Overwatch(figure.id, gun.id)):
            return because(command, figure, "watches for anyone who comes near")
    return None


def nearest_enemy_cm(state: State, figure: Figure) -> float:
    return min((figure.base.gap_to(e.base) for e in state.enemies(figure)), default=math.inf)
