"""The odds that players are shown equal what the resolver gives, and what icepool works out."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import d, d6

from sim.battle import commands as cmd
from sim.battle import events as ev
from sim.battle.apply import apply
from sim.battle.dice import Fate
from sim.battle.pipeline import resolve
from sim.battle.rules.ability import ability_chance, ability_modifiers
from sim.battle.rules.close_combat import fight_odds, fighters
from sim.battle.rules.faults import repair_chance
from sim.battle.rules.grenades import throw_chance
from sim.battle.rules.shooting import burst_of, shot_odds
from sim.battle.rules.wounds import wound_odds
from sim.content.fields import parse_dice
from tests.battle.rules.book import BYSTANDER, HERE, east, north, table
from tests.kit import Log, barricade, blue, red

SANDBAGS = barricade(30, 20, 31, 30, cover="heavy")
QUALITY = {"green": -1, "average": 0, "veteran": 1, "elite": 2, "hero": 3}


class Branching(Fate):
    """Follows some choices, then takes the first way at each fork and notes the others."""

    def __init__(self, choices):
        super().__init__(0)
        self.choices, self.taken, self.untried, self.chance = choices, [], [], Fraction(1)

    def _choose(self, ways):
        depth = len(self.taken)
        if depth >= len(self.choices):
            self.untried += [[*self.taken, other] for other in range(1, len(ways))]
        self.taken.append(self.choices[depth] if depth < len(self.choices) else 0)
        result, chance = ways[self.taken[-1]]
        self.chance *= chance
        return result

    def roll(self, sides):
        return self._choose([(face, Fraction(1, sides)) for face in range(1, sides + 1)])

    def rolls(self, dice):
        """Rolls with the same total are one way, or a burst would have a million."""
        number, sides, _ = parse_dice(dice)
        rolls = list(product(range(1, sides + 1), repeat=number))
        examples, counts = {sum(roll): roll for roll in rolls}, Counter(map(sum, rolls))
        return self._choose([(examples[t], Fraction(n, len(rolls))) for t, n in counts.items()])


def every_roll(battle, command):
    """A function that gives the chance of anything, over every way that a command can go."""
    assert battle.refusal(command) is None
    outcomes, untried = [], [[]]
    while untried:
        state, fate, log = battle.state.copy(), Branching(untried.pop()), Log()
        for event in resolve(state, fate, command):
            apply(state, event)
            log.append(event)
        untried += fate.untried
        outcomes.append((fate.chance, state.figures, log))
    assert sum(chance for chance, *_ in outcomes) == 1
    return lambda happens: sum(chance for chance, *outcome in outcomes if happens(*outcome))


def agree(shown, resolved, independent):
    assert resolved == independent
    assert shown == pytest.approx(float(resolved))


@pytest.mark.parametrize(
    ("gun", "dice", "options", "things", "hits_on", "wound", "switch"),
    [
        ("pistol", 1, {}, [blue(east(10))], 5, 2 @ d6, "every_die"),
        ("shotgun", 1, {"aim": True}, [blue(east(3), "combat_armour")], 3, 3 @ d6 - 2, "every_die"),
        ("heavy_pistol", 1, {}, [blue(east(10)), SANDBAGS], 6, 2 @ d6 + 1, "every_die"),
        ("assault_rifle", 2, {}, [blue(east(10))], 5, 2 @ d6 + 1, "every_die"),
        ("auto_pistol", 2, {}, [blue(east(20))], 6, 2 @ d6, "first_die"),
        (
            "submachine_gun",
            2,
            {"dice": 2},
            [blue(east(30), "nbc_suit")],
            6,
            2 @ d6 - 1,
            "every_die",
        ),
        ("submachine_gun", 3, {}, [blue(east(30))], 6, 2 @ d6, "every_die"),
    ],
)
def test_shot_odds(gun, dice, options, things, hits_on, wound, switch):
    battle = table(red(HERE, gun), *things, rules={"switches.burst_faults": switch})
    command = cmd.Shoot("red.1", "blue.1", gun, **options)
    shown = shot_odds(
        battle.state, battle["red.1"], battle["blue.1"], burst_of(battle.state, command)
    )
    chance = every_roll(battle, command)

    def burst(left):
        if not left:
            return "nothing"
        rest = burst(left - 1)
        hit = wound.map(lambda total: "dead" if total >= 10 else "down" if total >= 7 else rest)
        faults = switch == "every_die" or left == dice
        problem = d6.map(lambda face: "fault" if faults and face <= 4 else rest)
        return d6.map(lambda face: problem if face == 1 else hit if face >= hits_on else rest)

    ends = burst(dice).probability
    agree(
        shown.hit,
        chance(lambda _, log: log.all(ev.HitRolled)[0].hit),
        d6.probability(">=", hits_on),
    )
    agree(shown.fell, chance(lambda f, _: not f["blue.1"].standing), ends("down") + ends("dead"))
    agree(shown.kill, chance(lambda f, _: f["blue.1"].status == "dead"), ends("dead"))
    agree(shown.fault, chance(lambda f, _: f["red.1"].items[0].fault), ends("fault"))


@pytest.mark.parametrize(
    ("things", "lead", "fells", "felled"),
    [
        ([red(HERE), blue(east(0))], 0, 2 @ d(4) >= 7, 2 @ d(4) >= 7),
        (
            [red(HERE, "knife", "nbc_suit"), blue(east(0), "axe", quality="hero"),
             red(north(0, of=east(0)), quality="hero")],
            1 + 1 - 2, 2 @ d6 >= 9, 2 @ d6 + 2 - 1 >= 7,
        ),
        ([red(HERE, "pistol", allowance=5), blue(east(0), "knife")],
         -2, 2 @ d6 - 1 >= 7, 2 @ d6 >= 7),
    ],
)  # fmt: skip
def test_fight_odds(things, lead, fells, felled):
    battle = table(*things)
    shown = fight_odds(battle.state, *fighters(battle.state, battle["red.1"], battle["blue.1"]))
    chance, margin = every_roll(battle, cmd.Fight("red.1", "blue.1")), 2 @ d6 + lead - 2 @ d6
    win, lose = margin.probability(">", 0), margin.probability("<", 0)

    def wounds(victim):
        return chance(lambda _, log: [w.figure for w in log.all(ev.WoundRolled)] == [victim])

    agree(shown.win, wounds("blue.1"), win)
    agree(shown.lose, wounds("red.1"), lose)
    agree(shown.fell, chance(lambda f, _: not f["blue.1"].standing), win * fells.probability(True))
    agree(
        shown.felled, chance(lambda f, _: not f["red.1"].standing), lose * felled.probability(True)
    )


@pytest.mark.parametrize(
    ("victim", "cover", "needed"),
    [
        (blue(east(10)), [], 7),
        (blue(east(10), "combat_armour", quality="elite"), [], 10),
        (blue(east(10), quality="hero"), [SANDBAGS], 10),
    ],
)
def test_wound_odds(victim, cover, needed):
    battle = table(red(HERE, "shotgun"), victim, *cover)
    shown = wound_odds(battle.state, battle["blue.1"], "3D6", heavy_cover=bool(cover))
    chance = every_roll(battle, cmd.Shoot("red.1", "blue.1", "shotgun"))
    hit = chance(lambda _, log: log.all(ev.WoundRolled))
    fell = chance(lambda f, _: not f["blue.1"].standing) / hit
    kill = chance(lambda f, _: f["blue.1"].status == "dead") / hit
    agree(shown.fell, fell, (3 @ d6).probability(">=", needed))
    agree(shown.kill, kill, (3 @ d6).probability(">=", needed + 3))


@pytest.mark.parametrize("sick", [False, True])
@pytest.mark.parametrize("quality", QUALITY)
def test_ability_chance(quality, sick):
    medic = red(HERE, quality=quality, roles=["medic"], irradiated=sick)
    battle = table(medic, red(north(0), status="down"), BYSTANDER, barricade(21.5, 20, 22.5, 30))
    for command, roll, bonus in (
        (cmd.Leap("red.1", (24, 25)), "leap", 0),
        (cmd.FirstAid("red.1", "red.2"), "first_aid", 2),
    ):
        agree(
            ability_chance(battle.state, ability_modifiers(battle.state, battle["red.1"], roll)),
            every_roll(battle, command)(lambda _, log: log.one(ev.AbilityChecked).passed),
            (2 @ d6 + QUALITY[quality] + bonus - sick).probability(">=", 9),
        )


@pytest.mark.parametrize(
    ("fields", "bonus"),
    [({}, 0), ({"quality": "hero"}, 2), ({"quality": "green", "allowance": 4}, -2)],
)
def test_throw_chance(fields, bonus):
    battle = table(red((5, 5), "frag_grenade", **fields), BYSTANDER)
    chance = every_roll(battle, cmd.Throw("red.1", (25, 5), "frag_grenade"))
    agree(
        throw_chance(battle.state, battle["red.1"]),
        chance(lambda _, log: log.one(ev.GrenadeExploded).at == (25, 5)),
        (d6 + bonus).probability(">=", 4),
    )


@pytest.mark.parametrize(("tools", "bonus"), [("axe", 0), ("tool_kit", 1), ("deluxe_tool_kit", 2)])
def test_repair_chance(tools, bonus):
    battle = table(
        red(HERE, "pistol", tools, roles=["tech"], faults={"pistol": "broken"}), BYSTANDER
    )
    chance = every_roll(battle, cmd.Repair("red.1", "pistol"))
    agree(
        repair_chance(battle.state, battle["red.1"]),
        chance(lambda f, _: f["red.1"].items[0].fault is None),
        (d6 + bonus - 1).probability(">=", 4),
    )
