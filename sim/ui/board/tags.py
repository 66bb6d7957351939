"""What should be known of a figure without hovering: an icon for each trouble, and a word."""

from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect

from sim.battle.state import Figure, State
from sim.ui.art import marks
from sim.ui.board.brush import Brush
from sim.ui.board.labels import spots_round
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


def draw_tags(brush: Brush, state: State, boxes: dict[str, FRect]) -> None:
    """`boxes` are where the figures are, by id.

    In a crowd a tag loses its word, and at worst sits on its own figure.
    """
    canvas, labels = brush.canvas, brush.labels

    def draw(image: pygame.Surface, box: FRect) -> None:
        canvas.surface.blit(image, canvas.px(box))

    for figure_id, subject in boxes.items():
        if not (shown := status_tags(state.figures[figure_id])):
            continue
        for worded in (True, False):
            image = _tag(shown, worded, brush.px(_HEIGHT), brush.px(theme.CAPTION.size - 1))
            # Only straight above, below or beside, where it cannot be taken for a neighbour's.
            above, below, right, left, *_ = spots_round(subject, canvas.point(image.size), 1)
            if box := labels.free((below, above, right, left)):
                break
        else:
            image = marks.icon(shown[0].sign, image.height)
            on_it = FRect(0, 0, _HEIGHT, _HEIGHT).move_to(midbottom=subject.midbottom)
            box = labels.free([on_it], strict=False)
        labels.add(box, partial(draw, image))


@lru_cache(maxsize=128)
def _tag(
    shown: tuple[StatusTag, ...], worded: bool, height_px: int, type_px: int
) -> pygame.Surface:
    word = text_rendering.rendered(shown[0].word, type_px, "bold", shown[0].colour)
    icons_px = len(shown) * height_px
    width_px = icons_px + worded * (word.width + height_px // 2)
    image = pygame.Surface((width_px, height_px), pygame.SRCALPHA)
    pygame.draw.rect(image, theme.BACKGROUND, image.get_rect(), border_radius=height_px // 2)
    for number, status_tag in enumerate(reversed(shown)):
        image.blit(marks.icon(status_tag.sign, height_px), (number * height_px, 0))
    if worded:
        image.blit(word, word.get_rect(midleft=(icons_px + height_px // 8, height_px // 2)))
    return image
