"""Previews of a walk, of an action, and of the one followed by the other."""

from collections.abc import Iterator
from dataclasses import replace

from sim.battle import commands as cmd
from sim.battle.options import supposing
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import movement, overwatch, radiation
from sim.battle.rules.contact import enemies_in_contact
from sim.battle.state import Figure, State
from sim.geometry.shapes import Circle, Path, Point, path_length
from sim.geometry.table import Level
from sim.narration.commands import label
from sim.narration.names import listed
from sim.narration.refusals import explain
from sim.ui.orders.odds import odds_of, percent
from sim.ui.orders.preview import Preview
from sim.ui.orders.walks import Walker


def walk(walker: Walker, path: Path | None) -> Preview:
    """As far along a path as the figure can afford."""
    state, figure = walker.state, walker.figure
    if path is None:
        return Preview(refusal="no way to walk there")
    if len(path) > 1 and len(path := walker.affordable(path)) == 1:
        return Preview(refusal=explain(Refusal.NOT_ENOUGH_AP))
    move = walker.move(path)
    if refusal := check(state, move):
        return Preview(refusal=explain(refusal), path=path)
    covered = movement.covered(state, figure, path)
    return Preview(
        commands=(move,),
        cost_ap=cost_ap(state, move),
        label=f"{path_length(path):.1f} cm",
        warnings=(
            *_disc_warnings(state, figure, path),
            *_enemy_warnings(state, figure, covered[-1], figure.level),
        ),
        path=path,
        ghost=Circle(path[-1], figure.radius),
        stop=covered[-1] if covered != path else None,
    )


def action(state: State, command: cmd.Command, target: Circle | None = None) -> Preview:
    refusal = check(state, command)
    return Preview(
        commands=(command,),
        cost_ap=cost_ap(state, command),
        label=label(state, command),
        refusal=explain(refusal) if refusal else None,
        odds=odds_of(state, command) if refusal in (None, Refusal.NOT_ENOUGH_AP) else None,
        target=target,
    )


def walk_then(walker: Walker, path: Path, command: cmd.Command, target: Circle | None) -> Preview:
    """A whole walk and an action at its end, for their total cost."""
    then = action(walker.after(path), command, target)
    if len(path) == 1:
        return then
    first = walk(walker, path)
    return replace(
        first,
        commands=first.commands + then.commands,
        cost_ap=first.cost_ap + then.cost_ap,
        label=f"{first.label} · {then.label}",
        refusal=first.refusal or then.refusal,
        odds=then.odds,
        target=target,
    )


def hop(walker: Walker, path: Path, command: cmd.Leap | cmd.Climb) -> Preview:
    """The walk to a take-off, and the leap or climb from it."""
    state, figure, landing = walker.state, walker.figure, (command.to,)
    preview = walk_then(walker, path, command, None)
    warnings = (
        *preview.warnings,
        *_disc_warnings(state, figure, landing),
        *_enemy_warnings(state, figure, command.to, state.table.level_at(command.to)),
    )
    return replace(
        preview,
        warnings=tuple(dict.fromkeys(warnings)),
        hop=(path[-1], command.to),
        ghost=Circle(command.to, figure.radius),
    )


def _disc_warnings(state: State, figure: Figure, path: Path) -> Iterator[str]:
    stopping = radiation.discs_that_stop(state, figure)
    for disc in radiation.discs_touched(state, figure, path):
        if disc.face_down:
            yield f"Touches a disc: {percent(radiation.hot_chance(state, disc))} hot"
        else:
            yield "Takes a dose in the hotspot" if disc in stopping else "Touches the hotspot"


def _enemy_warnings(state: State, figure: Figure, at: Point, level: Level) -> Iterator[str]:
    there = supposing(state, figure, at, level, figure.ap)
    if watchers := overwatch.watchers_of(there, there.figures[figure.id]):
        yield f"Draws fire from {listed(watcher.name for watcher in watchers)}"
    if enemies := enemies_in_contact(there, there.figures[figure.id]):
        yield f"Ends in contact with {listed(enemy.name for enemy in enemies)}"
