"""The camp, the report and the list of campaigns."""

import re
from random import Random

import pygame
import pytest
import typer

from sim.battle.setup import HUMAN
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.muster import gain
from sim.cli.window import open_campaigns
from sim.ui.campaign.camp import CampScene
from sim.ui.campaign.report import ReportScene
from sim.ui.campaign.rolls import roll_of
from sim.ui.dialogs.confirm import ConfirmScene
from tests.campaign.camps import deployed, ended, falls, finish_round, march, only, started
from tests.ui.app.test_monkey import find_the_menu, meddle
from tests.ui.campaign.camp_helpers import (
    campaign_session,
    opened,
    play_to_round,
    reloaded,
    saved,
)
from tests.ui.window import Window


def after_a_battle(changes=None):
    """In which the Tech and the Kid went down."""
    campaign = started(changes=changes)
    march(campaign)
    campaign.settle(ended(deployed(campaign), falls("red.3"), falls("red.5")))
    finish_round(campaign)
    return campaign


def rolls_shown(window, button="rolls"):
    shown = []
    window.click(button)
    while not isinstance(window.scene, ReportScene):
        roll = window.scene.roll
        assert window.scene.animating
        window.frame(dt_s=0.4)
        window.click("tray")
        assert (window.scene.roll, window.scene.animating) == (roll, False)
        window.click("next")
        shown.append((roll.figure, roll.dice))
    return shown


def test_the_report_shows_each_roll_and_the_same_ones_after_a_reload(tmp_path):
    campaign = after_a_battle()
    rolls = only(ev.RecoveryRolled | ev.InjuryRolled, campaign.events)
    assert {roll.figure for roll in rolls} == {"red.3", "red.5"}
    window = opened(campaign, tmp_path)
    assert rolls_shown(window) == [(roll.figure, roll.dice) for roll in rolls]
    assert {figure for figure, _ in rolls_shown(window, "rolls:red.5")} == {"red.5"}
    window = reloaded(window)
    assert rolls_shown(window) == [(roll.figure, roll.dice) for roll in rolls]
    window.click("next")
    assert saved(window).read().events == [*campaign.events, ev.ReportRead()]
    assert isinstance(reloaded(window).scene, CampScene)


def test_the_tables_on_show_are_the_rulebooks():
    state = started().state
    recovery = roll_of(state, ev.RecoveryRolled("red.1", (3, 3), {}, "misses_one"))
    sickness = roll_of(state, ev.SicknessRolled("red.1", (1,), {}, "dead"))
    assert [totals for totals, _ in recovery.table] == [
        "3 or less",
        "4 to 5",
        "6 to 7",
        "8 or more",
    ]
    assert [totals for totals, _ in sickness.table] == ["1 or less", "2", "3 to 4", "5 or more"]
    assert (recovery.results, sickness.results) == ((recovery.table[2][1],), ("Dies",))
    mending = ev.MendingRolled("red.3", next(iter(state.items)), (6,), {"tool_kit": 1}, True)
    assert [result for _, result in roll_of(state, mending).table] == ["Still broken", "Repaired"]


