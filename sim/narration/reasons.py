"""A bot's reasons, in words."""

from sim.battle.commands import Action, Deploy
from sim.battle.events import Commanded
from sim.battle.reasons import Reason
from sim.battle.state import State
from sim.narration.names import (
    disc_name,
    figure_name,
    gang_name,
    listed,
    place_name,
    sentence,
    words,
)

_AIMS = {
    "hide": "hides a crate nearer to its own home zone than to any other",
    "deploy": "deploys out of sight, on the way to the loot",
    "shoot": "goes for a shot at {}",
    "throw": "goes for a grenade at {}",
    "fight": "goes for a fight with {}",
    "finish": "means to finish {}, and strip the body",
    "search": "goes to search the {}",
    "loot": "goes to loot {}",
    "scan": "goes to scan {}",
    "first_aid": "goes to patch up {}",
    "anti_rad": "has Anti-Rad for {}",
    "repair": "goes to repair a gun for {}",
    "share": "has kit to share with {}",
    "mend": "gets a gun working again",
    "put_on": "stops to put on better armour",
    "overwatch": "covers the ground ahead",
    "head_for": "heads for {}",
    "close_in": "closes in on {}",
    "take_cover": "gets out of the line of fire",
    "leave_hotspot": "gets out of the hotspot",
    "take_position": "takes up a better firing position",
    "hold": "stays put, with nothing better to do",
}
_SCORERS = {"ap": "AP spent"}
# Smaller terms than this did not decide anything that a reader would notice.
_WORTH_SAYING = 0.25


def explain_reason(state: State, event: Commanded) -> str | None:
    """One sentence on why a bot gave a command, with the scores behind it, in victory points."""
    reason = event.reason
    if not isinstance(reason, Reason):
        return reason
    command = event.command
    who = gang_name(state, event.gang)
    if isinstance(command, Action | Deploy):
        who = figure_name(state, command.figure)
    aim = _AIMS.get(reason.aim, words(reason.aim)).replace("{}", _about(state, reason))
    weighty = sorted(reason.scores.items(), key=lambda term: -abs(term[1]))
    said = [
        f"{_SCORERS.get(name, words(name))} {points:+.1f}"
        for name, points in weighty[:3]
        if abs(points) >= _WORTH_SAYING
    ]
    return f"{who} {aim}" + (f": {listed(said)}." if said else ".")


def option_name(state: State, reason: Reason) -> str:
    """A plan in a few words, for a list of the options."""
    return sentence(f"{words(reason.aim)} {_about(state, reason)}".strip())


def terms(reason: Reason) -> list[tuple[str, float]]:
    """Each scorer by name with its points, weightiest first."""
    weighty = sorted(reason.scores.items(), key=lambda term: -abs(term[1]))
    return [(sentence(_SCORERS.get(name, words(name))), points) for name, points in weighty]


def _about(state: State, reason: Reason) -> str:
    if reason.about in state.places:
        name = place_name(state, reason.about)
        return f"the {name}" if reason.aim == "head_for" else name
    if reason.about in state.discs:
        return disc_name(reason.about)
    return figure_name(state, reason.about) if reason.about in state.figures else ""
