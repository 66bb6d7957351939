"""The set-up screen: the map, the scenario, the gangs, who plays them, and the rule switches."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from sim.ai.levels import LEVELS
from sim.ai.roster import BOTS
from sim.battle.engine import Battle
from sim.battle.setup import Setup
from sim.content.gangs import Gang, gang_cost
from sim.content.reader import ContentError
from sim.narration.names import listed, plural, title
from sim.ui import theme
from sim.ui.art.colours import Rgb
from sim.ui.board.sketch import sketch
from sim.ui.canvas import Canvas
from sim.ui.choices import Choices, Seat
from sim.ui.forms import ON_OFF, foot, labelled, segments, stepper
from sim.ui.panels.layout import columns
from sim.ui.scenes.battle import BattleScene
from sim.ui.stage import Scene, Stage
from sim.ui.widgets import button

_PAGE = 1232, 684
_ROW = 30
_TALLEST_SEAT = 200
_PLAYERS = {True: "A person", False: "The AI"}
_HANDICAPS = {
    points: f"{points:+} points" if points else "No handicap" for points in range(-75, 76, 25)
}
_HANDICAP_TIP = "With fewer points, figures stay at home. With more, recruits join the gang."
_SWITCHES: dict[str, tuple[str, Mapping[Any, str], str]] = {
    "radiation": ("Radiation", ON_OFF, "Whether there are discs on the table at all."),
    "remove_dummies": ("Remove dummies", ON_OFF, "Whether a dummy leaves the table once turned."),
    "burst_faults": (
        "Faults in a burst",
        {"every_die": "Any die", "first_die": "First die"},
        "Which dice of a burst can jam, empty or break the gun.",
    ),
    "passes_per_turn": (
        "Passes a turn",
        {n: str(n) for n in (1, 2, 3)},
        "How often one item can change hands in a turn.",
    ),
    "resistance_turns": (
        "Turns of resistance",
        {n: str(n) for n in (1, 2, 3)},
        "How many turns in hotspots Radiation Resistance covers in a battle.",
    ),
}


class NewBattleScene(Scene):
    def __init__(self, stage: Stage, choices: Choices) -> None:
        super().__init__(stage)
        self.choices = choices
        self._checked: tuple[str, Setup | ContentError] | None = None

    def draw(self, canvas: Canvas) -> None:
        page = FRect((0, 0), _PAGE).move_to(center=canvas.box.center)
        canvas.text("New battle", page.topleft, theme.LARGE)
        setup = self._setup()
        colours = list(theme.gang_colours(setup).values()) if isinstance(setup, Setup) else []
        top, height = page.top + 52, page.height - 52 - 56
        self._draw_table(
            canvas, _card(canvas, FRect(page.left, top, 400, height), "Table"), colours
        )
        gangs = _card(canvas, FRect(page.left + 412, top, 480, height), "Gangs")
        self._draw_gangs(canvas, gangs, colours)
        self._draw_switches(
            canvas, _card(canvas, FRect(page.right - 328, top, 328, height), "Rules")
        )
        cells = columns(foot(page, 46), 6, 10)
        button(canvas, "close", cells[0], "Back", self.stage.pop)
        start = partial(self._start, setup) if isinstance(setup, Setup) else None
        button(canvas, "start", cells[-1], "Start", start, look="primary", font=theme.HEADING)
        middle = cells[1].union(cells[-2])
        text, ink = (self._who_plays(), theme.MUTED) if start else (str(setup), theme.DANGER)
        canvas.text(text, middle.midright, theme.BODY, ink, "midright", room=middle.width)

    def _setup(self) -> Setup | ContentError:
        if self._checked is None or self._checked[0] != repr(self.choices):
            try:
                self._checked = repr(self.choices), self.choices.setup()
            except ContentError as error:
                self._checked = repr(self.choices), error
        return self._checked[1]

    def _who_plays(self) -> str:
        people = sum(seat.by_person for seat in self.choices.seats)
        shared = f"{people} people share this screen, and take turns with the mouse."
        return {0: "The AI plays every gang, and you watch.", 1: "You against the AI."}.get(
            people, shared
        )

    def _draw_table(self, canvas: Canvas, box: FRect, colours: list[Rgb]) -> None:
        choices, map_ = self.choices, self.choices.map
        names = {key: each.name for key, each in choices.maps.items()}
        stepper(canvas, "map", _row(box, box.top), names, choices.map_id, choices.choose_map)
        frame_px = canvas.px(FRect(box.left, box.top + _ROW + 10, box.width, 270))
        plan = sketch(map_, frame_px.size, tuple(colours))
        canvas.surface.blit(plan, plan.get_rect(center=frame_px.center))
        about = f"{map_.width_cm:g} x {map_.height_cm:g} cm. {map_.description}"
        _paragraph(canvas, about, box, box.top + _ROW + 290, 3)
        y = box.top + 392
        canvas.text("SCENARIO", (box.left, y), theme.CAPTION, theme.ACCENT)
        names = {key: each.name for key, each in choices.scenarios.items()}
        choose = partial(setattr, choices, "scenario_id")
        stepper(canvas, "scenario", _row(box, y + 22), names, choices.scenario_id, choose)
        _paragraph(canvas, choices.scenarios[choices.scenario_id].description, box, y + 60, 4)

    def _draw_gangs(self, canvas: Canvas, box: FRect, colours: list[Rgb]) -> None:
        choices = self.choices
        counts = {count: f"{count} gangs" for count in choices.seatings}
        width = 90 * len(counts)
        count_box = FRect(box.right - width, box.top - 32, width, 26)
        segments(canvas, "gangs", count_box, counts, len(choices.seats), choices.seat)
        step = min(_TALLEST_SEAT, (box.height + 16) / len(choices.seats))
        for number, seat in enumerate(choices.seats):
            card = FRect(box.left, box.top + 4 + number * step, box.width, step - 12)
            bar = FRect(card.topleft, (4, card.height))
            canvas.panel(bar, colours[number] if colours else theme.EDGE, corner=2)
            self._draw_seat(canvas, FRect(card.x + 14, card.y, card.w - 14, card.h), number, seat)

    def _draw_seat(self, canvas: Canvas, box: FRect, number: int, seat: Seat) -> None:
        choices = self.choices
        # As it will be fielded: a gang that meets itself is given other names.
        setup = self._setup()
        gang = setup.sides[number].gang if isinstance(setup, Setup) else choices.gang(seat)
        names = {key: each.name for key, each in choices.gangs.items()} | {seat.gang: gang.name}
        left, right = columns(_row(box, box.top + _ROW + 4), 2)

        def field(key: str, name: str, cell: FRect, options: Mapping[Any, str], tip: str) -> None:
            choose = partial(choices.change_seat, number, name)
            stepper(canvas, f"{key}:{number}", cell, options, getattr(seat, name), choose, tip)

        field("gang", "gang", _row(box, box.top), names, gang.description)
        field("player", "by_person", left, _PLAYERS, "A person plays with the mouse.")
        field("handicap", "handicap", right, _HANDICAPS, _HANDICAP_TIP)
        about = [
            f"{choices.map.home_zones[number].name} · {gang_cost(gang, choices.rules)} points · "
            f"{plural(len(gang.figures), 'figure')}: {listed(p.name for p in gang.figures)}"
        ]
        if not seat.by_person:
            left, right = left.move(0, _ROW + 4), right.move(0, _ROW + 4)
            bots = {
                name: ("Level: " if name in LEVELS else "Baseline: ") + title(name) for name in BOTS
            }
            field("bot", "bot", left, bots, BOTS[seat.bot][1])
            about.append(f"{title(seat.bot)}: {BOTS[seat.bot][1]}")
            if seat.bot in LEVELS:
                options, nature = self._personalities(seat, gang)
                field("personality", "personality", right, options, nature)
                about.append(nature)
        _notes(canvas, about, FRect(box.left, left.bottom + 5, box.w, box.bottom - left.bottom))

    def _personalities(self, seat: Seat, gang: Gang) -> tuple[dict[str | None, str], str]:
        """Those to choose from, and a line about the one that would play."""
        known = self.choices.personalities
        own = known.get(gang.personality or "")
        options: dict[str | None, str] = {None: f"Its own: {own.name}" if own else "The gang's own"}
        options.update((key, each.name) for key, each in known.items())
        playing = known.get(seat.personality or "", own)
        about = (
            ": ".join(filter(None, [playing.name, playing.description]))
            if playing
            else "This gang names no personality."
        )
        return options, " ".join(about.split())

    def _draw_switches(self, canvas: Canvas, box: FRect) -> None:
        switches, y = self.choices.rules.switches, box.top
        for name, (label, options, about) in _SWITCHES.items():
            cell = labelled(canvas, _row(box, y), label, about, 150)
            choose = partial(self.choices.switches.__setitem__, name)
            segments(canvas, name, cell, options, getattr(switches, name), choose)
            y = _paragraph(canvas, about, box, y + _ROW + 4, 2) + 20

    def _start(self, setup: Setup) -> None:
        self.stage.go_to(BattleScene.of(self.stage, Battle.start(setup, self.stage.new_seed())))


def _card(canvas: Canvas, box: FRect, title: str) -> FRect:
    """Gives the room inside it."""
    canvas.panel(box, corner=8)
    canvas.text(title.upper(), (box.left + 16, box.top + 14), theme.CAPTION, theme.ACCENT)
    return FRect(box.left + 16, box.top + 40, box.width - 32, box.height - 56)


def _row(box: FRect, top: float) -> FRect:
    return FRect(box.left, top, box.width, _ROW)


def _notes(canvas: Canvas, notes: list[str], box: FRect) -> None:
    """In full if there is room; or else a line each, for as many as fit."""
    font = theme.SMALL
    lines = [line for note in notes for line in canvas.wrap(note, font, box.width)]
    most = int(box.height / font.line)
    for row, line in enumerate(lines if len(lines) <= most else notes[:most]):
        at = box.left, box.top + row * font.line
        canvas.text(line, at, font, theme.MUTED, room=box.width + 1)


def _paragraph(canvas: Canvas, text: str, box: FRect, top: float, most_lines: int) -> float:
    lines = canvas.wrap(text, theme.SMALL, box.width)[:most_lines]
    return canvas.lines(lines, (box.left, top), theme.SMALL, theme.MUTED)
