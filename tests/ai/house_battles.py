"""A tiny battle under house rules, played by the AI and told in words."""

from msgspec.structs import replace

from sim.battle.engine import Battle
from sim.battle.setup import make_setup
from sim.battle.state import State
from sim.content.gangs import Gang, Profile
from sim.content.map_check import map_problems
from sim.content.maps import HomeZone, Map, Marker, Terrain
from sim.content.reader import ContentError
from sim.content.scenarios import Scenario
from sim.match import run
from sim.narration.account import account
from sim.narration.glossary import Glossary
from sim.narration.story import Storyteller

TABLE = Map(
    name="Yard",
    width_cm=70,
    height_cm=50,
    home_zones=(
        HomeZone(name="West", at=(7, 25), size=(14, 44)),
        HomeZone(name="East", at=(63, 25), size=(14, 44)),
    ),
    terrain=(
        Terrain(kind="wall", at=(30, 12), size=(1, 12)),
        Terrain(kind="barricade", at=(42, 30), size=(1, 8)),
        Terrain(kind="platform", at=(35, 42), size=(9, 5), hiding_place=True),
        Terrain(kind="gap", at=(22, 32), size=(2, 8)),
        Terrain(kind="rough", at=(46, 12), size=(8, 8)),
    ),
    hiding_places=(Marker((35, 25)),),
)
MOST_COMMANDS = 1500


def _gang(random, rules, name):
    def figure(number, roles):
        kit = random.choice(list(rules.guns)), *random.sample(list(rules.items), 3)
        skills = tuple(random.sample(list(rules.skill_costs), 1))
        return Profile(f"{name} {number}", random.choice(list(rules.qualities)), roles, skills, kit)

    return Gang(id=name, name=name, figures=(figure(1, ("leader",)), figure(2, ("medic", "tech"))))


def fight(random, rules, players=("normal", "easy"), turns=3):
    """None if the rules leave no room on the table, which the user would be told."""
    gangs = [_gang(random, rules, name) for name in ("rats", "crows")]
    if any(map_problems(TABLE, replace(rules, gangs=replace(rules.gangs, most_figures=2)))):
        return None
    try:
        setup = make_setup(rules, TABLE, Scenario(name="Short", turns=turns), gangs, players)
    except ContentError:
        return None
    Glossary(rules)
    battle, teller = Battle.start(setup, random.randrange(1000)), Storyteller(setup)
    list(teller.tell(list(battle.events)))
    for commands, events in enumerate(run(battle)):
        assert commands < MOST_COMMANDS, "the battle has stalled"
        list(teller.tell(events))
    account(State.of(setup), battle.events)
    return battle
