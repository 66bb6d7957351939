"""The report of an unexpected error: all that is needed to make it happen again."""

from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from sim.content.fields import Problem
from sim.content.reader import ContentError, read_at_most
from sim.storage.files import make_folder, write_atomically
from sim.storage.log import MOST_LOG_BYTES
from sim.storage.settings import Settings

REPORT_FORMAT = 1


class Frame(Struct, array_like=True):
    size_px: tuple[int, int]
    dt_s: float
    #: Each as its type and its attributes.
    inputs: list[tuple[int, dict[str, Any]]]
    #: Whether a bot's answer arrived.
    answered: bool = False


class Report(Struct, kw_only=True):
    format: int = REPORT_FORMAT
    error: str = ""
    versions: dict[str, str] = {}
    #: How things stood before the first frame: at the menu, unless there is a battle's log.
    settings: Settings
    seed: int
    log: str | None
    quick: bool
    frames: list[Frame]


def write_report(folder: Path, report: Report) -> Path:
    make_folder(folder)
    path = folder / f"report-{datetime.now():%Y%m%d-%H%M%S-%f}.json"
    write_atomically(path, msgspec.json.encode(report))
    return path


def read_report(path: Path) -> Report:
    try:
        report = msgspec.json.decode(read_at_most(path, MOST_LOG_BYTES), type=Report)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        problem = Problem(
            "", f"is not an error report ({error})", "Check that it is the right file"
        )
        raise ContentError(str(path), [problem]) from None
    if report.format > REPORT_FORMAT:
        problem = Problem("", "was written by a newer Glowlands", "Update the game to open it")
        raise ContentError(str(path), [problem])
    return report
