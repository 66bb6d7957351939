"""List the hotkeys of a battle, played or watched. The handlers and the help both read this."""

from enum import Enum

import pygame

from sim.ui.toolkit.keyboard import ctrl_key, pressed, shifted


class Key(Enum):
    """Each key has its group in the help, its cap, what it does, and its key codes."""

    MOVE = "Orders", "M", "Move", (pygame.K_m,)
    SHOOT = "Orders", "S", "Shoot", (pygame.K_s,)
    AIM = "Orders", "A", "Aim, or stop aiming", (pygame.K_a,)
    FIGHT = "Orders", "F", "Fight", (pygame.K_f,)
    LEAP = "Orders", "L", "Leap or jump", (pygame.K_l,)
    CLIMB = "Orders", "C", "Climb", (pygame.K_c,)
    OVERWATCH = "Orders", "O", "Go on overwatch", (pygame.K_o,)
    SEARCH = "Orders", "E", "Search", (pygame.K_e,)
    SCAN = "Orders", "D", "Scan with the detector", (pygame.K_d,)
    WAY = "Orders", "Q", "Another way: through a disc, scan, round", (pygame.K_q,)
    TOGETHER = "Orders", "V", "Send figures together", (pygame.K_v,)
    NEXT = "Orders", "Tab", "Select the next figure", (pygame.K_TAB,)
    UNDO = "Orders", "Z", "Undo", (pygame.K_z,)
    END = "Orders", "Space", "End the activation", (pygame.K_SPACE,)

    SIGHT = "The table", "1", "What a figure can see", (pygame.K_1, pygame.K_KP1)
    THREAT = "The table", "2", "Where enemies can attack", (pygame.K_2, pygame.K_KP2)
    COVER = "The table", "3", "Where there is cover", (pygame.K_3, pygame.K_KP3)
    RULER = "The table", "T", "Tape measure", (pygame.K_t,)
    ZOOM_IN = "The table", "+", "Zoom in", (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)
    ZOOM_OUT = "The table", "-", "Zoom out", (pygame.K_MINUS, pygame.K_KP_MINUS)
    WHOLE_TABLE = "The table", "0", "Show the whole table", (pygame.K_0, pygame.K_HOME)
    PAN = (
        "The table", "Arrows", "Pan",
        (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    )  # fmt: skip

    FOLD = "The table", "4", "Fold the panels away", (pygame.K_4, pygame.K_KP4)

    HINT = "The AI", "H", "Ask for a hint", (pygame.K_h,)
    WHY = "The AI", "W", "Why: show the options that it weighed", (pygame.K_w,)
    PLAY_OUT = "The AI", "P", "Let it play the figure; take command back", (pygame.K_p,)

    STEP = "Watching", "Dot", "Show one command, and pause", (pygame.K_PERIOD,)
    NEXT_SHOT = "Watching", "N", "Skip to the next shot", (pygame.K_n,)
    SLOWER = "Watching", "[", "Slower", (pygame.K_LEFTBRACKET,)
    FASTER = "Watching", "]", "Faster", (pygame.K_RIGHTBRACKET,)
    FOLLOW = "Watching", "G", "Let the camera follow the action", (pygame.K_g,)
    FACES = "Watching", "X", "Show the faces of the discs", (pygame.K_x,)
    TAKE_OVER = "Watching", "K", "Take over a gang", (pygame.K_k,)
    CLIP = "Watching", "J", "Save a clip of the last moment", (pygame.K_j,)

    COMMAND_BACK = "In a replay", "Comma", "Go back a command", (pygame.K_COMMA,)
    LAST_MOMENT = "In a replay", "PgUp", "The last key moment", (pygame.K_PAGEUP,)
    NEXT_MOMENT = "In a replay", "PgDn", "The next key moment", (pygame.K_PAGEDOWN,)

    SKIP = "The game", "Enter", "Skip the AI's moves", (pygame.K_RETURN, pygame.K_KP_ENTER)
    BRIEFING = "The game", "B", "Read the briefing", (pygame.K_b,)
    RULES = "The game", "R", "Read the rules", (pygame.K_r,)
    SAVE = "The game", "F5", "Save under a name", (pygame.K_F5,)
    FULL_SCREEN = "The game", "F11", "Full screen", (pygame.K_F11,)
    HELP = "The game", "F1", "These controls", (pygame.K_F1, pygame.K_SLASH, pygame.K_QUESTION)
    BACK = "The game", "Esc", "Cancel; open the menu", (pygame.K_ESCAPE,)

    def __init__(self, group: str, cap: str, does: str, codes: tuple[int, ...]) -> None:
        self.group, self.cap, self.does, self.codes = group, cap, does, codes


# What these do in every other program.
_WITH_CONTROL = {pygame.K_z: Key.UNDO, pygame.K_s: Key.SAVE}


def key_of(event: pygame.Event) -> Key | None:
    if (code := ctrl_key(event)) is not None:
        return None if shifted(event) else _WITH_CONTROL.get(code)
    code = pressed(event)
    return next((key for key in Key if code in key.codes), None)
