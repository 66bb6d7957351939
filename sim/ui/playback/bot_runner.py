"""Where bots think, so that the window can go on drawing."""

import multiprocessing
import traceback
from contextlib import suppress
from functools import cache
from typing import Any, Protocol

from sim.ai.bot import BotFailed, Decision
from sim.ai.bots.registry import make_bot
from sim.ai.bots.worker import follow_parent
from sim.battle.view import View
from sim.match import ask

__all__ = ["BotFailed", "BotRunner", "InstantBotRunner", "SpawnedBotRunner"]


class BotRunner(Protocol):
    def ask(self, bot: str, view: View) -> None:
        """Put a question to a bot, by name. The answer to any earlier one is dropped."""

    def answer(self) -> Decision | None:
        """The answer to the last question, given once. None until then; it never waits."""


class InstantBotRunner:
    """Thinks in this process, when its answer is wanted, so nothing depends on the clock."""

    def __init__(self) -> None:
        self._question: tuple[str, View] | None = None
        self._bot_named = cache(make_bot)

    def ask(self, bot: str, view: View) -> None:
        self._question = bot, view

    def answer(self) -> Decision | None:
        question, self._question = self._question, None
        return ask(self._bot_named(question[0]), question[1]) if question else None


class SpawnedBotRunner:
    """One other process: a thread would fight the frames for the interpreter."""

    def __init__(self) -> None:
        self._bot = ""
        self._spawn()

    def _spawn(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        # A question is held back until the process is listening, or sending it could block.
        self._listening = False
        self._unsent: tuple[str, View] | None = None

    def ask(self, bot: str, view: View) -> None:
        self._bot, self._unsent = bot, (bot, view)
        self.answer()

    def answer(self) -> Decision | None:
        reply: Decision | BotFailed | None = None
        try:
            if self._pipe.poll():
                reply, self._listening = self._pipe.recv(), True
            if self._unsent:
                reply = None  # It is to an earlier question.
                if self._listening:
                    self._pipe.send(self._unsent)
                    self._unsent, self._listening = None, False
        except (EOFError, OSError) as error:
            self._restart()
            raise BotFailed(self._bot, "the process that it thinks in has stopped") from error
        if isinstance(reply, BotFailed):
            self._restart()
            raise reply
        return reply

    def _restart(self) -> None:
        """So that the battle can be continued, even if a bot has died or is thinking still."""
        self.close()
        self._spawn()

    def close(self) -> None:
        self._process.terminate()
        self._process.join()
        self._pipe.close()


class _Pipe(Protocol):
    """The end of a pipe, whose class differs between platforms."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...


def _serve(pipe: _Pipe) -> None:
    follow_parent()
    bot_named = cache(make_bot)
    with suppress(EOFError, ConnectionError):
        pipe.send(None)
        while True:
            bot, view = pipe.recv()
            try:
                reply: Decision | BotFailed = ask(bot_named(bot), view)
            except Exception as error:
                words = f"it raised {type(error).__name__}: {error}"
                reply = error if isinstance(error, BotFailed) else BotFailed(bot, words)
                # A traceback does not survive the pipe. As a note, it reaches the error report.
                reply.add_note(traceback.format_exc())
            pipe.send(reply)
