"""A bot's reasons, in words."""

from sim.battle.commands import Action, Deploy
from sim.battle.events import Commanded
from sim.battle.reasons import Reason
from sim.battle.state import State
from sim.narration.grounds import against, grounds
from sim.narration.names import (
    cache_name,
    disc_name,
    figure_name,
    gang_name,
    ground_name,
    place_name,
    prize_name,
    sentence,
    words,
)

#: For each aim: what the figure does, and the option's name in a list.
_AIMS = {
    "hide": ("hides a crate nearer to its own home zone than to any other", "Hide a crate"),
    "deploy": ("deploys on the way to {}", "Deploy"),
    "shoot": ("goes for a shot at {}", "Shoot {}"),
    "throw": ("throws a grenade at {}", "Grenade {}"),
    "fight": ("goes for a fight with {}", "Fight {}"),
    "finish": ("means to finish {}", "Finish {}"),
    "search": ("goes to search {}", "Search {}"),
    "dig": ("goes for {}", "Take {}"),
    "loot": ("goes to loot {}", "Loot {}"),
    "scan": ("scans {}", "Scan {}"),
    "seize": ("goes for {}", "Seize {}"),
    "raid": ("presses on towards {}", "Make for {}"),
    "chase": ("goes after {}", "Chase {}"),
    "hunt": ("stalks {}", "Stalk {}"),
    "escort": ("keeps with {}", "Escort {}"),
    "guard": ("stays near {}", "Guard {}"),
    "hold_ground": ("makes for {}", "Hold {}"),
    "take_ground": ("moves on to the ground", "Take the ground"),
    "keep_ground": ("holds its ground", "Hold the ground"),
    "first_aid": ("goes to patch up {}", "Patch up {}"),
    "anti_rad": ("has Anti-Rad for {}", "Dose {}"),
    "repair": ("goes to repair a gun for {}", "Repair for {}"),
    "share": ("shares kit with {}", "Share with {}"),
    "mend": ("gets a gun working again", "Mend the gun"),
    "put_on": ("stops to put on armour", "Put on armour"),
    "overwatch": ("goes on overwatch", "Overwatch"),
    "leave": ("leaves the table", "Leave"),
    "head_home": ("heads for the way out", "Head out"),
    "head_for": ("heads for {}", "Head for {}"),
    "close_in": ("closes in on {}", "Close on {}"),
    "take_cover": ("makes for safer ground", "Safer ground"),
    "leave_hotspot": ("gets out of the hotspot", "Leave the hotspot"),
    "take_position": ("takes up a firing position", "Take position"),
    "spread_out": ("moves away from its friends", "Spread out"),
    "make_room": ("makes room", "Make room"),
    "drag": ("goes to drag {}", "Drag {}"),
    "withdraw": ("withdraws", "Withdraw"),
    "shift": ("shifts its ground", "Move elsewhere"),
    "hold": ("stays put", "Stay put"),
    "carry_on": ("carries on with its plan", "Carry on"),
    "done": ("has nothing left that is worth its AP", "End"),
}
# These follow from a reason that has just been given.
_ROUTINE = ("carry_on", "done")
_SCORERS = {
    "prospects": "what it leads to",
    "effort": "AP spent",
    "follow_up": "no answer if the target falls",
    "in_the_way": "blocking friends",
}
# A term smaller than this, or than this share of the weightiest, decided nothing.
_WORTH_SAYING = 0.25
_SHARE_WORTH_SAYING = 0.2


def is_news(event: Commanded) -> bool:
    """Whether it has a reason that says more than the one before it did."""
    reason = event.reason
    return reason.aim not in _ROUTINE if isinstance(reason, Reason) else bool(reason)


def explain_reason(state: State, event: Commanded, *, brief: bool = False) -> str | None:
    """One sentence, with what counted most for the plan, and what counted much against it.

    A brief one leaves out the second.
    """
    reason = event.reason
    if not isinstance(reason, Reason):
        return reason
    who = gang_name(state, event.gang)
    if isinstance(event.command, Action | Deploy):
        who = figure_name(state, event.command.figure)
    weighty = sorted(reason.scores.items(), key=lambda term: -term[1])
    least = max(_WORTH_SAYING, _SHARE_WORTH_SAYING * max(reason.scores.values(), default=0))
    pros = [name for rank, (name, n) in enumerate(weighty) if n >= least or (n > 0 and not rank)]
    if reason.aim in reason.scores:
        # What it does comes first, even if something else counted for more.
        pros.insert(0, reason.aim)
    cons = [name for name, points in reversed(weighty) if -points >= least]
    said = next(filter(None, (grounds(state, reason, n) for n in pros or [reason.aim])), None)
    despite = next(filter(None, (against(reason, name) for name in cons)), None)
    for_itself = reason.aim == "anti_rad" and reason.about == getattr(event.command, "figure", "")
    text = f"{who} {'takes Anti-Rad' if for_itself else _worded(state, reason, 0)}"
    text += f": {said}" if said else ""
    lure = reason.facts.get("noise", 0)
    if isinstance(lure, float) and abs(lure) >= least:
        text += ", and the noise should set creatures on the enemy" * (lure > 0)
        despite = despite if lure > 0 else "the noise will draw creatures"
    return f"{text}, though {despite}." if despite and not brief else f"{text}."


def option_name(state: State, reason: Reason) -> str:
    """A plan in a few words, for a list of the options."""
    return sentence(_worded(state, reason, 1))


def terms(reason: Reason) -> list[tuple[str, float]]:
    """Each scorer by name with its points, weightiest first."""
    weighty = sorted(reason.scores.items(), key=lambda term: -abs(term[1]))
    return [(sentence(_SCORERS.get(name, words(name))), points) for name, points in weighty]


def _worded(state: State, reason: Reason, form: int) -> str:
    """A bot of a user's may have aims of its own."""
    template = _AIMS[reason.aim][form] if reason.aim in _AIMS else f"{words(reason.aim)} {{}}"
    return template.replace("{}", _about(state, reason)).strip()


def _about(state: State, reason: Reason) -> str:
    if reason.about in state.places:
        return f"the {place_name(state, reason.about)}"
    if reason.about in state.caches:
        return cache_name(state, reason.about)
    if reason.about in state.prizes:
        return prize_name(state, reason.about)
    if reason.about in state.grounds:
        return ground_name(state, reason.about)
    if reason.about in state.discs:
        return disc_name(reason.about)
    if reason.about in state.figures:
        return figure_name(state, reason.about)
    return "the enemy" if reason.aim == "deploy" else ""
