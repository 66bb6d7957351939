"""Draw the card for choosing the gangs, and who plays each."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from sim.ai.bots.levels import LEVELS
from sim.ai.bots.registry import BOTS
from sim.battle.setup import Setup
from sim.content.catalogue import label
from sim.content.gangs import Gang, gang_cost
from sim.content.reader import ContentError
from sim.narration.names import listed, plural, sentence, title
from sim.ui.dialogs.cards import ROW, beside_title, draw_notes, labels, row
from sim.ui.new_battle.choices import Choices, Seat
from sim.ui.new_battle.preview import SetupPreview
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import segments, stepper
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll

_SHORTEST_SEAT = 133
_TALLEST_SEAT = 200
_PLAYERS = {True: "A person", False: "The AI"}
_HANDICAPS = {
    points: f"{points:+} points" if points else "No handicap" for points in range(-75, 76, 25)
}
_HANDICAP_TIP = "With fewer points, figures stay at home. With more, recruits join the gang."


def draw_seats(
    canvas: Canvas, box: FRect, choices: Choices, preview: SetupPreview, scroll: Scroll
) -> None:
    gangs, colours = preview.gangs, preview.colours
    if gang_counts := choices.gang_counts:
        counts = {count: f"{count} gangs" for count in gang_counts}
        count_box = beside_title(box, min(90 * len(counts), box.width - 60))
        segments(canvas, "gangs", count_box, counts, len(choices.seats), choices.set_gang_count)
    view = FRect(box.left, box.top, box.width, box.height + 12)
    step = max(_SHORTEST_SEAT, min(_TALLEST_SEAT, view.height / len(gangs)))
    top = scroll.place(canvas, view, step * len(gangs))
    with canvas.clipped(view):
        for number in range(len(gangs)):
            card = FRect(box.left, top + 4 + number * step, box.width, step - 12)
            bar = FRect(card.topleft, (4, card.height))
            canvas.panel(bar, colours[number] if colours else theme.EDGE, corner=2)
            inside = FRect(card.x + 14, card.y, card.w - 14, card.h)
            _draw_seat(canvas, inside, choices, preview, number)


def _draw_seat(
    canvas: Canvas, box: FRect, choices: Choices, preview: SetupPreview, number: int
) -> None:
    seat, gang = choices.seats[number], preview.gangs[number]
    shown = gang if isinstance(gang, Gang) else choices.catalogue.gangs[seat.gang]
    names = labels("gang", choices.catalogue.gangs) | {seat.gang: label("gang", shown)}
    first = row(box, box.top)
    left, right = columns(row(box, box.top + ROW + 4), 2)

    def field(key: str, name: str, cell: FRect, options: Mapping[Any, str], tip: str) -> None:
        choose = partial(choices.change_seat, number, name)
        stepper(canvas, f"{key}:{number}", cell, options, getattr(seat, name), choose, tip)

    if choices.scenario.defender:
        part = "ATTACKS" if number else "DEFENDS"
        canvas.text(part, first.midleft, theme.TAG, theme.ACCENT, "midleft")
        first = FRect(first.left + 68, first.top, first.width - 68, first.height)
    field("gang", "gang", first, names, shown.description)
    field("player", "by_person", left, _PLAYERS, "A person plays with the mouse.")
    field("handicap", "handicap", right, _HANDICAPS, _HANDICAP_TIP)
    about = [_about_gang(choices, preview, number)]
    if not seat.by_person:
        left, right = left.move(0, ROW + 4), right.move(0, ROW + 4)
        bots = {
            name: ("Level: " if name in LEVELS else "Baseline: ") + title(name) for name in BOTS
        }
        field("bot", "bot", left, bots, BOTS[seat.bot][1])
        about.append(f"{title(seat.bot)}: {BOTS[seat.bot][1]}")
        if seat.bot in LEVELS:
            options, nature = _personalities(choices, seat, shown)
            field("personality", "personality", right, options, nature)
            about.append(nature)
    draw_notes(canvas, about, FRect(box.left, left.bottom + 5, box.w, box.bottom - left.bottom))


def _about_gang(choices: Choices, preview: SetupPreview, number: int) -> str:
    if isinstance(gang := preview.gangs[number], ContentError):
        return f"Cannot play. {sentence(str(gang.problems[0]))}"
    zones = preview.map.home_zones if preview.map else ()
    # A set-up has moved the gangs' own items into its rules.
    rules = preview.setup.rules if isinstance(preview.setup, Setup) else choices.rules
    return " · ".join(
        [
            *(zone.name for zone in zones[number : number + 1]),
            f"{gang_cost(gang, rules)} points",
            f"{plural(len(gang.figures), 'figure')}: {listed(p.name for p in gang.figures)}",
        ]
    )


def _personalities(choices: Choices, seat: Seat, gang: Gang) -> tuple[dict[str | None, str], str]:
    """Return the personalities to choose from, and a line about the one that would play."""
    known = choices.catalogue.personalities
    own = known.get(gang.personality or "")
    options: dict[str | None, str] = {None: f"Its own: {own.name}" if own else "The gang's own"}
    options.update(labels("personality", known).items())
    playing = known.get(seat.personality or "", own)
    if playing is None:
        return options, "This gang names no personality."
    return options, " ".join(": ".join(filter(None, [playing.name, playing.description])).split())
