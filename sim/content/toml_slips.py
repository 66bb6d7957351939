"""The slips that people make as they type TOML, and what they should type in their place."""

import re
from collections.abc import Callable
from pathlib import PureWindowsPath
from typing import NamedTuple

from sim.content.fields import Problem
from sim.content.spelling import DASHES, as_id

# How much of a long line is shown on each side of the fault.
_SHOWN = 70
_WHERE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")

_CURLY = "\u201c\u201d\u201e\u201f\u2018\u2019\u201a\u00ab\u00bb\u2033\u00b4`"
_VALUE_STARTS = r"(?P<lead>[=\[,]\s*)"
_VALUE_ENDS = r"(?=\s*(?:[,\]}\#]|$))"


class _Slip(NamedTuple):
    pattern: str
    #: What to type in place of a match.
    mended: str | Callable[[re.Match[str]], str]
    advice: str


def _truth(found: re.Match[str]) -> str:
    return found["lead"] + ("true" if found["word"].lower() in ("true", "yes", "on") else "false")


def _file_name(found: re.Match[str]) -> str:
    return f'"{PureWindowsPath(found["path"]).name}"'


# The first that touches the fault is the one that is told.
_SLIPS = (
    _Slip(
        rf"""(?P<lead>(?:^|[=\[,{{])\s*)
        (?: [{_CURLY}] (?P<a>[^"]*?) [{_CURLY}"] | " (?P<b>[^"]*?) [{_CURLY}] )
        (?=\s*(?:[\]}}\#=]|,\s*(?:$|["{_CURLY}\]]|\w+\s*=)|$))""",
        r'\g<lead>"\g<a>\g<b>"',
        "Use straight quotes",
    ),
    _Slip(rf"{_VALUE_STARTS}[{DASHES}]\s*(?=\d)", r"\g<lead>-", "Use a plain minus sign"),
    _Slip(
        rf"{_VALUE_STARTS}(?P<word>(?!true|false)(?i:true|false|yes|no|on|off)){_VALUE_ENDS}",
        _truth,
        "Use true or false, in small letters",
    ),
    _Slip(r"(=\s*[1-9]\d{0,2}),(000)\b", r"\1\2", "Leave the comma out of a number"),
    _Slip(r"(=\s*[+-]?\d+),(\d+)\b(?!,\d)", r"\1.\2", "Use a point for decimals"),
    _Slip(rf"{_VALUE_STARTS}(-?)\.(?=\d)", r"\g<lead>\g<2>0.", "Put a digit before the point"),
    _Slip(rf"{_VALUE_STARTS}(-?)0+(?=\d)", r"\g<lead>\2", "Leave out leading zeros"),
    _Slip(
        rf"{_VALUE_STARTS}(\d*[dD]\d+(?:\s*[+-]\s*\d+)?){_VALUE_ENDS}",
        r'\g<lead>"\2"',
        "Put dice in quotes",
    ),
    _Slip(
        rf"{_VALUE_STARTS}(-?\d+(?:\.\d+)?)\s*(?i:cm|ap|pts|points?|°|\.){_VALUE_ENDS}",
        r"\g<lead>\2",
        "Give the number alone",
    ),
    _Slip(
        r'"(?P<path>(?:[A-Za-z]:|\\)\\[^"]*\.\w+)"',
        _file_name,
        "Put the picture beside this file, and give only its name",
    ),
    _Slip(
        r'"[^"]*\\[^"]*\.\w+"',
        lambda found: re.sub(r"\\+", "/", found[0]),
        "Use forward slashes in a path",
    ),
    _Slip(r'(?<!\\)\\([^\\"nt])(?=.*")', r"\\\\\1", "Type a backslash twice"),
    _Slip(r"(=\s*)(\#[0-9a-fA-F]{6})\b", r'\1"\2"', "Put a colour in quotes"),
    _Slip(r"^(\s*\w+)\s*:\s*", r"\1 = ", "Put an equals sign after a key"),
    _Slip(r"^\s*(?://|;)\s*", "# ", "Start a comment with #"),
    _Slip(
        r"(^\s*|[{,]\s*|^\s*\[[\w.]*?)(\w+(?:[ ]\w+)+)(?=\s*=|\]\s*$)",
        lambda found: found[1] + as_id(found[2]),
        "Join the words of a key with underscores",
    ),
    _Slip(r'(=\s*"[^"]*?)\s*$', r'\1"', "Close the quotes"),
    _Slip(r'(?<=")\s+(?="[^"]*"\s*["\],])', ", ", "Put commas between entries"),
    _Slip(r",\s*}", " }", "Leave out the comma before a closing brace"),
    _Slip(
        r"""(?P<lead>=\s*)(?!(?:true|false)\b)([^\W\d][^"=\[\]{}\#]*?)
        (?=\s*(?:,\s*\w+\s*=|[}\#]|$))""",
        r'\g<lead>"\2"',
        "Put text in quotes",
    ),
    _Slip(
        rf"(?P<lead>(?:=\s*\[|,)\s*)([^\W\d][\w -]*?){_VALUE_ENDS}",
        r'\g<lead>"\2"',
        "Put text in quotes",
    ),
)

# For faults that may lie on another line: how the parser's message starts, and the mend.
_MENDS = {
    ("Cannot overwrite", "Cannot declare", "Cannot mutate", "Cannot redefine", "Duplicate"): (
        "This key or table is given twice: keep one, and move its values there"
    ),
    ("Unclosed array",): "Put a comma between the entries of the list, and end it with ]",
    ("Unclosed inline table", "Invalid initial character"): (
        "Start each entry with its key. Keep { } on one line, with commas between its entries"
    ),
    ("Expected ']",): "End the heading with as many square brackets as it starts with",
    ("Unterminated string", "Illegal character", "Expected \"'"): (
        "Close the quotes on the line that opens them"
    ),
    ("Invalid value",): (
        "Give a number, text in quotes, true, false or a list, and end each list with ]"
    ),
}


def syntax_problem(text: str, message: str) -> Problem:
    """The line at which the parser stopped with a message, and what to type there."""
    if not (where := _WHERE.search(message)):
        return Problem("", "is not valid TOML", "Shorten its longest number or its deepest list")
    lines = text.split("\n") if where[1] else text.rstrip().split("\n")
    number = int(where[1] or len(lines))
    line = lines[number - 1]
    column = int(where[2]) - 1 if where[2] else len(line)
    start = max(0, column - _SHOWN)
    part = line[start : column + _SHOWN]

    def shown(part: str) -> str:
        before, after = "..." * (start > 0), "..." * (len(line) > column + _SHOWN)
        return f"`{before}{part.expandtabs(1).strip()}{after}`"

    place, cause = f"line {number}", f"{shown(part)} is not valid TOML"
    if line.lstrip().startswith("```"):
        return Problem(place, "is the fence of a block of code", "Delete each line with ``` on it")
    for slip in _SLIPS:
        pattern = re.compile(slip.pattern, re.VERBOSE)
        if any(at.start() <= column - start <= at.end() for at in pattern.finditer(part)):
            return Problem(place, cause, f"{slip.advice}: {shown(pattern.sub(slip.mended, part))}")
    mends = (mend for starts, mend in _MENDS.items() if message.startswith(starts))
    return Problem(place, cause, next(mends, "Write one key = value on a line, or a [heading]"))
