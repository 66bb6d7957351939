"""The program that a user's bot runs in. `user_bot_process` starts it and talks to it.

Requests come in pickled, and each gets one line of JSON, so the game runs none of the bot's code.
"""

import faulthandler
import importlib
import os
import pickle
import sys
import threading
import time
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO, NamedTuple

import msgspec

from sim.ai.bot import Bot
from sim.ai.bots.answers import Failure, Ready, Reply, vetted
from sim.ai.bots.blame import place_in
from sim.battle.view import View
from sim.content.spelling import printable

#: How long it has to end by itself, closing the bot's files, once the game has gone.
GRACE_S = 1.0


class Request(NamedTuple):
    bot: str
    #: None asks for a new bot to be made, in place of the last.
    view: View | None
    most_s: float


def main() -> None:
    requests, replies = _take_standard_streams()
    waiting: SimpleQueue[Request | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    faulthandler.enable(replies)
    host = _Host()
    with suppress(OSError), replies:
        while request := waiting.get():
            # This watchdog needs no interpreter lock, so it fires even during one long C call.
            faulthandler.dump_traceback_later(request.most_s, exit=True, file=replies)
            reply = host.decide(request.view) if request.view else host.make(request.bot)
            faulthandler.cancel_dump_traceback_later()
            replies.write(msgspec.json.encode(reply) + b"\n")
            replies.flush()


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """The bot, and any program that it starts, then reads nothing and prints to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def _listen(requests: BinaryIO, waiting: SimpleQueue[Request | None]) -> None:
    """The pipe closes however the game ends, and this process must not outlive it."""
    try:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                waiting.put(pickle.load(requests))
    finally:
        waiting.put(None)
    time.sleep(GRACE_S)
    os._exit(1)


class _Host:
    """Turns whatever the bot does into a reply."""

    _name: str
    _bot: Bot

    def make(self, name: str) -> Reply:
        self._name = name
        module_name, _, class_name = name.partition(":")
        try:
            module = importlib.import_module(module_name)
        except BaseException as error:
            return self._raised("importing it", error)
        kind, file = getattr(module, class_name, None), getattr(module, "__file__", None) or ""
        if not isinstance(kind, type):
            return Failure(f"its module has no class {class_name}", file)
        if not callable(getattr(kind, "decide", None)):
            return Failure(f"{class_name} has no method decide(self, view)", file)
        try:
            self._bot = kind()
        except BaseException as error:
            return self._raised(f"{class_name}()", error)
        code = getattr(self._bot.decide, "__code__", None)
        place = f"decide, in {code.co_filename}, line {code.co_firstlineno}" if code else ""
        return Ready(printable(place))

    def decide(self, view: View) -> Reply:
        try:
            return vetted(self._bot.decide(view))
        except BaseException as error:
            return self._raised("it", error)

    def _raised(self, what: str, error: BaseException) -> Failure:
        stack = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        words = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
        whole = "".join(traceback.format_exception(error)).splitlines()
        return Failure(f"{what} raised {words}", place_in(stack, self._name), whole)
