"""What must hold after every event of any battle."""

from collections import Counter
from itertools import combinations

import pytest
import shapely

from sim.battle import events as ev
from sim.battle.rules.scoring import score
from sim.geometry.shapes import path_length
from tests.battle.brawls import SEEDS, brawl, steps

#: Stored positions are rounded, so things that touch may overlap by this much.
OVERLAP_CM = 0.03
# These take away all that is left of a figure's AP.
FORFEITS = ev.ActivationEnded, ev.StatusChanged, ev.Panicked

every_brawl = pytest.mark.parametrize("seed", SEEDS)


def test_the_brawls_visit_the_rules_that_the_invariants_are_meant_to_guard():
    events = [event for seed in SEEDS for event in brawl(seed).events]
    kinds = {type(event) for event in events}
    assert kinds >= {
        ev.Shot, ev.WeaponProblem, ev.GrenadeScattered, ev.Fought, ev.Panicked, ev.Stumbled,
        ev.LootFound, ev.ItemPassed, ev.BodyLooted, ev.Irradiated, ev.Scanned, ev.AntiRadUsed,
    }  # fmt: skip
    moves = {event.how for event in events if isinstance(event, ev.Moved)}
    assert moves >= {"walk", "flee", "leap", "jump", "climb", "dragged"}
    assert any(isinstance(event, ev.Shot) and event.overwatch for event in events)


@every_brawl
def test_ap_are_never_negative_and_each_is_reported_once(seed):
    for before, event, after in steps(brawl(seed)):
        assert all(0 <= f.ap <= f.allowance <= f.normal_allowance for f in after.figures.values())
        if isinstance(event, ev.TurnStarted):
            continue
        spent = {key: f.ap - after.figures[key].ap for key, f in before.figures.items()}
        if isinstance(event, (*FORFEITS, ev.Irradiated, ev.Pinned)):
            del spent[event.figure]
        elif getattr(event, "ap", 0):
            assert event.figure == before.active
            assert spent.pop(event.figure) == event.ap
        assert not any(spent.values())


@every_brawl
def test_each_figure_is_activated_once_a_turn_at_most_and_one_at_a_time(seed):
    activations = Counter()
    for before, event, _ in steps(brawl(seed)):
        if isinstance(event, ev.ActivationStarted):
            assert before.active is None
            assert before.figures[event.figure].standing
            activations[before.turn, event.figure] += 1
    assert set(activations.values()) == {1}


@every_brawl
def test_no_base_is_in_terrain_off_the_table_or_on_another(seed):
    table = brawl(seed).state.table
    ground = table.outline.difference(table.union("wall", "barricade", "platform", "gap"))
    for _, event, after in steps(brawl(seed)):
        if isinstance(event, ev.Moved | ev.FigureDeployed | ev.StatusChanged):
            figure = after.figures[event.figure]
            floor = table.pieces[figure.level].shape if figure.level else ground
            assert floor.contains(shapely.Point(figure.at).buffer(figure.radius - OVERLAP_CM))
            standing = [figure.base for figure in after.figures.values() if figure.standing]
            assert all(a.gap_to(b) > -2 * OVERLAP_CM for a, b in combinations(standing, 2))


@every_brawl
def test_every_change_of_position_is_a_moved_that_starts_where_the_figure_was(seed):
    for before, event, after in steps(brawl(seed)):
        for key, was in before.figures.items():
            now = after.figures[key]
            if isinstance(event, ev.Moved) and event.figure == key:
                assert (event.path[0], event.path[-1]) == (was.at, now.at)
            else:
                assert (was.at, was.level) == (now.at, now.level)


@every_brawl
def test_no_walk_goes_through_a_wall_or_further_than_was_paid_for(seed):
    walls = brawl(seed).state.table.union("wall")
    for before, event, _ in steps(brawl(seed)):
        if isinstance(event, ev.Moved) and event.how in ("walk", "flee"):
            figure = before.figures[event.figure]
            paid_cm = event.ap * (6 if "runner" in figure.skills else 5) + figure.spare_cm
            assert path_length(event.path) + event.spare_cm <= paid_cm + OVERLAP_CM
            assert walls.distance(shapely.LineString(event.path)) > figure.radius - OVERLAP_CM


def _changes_of_hands(event):
    """The items that an event says each figure gains, and loses."""
    match event:
        case ev.FigureDeployed() | ev.LootFound():
            return {(event.figure, item) for item in event.item_ids}, set()
        case ev.GrenadeThrown() | ev.AntiRadUsed():
            return set(), {(event.figure, event.item_id)}
        case ev.ItemPassed():
            return {(event.to, event.item_id)}, {(event.figure, event.item_id)}
        case ev.BodyLooted():
            kept = {(event.figure, item.item_id) for item in event.items if item.kept}
            return kept, {(event.body, item.item_id) for item in event.items}
    return set(), set()


@every_brawl
def test_items_never_appear_or_vanish_without_an_event(seed):
    held = set()
    for _, event, after in steps(brawl(seed)):
        now = [(f.id, item.id) for f in after.figures.values() for item in f.items]
        assert len({item for _, item in now}) == len(now)
        assert (set(now) - held, held - set(now)) == _changes_of_hands(event)
        held = set(now)


@every_brawl
def test_nobody_living_ends_a_command_on_a_face_down_disc_or_undosed_in_a_hotspot(seed):
    for _, event, after in steps(brawl(seed)):
        if isinstance(event, ev.Awaited):
            for figure in (figure for figure in after.figures.values() if figure.alive):
                under = [d for d in after.discs.values() if figure.base.gap_to(d.circle) < -0.001]
                assert all(d.hot is False or d.id in figure.exposed_to for d in under)


@every_brawl
def test_the_log_keeps_up_with_the_score(seed):
    for _, event, after in steps(brawl(seed)):
        if isinstance(event, ev.Awaited) and after.turn:
            assert after.scores == {gang: score(after, gang) for gang in after.gangs}
