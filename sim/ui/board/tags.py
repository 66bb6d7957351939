"""What should be known of a figure without hovering: an icon for each trouble, and a word."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from sim.battle.state import Figure, State
from sim.ui.art import marks
from sim.ui.board.brush import Brush
from sim.ui.board.label_placement import first_free, spots_round
from sim.ui.toolkit import text_rendering, theme
from sim.ui.toolkit.colours import Rgb

_HEIGHT = 15


class StatusTag(NamedTuple):
    sign: marks.Sign
    word: str
    colour: Rgb


def status_tags(figure: Figure) -> tuple[StatusTag, ...]:
    """The most pressing first."""
    found = []
    if figure.status == "down":
        found.append(StatusTag("down", "DOWN", theme.DANGER))
    if figure.standing:
        if figure.panicked:
            found.append(StatusTag("panic", "PANIC", theme.DANGER))
        if figure.pinned_ap:
            found.append(StatusTag("pinned", "PINNED", theme.DANGER))
        if figure.overwatch:
            found.append(StatusTag("overwatch", "WATCHING", theme.CHOSEN))
        if fault := next((item.fault for item in figure.items if item.fault), None):
            found.append(StatusTag(fault, fault.upper(), theme.TEXT))
    if figure.alive and figure.sick:
        lost = f"{figure.allowance - figure.normal_allowance} AP"
        found.append(StatusTag("sick", lost, theme.RADIATION))
    return tuple(found)


def draw_tags(brush: Brush, state: State, boxes: dict[str, FRect]) -> list[FRect]:
    """`boxes` are where the figures are, by id. Gives the room that the tags took.

    In a crowd a tag loses its word, and at worst sits on its own figure.
    """
    taken, scale = list(boxes.values()), brush.canvas.scale
    first_tag = len(taken)
    for figure_id, subject in boxes.items():
        if not (shown := status_tags(state.figures[figure_id])):
            continue
        for worded in (True, False):
            image = _tag(shown, worded, brush.px(_HEIGHT), brush.px(theme.CAPTION.size - 1))
            size = image.width / scale, image.height / scale
            # Only straight above, below or beside, where it cannot be taken for a neighbour's.
            above, below, right, left, *_ = spots_round(subject, size, 1)
            if box := first_free(iter((below, above, right, left)), brush.view, taken):
                break
        else:
            image = marks.icon(shown[0].sign, image.height)
            box = FRect(0, 0, _HEIGHT, _HEIGHT).move_to(center=subject.center)
        brush.canvas.surface.blit(image, brush.canvas.px(box))
        taken.append(box)
    return taken[first_tag:]


@lru_cache(maxsize=128)
def _tag(
    shown: tuple[StatusTag, ...], worded: bool, height_px: int, type_px: int
) -> pygame.Surface:
    word = text_rendering.rendered(shown[0].word, type_px, True, shown[0].colour)
    icons_px = len(shown) * height_px
    width_px = icons_px + worded * (word.width + height_px // 2)
    image = pygame.Surface((width_px, height_px), pygame.SRCALPHA)
    pygame.draw.rect(image, theme.BACKGROUND, image.get_rect(), border_radius=height_px // 2)
    for number, status_tag in enumerate(reversed(shown)):
        image.blit(marks.icon(status_tag.sign, height_px), (number * height_px, 0))
    if worded:
        image.blit(word, word.get_rect(midleft=(icons_px + height_px // 8, height_px // 2)))
    return image
