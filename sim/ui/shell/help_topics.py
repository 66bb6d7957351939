"""What the help lists, for each kind of screen."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.ui.toolkit.keys import Key


class Group(NamedTuple):
    title: str
    #: What is pressed, and what that does.
    rows: Sequence[tuple[str, str]]


class HelpPage(NamedTuple):
    title: str
    columns: Sequence[Sequence[Group]]


def _rows(*keys: Key) -> list[tuple[str, str]]:
    return [(key.cap, key.does) for key in keys]


def _hotkeys(group: str) -> Group:
    return Group(group, _rows(*(key for key in Key if key.group == group)))


_ANYWHERE = _rows(Key.FULL_SCREEN, Key.HELP)
_CAMERA = ("Right-drag", "Pan"), ("Wheel", "Zoom; scroll a list")
_FILE_KEYS = (
    ("Ctrl+Z, Ctrl+Y", "Undo; redo"),
    ("Ctrl+S", "Save"),
    ("Ctrl+Shift+S", "Save under another name"),
    ("Ctrl+N, Ctrl+O", "Begin another; open one"),
)

_BATTLE_MOUSE = Group(
    "The mouse",
    (
        ("Point", "See the cost and the odds first"),
        ("Click", "Walk there, or do the obvious thing"),
        ("Shift+click", "Add a waypoint"),
        ("Alt", "Hold to move without snapping"),
        ("Right-click", "Cancel"),
        *_CAMERA,
        ("Drag kit", "Pass it from the card to a friend"),
    ),
)
BATTLE = HelpPage(
    "Controls in a battle",
    (
        (_BATTLE_MOUSE, _hotkeys("The game")),
        (_hotkeys("Orders"),),
        (_hotkeys("The table"), _hotkeys("The AI")),
    ),
)

_WATCHING_KEYS = Group(
    "Watching", [(Key.END.cap, "Pause; play on"), *_hotkeys("Watching").rows, *_rows(Key.WHY)]
)
_WATCHING_MOUSE = Group("The mouse", (("Point", "See a figure's card"), *_CAMERA))
_WATCHING_GAME = Group(
    "The game",
    [(Key.SKIP.cap, "Close the briefing"), *_rows(Key.BRIEFING, Key.RULES, Key.BACK), *_ANYWHERE],
)
WATCHING = HelpPage(
    "Controls in a demo or a replay",
    (
        (_WATCHING_KEYS, _hotkeys("In a replay")),
        (_hotkeys("The table"),),
        (_WATCHING_MOUSE, _WATCHING_GAME),
    ),
)

_CAMP_MOUSE = (
    ("Point", "See what a number or a term means"),
    ("Drag kit", "On the Kit page, give it to a figure or stash it"),
    ("Wheel", "Scroll a list"),
)
_IN_CAMP = *_rows(Key.RULES), (Key.BACK.cap, "Back to the fire; then to the menu"), *_ANYWHERE
_AFTERMATH = (
    (f"{Key.END.cap}, {Key.SKIP.cap}", "Go on"),
    (Key.BACK.cap, "Close"),
)
CAMPAIGN = HelpPage(
    "Controls in a campaign",
    (
        (Group("The mouse", _CAMP_MOUSE), Group("After a battle", _AFTERMATH)),
        (Group("In camp", _IN_CAMP),),
    ),
)

_BUILDING = (
    ("Point", "See a rule, or why a choice is greyed"),
    ("Up, Down", "Choose a figure"),
    ("Tab", "While typing, go to the next box"),
    ("Drop a file", "Open a gang; give the figure a photo"),
    (Key.BACK.cap, "Leave. Unsaved work is kept as a draft"),
    *_ANYWHERE,
)
BUILDER = HelpPage(
    "Controls in the gang builder",
    (
        (Group("Building", _BUILDING),),
        (Group("The gang", (*_FILE_KEYS, ("Ctrl+P", "Make cards to print"))),),
    ),
)

_DRAWING = (
    ("1, 2, 3", "Draw rectangles, lines, polygons"),
    ("Right-click", "End a shape; remove a corner"),
    ("Enter, Backspace", "End a shape; take back a corner"),
    ("Alt", "Hold to snap to nothing"),
    (Key.BACK.cap, "Cancel; put the tool down; leave"),
)
_SELECTING = (
    ("Click, Shift+click", "Select; add to the selection"),
    ("Drag on bare ground", "Select all within a box"),
    ("Ctrl+A", "Select everything"),
    ("Arrows", "Nudge by a grid step; or pan"),
    ("R, Shift+R", "Rotate one way, or the other"),
    ("Ctrl+D, Delete", "Duplicate; delete"),
)
_VIEWING = *_CAMERA, *_rows(Key.ZOOM_IN, Key.ZOOM_OUT, Key.WHOLE_TABLE)
EDITOR = HelpPage(
    "Controls in the map editor",
    (
        (Group("Drawing", _DRAWING), Group("The table", _VIEWING)),
        (Group("Selecting", _SELECTING), Group("The map", _FILE_KEYS)),
    ),
)
