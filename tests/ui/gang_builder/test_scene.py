"""The gang builder, in the real window."""

from pathlib import Path
from random import Random

import pygame
import pytest
from PIL import Image

from sim.content.gangs import PHOTO, gang_cost, problems_at_any_price
from sim.content.library import load_gang, load_ruleset
from sim.content.pictures import opened
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.gang_builder.scene import BuilderScene
from tests.ui.gang_builder.builder_helpers import build_and_save, fill_in
from tests.ui.window import Window


def open_builder(folder):
    window = Window(folder=folder)
    window.click("gang builder")
    return window


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return open_builder(tmp_path)


def why_not(window, key):
    assert not window.enabled(key)
    window.hover(key)
    return window.app.canvas.topmost().tip


def drop(window, path):
    window.frame(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_a_gang_is_built_saved_and_taken_into_battle(window):
    build_and_save(window)
    gang = load_gang("rust_rats")
    assert (gang.name, gang.look, gang.colour) == ("Rust Rats", "raider", "#34c49c")
    assert gang_cost(gang, load_ruleset()) == 149
    assert gang.figures[0].kit == ("assault_rifle", "radiation_detector")
    assert "151 points, and its budget is 150" in why_not(window, "buy:knife")
    assert not window.folder.gang_draft.exists()
    window.click("back", "play")
    for _ in window.scene.choices.catalogue.gangs:
        if window.scene.choices.seats[0].gang != "rust_rats":
            window.click("gang:0:back")
    window.click("start")
    assert window.state.setup.sides[0].gang == gang


def test_the_buying_rules_are_enforced_and_say_why(window):
    assert "leader" in why_not(window, "remove")
    window.click("add", "buy:anti_rad", "buy:anti_rad", "buy:frag_grenade", "buy:frag_grenade")
    assert "Buy 2 at most" in why_not(window, "buy:anti_rad")
    assert "3 grenades" in why_not(window, "buy:frag_grenade")
    assert "Give one to Boss" in why_not(window, "buy:radiation_detector")
    window.click("role:medic", "buy:anti_rad")
    assert "Buy 3 at most" in why_not(window, "buy:anti_rad")
    assert "Buy 2 at most" in why_not(window, "role:medic")
    window.click("kind:insect")
    assert (window.scene.doc.profile.kit, window.scene.doc.profile.roles) == ((), ())
    assert "cannot use kit" in why_not(window, "buy:knife")
    fill_in(window, "name", "BOSS")
    assert window.scene.doc.profile.name != "BOSS"


def test_the_detector_goes_with_the_leaders_role(window):
    window.click("buy:radiation_detector", "add", "role:leader")
    assert [(p.roles, p.kit) for p in window.scene.doc.gang.figures] == [
        ((), ()),
        (("leader",), ("radiation_detector",)),
    ]


def test_a_gang_over_a_lowered_budget_can_be_trimmed_but_not_saved(window):
    window.click("buy:shotgun", "buy:knife")
    fill_in(window, "budget", "12")
    window.click("sell:knife", "save")
    assert "7 over its budget" in window.scene.detail
    window.click("close", "sell:shotgun", "save", "save")
    assert load_gang("new_gang").points == 12


def test_house_rules_sell_their_items_and_come_back_with_them(window, tmp_path):
    assert "buy:crossbow" not in window.controls
    window.click("rules:on", "buy:crossbow", "rules:on")
    assert "no item 'crossbow'" in window.app.stage.notice.text
    window.click("sell:crossbow", "rules:on", "undo")
    assert window.scene.doc.rules.id == "scrap_iron"
    window.close()
    again = open_builder(tmp_path).scene.doc
    assert (again.gang, again.rules.id) == (window.scene.doc.gang, "scrap_iron")


def test_generating_keeps_a_faction_that_was_named_and_can_be_undone(window):
    window.click("generate")
    assert window.scene.doc.gang.name != "New gang"
    fill_in(window, "gang_name", "Mine")
    before = window.scene.doc.gang
    window.click("generate")
    assert window.scene.doc.gang.name == "Mine"
    assert window.scene.doc.gang.figures != before.figures
    window.click("undo")
    assert window.scene.doc.gang == before


def test_a_shipped_gang_is_saved_as_a_copy_and_no_file_is_replaced_unasked(window):
    window.click("open", "shipped:tin_saints", "save", "save")
    assert load_gang("my_tin_saints").figures == load_gang("tin_saints").figures
    window.click("new", "save")
    window.type("Tin Saints")
    window.click("save")
    assert isinstance(window.scene, ConfirmScene)
    window.click("no", "close", "add", "open", "own:my_tin_saints", "discard")
    assert window.scene.doc.gang.figures == load_gang("tin_saints").figures


def test_a_photo_is_picked_cropped_and_saved_inside_the_gang(window, tmp_path):
    photo = Image.new("RGB", (600, 200), "blue")
    photo.paste("red", (200, 0, 400, 200))
    (tmp_path / "minis").mkdir()
    photo.save(tmp_path / "minis" / "boss.jpg")
    window.click("photo", "file:minis", "file:boss.jpg", "closer")
    at_px = window.app.canvas.px(window.controls["crop"].box).inflate(-20, 0).midleft
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at_px, button=1))
    window.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=at_px, button=1))
    window.click("use", "save", "save")
    token = opened(load_gang("new_gang").figures[0].photo, PHOTO)
    (_, most_red), _, (least_blue, _) = token.getextrema()
    assert token.width == token.height
    assert most_red < 40 < 200 < least_blue


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("boss.png", "no picture", "not a PNG"),
        ("odd.toml", 'name = "x"\n[[figures]]\nname = "y"\nquality = "god"', "no quality 'god'"),
    ],
)
def test_a_dropped_file_that_will_not_do_is_named_and_changes_nothing(
    window, tmp_path, name, text, said
):
    (tmp_path / name).write_text(text)
    drop(window, tmp_path / name)
    assert name in window.scene.detail
    assert said in window.scene.detail
    window.click("close")
    assert not window.scene.doc.unsaved


