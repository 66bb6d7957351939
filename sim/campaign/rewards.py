"""What each gang is paid for a battle."""

import math

from sim.battle import events as battle_ev
from sim.battle.engine import Battle
from sim.battle.rules import caches
from sim.battle.rules.scoring import leaders
from sim.campaign import events as ev
from sim.campaign.muster import gain
from sim.campaign.state import Reward, State
from sim.content.gangs import profile_cost


def rewards(state: State, reward: Reward, battle: Battle) -> ev.Events:
    """Those who draw for first place split the winner's reward."""
    result, terms = battle.result, state.terms
    assert result is not None
    gangs = [side.id for side in battle.state.setup.sides]
    best, ratings = leaders(result.scores), {gang: rating(state, gang) for gang in gangs}
    for gang in gangs:
        share = 1 / len(best) if gang in best else terms.sites.losers_share
        water, scrap, renown = (int(n * share) for n in (reward.water, reward.scrap, reward.renown))
        yield ev.StoresChanged(gang, "spoils", water, scrap, renown * (gang in best))
        above = any(state.camps[other].renown > state.camps[gang].renown for other in ratings)
        if gang == result.winner and above:
            yield ev.StoresChanged(gang, "upset", renown=terms.way_back.upset_renown)
        outweighed = max(ratings.values()) - ratings[gang]
        scrap = math.floor(outweighed * terms.way_back.underdog_share)
        if scrap and (gang == result.winner or _fought(battle, gang)):
            yield ev.StoresChanged(gang, "underdog", scrap=scrap)


def open_caches(state: State, battle: Battle) -> ev.Events:
    """Each cache that a gang brings home is one roll on the table of what they hold."""
    table = state.terms.sites.caches
    for gang in (side.id for side in battle.state.setup.sides if table):
        dice = state.dice("caches", gang)
        finds = [table[dice.pick(len(table))] for _ in caches.kept_by(battle.state, gang)]
        water, scrap = sum(find.water for find in finds), sum(find.scrap for find in finds)
        if water or scrap:
            yield ev.StoresChanged(gang, "caches", water, scrap)
        yield from (gain(state, gang, kind, None, "cache") for f in finds for kind in f.items)


def rating(state: State, gang: str) -> int:
    """The cost of all that it owns, so that nothing is gained by leaving any of it at home."""
    camp, kinds = state.camps[gang], state.rules.items
    return (
        sum(profile_cost(member.profile, state.rules) for member in state.roster(gang))
        + sum(kinds[item.kind].cost for item in state.goods(gang))
        + camp.scrap
        + camp.water * state.terms.trade.water_price
    )


def _fought(battle: Battle, gang: str) -> bool:
    """Whether it stayed to the end, or came to blows with an enemy before it left."""
    members = battle.state.members(gang)
    if not battle.state.gangs[gang].withdrawn and any(f.status != "gone" for f in members):
        return True
    ours = {figure.id for figure in members}
    blows = (pair for event in battle.events if (pair := _blow(event)))
    return any((attacker in ours) != (target in ours) for attacker, target in blows)


def _blow(event: battle_ev.Event) -> tuple[str, str] | None:
    match event:
        case battle_ev.Shot() | battle_ev.Fought():
            return event.figure, event.target
        case battle_ev.StatusChanged(by=str(attacker)):
            return attacker, event.figure
    return None
