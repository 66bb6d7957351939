"""The AI's reasons, its hints and its playing for a person, with a bot that follows a script."""

import pygame
import pytest
from msgspec.structs import replace

from sim.ai.bot import BotFailed, Decision
from sim.battle import commands as cmd
from sim.battle.engine import Battle
from sim.battle.events import Commanded
from sim.battle.reasons import Reason
from sim.storage.log import read_battle
from sim.ui.battle.result import ResultScene
from sim.ui.toolkit import text_rendering
from tests.kit import blue, place, position, red
from tests.kit.yard import yard_setup
from tests.samples import SAMPLE
from tests.ui.window import LONG_FRAME_S, Window

SEARCH = Reason("search", "place_1", {"search": 1.5, "danger": -0.25}, at=(40, 10))
PLAN = Reason("shoot", "blue.1", {"attack": 2}, at=(20, 35), ends_at=(18, 40), runners_up=(SEARCH,))


class Scripted:
    """The gang's last ready figure walks 5 cm south, and then ends."""

    def __init__(self):
        self.held = False
        self.asked = []
        self._view = None

    def ask(self, bot, view):
        self.asked.append(bot)
        self._view = view

    def answer(self):
        if self.held or self._view is None:
            return None
        view, self._view = self._view, None
        ready = [figure for figure in view.state.members(view.gang) if figure.ready]
        figure = view.state.figures.get(view.state.active, ready[-1])
        if figure.ap < figure.allowance:
            return Decision(cmd.EndActivation(figure.id))
        return Decision(cmd.Move(figure.id, ((figure.at[0], figure.at[1] + 5),)), PLAN)


@pytest.fixture
def bot_runner():
    return Scripted()


@pytest.fixture
def window(bot_runner):
    figures = red((20, 10)), red((20, 30)), blue((60, 10)), blue((60, 30))
    battle = position(*figures, place((43, 10)), size=(80, 90), seed=1)
    person, other = battle.state.setup.sides
    setup = replace(battle.state.setup, sides=(person, replace(other, player="hard:raider")))
    battle.state.setup = setup
    solo = Battle(battle.state, battle.fate)
    solo.events = battle.events
    window = Window(solo, bot_runner=bot_runner)
    window.scene.board.camera.show_all()
    return window


@pytest.fixture
def on_screen(monkeypatch):
    texts, rendered = [], text_rendering.rendered
    monkeypatch.setattr(
        text_rendering,
        "rendered",
        lambda text, *style: texts.append(text) or rendered(text, *style),
    )

    def read(window):
        texts.clear()
        # Another size, so that no panel is drawn from its kept picture.
        window.resize((window.surface.width, window.surface.height + 1))
        return " ".join(texts)

    return read


def let_the_ai_reply(window):
    window.click("end")
    window.settle()


def test_why_lists_the_options_from_where_the_figure_stood(window, on_screen):
    let_the_ai_reply(window)
    name = window.state.figures["blue.2"].name
    assert f"EARLIER: {name}'s reason".upper() in on_screen(window)
    assert "option:1" not in window.controls
    window.press(pygame.K_w)
    explanation = window.scene.ai_panel.explanation
    assert explanation.path == ((60, 30), (60, 35))
    assert [option.at for option in explanation.options] == [(20, 35), (40, 10)]
    assert all(text in on_screen(window) for text in ("+2.0", "+1.2", "Target", "Ends here"))
    window.hover("option:2")
    assert "Danger -0.2" in on_screen(window)
    window.click("undo")
    assert window.scene.ai_panel.why
    let_the_ai_reply(window)
    window.click("why")
    assert "option:1" not in window.controls


def test_an_ais_line_in_the_log_opens_to_its_reason(window, on_screen):
    let_the_ai_reply(window)
    story = window.scene.session.story
    (index,) = (n for n, deed in enumerate(story.deeds) if deed.reason)
    assert story.deeds[index].summary.gang == "blue"
    opening = " ".join(story.explanation.text.split()[:4])
    before = on_screen(window).count(opening)
    window.click(f"deed:{index}")
    assert on_screen(window).count(opening) == before + 1


