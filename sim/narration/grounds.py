"""The clause that each of the AI's scorers adds to a reason, from the facts that it gave."""

from collections.abc import Callable
from contextlib import suppress

from sim.battle.reasons import Reason
from sim.battle.rules.objectives import escape_points, prize_terms
from sim.battle.rules.radiation import hidden_hotspots
from sim.battle.state import State
from sim.narration.names import cache_name, figure_name, plural

_PLAIN = {
    "anti_rad": "a lost AP comes back",
    "share": "it is of more use in other hands",
    "mend": "it is of little use as it is",
    "put_on": "it is no use carried",
    "overwatch": "an enemy could walk into its range",
    "fallout": "staying would mean another dose",
    "firing_position": "there should be a shot from there next turn",
    "holding": "it will count there at the end of the turn",
    "keep_ground": "it will count there at the end of the turn",
    "hold": "nowhere in reach is safer or more useful",
    "huddling": "one blast could catch two of them",
    "in_the_way": "friends are waiting to get by",
}
# When the action is only the second of the plan.
_AFTERWARDS = {
    "shoot": "there is AP left to shoot",
    "fight": "there is AP left to fight",
    "throw": "there is AP left for a grenade",
    "search": "there is AP left to search",
    "dig": "there is AP left to dig",
    "scan": "there is AP left to scan",
    "loot": "there is AP left to loot",
    "seize": "there is AP left for the prize",
    "finish": "there is AP left to finish an enemy",
    "first_aid": "there is AP left for first aid",
    "overwatch": "it can then go on overwatch",
    "mend": "there is AP left to mend a gun",
    "leave": "it can then leave",
}
_AGAINST = {
    "discs_crossed": "it means stepping on a disc",
    "huddling": "one blast could catch two of them",
    "overwatch_drawn": "it draws overwatch",
    "fallout": "it ends on a disc",
    "firing_position": "it gives up a firing position",
    "holding": "it gives up the ground",
    "prospects": "it ends further from its next job",
}
_POSTS = {
    "raid": "that is where the points are",
    "guard": "the raiders must come to it",
    "chase": "the carrier must not get home",
    "hunt": "it has a bounty on it",
    "escort": "someone must pick it up if the carrier falls",
}
_ERRANDS = {
    "search": "it has not been searched",
    "loot": "the body is worth looting",
    "finish": "it is down, but not dead",
    "dig": "nobody has it yet",
    "scan": "nobody knows whether it is hot",
    "seize": "it is what they came for",
    "first_aid": "first aid may get a friend up",
    "share": "there is kit to share",
    "repair": "a gun needs repair",
    "anti_rad": "there is a dose to give",
}


def grounds(state: State, reason: Reason, scorer: str) -> str | None:
    """Why a term was for a plan. None if a bot has not given the facts to say."""
    if scorer != reason.aim and scorer in _AFTERWARDS:
        return _AFTERWARDS[scorer]
    with suppress(LookupError, ValueError, TypeError):
        return _FROM_FACTS[scorer](state, reason) if scorer in _FROM_FACTS else _PLAIN.get(scorer)
    return None


def against(reason: Reason, scorer: str) -> str | None:
    with suppress(LookupError, ValueError, TypeError):
        if scorer == "danger":
            before, after = _perils(reason)
            return f"the risk of being felled rises to {after:.0%}" if after > before else None
        if scorer == "failed_leap":
            return f"the leap comes off only {reason.facts['crossing_chance']:.0%} of the time"
    if reason.aim == "leave" and scorer == "prospects":
        return "there was more to do"
    return _AGAINST.get(scorer)


def _shot(state: State, reason: Reason) -> str:
    facts, odds = reason.facts, _to_fell(state, reason)
    if caches := facts.get("caches"):
        return f"{odds}, and it carries {caches:.0f} points"
    if (poised := facts.get("forestalls")) in state.caches:
        return f"{odds}, before it can take {cache_name(state, str(poised))}"
    if poised:
        return f"{odds}, before it can attack {figure_name(state, str(poised))}"
    cover = facts["target_cover"]
    return f"{odds} {'in the open' if cover == 'none' else f'despite {cover} cover'}"


def _to_fell(state: State, reason: Reason) -> str:
    """Against several wounds, the AI's chance is the share of them that it expects to take."""
    chance, target = float(reason.facts["chance"]), state.figures.get(reason.about or "")
    if target and target.wounds > 1:
        return f"{chance * target.wounds:.1f} of its {target.wounds} wounds on average"
    return f"{chance:.0%} to fell"


def _fight(state: State, reason: Reason) -> str:
    risk, own = float(reason.facts["risk"]), reason.facts.get("wounds", 1)
    loss = f"{risk:.0%} to be felled" if own == 1 else f"{risk * float(own):.0%} to be wounded"
    return f"{_to_fell(state, reason)}, against {loss}"


