"""A small table, and an event of every kind that could be shown on it."""

from sim.battle import events as ev
from sim.battle.commands import EndActivation
from sim.content.scenarios import Grounds, Prizes
from tests.kit import blue, disc, place, red, wall
from tests.kit.wilds import BEAST, haunted

ME, YOU, FALLEN = "red.1", "blue.1", "blue.2"
PATH = ((10, 10), (15, 20), (20, 20))
ITEM = ME, "pistol", "pistol", 2
GROUND, PRIZE = ev.GroundMarked("ground_1", (10, 30), 5), ev.PrizePlaced("prize_1", (25, 8), True)


def table():
    return haunted(
        red((20, 20), "pistol", roles=["leader"]),
        blue((30, 20), "knife"),
        blue((30, 30), "axe", status="down"),
        disc((45, 20), hot=True, face_up=True, cache=True),
        place((20, 30)),
        wall(46, 5, 49, 35),
        GROUND,
        PRIZE,
        size=(60, 40),
        at=(55, 35),
        scenario={"prizes": Prizes(), "grounds": Grounds()},
    ).state


def shot(gun):
    return ev.Shot(
        figure=ME, target=YOU, weapon=gun, item_id=gun, ap=3, range_cm=7.5, aimed=False,
        overwatch=False,
    )  # fmt: skip


EVENTS = [
    ev.BattleStarted(ev.LOG_FORMAT, 1, table().setup),
    ev.Commanded("red", EndActivation(ME)),
    ev.Awaited("red", "action", 0),
    ev.HidingPlaceAdded("place_1", (20, 30), "crate"),
    ev.HotspotsRolled(1),
    ev.DiscPlaced("disc_1", (45, 20), 10),
    ev.FigureDeployed(
        figure=ME, gang="red", name="Red 1", at=(20, 20), base_cm=2.5, quality="average",
        allowance=6, roles=(), skills=(), items=(), item_ids=(), worn=None,
    ),
    ev.TurnStarted(2),
    ev.InitiativeRolled("red", 3, {}),
    ev.OrderDecided(("red", "blue")),
    ev.ActivationStarted(ME, 6),
    ev.ActivationEnded(ME),
    ev.GangWithdrew("red"),
    ev.BleedingRolled(FALLEN, 3, False),
    ev.BattleEnded(None, {}, 8, (), {}),
    *(ev.Moved(ME, PATH, 1, how, None) for how in ("walk", "leap", "fall")),
    ev.Moved(ME, ((20, 20), (20, 20)), 0, "stand", None),
    ev.AbilityChecked(ME, "leap", (4, 5), {}, True, 1),
    ev.Stumbled(ME),
    ev.LeftTable(ME, 1),
    shot("shotgun"),
    ev.HitRolled(ME, YOU, 6, {}, True),
    shot("laser_rifle"),
    ev.HitRolled(ME, YOU, 1, {}, False),
    ev.WeaponProblem(ME, "pistol", "pistol", 3, "jammed"),
    ev.JamCleared(*ITEM),
    ev.Reloaded(*ITEM),
    ev.RepairRolled(*ITEM, (5,), {}, True),
    ev.OverwatchSet(*ITEM),
    ev.OverwatchEnded(ME, "fired"),
    ev.GrenadeThrown(ME, "frag_grenade", "frag_grenade", 3, (32, 22), (2,), {}, False),
    ev.GrenadeScattered(ME, (1, 2), 1, (32, 19)),
    ev.GrenadeExploded(ME, (32, 19), 3, (YOU,)),
    ev.Fought(ME, YOU, 2),
    ev.FightRolled(ME, None, (6, 5), {}, 11),
    ev.FightRolled(YOU, "knife", (1, 2), {}, 3),
    ev.WoundRolled(YOU, (4, 4), {}, 8, 7, False),
    ev.Finished(ME, FALLEN, 2),
    ev.SuitDamaged(YOU, "nbc_suit", "nbc_suit"),
    ev.StatusChanged(FALLEN, "down", "shot"),
    ev.GangShaken("blue"),
    ev.ReactionTested(YOU, "gory", (1, 2), {}, False),
    ev.Panicked(YOU),
    ev.Rallied(YOU),
    ev.Searched(ME, "place_1", 3, 7, {}, 2),
    ev.LootFound(ME, (3, 4), "anti_rad", 2, ("a", "b")),
    ev.BodyLooted(ME, FALLEN, 5, (ev.LootedItem("axe", "axe", 4, True),)),
    ev.ItemPassed(YOU, FALLEN, "knife", "knife", 0, YOU),
    ev.ArmourDonned(*ITEM),
    ev.Scanned(ME, "disc_1", 2),
    ev.DiscTurned("disc_1", True),
    ev.DiscRemoved("disc_1"),
    ev.Irradiated(ME, "disc_1", 5, 5),
    ev.RadiationResisted(ME, "disc_1", "suit", False),
    ev.AntiRadUsed(*ITEM, ME, 6),
    ev.Pinned(YOU, 2, "shot"),
    ev.Wounded(YOU, 1),
    ev.Blasted(ME, (32, 19), 3, (YOU,)),
    ev.CachePlaced("cache_1", "disc_1", (45, 20)),
    ev.CacheLocated(ME, "cache_1"),
    ev.CacheTaken(ME, "cache_1", 3),
    ev.CacheDropped(FALLEN, "cache_1", (30, 30), None),
    GROUND,
    ev.GroundHeld("ground_1", "red", 5),
    PRIZE,
    ev.PrizeTaken(ME, "prize_1", 1, 0),
    ev.PrizeDropped(ME, "prize_1", (20, 20), None),
    ev.PrizeSecured(ME, "prize_1", 30),
    ev.BurrowMarked((50, 35)),
    ev.NoiseMade(ME, (20, 20), 35, (BEAST,), 1),
    ev.AlarmRose(3),
    ev.ArrivalsMarked(("the_wilds.2",), ((50, 35),)),
    ev.CreatureTurned(BEAST, ME),
    ev.DiscDrifted("disc_1", (45, 24)),
    ev.Scored({}),
]  # fmt: skip
