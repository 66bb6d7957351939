"""The underdog's scrap."""

import pytest

from sim.battle import commands as battle_cmd
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from tests.campaign.camps import deployed, ended, falls, march, only, rival, started


def underdog_scrap(campaign, battle):
    changes = only(ev.StoresChanged, campaign.settle(battle))
    return sum(e.scrap for e in changes if (e.gang, e.why) == ("red", "underdog"))


def poorer():
    """By 15 points, since a rifle of 22 sells for 7."""
    campaign = started()
    campaign.play(cmd.Sell(campaign.state.goods("red")[0].id))
    march(campaign)
    return campaign


def test_an_underdog_gets_four_tenths_of_the_difference():
    campaign = poorer()
    assert underdog_scrap(campaign, ended(deployed(campaign))) == 6


@pytest.mark.parametrize("hide", ["stash", "lay up", "buy water"])
def test_a_gang_is_rated_by_all_that_it_owns(hide):
    campaign = started()
    if hide == "stash":
        for item in campaign.state.goods("red"):
            campaign.play(cmd.Give(item.id, None))
    elif hide == "lay up":
        campaign._record([ev.LaidUp("red.1", 1)])
    else:
        campaign.play(cmd.BuyWater())
    march(campaign)
    assert underdog_scrap(campaign, ended(deployed(campaign))) == 0


@pytest.mark.parametrize(("blows", "scrap"), [(False, 0), (True, 6)])
def test_a_gang_that_withdraws_is_paid_only_if_it_fought(blows, scrap):
    campaign = poorer()
    battle = deployed(campaign)
    battle._record([falls("red.5", by=f"{rival(campaign)}.1")] * blows)
    while battle.state.decider != "red":
        ready = next(f for f in battle.state.members(battle.state.decider) if f.ready)
        battle.play(battle_cmd.EndActivation(ready.id))
    battle.play(battle_cmd.Withdraw())
    assert underdog_scrap(campaign, battle if battle.result else ended(battle)) == scrap
