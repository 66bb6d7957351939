"""A campaign's events, histories and refusals in words."""

from collections.abc import Iterable

from sim.battle.setup import WILDS, WILDS_NAME
from sim.campaign import events as ev
from sim.campaign.commands import Refusal
from sim.campaign.state import Item, Member, State
from sim.narration.kinds import injury_effects
from sim.narration.lines import Line, summed
from sim.narration.names import listed, plural, sentence, tallied, title, words
from sim.narration.rulebook.after_battle import RESULTS

_DEATHS = {
    "shot": "was shot dead",
    "grenade": "was killed with a grenade",
    "close_combat": "was cut down",
    "finished": "was finished off",
    "bleeding": "was felled, and bled to death",
    "radiation": "died in the glow",
    "wounds": "died of wounds taken",
    "sickness": "died of the sickness caught",
}
_INCOMES: dict[ev.Income, str] = {
    "founding": "stores at the start",
    "spoils": "the spoils",
    "upset": "for beating a gang that stood higher",
    "underdog": "for facing a stronger gang",
    "well": "from the well",
    "rations": "rations",
    "spoilt": "more than the tank holds",
    "caches": "caches brought home",
    "trade": "trade",
    "happening": "what came of it",
}
_ARRIVALS: dict[ev.Arrival, str] = {
    "founder": "is there at the start of",
    "hired": "is hired by",
    "drifter": "drifts in, and joins",
    "happening": "joins",
}
_LESSONS = {"skill": "learns", "role": "trains as a", "quality": "is promoted to"}
_TAKINGS = {"looted": "looted", "trophy": "took a trophy:", "won_back": "won back"}
_GAINS = {"brought": "brought", "bought": "bought", "found": "came home with", "cache": "unpacked"}
_REFUSALS = {
    Refusal.CHOICE_WAITING: "a choice is waiting",
    Refusal.GANG_IS_FULL: "the gang is full",
    Refusal.HAS_A_LEADER: "the gang has its leader",
}


def describe(state: State, event: ev.Event) -> Line | None:
    """It needs only names from the state, so any later state will do. None if it needs no line."""
    return _of_the_round(state, event) or _of_a_member(state, event) or _of_an_item(state, event)


def payment(change: ev.StoresChanged) -> Line:
    """Without the name of the gang."""
    detail = amounts(change.water, change.scrap, change.renown)
    return Line(change.gang, sentence(_INCOMES[change.why]), (), detail)


def victims(state: State, served: ev.Served) -> str:
    return tallied([*(state.members[figure].name for figure in served.felled), *served.creatures])


def explain(refusal: Refusal) -> str:
    return _REFUSALS.get(refusal, words(refusal))


def item_name(state: State, item: Item) -> str:
    return item.name or state.rules.items[item.kind].name


def amounts(water: int, scrap: int, renown: int) -> str:
    """Such as `+4 water, -7 scrap`."""
    changes = {"water": water, "scrap": scrap, "renown": renown}
    return ", ".join(f"{by:+} {what}" for what, by in changes.items() if by)


def about(text: str, member: Member) -> str:
    """An event's text, with the member that it is about."""
    return text.replace("{figure}", member.name)


def history(state: State, events: Iterable[ev.Event], of: Member | Item) -> list[tuple[int, Line]]:
    """What has happened to a figure or an item, each with its round."""
    found, round_ = [], 0
    for event in events:
        round_ = event.round if isinstance(event, ev.RoundStarted) else round_
        subject = getattr(event, "figure" if isinstance(of, Member) else "item_id", None)
        routine = isinstance(event, ev.Rested) or getattr(event, "how", None) == "shared"
        if subject == of.id and not routine and (line := describe(state, event)):
            found.append((round_, line))
    return found


def _gang(state: State, gang: str) -> str:
    return WILDS_NAME if gang == WILDS else state.camps[gang].gang.name


def _names(state: State, figures: Iterable[str]) -> str:
    return listed(state.members[figure].name for figure in figures)


def _of(state: State, figure: str, deed: str, detail: str = "", *, minor: bool = False) -> Line:
    member = state.members[figure]
    return Line(member.gang, f"{member.name} {deed}", (), detail, minor)


def _the(state: State, item_id: str) -> str:
    item = state.items[item_id]
    return item.name or f"the {item_name(state, item)}"


