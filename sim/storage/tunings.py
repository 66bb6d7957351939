"""The record of a tuning, kept beside its output so that the same command can go on from it."""

import hashlib
from pathlib import Path

import msgspec
from msgspec import Struct

from sim.content.fields import Problem
from sim.content.reader import MOST_BYTES, ContentError, read_at_most
from sim.content.spelling import is_content_file
from sim.storage.files import require_writable, write_atomically
from sim.storage.outputs import require_outputs

_MOST_RECORD_BYTES = 200_000_000


class Trial(Struct, frozen=True, array_like=True):
    """One seed, played twice between two sets of weights with their seats swapped."""

    #: Of the first set, from -1 to 1.
    lead: float
    #: The first set's less the second's, for each kind of roll.
    luck: tuple[float, ...]
    #: Why a battle did not reach its end, in which case the trial counts for nothing.
    failure: str | None = None


class Record(Struct, forbid_unknown_fields=True):
    seed: int
    #: The fingerprint of all else that decides the result, by what the user calls it.
    settings: dict[str, str]
    trials: list[Trial] = []
    #: The fingerprints of the outputs that it has written, and so may replace.
    written: set[str] = set()


def fingerprint(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="deterministic")).hexdigest()[:16]


def record_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.tuning")


def open_record(output: Path, fresh: Record, *, any_seed: bool, force: bool) -> Record:
    """The record to go on from, which is `fresh` unless there is one with the same settings.

    Raises `ContentError` unless both it and the output can be written, at no loss to the user.
    """
    require_writable(output)
    if not is_content_file(output):
        raise _refusal(output, "is no name for a personality", "Give one such as mine.toml")
    require_writable(path := record_path(output))
    try:
        record = _resumed(path, fresh, any_seed) if path.exists() else fresh
    except ContentError:
        if not force:
            raise
        record = fresh
    if not force and output.is_file() and not _wrote(record, output):
        # It has the more exact words for an input, or a file that the game knows.
        require_outputs(output, force=False)
        mend = "Choose another name, or add --force to replace it"
        raise _refusal(output, "there is already a file of that name", mend)
    return record


def save_record(output: Path, record: Record) -> None:
    write_atomically(record_path(output), msgspec.json.encode(record, order="deterministic"))


def _resumed(path: Path, fresh: Record, any_seed: bool) -> Record:
    afresh = "choose another output, or add --force to start afresh"
    try:
        record = msgspec.json.decode(read_at_most(path, _MOST_RECORD_BYTES), type=Record)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise _refusal(path, "is damaged, or is no tuning's record", afresh.capitalize()) from None
    changed = [name for name, mark in fresh.settings.items() if record.settings.get(name) != mark]
    if record.seed != fresh.seed and not any_seed:
        changed.append(f"--seed (it was {record.seed})")
    if changed:
        cause = f"this tuning was begun with a different {' and '.join(changed)}"
        raise _refusal(path, cause, f"Give the same settings to resume it, {afresh}")
    return record


def _wrote(record: Record, output: Path) -> bool:
    if output.stat().st_size > MOST_BYTES:
        return False
    # Read directly: it must not count as one of the command's inputs.
    return fingerprint(output.read_bytes()) in record.written


def _refusal(path: Path, cause: str, mend: str) -> ContentError:
    return ContentError(str(path), [Problem("", cause, mend)])