def test_a_hint_changes_nothing_until_it_is_followed(window, bot_runner):
    battle = window.battle
    before = battle.state.copy(), list(battle.events), battle.fate.rolled, dict(battle.memories)
    window.press(pygame.K_h)
    assert (bot_runner.asked, window.scene.commander.selected) == (["normal"], "red.2")
    assert (battle.state, battle.events, battle.fate.rolled, battle.memories) == before
    assert window.state == battle.state
    window.click("follow_hint")
    assert window.commands == [cmd.Move("red.2", ((20, 35),))]
    window.settle()
    assert window.scene.hints.shown is None
    window.click("undo")
    assert window.commands == []


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_z, pygame.K_ESCAPE])
def test_a_hint_that_comes_too_late_is_dropped(window, bot_runner, key):
    window.click((25, 10))
    window.settle()
    bot_runner.held = True
    window.click("ask_hint")
    assert window.scene.hints.thinking and window.scene.animating
    window.press(key)
    bot_runner.held = False
    window.settle()
    window.frame()
    assert "follow_hint" not in window.controls
    assert not any(isinstance(c, cmd.Move) and c.figure == "red.1" for c in window.commands[1:])


def test_a_hint_does_not_outlive_leaving_the_battle(bot_runner):
    window = Window(read_battle(SAMPLE), bot_runner=bot_runner)
    window.scene.save()
    bot_runner.held = True
    window.click("ask_hint", "menu", "leave")
    bot_runner.held = False
    window.click("continue")
    window.frame()
    assert window.scene.session.events == read_battle(SAMPLE).events
    assert window.scene.hints.shown is None


def test_hints_work_in_the_set_up_but_not_in_a_lesson():
    window = Window(Battle.start(yard_setup(2, ("human", "human")), 2))
    window.click("ask_hint", "follow_hint")
    assert [type(command) for command in window.commands] == [cmd.AddHidingPlace]
    window = Window()
    window.click("tutorial")
    window.settle()
    for key in (pygame.K_h, pygame.K_p):
        window.press(key)
    assert window.scene.session.awaits_person and window.scene.hints.shown is None
    assert "ask_hint" not in window.controls


def test_the_ai_plays_out_the_selected_figure_as_one_order(window):
    window.click("play_figure")
    window.press(pygame.K_RETURN)
    window.settle()
    given = [(e.gang, e.command) for e in window.battle.events if isinstance(e, Commanded)]
    own = [cmd.Move("red.1", ((20, 15),)), cmd.EndActivation("red.1")]
    assert [command for gang, command in given if gang == "red"] == own
    assert given[-1][0] == "blue"
    window.click("undo")
    assert window.commands == [] and window.scene.session.awaits_person


@pytest.mark.parametrize("key", [None, pygame.K_ESCAPE, pygame.K_p])
def test_command_can_be_taken_back_while_the_ai_thinks(window, bot_runner, key):
    bot_runner.held = True
    window.click("play_battle")
    assert not window.scene.session.awaits_person
    window.press(key) if key else window.click("take_back")
    bot_runner.held = False
    window.frame(dt_s=LONG_FRAME_S)
    assert window.commands == [] and window.enabled("end")


def test_the_ai_plays_the_rest_of_the_battle(window):
    scene = window.scene
    window.click("play_battle")
    while window.scene is scene:
        assert not scene.session.awaits_person
        scene.update(LONG_FRAME_S)
    assert isinstance(window.scene, ResultScene)


def test_what_the_ai_played_is_saved_and_the_person_continues():
    window = Window(read_battle(SAMPLE))
    before = len(window.commands)
    window.click("play_battle", "menu", "leave", "continue")
    assert len(window.commands) > before
    assert window.scene.session.events == window.battle.events
    assert not window.scene.session.handed_over


def test_the_set_up_screen_chooses_a_level_and_a_personality(on_screen):
    window = Window()
    window.click("play", "bot:1:on")
    while window.scene.choices.seats[1].personality != "raider":
        window.click("personality:1:on")
    window.click("start")
    assert [side.player for side in window.state.setup.sides] == ["human", "hard:raider"]
    assert "Hard · Raider" in on_screen(window)


def test_a_baseline_has_no_personality():
    window = Window()
    window.click("play", "personality:1:on")
    while window.scene.choices.seats[1].bot != "random":
        window.click("bot:1:on")
    assert "personality:1" not in window.controls
    window.click("start")
    assert window.state.setup.sides[1].player == "random"


def test_quick_battles_level_is_a_setting():
    window = Window()
    window.click("settings", "quick_level:easy", "close", "quick")
    assert [side.player for side in window.state.setup.sides] == ["human", "easy"]


def test_a_bot_that_fails_is_named(window):
    error = BotFailed("mine:Bot", "it raised KeyError")
    window.app.recover(error)
    assert window.scene.detail.startswith(str(error))
