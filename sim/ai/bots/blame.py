"""Finding the line of a user's bot at which it went wrong."""

import re
import sysconfig
from collections.abc import Sequence
from pathlib import Path

_NOT_THE_BOTS = (Path(__file__).parents[2], Path(sysconfig.get_path("stdlib")))

#: A file and a line.
Frame = tuple[str, int | None]


def place_in(stack: Sequence[Frame], bot: str) -> str:
    """The innermost line of the bot's own package; or failing that, of anybody's but ours."""
    package = re.split("[.:]", bot)[0]
    theirs = [
        (file, line)
        for file, line in stack
        if not file.startswith("<") and not any(map(Path(file).is_relative_to, _NOT_THE_BOTS))
    ]
    own = [(file, line) for file, line in stack if package in Path(file).with_suffix("").parts]
    frames = [frame for frame in own if frame in theirs] or theirs or own
    return "{}, line {}".format(*frames[-1]) if frames else ""


def stack_in(dump: str) -> list[Frame]:
    """The frames that `faulthandler` wrote, with the innermost last."""
    found = re.findall(r'^  File "(.+)", line (\d+) in ', dump, re.MULTILINE)
    return [(file, int(line)) for file, line in reversed(found)]
