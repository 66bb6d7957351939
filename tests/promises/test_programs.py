"""A program that follows the first release's docs keeps working."""

import runpy
from pathlib import Path

import msgspec
import pytest

import sim
from sim.battle.draw import Pool
from tests.promises.surface import surface
from tests.samples import RELEASE_1

HERE = Path(__file__).parent
#: Each of these has its upgrade step in docs/changelog.md.
WITHDRAWN = {"command glowlands reproduce"}


def test_every_command_flag_name_event_and_key_is_still_there(skirmish):
    promised = set((HERE / "release-1.txt").read_text().splitlines())
    assert promised - set(surface(*skirmish)) == WITHDRAWN


def test_the_guides_bot_still_plays(skirmish):
    magpie = runpy.run_path(str(HERE / "release-1-magpie.txt"))["Magpie"]()
    gangs = [sim.load_gang(skirmish[3]), sim.load_gang(skirmish[5])]
    table = sim.load_ruleset(), sim.load_map("motorway_nine"), sim.load_scenario("scavenge")
    battle = sim.play_out(sim.make_setup(*table, gangs, ["human", "random"]), 1, {"rats": magpie})
    points = sim.score(battle.state, "rats")
    assert points.total == battle.result.scores["rats"] > 0
    assert min(points.loot, points.scans, points.felled, points.objectives) >= 0
    assert points.last_standing >= 0


@pytest.mark.parametrize(("scenario", "sides"), [("hunt", 1), ("break_out", 1), ("convoy", 2)])
def test_it_plays_the_missions_too(skirmish, scenario, sides):
    magpie = runpy.run_path(str(HERE / "release-1-magpie.txt"))["Magpie"]()
    pool = Pool.load(sides, None, scenario, None, [skirmish[3], skirmish[5]][:sides])
    battle = sim.play_out(pool.setup(1, ["human", "random"][:sides]), 1, {"rats": magpie})
    assert "rats" in battle.result.scores


def test_the_log_pages_reader_still_reads_a_log_of_that_release():
    data = (RELEASE_1 / "replays/played/battle-77bb02bcfd37.jsonl").read_bytes()
    battle = sim.Battle.resume(msgspec.json.Decoder(sim.events.Event).decode_lines(data))
    assert battle.result.scores == {"tin_saints": 90, "glowborn": 34}
