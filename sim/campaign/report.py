"""What the last round came to for the player's gang, in words. It only reads the log."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeVar

from sim.campaign import events as ev
from sim.campaign import words
from sim.campaign.state import Member, State
from sim.narration.kinds import injury_effects
from sim.narration.lines import Line
from sim.narration.names import plural, sentence, tallied

Ending = Literal["unhurt", "hurt", "lost"]
_Event = TypeVar("_Event")
_DRINKING = "well", "rations", "spoilt"


class Outcome(NamedTuple):
    """Of one member."""

    member: Member
    ending: Ending
    #: How it is, and what it did.
    health: str
    deeds: str


class Report(NamedTuple):
    battle: ev.BattleSettled
    outcomes: list[Outcome]
    #: All that the battle paid, and each part of that.
    won: dict[str, int]
    payments: list[Line]
    #: Kit that was gained or lost, and then how the water held out.
    kit: list[str]
    water: str
    news: list[Line]


def last_round(events: Sequence[ev.Event]) -> Sequence[ev.Event]:
    """From the first battle of the latest round that was fought, to the end of that round."""
    marched = max((n for n, e in enumerate(events) if isinstance(e, ev.Marched)), default=None)
    since = events[marched + 1 :] if marched is not None else ()
    ends = (n for n, event in enumerate(since) if isinstance(event, ev.RoundStarted | ev.PlayedOn))
    return since[: next(ends, None)]


def report_of(state: State, events: Sequence[ev.Event]) -> Report:
    """Of one round's events."""
    battle, *elsewhere = _only(ev.BattleSettled, events)
    stores = [change for change in _only(ev.StoresChanged, events) if change.gang == state.player]
    paid = [change for change in stores if change.why not in _DRINKING]
    figures = (event.figure for event in events if isinstance(event, ev.Served | ev.Departed))
    members = (state.members[figure] for figure in dict.fromkeys(figures))
    return Report(
        battle,
        [_outcome(state, member, events) for member in members if member.gang == state.player],
        {what: sum(getattr(c, what) for c in paid) for what in ("renown", "water", "scrap")},
        [words.payment(change) for change in paid if change.water or change.scrap or change.renown],
        list(_kit(state, events)),
        _water(state, stores, events),
        list(filter(None, (words.describe(state, event) for event in elsewhere))),
    )


def _only(kind: type[_Event], events: Sequence[ev.Event]) -> list[_Event]:
    return [event for event in events if isinstance(event, kind)]


def _outcome(state: State, member: Member, events: Sequence[ev.Event]) -> Outcome:
    hurts, deeds, lost = [], [], False
    for event in (event for event in events if getattr(event, "figure", None) == member.id):
        match event:
            case ev.Served():
                felled = event.felled or event.creatures
                deeds += [f"felled {words.victims(state, event)}"] * bool(felled)
                deeds += [f"+{event.experience} experience"] * bool(event.experience)
            case ev.RecoveryRolled(result="fit"):
                deeds.insert(0, "was down, and has recovered")
            case ev.SicknessRolled(result=result) if result != "fit":
                hurts.append("radiation sickness")
            case ev.InjuryRolled():
                injury = state.rules.injuries[event.injury]
                hurts.append(f"{injury.name} for good ({injury_effects(injury)})")
            case ev.LaidUp():
                hurts.append(f"misses {plural(event.games, 'game')}")
            case ev.Died() | ev.Departed() if line := words.describe(state, event):
                end = line.headline.removeprefix(f"{member.name} ").removeprefix("was ")
                hurts, lost = [end, *[line.detail] * bool(line.detail)], True
                deeds = [deed for deed in deeds if deed.startswith("felled")]
    ending: Ending = "lost" if lost else "hurt" if hurts else "unhurt"
    health, did = (". ".join(map(sentence, parts)) for parts in (hurts or ["fit"], deeds))
    return Outcome(member, ending, health, did)


def _kit(state: State, events: Sequence[ev.Event]) -> Iterator[str]:
    def ours(figure: str | None) -> bool:
        return figure is not None and state.members[figure].gang == state.player

    piles: dict[str, list[str]] = {
        title: []
        for title in ("In the caches", "Found", "Taken", "Lost", "Broken", "Repaired", "Used up")
    }
    for event in events:
        match event:
            case ev.ItemGained(gang=state.player):
                title = "In the caches" if event.how == "cache" else "Found"
            case ev.ItemMoved() if event.how != "shared" and event.gang == state.player:
                title = "Taken"
            case ev.ItemMoved() if event.how != "shared" and ours(event.source):
                title = "Lost"
            case ev.ItemLost(gang=state.player):
                title = "Used up" if event.how == "used" else "Lost"
            case ev.WeaponUsed(broken=True) if state.items[event.item_id].gang == state.player:
                title = "Broken"
            case ev.MendingRolled(passed=True) if ours(event.figure):
                title = "Repaired"
            case _:
                continue
        piles[title].append(words.item_name(state, state.items[event.item_id]))
    yield from (f"{title}: {tallied(names)}." for title, names in piles.items() if names)
    for named in _only(ev.WeaponNamed, events):
        if state.items[named.item_id].gang == state.player:
            yield f"People start to talk of {named.name}."


def _water(state: State, stores: list[ev.StoresChanged], events: Sequence[ev.Event]) -> str:
    drunk, spoilt = (-sum(c.water for c in stores if c.why == why) for why in ("rations", "spoilt"))
    rations = (each for each in _only(ev.Rationed, events) if each.gang == state.player)
    dry = filter(None, (words.describe(state, each) for each in rations))
    return " ".join(
        [
            f"The gang drank {drunk}, and has {state.camps[state.player].water} left.",
            *[f"The tank had no room for {spoilt} more."] * bool(spoilt),
            *(f"{line.headline}: {line.detail}." for line in dry),
        ]
    )
