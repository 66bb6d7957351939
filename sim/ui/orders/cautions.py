"""The questions that are asked before a figure is badly hurt by radiation, or wastes a shot."""

from collections.abc import Iterable

from msgspec.structs import replace

from sim.battle import commands as cmd
from sim.battle.rules import radiation
from sim.battle.rules.scoring import dose_points
from sim.battle.state import Disc, Figure, State
from sim.narration.names import listed
from sim.ui.orders.fire_lines import shots_of
from sim.ui.orders.intent import Intent
from sim.ui.orders.odds import percent
from sim.ui.orders.preview import Caution


def of_exposure(
    state: State, figure: Figure, discs: Iterable[Disc], *, certain: bool = True
) -> Caution | None:
    """`certain` says whether the figure is sure to touch the discs."""
    if not (chance := radiation.death_chance(state, figure, discs)):
        return None
    left = f"{figure.name} has an allowance of only {figure.allowance} AP, and dies at 0."
    risk = "The hotspot's dose is fatal." if chance == 1 else f"The disc is {percent(chance)} hot."
    verb = "will" if chance == 1 and certain else "could"
    return Caution(f"Radiation {verb} kill {figure.name}", f"{left} {risk}", "Go anyway")


def dosed_by_staying(state: State, figure: Figure) -> bool:
    """Return whether a hotspot would dose it at the start of the next turn."""
    spared = radiation.protection(state, replace(figure, protected_by=None))
    return not spared and state.turn < state.setup.last_turn


def of_command(state: State, command: cmd.Command, *, unspent_shot: bool) -> Caution | None:
    """For one that is given with a button, rather than by pointing."""
    if isinstance(command, cmd.Withdraw):
        detail = "Every figure will run for home and leave the table. You give no more orders."
        return Caution("Withdraw the gang?", detail, "Withdraw")
    if not isinstance(command, cmd.EndActivation | cmd.Overwatch):
        return None
    figure = state.figures[command.figure]
    if radiation.dies_next_turn(state, figure):
        detail = (
            f"{figure.name} is in a hotspot with an allowance of only {figure.allowance} AP, and "
            "will die of the next turn's dose. Step out of it, or take Anti-Rad."
        )
        return Caution("End in the hotspot?", detail, "End anyway")
    in_hotspot = any(disc.hot for disc in radiation.discs_touched(state, figure, (figure.at,)))
    points = dose_points(state, figure) * dosed_by_staying(state, figure)
    if in_hotspot and figure.ap and points:
        detail = f"The next turn's dose will cost {points} points, unless {figure.name} steps out."
        return Caution("End in the hotspot?", detail, "End anyway")
    if unspent_shot and isinstance(command, cmd.EndActivation):
        shots = [shot for shot in shots_of(state, figure, Intent()) if shot.affordable]
        if shots := sorted(shots, key=lambda shot: -shot.fell)[:3]:
            targets = (f"{state.figures[s.enemy].name} ({percent(s.fell)} to fell)" for s in shots)
            detail = f"{figure.name} has {figure.ap} AP, and a shot at {listed(targets)}."
            return Caution("End without shooting?", detail, "End anyway")
    return None
