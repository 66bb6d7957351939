"""The rules on one page, quoted from the rulebook so that house rules change both alike."""

import math
from collections.abc import Iterator, Sequence

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Spacer, Table

from sim.content.fields import Problem
from sim.content.items import Gun, ItemKind
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.narration import rulebook
from sim.narration.kinds import gun_numbers
from sim.narration.rulebook.equipment import GUN_TRAITS, effect
from sim.ui.printing.order import Paper
from sim.ui.printing.pages import GUTTER, Section, padding, room, ruled_table
from sim.ui.printing.text import font, text

#: By chapter, the titles of the rules that are quoted, and the first heading of the tables.
QUOTED = {
    "Figures": ("Ability check",),
    "Setting up": ("Deployment",),
    "The turn": ("The turn", "Initiative", "Bleeding", "Action"),
    "The table": ("Terrain", "Sight"),
    "Moving": ("Leaping and jumping",),
    "Shooting": ("Rolling to hit", "Pinned", "Weapon problems", "Overwatch", "Grenades"),
    "Close combat": ("Close combat", "Held in combat", "Friends", "Charge"),
    "Wounds and nerve": (
        "Wound roll", "Gory wounds", "Reaction test", "When to test", "Panicked", "First aid",
    ),
    "Scavenging": ("Searching", "Looting"),
    "Radiation": (
        "Discs", "Caches", "Carrying a cache", "Scanning", "Shock", "Hotspots and doses",
        "Irradiated",
    ),
    "Winning": ("The end", "For"),
}  # fmt: skip
# Their tables are headed by a die, which a ruleset may change.
_ALL_TABLES = "Shooting", "Scavenging"
_COLUMNS = 3
# The size of the type and the most rows in a table, from the best to the last resort.
_ATTEMPTS = [*((size, 40) for size in (7.5, 7, 6.75, 6.5, 6)), (6, 20), (5, 12), (4, 6)]

_Block = list[Flowable]
_Part = rulebook.Rule | rulebook.Table


def reference_sheet(rules: Ruleset, paper: Paper) -> Section:
    width, height = room(paper)
    column = (width + GUTTER) / _COLUMNS - GUTTER
    title = text(f"Glowlands: {rules.name} rules", 13, bold=True)
    height -= title.wrap(width, height)[1]
    chapters = [
        chapter._replace(parts=[_with_loot_numbers(part, rules) for part in chapter.parts])
        for chapter in rulebook.chapters(rules)
        if chapter.title != "Radiation" or rules.switches.radiation
    ]
    tries = (_columns(_blocks(chapters, column, *each), column, height) for each in _ATTEMPTS)
    if not (columns := next((each for each in tries if len(each) <= _COLUMNS), None)):
        problem = Problem("", "these rules do not fit on one page", "Leave the reference out")
        raise ContentError(rules.name, [problem])
    cells = [cell for each in columns for cell in ("", each)][1:]
    widths = [column, GUTTER] * _COLUMNS
    page = Table([cells], widths[: len(cells)], style=padding(0, 0), hAlign="LEFT")
    return Section("plain", [title, page])


def _with_loot_numbers(part: _Part, rules: Ruleset) -> _Part:
    """What is found in play is on nobody's card, so the table of loot says what it does."""
    if not isinstance(part, rulebook.Table) or "You find" not in part.head:
        return part
    items = {str(loot.roll): rules.items[loot.item] for loot in rules.scavenging.loot}
    rows = [(n, f"{name}: {_numbers(items[n], rules)}", cost) for n, name, cost in part.rows]
    return part._replace(head=(*part.head[:2], "Cost"), rows=rows)


def _numbers(item: ItemKind, rules: Ruleset) -> str:
    if isinstance(item, Gun) and not (item.blast_cm or item.never_jams):
        by = rules.shooting.trait
        return gun_numbers(item) + (
            f", {by:+} {GUN_TRAITS[item.trait]}" if item.trait and by else ""
        )
    return effect(rules, item)


def _blocks(
    chapters: Sequence[rulebook.Chapter], width: float, size: float, most_rows: int
) -> Iterator[_Block]:
    for chapter in chapters:
        quoted = QUOTED.get(chapter.title, ())
        heading = [Spacer(0, 0.8 * mm), text(chapter.title.upper(), size + 1, bold=True)]
        for part in chapter.parts:
            body: Flowable
            if isinstance(part, rulebook.Rule) and part.title in quoted:
                body = text(part.text, size, lead=f"{part.title}." * (part.title != chapter.title))
            elif isinstance(part, rulebook.Table) and (
                part.head[0] in quoted or chapter.title in _ALL_TABLES
            ):
                body = _table(part, width, size, most_rows)
            else:
                continue
            yield [*heading, body, Spacer(0, 0.7 * mm)]
            heading = []


def _table(table: rulebook.Table, width: float, size: float, most_rows: int) -> Table:
    rows = list(table.rows[:most_rows])
    if more := len(table.rows) - len(rows):
        rows.append(("…", f"{more} more: see the game's rules", *[""] * (len(table.head) - 2)))
    wanted = [
        max(stringWidth(cell, font(bold=True), size) for cell in cells) + 4
        for cells in zip(table.head, *rows, strict=True)
    ]
    # Short columns get all that they want, and the long ones share the rest and wrap.
    short = [each if each < width / len(wanted) else 0 for each in wanted]
    shares = [0 if fixed else math.sqrt(each) for each, fixed in zip(wanted, short, strict=True)]
    shares = shares if any(shares) else wanted
    spare = (width - sum(short)) / sum(shares)
    widths = [fixed + share * spare for fixed, share in zip(short, shares, strict=True)]
    return ruled_table(table.head, rows, widths, size)


def _columns(blocks: Iterator[_Block], width: float, height: float) -> list[_Block]:
    """Fill columns in turn. A block that is taller than one makes too many of them."""
    columns: list[_Block] = [[]]
    used = 0.0
    for block in blocks:
        tall = sum(each.wrap(width, height)[1] for each in block)
        if used + tall > height:
            columns += [[] for _ in range(1 if tall <= height else _COLUMNS)]
            used = 0
        columns[-1] += block
        used += tall
    return columns
