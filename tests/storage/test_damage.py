"""An edited log gets one message that names the line; or it opens, and then all of it works."""

import json
from itertools import islice
from random import Random

import pytest

from sim.ai.bots.registry import make_bot
from sim.battle.state import State
from sim.content.reader import ContentError
from sim.match import run
from sim.narration.account import account
from sim.narration.moments import key_moments
from sim.storage import lines as log_lines
from sim.storage.log import decode_battle, encode_log, read_battle
from sim.ui.film.script import script_of, turns_begun
from sim.ui.playback.replay_session import ReplaySession
from tests.samples import RELEASE_1, SAMPLE, SAMPLES
from tests.storage.mutations import mutated

FINISHED = SAMPLES / "format-1-finished.jsonl"
PRIZES = RELEASE_1 / "replays/watched/battle-e7527293b125.jsonl"


def edited(path, kind, change):
    """The text with the first event of a kind changed, and the number of its line."""
    lines = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    number = next(n for n, line in enumerate(lines) if line["type"] == kind)
    change(lines[number])
    return "\n".join(map(json.dumps, lines)), number + 1


def first_wall(line):
    return next(piece for piece in line["setup"]["map"]["terrain"] if piece["kind"] == "wall")


def to_and_fro(line):
    line["path"] = [line["path"][0], [1, 1], [119, 89]] * 400


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("battle_ended", lambda e: e.update(winner="nobody"), "winner names 'nobody'"),
        ("battle_ended", lambda e: e.update(winner=None), "winner, scores and breakdown disagree"),
        ("battle_started", lambda e: first_wall(e).update(look="car"), "cannot look like 'car'"),
        ("battle_started", lambda e: first_wall(e).update(look="cheese"), "cheese"),
        ("battle_started", lambda e: e["setup"]["sides"][0].update(zone=9), "no home zone 9"),
        ("battle_started", lambda e: e["setup"]["sides"].pop(), "two or more sides"),
        ("moved", lambda e: e.update(path=e["path"][:1]), "path must run from"),
        ("moved", lambda e: e["path"].append([1e300, 5]), "path is off the table"),
        ("moved", lambda e: e["path"].append([90_000, 5]), "path is off the table"),
        ("moved", to_and_fro, "longer than any figure can go"),
        ("moved", lambda e: e.update(level="wall_1"), "level names 'wall_1'"),
        ("figure_deployed", lambda e: e.update(allowance=10**9), "allowance must be from"),
        ("figure_deployed", lambda e: e.update(allowance=900), "allowance is not what"),
        ("turn_started", lambda e: e.update(turn=500), "turn 500 cannot come next"),
        ("awaited", lambda e: e.update(phase="action"), "nothing to decide"),
        ("moved", lambda e: e.update(type="teleported"), "newer Glowlands.*'teleported'"),
    ],
)
def test_an_edit_gets_a_message_that_names_its_line(kind, change, cause):
    text, number = edited(FINISHED, kind, change)
    with pytest.raises(ContentError, match=f"^x.jsonl: line {number}: .*{cause}"):
        decode_battle(text, "x.jsonl")


def test_a_log_whose_map_has_lost_its_terrain_is_refused_where_a_piece_is_first_named():
    text, _ = edited(FINISHED, "battle_started", lambda e: e["setup"]["map"].update(terrain=[]))
    with pytest.raises(ContentError, match=r"line \d+: .*(terrain|level) names"):
        decode_battle(text, "x")


def test_a_wound_roll_whose_attack_has_been_cut_out_is_refused():
    kept = (line for line in FINISHED.read_text("utf-8").splitlines() if '"shot",' not in line[:16])
    with pytest.raises(ContentError, match=r"line \d+: .*does not fit with the rest"):
        decode_battle("\n".join(kept), "x")


def test_a_log_of_too_many_lines_is_refused_unread():
    with pytest.raises(ContentError, match="more than 250,000 lines"):
        decode_battle("{\n" * (log_lines.MOST_LINES + 1), "x")


def use(battle):
    """As the window, a film and a player would, short of drawing."""
    events = list(battle.events)
    key_moments(events)
    rerun = ReplaySession(events)
    rerun.seek(len(events))
    account(State.of(battle.state.setup), events)
    script_of(events, range(turns_begun(events) + 1), highlights=False)
    for _ in islice(run(battle, dict.fromkeys(battle.state.gangs, make_bot("rusher"))), 3):
        pass


@pytest.mark.parametrize("path", [SAMPLE, PRIZES], ids=["save", "replay"])
def test_any_edit_is_refused_or_does_no_harm(path):
    random, refused = Random(1), 0
    formats = path.read_text("utf-8"), encode_log(read_battle(path).events).decode()
    for trial in range(60):
        try:
            battle = decode_battle(mutated(formats[trial % 2], random), "x")
        except ContentError as error:
            assert str(error).startswith("x: line ") and len(str(error)) < 500
            refused += 1
        else:
            use(battle)
    assert 20 < refused < 60
