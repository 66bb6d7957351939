"""Autosaves, Continue, named saves, settings, and what happens after an unexpected error."""

import json
import shutil

import pygame
import pytest

from sim.battle.commands import EndActivation
from sim.battle.rules import turn
from sim.storage.log import encode_log, read_battle
from sim.storage.saves import latest_autosave, saves_in
from sim.ui.battle.result import ResultScene
from sim.ui.battle.scene import BattleScene
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.menu.scene import MenuScene
from tests.samples import SAMPLE
from tests.ui.window import Window


def mid_battle(folder):
    window = Window(read_battle(SAMPLE), folder=folder)
    window.app.stage.change_settings(warn_of_unspent_shot=False)
    return window


def autosave(window):
    window.app.stage.autosaver.finish()
    return latest_autosave(window.folder.saves)


def test_every_command_and_undo_is_saved_and_continue_brings_it_back(tmp_path):
    window = mid_battle(tmp_path)
    window.click("end")
    assert autosave(window).read().events == window.battle.events
    window.scene.session.undo()
    assert autosave(window).read().events == read_battle(SAMPLE).events
    window.frame()
    window.click("end")
    window.settle()
    assert autosave(window).read().events == window.battle.events

    window.close()
    later = Window(folder=tmp_path)
    later.click("continue")
    assert later.state == window.state
    later.click("end")
    autosave(later)
    assert len(saves_in(later.folder.saves)) == 1


def test_a_demo_is_not_continued_and_nor_is_a_finished_battle(tmp_path):
    window = mid_battle(tmp_path)
    while isinstance(window.scene, BattleScene):
        window.scene.session.give([EndActivation(window.scene.commander.selected)])
        window.settle()
    assert isinstance(window.scene, ResultScene)
    window.click("menu", "watch")
    for _ in range(5):
        window.frame(dt_s=9)
    window.click("menu", "leave")
    assert not window.enabled("continue")


def test_a_named_save_is_listed_opened_replaced_and_deleted(tmp_path):
    window = mid_battle(tmp_path)
    for replaces in (False, True):
        window.press(pygame.K_F5)
        window.type("Zoë: 1/2x")
        window.press(pygame.K_BACKSPACE)
        window.press(pygame.K_RETURN)
        if replaces:
            window.click("yes")
        assert isinstance(window.scene, BattleScene)
    (save,) = saves_in(window.folder.saves)
    assert save.name == "Zoë: 1/2"
    window.click("menu", "leave", "saves", "open:0")
    assert window.state == window.battle.state
    window.click("menu", "leave", "saves", "delete:0", "no")
    assert save.path.exists()
    window.click("delete:0", "yes")
    assert saves_in(window.folder.saves) == []


def test_a_damaged_autosave_is_explained_left_alone_and_the_one_before_is_offered(tmp_path):
    (previous := tmp_path / "saves" / "previous").mkdir(parents=True)
    shutil.copy(SAMPLE, previous / "auto-1.jsonl")
    (damaged := previous.parent / "auto-1.jsonl").write_bytes(b"{ruined")
    window = Window(folder=tmp_path)
    window.app.stage.change_settings(warn_of_unspent_shot=False)
    window.click("continue")
    assert "line 1: is damaged" in window.scene.detail
    window.click("yes", "end")
    assert window.state.turn == 5
    autosave(window)
    assert damaged.read_bytes() == b"{ruined"


def test_a_save_from_a_newer_version_is_never_replaced(tmp_path):
    (tmp_path / "saves").mkdir()
    (newer := tmp_path / "saves" / "saved-x.jsonl").write_bytes(b'{"format": 9}')
    window = mid_battle(tmp_path)
    window.click("menu", "save")
    window.type("x")
    window.click("save")
    assert "newer Glowlands" in window.scene.detail
    assert newer.read_bytes() == b'{"format": 9}'


def test_with_nowhere_to_save_the_game_says_so_and_goes_on(tmp_path):
    (tmp_path / "file").touch()
    window = mid_battle(tmp_path / "file")
    window.click("end")
    window.app.stage.autosaver.finish()
    window.frame()
    assert "not being saved" in window.app.stage.notice.text
    assert isinstance(window.scene, BattleScene)


def test_settings_take_effect_and_persist(tmp_path):
    window = Window(folder=tmp_path, size=(1920, 1080))
    scale = window.app.canvas.scale
    window.click("settings", "volume:0.2", "reduced_motion:True", "animation_speed:2")
    window.click("ui_scale:0.75", "close")
    window.press(pygame.K_F11)
    assert window.app.canvas.scale == pytest.approx(0.75 * scale)
    later = Window(read_battle(SAMPLE), folder=tmp_path)
    assert later.app.stage.speaker.volume == 0.2
    assert later.app.stage.settings.full_screen
    assert (later.scene.board.reduced_motion, later.scene.session.speed) == (True, 2)


def test_a_bad_settings_file_is_named_and_left_alone(tmp_path):
    (path := tmp_path / "settings.toml").write_text("volme = 1")
    window = Window(folder=tmp_path)
    assert "volume" in window.app.stage.notice.text
    window.click("settings", "volume:0")
    assert (window.app.stage.settings.volume, path.read_text()) == (0, "volme = 1")


def test_an_unexpected_error_saves_the_battle_and_a_report_of_it(tmp_path, monkeypatch):
    window, advance = mid_battle(tmp_path), turn.advance
    window.click("menu", "leave")
    window = Window(read_battle(SAMPLE), folder=tmp_path)
    window.press(pygame.K_TAB)
    window.click("end")
    window.settle()
    unlucky, before = window.scene.commander.selected, list(window.battle.events)

    def faulty(state, fate):
        if state.figures[unlucky].acted:
            raise ZeroDivisionError(unlucky)
        yield from advance(state, fate)

    monkeypatch.setattr(turn, "advance", faulty)
    with pytest.raises(ZeroDivisionError) as raised:
        window.click("end")
    window.app.recover(raised.value)
    window.frame()
    (report,) = window.folder.reports.iterdir()
    assert isinstance(window.scene, MessageScene) and str(report) in window.scene.detail
    held = json.loads(report.read_text())
    assert set(held) == {"format", "error", "versions", "settings", "log"}
    assert f"ZeroDivisionError: {unlucky}" in held["error"]
    assert held["log"] == encode_log(before).decode()

    monkeypatch.undo()
    window.click("close")
    assert isinstance(window.scene, MenuScene)
    window.click("continue")
    assert window.scene.session.events == before
