from sim.ui.hud.verdict import verdict_for


def test_a_draw_between_two_others_is_a_defeat():
    scores = {"red": 9, "blue": 9, "green": 4}
    assert [verdict_for(gang, scores)[0] for gang in scores] == ["A draw", "A draw", "Defeat"]
    assert verdict_for("red", scores | {"red": 10})[0] == "Victory"
