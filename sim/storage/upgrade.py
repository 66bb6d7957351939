"""Bringing older files up to date as they are opened. No other module knows an older format.

Each step takes a file's lines as plain JSON values and gives those of the next format. It uses none
of today's rules or types, so it goes on saying what its own release would have said. It gives each
line before it looks into it, so the reader has by then refused one that is damaged.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any

Line = dict[str, Any]
Lines = Iterator[Line]
#: By the format that each upgrades from.
Steps = Mapping[int, Callable[[Lines], Lines]]


def _add_scores(lines: Lines) -> Lines:
    """Format 1 gave only the final scores, and left the rest to be worked out by its rules."""
    first = next(lines)
    yield first | {"format": 2}
    keeper = _FirstScorekeeper(first["setup"])
    scores = keeper.scores()
    for line in lines:
        yield line
        if keeper.notice(line) and scores != (scores := keeper.scores()):
            yield {"type": "scored", "scores": scores}


def _hide_seed(lines: Lines) -> Lines:
    """In format 1 a generated map's description ended with the seed, which a bot could read."""
    first = next(lines)
    with suppress(LookupError, TypeError, AttributeError):
        map_ = first["setup"]["map"]
        map_["description"] = map_["description"].removesuffix(f" Seed {first['seed']}.")
    return chain([first], lines)


BATTLE_STEPS: Steps = {1: lambda lines: _add_scores(_hide_seed(lines))}
CAMPAIGN_STEPS: Steps = {}


class _FirstScorekeeper:
    """The scoring of format 1."""

    def __init__(self, setup: Line) -> None:
        self._rules, self._scenario = setup["rules"], setup["scenario"]
        self._changes = self._scenario.get("scoring", {})
        self._gangs = [side["id"] for side in setup["sides"]]
        self._begun = False
        self._figures: dict[str, Line] = {}
        self._items: dict[str, Line] = {}
        # Whoever has each prize on the table; None while it lies there.
        self._carriers: dict[str, str | None] = {}
        self._scans: Counter[str] = Counter()
        self._banked: Counter[str] = Counter()

    def notice(self, line: Line) -> bool:
        """Whether the line could have changed a score."""
        figure = self._figures.get(line.get("figure", ""), {})
        match line["type"]:
            case "figure_deployed":
                self._figures[line["figure"]] = line | {"status": "standing", "felled_by": None}
                for key, kind in zip(line["item_ids"], line["items"], strict=True):
                    self._items[key] = {"kind": kind, "owner": line["gang"], "holder": line["gang"]}
                return False
            case "prize_placed":
                self._carriers[line["prize"]] = None
            case "turn_started":
                self._begun = True
            case "status_changed":
                self._change_status(figure, line)
            case "scanned":
                self._scans[figure["gang"]] += 1
            case "loot_found" | "body_looted":
                self._take_items(figure["gang"], line)
            case "ground_held":
                self._banked[line["gang"]] += line["points"]
            case "prize_taken" | "prize_dropped" | "prize_secured":
                self._move_prize(figure["gang"], line)
            case _:
                return False
        return True

    def scores(self) -> dict[str, Line]:
        return {gang: self._score(gang) for gang in self._gangs}

    def _change_status(self, figure: Line, line: Line) -> None:
        figure["status"] = line["status"]
        if line["status"] == "standing":
            figure["felled_by"] = None
        elif line.get("by") and line["status"] != "gone":
            figure["felled_by"] = self._figures[line["by"]]["gang"]

    def _take_items(self, gang: str, line: Line) -> None:
        for key in line.get("item_ids", ()):
            self._items[key] = {"kind": line["item"], "owner": None, "holder": gang}
        for item in line.get("items", ()):
            self._items[item["item_id"]]["holder"] = gang if item["kept"] else None

    def _move_prize(self, gang: str, line: Line) -> None:
        self._banked[gang] += line.get("points", 0)
        self._carriers[line["prize"]] = gang if line["type"] == "prize_taken" else None
        if line["type"] == "prize_secured":
            del self._carriers[line["prize"]]

    def _score(self, gang: str) -> Line:
        points, figures = self._rules["scoring"], self._figures.values()
        held = (item for item in self._items.values() if item["holder"] == gang != item["owner"])
        standing = {figure["gang"] for figure in figures if figure["status"] == "standing"}
        parts = {
            "loot": sum(self._item_points(item["kind"]) for item in held),
            "scans": points["scan"] * self._scans[gang],
            "felled": sum((self._felling_points(figure, gang) for figure in figures), 0.0),
            "last_standing": points["last_standing"] * (standing == {gang}) * self._begun,
            "objectives": self._banked[gang] + self._prize_points(gang),
        }
        total = math.floor(sum(parts.values()) + 1e-6)
        return parts | {"felled": round(parts["felled"], 2), "total": total}

    def _item_points(self, kind: str) -> int:
        tables = (self._rules[name] for name in ("gear", "armour", "blades", "grenades", "guns"))
        cost: float = next(table[kind]["cost"] for table in tables if kind in table)
        return math.ceil(cost * float(self._changes.get("loot_times", 1)) - 1e-6)

    def _felling_points(self, figure: Line, gang: str) -> float:
        if figure["gang"] == gang or figure["status"] not in ("down", "dead"):
            return 0.0
        cost = self._rules["qualities"][figure["quality"]]["cost"]
        if kind := figure.get("kind"):
            cost += self._rules["kinds"][kind]["cost"]
        points = (
            cost * self._rules["scoring"]["felled_share"] * self._changes.get("felled_times", 1)
        )
        points += self._changes.get("leader_bounty", 0) * ("leader" in figure["roles"])
        if figure["felled_by"] in (None, figure["gang"]):
            return float(points / (len(self._gangs) - 1))
        return float(points * (figure["felled_by"] == gang))

    def _prize_points(self, gang: str) -> int:
        terms, carriers = self._scenario.get("prizes") or {}, [*self._carriers.values()]
        defends = self._scenario.get("defender_cm") is not None and gang == self._gangs[0]
        carried = terms.get("carried_points", 0) * carriers.count(gang)
        return int(carried + terms.get("kept_points", 0) * carriers.count(None) * defends)
