"""Hold an open map or gang, with its selection and its steps of undo and redo."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sim.content.fields import Document

_Content = TypeVar("_Content", bound=Document)
_Selection = TypeVar("_Selection")

_MOST_STEPS = 1000


class Step(NamedTuple, Generic[_Content, _Selection]):
    content: _Content
    selection: _Selection
    #: What was done between this document and its neighbour, such as "move".
    label: str


class Origin(NamedTuple):
    """An origin is the file that Save writes to."""

    #: A string, so that a draft can hold it as it is.
    file: str
    #: Of the text that would have been written for what the file was last known to hold.
    digest: str

    @property
    def path(self) -> Path:
        return Path(self.file)


class OpenDocument(Generic[_Content, _Selection]):
    def __init__(
        self, content: _Content, selection: _Selection, origin: Origin | None, *, unsaved: bool
    ) -> None:
        self.content = content
        self.selection = selection
        self.origin = origin
        self.past: deque[Step[_Content, _Selection]] = deque(maxlen=_MOST_STEPS)
        self.future: list[Step[_Content, _Selection]] = []
        self.on_change: Callable[[], object] = lambda: None
        #: Given the reason whenever a change is not made.
        self.on_refusal: Callable[[str], object] = lambda _: None
        self._saved_content = None if unsaved else content
        self._group: object = None

    @property
    def unsaved(self) -> bool:
        """Say whether anything would be lost if another document were opened."""
        return self.content != self._saved_content

    @property
    def undo_tip(self) -> str:
        return f"Undo: {self.past[-1].label} (Ctrl+Z)." if self.past else "Nothing to undo."

    @property
    def redo_tip(self) -> str:
        return f"Redo: {self.future[-1].label} (Ctrl+Y)." if self.future else "Nothing to redo."

    def refusal(self, content: _Content) -> str | None:
        """Say in words why the document may not have this content, if it may not."""
        return None

    def change(
        self,
        content: _Content,
        label: str,
        selection: _Selection | None = None,
        group: object = None,
    ) -> None:
        """Change the content. Changes in one `group`, such as typing, are undone together."""
        if content == self.content:
            return
        if reason := self.refusal(content):
            self.on_refusal(reason)
            return
        if group is None or group is not self._group:
            self.past.append(Step(self.content, self.selection, label))
        self.future.clear()
        self._set_content(content, self.selection if selection is None else selection, group)

    def saved_as(self, content: _Content, origin: Origin) -> None:
        self.origin, self._saved_content = origin, content
        self.change(content, "rename")
        self.on_change()

    def undo(self) -> None:
        if self.past:
            step = self.past.pop()
            self.future.append(Step(self.content, self.selection, step.label))
            self._set_content(step.content, step.selection)

    def redo(self) -> None:
        if self.future:
            step = self.future.pop()
            self.past.append(Step(self.content, self.selection, step.label))
            self._set_content(step.content, step.selection)

    def _set_content(self, content: _Content, selection: _Selection, group: object = None) -> None:
        self.content, self.selection, self._group = content, selection, group
        self.on_change()
