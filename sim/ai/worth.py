"""What figures, kit and mishaps are worth to a gang, in victory points."""

import math
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import astuple, replace

from sim.ai import objectives
from sim.ai.memo import Memo
from sim.battle.dice import chance_of, chance_to_beat
from sim.battle.rules import caches, kit, movement, radiation, scavenging, scoring
from sim.battle.rules.modifiers import modifiers_of
from sim.battle.state import Disc, Figure, Item, State
from sim.content.items import Gun
from sim.content.personalities import Weights
from sim.content.ruleset import Quality, Ruleset, ShootingRules

# Rough figures for what the rest of a battle holds. They rank options; they are not rules.
_POINTS_PER_AP_TURN = 0.15
# The last AP of a turn is the one that buys a second shot, or the step back into cover.
_LAST_AP = 3.0
_SHOTS_PER_TURN = 0.5
_FIGHTS_PER_TURN = 0.4
_BRAWLERS_MENACE = 0.25
_POINTS_PER_FELLING = 11.0
_TYPICAL_RANGE_CM = 30.0
_LOOTED_SHARE = 0.3
_FAULT_KEEPS = {None: 1.0, "jammed": 0.35, "empty": 0.3, "broken": 0.0}
_LOOTING_CM = 6.0
_LOOTING_SHARE = 0.5
_CLOSE_SCORES = 20.0
# The chance in each turn that a usual figure which stays on the table is felled.
_FELLED_PER_TURN = 0.08
_USUAL_DAMAGE, _USUAL_TOUGHNESS = "2D6+1", 7
_SEARCHES_PER_TURN = 0.15
_SAFE_HOME = 25.0
_CACHE_KEPT_A_TURN = 0.88
# The share of a dose's price that is still paid by a figure with Anti-Rad to spare.
_CURABLE = 0.5
_FORBIDDEN = 1000.0
POINTS_PER_AP = 0.8

_WHOEVER_AND_WHEREVER: dict[str, Any] = {
    **dict.fromkeys(["id", "gang", "name"], ""),
    "at": (0, 0),
    "level": None,
    "ap": 0,
    "acted": False,
    "spare_cm": 0,
    "overwatch": None,
}
_KITS: Memo[tuple[Ruleset, dict[object, float]]] = Memo(4)


