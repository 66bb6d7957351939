"""A scenario's objectives: ground to hold, and prizes to carry off."""

from collections import Counter

from msgspec.structs import replace

from sim.battle import events as ev
from sim.battle.commands import Seize
from sim.battle.dice import Fate
from sim.battle.refusals import Refusal
from sim.battle.rules.ability import ability_check, ability_modifiers
from sim.battle.rules.contact import touches_place
from sim.battle.state import Figure, Ground, Prize, State
from sim.content.placement import objective_sites
from sim.content.scenarios import Prizes
from sim.geometry.shapes import within


def place_objectives(state: State) -> ev.Events:
    setup, scenario = state.setup, state.setup.scenario
    grounds, prizes = (each.count if each else 0 for each in (scenario.grounds, scenario.prizes))
    if not grounds + prizes:
        return
    sites = list(scenario.prizes.at) if scenario.prizes and setup.map.id == scenario.map else []
    if wanted := grounds + prizes - len(sites):
        sites += objective_sites(setup.map, setup.rules, setup.zones, wanted, scenario.defender_cm)
    if scenario.prizes:
        locked = scenario.prizes.lock is not None
        for number, at in enumerate(sorted(sites[:prizes]), 1):
            yield ev.PrizePlaced(f"prize_{number}", at, locked)
    if scenario.grounds:
        # From the top of the table down, as they are lettered.
        for number, at in enumerate(sorted(sites[prizes:], key=lambda at: at[::-1]), 1):
            yield ev.GroundMarked(f"ground_{number}", at, scenario.grounds.radius_cm)


def prize_terms(state: State) -> Prizes:
    """Of a battle that has prizes."""
    assert state.setup.scenario.prizes is not None
    return state.setup.scenario.prizes


def defends(state: State, gang: str) -> bool:
    return state.setup.scenario.defender and state.setup.sides[0].id == gang


def lying_prizes(state: State) -> list[Prize]:
    return [prize for prize in state.prizes.values() if prize.carrier is None]


def all_carried_off(state: State) -> bool:
    return bool(state.prizes) and all(prize.secured for prize in state.prizes.values())


def prey(state: State) -> list[str]:
    """Return the ids of the creatures that have a bounty, whether or not they have come."""
    return [figure for figure, wave in state.setup.waves.items() if wave.bounty]


def hunt_is_over(state: State) -> bool:
    hunted = [state.figures.get(figure) for figure in prey(state)]
    return bool(hunted) and all(figure and not figure.standing for figure in hunted)


def escape_points(state: State, gang: str) -> float:
    """Return what each of a gang's figures scores by getting away."""
    mission = state.setup.scenario.mission
    return mission.escape / len(state.setup.side(gang).gang.figures) if mission else 0.0


def counts_in(figure: Figure, ground: Ground) -> bool:
    """Any part of its base will do, on any level; but not if it is in a panic."""
    touching = within(figure.base.gap_to(ground.circle), 0)
    return touching and figure.standing and not figure.panicked


def holder(state: State, ground: Ground) -> str | None:
    """The gang with more figures there than any other."""
    present = Counter(f.gang for f in state.figures.values() if counts_in(f, ground) and not f.wild)
    most = [gang for gang, count in present.items() if count == max(present.values())]
    return most[0] if len(most) == 1 else None


def hold_grounds(state: State) -> ev.Events:
    """At the end of a turn."""
    terms = state.setup.scenario.grounds
    if terms and state.turn >= terms.from_turn:
        for ground in state.grounds.values():
            if gang := holder(state, ground):
                yield ev.GroundHeld(ground.id, gang, terms.points)


def check_seize(state: State, figure: Figure, command: Seize) -> Refusal | None:
    prize = state.prizes.get(command.prize)
    if prize is None or prize.carrier is not None:
        return Refusal.NO_SUCH_TARGET
    if defends(state, figure.gang):
        return Refusal.DEFENDING
    if figure.prize is not None:
        return Refusal.HANDS_FULL
    return None if touches_place(state, figure, prize) else Refusal.NOT_IN_CONTACT


def seize_cost(state: State, _: Figure, command: Seize) -> int:
    if (prize := state.prizes.get(command.prize)) is None:
        return 0
    terms = prize_terms(state)
    return terms.lock.ap if terms.lock and prize.locked else terms.pick_up_ap


def resolve_seize(state: State, fate: Fate, figure: Figure, command: Seize, ap: int) -> ev.Events:
    prize = state.prizes[command.prize]
    if prize.locked:
        check = ability_check(
            state, fate, figure, "force", ability_modifiers(state, figure, "force")
        )
        yield replace(check, ap=ap, target=prize.id)
        if not check.passed:
            return
        ap = 0
    yield ev.PrizeTaken(figure.id, prize.id, ap, _opening_points(state, prize))


def settle_prizes(state: State) -> ev.Events:
    """A carrier that has left the table has won its prize. One that falls or panics drops it."""
    for figure in state.figures.values():
        if figure.prize and figure.status == "gone":
            yield ev.PrizeSecured(figure.id, figure.prize, prize_terms(state).home_points)
        elif figure.prize and (figure.panicked or not figure.standing):
            yield ev.PrizeDropped(figure.id, figure.prize, figure.at, figure.level)


def take_the_field(state: State, figure: Figure) -> ev.Events:
    """The only gang left standing gets all that it could have gone on to take."""
    if terms := state.setup.scenario.grounds:
        turns = state.setup.last_turn - max(state.turn, terms.from_turn - 1)
        for ground in state.grounds.values() if turns > 0 else ():
            yield ev.GroundHeld(ground.id, figure.gang, terms.points * turns)
    for prize in () if defends(state, figure.gang) else list(state.prizes.values()):
        if not prize.secured:
            points = _opening_points(state, prize) + prize_terms(state).home_points
            yield ev.PrizeSecured(prize.carrier or figure.id, prize.id, points)


def standing_points(state: State, gang: str) -> int:
    """What the prizes that are still on the table would score, if the battle ended now."""
    if not state.prizes:
        return 0
    terms = prize_terms(state)
    carried = sum(figure.prize is not None for figure in state.members(gang))
    kept = len(lying_prizes(state)) * defends(state, gang)
    return terms.carried_points * carried + terms.kept_points * kept


def _opening_points(state: State, prize: Prize) -> int:
    lock = prize_terms(state).lock
    return lock.points if lock and prize.locked else 0
