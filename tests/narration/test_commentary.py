"""The commentary says what happened, at the rulebook's odds."""

from sim.battle.apply import apply
from sim.battle.commands import Scan, Shoot
from sim.narration.commentary import Commentator, Weight
from tests.kit import barricade, blue, disc, position, red


def remarks(battle, *plays):
    state = battle.state.copy()
    commentator, said = Commentator(state), []
    for command, dice in plays:
        for event in battle.do(command, dice):
            apply(state, event)
            said += filter(None, [commentator.tell(state, event)])
    return said


def duel(*more):
    return position(red((20, 20), "pistol"), blue((30, 20)), blue((60, 40)), *more)


SHOT = Shoot("red.1", "blue.1", "pistol")


def test_a_miss_is_called_once_the_shot_is_over_and_never_twice_alike():
    first, second = remarks(duel(), (SHOT, [2]), (SHOT, [2]))[1::2]
    assert "misses" in first.text
    assert "untouched" in second.text


def test_a_hit_that_does_no_harm_is_not_called_a_miss():
    said = [remark.text for remark in remarks(duel(), (SHOT, [6, 1, 1]), (SHOT, [6, 1, 1]))]
    assert "unhurt, and pinned" in said[1]
    assert "stays standing" in said[3]


def test_a_felling_at_long_odds_quotes_the_odds_that_were_given_and_the_new_lead():
    rest = blue((60, 40)), blue((60, 45))
    far = red((20, 20), "pistol"), blue((40, 20)), *rest, barricade(37, 15, 38, 25)
    shot, at_first, felling = remarks(position(*far), (SHOT, [6, 4, 4]))
    assert felling.extends and felling.text.startswith(at_first.text)
    # Only a 6 hits, and 2D6 reach a toughness of 7 in 21 ways of 36.
    assert f"{1 / 6 * 21 / 36:.0%} to fell" in shot.text
    assert "only 10%" in felling.text
    assert "First points to" in felling.text
    assert (felling.gang, felling.weight) == ("red", Weight.HIGHLIGHT)


def test_a_scan_tells_the_face_that_came_up():
    discs = disc((30, 20), hot=True), disc((50, 40), hot=False)
    battle = position(red((20, 20), "radiation_detector"), blue((60, 20)), *discs)
    (remark,) = remarks(battle, (Scan("red.1", "disc_1"), []))
    assert "disc 1 is hot" in remark.text
