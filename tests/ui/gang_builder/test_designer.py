"""Making weapons and kinds in the builder."""

import pygame
import pytest

from sim.battle.prices import fair_price
from sim.content.library import load_gang, load_ruleset
from tests.ui.gang_builder.builder_helpers import fill_in
from tests.ui.window import Window


@pytest.fixture
def window():
    window = Window()
    window.click("gang builder")
    return window


def make_crossbow(window):
    window.click("new:guns")
    for key, text in {"name": "Crossbow!", "damage": "2d6 + 2", "long_cm": "40"}.items():
        fill_in(window, key, text)
    window.click("never_jams:True", "keep")


def test_a_gun_is_designed_at_the_suggested_price_and_saved_with_the_gang(window):
    make_crossbow(window)
    window.click("save")
    window.press(pygame.K_RETURN)
    gang = load_gang("new_gang")
    gun = gang.guns["crossbow"]
    assert (gun.damage, gun.long_cm, gun.never_jams) == ("2D6+2", 40, True)
    assert (gun.cost, gang.figures[0].kit) == (fair_price(load_ruleset(), gun), ("crossbow",))


def test_any_price_is_taken_even_past_the_budget(window):
    make_crossbow(window)
    window.click("edit:crossbow")
    fill_in(window, "cost", "500")
    window.click("keep")
    assert window.scene.doc.faults == ["The gang is 360 over its budget."]


def test_a_kind_starts_from_the_figures_own_and_is_deleted_from_it(window):
    window.click("add", "kind:demon", "new:kinds")
    fill_in(window, "name", "imp")
    window.click("flying:True", "gun:True", "keep")
    doc = window.scene.doc
    imp = doc.gang.kinds[doc.profile.kind]
    assert (imp.build, imp.flies, imp.gun.name) == ("demon", True, "breath")
    window.click("edit_kind", "delete")
    assert (doc.gang.kinds, doc.profile.kind) == ({}, None)
    window.click("undo")
    assert doc.profile.kind == "imp"


def test_a_range_that_makes_no_sense_cannot_be_kept(window):
    window.click("new:guns")
    fill_in(window, "short_cm", "99")
    assert not window.enabled("keep")