class Worth:
    """One gang's valuation of one position."""

    def __init__(self, state: State, gang: str, weights: Weights) -> None:
        self.state = state
        self.gang = gang
        self.weights = weights
        #: Whole turns after this one.
        self.turns_left = state.setup.last_turn - state.turn
        self._figures: dict[str, float] = {}
        self._own_kits: dict[str, float] = {}
        self._searches: dict[int, float] = {}
        discs = state.discs.values()
        self._face_down = any(disc.face_down for disc in discs)
        self._radioactive = any(disc.hot is not False for disc in discs)
        # The ruleset is kept with its answers, so that no other can come to have its id.
        moment = id(state.rules), self.turns_left, self._face_down, self._radioactive
        self._kits = _KITS.get(moment, lambda: (state.rules, {}))[1]

    @cached_property
    def lead(self) -> int:
        return scoring.lead(self.state, self.gang)

    @cached_property
    def boldness(self) -> float:
        """Above 1 when behind and below 1 when ahead, the more so the later it is."""
        lateness = self.state.turn / self.state.setup.last_turn
        return 1 - self.weights.temper * lateness * math.tanh(self.lead / _CLOSE_SCORES)

    def figure(self, figure: Figure) -> float:
        """The swing if it is felled: the points, the kit that may be looted, and its future."""
        if figure.id not in self._figures:
            lootable = _LOOTED_SHARE * self.spoils(figure) * (self.turns_left > 0)
            future = (
                self.kit(figure)
                + self.lasting_ap(figure.allowance) / 2
                + self._about_to_loot(figure)
                + self.weights.objectives * objectives.stake(self.state, figure)
            )
            self._figures[figure.id] = (
                scoring.felling_points(self.state, figure) + lootable + future + self._load(figure)
            )
        return self._figures[figure.id]

    @cached_property
    def cache(self) -> float:
        """Of taking a cache now, which must then be kept to the end."""
        kept = _CACHE_KEPT_A_TURN**self.turns_left
        return self.weights.dig * scoring.cache_points(self.state) * kept

    def caches(self, figure: Figure) -> int:
        """What the caches that it carries score."""
        return scoring.cache_points(self.state) * len(caches.carried_by(self.state, figure))

    def _load(self, figure: Figure) -> float:
        """The swing if it drops its caches, which either side may then pick up."""
        return self.caches(figure) * _CACHE_KEPT_A_TURN**self.turns_left

    def _about_to_loot(self, figure: Figure) -> float:
        """A figure that stands over an enemy's body is worth much of what is on it."""
        acts = figure.standing and (figure.ready or self.turns_left)
        if not acts or not kit.uses_kit(self.state, figure):
            return 0.0
        bodies = (
            f
            for f in self.state.figures.values()
            if f.status == "dead" and self.state.hostile(figure.gang, f.gang)
        )
        near = (body for body in bodies if figure.base.gap_to(body.base) < _LOOTING_CM)
        return _LOOTING_SHARE * max(map(self.spoils, near), default=0.0)

    def spoils(self, body: Figure) -> float:
        """The swing if an enemy loots it: they gain all that survives, and its gang's finds go."""
        costs = (scoring.kind_points(self.state, item.kind) for item in body.items)
        return sum(costs) * self.survives_looting + self.finds(body)

    def finds(self, figure: Figure) -> float:
        """What its kit scores for its own gang."""
        return sum(scoring.item_points(self.state, item, figure.gang) for item in figure.items)

    @cached_property
    def survives_looting(self) -> float:
        rules = self.state.rules
        faces = range(1, rules.scavenging.ruin_die + 1)
        return sum(scavenging.survives_looting(rules, roll) for roll in faces) / len(faces)

    def search(self, figure: Figure) -> float:
        if not kit.uses_kit(self.state, figure):
            return 0.0
        bonus = sum(modifiers_of(self.state, figure, "search").values())
        if bonus not in self._searches:
            self._searches[bonus] = scoring.search_points(self.state, figure)
        return self._searches[bonus]

    def exit(self, figure: Figure, with_the_gang: bool) -> float:
        """Of leaving the table: what can no longer be lost, less what it would still have done."""
        if figure.prize:
            return self.weights.objectives * objectives.homecoming(self.state, self.lead)
        if objectives.in_play(self.state):
            return 0.0
        if with_the_gang:
            return self.weights.caution * _SAFE_HOME
        if not self.state.friends(figure) or not self.state.enemies(figure):
            return 0.0
        toughness = self.state.quality(figure).toughness
        frailty = chance_of(_USUAL_DAMAGE, toughness) / chance_of(_USUAL_DAMAGE, _USUAL_TOUGHNESS)
        felled = 1 - (1 - _FELLED_PER_TURN * frailty) ** self.turns_left
        at_stake = scoring.felling_points(self.state, figure) + self.spoils(figure) / 2
        at_stake += self._load(figure)
        unsearched = sum(not place.searched for place in self.state.places.values())
        searches = min(unsearched, _SEARCHES_PER_TURN * self.turns_left)
        future = self.kit(figure) + self.lasting_ap(figure.allowance)
        future += searches * self.search(figure)
        digs = min(len(caches.lying(self.state)), _SEARCHES_PER_TURN * self.turns_left)
        future += digs * self.cache
        return self.weights.caution * felled * at_stake / self.boldness - future

    def menace(self, figure: Figure, apart_cm: float) -> float:
        """A rough chance that it could fell an enemy this far off, in one activation."""
        rules, step_cm = self.state.rules, movement.kinds_cm_per_ap(self.state, figure)
        advance_cm = max(0, figure.allowance - rules.ap.shoot) * step_cm
        best = max(_BRAWLERS_MENACE, self._mauls(figure)) * (apart_cm < advance_cm + step_cm)
        shoots = figure.allowance >= rules.ap.shoot
        for item in kit.working_guns(self.state, figure) if shoots else ():
            gun = rules.guns[item.kind]
            nearness = min(1.0, (gun.long_cm + advance_cm - apart_cm) / (2 * advance_cm + 1))
            best = max(best, nearness * self._fells(figure, gun))
        return best

    def lasting_ap(self, ap: int) -> float:
        """Of so many AP in every turn that is left."""
        return _POINTS_PER_AP_TURN * ap * self.turns_left

    def next_ap(self, figure: Figure, allowance: int) -> float:
        """Of one more AP in every turn that is left, to a figure with that allowance."""
        return _LAST_AP * self.lasting_ap(1) * figure.normal_allowance / max(1, allowance)

    def dose(self, figure: Figure) -> float:
        """The harm of one dose that nothing keeps out."""
        loss = self.state.rules.radiation.dose_ap
        if figure.allowance <= loss:
            return 2 * self.figure(figure)
        shaky_aim = 0.0 if figure.irradiated else 0.5 * self.kit(figure)
        harm = 0.3 + loss * self.next_ap(figure, figure.allowance - loss) + shaky_aim
        sickness = scoring.dose_points(self.state, figure)
        curable = bool(kit.doses(self.state, figure)) and self.turns_left
        return harm * objectives.stakes(self.state) + sickness * (_CURABLE if curable else 1)

    def stepping_on(self, figure: Figure, disc: Disc) -> float:
        """The expected harm of touching a disc in this turn."""
        if not self.weights.steps_on_discs:
            return _FORBIDDEN
        hot = radiation.hot_chance(self.state, disc)
        shock = POINTS_PER_AP * radiation.shock_ap(self.state, figure, disc)
        return hot * self.if_hot(figure, disc) + hot * shock + disc.face_down * self._scan_spoiled

    def if_hot(self, figure: Figure, disc: Disc) -> float:
        """The harm of touching a disc in this turn, if it is known for a hotspot."""
        protection = radiation.protection(self.state, figure)
        if not self.weights.steps_on_discs:
            return _FORBIDDEN
        if disc.id in figure.exposed_to or protection in radiation.LASTING:
            return 0.0
        # Protection that runs out is worth keeping, though far less than a dose is worth avoiding.
        return self.dose(figure) * (0.15 if protection else 1.0)

    def kit(self, figure: Figure) -> float:
        """What its natural weapon and its kit will do for it in the rest of the battle."""
        if figure is not self.state.figures.get(figure.id):
            return self._kit_with(figure, figure.items)
        if figure.id not in self._own_kits:
            self._own_kits[figure.id] = self._kit_with(figure, figure.items)
        return self._own_kits[figure.id]

    def _kit_with(self, figure: Figure, items: tuple[Item, ...]) -> float:
        # Only what cannot matter is left out, so a new field of a figure is in the key at once.
        things = tuple(
            Item("worn" * (item.id == figure.worn), item.kind, None, item.fault, item.damaged)
            for item in items
        )
        plain = replace(figure, items=things, worn="worn", **_WHOEVER_AND_WHEREVER)
        if (key := astuple(plain)) not in self._kits:
            self._kits[key] = self._reckon_kit(plain)
        return self._kits[key]

    def _reckon_kit(self, figure: Figure) -> float:
        state, rules = self.state, self.state.rules
        guns = [self._gun(figure, item) for item in kit.guns(state, figure)]
        blades = [
            rules.blades[item.kind].cost for item in figure.items if item.kind in rules.blades
        ]
        armour = [self._armour(figure, item) for item in figure.items if item.kind in rules.armour]
        gear = list(kit.gear(state, figure))
        tools = max((kind.repair for kind in gear), default=0) * ("tech" in figure.roles)
        dressing = any(kind.first_aid for kind in gear) * (1 + ("medic" in figure.roles))
        per_turn = 0.03 * max(blades, default=0) + 0.1 * tools + 0.15 * dressing
        scans = kit.has_detector(state, figure) * self._face_down
        cures = min(len(kit.doses(state, figure)), figure.normal_allowance - figure.allowance)
        now, after = (scoring.sickness_points(state, figure, ap) for ap in (0, -cures))
        return (
            max([self._natural_weapon(figure), *guns])
            + max(armour, default=0.0)
            + per_turn * self.turns_left
            + scans * min(self.turns_left, 2)
            + (_LAST_AP * self.lasting_ap(cures) + (now - after)) / 2
        )

    def gain(self, figure: Figure, items: tuple[Item, ...]) -> float:
        """Of having these items instead of its own. Kit is of little use to a down figure."""
        change = self._kit_with(figure, items) - self.kit(figure)
        return change if figure.standing else change / 5

    @cached_property
    def _scan_spoiled(self) -> float:
        """A disc that is turned by a boot can no longer be scanned for points."""
        members = self.state.members(self.gang)
        could_scan = any(f.standing and kit.has_detector(self.state, f) for f in members)
        points = 0.5 * self.weights.scan * self.state.rules.scoring.scan
        return points * could_scan * min(1, self.turns_left / 3)

    def _gun(self, figure: Figure, item: Item) -> float:
        shots = _SHOTS_PER_TURN * (self.turns_left + 0.5)
        fells = self._fells(figure, self.state.rules.guns[item.kind])
        return shots * fells * _POINTS_PER_FELLING * _FAULT_KEEPS[item.fault]

    def _fells(self, figure: Figure, gun: Gun) -> float:
        """A rough chance for one shot at a figure like itself, at whatever range."""
        return _rough_chance(self.state.rules.shooting, self.state.quality(figure), gun)

    def _natural_weapon(self, figure: Figure) -> float:
        """The faster it is, the more often it comes to blows."""
        pace = movement.kinds_cm_per_ap(self.state, figure) / self.state.rules.movement.cm_per_ap
        fights = _FIGHTS_PER_TURN * pace * (self.turns_left + 0.5)
        return fights * self._mauls(figure) * _POINTS_PER_FELLING

    def _mauls(self, figure: Figure) -> float:
        """A rough chance that a charge with its natural weapon fells a figure like itself."""
        if (weapon := self.state.kind(figure).weapon) is None:
            return 0.0
        rules, quality = self.state.rules.close_combat, self.state.quality(figure)
        wins = chance_to_beat(rules.dice, quality.fight + weapon.bonus + rules.charge)
        return wins * chance_of(weapon.damage, quality.toughness)

    def _armour(self, figure: Figure, item: Item) -> float:
        kind, own = self.state.rules.armour[item.kind], self.state.kind(figure)
        at_risk = self._radioactive and not own.immune_to_radiation
        proof = kind.suit and not item.damaged and at_risk
        worth = (0.35 * max(0, kind.armour - own.armour) + 0.15 * proof) * self.turns_left
        return worth if item.id == figure.worn else worth / 3


@lru_cache(maxsize=256)
def _rough_chance(rules: ShootingRules, quality: Quality, gun: Gun) -> float:
    faces = max(1, rules.die + 1 - rules.hits_on + quality.fight + rules.short_range)
    die = min(1.0, faces / rules.die) * chance_of(gun.damage, quality.toughness)
    reach = math.sqrt((gun.short_cm + gun.long_cm) / 2 / _TYPICAL_RANGE_CM)
    return (1 - (1 - die) ** gun.dice) * reach