def _throw(state: State, reason: Reason) -> str:
    caught = int(reason.facts["caught"])
    more = f", with {caught} enemies in the blast" if caught > 1 else ", and no friend in the blast"
    return _to_fell(state, reason) + more


def _scan(state: State, reason: Reason) -> str:
    hot, left = hidden_hotspots(state), sum(disc.face_down for disc in state.discs.values())
    if hot in (0, left):
        return f"it can only be {'hot' if hot else 'a dummy'}, but a scan scores"
    return f"{hot} of the {left} discs left {'is' if hot == 1 else 'are'} hot"


def _perils(reason: Reason) -> tuple[float, float]:
    """Before and after, as they would be said. A plan's score may see more than they do."""
    before, after = reason.facts.get("peril_before", 0), reason.facts["peril"]
    return round(float(before), 2), round(float(after), 2)


def _danger(state: State, reason: Reason) -> str:
    before, after = _perils(reason)
    if after >= before:
        return "that should be safer"
    feared = figure_name(state, str(reason.facts["feared"]))
    return f"the risk of being felled, chiefly by {feared}, falls from {before:.0%} to {after:.0%}"


def _seize(_: State, reason: Reason) -> str:
    chance, swing = reason.facts["chance"], reason.facts["swing"]
    worth = f"it is worth about {swing:.0f} points"
    return worth if chance == 1 else f"{worth}, and each try frees it {chance:.0%} of the time"


def _leaving(state: State, reason: Reason) -> str:
    if reason.facts.get("carrying") and state.prizes:
        terms = prize_terms(state)
        return f"the {terms.name} scores {terms.home_points} once it is off the table"
    if points := escape_points(state, state.setup.sides[0].id):
        return f"each who gets out scores {points:.0f}"
    if reason.facts["leaving"]:
        return f"the gang leads by {reason.facts['lead']:.0f}, and is likelier to win by going"
    if caches := reason.facts.get("caches"):
        return f"{caches:.0f} points of caches are safe only off the table"
    if finds := reason.facts["finds"]:
        return f"{finds:.0f} points of finds are safer off the table"
    return "there is more to lose than to do here"


def _prospects(state: State, reason: Reason) -> str:
    facts = reason.facts
    if reason.aim == "head_home":
        return _leaving(state, reason)
    if reason.aim == "head_for":
        to_go_cm = round(float(facts["to_go_cm"]))
        return _ERRANDS[str(facts["errand"])] + f" ({to_go_cm} cm to go)" * (to_go_cm > 1)
    if reason.aim in _POSTS:
        return _POSTS[reason.aim]
    if reason.aim == "hold_ground" and (terms := state.setup.scenario.grounds):
        return f"it scores {terms.points} a turn, and another figure is needed there"
    if reason.aim != "close_in":
        return "it ends nearer to its next job"
    if caches := facts.get("caches"):
        return f"it carries {caches:.0f} points"
    if float(facts["lead"]) < 0 and 2 * state.turn > state.setup.last_turn:
        return f"the gang is {-float(facts['lead']):.0f} behind and must force a fight"
    if facts["focus"]:
        return "it is the best target within the gang's reach"
    return "friends are better placed for the loot" if facts["covering"] else "no loot is nearer"


def _dig(state: State, reason: Reason) -> str:
    worth, rival = f"it scores {reason.facts['expected']:.0f}", reason.facts.get("forestalls")
    return f"{worth}, and {figure_name(state, str(rival))} could take it next" if rival else worth


def _loot(_: State, reason: Reason) -> str:
    points = reason.facts["expected"]
    return f"its kit scores up to {points:.0f}" if points else "its kit should not be left there"


def _finish(state: State, reason: Reason) -> str:
    lootable = reason.about in state.figures and state.figures[reason.about].items
    return "the body can then be looted" if lootable else "no medic can then get it up"


def _drag(_: State, reason: Reason) -> str:
    if "saved" in reason.facts:
        return f"off the table, it costs the gang {reason.facts['saved']:.0f} points less"
    return f"lying in the hotspot would cost {reason.facts['spared']:.0f} points"


_FROM_FACTS: dict[str, Callable[[State, Reason], str | None]] = {
    "shoot": _shot,
    "fight": _fight,
    "throw": _throw,
    "scan": _scan,
    "seize": _seize,
    "search": lambda _, r: (
        f"a search finds {plural(round(float(r.facts['expected'])), 'point')} on average"
    ),
    "dig": _dig,
    "loot": _loot,
    "finish": _finish,
    "first_aid": lambda _, r: f"{r.facts['chance']:.0%} to get a friend up",
    "repair": lambda _, r: f"{r.facts['chance']:.0%} to mend it",
    "leave": _leaving,
    "danger": _danger,
    "prospects": _prospects,
    "withdraw": _leaving,
    "drag": _drag,
}
