"""A battle in its action phase, built from a few pieces."""

from collections import Counter
from itertools import chain

import msgspec
from msgspec.structs import replace

from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.commands import Deploy, EndActivation
from sim.battle.dice import Fate
from sim.battle.engine import Battle
from sim.battle.pipeline import check, cost_ap
from sim.battle.rules import set_up
from sim.battle.rules.scoring import score
from sim.battle.setup import HUMAN, Setup, Side, furnished, named_by
from sim.battle.state import State
from sim.content.gangs import Gang
from sim.content.library import load_ruleset
from sim.content.maps import HomeZone, Map, Marker, Terrain
from sim.content.pooling import with_natural_guns
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Grounds, Prizes, Scenario
from tests.kit.fate import ScriptedFate
from tests.kit.pieces import Placed, PlacedDisc

GANGS = ("red", "blue", "green", "gold")
#: Initiative dice for two gangs.
RED_FIRST = (6, 1)
_HOME_CM = 10


class Log(list):
    """Events, with ways to pick out those of one kind."""

    def all(self, kind):
        return [event for event in self if isinstance(event, kind)]

    def one(self, kind):
        found = self.all(kind)
        assert len(found) == 1, f"{len(found)} of {kind} in {self}"
        return found[0]


class Position(Battle):
    """A `Battle` with shorthand for tests. `battle["red.1"]` is a figure."""

    def __getitem__(self, figure_id):
        return self.state.figures[figure_id]

    def refusal(self, command):
        return check(self.state, command)

    def cost(self, command):
        return cost_ap(self.state, command)

    def kit(self, figure_id):
        """The kinds of item that a figure holds."""
        return [item.kind for item in self[figure_id].items]

    def do(self, command, dice=()):
        """Play a command that rolls exactly these dice."""
        with self.fate.script(dice):
            return Log(self.play(command))

    def end_turn(self, dice=RED_FIRST):
        """Let every figure that has yet to act do nothing.

        The dice are the bleeding rolls, then the next turn's rallies, then its initiative.
        """
        state, turn, log = self.state, self.state.turn, Log()
        with self.fate.script(dice):
            while state.turn == turn and state.decider:
                ready = (figure.id for figure in state.members(state.decider) if figure.ready)
                log += self.play(EndActivation(state.active or next(ready)))
        return log


def ruleset(changes=None):
    """The standard rules with changes such as `{"switches.burst_faults": "first_die"}`."""
    if not changes:
        return load_ruleset()
    values = msgspec.to_builtins(load_ruleset())
    for path, value in changes.items():
        *tables, key = path.split(".")
        table = values
        for name in tables:
            table = table[name]
        table[key] = value
    return msgspec.convert(values, Ruleset)


def setup_of(*things, rules=None, size=(80, 50), **map_fields):
    """The set-up that holds these figures, terrain and hiding places. No file's checks are made.

    Home zones are 10 deep: red's on the left, blue's on the right, and green's and gold's
    the middle third of the top and of the bottom.
    """
    width, height = size
    zones = {
        "red": ((_HOME_CM / 2, height / 2), (_HOME_CM, height)),
        "blue": ((width - _HOME_CM / 2, height / 2), (_HOME_CM, height)),
        "green": ((width / 2, _HOME_CM / 2), (width / 3, _HOME_CM)),
        "gold": ((width / 2, height - _HOME_CM / 2), (width / 3, _HOME_CM)),
    }
    sides = []
    for gang in GANGS:
        profiles = [t.profile for t in _only(Placed, things) if t.gang == gang]
        named = (replace(p, name=f"{gang.title()} {n}") for n, p in enumerate(profiles, 1))
        if profiles:
            members = Gang(id=gang, name=gang.title(), figures=tuple(named))
            sides.append(Side(gang, members, len(sides), HUMAN))
    # A lone gang faces blue's home.
    homes = [side.id for side in sides] + ["blue"] * (len(sides) == 1 and sides[0].id == "red")
    map_ = Map(
        name="Test table",
        width_cm=width,
        height_cm=height,
        home_zones=tuple(HomeZone(name=h, at=zones[h][0], size=zones[h][1]) for h in homes),
        terrain=_only(Terrain, things),
        hiding_places=_only(Marker, things),
        **map_fields,
    )
    # As if read from a file, so that whole numbers are floats here too.
    map_ = msgspec.convert(msgspec.to_builtins(map_), Map)
    rules = with_natural_guns(ruleset(rules), [side.gang for side in sides])
    return Setup(rules, map_, Scenario(id="scavenge", name="Scavenge"), tuple(sides))


