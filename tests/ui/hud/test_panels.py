"""The roster, the card, the log, tips, the rulebook and the result, used with the mouse."""

import pygame
import pytest

from sim.battle import commands as cmd
from sim.ui.dialogs.rules import RulesScene
from sim.ui.hud.hud import Hud
from sim.ui.toolkit import text_rendering, theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.layout import ScreenLayout
from sim.ui.toolkit.widgets import hovered_tip
from tests.kit import blue, gold, green, place, position, red, ruleset
from tests.ui.window import Window


def friends(*kit, **state):
    near, far = red((22.6, 20), "knife"), red((20, 40))
    return Window(position(red((20, 20), *kit, **state), near, far, blue((35, 20), "axe")))


def drag(window, start, end, *, release=True):
    window.hover(start)
    at_px = window.app.canvas.pointer_px
    window.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at_px, button=pygame.BUTTON_LEFT))
    window.hover(end)
    if release:
        at_px = window.app.canvas.pointer_px
        window.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=at_px, button=pygame.BUTTON_LEFT))


def point(window, at):
    at_px = [value * window.app.canvas.scale for value in at]
    window.frame(pygame.Event(pygame.MOUSEMOTION, pos=at_px, rel=(0, 0), buttons=(0, 0, 0)))


def play(window, command, dice=()):
    with window.battle.fate.script(dice):
        window.scene.commander.give(command)
    window.settle()


@pytest.fixture
def written(monkeypatch):
    """Every text that is drawn from now on."""
    texts, rendered = [], text_rendering.rendered
    monkeypatch.setattr(
        text_rendering,
        "rendered",
        lambda text, *style: texts.append(text) or rendered(text, *style),
    )
    return texts


@pytest.mark.parametrize("onto", ["roster:red.2", (22.6, 20)])
def test_an_item_is_dragged_to_a_friend(onto):
    window = friends("pistol")
    drag(window, "item:pistol", onto)
    assert window.commands == [cmd.PassItem("red.1", "pistol", "red.2")]


def test_an_item_dragged_to_a_friend_nearby_is_carried_there(written):
    window = Window(position(red((20, 20), "pistol"), red((31, 20)), blue((70, 45))))
    drag(window, "item:pistol", "roster:red.2")
    window.settle()
    assert "Give Red 2 the pistol · walk there, 2 AP" in written
    assert (window.state.holder("pistol").id, window.state.figures["red.1"].ap) == ("red.2", 4)


def test_a_drag_marks_who_can_take_it_and_a_refused_drop_says_why(written):
    window = friends("pistol", ap=2)
    drag(window, "item:pistol", "roster:red.3", release=False)
    assert "drop here" in written
    assert "Give Red 3 the pistol · not in contact" in written
    for onto in ("roster:blue.1", (50, 40), "roster:red.3"):
        drag(window, "item:pistol", onto)
    assert window.commands == []
    assert not window.enabled("kit:give:red.3")


@pytest.mark.parametrize(
    ("item", "state", "choice", "command"),
    [
        ("pistol", {}, "give:red.2", cmd.PassItem("red.1", "pistol", "red.2")),
        ("pistol", {"faults": {"pistol": "jammed"}}, "clear", cmd.ClearJam("red.1", "pistol")),
        ("pistol", {"faults": {"pistol": "empty"}}, "reload", cmd.Reload("red.1", "pistol")),
        ("nbc_suit", {"worn": None}, "put_on", cmd.PutOn("red.1", "nbc_suit")),
        ("anti_rad", {"allowance": 4}, "use:red.1", cmd.UseAntiRad("red.1", "red.1")),
    ],
)
def test_an_items_menu_gives_its_commands(item, state, choice, command):
    window = friends(item, **state)
    window.click(f"item:{item}", f"kit:{choice}")
    assert window.commands == [command]


def test_a_menu_says_why_not_and_a_click_outside_only_closes_it(written):
    window = friends("pistol", faults={"pistol": "broken"})
    window.click("item:pistol")
    assert "needs a Tech" in written
    window.click("kit:repair", (10, 40))
    assert window.commands == []
    assert "kit:repair" not in window.controls


def test_kit_is_taken_from_a_friend_in_contact():
    window = friends("pistol")
    window.click("take_kit", "kit:take:knife")
    assert window.commands == [cmd.PassItem("red.1", "knife", "red.1")]


def test_kit_is_dragged_from_the_card_of_a_friend_who_is_down():
    window = Window(position(red((20, 20)), red((22.6, 20), "axe", status="down"), blue((60, 20))))
    window.click("roster:red.2")
    drag(window, "item:axe", "roster:red.1")
    assert window.commands == [cmd.PassItem("red.1", "axe", "red.1")]


def test_an_enemys_card_stays_while_the_pointer_crosses_other_figures(written):
    window = friends("pistol")
    window.click("roster:blue.1")
    written.clear()
    for where in ("roster:red.2", (20, 20), "card"):
        window.hover(where)
        assert "item:pistol" not in window.controls and "item:knife" not in window.controls
    assert "Axe" in written
    window.click("unpin")
    assert "item:pistol" in window.controls


