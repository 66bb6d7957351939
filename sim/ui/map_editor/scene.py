"""Show the map editor's screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from sim.ai.bots.registry import DEFAULT_BOT
from sim.battle.draw import Pool
from sim.battle.engine import Battle
from sim.battle.setup import HUMAN
from sim.content.library import load_gang, load_ruleset, load_scenario, shipped
from sim.content.maps import Map
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.mapmaking.photo.table_photo import TablePhoto
from sim.ui.battle.modes import play_scene
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.map_editor.file_menu import MapFileMenu
from sim.ui.map_editor.hotkeys import Hotkeys
from sim.ui.map_editor.inspector import Inspector
from sim.ui.map_editor.layout import EditorLayout
from sim.ui.map_editor.model import shapes
from sim.ui.map_editor.model.checker import Checker
from sim.ui.map_editor.model.document import MapDocument
from sim.ui.map_editor.model.parts import Part
from sim.ui.map_editor.model.tool_input import SELECT, ToolInput
from sim.ui.map_editor.problems import draw_problems
from sim.ui.map_editor.table import TableView
from sim.ui.map_editor.toolbox import advice, draw_toolbox
from sim.ui.printing.dialog import PrintScene
from sim.ui.printing.order import Order
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.keyboard import ctrl_key
from sim.ui.toolkit.layout import GAP, columns, split_box
from sim.ui.toolkit.text_field import Form
from sim.ui.toolkit.widgets import Scroll, button

_OPEN_TIP = "Your own map, one of the game's, or a generated one (Ctrl+O)."
_PHOTO_TIP = "Make a map of a photo of your own table."
_LEAST_PROBLEMS = 150
_MOST_LISTED = 5


class EditorScene(Scene):
    home = "the editor"
    help_page = help_topics.EDITOR

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._rules = load_ruleset()
        self._form = Form()
        self._scroll = Scroll("problems")
        self.file_menu = MapFileMenu(self, stage.folder.map_draft, self._on_open)
        self._on_open()

    @classmethod
    def open(cls, stage: Stage, work: MapDocument | TablePhoto | None = None) -> None:
        """Open the editor on its draft, which gives way to `work` only if the user says so."""
        stage.push(scene := cls(stage))
        ours = scene.doc.origin
        if isinstance(work, TablePhoto):
            scene.file_menu.square_up(work)
        elif work and not (ours and work.origin and ours.path == work.origin.path):
            scene.file_menu.offer(work)

    @property
    def doc(self) -> MapDocument:
        return self.file_menu.doc

    @property
    def animating(self) -> bool:
        return self.table.busy or self.checker.busy

    def on_uncovered(self) -> None:
        self.table.let_go()

    def on_left_button(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._form.leave(unless_at_px=event.pos)
        self.table.handle(event)

    def before_quitting(self, then: Callback) -> None:
        self.file_menu.before_leaving(then)

    def handle(self, event: pygame.Event) -> None:
        self.table.handle(event)
        # Recorded input keeps no file names, so an error report that is played again opens none.
        if event.type == pygame.DROPFILE and (dropped := event.dict.get("file")):
            self.tools.finish_and(partial(self.file_menu.open, Path(dropped)))
        elif ctrl_key(event) in (pygame.K_s, pygame.K_z, pygame.K_y):
            self._form.leave()
        if not self._form.handle(event) and event.type == pygame.KEYDOWN:
            self._hotkeys.press(event)

    def update(self, dt_s: float) -> None:
        self.checker.follow(self.doc.map)
        self.table.update()

    def draw(self, canvas: Canvas) -> None:
        layout, tools = EditorLayout.of(canvas.box), self.tools
        side = layout.side
        strip = FRect(layout.table.left, side.bottom - 22, layout.table.width, 22)
        table = FRect(layout.table.topleft, (strip.width, strip.top - side.top))
        # Findings name things by their place in a list, which a change may have shifted.
        fresh = self.checker.checked == self.doc.map
        self.table.draw(canvas, table, self.checker.findings if fresh else [])
        self._draw_strip(canvas, strip)
        self._draw_top_bar(canvas, layout)
        draw_toolbox(canvas, layout.toolbox, tools)
        height = min(max(self._inspector.height, side.height * 0.64), side.height - _LEAST_PROBLEMS)
        self._form.begin()
        self._inspector.draw(canvas, FRect(side.topleft, (side.width, height)))
        below = FRect(side.left, side.top + height + GAP, side.width, side.height - height - GAP)
        draw_problems(canvas, below, self.checker, self._scroll, self._show)

    def _on_open(self) -> None:
        self.tools = ToolInput(self.doc, self._rules.set_up.marker_cm)
        self.table = TableView(self.tools)
        self._hotkeys = Hotkeys(self.table, self.file_menu)
        self.checker = Checker(self._rules)
        self._inspector = Inspector(self.tools, self._form)
        self._form.leave()

    def _draw_top_bar(self, canvas: Canvas, layout: EditorLayout) -> None:
        doc, file_menu, bar = self.doc, self.file_menu, layout.corner
        watch, play = partial(self._start_trial, DEFAULT_BOT), partial(self._start_trial, HUMAN)
        buttons: dict[str, tuple[Callback | None, str]] = {
            "Menu": (self.file_menu.leave, "Unsaved work is kept as a draft (Esc)."),
            "Keys": (self._open_keys, "What the mouse and the keys do (F1)."),
            "New": (file_menu.new, "An empty table (Ctrl+N)."),
            "Open": (file_menu.choose, _OPEN_TIP),
            "Save": (file_menu.save, "Ctrl+S"),
            "Save as": (
                file_menu.save_as,
                "Under another name, in your maps folder (Ctrl+Shift+S).",
            ),
            "From a photo": (file_menu.choose_photo, _PHOTO_TIP),
            "Print": (self._print, "A plan with measurements, to set out on a real table."),
            "Undo": (doc.undo if doc.past else None, doc.undo_tip),
            "Redo": (doc.redo if doc.future else None, doc.redo_tip),
            "Watch it": (watch, "Two AI gangs try the map. Then come back."),
            "Play it": (play, "Try the map against the AI. Then come back."),
        }
        files = FRect(layout.table.left, bar.top, 405, bar.height)
        steps = FRect(layout.table.right - 130, bar.top, 130, bar.height)
        file_cells = split_box(files, 5, 5, 5, 6.5, 10, 5, gap=5)
        cells = *columns(bar, 2), *file_cells, *columns(steps, 2), *columns(layout.tools, 2)
        for (label, (do, tip)), cell in zip(buttons.items(), cells, strict=True):
            primary = label == "Play it"
            key = label.lower().replace(" ", "_")
            font = theme.STRONG if primary else theme.BODY
            on_click = partial(self.tools.finish_and, do) if do else None
            button(canvas, key, cell, label, on_click, tip=tip, primary=primary, font=font)
        state, ink = file_menu.state
        note = canvas.text(state, (steps.left - 12, bar.centery), theme.SMALL, ink, "midright")
        at, room = (files.right + 14, bar.centery), note.left - files.right - 24
        canvas.text(doc.map.name, at, theme.HEADING, anchor="midleft", room=room)

    def _draw_strip(self, canvas: Canvas, box: FRect) -> None:
        tools = self.tools
        canvas.text(
            advice(tools), box.midleft, theme.BODY, theme.MUTED, "midleft", room=box.w - 130
        )
        if self.table.pointing:
            x, y = tools.pointer.at if tools.tool == SELECT else tools.next_corner
            at = box.right - 8, box.centery
            canvas.text(f"{x:.1f}, {y:.1f} cm", at, theme.STRONG, anchor="midright")

    def _show(self, part: Part) -> None:
        if self.checker.checked == self.doc.map:
            self.tools.select((part,))
            camera = self.table.camera
            camera.keep_in_view(shapes.centre([part.of(self.doc.map)]))
            camera.glide(float("inf"))

    def _open_keys(self) -> None:
        self.stage.push(ControlsScene(self.stage))

    def _print(self) -> None:
        order = Order(self._rules, "a4", {"plans"}, maps=[self.doc.map])
        self.stage.push(PrintScene(self.stage, "map", self.doc.map.name, order))

    def _start_trial(self, player: str) -> None:
        stage, refusal = self.stage, "The map cannot be played yet"
        self.checker.follow(self.doc.map, wait=True)
        if findings := self.checker.findings:
            told = "\n\n".join(f"{each.title}: {each.detail}" for each in findings[:_MOST_LISTED])
            stage.push(MessageScene(stage, refusal, told))
            return
        players = player, stage.settings.quick_level if player == HUMAN else DEFAULT_BOT
        try:
            battle = _trial_battle(self.doc.map, self._rules, players, stage.new_seed())
        except ContentError as error:
            stage.push(MessageScene(stage, refusal, str(error)))
        else:
            # With no autosave, so that Continue still brings back the player's own battle.
            stage.push(play_scene(stage, battle, quick=True))


def _trial_battle(map_: Map, rules: Ruleset, players: Sequence[str], seed: int) -> Battle:
    gangs = tuple(load_gang(id_, rules) for id_ in shipped("gang"))
    pool = Pool(rules, load_scenario(), (replace(map_, id="draft"),), (), gangs)
    return Battle.start(pool.setup(seed, players), seed)
