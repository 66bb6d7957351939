"""What pointing at the table means, for one figure and each tool."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice

import numpy as np

from sim.battle import commands as cmd
from sim.battle.options import spots_beside
from sim.battle.pipeline import check, cost_ap
from sim.battle.refusals import Refusal
from sim.battle.rules import kit, objectives, radiation, shooting
from sim.battle.rules.close_combat import can_fight
from sim.battle.rules.contact import gap_cm, in_contact, outline, touches_place
from sim.battle.state import Cache, Disc, Figure, Place, Prize, State
from sim.geometry.shapes import Circle, Path, Point
from sim.ui.orders import action_previews, fire_lines, picking, threats
from sim.ui.orders.background_work import Slices, finished
from sim.ui.orders.flights import Flier
from sim.ui.orders.hops import HopKind, Hops, Landing
from sim.ui.orders.intent import Intent
from sim.ui.orders.odds import caught_by, shot_odds
from sim.ui.orders.preview import Preview
from sim.ui.orders.snapping import snapped_path
from sim.ui.orders.walks import Walker
from sim.ui.orders.ways import with_ways
from sim.ui.orders.wording import Lack, WhyNot, in_words

HOP_TOOLS: dict[str, HopKind] = {"leap": cmd.Leap, "climb": cmd.Climb}

_TARGET_SNAP_CM = 3.0
_ENEMIES_A_SLICE = 2
# What walking up to a thing would mend.
TOO_FAR = (Refusal.NOT_IN_CONTACT, Refusal.OUT_OF_RANGE)
_PLAIN = Intent()

_Thing = Figure | Place | Disc

_COMMAND_FOR: dict[type, type[cmd.Search | cmd.Scan | cmd.Dig | cmd.Seize]] = {
    Cache: cmd.Dig,
    Place: cmd.Search,
    Disc: cmd.Scan,
    Prize: cmd.Seize,
}


class Previewer:
    """Keeps what it works out, so make a new one when the state changes."""

    def __init__(self, state: State, figure: Figure) -> None:
        self.state = state
        self.figure = figure
        self._walkers: dict[tuple[str | None, Path, bool], Walker] = {}
        self._warming_up = threats.warming_up(state, figure)
        self._hops: dict[HopKind, Hops] = {}
        self._interactions: dict[tuple[Intent, str], Preview] = {}

    def walker(self, intent: Intent = _PLAIN) -> Walker:
        drag = intent.subject if intent.tool == "drag" else None
        key = drag, intent.routes[-1] if intent.routes else (), intent.way == "through"
        if key not in self._walkers:
            kind = Flier if self.state.flies(self.figure) else Walker
            self._walkers[key] = kind(self.state, self.figure, *key)
        return self._walkers[key]

    def hops(self, kind: HopKind) -> Hops:
        if kind not in self._hops:
            self._hops[kind] = Hops(self.walker(), kind)
        return self._hops[kind]

    @cached_property
    def why_no_shot(self) -> WhyNot | None:
        """From where the figure stands. The reason is that of the nearest enemy."""
        if any(shot.affordable for shot in fire_lines.shots_of(self.state, self.figure, _PLAIN)):
            return None
        enemies = self._enemies_by_distance()
        return self.shot(_PLAIN, enemies[0]).refusal if enemies else Refusal.NO_SUCH_TARGET

    @cached_property
    def why_no_fight(self) -> WhyNot | None:
        state, figure, walker = self.state, self.figure, self.walker()
        reach_cm = walker.range_cm + state.rules.close_combat.platform_reach_cm
        refusal = Refusal.OUT_OF_RANGE
        for enemy in (e for e in self._enemies_by_distance() if gap_cm(figure, e) <= reach_cm):
            fight = cmd.Fight(figure.id, enemy.id)
            if not check(state, fight):
                return None
            walk_ap = walker.costs_ap(walker.costs_cm(spots_beside(state, figure, enemy)))
            if walk_ap.min(initial=math.inf) + cost_ap(state, fight) <= figure.ap:
                return None
            if can_fight(state, figure, enemy) or np.isfinite(walk_ap).any():
                refusal = Refusal.NOT_ENOUGH_AP
        return refusal

    def prepare(self, intent: Intent, at: Point) -> bool:
        """Do a slice of the slow work that a preview needs. True once there is none left."""
        kind = HOP_TOOLS.get(intent.tool) or self._hop_to(at)
        if list(islice(self._warming_up, _ENEMIES_A_SLICE)):
            return False
        walkers = [self.walker(replace(intent, way=None))]
        walkers += [self.walker(replace(intent, way="through"))] * walkers[0].avoids_discs
        return (kind is None or self.hops(kind).prepare()) and all(w.prepare(at) for w in walkers)

    def preview(self, intent: Intent, at: Point) -> Preview:
        return finished(self.previewing(intent, at))

    def previewing(self, intent: Intent, at: Point) -> Slices[Preview]:
        if intent.tool == "move" and not intent.wants_ground:
            preview = yield from self._with_ways(intent, at)
        else:
            preview = self._with_tool(intent, at)
        if preview.ghost:
            yield
        return action_previews.with_attacks(self.state, self.figure, preview)

    def _with_tool(self, intent: Intent, at: Point) -> Preview:
        state = self.state
        match intent.tool:
            case "move" | "drag":
                return self._walk(intent, at)
            case "leap" | "climb":
                hops = self.hops(HOP_TOOLS[intent.tool])
                return self._hop(intent, hops, at, hops.allowed) or Preview()
            case "throw":
                assert intent.subject is not None
                return self._throw(cmd.Throw(self.figure.id, at, intent.subject))
            case "shoot" | "fight":
                enemy = picking.nearest(state, state.enemies(self.figure), at, _TARGET_SNAP_CM)
                attack = self.shot if intent.tool == "shoot" else self.fight
                return attack(intent, enemy) if enemy else Preview()

    def shot(self, intent: Intent, enemy: Figure, path: Path = ()) -> Preview:
        """From the end of a walk: that to the last waypoint, unless one is given."""
        figure, walker = self.figure, self.walker(intent)
        path = path or walker.lead
        state = walker.after(path)
        guns = (gun for gun in kit.guns(state, figure) if intent.gun in (None, gun.id))
        shots = [fire_lines.shot_with(state, intent, figure, gun, enemy) for gun in guns]
        if not shots:
            return Preview(refusal=Lack.GUN, target=enemy.base)
        if len(shots) > 1:
            shots.sort(key=lambda shot: (bool(check(state, shot)), -shot_odds(state, shot).harm))
        preview = action_previews.walk_then(walker, path, shots[0], enemy.base)
        gun = state.rules.guns[kit.held(figure, shots[0].weapon).kind]
        friends = _in_the_blast(figure, shooting.bystanders(state, figure, enemy, gun))
        return replace(preview, fired_from=path[-1], warnings=preview.warnings + friends)

    def fight(self, intent: Intent, enemy: Figure) -> Preview:
        fight = cmd.Fight(self.figure.id, enemy.id, intent.weapon)
        return self._walk_and_act(self.walker(intent), fight, enemy)

    def approach(self, at: Point, *, acts: bool) -> Preview:
        """The safest way to a point, and to do what is to be done there if it `acts`."""
        step = self._default_click(_PLAIN, at) if acts else self._walk(_PLAIN, at)
        return action_previews.with_attacks(self.state, self.figure, step)

    def _with_ways(self, intent: Intent, at: Point) -> Slices[Preview]:
        safe, bold = replace(intent, way=None), replace(intent, way="through")
        safest = self._default_click(safe, at)
        if not (safest.allowed and self.walker(safe).avoids_discs):
            return safest
        yield
        if not self._may_meet_a_disc(bold, at):
            return safest
        through, scan = self._default_click(bold, at), partial(self._interaction, safe)
        return with_ways(self.state, self.figure, intent.way, safest, through, scan)

    def _may_meet_a_disc(self, bold: Intent, at: Point) -> bool:
        """A quick look, which spares most previews a second one."""
        path = self.walker(bold).path_near(at)
        return bool(path and radiation.discs_touched(self.state, self.figure, path))

    def _default_click(self, intent: Intent, at: Point) -> Preview:
        """Whatever a person would expect of a click on this spot."""
        state, figure = self.state, self.figure
        other, place = picking.figure_at(state, at), picking.place_at(state, at)
        prize = None if other and other.standing else picking.prize_at(state, at)
        if prize and not figure.prize and not objectives.defends(state, figure.gang):
            return self._interaction(intent, prize)
        cache = picking.cache_at(state, at) if kit.uses_kit(state, figure) else None
        if cache and not (other and self._comes_first(other)):
            return self._interaction(intent, self._to_scan(intent, at) or cache)
        if other and other.id != figure.id:
            return self._interaction(intent, other)
        if place and not place.searched:
            return self._interaction(intent, place)
        if other and not intent.routes:
            return Preview()
        if not intent.routes and (kind := self._hop_to(at)):
            hops, level = self.hops(kind), state.table.level_at(at)
            landings = [e for e in hops.allowed if state.table.level_at(e.command.to) == level]
            if hop := self._hop(intent, hops, at, landings):
                return hop
        if disc := self._to_scan(intent, at):
            return self._interaction(intent, disc)
        return self._walk(intent, at)

    def _comes_first(self, other: Figure) -> bool:
        """Return whether a click on a figure that stands over a cache is meant for the figure."""
        if other.gang != self.figure.gang:
            return other.standing
        return other.id != self.figure.id and other.ready and self.state.active is None

    def _to_scan(self, intent: Intent, at: Point) -> Disc | None:
        """Return the disc at a point, if the figure could scan it to some purpose."""
        state, disc = self.state, picking.disc_at(self.state, at)
        if (
            disc
            and disc.face_down
            and intent.way != "through"
            and kit.has_detector(state, self.figure)
        ):
            return disc if radiation.in_doubt(state, disc) or state.rules.scoring.scan else None
        return None

    def _hop_to(self, at: Point) -> HopKind | None:
        """What it takes to get to the level of a point."""
        level = self.state.table.level_at(at)
        if level == self.figure.level or self.state.flies(self.figure):
            return None
        return cmd.Leap if level and self.figure.level else cmd.Climb

    def _interaction(self, intent: Intent, thing: _Thing) -> Preview:
        """It is the same wherever on the thing the pointer is, so it is kept."""
        if (key := (intent, thing.id)) not in self._interactions:
            if isinstance(thing, Figure):
                self._interactions[key] = self._with_figure(intent, thing)
            else:
                command = _COMMAND_FOR[type(thing)](self.figure.id, thing.id)
                self._interactions[key] = self._act_or_approach(intent, command, thing)
        return self._interactions[key]

    def _with_figure(self, intent: Intent, other: Figure) -> Preview:
        state, figure = self.state, self.figure
        if other.status == "dead":
            return self._act_or_approach(intent, cmd.LootBody(figure.id, other.id), other)
        if other.gang == figure.gang:
            return self._with_friend(intent, other)
        if other.status == "down":
            return self._act_or_approach(intent, cmd.Finish(figure.id, other.id), other)
        if not kit.working_guns(state, figure) or can_fight(state, figure, other):
            return self.fight(intent, other)
        shot = self.shot(intent, other)
        return shot if shot.allowed else self._step_and_shot(intent, other, shot)

    def _step_and_shot(self, intent: Intent, enemy: Figure, refused: Preview) -> Preview:
        if refused.refusal not in (Refusal.OUT_OF_SIGHT, Refusal.OUT_OF_RANGE) or intent.routes:
            return refused
        walker = self.walker(intent)
        spots = fire_lines.firing_spots(walker, enemy, self.figure.ap - refused.cost_ap)
        path = walker.path_to(spots)
        return shot if path and (shot := self.shot(intent, enemy, path)).allowed else refused

    def _with_friend(self, intent: Intent, friend: Figure) -> Preview:
        state, walker = self.state, self.walker(intent)
        helps = [c for c in self._aid_commands(friend) if check(state, c) in (None, *TOO_FAR)]
        for command in helps:
            if (whole := self._walk_and_act(walker, command, friend)).allowed:
                return whole
        if state.active is None and friend.ready and not intent.routes:
            return Preview(selects=friend.id, label=f"Select {friend.name}", target=friend.base)
        if wanted := helps or list(self._aid_commands(friend)):
            return self._act_or_approach(intent, wanted[0], friend)
        walk = action_previews.walk(walker, walker.path_beside(friend))
        return action_previews.with_shots_and_cover(walker, intent, walk)

    def _aid_commands(self, friend: Figure) -> Iterator[cmd.Command]:
        """What a friend is in need of, the most pressing first."""
        if friend.status == "down":
            yield cmd.FirstAid(self.figure.id, friend.id)
        if friend.sick:
            yield cmd.UseAntiRad(self.figure.id, friend.id)
        yield from (cmd.Repair(self.figure.id, i.id) for i in friend.items if i.fault == "broken")

    def _walk_and_act(self, walker: Walker, command: cmd.Command, thing: _Thing) -> Preview:
        """Do something that needs the figure to be near, walking there first if need be."""
        path = walker.lead
        if check(walker.after(path), command) in TOO_FAR:
            path = walker.path_beside(thing) or path
        return action_previews.walk_then(walker, path, command, outline(self.state, thing))

    def _act_or_approach(self, intent: Intent, command: cmd.Command, thing: _Thing) -> Preview:
        """If it cannot be done now, at least walk up to it."""
        walker = self.walker(intent)
        whole = self._walk_and_act(walker, command, thing)
        if whole.refusal is None or self._is_at(thing, command):
            return whole
        walk = action_previews.walk(walker, walker.path_beside(thing))
        if not walk.allowed:
            return whole
        walk = action_previews.with_shots_and_cover(walker, intent, walk)
        action = action_previews.action(self.state, command)
        notes = f"{action.label}: {in_words(whole.refusal)}", *walk.notes
        later_ap = action.cost_ap * (whole.refusal in (*TOO_FAR, Refusal.NOT_ENOUGH_AP))
        label, whole_ap = f"{walk.label}, walk only", walk.whole_ap + later_ap
        return replace(walk, label=label, notes=notes, target=whole.target, whole_ap=whole_ap)

    def _is_at(self, thing: _Thing, command: cmd.Command) -> bool:
        if isinstance(thing, Figure):
            return in_contact(self.state, self.figure, thing)
        if isinstance(thing, Disc):
            return check(self.state, command) not in TOO_FAR
        return touches_place(self.state, self.figure, thing)

    def _walk(self, intent: Intent, at: Point) -> Preview:
        walker = self.walker(intent)
        path: Path | None
        if intent.exact:
            path = walker.path_near(at)
        elif intent.routes and math.dist(at, walker.lead[-1]) <= self.figure.radius:
            path = walker.lead
        else:
            path = snapped_path(walker, at)
        walk = action_previews.walk(walker, path)
        preview = action_previews.with_shots_and_cover(walker, intent, walk)
        if intent.adding_waypoint and preview.allowed:
            return replace(preview, adds_waypoint=True, label=f"Waypoint at {preview.label}")
        return preview

    def _hop(
        self, intent: Intent, hops: Hops, at: Point, landings: list[Landing]
    ) -> Preview | None:
        walker, found = self.walker(), hops.towards(at, landings)
        hop = found and action_previews.hop(walker, *found)
        return hop and action_previews.with_shots_and_cover(walker, intent, hop)

    def _throw(self, throw: cmd.Throw) -> Preview:
        state, figure = self.state, self.figure
        blast_cm = state.rules.grenades[kit.held(figure, throw.grenade).kind].blast_cm
        preview = action_previews.action(state, throw, Circle(throw.to, blast_cm))
        warnings = _in_the_blast(figure, caught_by(state, throw))
        return replace(preview, fired_from=figure.at, warnings=preview.warnings + warnings)

    def _enemies_by_distance(self) -> list[Figure]:
        return sorted(self.state.enemies(self.figure), key=lambda e: gap_cm(self.figure, e))


def _in_the_blast(figure: Figure, caught: list[Figure]) -> tuple[str, ...]:
    return tuple(f"{each.name} is in the blast" for each in caught if each.gang == figure.gang)
