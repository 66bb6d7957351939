"""Read maps for editing from files, and write and read their drafts."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import asdict, replace

from sim.content.map_writer import map_text
from sim.content.reader import read_document
from sim.mapmaking.vtt.importer import SUFFIXES, import_vtt
from sim.ui.documents.document import Origin
from sim.ui.documents.files import origin_of_opened
from sim.ui.map_editor.model.document import MapDocument
from sim.ui.map_editor.model.limits import UnfinishedMap


class _Draft(msgspec.Struct):
    format: Literal[1]
    map: UnfinishedMap
    origin: Origin | None


def open_file(path: Path) -> MapDocument:
    """Open a Universal VTT file, or a map's file even if the map has problems."""
    if path.suffix.lower() in SUFFIXES:
        imported = import_vtt(path)
        return MapDocument(replace(imported.map, id=""), unsaved=True, notes=imported.notes)
    map_ = replace(read_document(path, UnfinishedMap).as_map(), id="")
    return MapDocument(map_, origin_of_opened("map", path, map_text(map_)))


def as_draft(doc: MapDocument) -> bytes:
    return msgspec.json.encode(_Draft(1, UnfinishedMap(**asdict(doc.map)), doc.origin))


def from_draft(data: bytes) -> MapDocument:
    draft = msgspec.json.decode(data, type=_Draft)
    return MapDocument(draft.map.as_map(), draft.origin, unsaved=True)
