"""The gang's plan, the levels, the personalities and the reasons."""

import pytest
from msgspec.structs import replace

from sim.ai.bots.hard import HardBot
from sim.ai.bots.normal import NormalBot
from sim.ai.bots.registry import make_bot
from sim.battle import events as ev
from sim.battle.commands import Move
from sim.battle.rules.sight import Cover, cover_of
from sim.battle.view import View
from sim.content.library import load_personality
from sim.narration.reasons import explain_reason
from tests.ai.puzzles import FAR_AWAY, LOOT_AT_COST, decision, puzzle, turns, usual
from tests.kit import blue, disc, gap, place, red, wall


def said(battle, bot=None):
    return explain_reason(battle.state, ev.Commanded("red", *decision(battle, bot)))


def test_the_figure_with_most_to_lose_acts_first():
    battle = puzzle(red((10, 5), "pistol"), red((45, 40), "pistol"), blue((60, 40), "shotgun"))
    assert decision(battle).command.figure == "red.2"


def test_the_scavenger_gets_the_crate_and_the_rifle_covers():
    rifle, scavenger = red((20, 21), "assault_rifle"), red((20, 29), skills=["scavenger"])
    battle = puzzle(rifle, scavenger, place((52, 25)), *FAR_AWAY)
    assert turns(battle, 3).one(ev.Searched).figure == "red.2"


def test_the_reason_is_what_decided_it_and_the_runners_up_are_worse():
    battle = puzzle(red((20, 25), "pistol"), place((30, 25)), place((20, 38)), *FAR_AWAY)
    reason = decision(battle).reason
    assert (reason.aim, max(reason.scores, key=reason.scores.get)) == ("search", "search")
    assert {reason.about, reason.runners_up[0].about} == {"place_1", "place_2"}
    points = [reason.points, *(other.points for other in reason.runners_up)]
    assert points == sorted(points, reverse=True) and len(points) > 2


def test_the_odds_in_a_reason_are_the_rulebooks():
    """A pistol at short range hits on 5 or 6, and 2D6 is 7 or more 21 times in 36."""
    battle = puzzle(red((20, 25), "pistol", ap=3), blue((32, 25)))
    assert said(battle).startswith(
        f"Red 1 goes for a shot at Blue 1: {2 / 6 * 21 / 36:.0%} to fell"
    )


def test_a_scans_reason_counts_the_discs():
    discs = disc((29, 25), hot=False), disc((60, 8), hot=True), disc((60, 30), hot=True)
    turned = disc((8, 44), hot=False, face_up=True)
    funnel = wall(28, 8, 30, 19), wall(28, 31, 30, 42)
    scout = red((20, 25), "radiation_detector")
    battle = puzzle(scout, *discs, turned, *funnel, place((40, 25)), *FAR_AWAY)
    assert "scans disc 1: 2 of the 3 discs left are hot" in said(battle)


def test_hard_sees_the_reply_that_comes_round_a_corner():
    """The enemy has no shot now, but two steps would give it one from the wall's near end."""
    things = red((30, 30)), blue((44, 22), "submachine_gun", quality="veteran"), wall(38, 4, 40, 32)
    battle = puzzle(*things)
    assert cover_of(battle.state, battle["blue.1"], battle["red.1"]) == Cover.HIDDEN
    command, reason, _ = decision(battle, HardBot(usual(hunt=0)))
    assert isinstance(command, Move) and reason.scores["danger"] > 1
    for x in range(41, 56):
        for y in range(8, 37):
            if (x - 44) ** 2 + (y - 22) ** 2 <= 15**2 and x >= 42:
                shooter = replace(battle["blue.1"], at=(x, y))
                hider = replace(battle["red.1"], at=reason.ends_at)
                assert cover_of(battle.state, shooter, hider) == Cover.HIDDEN


@pytest.mark.parametrize(
    ("things", "easy", "normal"),
    [
        # It cannot pass a crate, though it has a fair shot.
        ((red((20, 25), "shotgun", ap=3), place((22, 27)), blue((34, 25))), "search", "shoot"),
        # It picks a fight with bare hands, since it makes light of the answer.
        (
            (red((36, 26)), blue((44, 28), "shotgun", "axe"), wall(38, 4, 40, 32)),
            "fight",
            "take_cover",
        ),
        # It walks on to a disc with a detector in its hand.
        (
            (
                red((22, 25), "radiation_detector"),
                disc((30, 25), hot=False, cache=True),
                disc((60, 8), hot=True),
                *FAR_AWAY,
            ),
            "dig",
            "scan",
        ),
    ],
)
def test_easy_makes_a_beginners_mistakes_whatever_its_dice(things, easy, normal):
    def aims(level):
        return {decision(puzzle(*things, seed=n), make_bot(level)).reason.aim for n in range(3)}

    assert (aims("easy"), aims("normal")) == ({easy}, {normal})


@pytest.mark.parametrize(
    ("name", "aims"),
    [
        ("scavenger", {"search"}),
        ("raider", {"shoot"}),
        ("zealot", {"fight"}),
        ("survivalist", {"take_cover"}),
    ],
)
def test_each_personality_makes_its_own_choice_in_one_position(name, aims):
    battle = puzzle(
        red((30, 25), "pistol", ap=5),
        blue((46, 25), "heavy_pistol"),
        place((30, 36)),
        wall(12, 4, 14, 22),
        rules=LOOT_AT_COST,
    )
    assert decision(battle, make_bot(f"normal:{name}")).reason.aim in aims


def test_a_gang_names_its_own_personality_unless_the_bot_is_given_one():
    battle = puzzle(red((20, 25)), *FAR_AWAY)
    setup = battle.state.setup
    first = replace(setup.sides[0], gang=replace(setup.sides[0].gang, personality="zealot"))
    battle.state.setup = replace(setup, sides=(first, *setup.sides[1:]))
    view = View.of(battle)
    assert make_bot("normal").weights(view) == load_personality("zealot").weights != usual().weights
    assert make_bot("normal:raider").weights(view) == load_personality("raider").weights


@pytest.mark.parametrize(
    ("weight", "things", "event"),
    [
        ("search", [place((25, 25))], ev.Searched),
        ("scan", [disc((30, 25), hot=False), disc((60, 8), hot=True)], ev.Scanned),
        ("loot", [blue((24, 25), "shotgun", status="dead")], ev.BodyLooted),
        ("leap", [gap(26, 0, 28, 50), place((34, 25))], ev.AbilityChecked),
    ],
)
def test_a_weight_of_nothing_switches_its_action_off(weight, things, event):
    def does_it(personality):
        battle = puzzle(red((20, 25), "radiation_detector"), *things, *FAR_AWAY)
        return bool(turns(battle, 2, NormalBot(personality)).all(event))

    assert does_it(usual()) and not does_it(usual(**{weight: 0}))