def test_a_monkey_breaks_no_rule_the_draft_keeps_up_and_all_can_be_undone(window, tmp_path):
    random, doc = Random(1), window.scene.doc
    blank, shunned = doc.gang, ("back", "new", "open", "save", "save_as", "print")
    keys = pygame.K_UP, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_DELETE
    for _ in range(80):
        if (roll := random.random()) < 0.75:
            window.click(random.choice([key for key in window.controls if key not in shunned]))
        elif roll < 0.9:
            window.type(random.choice(["40", "300", "é", " ", "Boss"]))
        else:
            window.press(random.choice(keys))
        if not isinstance(window.scene, BuilderScene):
            window.press(pygame.K_ESCAPE)
        assert not any(problems_at_any_price(doc.gang, doc.rules))
    assert len(doc.past) > 10
    window.close()
    assert open_builder(tmp_path).scene.doc.gang == doc.gang
    while doc.past:
        doc.undo()
    assert doc.gang == blank


def test_a_file_that_breaks_a_rule_can_be_mended_but_not_made_worse(window, tmp_path):
    figure = 'name = "y"\nquality = "green"\nroles = ["leader"]\nkit = [' + '"anti_rad",' * 4
    (tmp_path / "greedy.toml").write_text(f'name = "x"\n[[figures]]\n{figure}]')
    drop(window, tmp_path / "greedy.toml")
    assert "Buy 2 at most" in why_not(window, "buy:anti_rad")
    window.click("sell:anti_rad", "sell:anti_rad", "save", "yes")
    assert load_gang(tmp_path / "greedy.toml").figures[0].kit == ("anti_rad",) * 2


def test_opening_the_gang_in_hand_and_saving_first_shows_what_was_saved(window):
    build_and_save(window)
    window.click("remove")
    drop(window, window.scene.doc.origin.path)
    window.click("save")
    assert len(window.scene.doc.gang.figures) == len(load_gang("rust_rats").figures) == 4


def test_closing_the_window_asks_first_only_if_there_is_no_draft(window):
    window.folder.gang_draft.mkdir(parents=True)
    window.click("add")
    window.frame(pygame.Event(pygame.QUIT))
    window.click("no")
    window.folder.gang_draft.rmdir()
    window.click("add")
    window.frame(pygame.Event(pygame.QUIT))
    assert window.app.stage.scenes == []


def test_a_gang_saved_outside_the_users_folder_is_not_promised_to_a_campaign(window, tmp_path):
    build_and_save(window)
    elsewhere = window.scene.doc.origin.path.rename(tmp_path / "rust_rats.toml")
    window.click("back", "campaign", "build")
    drop(window, elsewhere)
    window.click("save")
    assert window.app.stage.notice.text == "To lead Rust Rats, put it in your gangs with Save as."
