"""How whole AI campaigns turn out, and what bots that try to farm them gain."""

from collections import deque
from itertools import repeat
from statistics import fmean, median
from typing import NamedTuple

from sim.ai.bot import Decision
from sim.ai.bots.normal import NormalBot
from sim.ai.bots.registry import make_bot
from sim.battle.commands import Withdraw
from sim.battle.draw import Pool
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign import quartermaster
from sim.campaign.audit import audit
from sim.campaign.engine import Campaign
from sim.campaign.muster import strength
from sim.campaign.requirements import GANGS
from sim.lab.estimates import Mean, Rate
from sim.match import run
from tests.benchmarks.grabber import Grabber
from tests.benchmarks.kept import BATTLES, fingerprint, kept, on_every_core
from tests.benchmarks.rates import percent

SEED, CAMPAIGNS, FARMED = 2_000, 60, 4
EARLY, FARMING_ROUNDS = 3, 5


class Deserter(NormalBot):
    def decide(self, view):
        return super().decide(view) if view.check(Withdraw()) else Decision(Withdraw())


def a_mission(state):
    missions = (n for n, site in enumerate(state.sites) if site.scenario.mission)
    return next(missions, quartermaster.best_site(state))


#: How each picks a site, and who plays its early battles.
PLAYERS = {
    "Plays to win": (quartermaster.best_site, None),
    "Takes a mission for one whenever it can": (a_mission, None),
    "Withdraws at once from its first five battles": (quartermaster.best_site, Deserter),
    "Grabs what is near and withdraws, in its first five": (quartermaster.best_site, Grabber),
}
HONEST = next(iter(PLAYERS))


class Ending(NamedTuple):
    early_leader_won: bool
    founders: int
    founders_alive: int
    #: Of each gang, the player's first: the points fielded in the last battle, and its renown.
    fielded: list[int]
    renown: list[int]
    rations: int
    short_rations: int


def play(seed, player):
    pool, (choose, early_bot) = Pool.load(GANGS), PLAYERS[player]
    campaign = Campaign.start(pool.rules, pool.draw_gangs(seed, GANGS), "normal", seed)
    state = campaign.state
    while state.phase != "ended":
        if state.round == EARLY + 1:
            leader = state.standings()[0]
        campaign.delegate(quartermaster.orders)
        fielded = [strength(state, gang) for gang in state.camps]
        campaign.play(cmd.March(choose(state), "normal"))
        farming = early_bot and state.round <= FARMING_ROUNDS
        while state.engagements:
            battle = campaign.next_battle()
            bots = {side.id: make_bot(side.played_by) for side in battle.state.setup.sides}
            deque(run(battle, bots | ({state.player: early_bot()} if farming else {})), maxlen=0)
            campaign.settle(battle)
    audit(campaign.events)
    founders = [member for member in state.members.values() if member.founder]
    rations = [event for event in campaign.events if isinstance(event, ev.Rationed)]
    return Ending(
        leader is state.standings()[0],
        len(founders),
        sum(member.status != "dead" for member in founders),
        fielded,
        [camp.renown for camp in state.camps.values()],
        len(rations),
        sum(bool(event.dry) for event in rations),
    )


def ending(seed, player):
    code = fingerprint(*BATTLES, "sim/campaign", "assets", "maps")
    return kept(lambda: play(seed, player), code, seed, player)


def endings(count, player=HONEST):
    return on_every_core(ending, range(SEED, SEED + count), repeat(player))


def outcomes():
    ends = endings(CAMPAIGNS)

    def share(part, whole):
        return percent(Rate(sum(map(whole, ends)), sum(map(part, ends))))

    gaps = [max(end.fielded) / min(end.fielded) for end in ends]
    yield "Measure", "Figure", "Target"
    yield "Campaigns that finished, with a log that opens", len(ends), "All"
    won = share(lambda end: end.early_leader_won, lambda _: 1)
    yield f"Won by the leader after round {EARLY}", won, "60% at most"
    alive = share(lambda end: end.founders_alive, lambda end: end.founders)
    yield "Founders who live to the end", alive, "35% to 65%"
    gap = f"median {median(gaps):.2f}, most {max(gaps):.2f}"
    yield "Points fielded in the last battle: the strongest over the weakest", gap, "Median under 2"
    short = share(lambda end: end.short_rations, lambda end: end.rations)
    yield "A gang's rounds in which someone goes without water", short, ""


def farming():
    yield "A player who", "Campaigns", "Renown over its rivals' mean", "Points fielded in the last"
    for player in PLAYERS:
        ends, lead = endings(CAMPAIGNS if player == HONEST else FARMED, player), Mean()
        for end in ends:
            lead.add(end.renown[0] - fmean(end.renown[1:]))
        told = "{:+.0f} ({:+.0f} to {:+.0f})".format(lead.value, *lead.interval)
        yield player, len(ends), told, f"{fmean(end.fielded[0] for end in ends):.0f}"
