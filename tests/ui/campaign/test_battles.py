"""A campaign's battles in the window: played, watched, auto-resolved, left and reloaded."""

from collections import deque

import pygame

from sim.battle.events import Commanded
from sim.campaign import commands as cmd
from sim.campaign import events as ev
from sim.campaign.auto import bot_of, fight_on
from sim.storage.log import encode_log
from sim.ui.battle.result import ResultScene
from sim.ui.battle.scene import BattleScene
from sim.ui.campaign.report import ReportScene
from tests.campaign.camps import march, only, started
from tests.ui.battle.test_solo import take_one_action
from tests.ui.campaign.camp_helpers import (
    campaign_session,
    let_the_ai_fight,
    opened,
    play_to_round,
    reloaded,
    saved,
)
from tests.ui.gang_builder.builder_helpers import build_and_save
from tests.ui.window import LONG_FRAME_S, Window

TINY = """\
name = "Tiny"
turn.last_turn = 1
campaign.most_fielded = 2
campaign.sites.scenarios = ["scavenge"]
"""
SHORT = {"turn.last_turn": 2, "campaign.most_fielded": 2}


def test_a_gang_is_built_and_taken_through_two_battles(tmp_path):
    window = Window(folder=tmp_path)
    window.folder.content("ruleset").mkdir()
    (window.folder.content("ruleset") / "tiny.toml").write_text(TINY)
    window.click("campaign", "build")
    build_and_save(window)
    window.press(pygame.K_ESCAPE)
    while window.scene.rules_id != "tiny":
        window.click("rules:on")
    window.click("level:easy", "start", "next", "site:0", "play")
    session, (gang,) = window.scene.session, window.scene.session.people
    while session.state.phase != "action":
        window.settle()
        if session.state.phase != "action":
            window.click("delegate")
    window.settle()
    while isinstance(window.scene, BattleScene):
        take_one_action(window)
        window.settle()
    assert any(
        e.gang == gang and session.given_by_person(e) for e in only(Commanded, session.events)
    )
    assert isinstance(window.scene, ResultScene)
    assert "again" not in window.controls
    play_to_round(window, 3)

    campaign = saved(window).read()
    state = campaign.state
    assert (state.camps[gang].gang.name, state.level, state.unread) == ("Rust Rats", "easy", False)
    assert [gang in e.scores for e in only(ev.BattleSettled, campaign.events)] == [True, False] * 2
    assert saved(window).battle.written is None


def by_the_engine():
    campaign = started(changes=SHORT)
    campaign.play(cmd.March(0, "normal"))
    while campaign.state.engagements:
        deque(fight_on(battle := campaign.next_battle(), "normal"), maxlen=0)
        campaign.settle(battle)
    return encode_log(campaign.events)


def watched_for_a_turn(folder):
    window = opened(started(changes=SHORT), folder)
    window.click("next", "site:0", "watch")
    while window.state.turn < 2:
        window.scene.update(LONG_FRAME_S)
    return window


def test_watched_auto_resolved_and_reloaded_come_to_the_same_log(tmp_path):
    resolved = opened(started(changes=SHORT), tmp_path / "resolved")
    resolved.click("next", "site:0", "auto")
    let_the_ai_fight(resolved)

    watched = watched_for_a_turn(tmp_path / "watched")
    so_far = len(watched.scene.session.events)
    watched.press(pygame.K_ESCAPE)
    watched.click("leave", "next")
    assert len(watched.scene.session.events) >= so_far
    let_the_ai_fight(watched)
    watched.click("next")
    let_the_ai_fight(watched)

    broken_off = reloaded(watched_for_a_turn(tmp_path / "reloaded"))
    assert len(campaign_session(broken_off).current_battle().events) == so_far
    broken_off.click("auto")
    let_the_ai_fight(broken_off)

    windows = resolved, watched, broken_off
    assert all(isinstance(window.scene, ReportScene) for window in windows)
    assert {saved(window).file.path.read_bytes() for window in windows} == {by_the_engine()}


def test_a_battles_save_stays_until_what_came_of_it_is_on_the_disk(tmp_path):
    window = opened(started(changes=SHORT), tmp_path)
    window.click("next", "site:0", "auto")
    save = saved(window)
    # A folder in the way of the copy that every write begins with.
    save.previous.file.path.unlink()
    save.previous.file.path.mkdir()
    let_the_ai_fight(window)
    assert "not being saved" in window.app.stage.notice.text
    assert saved(window).battle.read().result
    save.previous.file.path.rmdir()
    again = reloaded(window)
    again.click("auto")
    let_the_ai_fight(again)
    assert campaign_session(again).campaign.events == campaign_session(window).campaign.events


def test_a_damaged_battle_is_left_alone_until_it_is_begun_again(tmp_path):
    campaign = started(changes=SHORT)
    campaign.play(cmd.March(0, "normal"))
    window = opened(campaign, tmp_path)
    path = saved(window).battle.path
    path.parent.mkdir()
    path.write_text("rubbish")
    window.click("auto")
    assert path.name in window.scene.detail
    window.click("no", "auto")
    assert path.read_text() == "rubbish"
    window.click("yes")
    let_the_ai_fight(window)
    assert (saved(window).read().state.round, path.exists()) == (2, False)


def test_stopping_an_auto_resolve_takes_nothing_back(tmp_path):
    window = opened(started(changes=SHORT), tmp_path)
    window.click("next", "site:0", "auto")
    shown = len(window.scene.battle.events)
    window.press(pygame.K_ESCAPE)
    assert len(campaign_session(window).current_battle().events) == shown


def test_the_rest_of_a_battle_is_resolved_at_the_campaigns_level():
    campaign = started()
    march(campaign)
    assert bot_of(campaign.next_battle().state.setup.side("red"), "easy") == "easy"
