"""The story of a finished battle, in a few passages. Every word of it is in the events."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.rules.caches import carried_by
from sim.battle.rules.scoring import SOURCES, cache_points, sole_leader
from sim.battle.state import Score, State
from sim.narration import names
from sim.narration.moments import fells, worth_of
from sim.narration.names import figure_name, gang_name, kind_name, listed, plural

_TURNS_THE_BATTLE = 0.1
_MOST_TURNING_POINTS = 3
_DEEDS: dict[type, str] = {
    ev.Scanned: "scanned a disc",
    ev.CacheLocated: "located a cache",
    ev.CacheTaken: "took a cache",
    ev.CacheDropped: "dropped a cache",
    ev.Irradiated: "took a dose",
    ev.AntiRadUsed: "used Anti-Rad",
}


class Passage(NamedTuple):
    title: str
    text: str
    #: The gang that it is about, if one.
    gang: str | None = None
    #: The figure that it is about, if one.
    figure: str | None = None


class _Moment(NamedTuple):
    """An event that could change the score."""

    event: ev.Event
    #: How many events came before it.
    position: int
    turn: int
    #: The figure that did it; None for radiation, bleeding, and the free searches at the end.
    by: str | None
    #: Such as `Mags shot Rook down with the pistol`.
    told: str
    before: dict[str, Score]
    after: dict[str, Score]


def account(start: State, events: Sequence[ev.Event]) -> list[Passage]:
    """Of the events that follow a state. A passage with nothing to tell is left out."""
    state = start.copy()
    moments = list(_moments(state, events))
    openers = _first_blood(state, moments), _best_find(state, moments)
    passages = (
        _figure_of_the_match(state, moments),
        *openers,
        _doses(state, events),
        _last_lead(state, moments, " ".join(passage.text for passage in openers if passage)),
    )
    return [passage for passage in passages if passage]


def turning_points(
    start: State, events: Sequence[ev.Event], chances: Sequence[tuple[int, Mapping[str, float]]]
) -> list[Passage]:
    """Tell the few deeds that moved the chances to win most, given those after so many events."""
    state = start.copy()
    moments, swings = list(_moments(state, events)), []
    for (first, before), (last, after) in pairwise(chances):
        gang = max(after, key=lambda gang: after[gang] - before[gang])
        # The death of one who was down already turns nothing.
        between = [m for m in moments if first <= m.position < last and not _bled(m.event)]
        between = [m for m in between if _helped(m, gang)]
        if between and after[gang] - before[gang] >= _TURNS_THE_BATTLE:
            moment = max(between, key=lambda m: (fells(m.event), _shift(m)))
            told = names.sentence(moment.told)
            odds = f"{gang_name(state, gang)} went from {before[gang]:.0%} to {after[gang]:.0%}"
            passage = Passage(
                f"Turning point, turn {moment.turn}", f"{told}. {odds}.", gang, moment.by
            )
            swings.append((after[gang] - before[gang], first, passage))
    greatest = sorted(swings, key=lambda swing: -swing[0])[:_MOST_TURNING_POINTS]
    return [passage for _, _, passage in sorted(greatest, key=lambda swing: swing[1])]


def _bled(event: ev.Event) -> bool:
    return isinstance(event, ev.StatusChanged) and event.cause in ("bleeding", "finished")


def _helped(moment: _Moment, gang: str) -> bool:
    """What is picked up after the fighting counts only if the gang was not yet ahead."""
    before, after = _lead(moment.before, gang), _lead(moment.after, gang)
    gleaned = moment.by is None and isinstance(moment.event, ev.LootFound | ev.CacheTaken)
    return after >= before and not (gleaned and before > 0)


def _lead(scores: Mapping[str, Score], gang: str) -> int:
    return scores[gang].total - max(each.total for key, each in scores.items() if key != gang)


def _shift(moment: _Moment) -> int:
    return sum(abs(score.total - moment.before[g].total) for g, score in moment.after.items())


def _moments(state: State, events: Iterable[ev.Event]) -> Iterator[_Moment]:
    """Plays the events on to the state."""
    weapon = place = ""
    for position, (event, following) in enumerate(pairwise([*events, None])):
        assert event is not None
        apply(state, event)
        if isinstance(event, ev.Shot):
            weapon = kind_name(state, event.weapon)
        elif isinstance(event, ev.Searched):
            place = names.place_name(state, event.place)
        elif isinstance(event, ev.Scoring):
            by, told = _told(state, event, weapon, place)
            after = following.scores if isinstance(following, ev.Scored) else state.scores
            yield _Moment(event, position, state.turn, by, told, state.scores, after)


def _told(
    state: State,
    event: ev.Scoring,
    weapon: str,
    place: str,
) -> tuple[str | None, str]:
    if isinstance(event, ev.GroundHeld):
        return None, f"{gang_name(state, event.gang)} held {names.ground_name(state, event.ground)}"
    who = figure_name(state, event.figure)
    match event:
        case ev.PrizeTaken():
            return event.figure, f"{who} took {names.prize_name(state, event.prize)}"
        case ev.PrizeSecured():
            return event.figure, f"{who} carried off {names.prize_name(state, event.prize)}"
        case ev.PrizeDropped():
            return None, f"{who} dropped {names.prize_name(state, event.prize)}"
        case ev.LootFound():
            found = names.kinds_listed(state, [event.item] * event.count)
            told = f"{who} found {'the ' * (event.count == 1)}{found} in the {place}"
            return (event.figure, told) if state.active else (None, f"{told} after the fighting")
        case ev.BodyLooted():
            return event.figure, f"{who} looted the body of {figure_name(state, event.body)}"
        case ev.CacheTaken() if not state.active:
            return None, f"{who} gathered up a cache after the fighting"
        case ev.Scanned() | ev.CacheLocated() | ev.CacheTaken() | ev.AntiRadUsed():
            return event.figure, f"{who} {_DEEDS[type(event)]}"
        case ev.CacheDropped() | ev.Irradiated():
            return None, f"{who} {_DEEDS[type(event)]}"
    by, fate = figure_name(state, event.by or event.figure), event.status
    return event.by, {
        "shot": f"{by} shot {who} {fate} with the {weapon}",
        "grenade": f"a grenade from {by} left {who} {fate}",
        "close_combat": f"{by} struck {who} {fate} in close combat",
        "finished": f"{by} finished {who} off",
        "bleeding": f"{who} bled to death",
        "radiation": f"{who} died of radiation",
        "first_aid": f"{by} got {who} back up",
        "left": f"{who} left the table",
        "dragged_off": f"{who} was dragged off the table",
        "fled": f"{who} fled the table",
        "left_behind": f"{who} fell to the road, and was left behind",
    }[event.cause]


def _gang(state: State, figure_id: str | None) -> str | None:
    return state.figures[figure_id].gang if figure_id else None


def _first_blood(state: State, moments: Sequence[_Moment]) -> Passage:
    first = next((moment for moment in moments if fells(moment.event) and moment.by), None)
    if first is None:
        return Passage("First blood", "There was none: nobody fell to a weapon.")
    lost = sum(figure.status in ("down", "dead") for figure in state.figures.values())
    toll = f"By the end, {lost} of the {len(state.figures)} lay down or dead."
    text = f"In turn {first.turn}, {first.told}. {toll}"
    return Passage("First blood", text, _gang(state, first.by))


def _best_find(state: State, moments: Sequence[_Moment]) -> Passage | None:
    finds = [
        (worth_of(state, m.event), m, m.event.figure)
        for m in moments
        if isinstance(m.event, ev.LootFound) and m.event.count
    ]
    if not finds:
        return None
    worth, best, finder = max(finds, key=lambda find: find[0])
    rank = f"the best of {len(finds)} finds" if len(finds) > 1 else "the only find of the battle"
    text = f"In turn {best.turn}, {best.told}. Worth {worth}, it was {rank}."
    return Passage("The best find", text, _gang(state, finder))


def _doses(state: State, events: Sequence[ev.Event]) -> Passage | None:
    doses = Counter(event.figure for event in events if isinstance(event, ev.Irradiated))
    if not doses:
        return None
    victims = (
        figure_name(state, key) + (f" ({count} doses)" if count > 1 else "")
        for key, count in doses.most_common()
    )
    text = f"Radiation got into {listed(victims)}"
    changes = (event for event in events if isinstance(event, ev.StatusChanged))
    if dead := [figure_name(state, e.figure) for e in changes if e.cause == "radiation"]:
        text += f". It killed {listed(dead)}"
    if cures := sum(isinstance(event, ev.AntiRadUsed) for event in events):
        text += f". Anti-Rad was used {'once' if cures == 1 else f'{cures} times'}"
    return Passage("The glow", f"{text}.")


def _leader(scores: dict[str, Score]) -> str | None:
    return sole_leader({gang: points.total for gang, points in scores.items()})


def _last_lead(state: State, moments: Sequence[_Moment], said: str) -> Passage | None:
    """The last time that the lead changed. What has been `said` is not told again."""
    turn = next((m for m in reversed(moments) if _leader(m.before) != _leader(m.after)), None)
    if turn is None:
        return None
    first, second, *_ = sorted((points.total for points in turn.after.values()), reverse=True)
    outcome = f"levelled the lead at {first}, and nobody pulled ahead again"
    if winner := _leader(turn.after):
        outcome = f"put {gang_name(state, winner)} ahead for good, by {first} to {second}"
    text = f"In turn {turn.turn}, {turn.told}."
    again = "First blood"
    if isinstance(turn.event, ev.LootFound):
        again = f"{figure_name(state, turn.event.figure)}'s find in turn {turn.turn}"
    cause = again if text in said else f"{text} That"
    return Passage("The lead", f"{cause} {outcome}.", winner)


def _figure_of_the_match(state: State, moments: Sequence[_Moment]) -> Passage | None:
    """Whoever added most to a gang's score, the bonus for standing last apart."""
    earned: dict[str, float] = {}
    for moment in moments:
        if moment.by and (gang := state.figures[moment.by].gang) in moment.after:
            gain = _earnings(moment.after[gang]) - _earnings(moment.before[gang])
            earned[moment.by] = earned.get(moment.by, 0) + gain
        elif isinstance(moment.event, ev.CacheDropped):
            earned[moment.event.figure] = earned.get(moment.event.figure, 0) - cache_points(state)
    if not earned or max(earned.values()) <= 0:
        return None
    best = state.figures[max(earned, key=earned.__getitem__)]
    own = [moment.event for moment in moments if moment.by == best.id]
    victims = {e.figure: None for e in own if isinstance(e, ev.StatusChanged) and fells(e)}
    enemies = [figure_name(state, key) for key in victims if _gang(state, key) != best.gang]
    counts = Counter(map(type, own))
    taken = counts[ev.PrizeTaken] - counts[ev.PrizeSecured]
    kept = len(carried_by(state, best))
    feats = {
        f"kept hold of {plural(kept, 'cache')}": kept,
        "used Anti-Rad": counts[ev.AntiRadUsed],
        f"made {plural(counts[ev.LootFound], 'find')}": counts[ev.LootFound],
        f"looted {plural(counts[ev.BodyLooted], 'body', 'bodies')}": counts[ev.BodyLooted],
        f"scanned {plural(counts[ev.Scanned], 'disc')}": counts[ev.Scanned],
        f"carried off {plural(counts[ev.PrizeSecured], 'prize')}": counts[ev.PrizeSecured],
        f"got hold of {plural(taken, 'prize')}": max(0, taken),
        f"felled {listed(enemies)}": len(enemies),
    }
    done = listed(feat for feat, count in feats.items() if count)
    points = f"{earned[best.id]:g} point" + "s" * (earned[best.id] != 1)
    text = f"{best.name} {done}, earning {points} for {gang_name(state, best.gang)}."
    ending = f" {best.name} did not live to see the end." if best.status == "dead" else ""
    return Passage("Figure of the match", text + ending, best.gang, best.id)


def _earnings(points: Score) -> float:
    return float(sum(getattr(points, name) for name in SOURCES if name != "last_standing"))