def _of_the_round(state: State, event: ev.Event) -> Line | None:
    match event:
        case ev.RoundStarted():
            return Line(None, f"Round {event.round}")
        case ev.BattleSettled():
            outcome = f"victory for {_gang(state, event.winner)}" if event.winner else "a draw"
            detail = ", ".join(f"{_gang(state, gang)} {n}" for gang, n in event.scores.items())
            detail += f". {_gang(state, event.holder)} hold the table alone" if event.holder else ""
            return Line(None, f"{event.scenario} at {event.map}: {outcome}", detail=detail)
        case ev.CampaignEnded():
            first, *rest = (_gang(state, gang) for gang in event.standings)
            return Line(None, f"{first} win the campaign", detail=f"Ahead of {listed(rest)}")
        case ev.StoresChanged() if detail := amounts(event.water, event.scrap, event.renown):
            headline = f"{_gang(state, event.gang)}: {_INCOMES[event.why]}"
            return Line(event.gang, headline, (), detail, minor=event.why == "trade")
        case ev.Rationed() if event.dry:
            thirst = injury_effects(state.rules.injuries[state.terms.upkeep.thirst])
            headline = f"No water for {_names(state, event.dry)}"
            return Line(event.gang, headline, detail=f"{thirst} in the next battle")
        case ev.HappeningSettled():
            member, games = state.members[event.figure], event.outcome.misses
            check = summed(event.dice, event.modifiers, "passes" if event.passed else "fails")
            detail = f"{check}. " * bool(event.dice) + about(event.outcome.text, member)
            detail += f" Misses {plural(games, 'game')}." * bool(games)
            return Line(event.gang, f"{_gang(state, event.gang)}: {event.name}", event.dice, detail)
    return None


def _of_a_member(state: State, event: ev.Event) -> Line | None:
    match event:
        case ev.Joined():
            deed = f"{_ARRIVALS[event.how]} {_gang(state, event.gang)}"
            quality = title(event.profile.quality)
            return _of(state, event.figure, deed, quality, minor=event.how == "founder")
        case ev.Served():
            felled = f"Felled {victims(state, event)}. " * bool(event.felled or event.creatures)
            detail = felled + f"+{event.experience} experience" * bool(event.experience)
            return _of(state, event.figure, f"fought at {event.map}", detail.strip(), minor=True)
        case ev.GameMissed():
            return _of(state, event.figure, "missed the battle", minor=True)
        case ev.RecoveryRolled() | ev.SicknessRolled():
            table = "recovery" if isinstance(event, ev.RecoveryRolled) else "radiation sickness"
            detail = summed(event.dice, event.modifiers, RESULTS[event.result])
            return _of(state, event.figure, f"rolls for {table}", detail)._replace(dice=event.dice)
        case ev.InjuryRolled():
            injury = state.rules.injuries[event.injury]
            detail = f"{sentence(injury.name)}: {injury_effects(injury)}"
            return _of(state, event.figure, "is marked for good", detail)._replace(dice=event.dice)
        case ev.Died():
            killer = state.members[event.by] if event.by else None
            by = f"By {killer.name} of {_gang(state, killer.gang)}" if killer else ""
            by = f"By the {event.creature}" if event.creature else by
            deed = f"{_DEATHS.get(event.cause, 'died')} at {event.map}"
            return _of(state, event.figure, deed, by)
        case ev.Departed():
            deed = "is sent away" if event.why == "dismissed" else "walks off in search of water"
            return _of(state, event.figure, deed)
        case ev.Appointed():
            return _of(state, event.figure, "takes over as leader")
        case ev.Trained():
            return _of(state, event.figure, f"{_LESSONS[event.sort]} {title(event.learnt)}")
    return None


def _of_an_item(state: State, event: ev.Event) -> Line | None:
    match event:
        case ev.ItemGained():
            who = _names(state, [event.holder]) if event.holder else _gang(state, event.gang)
            got = f"{_GAINS.get(event.how, 'got')} the {state.rules.items[event.item].name}"
            return Line(event.gang, f"{who} {got}", minor=True)
        case ev.ItemMoved() if event.how != "shared":
            who = _names(state, [event.holder]) if event.holder else _gang(state, event.gang)
            headline = f"{who} {_TAKINGS[event.how]} {_the(state, event.item_id)}"
            source = f"From {_names(state, [event.source])}" if event.source else ""
            return Line(event.gang, headline, (), source, not state.items[event.item_id].name)
        case ev.ItemLost():
            headline = sentence(f"{_the(state, event.item_id)} was {words(event.how)}")
            return Line(event.gang, headline, minor=not state.items[event.item_id].name)
        case ev.WeaponUsed():
            felled = [f"felled {_names(state, event.felled)}"] * bool(event.felled)
            deeds = ", then ".join(felled + ["broke"] * event.broken)
            headline = sentence(f"{_the(state, event.item_id)} {deeds}")
            return Line(state.items[event.item_id].gang, headline, minor=True)
        case ev.WeaponNamed():
            return Line(state.items[event.item_id].gang, f"People start to talk of {event.name}")
        case ev.BodyStripped():
            kept = [state.rules.items[item.item].name for item in event.items if item.kept]
            ruined = [state.rules.items[item.item].name for item in event.items if not item.kept]
            detail = f"takes {listed(kept)}" + f"; ruined: {listed(ruined)}" * bool(ruined)
            headline = f"{_gang(state, event.gang)} loot the body of {_names(state, [event.body])}"
            return Line(event.gang, headline, tuple(item.roll for item in event.items), detail)
        case ev.MendingRolled():
            outcome = "repaired" if event.passed else "still broken"
            detail = summed(event.dice, event.modifiers, outcome)
            line = _of(state, event.figure, f"works on {_the(state, event.item_id)}", detail)
            return line._replace(dice=event.dice)
    return None
