"""Read key presses on any keyboard layout. Keys are named as on a US keyboard."""

import string

import pygame

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
#: The way that each points.
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}

# Control, or Command on a Mac.
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
# Alt, Option or AltGr. Windows may report AltGr as Control and Alt.
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
# The signs that are hotkeys. Many layouts need Shift or AltGr to type them.
_SIGNS = frozenset("+-=[].,/?")
_DIGIT_AT = {getattr(pygame, f"KSCAN_{digit}"): ord(digit) for digit in string.digits}
_US_KEY_AT = {
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    **{getattr(pygame, f"KSCAN_{a.upper()}"): ord(a) for a in string.ascii_lowercase},
}


def pressed(event: pygame.Event) -> int | None:
    """Give the key that is pressed alone or with Shift, or the sign that the press types."""
    if event.type != pygame.KEYDOWN or ctrl_key(event) is not None:
        return None
    typed = event.dict.get("unicode")
    sign = ord(typed) if typed in _SIGNS else None
    if _held(event, _ALT):
        return sign if sign != event.key else None
    return sign or _key(event)


def ctrl_key(event: pygame.Event) -> int | None:
    """Give the key that is pressed with Control, or with Command on a Mac."""
    if event.type == pygame.KEYDOWN and _held(event, _COMMAND) and not _held(event, _ALT):
        return _key(event)
    return None


def shifted(event: pygame.Event) -> bool:
    return _held(event, pygame.KMOD_SHIFT)


def _held(event: pygame.Event, modifiers: int) -> bool:
    return bool(event.dict.get("mod", 0) & modifiers)


def _key(event: pygame.Event) -> int:
    """Go by the key's place for French digits, which need Shift, and for other alphabets."""
    key: int = event.key
    place = event.dict.get("scancode", pygame.KSCAN_UNKNOWN)
    if place in _DIGIT_AT:
        return _DIGIT_AT[place]
    return key if key < 128 else _US_KEY_AT.get(place, key)