def test_kit_is_shared_by_click_by_drag_and_by_the_quartermaster(tmp_path):
    window = opened(started(), tmp_path)
    state = campaign_session(window).state
    (rifle,) = state.kit(state.members["red.1"])
    window.click("tab:kit", f"item:{rifle.id}", "to:red.5")
    assert rifle.holder == "red.5"
    for kind, key in (
        (pygame.MOUSEBUTTONDOWN, f"item:{rifle.id}"),
        (pygame.MOUSEBUTTONUP, "to:stash"),
    ):
        at = window.app.canvas.px(window.controls[key].box).center
        window.frame(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
    assert saved(window).read().state.items[rifle.id].holder is None

    window.click("next", "site:0", "auto")
    assert isinstance(window.scene, ConfirmScene)
    assert "Boss red" in window.scene.detail
    window.click("no", "tab:kit", "share_out")
    assert (state.phase, saved(window).read().state.items[rifle.id].holder) == ("camp", "red.1")


def test_the_market_and_the_roster_give_their_commands(tmp_path):
    window = opened(started(changes={"campaign.upkeep.starting_scrap": 60}), tmp_path)
    state, before = campaign_session(window).state, len(campaign_session(window).campaign.events)
    window.click("tab:market", "buy:knife", "buy_water", "hire:0")
    window.click(f"sell:{state.stash('red')[0].id}")
    window.click("tab:gang", "member:red.2", "rest", "member:red.5", "dismiss", "yes")
    assert not window.enabled("train:runner")
    events = saved(window).read().events[before:]
    assert [(e.item, e.how) for e in only(ev.ItemGained, events)] == [("knife", "bought")]
    assert [e.how for e in only(ev.ItemLost | ev.Joined, events)] == ["hired", "sold"]
    assert sum(e.water for e in only(ev.StoresChanged, events)) == 1
    assert only(ev.Rested | ev.Departed, events) == [
        ev.Rested("red.2", True),
        ev.Departed("red.5", "dismissed"),
    ]


def test_the_ending_follows_the_last_report_and_can_be_played_on_from(tmp_path):
    window = opened(after_a_battle({"campaign.battles": 1}), tmp_path)
    assert isinstance(window.scene, ReportScene)
    window.click("next", "next", "next", "play_on")
    state = saved(window).read().state
    assert (state.phase, state.round) == ("camp", 2)
    assert "choose:0" in window.controls


def test_a_damaged_campaign_is_named_and_left_alone_and_the_one_before_offered(tmp_path):
    window = opened(started(), tmp_path)
    window.click("tab:gang", "rest")
    path = saved(window).file.path
    path.write_bytes(damaged := path.read_bytes()[:-9])
    window = reloaded(window)
    assert path.name in window.scene.detail
    window.click("yes", "tab:gang", "rest", "leave", "campaign")
    assert path.read_bytes() == damaged
    assert saved(window).read().state.members["red.1"].resting
    window.click("delete:1", "yes")
    assert (path.exists(), "open:0" in window.controls) == (False, True)


def test_an_error_keeps_the_campaign_as_it_was_after_its_last_command(tmp_path):
    window = opened(started(), tmp_path)
    window.click("tab:market", "buy:knife")
    whole = list(campaign_session(window).campaign.events)
    campaign_session(window).campaign.play(cmd.March(0, HUMAN))
    window.app.recover(RuntimeError("half way through a step"))
    assert "Your campaign is saved" in window.scene.detail
    window.frame()
    window.click("close", "continue")
    assert campaign_session(window).campaign.events == whole


def test_a_monkey_always_has_a_next_step(tmp_path):
    window, random = (
        opened(after_a_battle({"campaign.most_fielded": 5, "campaign.sites.offered": 1}), tmp_path),
        Random(2),
    )
    for _ in range(40):
        meddle(window, random)
        if len(window.app.stage.scenes) == 1:
            window.resize((1280, 720))
            window.click("continue")
    find_the_menu(window)
    window.click("continue")
    play_to_round(window, 3)
    assert saved(window).read().state.round >= 3


def test_the_rivals_are_drawn_without_repeats_and_never_include_the_players_gang():
    window = Window()
    window.click("campaign")
    for key in "lots", "gang:0:on", "gang:0:on", "lots":
        window.click(key)
        assert len(set(window.scene.gangs)) == 4


def test_with_no_display_the_command_points_to_auto(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    with pytest.raises(typer.Exit) as ended_with:
        open_campaigns()
    assert ended_with.value.exit_code == 2
    assert re.search("no display.*--auto", capsys.readouterr().err)


def test_one_click_sells_the_junk(tmp_path):
    campaign = started()
    for _ in range(3):
        campaign._record([gain(campaign.state, "red", "tool_kit", None, "found")])
    window = opened(campaign, tmp_path)
    window.click("tab:market", "sell_junk")
    state = saved(window).read().state
    # The Tech has a tool kit already, and each of the others fetches 34% of 4.
    assert (state.stash("red"), state.camps["red"].scrap) == ([], 12 + 3)
    assert "sell_junk" not in window.controls
