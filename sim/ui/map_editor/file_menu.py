"""Open and save maps."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from sim.content.map_writer import map_text
from sim.content.maps import Map
from sim.content.pictures import is_photo
from sim.content.reader import ContentError
from sim.mapmaking.generate import generate_map
from sim.mapmaking.photo.table_photo import TablePhoto, read_table_photo
from sim.mapmaking.themes import THEMES
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.dialogs.photos import PhotoListScene
from sim.ui.documents.dialogs import OpenScene
from sim.ui.documents.file_menu import FileMenu
from sim.ui.map_editor.model import files
from sim.ui.map_editor.model.document import MapDocument, blank_map
from sim.ui.map_editor.squaring import SquaringScene

_HINT = "Or drop a file on the editor: a map, a photo, or a .dd2vtt, .uvtt or .df2vtt battle map."

_TRACE_IT = "Now trace the terrain: take a tool on the left, and draw round the foot of each piece."


class MapFileMenu(FileMenu[MapDocument]):
    kind = "map"
    #: The last one shown, so that the next opens on the same folder.
    _photos: PhotoListScene | None = None

    def choose(self) -> None:
        themes = {f"generate:{name}": partial(self._generate, name) for name in THEMES}
        more = {"Generate one": themes}
        self._stage.push(OpenScene(self._stage, self.kind, self.open, _HINT, more))

    def choose_photo(self) -> None:
        folder = self._photos.folder if self._photos else None
        self._photos = PhotoListScene(self._stage, self.kind, self._open_photo, folder)
        self._stage.push(self._photos)

    def open(self, path: Path) -> None:
        (self._open_photo if is_photo(path) else super().open)(path)

    def square_up(self, photo: TablePhoto) -> None:
        self._stage.push(SquaringScene(self._stage, photo, self._offer_photo))

    def _open_photo(self, path: Path) -> None:
        try:
            self.square_up(read_table_photo(path))
        except ContentError as error:
            self._stage.push(MessageScene(self._stage, "That photo cannot be used", str(error)))

    def _offer_photo(self, photo: TablePhoto) -> None:
        """The corners stay on show under the question, so that going back loses nothing."""

        def take() -> None:
            self._stage.go_home()
            self._switch_to(MapDocument(photo.as_map(), unsaved=True, notes=(_TRACE_IT,)))

        self._ask_if_unsaved(take)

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
