import pytest

from sim.battle import events as battle_ev
from sim.campaign import events as ev
from sim.campaign import words
from tests.campaign.camps import deployed, ended, falls, finish_round, march, only, rival, started

ALL_RECOVER = {"campaign.after_battle.recovery": [{"up_to": 12, "result": "fit"}]}


def fought(happen, **options):
    """`happen` is given the battle and the rival's id."""
    campaign = started(**options)
    march(campaign)
    battle, enemy = deployed(campaign), rival(campaign)
    return campaign, enemy, campaign.settle(ended(battle, *happen(battle, enemy)))


def dosed(figure):
    return battle_ev.Irradiated(figure, "disc_1", 4, 4)


def test_casualties_roll_for_recovery_only_and_the_sick_for_sickness_only():
    _, _, events = fought(lambda *_: [dosed("red.1"), falls("red.1"), dosed("red.5")])
    (recovery,), (sickness,) = only(ev.RecoveryRolled, events), only(ev.SicknessRolled, events)
    assert (recovery.figure, recovery.modifiers) == ("red.1", {"medic": 1, "untreated": -2})
    assert sickness.figure == "red.5"


def test_a_figure_that_was_treated_is_not_sick():
    def happen(battle, _):
        dose = battle.state.figures["red.4"].items[0]
        return [dosed("red.4"), battle_ev.AntiRadUsed("red.4", dose.kind, dose.id, 2, "red.4", 6)]

    _, _, events = fought(happen)
    assert not only(ev.SicknessRolled, events)
    assert [lost.how for lost in only(ev.ItemLost, events)] == ["used"]


@pytest.mark.parametrize("status", ["down", "dead"])
def test_a_fallen_medic_helps_nobody(status):
    _, _, events = fought(lambda *_: [falls("red.2", status), falls("red.5")])
    assert only(ev.RecoveryRolled, events)[-1].modifiers == {}


def test_one_who_was_dragged_off_is_a_casualty():
    off = battle_ev.StatusChanged("red.5", "gone", "dragged_off", "red.1")
    _, _, events = fought(lambda *_: [falls("red.5"), off])
    assert [roll.figure for roll in only(ev.RecoveryRolled, events)] == ["red.5"]


def test_a_figure_that_misses_two_games_misses_exactly_two():
    table = {"campaign.after_battle.sickness": [{"up_to": 6, "result": "misses_two"}]}
    campaign, _, _ = fought(lambda *_: [dosed("red.5")], changes=table)
    fielded = []
    for _ in range(3):
        finish_round(campaign)
        campaign.state.camps["red"].happening = None
        march(campaign)
        fielded.append("red.5" in deployed(campaign).state.figures)
    assert fielded == [False, False, True]


def test_the_dead_stay_dead_and_their_kit_stays_with_them_if_nobody_holds_the_table():
    campaign, enemy, _ = fought(lambda _, enemy: [falls("red.1", "dead", f"{enemy}.2")])
    finish_round(campaign)
    state = campaign.state
    assert "assault_rifle" not in [item.kind for item in state.goods("red")]
    assert [member.id for member in state.roster("red") if member.leads] == ["red.2"]
    epitaph = words.history(state, campaign.events, state.members["red.1"])[-1][1]
    assert "was shot dead" in epitaph.headline
    assert epitaph.detail == f"By Doc {enemy} of {enemy.title()}"


def test_the_gang_that_holds_the_table_loots_every_body_and_a_1_ruins():
    carried = []

    def happen(battle, enemy):
        dead = [battle.state.figures["red.5"], *battle.state.members(enemy)]
        carried[:] = (item.kind for figure in dead for item in figure.items)
        return [falls(figure.id, "dead") for figure in dead]

    rolls = set()
    for seed in (1, 2):
        campaign, _, events = fought(happen, seed=seed)
        looted = [item for body in only(ev.BodyStripped, events) for item in body.items]
        assert sorted(item.item for item in looted) == sorted(carried)
        for item in looted:
            assert campaign.state.items[item.item_id].gang == ("red" if item.roll > 1 else None)
            rolls.add(item.roll > 1)
    assert rolls == {True, False}


