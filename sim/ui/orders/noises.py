"""The noise that an order will make, and who will come."""

from dataclasses import replace

from sim.battle import commands as cmd
from sim.battle.rules import kit, noise, weather
from sim.battle.state import State
from sim.geometry.shapes import Circle
from sim.narration.names import listed
from sim.ui.orders.preview import Preview


def with_noise(state: State, preview: Preview) -> Preview:
    """For the preview of one action, in the state in which it is done."""
    (command,), warnings = preview.commands, preview.warnings
    if not isinstance(command, cmd.Shoot | cmd.Throw | cmd.Search) or preview.refusal:
        return preview
    figure, carries = state.figures[command.figure], state.rules.noise
    sound = Circle(figure.at, carries.search_cm)
    if isinstance(command, cmd.Throw):
        sound = Circle(command.to, carries.grenade_cm)
    elif isinstance(command, cmd.Shoot):
        gun = state.rules.guns[kit.held(figure, command.weapon).kind]
        sound = Circle(figure.at, noise.shot_cm(state, gun))
        flash = bool(weather.darkness(state)) and not gun.quiet and not figure.given_away
        warnings += ("The flash will give it away",) * flash
    if not (state.setup.waves and sound.radius):
        return replace(preview, warnings=warnings)
    hearers = noise.hearers(state, *sound)
    warnings += (f"The noise will draw {listed(each.name for each in hearers)}",) * bool(hearers)
    alarm = f"Alarm +{carries.alarm_a_noise}" + ", and no creature is drawn" * (not hearers)
    drawn = tuple(each.at for each in hearers)
    return replace(
        preview, warnings=warnings, notes=(*preview.notes, alarm), noise=sound, drawn=drawn
    )
