"""A gang's score, item by item."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from sim.battle.rules.objectives import defends, standing_points
from sim.battle.rules.scoring import item_points, score
from sim.battle.state import State
from sim.narration.names import kinds_listed, plural, sentence


class Part(NamedTuple):
    label: str
    points: float
    items: list[tuple[str, float]]


def itemised(state: State, gang: str) -> list[Part]:
    """As the log last gave it."""
    record = state.gangs[gang]
    points = record.score
    scans: list[tuple[str, float]] = [(plural(record.scans, "disc"), points.scans)]
    objectives = [Part("Objectives", points.objectives, _objectives(state, gang))]
    return [
        *(objectives if state.grounds or state.prizes else ()),
        Part("Loot", points.loot, _loot(state, gang)),
        Part("Scans", points.scans, scans if record.scans else []),
        Part("Enemies felled", points.felled, _felled(state, gang)),
        Part("Last gang standing", points.last_standing, []),
    ]


def breakdown(state: State, gang: str) -> str:
    """A line for each part and each of its items, with a tab before the points."""
    lines = []
    for part in itemised(state, gang):
        lines.append(f"{part.label}\t{part.points:g}")
        lines += [f"· {what} ({points:g})" for what, points in part.items]
    return "\n".join(lines)


def _objectives(state: State, gang: str) -> list[tuple[str, float]]:
    record = state.gangs[gang]
    rows: dict[str, float] = {
        "Ground held": record.ground_points,
        "Prizes won": record.prize_points,
        "Prizes kept" if defends(state, gang) else "Prizes in hand": standing_points(state, gang),
    }
    return [(what, points) for what, points in rows.items() if points]


def _loot(state: State, gang: str) -> list[tuple[str, float]]:
    held = [(item, "") for figure in state.members(gang) for item in figure.items]
    used = [(item, ", used") for item in state.gangs[gang].used]
    counted = Counter((i.kind, note, item_points(state, i, gang)) for i, note in held + used)
    loot: list[tuple[str, float]] = [
        (sentence(kinds_listed(state, [kind] * count)) + note, points * count)
        for (kind, note, points), count in counted.items()
        if points
    ]
    return sorted(loot, key=lambda row: -row[1])


def _felled(state: State, gang: str) -> list[tuple[str, float]]:
    # What each is worth is what the engine would score if there were nobody else.
    shares = (
        (figure, score(replace(state, figures={key: figure}), gang).felled)
        for key, figure in state.figures.items()
    )
    return [(f"{figure.name}, {figure.status}", points) for figure, points in shares if points]
