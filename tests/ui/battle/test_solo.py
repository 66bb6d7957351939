"""A whole battle through the window, by mouse alone."""

import math

import pytest

from sim.battle.rules.set_up import deployment_spots, marker_spots
from sim.ui.battle.result import ResultScene
from sim.ui.battle.scene import BattleScene
from sim.ui.menu.scene import MenuScene
from tests.ui.window import Window


def take_one_action(window):
    """Shoot if that can be done; otherwise head for the nearest hiding place, or else end."""
    state, figure = window.state, window.scene.commander.previewer.figure
    if window.enabled("shoot"):
        window.click("shoot")
        wanted = state.enemies(figure)
    else:
        wanted = [place for place in state.places.values() if not place.searched]
    spots = sorted((thing.at for thing in wanted), key=lambda at: math.dist(at, figure.at))
    window.click(next((at for at in spots[:2] if figure.ap and window.preview(at).allowed), "end"))


@pytest.mark.painter
def test_a_solo_battle_from_the_menu_to_the_result():
    window = Window()
    window.click("play", "start", "briefing")
    session, (gang,) = window.scene.session, window.scene.session.people
    window.click(marker_spots(session.state)[0].tolist())
    window.settle()
    assert gang in [place.added_by for place in session.state.places.values()]

    last = session.state.reserves(gang)[-1]
    window.click(f"roster:{last}", deployment_spots(session.state, gang, last)[0].tolist())
    window.settle()
    assert [figure.id for figure in session.state.members(gang)] == [last]
    window.click("delegate")
    window.settle()
    assert (session.state.phase, session.state.reserves(gang)) == ("action", [])

    while isinstance(window.scene, BattleScene):
        take_one_action(window)
        if "yes" in window.controls:
            window.click("yes")
        window.settle()
    result = window.scene
    assert isinstance(result, ResultScene)
    lines = [entry.line for entry in session.story.entries if entry.line.gang == gang]
    assert any("searches" in line.headline for line in lines)

    for _ in range(2 * len(result.state.discs)):
        window.frame(dt_s=1)
    assert {d.id for d in result.state.discs.values() if d.hot} == set(result.result.hotspots)
    window.click("again")
    assert window.state.phase == "hiding"
    window.click("menu", "leave")
    assert isinstance(window.scene, MenuScene)
    window.click("quit")
    assert not window.app.running
