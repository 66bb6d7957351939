"""Limits that are checked before TOML is parsed, since the parser has none of its own."""

import re

from sim.content.fields import Problem

#: The largest map that can be played has about half as many.
MOST_KEYS = 20_000
#: The parser's time and memory grow with the square of this. No real key has more than five.
MOST_KEY_PARTS = 8

_STRING_OR_COMMENT = re.compile(
    r"""
    "{3} (?: \\.? | [^\\] )*? (?: "{3,5} | \Z )
    | '{3} .*? (?: '{3,5} | \Z )
    | " (?: \\. | [^"\\\n] )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_KEY_PARTS}}}")
_HEADING = re.compile(r"^[ \t]*+\[++[^\]\n,]*+\]", re.MULTILINE)


def size_problem(text: str) -> Problem | None:
    """What makes a text too costly to parse, if anything does."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)
    if key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, key.start()) + 1
        cause = f"a key has more than {MOST_KEY_PARTS} dotted parts"
        return Problem(f"line {line}", cause, "Shorten it, or put it in quotes if it is text")
    if (keys := bare.count("=") + len(_HEADING.findall(bare))) > MOST_KEYS:
        return Problem("", f"has {keys:,} keys", f"Use {MOST_KEYS:,} at most")
    return None
