"""A series as CSV, one row a battle."""

import csv
import io
from collections.abc import Sequence

from sim.content.spelling import printable
from sim.lab.counts import Counts
from sim.lab.outcome import Outcome

_SIDE_COLUMNS = "ai", "gang", "zone", "score"
_FORMULA_SIGNS = "=", "+", "-", "@"


class Sheet:
    """Rows wait, since each must say whether the series was cut short."""

    def __init__(self, bots: Sequence[str]) -> None:
        self._bots = bots
        self._rows = io.StringIO(newline="")

    def add(self, outcome: Outcome) -> None:
        row: list[object] = [outcome.seed, outcome.map]
        for seat in outcome.seats:
            score = None if outcome.failure else seat.score
            row += self._bots[seat.bot], seat.gang, seat.zone, score
        winner = outcome.seats.index(outcome.winner) + 1 if outcome.winner else None
        row += winner, *outcome.counts, len(outcome.pacers), outcome.failure
        csv.writer(self._rows).writerow(map(_plain, row))

    def encoded(self, *, partial: bool) -> bytes:
        sides = (f"{name}_{n}" for n, _ in enumerate(self._bots, 1) for name in _SIDE_COLUMNS)
        headings = "seed", "map", *sides, "winner", *Counts._fields, "to_and_fro", "failure"
        text, mark = io.StringIO(), "partial" if partial else "complete"
        writer = csv.writer(text)
        writer.writerow([*headings, "series"])
        self._rows.seek(0)
        writer.writerows([*row, mark] for row in csv.reader(self._rows))
        # Excel takes a file for UTF-8 only if it has a byte order mark. Other programs may trip
        # over that, so a file that is plain ASCII goes without.
        whole = text.getvalue()
        return whole.encode("ascii" if whole.isascii() else "utf-8-sig")


def _plain(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    return printable(f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell)
