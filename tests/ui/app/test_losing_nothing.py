"""Two windows on one file, damaged saves with sound backups, and a full disk."""

import errno
import json
import os
import shutil
from pathlib import Path

import pygame
import pytest

from sim.storage.campaigns import campaigns_in
from sim.storage.log import read_battle
from sim.storage.saves import Save, saves_in
from sim.ui.battle.scene import BattleScene
from tests.campaign.camps import started
from tests.samples import RELEASE_1, SAMPLE
from tests.ui.campaign.camp_helpers import campaign_session, continued, opened
from tests.ui.map_editor.editor_window import Editor
from tests.ui.window import Window

QUIT = pygame.Event(pygame.QUIT)


def playing(folder):
    window = Window(read_battle(SAMPLE), folder=folder)
    window.app.stage.change_settings(warn_of_unspent_shot=False)
    window.click("end")
    window.app.stage.autosaver.finish()
    return window


def test_a_second_window_is_offered_a_copy_of_a_campaign_and_each_keeps_its_own(tmp_path):
    first = opened(started(), tmp_path)
    second = continued(tmp_path)
    assert second.scene.title == "This campaign is open in another window"
    second.click("yes", "tab:market", "buy:knife")
    first.click("tab:gang", "rest")
    first.close()
    second.close()
    kept = [save.read().events for save in campaigns_in(tmp_path / "campaigns")]
    assert len(kept) == 2 and kept[0] != kept[1]
    assert all(campaign_session(window).campaign.events in kept for window in (first, second))


def test_a_battle_that_is_open_is_copied_and_not_deleted_until_it_is_left(tmp_path):
    first, second = playing(tmp_path), Window(folder=tmp_path)
    second.click("saves", "delete:0", "yes")
    assert "another window" in second.app.stage.notice.text
    second.click("open:0")
    assert second.scene.title == "This battle is open in another window"
    second.click("no")
    first.click("menu", "leave")
    second.click("open:0")
    assert isinstance(second.scene, BattleScene)
    assert len(saves_in(tmp_path / "saves")) == 1


def test_two_editors_each_keep_their_own_draft(tmp_path):
    first = Editor(folder=tmp_path)
    first.fill("name", "First")
    second = Editor(folder=tmp_path)
    second.click("yes")
    assert second.map == first.map
    second.fill("name", "Second")
    first.close()
    second.close()
    later = [Editor(folder=tmp_path), Editor(folder=tmp_path)]
    assert [editor.map.name for editor in later] == ["First", "Second"]


def test_a_save_that_would_crash_the_window_is_refused_and_its_backup_is_kept(tmp_path):
    save = Save(tmp_path / "saves" / "auto-1.jsonl")
    for _ in range(2):
        save.write(events := read_battle(SAMPLE).events)
    opening, rest = save.path.read_text("utf-8").split("\n", 1)
    (line := json.loads(opening))["setup"]["map"]["terrain"][0]["look"] = "cheese"
    save.path.write_text(spoilt := f"{json.dumps(line)}\n{rest}", "utf-8")
    window = continued(tmp_path)
    assert "cheese" in window.scene.detail
    window.click("yes")
    assert window.scene.session.events == events
    save.write(events[:-1])
    assert save.previous.read().events == events
    assert (tmp_path / "saves/unreadable/auto-1.jsonl").read_text("utf-8") == spoilt


def test_a_campaigns_damaged_battle_never_replaces_its_backup(tmp_path):
    shutil.copytree(RELEASE_1 / "campaigns", tmp_path / "campaigns")
    (save,) = campaigns_in(tmp_path / "campaigns")
    save.battle.write(events := save.battle.read().events)
    save.battle.path.write_bytes(b"{ruined")
    window = continued(tmp_path)
    window.click("next")
    assert "damaged" in window.scene.detail
    window.click("yes")
    assert window.scene.session.events[: len(events)] == events
    window.close()
    assert save.battle.previous.read().events == events


@pytest.fixture
def full_disk(monkeypatch, tmp_path):
    """A window with a move that it could not save."""
    window = playing(tmp_path / "home")
    window.settle()

    def write_bytes(path, data, usual=Path.write_bytes):
        if path.is_relative_to(tmp_path / "home"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return usual(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    window.click("end")
    window.frame(QUIT)
    assert window.app.running and "No space left" in window.scene.detail
    return window


def test_quitting_on_a_full_disk_offers_another_place(full_disk, tmp_path):
    full_disk.type(str(tmp_path / "stick"))
    full_disk.click("save", "close")
    (rescued,) = saves_in(tmp_path / "stick" / "glowlands-rescued" / "saves")
    assert rescued.read().events == full_disk.battle.events
    assert not full_disk.app.running


def test_once_there_is_room_it_saves_and_quits(full_disk, monkeypatch):
    full_disk.click("again")
    assert full_disk.app.running
    monkeypatch.undo()
    full_disk.click("again")
    assert not full_disk.app.running
    assert saves_in(full_disk.folder.saves)[0].read().events == full_disk.battle.events


def test_a_user_folder_that_cannot_be_read_gets_a_notice_and_a_battle(tmp_path, monkeypatch):
    def refusing(usual):
        def call(path, *arguments, **options):
            if str(tmp_path) in str(path):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return usual(path, *arguments, **options)

        return call

    for owner, name in (
        (os, "stat"),
        (os, "scandir"),
        (os, "listdir"),
        (os, "mkdir"),
        (Path, "open"),
    ):
        monkeypatch.setattr(owner, name, refusing(getattr(owner, name)))
    window = Window(folder=tmp_path)
    assert "Permission denied" in window.app.stage.notice.text
    window.click("quick")
    window.settle()
    assert window.scene.session.awaits_person
    window.close()
