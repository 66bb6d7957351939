"""A side that belongs to the table fights every rival, but neither scores nor prolongs a battle."""

from msgspec.structs import replace

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.draw import Pool
from sim.battle.refusals import Refusal
from sim.battle.rules.scoring import score
from sim.match import play_out
from sim.storage.log import read_battle, write_log
from tests.kit import blue, gold, green, position, red


def with_table_sides(setup, *gangs):
    sides = (replace(side, role="table") if side.id in gangs else side for side in setup.sides)
    return replace(setup, sides=tuple(sides))


def wild(*things, **options):
    battle = position(*things, **options)
    battle.state.setup = with_table_sides(battle.state.setup, "green", "gold")
    return battle


def test_the_tables_sides_are_hostile_to_rivals_and_not_to_each_other():
    things = red((20, 20)), blue((60, 20)), green((40, 20), "pistol"), gold((40, 30))
    battle = wild(*things, first="green")
    assert [enemy.id for enemy in battle.state.enemies(battle["green.1"])] == ["red.1", "blue.1"]
    assert battle.refusal(cmd.Shoot("green.1", "gold.1", "pistol")) == Refusal.NOT_AN_ENEMY
    assert battle.refusal(cmd.Shoot("green.1", "red.1", "pistol")) is None


def test_whom_the_table_fells_scores_for_the_other_rival_in_full():
    fallen = red((20, 20), status="down", felled_by="green")
    state = wild(fallen, red((20, 30)), blue((60, 20)), green((40, 20))).state
    assert [score(state, gang).felled for gang in ("red", "blue", "green")] == [0, 5, 0]


def test_the_last_rival_standing_wins_though_the_tables_figures_stand():
    battle = wild(red((20, 20)), blue((60, 20), status="dead"), green((40, 20)))
    ended = battle.end_turn(dice=()).one(ev.BattleEnded)
    assert (ended.winner, ended.scores) == ("red", {"red": 15, "blue": 0})


def test_bots_play_such_a_battle_out_and_its_log_opens(tmp_path):
    setup = Pool.load(3, scenario_name="free_for_all").setup(1, ["rusher", "looter", "easy"])
    *rivals, table = (side.id for side in setup.sides)
    battle = play_out(with_table_sides(setup, table), 1)
    assert list(battle.result.scores) == rivals
    assert any(isinstance(event, ev.Commanded) and event.gang == table for event in battle.events)
    assert table not in {place.added_by for place in battle.state.places.values()}
    write_log(tmp_path / "wild.jsonl", battle.events)
    assert read_battle(tmp_path / "wild.jsonl").events[1:] == battle.events[1:]
