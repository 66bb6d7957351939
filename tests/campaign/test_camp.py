import random

import pytest
from msgspec.structs import replace

from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign import quartermaster, trade, upkeep, words
from sim.campaign.commands import Refusal, Refused
from sim.campaign.engine import Campaign
from sim.campaign.roster import lessons
from sim.campaign.state import Market
from sim.content.gangs import Profile
from sim.content.happenings import happenings
from sim.content.library import shipped_maps
from sim.content.reader import ContentError
from tests.campaign.camps import CREW, deployed, ended, falls, finish_round, march, only, started


def test_trade_moves_scrap_and_goods_together():
    campaign = started()
    state, camp = campaign.state, campaign.state.camps["red"]
    camp.scrap = 0
    assert campaign.check(cmd.Buy("pistol")) == Refusal.NOT_ENOUGH_SCRAP
    rifle = state.kit(state.members["red.1"])[0]
    campaign.play(cmd.Sell(rifle.id))
    campaign.play(cmd.Buy("knife"))
    # A third of 22, less 2.
    assert (camp.scrap, [item.kind for item in state.stash("red")]) == (5, ["knife"])
    with pytest.raises(Refused):
        campaign.play(cmd.Sell(rifle.id))
    assert campaign.check(cmd.Sell(state.goods("blue")[0].id)) == Refusal.NO_SUCH_THING


def test_experience_buys_a_promotion_that_shows_in_the_next_battle():
    campaign = started()
    assert campaign.check(cmd.Train("red.5", "average")) == Refusal.NOT_ENOUGH_EXPERIENCE
    assert campaign.check(cmd.Train("red.5", "hero")) == Refusal.CANNOT_LEARN
    campaign.state.members["red.5"].experience = 9
    campaign.play(cmd.Train("red.5", "average"))
    campaign.play(cmd.Train("red.5", "runner"))
    march(campaign)
    figure = deployed(campaign).state.figures["red.5"]
    assert (figure.allowance, figure.skills) == (6, ("runner",))
    assert campaign.state.members["red.5"].experience == 0


def test_those_who_go_without_water_are_slow_and_then_leave():
    drought = {"campaign.upkeep.well": 0, "campaign.upkeep.starting_water": 4}
    drought["campaign.sites.kinds"] = {"dry": {"name": "Dry", "water": 0, "scrap": 0, "renown": 1}}
    campaign = started(changes=drought)
    march(campaign)
    finish_round(campaign)
    campaign.state.camps["red"].happening = None
    march(campaign)
    figures = deployed(campaign).state.figures
    assert (figures["red.4"].allowance, figures["red.5"].allowance) == (6, 4)
    left = [e.figure for e in only(ev.Departed, finish_round(campaign)) if "red" in e.figure]
    assert left == ["red.5"]


def test_a_gang_that_is_wiped_out_fights_again():
    campaign = started()
    march(campaign)
    campaign.settle(ended(deployed(campaign), *(falls(f"red.{n}", "dead") for n in range(1, 6))))
    finish_round(campaign)
    assert campaign.check(cmd.Appoint("red.7")) is None
    campaign.state.camps["red"].happening = None
    march(campaign)
    drifters = deployed(campaign).state.members("red")
    assert [(f.quality, f.items[0].kind) for f in drifters] == [("green", "shotgun")] * 5
    assert sum("leader" in figure.roles for figure in drifters) == 1


def test_the_last_battle_is_against_everyone_and_the_campaign_can_be_played_on():
    campaign = started(changes={"campaign.battles": 1})
    march(campaign)
    campaign.settle(ended(deployed(campaign), falls("blue.1", by="red.1")))
    assert campaign.events[-1].standings[0] == "red"
    assert campaign.check(cmd.BuyWater()) == Refusal.NOT_NOW
    campaign.play(cmd.PlayOn())
    assert (campaign.state.round, campaign.state.last_round, len(campaign.state.sites)) == (2, 6, 3)


