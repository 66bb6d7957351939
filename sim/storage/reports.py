"""The report of an unexpected error, for whoever mends it. It records no input."""

import platform
import traceback
from collections.abc import Sequence
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

import msgspec

from sim.battle.events import Event
from sim.storage.files import make_folder, write_atomically
from sim.storage.log import encode_log, playable_part
from sim.storage.settings import Settings

REPORT_FORMAT = 2

_PACKAGES = "glowlands", "pygame-ce", "shapely", "numpy"


class Report(msgspec.Struct):
    format: int
    error: str
    versions: dict[str, str]
    settings: Settings
    #: The battle on show, if there was one.
    log: str | None


def write_report(
    folder: Path, error: Exception, settings: Settings, events: Sequence[Event]
) -> Path:
    versions = {name: version(name) for name in _PACKAGES}
    versions |= {"python": platform.python_version(), "os": platform.platform()}
    trace = "".join(traceback.format_exception(error)).encode(errors="replace").decode()
    log = encode_log(playable_part(events)).decode() or None
    report = Report(REPORT_FORMAT, trace, versions, settings, log)
    make_folder(folder)
    path = folder / f"report-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
    write_atomically(path, msgspec.json.encode(report))
    return path
