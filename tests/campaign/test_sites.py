"""Where battles are fought, however the game's maps have changed."""

import base64
import re

import msgspec
import pytest

import sim
from sim.campaign import atlas
from sim.campaign import events as ev
from sim.campaign.engine import Campaign
from sim.content.folders import user_root
from sim.content.library import shipped
from sim.content.map_writer import map_text
from tests.campaign.camps import deployed, ended, finish_round, march, only, started
from tests.kit.vtt import picture_bytes


def test_the_rivals_never_fight_on_the_players_map():
    for seed in range(6):
        founding = started(seed).events
        for site in range(3):
            march(campaign := Campaign(founding), site)
            ours, theirs = campaign.state.engagements
            assert ours.site.map.name != theirs.site.map.name


def test_a_view_of_a_battle_gives_away_no_seed():
    campaign = started(987654321)
    assert all(10**12 < site.seed < 2**53 for site in campaign.state.sites)
    march(campaign)
    battle = deployed(campaign)
    view = sim.View.of(battle)
    seen = repr((view, view.state.setup))
    assert campaign.state.engagements[0].site.map.name in seen
    assert str(battle.fate.seed) not in seen
    assert "987654321" not in seen


def renamed(maps, folder):
    for key, path in maps.items():
        text = re.sub('(?m)^name = ".*"', f'name = "New {key}"', path.read_text(), count=1)
        (folder / f"new_{key}.toml").write_text(text)
    return {path.stem: path for path in sorted(folder.glob("new_*.toml"))}


def spoilt(maps, folder):
    """Of those that seat four."""
    (folder / "spoilt.toml").write_text("width_cm = 0")
    fours = [key for key in maps if len(sim.load_map(key).home_zones) >= 4]
    return maps | dict.fromkeys(fours, folder / "spoilt.toml")


@pytest.mark.parametrize("change", [renamed, spoilt])
def test_a_campaign_is_played_to_its_end_after_its_maps_change(monkeypatch, tmp_path, change):
    campaign = started(changes={"campaign.battles": 2, "campaign.most_fielded": 2})
    march(campaign)
    battle, first = deployed(campaign), campaign.state.engagements[0].site.map.name
    maps = change(shipped("map"), tmp_path)
    monkeypatch.setattr(atlas, "shipped", lambda _: maps)
    monkeypatch.setattr(atlas, "installed", lambda _: maps)

    campaign = Campaign(campaign.events)
    campaign.settle(ended(battle))
    finish_round(campaign)
    march(campaign)
    finish_round(campaign)
    before, *_, finale = only(ev.BattleSettled, campaign.events)
    assert (before.map, len(finale.scores), campaign.state.phase) == (first, 4, "ended")
    assert finale.map not in [sim.load_map(key).name for key in shipped("map")]


def test_a_battle_with_other_kit_is_not_the_one_that_was_agreed():
    campaign = started()
    march(campaign)
    battle = campaign.next_battle()
    *before, marched = campaign.events
    ours, theirs = marched.engagements
    unarmed = msgspec.structs.replace(ours, fielded=ours.fielded | {"red.1": ()})
    assert campaign.awaits(battle)
    assert not Campaign([*before, ev.Marched((unarmed, theirs))]).awaits(battle)


def test_users_maps_join_a_campaign_with_their_pictures_kept_out_of_its_log():
    yard = sim.load_map("magpie_yard")
    picture = "data:image/png;base64," + base64.b64encode(picture_bytes()).decode()
    (folder := user_root() / "maps").mkdir(parents=True)
    (folder / "mine.toml").write_text(map_text(msgspec.structs.replace(yard, picture=picture)))
    rules, gangs = sim.load_ruleset(), [sim.load_gang("ash_dogs")] * 4
    assert "mine" not in Campaign.start(rules, gangs, "easy", 1).state.maps
    state = Campaign.start(rules, gangs, "easy", 1, own_maps=True).state
    (mine,) = (map_ for map_ in atlas.maps_for(state, 2) if map_.id == "mine")
    assert mine.picture is None
    assert atlas.with_picture(mine, rules).picture
