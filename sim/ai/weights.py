"""How much the AI cares about each thing. Scores are in victory points, so 1.0 is face value."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # What actions are worth.
    attack: float = 1.0
    #: Above face value, since what one gang finds another cannot.
    search: float = 1.2
    scan: float = 1.2
    loot: float = 1.0
    care: float = 1.0
    overwatch: float = 1.0

    # What a position is worth.
    danger: float = 0.6
    radiation: float = 1.0
    prospects: float = 0.7
    firing_position: float = 0.2
    hunt: float = 0.3

    #: What a prize keeps of its worth for each turn's walk to it.
    patience: float = 0.6
    #: How much bolder a losing gang grows, and how much warier a winning one.
    temper: float = 0.7
    #: The price of moving at all, of each AP, and of going back to where it has just come from.
    restlessness: float = 0.15
    effort: float = 0.03
    backtracking: float = 2.0
