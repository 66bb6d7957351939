"""Show the set-up screen: the map, the scenario, the gangs, who plays them, and the rules."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePath

from pygame import FRect

from sim.battle.engine import Battle
from sim.battle.setup import Setup
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.narration.names import plural
from sim.ui.battle.modes import autosaved_play_scene
from sim.ui.dialogs.cards import card
from sim.ui.dialogs.rules import RulesScene
from sim.ui.new_battle.choices import Choices
from sim.ui.new_battle.own_files import OwnFilesScene
from sim.ui.new_battle.preview import SetupPreview
from sim.ui.new_battle.remembering import remember
from sim.ui.new_battle.rules import draw_rules
from sim.ui.new_battle.seats import draw_seats
from sim.ui.new_battle.table import draw_table
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import foot
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import Scroll, button

_PAGE = 1232, 684


class NewBattleScene(Scene):
    def __init__(self, stage: Stage, choices: Choices) -> None:
        super().__init__(stage)
        self.choices = choices
        self._cached: tuple[str, SetupPreview] | None = None
        self._seats_scroll = Scroll("seats")

    @property
    def animating(self) -> bool:
        return self._cached is not None and self._cached[1].setup is None

    def draw(self, canvas: Canvas) -> None:
        stage, choices = self.stage, self.choices
        page = FRect((0, 0), _PAGE).move_to(center=canvas.box.center)
        self._draw_head(canvas, page)
        preview = self._preview()
        top, height = page.top + 52, page.height - 52 - 56
        box = card(canvas, FRect(page.left, top, 400, height), "Table")
        draw_table(canvas, box, choices, preview, stage.new_seed)
        box = card(canvas, FRect(page.left + 412, top, 480, height), "Gangs")
        draw_seats(canvas, box, choices, preview, self._seats_scroll)
        box = card(canvas, FRect(page.right - 328, top, 328, height), "Rules")
        draw_rules(canvas, box, choices, lambda: stage.push(RulesScene(stage, choices.rules)))
        self._draw_foot(canvas, foot(page, 46), preview)

    def _draw_head(self, canvas: Canvas, page: FRect) -> None:
        canvas.text("New battle", page.topleft, theme.LARGE)
        box = FRect(page.right - 150, page.top + 6, 150, 32)
        show = partial(self.stage.push, OwnFilesScene(self.stage, self._errors, self._reload))
        button(canvas, "files", box, "Your own files", show)
        text, ink = str(self.stage.folder.root), theme.MUTED
        if faults := self.choices.catalogue.faults:
            names = ", ".join(fault.path.name for fault in faults)
            text, ink = f"{plural(len(faults), 'file')} cannot be used: {names}", theme.DANGER
        at = box.left - 12, box.centery
        canvas.text(printable(text), at, theme.BODY, ink, "midright", room=page.width - 380)

    def _draw_foot(self, canvas: Canvas, box: FRect, preview: SetupPreview) -> None:
        cells, setup = columns(box, 6, 10), preview.setup
        button(canvas, "close", cells[0], "Back", self.stage.pop)
        start = self._start if isinstance(setup, Setup) else None
        button(canvas, "start", cells[-1], "Start", start, primary=True, font=theme.HEADING)
        middle = cells[1].union(cells[-2])
        text, ink = self._who_plays(), theme.MUTED
        if isinstance(setup, ContentError):
            text, ink = _in_brief(setup), theme.DANGER
        elif preview.warnings:
            text, ink = _first_of(preview.warnings), theme.ACCENT
            canvas.hint(middle, printable(" ".join(preview.warnings)))
        lines = canvas.wrap(text, theme.BODY, middle.width)[:2]
        for number, line in enumerate(lines):
            y = middle.centery + (number - (len(lines) - 1) / 2) * theme.BODY.line
            canvas.text(line, (middle.right, y), theme.BODY, ink, "midright")

    def _preview(self) -> SetupPreview:
        """Return the preview, a frame late if generating, so that the screen can say so."""
        chosen = repr(self.choices)
        stale = self._cached is None or self._cached[0] != chosen
        if stale and self.choices.awaits_generator:
            self._cached = chosen, SetupPreview.without_map(self.choices)
        elif self._cached is None or stale or self._cached[1].setup is None:
            self._cached = chosen, SetupPreview.of(self.choices)
        return self._cached[1]

    def _errors(self) -> list[ContentError]:
        """Return the errors in what is chosen, then those of files that cannot be offered."""
        setup = self._preview().setup
        chosen = [setup] if isinstance(setup, ContentError) else []
        return chosen + [fault.error for fault in self.choices.catalogue.faults]

    def _reload(self) -> None:
        self.choices.reload()
        self._cached = None

    def _who_plays(self) -> str:
        people = sum(seat.by_person for seat in self.choices.seats)
        if people > 1:
            return f"{people} people share this screen, and take turns with the mouse."
        return "You against the AI." if people else "The AI plays every gang, and you watch."

    def _start(self) -> None:
        # If the folder cannot be written to, the autosave says so.
        with suppress(ContentError):
            remember(self.stage.folder.last_choices, self.choices)
        seed = self.stage.new_seed()
        battle = Battle.start(self.choices.setup(seed), seed)
        self.stage.go_to(autosaved_play_scene(self.stage, battle))


def _first_of(warnings: Sequence[str]) -> str:
    more = f" And {len(warnings) - 1} more: point here." * (len(warnings) > 1)
    return printable(warnings[0] + more)


def _in_brief(error: ContentError) -> str:
    path, (first, *rest) = PurePath(error.source), error.problems
    more = f" Your own files lists {len(rest)} more." if rest else ""
    return printable(f"{path.name if path.suffix else error.source}: {first}{more}")
