"""Ask for the paper and the extras, write the PDF, and offer to open it."""

import webbrowser
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from pygame import FRect

from sim.content.folders import Kind
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.files import make_folder, write_atomically
from sim.storage.outputs import would_lose
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene
from sim.ui.documents.files import path_for
from sim.ui.printing.order import PAPERS, Order, Paper, Part
from sim.ui.shell.stage import Dialog, Stage
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.forms import ON_OFF, foot, labelled, segments, sheet
from sim.ui.toolkit.keys import Key, key_of
from sim.ui.toolkit.layout import columns
from sim.ui.toolkit.widgets import button

_ROW = 40
_EXTRAS: dict[Part, tuple[str, str]] = {
    "discs": ("Add the radiation discs", "At their true size, with backs that are all alike."),
    "tokens": ("Add the tokens", "For caches, hiding places, faults, doses and the rest."),
    "reference": ("Add the reference", "The rules on one page."),
}


class PrintScene(Dialog):
    def __init__(self, stage: Stage, kind: Kind, name: str, order: Order) -> None:
        """The file is named after the gang or the map that the order is for."""
        super().__init__(stage)
        self._kind, self._order = kind, order
        self._stem = path_for(stage.folder, kind, name).stem + "_plan" * (kind == "map")

    def handle(self, event: pygame.Event) -> None:
        if key_of(event) is Key.BACK:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        order = self._order
        extras = [part for part in _EXTRAS if part != "discs" or order.rules.switches.radiation]
        box = sheet(canvas, f"Print the {self._kind}", (460, _ROW * (len(extras) + 1) + 52))
        row = FRect(box.topleft, (box.width, _ROW - 8))
        cell = labelled(canvas, row, "Paper", "Print at 100%, whichever it is.", 200)
        segments(canvas, "paper", cell, PAPERS, order.paper, self._choose_paper)
        for number, part in enumerate(extras, 1):
            cell = labelled(canvas, row.move(0, number * _ROW), *_EXTRAS[part], 200)
            segments(canvas, part, cell, ON_OFF, part in order.parts, partial(self._include, part))
        back, write = columns(foot(box), 2, 10)
        button(canvas, "no", back, "Go back", self.stage.pop)
        button(canvas, "write_pdf", write, "Write the PDF", self._write, primary=True)

    def _choose_paper(self, paper: Paper) -> None:
        self._order = self._order._replace(paper=paper)

    def _include(self, part: Part, wanted: bool) -> None:
        parts = set(self._order.parts)
        self._order = self._order._replace(parts=parts | {part} if wanted else parts - {part})

    def _write(self) -> None:
        # Imported late: the window should not wait for ReportLab as it opens.
        from sim.ui.printing.kit import kit_pdf, warnings

        stage, folder = self.stage, self.stage.folder.sheets
        try:
            data = kit_pdf(self._order)
            make_folder(folder)
            paths = (folder / f"{self._stem}{f'-{n}' * (n > 1)}.pdf" for n in count(1))
            path = next(path for path in paths if not would_lose(path, data))
            write_atomically(path, data)
        except ContentError as error:
            stage.push(MessageScene(stage, "The PDF was not written", str(error)))
            return
        told = ["Print it at 100%. It is at", printable(str(path)), *warnings(self._order)]
        stage.pop()
        show = partial(self._show, path)
        stage.push(ConfirmScene(stage, "The PDF is ready", "\n".join(told), "Open it", show))

    def _show(self, path: Path) -> None:
        if not webbrowser.open(path.resolve().as_uri()):
            self.stage.notice.warn(f"No program was found to open {printable(str(path))}")
