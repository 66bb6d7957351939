"""Nothing that a player is shown depends on the faces of face-down discs."""

import msgspec
import pytest

from sim.battle import events as ev
from sim.battle.commands import Move
from sim.battle.engine import Battle
from sim.battle.options import actions
from sim.battle.rules import movement, radiation
from sim.battle.view import View
from tests.battle.brawls import SEEDS, brawl


def shown(battle):
    """The view, a look ahead, and the preview of each action and of a walk over each disc."""
    view = View.of(battle)
    previews = []
    for figure in (f for f in view.state.members(view.gang) if f.ready):
        walks = [Move(figure.id, [disc.at]) for disc in view.state.discs.values()]
        previews += [
            (view.check(c), view.cost_ap(c)) for c in [*actions(view.state, figure), *walks]
        ]
        previews += [movement.covered(view.state, figure, (figure.at, *w.path)) for w in walks]
        previews.append(radiation.ping(view.state, figure))
    return view, view.imagine().fate.hotspots, previews


@pytest.mark.parametrize("seed", SEEDS)
def test_swapping_the_faces_of_face_down_discs_changes_no_view_and_no_preview(seed):
    events, swaps = brawl(seed).events, 0
    pauses = [
        n for n, e in enumerate(events, 1) if isinstance(e, ev.Awaited) and e.phase == "action"
    ]
    for cut in pauses[:90:30]:
        battle, swapped = Battle.resume(events[:cut]), Battle.resume(events[:cut])
        face_down = {disc.id for disc in battle.state.discs.values() if disc.face_down}
        swapped.fate.hotspots = tuple(face_down ^ set(battle.fate.hotspots))
        swaps += bool(face_down)
        assert shown(battle) == shown(swapped)
    assert swaps


def test_a_view_holds_no_seed_no_dice_counter_and_no_list_of_hotspots():
    view = View.of(Battle.resume(brawl(0).events[: _last_pause(brawl(0))]))
    text = msgspec.json.encode([view.state, view.history])
    assert b'"disc_placed"' in text
    assert not any(word in text for word in (b'"seed"', b'"dice_rolled"', b'"hotspots"'))


def test_changing_a_view_changes_no_battle():
    events = brawl(0).events[: _last_pause(brawl(0))]
    battle = Battle.resume(events)
    state = View.of(battle).state
    for figure in state.figures.values():
        figure.ap = 99
    state.gangs["red"].scans = 99
    state.discs.clear()
    state.places.clear()
    assert battle.state == Battle.resume(events).state


def test_an_imagined_battle_fits_the_discs_that_have_been_turned():
    for seed in SEEDS:
        view = View.of(Battle.resume(brawl(seed).events[: _last_pause(brawl(seed))]))
        hotspots, discs = view.imagine().fate.hotspots, view.state.discs.values()
        assert len(hotspots) == len(discs) / 2
        assert all(disc.hot == (disc.id in hotspots) for disc in discs if not disc.face_down)


def _last_pause(battle):
    return max(n for n, event in enumerate(battle.events, 1) if isinstance(event, ev.Awaited))
