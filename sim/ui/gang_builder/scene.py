"""Show the gang builder's screen."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from sim.content.catalogue import Catalogue
from sim.content.gang_edits import with_changes
from sim.content.gang_generator import generate_gang
from sim.content.gangs import MOST_DESIGNS, Gang, gang_budget
from sim.content.pictures import Picture, read_photo
from sim.content.reader import ContentError
from sim.content.spelling import is_content_file
from sim.narration.glossary import Glossary
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.dialogs.controls import ControlsScene
from sim.ui.dialogs.photos import PhotoListScene
from sim.ui.gang_builder.crop import WORKING_PX, CropScene
from sim.ui.gang_builder.designer import DesignerScene
from sim.ui.gang_builder.document import GangDocument
from sim.ui.gang_builder.faction import FactionCard
from sim.ui.gang_builder.figure import FigureCard
from sim.ui.gang_builder.file_menu import GangFileMenu
from sim.ui.gang_builder.roster import draw_roster, reveal_chosen
from sim.ui.gang_builder.sheet import roster_of
from sim.ui.gang_builder.shop import draw_shop
from sim.ui.printing.dialog import PrintScene
from sim.ui.printing.order import Order
from sim.ui.shell import help_topics
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.keyboard import ctrl_key, pressed, shifted
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import GAP, columns, split_box
from sim.ui.toolkit.text_field import Form
from sim.ui.toolkit.widgets import Scroll, button

_LARGEST_PAGE = 1500, 860
_BAR = 32
# Of the page's width: the faction, the roster, the figure and the shop.
_SHARES = 0.2, 0.225, 0.255, 0.32
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class BuilderScene(Scene):
    home = "the gang builder"
    help_page = help_topics.BUILDER

    def __init__(self, stage: Stage, on_saved: Callable[[Gang], object] | None = None) -> None:
        """`on_saved` is given the gang whenever it is saved. The builder is then on top."""
        super().__init__(stage)
        catalogue = Catalogue()
        self._personalities = catalogue.personalities
        self._glossary = cache(lambda rules_id: Glossary(catalogue.rulesets[rules_id]))
        self._form = Form()
        self._shop_scroll, self._roster_scroll = Scroll("shop"), Scroll("roster")
        self._photos: PhotoListScene | None = None
        self._revealed = 0
        self.file_menu = GangFileMenu(self, catalogue.rulesets, self._on_open, on_saved)
        self._on_open()

    @property
    def doc(self) -> GangDocument:
        return self.file_menu.doc

    def on_left_button(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._form.leave(unless_at_px=event.pos)

    def before_quitting(self, then: Callback) -> None:
        self.file_menu.before_leaving(then)

    def handle(self, event: pygame.Event) -> None:
        doc, file_menu = self.doc, self.file_menu
        commands = file_menu.shortcuts(shift=shifted(event)) | {pygame.K_p: self._export}
        if event.type == pygame.DROPFILE and (dropped := event.dict.get("file")):
            self._form.leave()
            (file_menu.open if is_content_file(Path(dropped)) else self._crop)(Path(dropped))
        elif command := commands.get(ctrl_key(event)):
            self._form.leave()
            command()
        elif self._form.handle(event):
            return
        elif key_of(event) is Key.BACK:
            file_menu.leave()
        elif (key := pressed(event)) in _STEPS:
            doc.select((doc.selection + _STEPS[key]) % len(doc.gang.figures))

    def draw(self, canvas: Canvas) -> None:
        doc, window = self.doc, canvas.box.inflate(-2 * GAP, -2 * GAP)
        page = FRect((0, 0), _LARGEST_PAGE).move_to(center=window.center).clip(window)
        self._draw_bar(canvas, FRect(page.topleft, (page.width, _BAR)))
        body = FRect(page.left, page.top + _BAR + GAP, page.width, page.height - _BAR - GAP)
        cards = split_box(body, *_SHARES, gap=GAP)
        for card in cards:
            canvas.panel(card, corner=8)
        faction, roster, figure, shop = (card.inflate(-20, -20) for card in cards)
        if self._revealed != doc.selection:
            self._revealed = doc.selection
            reveal_chosen(roster, doc, self._roster_scroll)
        self._form.begin()
        self._faction.draw(canvas, faction)
        draw_roster(canvas, roster, doc, self._roster_scroll)
        self._figure.draw(canvas, figure, self._glossary(doc.rules.id))
        draw_shop(canvas, shop, doc, self._shop_scroll, self._design)

    def _on_open(self) -> None:
        doc = self.doc
        self._faction = FactionCard(doc, self._form, self._personalities, self._generate)
        self._figure = FigureCard(doc, self._form, self._pick_photo, self._design)
        is_blank = not doc.unsaved and len(doc.gang.figures) <= 1
        #: While the faction is still this, nobody has made it their own.
        self._default_faction = _faction(doc.gang) if is_blank else None
        self._form.leave()

    def _draw_bar(self, canvas: Canvas, bar: FRect) -> None:
        doc, file_menu = self.doc, self.file_menu
        buttons: dict[str, tuple[Callback | None, str]] = {
            "Back": (file_menu.leave, "Unsaved work is kept as a draft (Esc)."),
            "Keys": (self._open_keys, "What the mouse and the keys do (F1)."),
            "New": (file_menu.new, "A leader, and nobody else (Ctrl+N)."),
            "Open": (file_menu.choose, "Your own gang, or a copy of one of the game's (Ctrl+O)."),
            "Undo": (doc.undo if doc.past else None, doc.undo_tip),
            "Redo": (doc.redo if doc.future else None, doc.redo_tip),
            "Print": (self._export, "Cards for a real table, with discs if you like (Ctrl+P)."),
            "Save as": (file_menu.save_as, "Under another name (Ctrl+Shift+S)."),
            "Save": (file_menu.save, "It can then be chosen for a battle or a campaign (Ctrl+S)."),
        }
        first, last = bar.move_to(width=420), bar.move_to(width=310).move_to(right=bar.right)
        cells = *columns(first, 6), *columns(last, 3)
        for (label, (do, tip)), cell in zip(buttons.items(), cells, strict=True):
            key = label.lower().replace(" ", "_")
            button(canvas, key, cell, label, do, tip=tip, primary=key == "save")
        at = first.right + 16, bar.centery
        canvas.text("Gang builder", at, theme.HEADING, anchor="midleft")
        state, ink = file_menu.state
        canvas.text(state, (last.left - 12, bar.centery), theme.SMALL, ink, "midright")

    def _open_keys(self) -> None:
        self.stage.push(ControlsScene(self.stage))

    def _generate(self) -> None:
        """Generate figures. A faction that the player has edited keeps its name and look."""
        doc = self.doc
        try:
            gang = generate_gang(self.stage.new_seed(), gang_budget(doc.gang, doc.rules), doc.rules)
        except ContentError as error:
            self.stage.notice.warn(str(error))
            return
        if doc.origin or _faction(doc.gang) != self._default_faction:
            gang = replace(doc.gang, figures=gang.figures)
        else:
            self._default_faction = _faction(gang)
        doc.change(gang, "generate", 0)

    def _design(self, table: str, id_: str | None) -> None:
        if id_ is None and len(getattr(self.doc.gang, table)) >= MOST_DESIGNS:
            self.stage.notice.warn(f"A gang has {MOST_DESIGNS} designs of a sort at most.")
        else:
            self.stage.push(DesignerScene(self.stage, self.doc, table, id_))

    def _pick_photo(self) -> None:
        folder = self._photos.folder if self._photos else None
        self._photos = PhotoListScene(self.stage, "gang", self._crop, folder)
        self.stage.push(self._photos)

    def _crop(self, path: Path) -> None:
        stage = self.stage
        try:
            photo = read_photo(path, WORKING_PX)
            stage.push(CropScene(stage, self.doc.profile.name, photo, self._use_photo))
        except ContentError as error:
            stage.push(MessageScene(stage, "That photo cannot be used", str(error)))

    def _use_photo(self, photo: Picture) -> None:
        self.stage.go_home()
        self.doc.change(with_changes(self.doc.gang, self.doc.selection, photo=photo), "photo")

    def _export(self) -> None:
        gang, rules = self.doc.gang, self.doc.rules
        order = Order(rules, "a4", {"cards"}, [roster_of(gang, rules)])
        self.stage.push(PrintScene(self.stage, "gang", gang.name, order))


def _faction(gang: Gang) -> Gang:
    return replace(gang, figures=(), points=None)
