"""Playing an error report's input through the game again, with no window."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from sim.ai.bot import Decision
from sim.storage.folder import UserFolder
from sim.storage.log import decode_battle
from sim.storage.reports import Report, read_report
from sim.storage.settings import write_settings
from sim.ui.app import App
from sim.ui.canvas import SMALLEST_SIZE
from sim.ui.thinker import InstantThinker


class _OnCue(InstantThinker):
    """Answers only in the frames where the answers came before."""

    cued = False

    def answer(self) -> Decision | None:
        return super().answer() if self.cued else None


def reproduce(path: Path) -> Exception | None:
    """The error that a report's input now leads to, if any. No file of the player's is used."""
    report = read_report(path)
    battle = decode_battle(report.log.encode(), str(path)) if report.log else None
    with TemporaryDirectory() as root:
        folder, thinker = UserFolder(Path(root)), _OnCue()
        write_settings(folder.settings, report.settings)
        app = App(pygame.Surface(SMALLEST_SIZE), thinker, 0, folder, battle, quick=report.quick)
        app.stage.seeds.seed(report.seed)
        try:
            _play(app, thinker, report)
        except Exception as error:
            return error
        finally:
            app.stage.close()
    return None


def _play(app: App, thinker: _OnCue, report: Report) -> None:
    surface = app.canvas.surface
    for frame in report.frames:
        if surface.get_size() != frame.size_px:
            surface = pygame.Surface(frame.size_px, depth=32)
        thinker.cued = frame.answered
        events = [
            pygame.Event(
                kind, {k: tuple(v) if isinstance(v, list) else v for k, v in parts.items()}
            )
            for kind, parts in frame.inputs
        ]
        app.frame(surface, events, frame.dt_s)
