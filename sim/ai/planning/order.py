"""Which figure acts next."""

import math

from sim.ai.evaluation.outlook import Outlook
from sim.ai.navigation.chart import home_of
from sim.ai.navigation.doorways import fills_a_doorway
from sim.battle.state import Figure


def free_to_go(outlook: Outlook) -> list[Figure]:
    """Return the ready figures, front first, but for those that a ready friend has shut in."""
    state, profiles = outlook.state, outlook.valuation.profiles
    ready = [figure for figure in outlook.gang if figure.ready]
    if len(ready) == 1:
        return ready
    from_home_cm = outlook.distances.field(home_of(state, ready[0].gang))
    ready.sort(key=lambda figure: -from_home_cm[outlook.chart.nearest_node(figure)])
    floor, free, plugs = state.table.floor(outlook.chart.radius), [], list[Figure]()
    for figure in ready:
        if all(math.dist(plug.at, figure.at) > profiles[figure.id].stride_cm for plug in plugs):
            free.append(figure)
        if figure.level is None and fills_a_doorway(floor, figure.base.grown(floor.radius)):
            plugs.append(figure)
    return free


def by_stake(outlook: Outlook) -> list[Figure]:
    """Return those who are free to go, with whoever stands to lose most by waiting first."""
    figures = free_to_go(outlook)
    return sorted(figures, key=lambda f: -outlook.at_stake(f)) if len(figures) > 1 else figures