def test_a_broken_gun_stays_at_home_but_a_jam_is_put_right():
    def happen(battle, _):
        guns = [battle.state.figures[key].items[0] for key in ("red.1", "red.2")]
        return [
            falls("red.3", "dead"),
            battle_ev.WeaponProblem("red.1", guns[0].kind, guns[0].id, 1, "broken"),
            battle_ev.WeaponProblem("red.2", guns[1].kind, guns[1].id, 3, "jammed"),
        ]

    campaign, _, _ = fought(happen)
    finish_round(campaign)
    march(campaign)
    figures = deployed(campaign).state.figures
    assert (figures["red.1"].items, figures["red.2"].items[0].fault) == ((), None)


def test_the_rival_who_loots_the_leaders_rifle_turns_up_with_it_and_it_can_be_won_back():
    def happen(battle, enemy):
        rifle = battle.state.figures["red.1"].items[0]
        taken = (battle_ev.LootedItem(rifle.kind, rifle.id, 6, kept=True),)
        return [falls("red.1", "dead"), battle_ev.BodyLooted(f"{enemy}.5", "red.1", 5, taken)]

    campaign, enemy, _ = fought(happen, changes=ALL_RECOVER)
    finish_round(campaign)
    state = campaign.state
    (site,) = (site for site in state.sites if site.quarry)
    rifle = state.items[site.quarry]
    assert (rifle.name, rifle.gang, enemy in site.gangs) == (
        "Boss red's assault rifle",
        enemy,
        True,
    )
    march(campaign, state.sites.index(site))
    battle = deployed(campaign)
    assert "assault_rifle" in [item.kind for item in battle.state.figures[rifle.holder].items]
    campaign.settle(ended(battle, falls(rifle.holder, by="red.2")))
    assert rifle in state.stash("red")
    assert "won back" in words.history(state, campaign.events, rifle)[-1][1].headline


def test_experience_and_rewards():
    campaign = started(changes=ALL_RECOVER)
    march(campaign)
    reward, enemy, state = (
        campaign.state.engagements[0].site.reward,
        rival(campaign),
        campaign.state,
    )
    scrap = state.camps["red"].scrap
    events = campaign.settle(ended(deployed(campaign), falls(f"{enemy}.5", by="red.1")))
    earned = [state.members[key].experience for key in ("red.1", "red.2", f"{enemy}.5")]
    assert earned == [3, 2, 1]
    assert (state.camps["red"].renown, state.camps[enemy].renown) == (reward.renown, 0)
    bonus = sum(
        e.scrap for e in only(ev.StoresChanged, events) if (e.gang, e.why) == ("red", "underdog")
    )
    assert state.camps["red"].scrap == scrap + reward.scrap + bonus


def test_a_battle_is_settled_once():
    campaign = started()
    march(campaign)
    battle = ended(deployed(campaign))
    campaign.settle(battle)
    with pytest.raises(ValueError, match="first engagement"):
        campaign.settle(battle)


def test_a_broken_gun_that_was_left_at_home_is_not_lost_with_its_owner():
    campaign = started()
    state = campaign.state
    (gun,) = state.kit(state.members["red.2"])
    gun.broken = True
    march(campaign)
    campaign.settle(ended(deployed(campaign), falls("red.2", "dead")))
    assert gun in state.stash("red")


@pytest.mark.parametrize("laid_up", [False, True])
def test_a_medic_and_a_tech_who_miss_the_battle_help_nobody_after_it(laid_up):
    campaign = started(changes={"campaign.way_back.least_fit": 1})
    campaign._record([ev.LaidUp("red.2", 1), ev.LaidUp("red.3", 1)] * laid_up)
    campaign.state.goods("red")[0].broken = True
    march(campaign)
    events = campaign.settle(ended(deployed(campaign), falls("red.5")))
    (recovery,) = only(ev.RecoveryRolled, events)
    assert recovery.modifiers == ({} if laid_up else {"medic": 1})
    assert len(only(ev.MendingRolled, events)) == (0 if laid_up else 1)
    assert campaign.state.members["red.2"].fit
