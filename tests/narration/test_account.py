from sim.battle import commands as cmd
from sim.battle.apply import apply
from sim.battle.events import CacheTaken
from sim.battle.rules.scoring import score
from sim.narration.account import account
from sim.narration.scores import itemised
from tests.kit import blue, disc, green, place, position, red


def told(start, log):
    return {passage.title: passage.text for passage in account(start, log)}


def test_a_battle_is_told_from_its_events():
    battle = position(
        red((20, 20), "shotgun"),
        blue((32, 20), quality="veteran"),
        blue((60, 40)),
        blue((70, 10)),
        place((34, 20)),
        disc((60, 32), hot=True),
        disc((10, 40), hot=False),
        first="blue",
        turn=3,
    )
    start = battle.state.copy()
    log = battle.do(cmd.Search("blue.1", "place_1"), [6, 5, 6])
    log += battle.do(cmd.EndActivation("blue.1"))
    log += battle.do(cmd.Shoot("red.1", "blue.1", "shotgun"), [6, 3, 3, 2])
    log += battle.do(cmd.EndActivation("red.1"))
    log += battle.do(cmd.Move("blue.2", ((60, 36),)))
    assert told(start, log) == {
        "First blood": "In turn 3, Red 1 shot Blue 1 down with the shotgun. "
        "By the end, 1 of the 4 lay down or dead.",
        "The best find": "In turn 3, Blue 1 found the heavy pistol in the crate. "
        "Worth 4, it was the only find of the battle.",
        "The glow": "Radiation got into Blue 2.",
        "The lead": "First blood put Red ahead for good, by 8 to 4.",
        "Figure of the match": "Red 1 felled Blue 1, earning 8 points for Red.",
    }


def test_nothing_is_made_up_about_a_battle_in_which_nothing_happened():
    battle = position(red((20, 20)), blue((60, 20)), turn=7)
    start = battle.state.copy()
    expected = {"First blood": "There was none: nobody fell to a weapon."}
    assert told(start, battle.end_turn(())) == expected


def test_the_score_is_itemised():
    state = position(
        red((20, 20), "pistol", "axe", "knife", "knife", found=["axe", "knife", "knife#2"]),
        blue((60, 20), quality="veteran", status="down", felled_by="red"),
        blue((60, 30), status="dead"),
        blue((60, 40), status="dead", felled_by="green"),
        green((40, 10)),
        red((5, 5), allowance=4),
        disc((20, 20), hot=False, face_up=True, cache=True),
        rules={"scoring.scan": 5},
    ).state
    apply(state, CacheTaken("red.1", "cache_1", 0))
    state.gangs["red"].scans = 2
    state.gangs["red"].score = score(state, "red")
    assert itemised(state, "red") == [
        ("Caches", 25 + 10, [("1 cache", 25), ("Digging", 10)]),
        ("Loot", 7, [("Knife x2", 4), ("Axe", 3)]),
        ("Scans", 10, [("2 discs", 10)]),
        ("Enemies felled", 10.5, [("Blue 1, down", 8), ("Blue 2, dead", 2.5)]),
        ("Sickness", -30, [("Red 2, 2 AP lost", -30)]),
        ("Last gang standing", 0, []),
    ]
