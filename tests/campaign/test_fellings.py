"""Who is credited with an enemy, and with which gun."""

from sim.battle import events as battle_ev
from sim.campaign import events as ev
from tests.campaign.camps import deployed, ended, falls, march, only, rival, started


def credited(happen):
    """The victims of each figure and of each kind of gun. `happen` is given a way to shoot."""
    campaign = started()
    march(campaign)
    battle, victim = deployed(campaign), f"{rival(campaign)}.5"

    def shoots(figure, status="down", target=victim):
        gun = battle.state.figures[figure].items[0]
        facts = {"ap": 0, "range_cm": 9.0, "aimed": False, "overwatch": False}
        shot = battle_ev.Shot(
            figure=figure, target=target, weapon=gun.kind, item_id=gun.id, **facts
        )
        return [shot, falls(target, status, figure)]

    events = campaign.settle(ended(battle, *happen(shoots, victim)))
    figures = {e.figure: len(e.felled) for e in only(ev.Served, events) if e.felled}
    items = campaign.state.items
    return figures, {items[e.item_id].kind: len(e.felled) for e in only(ev.WeaponUsed, events)}


ONCE = {"red.1": 1}, {"assault_rifle": 1}


def test_a_grenade_that_kills_one_who_was_shot_down_fells_nobody():
    def happen(shoots, victim):
        return [*shoots("red.1"), battle_ev.StatusChanged(victim, "dead", "grenade", "red.2")]

    assert credited(happen) == ONCE


def test_nor_does_a_second_shot():
    assert credited(lambda shoots, _: shoots("red.1") + shoots("red.1", "dead")) == ONCE
    assert credited(lambda shoots, _: shoots("red.1") + shoots("red.2", "dead")) == ONCE


def test_an_enemy_that_is_got_up_and_felled_again_counts_once():
    def happen(shoots, victim):
        aid = battle_ev.StatusChanged(victim, "standing", "first_aid", victim.replace("5", "2"))
        return [*shoots("red.1"), aid, *shoots("red.1")]

    assert credited(happen) == ONCE


def test_a_friend_counts_for_nobody():
    assert credited(lambda shoots, _: shoots("red.1", target="red.5")) == ({}, {})
