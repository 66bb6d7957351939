"""What pointing at the table means, for one figure and each tool."""

import math
from dataclasses import replace

from sim.battle import commands as cmd
from sim.battle.pipeline import check
from sim.battle.refusals import Refusal
from sim.battle.rules import kit
from sim.battle.rules.close_combat import can_fight
from sim.battle.rules.contact import in_contact, touches_place
from sim.battle.state import Figure, Place, State
from sim.geometry.shapes import Circle, Point
from sim.ui.orders import picking, plans
from sim.ui.orders.hops import HopKind, Landing, landings
from sim.ui.orders.intent import Intent
from sim.ui.orders.odds import caught_by, shot_odds
from sim.ui.orders.preview import Preview
from sim.ui.orders.walks import Walker

HOP_TOOLS: dict[str, HopKind] = {"leap": cmd.Leap, "climb": cmd.Climb}

# A walk that would end within this of base contact is drawn into it.
_CONTACT_SNAP_CM = 0.9
_TARGET_SNAP_CM = 3.0


class Planner:
    """Keeps what it works out, so make a new one when the state changes."""

    def __init__(self, state: State, figure: Figure) -> None:
        self.state = state
        self.figure = figure
        self._walkers: dict[str | None, Walker] = {}
        self._landings: dict[HopKind, list[Landing]] = {}

    def walker(self, drag: str | None = None) -> Walker:
        if drag not in self._walkers:
            self._walkers[drag] = Walker(self.state, self.figure, drag)
        return self._walkers[drag]

    def landings(self, kind: HopKind) -> list[Landing]:
        """Those that are allowed."""
        if kind not in self._landings:
            self._landings[kind] = [way for way in landings(self.walker(), kind) if not way.refusal]
        return self._landings[kind]

    def preview(self, intent: Intent, at: Point) -> Preview:
        state = self.state
        match intent.tool:
            case "move":
                return self._obvious(intent, at)
            case "drag":
                return self._walk(self.walker(intent.subject), at)
            case "leap" | "climb":
                kind = HOP_TOOLS[intent.tool]
                return self._hop(kind, at, self.landings(kind)) or Preview()
            case "throw":
                assert intent.subject is not None
                return self._throw(cmd.Throw(self.figure.id, at, intent.subject))
            case "shoot" | "fight":
                enemy = picking.nearest(state, state.enemies(self.figure), at, _TARGET_SNAP_CM)
                attack = self.shot if intent.tool == "shoot" else self.fight
                return attack(intent, enemy) if enemy else Preview()

    def shot(self, intent: Intent, enemy: Figure) -> Preview:
        state, figure = self.state, self.figure
        shots = []
        for gun in kit.guns(state, figure):
            if intent.gun in (None, gun.id):
                fewer = intent.most_dice and intent.most_dice < state.rules.guns[gun.kind].dice
                dice = intent.most_dice if fewer else None
                shots.append(cmd.Shoot(figure.id, enemy.id, gun.id, intent.aim, dice))
        if not shots:
            return Preview(refusal="no gun", target=enemy.base)
        best = max(shots, key=lambda shot: (not check(state, shot), shot_odds(state, shot).fell))
        return replace(plans.action(state, best, enemy.base), fired_from=figure.at)

    def fight(self, intent: Intent, enemy: Figure) -> Preview:
        return self._go_and(cmd.Fight(self.figure.id, enemy.id, intent.weapon), enemy)

    def _obvious(self, intent: Intent, at: Point) -> Preview:
        """Whatever a person would expect of a click on this spot."""
        state, figure = self.state, self.figure
        other, place = picking.figure_at(state, at), picking.place_at(state, at)
        if other and other.id != figure.id:
            return self._with_figure(intent, other)
        if place and not place.searched:
            return self._go_or_approach(cmd.Search(figure.id, place.id), place)
        if other:
            return Preview()
        level = state.table.level_at(at)
        if level != figure.level:
            kind = cmd.Leap if level and figure.level else cmd.Climb
            ways = [w for w in self.landings(kind) if state.table.level_at(w.command.to) == level]
            if hop := self._hop(kind, at, ways):
                return hop
        return self._walk(self.walker(), at)

    def _with_figure(self, intent: Intent, other: Figure) -> Preview:
        state, figure = self.state, self.figure
        if other.status == "dead":
            return self._go_or_approach(cmd.LootBody(figure.id, other.id), other)
        if other.status == "down":
            deed = cmd.FirstAid if other.gang == figure.gang else cmd.Finish
            return self._go_or_approach(deed(figure.id, other.id), other)
        if other.gang != figure.gang:
            shoots = kit.working_guns(state, figure) and not can_fight(state, figure, other)
            return self.shot(intent, other) if shoots else self.fight(intent, other)
        if state.active is None and other.ready:
            return Preview(selects=other.id, label=f"Select {other.name}", target=other.base)
        return plans.walk(self.walker(), self.walker().path_beside(other))

    def _go_and(self, command: cmd.Command, thing: Figure | Place) -> Preview:
        """Do something that needs base contact, walking there first if need be."""
        here = plans.action(self.state, command, picking.outline(self.state, thing))
        if check(self.state, command) != Refusal.NOT_IN_CONTACT:
            return here
        path = self.walker().path_beside(thing)
        return plans.walk_then(self.walker(), path, command, here.target) if path else here

    def _go_or_approach(self, command: cmd.Command, thing: Figure | Place) -> Preview:
        """If it cannot be done now, at least walk up to it."""
        whole = self._go_and(command, thing)
        if whole.allowed or self._touches(thing):
            return whole
        walk = plans.walk(self.walker(), self.walker().path_beside(thing))
        if not walk.allowed:
            return whole
        return replace(walk, label=f"{walk.label}, walk only", target=whole.target)

    def _touches(self, thing: Figure | Place) -> bool:
        if isinstance(thing, Figure):
            return in_contact(self.state, self.figure, thing)
        return touches_place(self.state, self.figure, thing)

    def _walk(self, walker: Walker, at: Point) -> Preview:
        state, figure = self.state, self.figure
        things: list[Figure | Place] = [
            *(f for f in state.figures.values() if f.status != "gone" and f.id != figure.id),
            *(p for p in state.places.values() if not p.searched and p.terrain is None),
        ]
        # Not those already near, or a figure could never take a short step away from them.
        things = [t for t in things if math.dist(t.at, at) < math.dist(t.at, figure.at)]
        thing = picking.nearest(state, things, at, figure.radius + _CONTACT_SNAP_CM)
        snapped = walker.path_beside(thing, at) if thing else None
        return plans.walk(walker, snapped or walker.path_near(at))

    def _hop(self, kind: HopKind, at: Point, ways: list[Landing]) -> Preview | None:
        """To the very spot if that is allowed, and otherwise to the nearest of some landings."""
        exact = kind(self.figure.id, at)
        if not check(self.state, exact):
            return plans.hop(self.walker(), (self.figure.at,), exact)
        way = min(ways, key=lambda way: (math.dist(way.command.to, at), way.cost_ap), default=None)
        return plans.hop(self.walker(), way.path, way.command) if way else None

    def _throw(self, throw: cmd.Throw) -> Preview:
        state, figure = self.state, self.figure
        blast_cm = state.rules.grenades[kit.held(figure, throw.grenade).kind].blast_cm
        preview = plans.action(state, throw, Circle(throw.to, blast_cm))
        friends = (victim for victim in caught_by(state, throw) if victim.gang == figure.gang)
        warnings = tuple(f"{friend.name} is in the blast" for friend in friends)
        return replace(preview, fired_from=figure.at, warnings=warnings)
