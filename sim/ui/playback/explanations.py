"""A bot's decision as it stood when it was made: kept, since the figures then move on."""

from typing import NamedTuple

from sim.battle import commands as cmd
from sim.battle.events import Commanded
from sim.battle.reasons import Reason
from sim.battle.rules.contact import outline
from sim.battle.state import State
from sim.geometry.shapes import Circle, Path, Point
from sim.narration.commands import label
from sim.narration.names import figure_name, gang_name
from sim.narration.reasons import explain_reason, option_name, terms


class Option(NamedTuple):
    name: str
    points: float
    terms: tuple[tuple[str, float], ...]
    #: Where the figure would act, on what, and where it would then end.
    at: Point | None
    target: Circle | None
    ends_at: Point | None


class Explanation(NamedTuple):
    gang: str
    #: The name of the figure, or else of its gang.
    who: str
    text: str
    #: Of the figure's base, or of the marker that is being placed.
    radius: float
    #: From where the figure stood, as far as the command itself takes it. Empty in the set-up.
    path: Path
    chosen: Option
    runners_up: tuple[Option, ...]

    @property
    def options(self) -> tuple[Option, ...]:
        """Best first. None at all, if nothing was scored."""
        return (self.chosen, *self.runners_up) if self.chosen.terms or self.runners_up else ()


def explanation_of(state: State, event: Commanded) -> Explanation:
    """Given the state before the command is carried out. With no reason, it names the command."""
    command, reason = event.command, event.reason
    who, radius = gang_name(state, event.gang), state.rules.set_up.marker_cm / 2
    if isinstance(command, cmd.Action | cmd.Deploy):
        who = figure_name(state, command.figure)
        radius = state.setup.base_cm(state.setup.side(event.gang).profiles[command.figure]) / 2
    path, name = _path(state, command), label(state, command)
    at = command.at if isinstance(command, cmd.Deploy | cmd.AddHidingPlace) else None
    chosen = Option(name, 0, (), path[-1] if path else at, _target(state, command), None)
    others: tuple[Option, ...] = ()
    if isinstance(reason, Reason):
        plan = _option(state, reason)
        chosen = plan._replace(at=plan.at or chosen.at, target=chosen.target or plan.target)
        others = tuple(_option(state, other) for other in reason.runners_up)
    text = explain_reason(state, event) or f"{who}: {name}."
    return Explanation(event.gang, who, text, radius, path, chosen, others)


def _option(state: State, reason: Reason) -> Option:
    name, target = option_name(state, reason), _outline(state, reason.about)
    return Option(name, reason.points, tuple(terms(reason)), reason.at, target, reason.ends_at)


def _path(state: State, command: cmd.Command) -> Path:
    if not isinstance(command, cmd.Action):
        return ()
    start = state.figures[command.figure].at
    if isinstance(command, cmd.Leap | cmd.Climb):
        return start, command.to
    return (start, *command.path) if isinstance(command, cmd.Move) else (start,)


def _target(state: State, command: cmd.Command) -> Circle | None:
    match command:
        case cmd.Throw():
            return Circle(command.to, state.figures[command.figure].radius)
        case cmd.Shoot() | cmd.Fight() | cmd.Finish() | cmd.FirstAid() | cmd.UseAntiRad():
            return _outline(state, command.target)
        case cmd.Search(place=about) | cmd.LootBody(body=about) | cmd.Scan(disc=about):
            return _outline(state, about)
        case cmd.Seize(prize=about) | cmd.Dig(cache=about):
            return _outline(state, about)
    return None


def _outline(state: State, about: str | None) -> Circle | None:
    key = about or ""
    if key in state.grounds:
        return state.grounds[key].circle
    thing = (state.figures | state.places | state.discs | state.caches | state.prizes).get(key)
    return outline(state, thing) if thing else None
