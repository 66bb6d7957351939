"""Columns of plain text."""

from collections.abc import Sequence

from sim.content.spelling import printable


def text_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Nothing, if it has no rows."""
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        return "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()

    return "\n".join(printable(line(row)) for row in (headings, *rows)) if rows else ""
