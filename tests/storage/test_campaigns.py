from collections import Counter, deque
from itertools import islice

import pytest

from sim.battle import events as battle_ev
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign import quartermaster
from sim.campaign.auto import fight_on
from sim.campaign.engine import Campaign
from sim.content.reader import ContentError
from sim.storage.campaigns import CampaignSave, campaigns_in, lock_new_campaign
from sim.storage.log import encode_log
from tests.campaign.camps import CREW, finish_round, only, started

SHORT = {"turn.last_turn": 5, "campaign.way_back.least_fit": 3}


@pytest.fixture(scope="module")
def marched():
    campaign = started(3, SHORT, CREW[:3])
    campaign.play(cmd.March(0, "normal"))
    return tuple(campaign.events)


@pytest.fixture(scope="module")
def settled(marched):
    campaign = Campaign(marched)
    deque(fight_on(battle := campaign.next_battle(), "normal"), maxlen=0)
    return campaign, battle, campaign.settle(battle)


@pytest.fixture
def save(tmp_path, marched):
    save = CampaignSave(tmp_path / "campaign-3-1.jsonl")
    save.write(marched)
    return save


def test_a_battle_reloaded_on_the_way_has_the_same_aftermath(save, settled):
    while (battle := save.battle_in_hand(save.read())).result is None:
        deque(islice(fight_on(battle, "normal"), 15), maxlen=0)
        save.battle.write(battle.events)
    assert encode_log(save.read().settle(battle)) == encode_log(settled[2])
    assert only(ev.Served, settled[2])


def test_a_reload_neither_rerolls_nor_repeats(save, settled):
    campaign, battle, aftermath = settled
    save.battle.write(battle.events)
    # Stopped before the aftermath was saved, and then before the battle's save was removed.
    again = save.read()
    assert again.settle(save.battle_in_hand(again)) == aftermath
    save.write(again.events)
    reopened = save.read()
    assert reopened.state == campaign.state
    assert "red" not in save.battle_in_hand(reopened).state.gangs


def test_a_real_battle_neither_makes_nor_loses_an_item(marched, settled):
    campaign, battle, aftermath = settled
    before = Counter(item.kind for item in Campaign(marched).state.items.values())
    for find in only(battle_ev.LootFound, battle.events):
        before[find.item] += find.count
    before.update(e.item for e in only(ev.ItemGained, aftermath) if e.how == "cache")
    spent = [e.item for e in only(battle_ev.AntiRadUsed | battle_ev.GrenadeThrown, battle.events)]
    loots = only(battle_ev.BodyLooted, battle.events) + only(ev.BodyStripped, aftermath)
    spent += [item.item for loot in loots for item in loot.items if not item.kept]
    left = (e for e in only(ev.ItemLost, aftermath) if e.how == "left_behind")
    spent += [campaign.state.items[lost.item_id].kind for lost in left]
    after = Counter(item.kind for item in campaign.state.items.values() if item.gang)
    assert after == before - Counter(spent)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: b"".join(data.splitlines(keepends=True)[:20]), "line 20: .*middle of a step"),
        (lambda data: data.replace(b'"format":1', b'"format":99', 1), "a newer Glowlands"),
        (
            lambda data: data.replace(b'"item":"shotgun"', b'"item":"ray"'),
            "line 1: .*no item 'ray'",
        ),
        (lambda data: b"", "it is empty"),
    ],
)
def test_a_damaged_save_is_named_and_left_and_the_one_before_it_opens(
    save, marched, spoil, message
):
    save.write(marched)
    save.file.path.write_bytes(spoilt := spoil(save.file.path.read_bytes()))
    with pytest.raises(ContentError, match=message):
        save.read()
    assert save.file.path.read_bytes() == spoilt
    assert save.previous.read().state == Campaign(marched).state


@pytest.mark.parametrize(
    ("named", "playing"), [("some.module:Bot", "normal"), ("hard:sniper.toml", "hard")]
)
def test_a_save_keeps_the_name_of_code_or_a_file_and_never_loads_it(save, named, playing):
    path = save.file.path
    path.write_bytes(stored := path.read_bytes().replace(b'"normal"', f'"{named}"'.encode()))
    campaign = save.read()
    assert {side.player for side in campaign.next_battle().state.setup.sides} == {playing}
    finish_round(campaign)
    campaign.delegate(quartermaster.orders)
    campaign.play(cmd.March(0, campaign.state.level))
    assert {side.player for side in campaign.next_battle().state.setup.sides} == {playing}
    save.write(campaign.events)
    assert path.read_bytes().startswith(stored)
    assert save.read().state.level == named


def test_a_campaign_that_is_begun_with_a_users_bot_is_played_by_it():
    state = started().state
    gangs = [camp.gang for camp in state.camps.values()]
    campaign = Campaign.start(state.rules, gangs, "some.module:Bot", 1)
    assert campaign.playing_for("some.module:Bot") == "some.module:Bot"
    assert campaign.playing_for("other.module:Bot") == "normal"


def test_a_new_campaign_never_takes_anothers_place(save, tmp_path):
    assert lock_new_campaign(tmp_path, 3).path != save.path
    assert campaigns_in(tmp_path) == [save]
