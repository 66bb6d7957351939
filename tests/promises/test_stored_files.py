"""A user's folder from the first release opens whole, and play goes on from it.

The expected values were recorded by that release. Neither they nor the files are ever made again.
"""

import json
import shutil
from itertools import groupby

import pygame
import pytest

import sim
from sim.ai.bots.registry import make_bot
from sim.battle.apply import apply
from sim.battle.events import Awaited, BattleEnded, TurnStarted
from sim.battle.rules import scoring
from sim.battle.state import State
from sim.content.library import load_personality
from sim.match import run
from sim.narration.scores import itemised
from sim.storage.campaigns import campaigns_in
from sim.storage.log import decode_battle, encode_log, read_battle
from sim.storage.saves import saves_in
from tests.samples import RELEASE_1, SAMPLES
from tests.ui.campaign.camp_helpers import campaign_session, play_to_round
from tests.ui.window import Window

SCORES = json.loads((SAMPLES / "release-1-scores.json").read_text("utf-8"))


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASE_1, tmp_path / "home")


def played_out(battle):
    for _ in run(battle, dict.fromkeys(battle.state.gangs, make_bot("rusher"))):
        pass
    return battle


@pytest.mark.parametrize("name", SCORES)
def test_a_battle_shows_the_scores_that_it_had_whatever_the_rules_become(name, monkeypatch):
    monkeypatch.setattr(scoring, "score", None)
    battle = read_battle(RELEASE_1 / name)
    state, shown = State.of(battle.state.setup), []
    for event in battle.events:
        apply(state, event)
        if state.turn and isinstance(event, TurnStarted | Awaited | BattleEnded):
            shown.append([*state.totals.values()])
    recorded = (totals for _, *totals in SCORES[name]["graph"])
    assert [each for each, _ in groupby(shown)] == [each for each, _ in groupby(recorded)]
    for gang, parts in SCORES[name]["parts"].items():
        told = {part.label: part.points for part in itemised(battle.state, gang) if part.points}
        assert told == {label: points for label, points in parts.items() if points}


@pytest.mark.parametrize("name", [name for name in SCORES if "replays" not in name])
def test_an_unfinished_battle_is_played_to_its_end_and_opens_again(name):
    battle = read_battle(RELEASE_1 / name)
    for gang in battle.state.gangs:
        assert sim.score(battle.state, gang) == battle.state.scores[gang]
    played_out(battle)
    assert decode_battle(encode_log(battle.events).decode(), "x").result == battle.result


def test_a_battle_plays_on_in_the_window_and_keeps_the_names_of_its_bots(home):
    saves = {save.name: save for save in saves_in(home / "saves")}
    assert set(saves) == {"Autosave", "Zoë: 50% done?"}
    saves["Autosave"].delete()
    window = Window(folder=home)
    window.click("saves", "open:0")
    assert "plays for" in window.app.stage.notice.text
    window.scene.save()
    window.close()
    for save in saves_in(home / "saves"):
        sides = save.read().state.setup.sides
        assert [side.player for side in sides] == [
            "human",
            "magpie:Magpie",
            "hard:elsewhere/sniper.toml",
        ]
        assert [side.played_by for side in sides] == ["human", "normal", "hard"]


def test_a_generated_map_in_an_old_log_no_longer_tells_the_seed():
    text = (RELEASE_1 / "replays/watched/battle-e7527293b125.jsonl").read_text("utf-8")
    seed = json.loads(text.partition("\n")[0])["seed"]
    battle = decode_battle(text.replace("Seed 77.", f"Seed {seed}."), "x")
    assert battle.state.setup.map.description.endswith("2 drains to jump.")


def test_the_campaign_opens_in_its_battle_and_goes_on(home):
    (save,) = campaigns_in(home / "campaigns")
    campaign = save.read()
    state = campaign.state
    camps = state.camps.items()
    assert {key: (c.renown, c.water, c.scrap, len(state.roster(key))) for key, c in camps} == {
        "tin_saints": (6, 2, 1, 7),
        "clean_order": (6, 2, 4, 7),
        "marshals_own": (8, 4, 19, 6),
        "glowborn": (4, 6, 3, 7),
    }
    battle = save.battle_in_hand(campaign)
    assert (state.round, battle.state.turn, battle.state.setup.map.id) == (4, 3, "lantern_street")
    save.battle.write(played_out(battle).events)
    window = Window(folder=home)
    window.click("campaign", "open:0")
    window.frame()
    play_to_round(window, 5)
    window.close()
    assert save.read().events == campaign_session(window).campaign.events


def test_the_content_files_make_a_battle(home):
    rules, scenario = sim.load_ruleset("every_key"), sim.load_scenario("last_well")
    gangs = [sim.load_gang(name, rules) for name in ("well_diggers", "rust_rats")]
    map_, sniper = sim.load_map("generated", rules), load_personality("sniper")
    assert (rules.turn.last_turn, rules.scoring.scan) == (5, 7)
    assert (scenario.turns, scenario.prizes.name, scenario.grounds.points) == (4, "pump", 6)
    assert (map_.name, map_.width_cm, map_.height_cm) == ("High Radium Hollow", 100, 80)
    assert (sniper.weights.overwatch, sniper.weights.melee) == (2.0, 0.2)
    assert [figure.name for figure in gangs[0].figures] == ["Zoë Bucket", "Rope"]
    assert gangs[0].figures[0].photo
    setup = sim.make_setup(rules, map_, scenario, gangs, ["normal", "rusher"])
    assert sim.play_out(setup, 1).result.turns <= 4


def test_the_settings_and_drafts_come_back(home):
    window = Window(folder=home)
    settings = window.app.stage.settings
    assert (settings.volume, settings.quick_level, settings.window_px) == (0.3, "hard", (1366, 768))
    window.click("gang builder")
    gang = window.scene.doc.gang
    assert (gang.name, len(gang.figures)) == ("Half Made", 5)
    window.press(pygame.K_ESCAPE)
    window.click("map editor")
    assert window.scene.doc.map.name == "Tanner's Other Cut"


def test_an_error_report_opens_as_its_battle():
    (report,) = (RELEASE_1 / "reports").iterdir()
    battle = read_battle(report)
    assert (battle.fate.seed, battle.state.setup.map.id) == (11, "reactor_yard")
    assert played_out(battle).result
