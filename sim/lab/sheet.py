"""A series as CSV, one row a battle."""

import csv
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path

from sim.lab.outcome import Outcome
from sim.lab.pacing import Counts
from sim.storage.files import write_atomically

_SIDE_COLUMNS = "ai", "gang", "zone", "score"
_FORMULA_SIGNS = "=", "+", "-", "@"


class Sheet:
    """Rows wait on disk, since each must say whether the series was cut short."""

    def __init__(self, bots: Sequence[str]) -> None:
        self._bots = bots
        self._rows = tempfile.TemporaryFile("w+", encoding="utf-8", newline="")  # noqa: SIM115

    def add(self, outcome: Outcome) -> None:
        row: list[object] = [outcome.seed, outcome.map]
        for seat in outcome.seats:
            score = None if outcome.failure else seat.score
            row += self._bots[seat.bot], seat.gang, seat.zone, score
        winner = outcome.seats.index(outcome.winner) + 1 if outcome.winner else None
        row += winner, *outcome.counts, len(outcome.pacers), outcome.failure
        csv.writer(self._rows).writerow(map(_plain, row))

    def write(self, path: Path, *, partial: bool) -> None:
        sides = (f"{name}_{n}" for n, _ in enumerate(self._bots, 1) for name in _SIDE_COLUMNS)
        headings = "seed", "map", *sides, "winner", *Counts._fields, "to_and_fro", "failure"
        text, mark = io.StringIO(), "partial" if partial else "complete"
        writer = csv.writer(text)
        writer.writerow([*headings, "series"])
        self._rows.seek(0)
        writer.writerows([*row, mark] for row in csv.reader(self._rows))
        write_atomically(path, text.getvalue().encode(errors="replace"))

    def close(self) -> None:
        self._rows.close()


def _plain(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if risky else cell
