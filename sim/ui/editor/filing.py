"""New, Open and Save: asking before anything is lost, and telling what went wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.mapmaking.generate import generate_map
from sim.ui.editor.dialogs import NameScene, OpenScene, UnsavedScene
from sim.ui.editor.model import files
from sim.ui.editor.model.work import Work, blank_map
from sim.ui.scenes.confirm import ConfirmScene, MessageScene
from sim.ui.stage import Stage

_Do = Callable[[], object]


class Filing:
    def __init__(self, stage: Stage, on_open: _Do) -> None:
        """It begins with the draft, if there is one."""
        self._stage = stage
        self._on_open = on_open
        #: False while the draft cannot be written.
        self.drafted = True
        draft = None
        try:
            draft = files.read_draft(stage.folder)
        except ContentError as error:
            stage.notice.warn(str(error))
        if draft:
            stage.notice.say("Your unsaved map is as you left it.")
        self.work = self._watched(draft or Work(blank_map()))

    def new(self) -> None:
        self.offer(Work(blank_map()))

    def choose(self) -> None:
        self._stage.push(OpenScene(self._stage, self.open, self._generate))

    def open(self, path: Path) -> None:
        self._offer_made(partial(files.open_file, path))

    def offer(self, work: Work) -> None:
        """Put other work in place of this, once nothing would be lost."""
        self.before_losing(partial(self._take, work))

    def before_losing(self, then: _Do) -> None:
        if self.work.unsaved:
            name, save = self.work.map.name, partial(self.save, then)
            self._stage.push(UnsavedScene(self._stage, name, save, then))
        else:
            then()

    def save(self, then: _Do | None = None) -> None:
        if origin := self.work.origin:
            self._save_to(then, origin.path, self.work.map.name)
        else:
            self.save_as(then)

    def save_as(self, then: _Do | None = None) -> None:
        self._stage.push(NameScene(self._stage, self.work.map.name, partial(self._save_to, then)))

    def _generate(self, theme: str) -> None:
        self._offer_made(lambda: files.fresh(generate_map(self._stage.new_seed(), theme)))

    def _offer_made(self, make: Callable[[], Work]) -> None:
        try:
            work = make()
        except ContentError as error:
            self._stage.push(MessageScene(self._stage, "It cannot be opened", str(error)))
        else:
            self.offer(work)

    def _take(self, work: Work) -> None:
        self.work = self._watched(work)
        if work.notes:
            self._stage.notice.say(" ".join(work.notes))
        self._keep_draft()
        self._on_open()

    def _watched(self, work: Work) -> Work:
        work.on_change, work.on_refusal = self._keep_draft, self._stage.notice.warn
        return work

    def _keep_draft(self) -> None:
        try:
            files.keep_draft(self._stage.folder, self.work)
        except ContentError as error:
            self.drafted = False
            self._stage.notice.warn(f"No draft is being kept. {error}")
        else:
            self.drafted = True

    def _save_to(self, then: _Do | None, path: Path, name: str) -> None:
        write, origin = partial(self._write, then, path, name), self.work.origin
        if not files.would_replace(self.work, path):
            write()
            return
        if origin and origin.path == path.resolve():
            why = "was written or changed outside the editor. Its comments and layout are not kept"
        else:
            why = "holds another map"
        detail = f"{printable(str(path))} {why}."
        self._stage.push(ConfirmScene(self._stage, "Replace the file?", detail, "Replace", write))

    def _write(self, then: _Do | None, path: Path, name: str) -> None:
        stage = self._stage
        try:
            files.save(self.work, path, name)
        except ContentError as error:
            stage.push(MessageScene(stage, "The map was not saved", str(error)))
            return
        stage.go_home()
        stage.notice.say(f"Saved as {printable(str(path))}")
        if then:
            then()
