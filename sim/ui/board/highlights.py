"""What the table shows before the pointer is anywhere: zones, reach, landings and targets."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial

import shapely
from pygame import FRect
from shapely.geometry.base import BaseGeometry

from sim.battle.rules.contact import gap_cm
from sim.battle.rules.set_up import marker_spots
from sim.battle.state import State
from sim.content.layout import home_zone
from sim.geometry.shapes import Circle, Point, rings
from sim.narration.names import gang_name
from sim.ui.board.brush import Brush
from sim.ui.board.shading import ReachShade, Shade, reach_shade, veil
from sim.ui.orders.commander import Commander
from sim.ui.orders.fire_lines import shots_of
from sim.ui.orders.hops import Landing
from sim.ui.orders.intent import Intent
from sim.ui.orders.odds import percent
from sim.ui.orders.previewer import HOP_TOOLS, Previewer
from sim.ui.toolkit import theme
from sim.ui.toolkit.colours import Rgb

# Swells a grid of legal spots into one patch.
_SPOT_CM = 0.5
_CLOSING_CM = 6.0
_LANDING_CM = 0.55


class Highlights:
    """`update` works out what a person may do, and keeps it, since that is slow."""

    def __init__(self) -> None:
        self._previewer: Previewer | None = None
        self._intent = Intent()
        self._px_per_cm = 0.0
        #: The ids of the figures that the next order goes to.
        self.chosen: frozenset[str] = frozenset()
        self._orders: list[tuple[Point, Point]] = []
        self._landings: list[Landing] = []
        self._targets: list[tuple[Circle, str]] = []
        self._reach: ReachShade | None = None
        # This shades, at a given scale, where nothing may be placed during the set-up.
        self._barred: Callable[[float], Shade] | None = None
        self._barred_key: Hashable = None

    def update(self, state: State, commander: Commander | None, px_per_cm: float) -> None:
        """There is a commander only while a person must decide."""
        previewer = commander.previewer if commander else None
        placing = commander is not None and previewer is None
        key = (state.phase, state.decider, len(state.places)) if placing else None
        if key != self._barred_key:
            self._barred = lru_cache(1)(partial(veil, _barred_area(state))) if placing else None
        self._barred_key, self._px_per_cm, self._reach = key, px_per_cm, None
        if commander and previewer:
            intent = commander.intent
            if (previewer, intent) != (self._previewer, self._intent):
                kind = HOP_TOOLS.get(intent.tool)
                self._landings = previewer.hops(kind).allowed if kind else []
                self._intent, self._targets = intent, _targets(previewer, intent)
            if intent.walks and (walker := previewer.walker(intent)).bands:
                paint = partial(reach_shade, walker, px_per_cm)
                self._reach = commander.background.result("reach", (walker, px_per_cm), paint)
        self._previewer = previewer
        self.chosen = self._intent.together | {previewer.figure.id} if previewer else frozenset()
        orders = commander.orders.items() if commander else ()
        self._orders = [(state.figures[key].at, order.goal) for key, order in orders]

    def draw_under_pieces(self, brush: Brush, state: State) -> None:
        if self._barred:
            self._barred(brush.px_per_cm).draw(brush)
        # A resize changes the scale between an update and its drawing.
        if self._reach and brush.px_per_cm == self._px_per_cm:
            _draw_reach(brush, self._reach)
        for start, goal in self._orders:
            brush.dashes((start, goal), theme.CHOSEN, 1)
            brush.ring(Circle(goal, _LANDING_CM), theme.CHOSEN)
        if self._previewer and self._intent.tool == "throw":
            limit = self._previewer.figure.base.grown(state.rules.throwing.range_cm)
            brush.ring(limit, theme.ACCENT, 1)

    def draw_over_pieces(self, brush: Brush) -> None:
        if self._previewer is None:
            return
        intent = self._intent
        for landing in self._landings:
            spot = Circle(landing.command.to, _LANDING_CM)
            brush.fill_circle(spot.grown(0.25), theme.BACKGROUND, 0.8)
            brush.fill_circle(spot, theme.CHOSEN, 1)
        if intent.routes:
            brush.line(intent.routes[-1], theme.WHITE)
        for number, route in enumerate(intent.routes, 1):
            brush.tag(str(number), route[-1], theme.WHITE, drop=14)
        for base, chance in self._targets:
            _draw_brackets(brush, box := brush.figure_box(base))
            if intent.tool != "move":
                brush.tag_beside(chance, box, theme.ACCENT)


def _draw_brackets(brush: Brush, box: FRect) -> None:
    """Round a target. A ring wider than its base would make it look nearer than it is."""
    box = box.inflate(10, 2)
    for x, inward in (box.left, 0), (box.right, -1):
        for y, downward in (box.top, 0), (box.bottom, -1):
            for width, height in (7, 2), (2, 7):
                corner = FRect(x + inward * width, y + downward * height, width, height)
                brush.canvas.panel(corner, theme.ACCENT, corner=0)


def draw_home_zones(brush: Brush, state: State, colours: Mapping[str, Rgb]) -> None:
    for side in state.setup.sides:
        zone, colour = home_zone(state.setup.map, side.zone), colours[side.id]
        for ring in rings(zone):
            brush.dashes(tuple(map(tuple, [*ring, ring[0]])), colour, 1)
        if (way_out := state.setup.way_out(side.id)) != zone:
            for ring in rings(way_out):
                brush.dashes(tuple(map(tuple, [*ring, ring[0]])), theme.RADIATION, 2)
        if state.phase == "hiding":
            brush.tag(gang_name(state, side.id), (zone.centroid.x, zone.centroid.y), colour)


def _draw_reach(brush: Brush, reach: ReachShade) -> None:
    reach.shade.draw(brush)
    written: list[FRect] = []
    for ap, then_shoot, at, colour in reach.marks:
        text = f"{ap}, then shoot" if then_shoot else str(ap)
        # Not a label, so as not to be taken for what a click would cost.
        x, y = brush.point(at)
        box = FRect(0, 0, brush.canvas.width(text, theme.TAG) + 8, theme.TAG.line)
        if (box := box.move_to(center=(x, y))).collidelist(written) >= 0:
            continue
        written.append(box)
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


def _barred_area(state: State) -> BaseGeometry:
    assert state.decider is not None
    if state.phase != "hiding":
        zone = home_zone(state.setup.map, state.setup.side(state.decider).zone)
        lit = zone.buffer(state.setup.layout.deploy_cm)
        return state.table.outline - lit
    spots = marker_spots(state)
    cells = shapely.box(*(spots - _SPOT_CM).T, *(spots + _SPOT_CM).T)
    # Swollen and shrunk again, so that only the large areas that are barred go dark.
    area = shapely.union_all(cells).buffer(_CLOSING_CM).buffer(-_CLOSING_CM)
    return state.table.outline - area
