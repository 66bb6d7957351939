"""A process for a user's bot, where nothing that it does can reach the game."""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections import deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

import msgspec

from sim.ai.bots.answers import Failure, Reply
from sim.ai.bots.blame import place_in, stack_in
from sim.ai.bots.user_bot_main import GRACE_S, Request

# Not `multiprocessing`, which would run a user's script again, and gives a daemon no children.
# Ctrl-C reaches every process, and is the game's business.
_PROGRAM = """\
import signal, sys
signal.signal(signal.SIGINT, lambda *_: None)
sys.path[:] = sys.argv[1:]
del sys.argv[1:]
from sim.ai.bots.user_bot_main import main
main()
"""
# The process ends itself when time is up. This much later, it is ended.
_SLACK_S = 20.0
_POLL_S = 0.2
_REPLIES: msgspec.json.Decoder[Reply] = msgspec.json.Decoder(Reply)


class _Origin(NamedTuple):
    """All that decides which code a process runs, and who may talk to it."""

    module: str
    path: tuple[str, ...]
    owner: int


class UserBotProcess:
    """It ends when nothing refers to it, or with the game."""

    def __init__(self, origin: _Origin) -> None:
        self._origin = origin
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, *origin.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if sys.__stderr__ else subprocess.DEVNULL,
        )
        weakref.finalize(self, _end, self._process)

    @classmethod
    def hire(cls, module: str) -> "UserBotProcess":
        """An idle one if there is one, since starting takes longer than many a battle."""
        # The current folder is last, so that no file there can stand in for one of the game's.
        origin = _Origin(module, (*map(str, sys.path), str(Path.cwd())), os.getpid())
        for idle in list(_IDLE):
            if idle._origin == origin and idle._process.poll() is None:
                with suppress(ValueError):  # Another thread has taken it.
                    _IDLE.remove(idle)
                    return idle
        return cls(origin)

    def release(self) -> None:
        _IDLE.append(self)

    def ask(self, request: Request) -> Reply:
        """If it dies or runs out of time, the reply is a failure."""
        try:
            return self._reply(self._exchange(request), request)
        except BaseException:
            # Or its answer would be taken for that to the next request.
            self._stop()
            raise

    def _exchange(self, request: Request) -> bytes | None:
        """A line of JSON; or else its last words, or None if it is still silent."""
        said: SimpleQueue[bytes] = SimpleQueue()
        # In a thread, since not every platform can wait on a pipe with a time limit.
        talk = self._process, pickle.dumps(request), said
        threading.Thread(target=_talk, args=talk, daemon=True).start()
        for _ in range(round((request.most_s + _SLACK_S) / _POLL_S)):
            # A process that the bot has forked may keep the pipe open after its death.
            dead = self._process.poll() is not None
            with suppress(Empty):
                return said.get(timeout=_POLL_S)
            if dead:
                return b""
        return None

    def _reply(self, said: bytes | None, request: Request) -> Reply:
        with suppress(msgspec.DecodeError):
            return _REPLIES.decode(said or b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE_S)
        self._stop()
        dump = (said or b"").decode(errors="replace")
        if said is None or dump.startswith("Timeout"):
            cause = f"it gave no answer in {request.most_s:g} s"
        else:
            cause = f"the process that it ran in has ended, with code {self._process.returncode}"
        return Failure(cause, place_in(stack_in(dump), request.bot), dump.splitlines())

    def _stop(self) -> None:
        self._process.kill()
        self._process.wait()


# Enough for every side of a battle.
_IDLE: deque[UserBotProcess] = deque(maxlen=8)


def _talk(process: subprocess.Popen[bytes], request: bytes, said: SimpleQueue[bytes]) -> None:
    assert process.stdin and process.stdout
    with suppress(OSError):
        process.stdin.write(request)
        process.stdin.flush()
    line = process.stdout.readline()
    said.put(line if line.startswith(b"{") else line + process.stdout.read())


def _end(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    with suppress(OSError, subprocess.TimeoutExpired):
        process.stdin.close()
        process.wait(GRACE_S)
    process.kill()
    process.wait()
