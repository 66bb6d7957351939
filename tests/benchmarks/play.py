"""How Scavenge plays, what its rules reward, and how strong each level of the AI is."""

from sim.battle.draw import Pool
from sim.lab.estimates import Rate
from sim.lab.pacing import Pacing
from sim.lab.series import Series
from tests.ai.awkward_maps import corridors, dungeon, empty_table, maze
from tests.benchmarks.fairness import battles_of
from tests.benchmarks.rates import outcomes, percent, rates

SEED = 1_400_000
GENERATED, ALTERED, AWKWARD = 48, 48, 4
#: By the personality in `without`: what it does, the wilds, and the most that it should win.
WITHOUT = {
    "fear": ("Ignores radiation", "off", 35),
    "stepping": ("Never steps on a face-down disc or a hotspot", "off", 45),
    "scan": ("Never scans", "off", 47),
    "search": ("Never searches", "off", 46),
    "leap": ("Never leaps", "off", 48),
    "hearing": ("Is deaf to noise, with `--wilds stirring`", "stirring", 43),
}
LEVELS, LEVEL_BATTLES = [("hard", "normal"), ("normal", "easy")], 64


def _measures(battles):
    pacing = Pacing()
    for battle in battles:
        pacing.add(battle)
    return {measure.id: measure for measure in pacing.measures("scavenge")}


def _number(measure, number):
    return f"{number:.0%}" if measure.unit == "share" else f"{number:.3g}"


def _figure(measure):
    if measure.unit == "share":
        return percent(measure)
    return "{:.2f} ({:.2f} to {:.2f})".format(measure.value, *measure.interval).replace(".00", "")


def _target(measure):
    least, most = (n is not None and _number(measure, n) for n in (measure.least, measure.most))
    return (
        f"{least} to {most}"
        if least and most
        else f"{least} or more"
        if least
        else f"{most} at most"
    )


def pacing():
    shipped = _measures(battles_of("scavenge"))
    series = Series(Pool.load(2, map_name="generated"), ("normal",) * 2, SEED)
    generated = _measures(outcomes(series, GENERATED))
    yield "Measure", "Shipped maps", "Target", "Verdict", "Generated maps"
    for key, each in shipped.items():
        if each.verdict:
            yield each.words, _figure(each), _target(each), each.verdict, _figure(generated[key])


def _wins(pool, bots, battles):
    played = outcomes(Series(pool, bots, SEED, compared="bots"), battles)
    fell = sum(each.share(min(each.seats)) for each in played)
    # A clean sweep has no spread to give an interval.
    wins = rates(played, lambda _, seat: seat.bot)[0] if 0 < fell < battles else Rate(battles, fell)
    return percent(wins), f"{fell:g} of {battles}"


def altered_bots():
    pool = Pool.load(2)
    yield "A bot that", "Wins", "As they fell", "Target"
    for name, (does, wilds, most) in WITHOUT.items():
        bots = f"normal:tests/benchmarks/without/{name}.toml", "normal:balanced"
        yield does, *_wins(pool._replace(wilds=wilds), bots, ALTERED), f"{most}% at most"
    grabber = _wins(pool, ("tests.benchmarks.grabber:Grabber", "normal"), 16)
    yield "Takes what is near, and withdraws in turn 3 or 4", *grabber, "25% at most"


def levels():
    yield "Bot", "Against", "Wins", "As they fell"
    for bots in LEVELS:
        yield *(f"`{bot}`" for bot in bots), *_wins(Pool.load(2), bots, LEVEL_BATTLES)


def awkward_tables():
    pool = Pool.load(2)
    tables = {
        "Corridors one base wide": corridors(),
        "A maze": maze(),
        "An imported dungeon": dungeon(),
        "An empty table of 300 cm": empty_table(),
    }
    yield "Table", "Activations that are idle"
    yield "The shipped maps", f"{_measures(battles_of('scavenge'))['idle'].value:.1%}"
    for name, map_ in tables.items():
        series = Series(pool._replace(maps=(map_,)), ("normal",) * 2, SEED)
        yield name, f"{_measures(outcomes(series, AWKWARD))['idle'].value:.1%}"
