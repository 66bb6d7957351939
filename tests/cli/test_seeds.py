"""The seeds that the game draws are too many for a bot to try, and can be typed back."""

import pygame
import pytest

from sim.cli.options import seed_or_any
from sim.storage.folder import UserFolder
from sim.ui.playback.bot_runner import InstantBotRunner
from sim.ui.replay.listing import ReplaysScene
from sim.ui.shell.stage import Stage
from sim.ui.toolkit.canvas import SMALLEST_SIZE, Canvas


def width(seeds):
    return max(seeds).bit_length()


def test_the_command_line_and_the_window_draw_53_bits(tmp_path):
    canvas = Canvas(pygame.Surface(SMALLEST_SIZE))
    stage = Stage(canvas, InstantBotRunner(), 1, UserFolder(tmp_path), ReplaysScene)
    assert width(seed_or_any(None) for _ in range(64)) == 53
    assert width(stage.new_seed() for _ in range(64)) == 53
    stage.close()


@pytest.mark.parametrize(("seed", "code"), [(2**53 - 1, 0), (2**53, 2)])
def test_any_seed_that_can_be_drawn_can_be_typed(glowlands, skirmish, seed, code):
    rushers = "--ai", "rusher", "--ai", "rusher"
    assert glowlands("battle", "--json", "--seed", seed, *rushers, *skirmish).code == code