def position(
    *things, rules=None, size=(80, 50), turn=1, first="red", seed=None, scenario=None, **map_fields
):
    """A battle at the first activation of a turn. Its dice are scripted, unless given a seed.

    Things are numbered in the order given: `red.1`, `disc_1`, `place_1`, and terrain of every
    kind together (`wall_1`, `platform_2`). The first item of a kind has the kind as its id, and
    later ones are `pistol#2` and so on. Bots count discs, so give them as many dummies as hot.
    """
    setup = setup_of(*things, rules=rules, size=size, **map_fields)
    scenario = scenario or _scenario_for(things) or setup.scenario
    wilds = named_by(scenario, setup.rules)
    state = State.of(furnished(setup.rules, setup.map, scenario, setup.sides, *wilds))
    objectives = _only(ev.PrizePlaced | ev.GroundMarked, things)
    for event in chain(set_up.map_hiding_places(state), objectives):
        apply(state, event)
    hotspots = _lay_discs(state, _only(PlacedDisc, things))
    _deploy(state, _only(Placed, things), turn)
    gangs = [side.id for side in setup.sides]
    start = gangs.index(first)
    apply(state, ev.OrderDecided((*gangs[start:], *gangs[:start])))
    apply(state, awaited := ev.Awaited(first, "action", 0))
    apply(state, ev.Scored({gang: score(state, gang) for gang in state.setup.rivals}))
    fate = ScriptedFate() if seed is None else Fate(seed)
    fate.hotspots = hotspots
    battle = Position(state, fate)
    battle.events.append(awaited)
    return battle


def _scenario_for(things):
    """Objectives are given as the events that place them."""
    prizes = Prizes() if _only(ev.PrizePlaced, things) else None
    grounds = Grounds() if _only(ev.GroundMarked, things) else None
    return Scenario(name="Test", prizes=prizes, grounds=grounds) if prizes or grounds else None


def _only(kind, things):
    return tuple(thing for thing in things if isinstance(thing, kind))


def _lay_discs(state, discs):
    by_id = {f"disc_{number}": disc for number, disc in enumerate(discs, 1)}
    for disc_id, disc in by_id.items():
        apply(state, ev.DiscPlaced(disc_id, disc.at, state.rules.set_up.disc_cm))
        if disc.cache:
            apply(state, ev.CachePlaced(disc_id.replace("disc", "cache"), disc_id, disc.at))
        if disc.face_up:
            apply(state, ev.DiscTurned(disc_id, disc.hot))
    return tuple(disc_id for disc_id, disc in by_id.items() if disc.hot)


def _deploy(state, figures, turn):
    made, changes = Counter(), {}

    def item_id(kind):
        made[kind] += 1
        return kind if made[kind] == 1 else f"{kind}#{made[kind]}"

    for placed in figures:
        figure_id = state.reserves(placed.gang)[0]
        event = set_up.deployment(state, placed.gang, Deploy(figure_id, placed.at))
        apply(state, replace(event, item_ids=tuple(map(item_id, event.items))))
        changes[figure_id] = dict(placed.state)
    apply(state, ev.TurnStarted(turn))
    for figure_id, fields in changes.items():
        _adjust(state, state.figures[figure_id], fields)


def _adjust(state, figure, fields):
    faults, found = fields.pop("faults", {}), fields.pop("found", ())
    assert {*faults, *found} <= {item.id for item in figure.items}, "no such item"
    figure.items = tuple(
        replace(i, fault=faults.get(i.id), bought_by=None if i.id in found else i.bought_by)
        for i in figure.items
    )
    figure.level = state.table.level_at(figure.at)
    # What the other fields imply comes first, so that a test can still overrule it.
    figure.ap = fields.get("allowance", figure.allowance)
    figure.irradiated = figure.ap < figure.normal_allowance
    if fields.get("status", "standing") != "standing" or fields.get("panicked"):
        figure.ap, figure.acted = 0, True
    for name, value in fields.items():
        setattr(figure, name, value)
    fits = state.table.floor(figure.radius, figure.level).fits_at(figure.at)
    assert fits, f"{figure.id} cannot stand at {figure.at}"
