"""A gang's score, item by item."""

from collections import Counter
from typing import NamedTuple

from sim.battle.rules.scoring import SOURCES, Award
from sim.battle.state import Figure, Item, State
from sim.content.ruleset import Ruleset
from sim.content.scenarios import Scoring
from sim.narration.names import ap_cost, kinds_listed, listed, plural, sentence, words

# A source that is not here is called by its name.
_LABELS = {"felled": "Enemies felled", "last_standing": "Last gang standing"}


class Part(NamedTuple):
    label: str
    points: float
    items: list[tuple[str, float]]


def itemised(state: State, gang: str) -> list[Part]:
    """Return the parts of a score, as the log last gave it."""
    parts = []
    for name in sources_in_play(state):
        awards = [award for award in SOURCES[name](state, gang) if award.points]
        rows = _rows(state, gang, name, awards)
        label = _LABELS.get(name, sentence(words(name)))
        parts.append(Part(label, getattr(state.gangs[gang].score, name), rows))
    return parts


def sources_in_play(state: State) -> list[str]:
    """Return the names of the sources that the rules and the scenario give points for."""
    points = state.rules.scoring
    used = {
        "objectives": state.grounds or state.prizes or state.setup.scenario.mission,
        "caches": state.caches,
        "scans": points.scan or (points.locating and state.caches),
        "sickness": points.sickness and state.rules.switches.radiation,
    }
    return [name for name in SOURCES if used.get(name, True)]


def breakdown(state: State, gang: str) -> str:
    """Return a line for each part and each of its items, with a tab before the points."""
    lines = []
    for part in itemised(state, gang):
        lines.append(f"{part.label}\t{part.points:g}")
        lines += [f"· {what} ({points:g})" for what, points in part.items]
    return "\n".join(lines)


def scan_reward(rules: Ruleset, changes: Scoring | None = None) -> str:
    """Return a sentence on what a scan gains, for wherever scans are explained."""
    gains = [f"scores {rules.scoring.scan}"] * bool(rules.scoring.scan)
    if rules.scoring.cache and rules.scoring.locating:
        points = (changes or Scoring()).as_loot(rules.scoring.locating)
        gains.append(f"scores {points} for locating the cache")
    if rules.scoring.cache and rules.ap.quick_dig < rules.ap.dig:
        cache = "it" if rules.scoring.locating else "the cache"
        gains.append(f"lets its gang take {cache} for {ap_cost(rules.ap.quick_dig)}")
    return f"A scan {listed(gains or ['tells a hotspot from a dummy'])}."


def _rows(state: State, gang: str, source: str, awards: list[Award]) -> list[tuple[str, float]]:
    rows: list[tuple[str, float]] = []
    things: Counter[tuple[str, str, float]] = Counter()
    for points, by in awards:
        match by:
            case Item():
                things[by.kind, ", used" * (by in state.gangs[gang].used), points] += 1
            case Figure():
                lost = f"{by.normal_allowance - by.allowance} AP lost"
                note = lost if source == "sickness" else by.status
                rows.append((f"{by.name}, {note}", round(points, 2)))
            case "disc" | "cache":
                count = awards.count(Award(points, by))
                rows = [(plural(count, by), points * count)]
            case _ if by:
                rows.append((sentence(words(by)), points))
    kit = [
        (sentence(kinds_listed(state, [kind] * count)) + note, points * count)
        for (kind, note, points), count in things.items()
    ]
    return rows + sorted(kit, key=lambda row: -row[1])
