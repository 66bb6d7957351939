"""The running totals of a series."""

from dataclasses import dataclass

from sim.lab.series import Outcome


@dataclass
class Tally:
    #: For each bot, in the order that they were named.
    wins: list[int]
    battles: int = 0
    draws: int = 0
    turns: int = 0

    def add(self, outcome: Outcome) -> None:
        self.battles += 1
        self.turns += outcome.turns
        if outcome.winner is None:
            self.draws += 1
        else:
            self.wins[outcome.winner] += 1

    @property
    def mean_turns(self) -> float:
        return self.turns / max(1, self.battles)
