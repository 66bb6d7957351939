"""Hold an open map or gang, with its selection and its steps of undo and redo."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sim.content.fields import Document

_Document = TypeVar("_Document", bound=Document)
_Selection = TypeVar("_Selection")

_MOST_STEPS = 1000


class Step(NamedTuple, Generic[_Document, _Selection]):
    document: _Document
    selection: _Selection
    #: What was done between this document and its neighbour, such as "move".
    deed: str


class Origin(NamedTuple):
    """An origin is the file that Save writes to."""

    path: Path
    #: Of the text that would have been written for what the file was last known to hold.
    digest: str


class OpenDocument(Generic[_Document, _Selection]):
    def __init__(
        self, document: _Document, selection: _Selection, origin: Origin | None, *, unsaved: bool
    ) -> None:
        self.document = document
        self.selection = selection
        self.origin = origin
        self.past: deque[Step[_Document, _Selection]] = deque(maxlen=_MOST_STEPS)
        self.future: list[Step[_Document, _Selection]] = []
        self.on_change: Callable[[], object] = lambda: None
        #: Given the reason whenever a change is not made.
        self.on_refusal: Callable[[str], object] = lambda _: None
        self._safe = None if unsaved else document
        self._run: object = None

    @property
    def unsaved(self) -> bool:
        """Say whether anything would be lost if another document were opened."""
        return self.document != self._safe

    @property
    def undo_tip(self) -> str:
        return f"Undo: {self.past[-1].deed} (Ctrl+Z)." if self.past else "Nothing to undo."

    @property
    def redo_tip(self) -> str:
        return f"Redo: {self.future[-1].deed} (Ctrl+Y)." if self.future else "Nothing to redo."

    def refusal(self, document: _Document) -> str | None:
        """Say in words why the document may not have this content, if it may not."""
        return None

    def change(
        self,
        document: _Document,
        deed: str,
        selection: _Selection | None = None,
        run: object = None,
    ) -> None:
        """Change the content. Changes in one `group`, such as typing, are undone together."""
        if document == self.document:
            return
        if reason := self.refusal(document):
            self.on_refusal(reason)
            return
        if run is None or run is not self._run:
            self.past.append(Step(self.document, self.selection, deed))
        self.future.clear()
        self._become(document, self.selection if selection is None else selection, run)

    def saved_as(self, document: _Document, origin: Origin) -> None:
        self.origin, self._safe = origin, document
        self.change(document, "rename")
        self.on_change()

    def undo(self) -> None:
        if self.past:
            step = self.past.pop()
            self.future.append(Step(self.document, self.selection, step.deed))
            self._become(step.document, step.selection)

    def redo(self) -> None:
        if self.future:
            step = self.future.pop()
            self.past.append(Step(self.document, self.selection, step.deed))
            self._become(step.document, step.selection)

    def _become(self, document: _Document, selection: _Selection, run: object = None) -> None:
        self.document, self.selection, self._run = document, selection, run
        self.on_change()
