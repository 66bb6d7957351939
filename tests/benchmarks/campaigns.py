"""Whole AI campaigns: python -m tests.benchmarks.campaigns [N [FIRST_SEED]]

Reports how often the early leader wins, how many founders live, and how short water runs.
"""

import multiprocessing
import sys
from collections import Counter, deque

from sim.battle.draw import Pool
from sim.campaign import events as ev
from sim.campaign.auto import play_round
from sim.campaign.engine import Campaign
from sim.campaign.requirements import GANGS
from sim.lab.estimates import Rate

EARLY = 3


def play(seed):
    pool = Pool.load(GANGS)
    campaign = Campaign.start(pool.rules, pool.draw(seed, GANGS)[1], "normal", seed)
    state = campaign.state
    while state.phase != "ended":
        if state.round == EARLY + 1:
            leader = state.standings()[0].id
        deque(play_round(campaign), maxlen=0)
    founders = [member for member in state.members.values() if member.founder]
    rations = [event for event in campaign.events if isinstance(event, ev.Rationed)]
    offers = [event for event in campaign.events if isinstance(event, ev.SitesOffered)]
    return Counter(
        campaigns=1,
        led_and_won=leader == state.standings()[0].id,
        founders=len(founders),
        alive=sum(member.status != "dead" for member in founders),
        serving=sum(member.status == "serving" for member in founders),
        rations=len(rations),
        short=sum(bool(event.dry) for event in rations),
        hunts=any(site.quarry for event in offers for site in event.sites),
    )


def main(campaigns=20, first_seed=1):
    with multiprocessing.get_context("spawn").Pool() as pool:
        total = sum(pool.imap(play, range(first_seed, first_seed + campaigns)), Counter())
    print(f"{total['campaigns']} campaigns finished")
    for what, part, whole in (
        (f"The leader after {EARLY} battles won", "led_and_won", "campaigns"),
        ("Founders who lived", "alive", "founders"),
        ("Founders who lived and stayed", "serving", "founders"),
        ("Rounds in which someone in a gang went dry", "short", "rations"),
        ("Campaigns with a stolen weapon to go after", "hunts", "campaigns"),
    ):
        rate = Rate(total[whole], total[part])
        share, (low, high) = rate.value, rate.interval
        print(f"{what}: {total[part]} of {total[whole]}, {share:.0%} ({low:.0%} to {high:.0%})")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
