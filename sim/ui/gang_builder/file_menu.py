"""Open and save gangs."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from sim.content.gang_writer import gang_text
from sim.content.gangs import Gang, unknown_words, with_plain_humans
from sim.content.library import STANDARD_RULES, load_gang
from sim.content.reader import ContentError, read_document
from sim.content.ruleset import Ruleset
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.documents.dialogs import OpenScene
from sim.ui.documents.document import Origin
from sim.ui.documents.file_menu import FileMenu
from sim.ui.documents.files import origin_of_opened
from sim.ui.gang_builder.document import GangDocument, blank_gang, rulesets_for
from sim.ui.shell.stage import Scene
from sim.ui.toolkit.canvas import Callback


class _Draft(msgspec.Struct):
    format: Literal[1]
    gang: Gang
    rules: str
    origin: Origin | None


class GangFileMenu(FileMenu[GangDocument]):
    kind = "gang"

    def __init__(
        self,
        scene: Scene,
        rulesets: Mapping[str, Ruleset],
        on_open: Callback,
        on_saved: Callable[[Gang], object] | None,
    ) -> None:
        self._rulesets = rulesets
        self._on_saved = on_saved
        super().__init__(scene, scene.stage.folder.gang_draft, on_open)

    def choose(self) -> None:
        hint = "Or drop a gang's file on the builder."
        self._stage.push(OpenScene(self._stage, self.kind, self.open, hint, {}))

    def save(self, then: Callback | None = None) -> None:
        if self._is_legal():
            super().save(then)

    def save_as(self, then: Callback | None = None) -> None:
        if self._is_legal():
            super().save_as(then)

    def _is_legal(self) -> bool:
        if faults := self.doc.faults:
            title = "The gang cannot be saved yet"
            self._stage.push(MessageScene(self._stage, title, "\n".join(faults)))
        return not faults

    def _saved(self, path: Path) -> None:
        if self._on_saved:
            try:
                gang = load_gang(path, self.doc.ruleset)
            except ContentError as error:
                self._stage.notice.warn(str(error))
            else:
                self._on_saved(gang)

    def _blank(self) -> GangDocument:
        return GangDocument(blank_gang(self._rulesets[STANDARD_RULES]), self._rulesets)

    def _read(self, path: Path) -> GangDocument:
        gang = replace(read_document(path, Gang), id="")
        if not rulesets_for(gang, self._rulesets):
            gang = with_plain_humans(gang, self._rulesets[STANDARD_RULES])
        if not rulesets_for(gang, self._rulesets):
            raise ContentError(str(path), [*unknown_words(gang, self._rulesets[STANDARD_RULES])])
        origin = origin_of_opened(self.kind, path, gang_text(gang))
        return GangDocument(gang, self._rulesets, origin)

    def _text(self, content: Gang) -> str:
        return gang_text(content)

    def _draft(self) -> bytes:
        doc = self.doc
        return msgspec.json.encode(_Draft(1, doc.gang, doc.rules.id, doc.origin))

    def _from_draft(self, data: bytes) -> GangDocument:
        draft = msgspec.json.decode(data, type=_Draft)
        if not rulesets_for(draft.gang, self._rulesets):
            raise ValueError("its house rules are no longer installed")
        doc = GangDocument(draft.gang, self._rulesets, draft.origin, unsaved=True)
        if draft.rules in self._rulesets:
            doc.choose_rules(draft.rules)
        return doc
