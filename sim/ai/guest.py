"""A user's own bot, named as `package.module:Class`: loading it, and checking its answers."""

import importlib
import json
import reprlib
import sys
import sysconfig
import threading
import traceback
from contextlib import redirect_stdout
from pathlib import Path

import msgspec

from sim.ai.bot import Bot, BotFailed, Decision
from sim.battle.commands import is_well_formed
from sim.battle.events import ActivationStarted, ItemPassed, Moved
from sim.battle.pipeline import check
from sim.battle.reasons import Reason
from sim.battle.state import State
from sim.battle.view import View
from sim.narration.refusals import explain

#: Moves and passes can be free, so AP alone would let one activation run to thousands of commands.
MOST_STEPS = 200
MOST_THOUGHT_S = 60.0

_NOT_THE_BOTS = (Path(__file__).parent.parent, Path(sysconfig.get_path("stdlib")))


def names_a_class(name: str) -> bool:
    module, _, class_name = name.partition(":")
    return all(word.isidentifier() for word in (*module.split("."), class_name))


class Guest:
    """Gives the bot's answer if the engine can take it, and otherwise raises `BotFailed`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._module, _, class_name = name.partition(":")
        with redirect_stdout(sys.stderr):
            self._bot = self._load(class_name)

    def decide(self, view: View) -> Decision:
        # The bot may scribble on its view.
        state = view.state.copy()
        if _steps_in_activation(view) >= MOST_STEPS:
            cause = f"it has not ended an activation after {MOST_STEPS} commands"
            raise BotFailed(self._name, cause, self._place_of_decide())
        # What it prints must not end up in the JSON that another program is reading.
        with redirect_stdout(sys.stderr):
            answer = self._think(view)
        decision = answer if isinstance(answer, Decision) else Decision(answer)  # type: ignore[arg-type]
        if fault := _fault_in(state, decision):
            raise BotFailed(self._name, fault, self._place_of_decide())
        return decision

    def _load(self, class_name: str) -> Bot:
        # Last, so that no file in the folder can stand in for a module that the game imports.
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.append(here)
        try:
            module = importlib.import_module(self._module)
        except (Exception, SystemExit) as error:
            raise self._raised("importing it", error) from error
        kind, file = getattr(module, class_name, None), getattr(module, "__file__", None) or ""
        if not isinstance(kind, type):
            raise BotFailed(self._name, f"its module has no class {class_name}", file)
        if not callable(getattr(kind, "decide", None)):
            raise BotFailed(self._name, f"{class_name} has no method decide(self, view)", file)
        try:
            bot: Bot = kind()
        except (Exception, SystemExit) as error:
            raise self._raised(f"{class_name}()", error) from error
        return bot

    def _think(self, view: View) -> object:
        """In a thread, which is the only way to stop waiting for it that every platform has."""
        answers: list[object] = []
        errors: list[BaseException] = []

        def think() -> None:
            try:
                answers.append(self._bot.decide(view))
            except BaseException as error:
                errors.append(error)

        thread = threading.Thread(target=think, daemon=True)
        thread.start()
        thread.join(MOST_THOUGHT_S)
        if errors:
            raise self._raised("it", errors[0]) from errors[0]
        if not answers:
            stack = traceback.extract_stack(sys._current_frames().get(thread.ident or 0))
            cause = f"it gave no answer in {MOST_THOUGHT_S:g} s"
            raise BotFailed(self._name, cause, self._place_in(stack))
        return answers[0]

    def _raised(self, what: str, error: BaseException) -> BotFailed:
        place = self._place_in(traceback.extract_tb(error.__traceback__))
        words = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
        return BotFailed(self._name, f"{what} raised {words}", place)

    def _place_in(self, stack: traceback.StackSummary) -> str:
        """The innermost line of the bot's own package; or failing that, of anybody's but ours."""
        package = self._module.partition(".")[0]
        theirs = [
            frame
            for frame in stack
            if not frame.filename.startswith("<")
            and not any(map(Path(frame.filename).is_relative_to, _NOT_THE_BOTS))
        ]
        own = [frame for frame in stack if package in Path(frame.filename).with_suffix("").parts]
        frames = [frame for frame in own if frame in theirs] or theirs or own
        return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else ""

    def _place_of_decide(self) -> str:
        code = getattr(self._bot.decide, "__code__", None)
        return f"decide, in {code.co_filename}, line {code.co_firstlineno}" if code else ""


def _steps_in_activation(view: View) -> int:
    steps = 0
    for event in reversed(view.history if view.state.active else ()):
        if isinstance(event, ActivationStarted):
            break
        steps += isinstance(event, Moved | ItemPassed)
    return steps


def _fault_in(state: State, decision: Decision) -> str | None:
    command, reason, memory = decision
    if not is_well_formed(command):
        return f"it gave {repr(command)[:200]}, which is not a well-formed command"
    if refusal := check(state, command):
        return f"it gave {command!r}, which was refused: {explain(refusal)}"
    try:
        msgspec.json.decode(msgspec.json.encode(reason), type=Reason | str | None)
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError):
        return f"its reason, {reprlib.repr(reason)}, is not text"
    try:
        # Each lets through something that would not come back as it went in.
        json.dumps(memory, allow_nan=False)
        msgspec.json.decode(msgspec.json.encode(memory))
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        return f"JSON cannot hold its memory: {error}"
    return None