def any_command(rng, state):
    figure, item = (
        rng.choice([*state.roster("red"), state.members["blue.1"]]),
        rng.choice([*state.items]),
    )
    market = state.camps["red"].market
    return rng.choice(
        [
            cmd.Choose(rng.randrange(4)),
            cmd.Give(item, rng.choice([None, figure.id])),
            cmd.Sell(item),
            cmd.Buy(rng.choice([*market.items, "nothing"])),
            cmd.BuyWater(),
            cmd.Hire(rng.choice([*(p.name for p in market.recruits), "nobody"])),
            cmd.Dismiss(figure.id),
            cmd.Train(figure.id, rng.choice([*lessons(state, figure)])),
            cmd.Appoint(figure.id),
            cmd.Rest(figure.id, rng.random() < 0.7),
        ]
    )


@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_player_does_there_is_a_next_step_and_the_books_balance(seed):
    rng, campaign = random.Random(seed), started(seed, {"campaign.upkeep.well": 1})
    state = campaign.state
    for _ in range(4):
        for _ in range(80):
            if not campaign.check(command := any_command(rng, state)):
                campaign.play(command)
        if rng.random() < 0.5:
            campaign.delegate(quartermaster.orders)
        march(campaign, rng.randrange(3))
        while state.engagements:
            battle = deployed(campaign)
            fallen = rng.sample([*battle.state.figures], len(battle.state.figures) // 2)
            campaign.settle(
                ended(battle, *(falls(f, rng.choice(["down", "dead"])) for f in fallen))
            )
        for item in state.items.values():
            holder = state.members.get(item.holder)
            assert holder is None or (holder.status, holder.gang) == ("serving", item.gang)
        assert all(min(c.water, c.scrap, c.renown) >= 0 for c in state.camps.values())
    gained, lost = (
        [e.item_id for e in only(k, campaign.events)] for k in (ev.ItemGained, ev.ItemLost)
    )
    held = [item.id for gang in state.camps for item in state.goods(gang)]
    assert sorted(gained) == sorted(held + lost)
    assert Campaign(campaign.events).state == state
    assert sum(bool(words.describe(state, event)) for event in campaign.events) > 100


def test_a_gang_too_big_for_any_table_is_refused_before_it_can_strand_a_campaign():
    giants = [Profile(name, "green", base_cm=10) for name in "ABCDEFG"]
    with pytest.raises(ContentError, match="even a bare table has no room for 8 bases of 10 cm"):
        started(crew=[replace(CREW[0], base_cm=10), *giants])


@pytest.mark.parametrize("kind", ["brute", "dragon"])
def test_a_war_party_with_a_big_shipped_kind_fits_every_home_zone(kind):
    campaign = started(crew=[CREW[0], Profile("Ox", "green", kind=kind)])
    assert (len(campaign.state.maps), campaign.notices) == (7, [])


def test_maps_without_room_are_left_out_with_a_notice():
    giants = [Profile(name, "green", base_cm=10) for name in "ABC"]
    campaign = started(crew=[CREW[0], *giants])
    assert 0 < len(campaign.notices) == 7 - len(campaign.state.maps)
    assert "left out of the campaign: it has no room for 3 bases of 10 cm" in campaign.notices[0]


def test_a_dragon_is_for_hire_only_when_the_gang_has_lost_its_own():
    crew = [Profile("Smaug", "green", kind="dragon", roles=("leader",))]
    state = started(crew=crew).state

    def dragons():
        recruits = trade.open_market(state, state.camps["red"]).market.recruits
        return [recruit.kind for recruit in recruits].count("dragon")

    assert dragons() == 0
    state.members["red.1"].status = "dead"
    assert dragons() == 1


def test_resting_figures_earns_no_underdogs_scrap():
    campaign = started(changes={"campaign.upkeep.starting_scrap": 0})
    for number in range(2, 6):
        campaign.play(cmd.Rest(f"red.{number}", True))
    march(campaign)
    events = campaign.settle(ended(deployed(campaign)))
    assert "underdog" not in [e.why for e in only(ev.StoresChanged, events) if e.gang == "red"]


@pytest.mark.parametrize(("kind", "bought"), [(None, ["hazmat_suit", "anti_rad"]), ("robot", [])])
def test_the_quartermaster_buys_nothing_against_radiation_for_the_immune(kind, bought):
    hands = [Profile(name, "average", kit=("pistol",), kind=kind) for name in "ABCDE"]
    campaign = started(crew=[replace(hands[0], roles=("leader",)), *hands[1:]])
    camp = campaign.state.camps["red"]
    camp.happening, camp.scrap = None, 4 + 5
    camp.market = Market(items=("hazmat_suit", "anti_rad"))
    events = campaign.delegate(quartermaster.orders)
    assert [event.item for event in only(ev.ItemGained, events)] == bought


def test_nobody_joins_a_full_gang_at_the_fire():
    campaign = started(changes={"gangs.most_figures": len(CREW)})
    stranger = next(each for each in happenings() if each.choices[0].outcome.recruit)
    campaign.state.camps["red"].happening = stranger, "red.1"
    assert campaign.check(cmd.Choose(0)) is Refusal.GANG_IS_FULL
    assert campaign.check(cmd.Choose(1)) is None


def test_a_campaign_outlives_the_file_of_a_scenario_that_it_uses(tmp_path):
    path = tmp_path / "home" / "scenarios" / "brawl.toml"
    path.parent.mkdir(parents=True)
    path.write_text('name = "Brawl"')
    campaign = started(changes={"campaign.sites.scenarios": ["brawl"]})
    path.unlink()
    campaign = Campaign(campaign.events)
    march(campaign)
    finish_round(campaign)
    assert {site.scenario.name for site in campaign.state.sites} == {"Brawl"}


def test_only_maps_that_suit_the_rules_are_offered():
    campaign = started(changes={"set_up.disc_cm": 29})
    suited = {map_.id for map_ in shipped_maps(campaign.state.rules)}
    assert "shelter_twelve" not in suited
    assert set(campaign.state.maps) == suited >= {site.map.id for site in campaign.state.sites}
    with pytest.raises(ContentError, match="no map for 4 gangs suits these rules"):
        started(changes={"set_up.disc_cm": 30})


def test_robots_do_not_drink():
    drought = {"campaign.upkeep.well": 0, "campaign.upkeep.starting_water": 3}
    crew = [*(replace(profile, kind="robot") for profile in CREW[:3]), *CREW[3:]]
    state = (campaign := started(changes=drought, crew=crew)).state
    camp, thirsty = state.camps["red"], []
    assert upkeep.rations(state, camp) == 2
    for _ in range(2):
        thirsty += only(ev.Rationed, campaign._record(upkeep.drink(state, camp)))
    assert [each.dry for each in thirsty] == [(), ("red.5",)]


def test_no_lot_is_on_sale_twice():
    state = started().state
    staples = state.terms.trade.staples
    for state.round in range(20):
        items = trade.open_market(state, state.camps["red"]).market.items
        assert len(set(items) - set(staples)) == len(items) - len(staples) == 6


def test_nothing_is_sold_for_nothing():
    campaign = started(changes={"campaign.trade.broken_share": 0, "campaign.way_back.least_fit": 4})
    state = campaign.state
    (knife,), (pistol,) = (state.kit(state.members[key]) for key in ("red.5", "red.2"))
    assert only(ev.StoresChanged, campaign.play(cmd.Sell(knife.id)))[0].scrap == 1
    pistol.broken = True
    assert campaign.check(cmd.Sell(pistol.id)) is Refusal.NOBODY_WILL_BUY_IT
    campaign.play(cmd.Dismiss("red.3"))
    campaign.delegate(quartermaster.orders)
    assert pistol in state.stash("red")


def test_the_final_standings_are_those_that_were_declared():
    campaign = started(changes={"campaign.battles": 1})
    march(campaign)
    *before, end = [*campaign.events, *finish_round(campaign)]
    declared = end.standings[::-1]
    state = Campaign([*before, ev.CampaignEnded(declared)]).state
    assert tuple(camp.id for camp in state.standings()) == declared
