"""Seeded battles between random bots, on a table so crowded that everything happens."""

from functools import cache

from sim.ai.bots.random_bot import RandomBot
from sim.battle.apply import apply
from sim.battle.commands import Move, Withdraw
from sim.battle.engine import Battle
from sim.battle.state import State
from sim.content.maps import Terrain
from sim.match import play_out
from tests.battle.rules.book import CORE_NUMBERS
from tests.kit import barricade, blue, gap, gold, green, place, platform, red, rough, setup_of, wall

SEEDS = range(9)
_SIZE = 44, 40
_TERRAIN = (
    barricade(11, 3, 12, 14),
    barricade(32, 26, 33, 37, cover="heavy"),
    gap(11, 26, 13.5, 36),
    gap(30.5, 5, 33, 14),
    platform(14, 14, 20, 21, hiding_place=True),
    platform(22, 14, 27.5, 19),
    wall(21, 25, 27, 26),
    Terrain(kind="wall", at=(35, 20), size=(1, 5), angle=25),
    rough(12, 21, 19, 28),
    *(place(at) for at in ((6, 10), (6, 30), (39, 10), (39, 30), (22, 5), (22, 35))),
)
_RULES = CORE_NUMBERS | {
    "turn.last_turn": 5,
    "set_up.hotspot_die": 2,
    "set_up.disc_cm": 5,
    "set_up.marker_from_home_cm": 2,
    "shooting.pin_ap": 2,
    "radiation.shock_ap": 2,
    "scoring.cache": 20,
    "scoring.sickness": 8,
}
_OTHER_SWITCHES = {
    "switches.remove_dummies": False,
    "switches.burst_faults": "first_die",
    "switches.passes_per_turn": 2,
}


class _Brawler(RandomBot):
    """Drags its down friends, and as blue withdraws late on: chance alone seldom does either."""

    def decide(self, view):
        if (view.gang, view.state.turn, view.state.active) == ("blue", 4, None):
            return Withdraw()
        dice, ready = view.dice(), [f for f in view.state.members(view.gang) if f.ready]
        for figure in ready if view.state.phase == "action" else ():
            away = tuple(n + dice.roll(13) - 7 for n in figure.at)
            for friend in (f for f in view.state.members(view.gang) if f.status == "down"):
                for move in (Move(figure.id, [away], friend.id), Move(figure.id, [friend.at])):
                    if not view.check(move):
                        return move
        return super().decide(view)


def _gang(colour, mixed_bases):
    at, big, small = (0, 0), *((4.0, 1.5) if mixed_bases else (None, None))
    return [
        colour(at, "pistol", "radiation_detector", "anti_rad", roles=["leader", "medic"]),
        colour(at, "submachine_gun", "hazmat_suit", "combat_armour", roles=["tech"], base_cm=big),
        colour(at, "frag_grenade", "frag_grenade", quality="green", skills=["runner"]),
        colour(at, "axe", "anti_rad", skills=["long_jumper", "scavenger"], base_cm=small),
        colour(at, "auto_pistol", "medical_kit", quality="green", skills=["radiation_resistance"]),
    ]


@cache
def brawl(seed) -> Battle:
    """Two, three or four gangs. Shared between tests, so do not play on in it."""
    colours = (red, blue, green, gold)[: 2 + seed % 3]
    figures = [figure for colour in colours for figure in _gang(colour, seed % 2)]
    rules = _RULES | (_OTHER_SWITCHES if seed % 4 == 3 else {})
    setup = setup_of(*figures, *_TERRAIN, rules=rules, size=_SIZE)
    return play_out(setup, seed, {side.id: _Brawler() for side in setup.sides})


def steps(battle):
    """Each event, with the states before and after it."""
    after = State.of(battle.state.setup)
    for event in battle.events:
        before, after = after, after.copy()
        apply(after, event)
        yield before, event, after
