"""The log: its fields, and that it alone rebuilds a battle."""

import json
import math
import re
from pathlib import Path
from typing import get_args

import msgspec
import numpy as np
import pytest

from sim.battle import events as ev
from sim.battle.commands import EndActivation
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.reasons import Reason
from sim.match import play_out
from tests.battle.brawls import SEEDS, brawl
from tests.kit import blue, position, red

# Other programs read these names.
PROMISED = {
    "battle_started": "format seed setup",
    "hotspots_rolled": "roll",
    "disc_placed": "disc at",
    "figure_deployed": "figure gang at base_cm quality allowance roles skills items worn",
    "turn_started": "turn",
    "activation_started": "figure ap_left",
    "moved": "figure path ap how",
    "ability_checked": "figure purpose dice modifiers passed ap",
    "shot": "figure target weapon ap",
    "hit_rolled": "figure roll modifiers hit",
    "weapon_problem": "figure weapon roll result",
    "fought": "figure target ap",
    "fight_rolled": "figure dice modifiers",
    "grenade_thrown": "figure dice modifiers ap",
    "repair_rolled": "figure dice modifiers ap",
    "wound_rolled": "figure dice modifiers total gory",
    "status_changed": "figure status cause",
    "reaction_tested": "figure cause passed",
    "searched": "figure place ap roll loot_rolls",
    "loot_found": "figure dice item count",
    "body_looted": "figure body ap items",
    "scanned": "figure disc ap",
    "disc_turned": "disc hot",
    "irradiated": "figure disc allowance",
    "radiation_resisted": "figure disc by",
    "anti_rad_used": "figure target ap allowance",
    "jam_cleared": "figure item ap",
    "reloaded": "figure item ap",
    "armour_donned": "figure item ap",
    "item_passed": "figure to item",
    "battle_ended": "winner scores turns hotspots",
}
FIELDS = {kind.__struct_config__.tag: kind.__struct_fields__ for kind in get_args(ev.Event)}
DECODER = msgspec.json.Decoder(ev.Event)


def written(events):
    return msgspec.json.Encoder().encode_lines(events)


@pytest.mark.parametrize("kind", PROMISED)
def test_an_event_has_its_promised_fields(kind):
    assert set(PROMISED[kind].split()) <= set(FIELDS[kind])


def test_the_reference_lists_every_event_with_its_fields():
    text = (Path(__file__).parents[2] / "docs" / "log.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)$", text, re.MULTILINE))
    for kind, fields in FIELDS.items():
        assert set(fields) <= set(re.findall(r"`(\w+)`", rows[kind])), kind


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lines_read_as_promised(seed):
    lines = [json.loads(line) for line in written(brawl(seed).events).splitlines()]
    kinds = brawl(seed).state.rules.items
    assert (lines[0]["type"], lines[-1]["type"]) == ("battle_started", "battle_ended")
    for line in lines:
        assert set(PROMISED.get(line["type"], "").split()) <= set(line)
        assert all(line[key] in kinds for key in ("item", "weapon") if line.get(key))
        if "total" in line:
            assert line["total"] == sum(line["dice"]) + sum(line["modifiers"].values())
        if line["type"] == "ability_checked":
            assert "quality" in line["modifiers"]
        if line["type"] == "body_looted":
            assert all({"item", "roll", "kept"} <= set(item) for item in line["items"])
        if line["type"] == "disc_placed":
            assert set(line) == {"type", "disc", "at", "diameter_cm"}
        if line["type"] == "disc_turned":
            assert line["hot"] == (line["disc"] in lines[-1]["hotspots"])


@pytest.mark.parametrize("seed", SEEDS)
def test_events_alone_rebuild_the_final_state(seed):
    battle = brawl(seed)
    rebuilt = Battle.resume(DECODER.decode_lines(written(battle.events)))
    assert rebuilt.state == battle.state
    assert written(rebuilt.events) == written(battle.events)


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_battle_resumed_at_any_command_plays_on_to_the_same_log(seed):
    events = DECODER.decode_lines(written(brawl(seed).events))
    cuts = [index for index, event in enumerate(events) if isinstance(event, ev.Commanded)]
    for cut, next_cut in zip(cuts, [*cuts[1:], len(events)], strict=True):
        played = Battle.resume(events[:cut]).play(events[cut].command)
        assert written(played) == written(events[cut:next_cut])


def test_a_log_that_stops_inside_a_command_cannot_be_resumed():
    for events in ([], brawl(0).events[:-1], brawl(0).events[1:]):
        with pytest.raises(ValueError, match="a log runs from"):
            Battle.resume(events)


def test_a_bots_odd_numbers_cannot_spoil_the_log():
    scores = {"plain": np.float64(1.5), "hopeless": -math.inf, "unknown": math.nan}
    battle = position(red((20, 20)), blue((60, 20)))
    events = battle.play(EndActivation("red.1"), Reason("wait", scores=scores))
    assert DECODER.decode_lines(written(events))[0].reason.scores == {"plain": 1.5}


def test_the_guides_reader_skips_events_that_it_does_not_know(tmp_path, monkeypatch):
    guide = (Path(__file__).parents[2] / "docs" / "log.md").read_text(encoding="utf-8")
    played = play_out(Pool.load(2).setup(1, ["random", "random"]), 1)
    lines = [msgspec.json.encode(event) for event in played.events]
    lines.insert(5, b'{"type": "from_a_later_release"}')
    (tmp_path / "battle.jsonl").write_bytes(b"\n".join(lines))
    monkeypatch.chdir(tmp_path)
    exec(guide.split("```python\n")[1].split("```")[0], names := {})
    assert names["battle"].result == played.result
