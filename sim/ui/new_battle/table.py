"""Draw the card for choosing the map and the scenario."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import get_args

from pygame import FRect

from sim.content.scenarios import Wildness
from sim.mapmaking.generate import DENSITIES, SIZES
from sim.mapmaking.themes import THEMES
from sim.narration.names import title, words
from sim.narration.wilds import effects
from sim.ui.art.map_sketch import sketch
from sim.ui.dialogs.cards import ROW, beside_title, labels, paragraph, row
from sim.ui.new_battle.choices import Choices
from sim.ui.new_battle.preview import SetupPreview
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import segments, stepper
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_SOURCES = {False: "Ready-made", True: "Generated"}
_WILDS = "Creatures that are hostile to every gang, and that noise draws."
_PLAN_BOTTOM = 285
_SCENARIO_TOP = 355


def draw_table(
    canvas: Canvas, box: FRect, choices: Choices, preview: SetupPreview, new_seed: Callable[[], int]
) -> None:
    if not choices.scenario.map:
        source = beside_title(box, 210)
        segments(canvas, "generated", source, _SOURCES, choices.generated, choices.choose_generated)
    if choices.scenario.map:
        name = f"{preview.map.name}: this scenario's own map" if preview.map else ""
        top = canvas.text(name, row(box, box.top).midleft, theme.STRONG, anchor="midleft").bottom
    elif choices.generated:
        top = _draw_recipe(canvas, box, choices, new_seed)
    else:
        names = labels("map", choices.maps)
        stepper(canvas, "map", row(box, box.top), names, choices.map_id, choices.choose_map)
        top = box.top + ROW
    plan = FRect(box.x, top + 10, box.w, box.y + _PLAN_BOTTOM - top - 10)
    _draw_map(canvas, plan, choices, preview)
    y = box.top + _SCENARIO_TOP
    canvas.text("SCENARIO", (box.left, y), theme.CAPTION, theme.ACCENT)
    names = labels("scenario", choices.catalogue.scenarios)
    choose = choices.choose_scenario
    stepper(canvas, "scenario", row(box, y + 22), names, choices.scenario_id, choose)
    paragraph(canvas, choices.scenario.description, box, y + 60, 3)
    wilds, weather = columns(row(box, box.bottom - ROW), 2)
    levels = {level: f"Wilds: {level}" for level in get_args(Wildness)}
    stepper(
        canvas, "wilds", wilds, levels, choices.wilds, partial(setattr, choices, "wilds"), _WILDS
    )
    known = choices.catalogue.conditions
    conditions = {None: "Clear day"} | dict(labels("condition", known).items())
    tip = effects(known[choices.condition]) if choices.condition else "Dust, night or wind."
    choose_condition = partial(setattr, choices, "condition")
    stepper(canvas, "condition", weather, conditions, choices.condition, choose_condition, tip)


def _draw_map(canvas: Canvas, box: FRect, choices: Choices, preview: SetupPreview) -> None:
    if (map_ := preview.map) is None:
        canvas.panel(box, theme.BACKGROUND)
        news = "Laying out a table…" if preview.setup is None else "No map could be made."
        canvas.text(news, box.center, theme.BODY, theme.MUTED, "center")
        return
    frame_px = canvas.px(box)
    plan = sketch(map_, frame_px.size, tuple(preview.colours))
    canvas.surface.blit(plan, plan.get_rect(center=frame_px.center))
    about = f"{map_.width_cm:g} x {map_.height_cm:g} cm. {map_.description}"
    paragraph(canvas, f"{map_.name}, " * choices.generated + about, box, box.bottom + 10, 3)


def _draw_recipe(
    canvas: Canvas, box: FRect, choices: Choices, new_seed: Callable[[], int]
) -> float:
    """Draw the generator's options, and return their bottom."""
    recipe = choices.recipe
    cells = [*columns(row(box, box.top), 2), *columns(row(box, box.top + ROW + 4), 2)]

    def field(name: str, cell: FRect, ids: Iterable[str | None], tip: str) -> None:
        options = {id_: f"{title(name)}: {words(id_ or 'any')}" for id_ in ids}
        choose = partial(choices.change_recipe, name)
        stepper(canvas, name, cell, options, getattr(recipe, name), choose, tip)

    def reseed() -> None:
        choices.change_recipe("seed", new_seed())

    field("theme", cells[0], [None, *THEMES], "What kind of place it is.")
    field("size", cells[2], SIZES, "How large the table is.")
    field("density", cells[3], DENSITIES, "How much terrain stands on it.")
    tip = "To keep this one, give glowlands map generate the same choices and seed."
    label = f"Seed {recipe.seed}: another"
    button(canvas, "another", cells[1], label, reseed, tip=tip)
    return cells[-1].bottom
