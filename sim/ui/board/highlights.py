"""What the table shows before the pointer is anywhere: zones, reach, landings and targets."""

from collections.abc import Callable, Hashable, Mapping

import shapely

from sim.battle.rules.contact import gap_cm
from sim.battle.rules.kit import working_guns
from sim.battle.rules.set_up import marker_spots
from sim.battle.state import State
from sim.content.layout import home_zone
from sim.geometry.shapes import Circle, rings
from sim.narration.names import gang_name
from sim.ui.board.brush import Brush
from sim.ui.board.shading import Shade, reach_shade, veil
from sim.ui.orders.background_work import BackgroundWork
from sim.ui.orders.commander import Commander
from sim.ui.orders.fire_lines import shots_of
from sim.ui.orders.intent import Intent
from sim.ui.orders.odds import percent
from sim.ui.orders.previewer import HOP_TOOLS, Previewer
from sim.ui.orders.walks import Walker
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

# Swells a grid of legal spots into one patch.
_SPOT_CM = 0.5
_CLOSING_CM = 6.0
_LANDING_CM = 0.55


class Highlights:
    """Keeps the last shade and the last targets, which are slow to work out."""

    def __init__(self, colours: Mapping[str, Rgb]) -> None:
        self._colours = colours
        self._shade: tuple[Hashable, Shade] | None = None
        self._targets: tuple[Hashable, list[tuple[Circle, str]]] | None = None

    def draw_home_zones(self, brush: Brush, state: State) -> None:
        for side in state.setup.sides:
            zone, colour = home_zone(state.setup.map, side.zone), self._colours[side.id]
            for ring in rings(zone):
                brush.dashes(tuple(map(tuple, [*ring, ring[0]])), colour, 1)
            if state.phase == "hiding":
                brush.tag(gang_name(state, side.id), (zone.centroid.x, zone.centroid.y), colour)

    def draw_under_pieces(self, brush: Brush, state: State, commander: Commander) -> None:
        """Only while a person must decide."""
        scale, previewer, intent = brush.px_per_cm, commander.previewer, commander.intent
        assert state.decider is not None
        if state.phase == "hiding":
            self._shaded(brush, len(state.places), lambda: _hiding_shade(state, scale))
        elif previewer is None:
            zone = home_zone(state.setup.map, state.setup.side(state.decider).zone)
            self._shaded(brush, state.decider, lambda: veil(state.table.outline - zone, scale))
        elif intent.walks:
            _draw_reach(brush, previewer.walker(intent), commander.background)
        elif intent.tool == "throw":
            brush.ring(previewer.figure.base.grown(state.rules.throwing.range_cm), theme.ACCENT, 1)

    def draw_over_pieces(self, brush: Brush, previewer: Previewer, intent: Intent) -> None:
        brush.ring(previewer.figure.base.grown(0.5), theme.WHITE, 2)
        if kind := HOP_TOOLS.get(intent.tool):
            for landing in previewer.hops(kind).allowed:
                spot = Circle(landing.command.to, _LANDING_CM)
                brush.blot(spot.grown(0.25), theme.BACKGROUND, 0.8)
                brush.blot(spot, theme.CHOSEN, 1)
        if intent.routes:
            brush.line(intent.routes[-1], theme.WHITE)
        for number, route in enumerate(intent.routes, 1):
            brush.tag(str(number), route[-1], theme.WHITE, drop=14)
        if self._targets is None or self._targets[0] != (previewer, intent):
            self._targets = (previewer, intent), _targets(previewer, intent)
        for base, chance in self._targets[1]:
            brush.ring(base.grown(0.7), theme.ACCENT)
            if intent.tool != "move":
                brush.tag(chance, (base.at[0], base.at[1] - base.radius), theme.ACCENT, drop=-15)

    def _shaded(self, brush: Brush, of: Hashable, make: Callable[[], Shade]) -> None:
        if self._shade is None or self._shade[0] != (of, brush.px_per_cm):
            self._shade = (of, brush.px_per_cm), make()
        self._shade[1].draw(brush)


def _draw_reach(brush: Brush, walker: Walker, background: BackgroundWork) -> None:
    state, figure, scale = walker.state, walker.figure, brush.px_per_cm
    if not walker.bands:
        return
    shot_ap = figure.ap - state.rules.ap.shoot if working_guns(state, figure) else None
    reach = background.result("reach", (walker, scale), lambda: reach_shade(walker, shot_ap, scale))
    if reach:
        reach.shade.draw(brush)
        for text, at, colour in reach.marks:
            if not text.isdigit():
                brush.tag(text, at, colour, font=theme.CAPTION)
                continue
            # With no pill, so as not to be taken for what a click would cost.
            x, y = brush.point(at)
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                brush.canvas.text(text, (x + dx, y + dy), theme.TAG, theme.BACKGROUND, "center")
            brush.canvas.text(text, (x, y), theme.TAG, colour, "center")


def _targets(previewer: Previewer, intent: Intent) -> list[tuple[Circle, str]]:
    """The base of each enemy that the tool in hand can attack, and the chance to fell it."""
    state, figure = previewer.state, previewer.figure
    if intent.tool == "fight":
        reach_cm = previewer.walker().range_cm + state.rules.close_combat.platform_reach_cm
        near = (enemy for enemy in state.enemies(figure) if gap_cm(figure, enemy) <= reach_cm)
        fights = ((enemy, previewer.fight(intent, enemy)) for enemy in near)
        return [
            (e.base, fight.odds.chance[0]) for e, fight in fights if fight.allowed and fight.odds
        ]
    shots = shots_of(state, figure, intent) if intent.tool in ("move", "shoot") else ()
    return [(shot.base, percent(shot.fell)) for shot in shots if shot.affordable]


def _hiding_shade(state: State, px_per_cm: float) -> Shade:
    spots = marker_spots(state)
    cells = shapely.box(*(spots - _SPOT_CM).T, *(spots + _SPOT_CM).T)
    # Swollen and shrunk again, so that only the large areas that are barred go dark.
    area = shapely.union_all(cells).buffer(_CLOSING_CM).buffer(-_CLOSING_CM)
    return veil(state.table.outline - area, px_per_cm)
