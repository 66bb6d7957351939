import math

import sim
from sim import commands as cmd


class Magpie:
    def decide(self, view):
        state = view.state
        if choices := sim.set_up_choices(view):
            middle = state.table.width_cm / 2, state.table.height_cm / 2
            return min(choices, key=lambda choice: math.dist(choice.at, middle))

        figure = sim.ready_figures(view)[0]
        attacks = sim.legal_actions(view, figure, cmd.Shoot, cmd.Fight)
        best = max(attacks, key=lambda attack: sim.chance_to_fell(view, attack), default=None)
        if best and (chance := sim.chance_to_fell(view, best)) > 0.15:
            return sim.Decision(best, f"{figure.name} attacks: {chance:.0%} to fell.")

        chores = cmd.Search, cmd.Scan, cmd.LootBody, cmd.ClearJam, cmd.Reload
        if actions := sim.legal_actions(view, figure, *chores):
            return actions[0]

        places = [place for place in state.places.values() if not place.searched]
        if places:
            step = sim.step_towards(view, figure, *places)
        else:
            step = sim.step_home(view, figure)
        watches = sim.legal_actions(view, figure, cmd.Overwatch)
        return step or best or next(iter(watches), cmd.EndActivation(figure.id))
