"""Carry out New, Open and Save, asking before anything is lost."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import pygame
from msgspec.structs import replace

from sim.content.folders import Kind
from sim.content.reader import ContentError
from sim.content.spelling import printable
from sim.storage.files import remove
from sim.ui.dialogs.confirm import ConfirmScene, MessageScene
from sim.ui.dialogs.save_elsewhere import SaveElsewhereScene
from sim.ui.documents import files
from sim.ui.documents.dialogs import NameScene, UnsavedScene
from sim.ui.documents.document import OpenDocument
from sim.ui.shell.stage import Scene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback
from sim.ui.toolkit.colours import Rgb

_Doc = TypeVar("_Doc", bound=OpenDocument[Any, Any])


class FileMenu(ABC, Generic[_Doc]):
    """A file menu belongs to a scene that is a `home`, which is where saving comes back to."""

    kind: ClassVar[Kind]

    def __init__(self, scene: Scene, first_draft: Path, on_open: Callback) -> None:
        """Open the draft if there is one, or else a blank document."""
        self._stage = stage = scene.stage
        stage.release_locks()
        lock, theirs = files.lock_draft(first_draft)
        stage.hold_lock(scene, lock)
        self._draft_path = draft_path = lock.path
        self._on_open = on_open
        #: False while the draft cannot be written.
        self._has_draft = True
        draft = None
        try:
            draft = files.read_draft(draft_path, self._from_draft)
        except ContentError as error:
            stage.notice.warn(str(error))
        if draft:
            stage.notice.say(f"Your unsaved {self.kind} is as you left it.")
        elif theirs:
            title = f"Another window has an unsaved {self.kind}"
            detail = "That work stays there. This window has its own, and can begin with a copy."
            copy = partial(self._open_copy, theirs)
            stage.push_soon(ConfirmScene(stage, title, detail, "Open a copy", copy))
        self.doc = self._connected(draft or self._blank())

    @abstractmethod
    def _blank(self) -> _Doc: ...

    @abstractmethod
    def _read(self, path: Path) -> _Doc: ...

    @abstractmethod
    def _text(self, content: Any) -> str: ...

    @abstractmethod
    def _draft(self) -> bytes: ...

    @abstractmethod
    def _from_draft(self, data: bytes) -> _Doc:
        """Decode a draft, or raise `ValueError`."""

    @property
    def state(self) -> tuple[str, Rgb]:
        """Say whether the document is saved, in words and in colour."""
        if not self.doc.unsaved:
            return "Saved" if self.doc.origin else "No changes", theme.MUTED
        if self._has_draft:
            return "Unsaved · draft kept", theme.ACCENT
        return "Unsaved · no draft", theme.DANGER

    def shortcuts(self, *, shift: bool) -> dict[int | None, Callback]:
        """Return what each key does when pressed with Control."""
        return {
            pygame.K_n: self.new,
            pygame.K_o: self.choose,
            pygame.K_s: self.save_as if shift else self.save,
            pygame.K_y: self.doc.redo,
            pygame.K_z: self.doc.redo if shift else self.doc.undo,
        }

    @abstractmethod
    def choose(self) -> None: ...

    def new(self) -> None:
        self.offer(self._blank())

    def open(self, path: Path) -> None:
        """Read a file to check it, and again after any save, which may be to that file."""
        read = partial(self._or_show_error, partial(self._read, path))

        def take() -> None:
            if doc := read():
                self._switch_to(doc)

        if read():
            self._ask_if_unsaved(take)

    def offer(self, doc: _Doc) -> None:
        """Open another document in place of this one, once nothing would be lost."""
        self._ask_if_unsaved(partial(self._switch_to, doc))

    def leave(self) -> None:
        self.before_leaving(self._stage.pop)

    def before_leaving(self, then: Callback) -> None:
        """Go on if the draft holds any unsaved changes, or else ask first."""
        if self._has_draft:
            then()
        else:
            self._ask_if_unsaved(then)

    def save(self, then: Callback | None = None) -> None:
        if origin := self.doc.origin:
            self._save_to(then, origin.path, self.doc.content.name)
        else:
            self.save_as(then)

    def save_as(self, then: Callback | None = None) -> None:
        name, save = self.doc.content.name, partial(self._save_to, then)
        self._stage.push(NameScene(self._stage, self.kind, name, save))

    def _open_copy(self, draft_path: Path) -> None:
        try:
            doc = self._from_draft(draft_path.read_bytes())
        except (OSError, ValueError, RecursionError):
            self._stage.notice.warn("The other window has no unsaved work to copy any more.")
        else:
            doc.origin = None
            self.offer(doc)

    def _ask_if_unsaved(self, then: Callback) -> None:
        if self.doc.unsaved:
            name, save = self.doc.content.name, partial(self.save, then)
            self._stage.push(UnsavedScene(self._stage, self.kind, name, save, then))
        else:
            then()

    def _or_show_error(self, make: Callable[[], _Doc]) -> _Doc | None:
        try:
            return make()
        except ContentError as error:
            self._stage.push(MessageScene(self._stage, "It cannot be opened", str(error)))
            return None

    def _switch_to(self, doc: _Doc) -> None:
        self.doc = self._connected(doc)
        self._update_draft()
        self._on_open()

    def _connected(self, doc: _Doc) -> _Doc:
        doc.on_change, doc.on_refusal = self._update_draft, self._stage.notice.warn
        return doc

    def _update_draft(self) -> None:
        """Write the draft while there are unsaved changes, and remove it otherwise."""
        try:
            if self.doc.unsaved:
                files.write(self._draft_path, self._draft())
            else:
                remove(self._draft_path)
        except ContentError as error:
            self._has_draft = False
            self._stage.notice.warn(f"No draft is being kept. {error}")
        else:
            self._has_draft = True

    def _save_to(self, then: Callback | None, path: Path, name: str) -> None:
        write, origin = partial(self._write, then, path, name), self.doc.origin
        if not files.would_replace(origin, path):
            write()
            return
        if origin and origin.path == path.resolve():
            why = "was written or changed outside the game. Its comments and layout are not kept"
        else:
            why = f"holds another {self.kind}"
        detail = f"{printable(str(path))} {why}."
        self._stage.push(ConfirmScene(self._stage, "Replace the file?", detail, "Replace", write))

    def _write(self, then: Callback | None, path: Path, name: str) -> None:
        stage, content = self._stage, replace(self.doc.content, name=name)
        data = self._text(content).encode()
        try:
            origin = files.write(path, data)
        except ContentError as error:
            again = partial(self._write, then, path, name)
            move_on = partial(self._move_on, then)
            stage.push(SaveElsewhereScene(stage, error, {path: data}, again, move_on))
            return
        self.doc.saved_as(content, origin)
        stage.go_home()
        stage.notice.say(f"Saved as {printable(str(path))}")
        if then:
            then()
        else:
            self._saved(path)

    def _move_on(self, then: Callback | None) -> None:
        self._stage.go_home()
        if then:
            then()

    def _saved(self, path: Path) -> None:
        """React to a save that was not on the way to something else."""
