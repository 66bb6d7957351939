"""Open and save maps."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from sim.content.map_writer import map_text
from sim.content.maps import Map
from sim.mapmaking.generate import generate_map
from sim.mapmaking.themes import THEMES
from sim.ui.documents.dialogs import OpenScene
from sim.ui.documents.file_menu import FileMenu
from sim.ui.map_editor.model import files
from sim.ui.map_editor.model.document import MapDocument, blank_map

_HINT = "Or drop a file on the editor: a map, or a .dd2vtt, .uvtt or .df2vtt battle map."


class MapFileMenu(FileMenu[MapDocument]):
    kind = "map"

    def choose(self) -> None:
        themes = {f"generate:{name}": partial(self._generate, name) for name in THEMES}
        more = {"Generate one": themes}
        self._stage.push(OpenScene(self._stage, self.kind, self.open, _HINT, more))

    def _generate(self, theme: str) -> None:
        generate = partial(generate_map, self._stage.new_seed(), theme)
        if doc := self._or_show_error(lambda: MapDocument(replace(generate(), id=""))):
            self.offer(doc)

    def _switch_to(self, doc: MapDocument) -> None:
        if doc.notes:
            self._stage.notice.say(" ".join(doc.notes))
        super()._switch_to(doc)

    def _blank(self) -> MapDocument:
        return MapDocument(blank_map())

    def _read(self, path: Path) -> MapDocument:
        return files.open_file(path)

    def _text(self, content: Map) -> str:
        return map_text(content)

    def _draft(self) -> bytes:
        return files.as_draft(self.doc)

    def _from_draft(self, data: bytes) -> MapDocument:
        return files.from_draft(data)
