import sim
from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.narration.rulebook.scenario import scenario_chapter
from sim.ui.hud.advice import advice
from tests.kit import blue, position, red
from tests.ui.window import Window


def test_a_click_on_the_prize_shows_the_odds_then_walks_up_and_tries_the_lock():
    battle = position(red((15, 25)), blue((70, 25)), scenario=sim.load_scenario("hot_prize"))
    apply(battle.state, ev.PrizePlaced("prize_1", (24, 25), locked=True))
    window = Window(battle)
    window.settle()
    # 9 or more on 2D6 is 10 ways in 36.
    assert window.preview((24, 25)).odds.chance == ("28%", "to free it")
    with battle.fate.script([6, 6]):
        window.click((24, 25))
        window.settle()
    assert window.commands[-1] == cmd.Seize("red.1", "prize_1")
    assert window.state.figures["red.1"].prize == "prize_1"


def _advice(scenario, *events):
    battle = position(red((15, 25)), blue((70, 25)), scenario=sim.load_scenario(scenario))
    for event in events:
        apply(battle.state, event)
    window = Window(battle)
    window.settle()
    return advice(window.scene.session, window.scene.commander)[1]


def test_the_line_under_the_table_says_what_the_scenario_asks():
    far, near = (ev.PrizePlaced(f"prize_{n}", (x, 25), locked=True) for n, x in [(1, 60), (2, 24)])
    assert "the reactor core to seize it" in _advice("hot_prize", far)
    taken = ev.PrizeTaken("red.1", "prize_1", 0, 0)
    assert _advice("hot_prize", far, taken).startswith("Carry the reactor core to your home zone")
    assert _advice("raid", far, near).startswith("Guard strongbox 2")
    assert _advice("hold_ground", ev.GroundMarked("ground_1", (40, 25), 6)).startswith("Hold the")
    assert "a crate to search" in _advice("scavenge")


def test_the_rules_give_a_scenarios_own_numbers():
    raid = sim.load_scenario("raid")
    points = dict(scenario_chapter(raid).parts[-1].rows)
    assert points["Each strongbox carried off the table"] == str(raid.prizes.home_points)
    assert points["Each strongbox left lying, to the defenders"] == str(raid.prizes.kept_points)
