import os
import subprocess
import sys
from pathlib import Path

import pytest

from sim.content.reader import ContentError
from sim.storage import files
from sim.storage.files import write_atomically
from sim.storage.folder import UserFolder
from sim.storage.locks import InUse, Lock


def test_a_write_replaces_the_whole_file_and_leaves_nothing_else(tmp_path):
    path = tmp_path / "file"
    write_atomically(path, b"a long first version")
    write_atomically(path, b"second")
    assert path.read_bytes() == b"second"
    assert list(tmp_path.iterdir()) == [path]


def test_a_write_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "file"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(ContentError, match="No space left on device"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_and_its_backup_stay_private(tmp_path):
    (path := tmp_path / "file").touch(0o600)
    write_atomically(path, b"new")
    files.back_up(path, backup := tmp_path / "previous" / "file")
    assert [each.stat().st_mode & 0o777 for each in (path, backup)] == [0o600, 0o600]


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "file").touch(0o444)
    for attempt in (files.require_writable, lambda path: write_atomically(path, b"new")):
        with pytest.raises(ContentError, match="read-only"):
            attempt(path)
    assert path.read_bytes() == b""


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals = [PermissionError(13, "Access is denied")] * 2

    def replace(draft, path, usual=Path.replace):
        if refusals:
            raise refusals.pop()
        return usual(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_folder_without_write_access_is_refused_at_the_first_try(tmp_path, monkeypatch):
    tries = []

    def touch(path):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "touch", touch)
    with pytest.raises(ContentError, match="Access is denied"):
        files.require_writable(tmp_path / "file")
    assert len(tries) == 1


def test_what_a_killed_process_left_half_written_is_cleared_and_a_live_ones_is_not(tmp_path):
    (ended := subprocess.Popen([sys.executable, "-c", ""])).wait()
    (folder := tmp_path / "saves" / "previous").mkdir(parents=True)
    live, mine = folder / f".{os.getpid()}-1.draft", folder / ".notes.draft"
    for path in (folder / f".{ended.pid}-1.draft", live, mine):
        path.touch()
    UserFolder(tmp_path).tidy()
    assert set(folder.iterdir()) == {live, mine}


def test_a_lock_keeps_others_out_until_its_process_is_killed(tmp_path):
    code = "import sys, pathlib; from sim.storage.locks import Lock\n"
    code += "lock = Lock(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "x"], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(InUse):
            Lock(tmp_path / "x")
        holder.kill()
    Lock(tmp_path / "x").release()