def test_the_card_scrolls_through_every_kind_of_item():
    window = friends(*ruleset().items)
    assert not window.controls["item:radiation_detector"].box
    drag(window, "kit_bar", "log")
    assert window.controls["item:radiation_detector"].box


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_nothing_in_the_roster_or_on_the_card_is_cut_off(size, written):
    figure = {"skills": ["radiation_resistance"], "allowance": 3}
    jam = {"submachine_gun": "jammed"}
    battle = position(
        red((20, 20), "submachine_gun", "hazmat_suit", faults=jam, **figure),
        blue((60, 20), "auto_pistol", **figure),
    )
    window = Window(battle, size=size)
    scene, canvas = window.scene, window.app.canvas
    written.clear()
    panels = Hud(scene.session, scene.commander, scene.board)
    panels.update(canvas, None)
    panels.draw(canvas, ScreenLayout.of(canvas.box), 0)
    wanted = {
        "Jammed",
        "Sick: 3 AP lost, -60 points",
        "Radiation Resistance: 1 turn left",
    }
    assert wanted <= {*written}
    assert not [text for text in written if text.endswith("…")]


def test_a_shot_is_one_line_of_the_log_that_opens_to_its_dice(written):
    window = Window(position(red((20, 20), "auto_pistol"), blue((32, 20)), place((22, 20))))
    play(window, cmd.Shoot("red.1", "blue.1", "auto_pistol"), [5, 1, 2, 1, 3])
    assert "roll 7+" in written
    play(window, cmd.Search("red.1", "place_1"), [6, 4, 5])
    story = window.scene.session.story
    assert [(deed.summary.headline, deed.summary.detail) for deed in story.deeds] == [
        ("Red 1 shoots Blue 1", "1 hit, no wound, gun jammed, pinned"),
        ("Red 1 searches the crate", "axe"),
    ]
    written.clear()
    window.hover("deed:0")
    assert "roll 7+" not in written
    window.click("deed:0")
    assert {"roll 5+", "roll 7+", "+1 short range = 6: a hit"} <= {*written}


def test_dice_have_the_shape_that_was_rolled():
    window = Window(position(red((20, 20)), blue((22.5, 20))))
    play(window, cmd.Fight("red.1", "blue.1"), [6, 6, 1, 1, 1, 2])
    assert [e.sides for e in window.scene.session.story.entries if e.line.dice] == [6, 6, 4]


def test_the_score_lists_what_makes_it_up():
    window = friends("shotgun", found=["shotgun"])
    window.hover("score:red")
    assert window.controls["score:red"].tip.splitlines()[:3] == [
        "Red, if it ended now\t4",
        "Loot\t4",
        "· Shotgun (4)",
    ]


def test_no_tip_hides_what_it_is_about_or_leaves_the_window():
    window, titles = friends("pistol", "nbc_suit", roles=["leader"], allowance=4), set()
    canvas, card = window.app.canvas, window.controls["card"].box
    spots = [(card.left + x, y) for x in (25, 90) for y in range(80, int(card.bottom), 14)]
    for at in [*spots, *(c.box.center for c in window.controls.values() if c.tip)]:
        point(window, at)
        if box := hovered_tip(canvas):
            assert canvas.box.contains(box) and not box.colliderect(canvas.topmost().box)
            titles.add(canvas.topmost().tip.splitlines()[0])
    wanted = {"Quality: Average", "Leader", "Toughness", "Action points", "Sick", "NBC suit"}
    assert wanted <= titles


def test_the_rulebook_shows_house_rules_in_every_chapter_and_closes(written):
    window = Window()
    stage, below = window.app.stage, window.scene
    for close in (lambda: window.press(pygame.K_ESCAPE), lambda: window.click("close")):
        stage.push(book := RulesScene(stage, ruleset({"guns.pistol.damage": "7D12"})))
        window.frame()
        close()
        assert window.scene is below
    stage.push(book)
    window.frame()
    written.clear()
    for number in range(len(book.chapters)):
        window.click(f"chapter:{number}")
        window.wheel("page", -50)
    assert "7D12" in written
    assert not [text for text in written if text.endswith("…")]


def test_the_result_of_four_gangs_has_its_story_luck_and_log(written):
    others = blue((32, 20)), green((40, 40)), gold((60, 40))
    window = Window(position(red((20, 20), "pistol"), *others, turn=8))
    play(window, cmd.Shoot("red.1", "blue.1", "pistol"), [6, 5, 5])
    for gang in ("red", "green", "gold"):
        play(window, cmd.EndActivation(f"{gang}.1"))
    assert window.scene.result.winner == "red"
    assert any(
        p.text.startswith("In turn 8, Red 1 shot Blue 1 dead") for p in window.scene.passages
    )
    written.clear()
    window.click("tab:luck", "tab:log")
    assert {"Lucky", "v 0.3", "Red 1 shoots Blue 1"} <= {*written}
    assert not [text for text in written if text.endswith("…")]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (2560, 1440), (3840, 2160)])
def test_the_ui_scale_is_honoured_for_as_long_as_everything_fits(size):
    surface = pygame.Surface(size)
    small, usual, large = (Canvas(surface, ui_scale) for ui_scale in (0.75, 1, 1.5))
    assert small.scale == pytest.approx(0.75 * usual.scale)
    assert large.box.size == pytest.approx((1280, 720))


def test_greyed_text_is_legible():
    def luminance(colour):
        linear = [((value / 255 + 0.055) / 1.055) ** 2.4 for value in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    assert (luminance(theme.FAINT) + 0.05) / (luminance(theme.PANEL) + 0.05) >= 4.5
