import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence

from sim.storage.log import read_battle
from sim.ui.film.frames import Frames, Style
from sim.ui.film.script import script_of

SAMPLES = Path(__file__).parents[1] / "storage/samples"
SAVE, FINISHED = SAMPLES / "format-1.jsonl", SAMPLES / "format-1-finished.jsonl"
SMALL = "--size", "320x180", "--zoom", 0


def test_a_picture_is_of_the_end_or_of_a_chosen_turn(glowlands, tmp_path):
    for name, turn in (("end", ()), ("all", ("--turns", "1-")), ("first", ("--turn", 1))):
        assert (
            glowlands("render", FINISHED, "-o", tmp_path / f"{name}.png", *SMALL, *turn).code == 0
        )
    end, all_, first = (Image.open(tmp_path / f"{name}.png") for name in ("end", "all", "first"))
    assert end.size == (320, 180)
    assert ImageChops.difference(end, all_).getbbox() is None
    table, column = (0, 0, 240, 180), (240, 0, 320, 180)
    assert all(ImageChops.difference(end, first).crop(part).getbbox() for part in (table, column))


def test_a_save_is_filmed_for_as_long_as_the_progress_bar_expects(glowlands, tmp_path):
    options = "--fps", 4, "--speed", 16, "--turn", 1
    run = glowlands("render", SAVE, "-o", tmp_path / "a.GIF", *SMALL, *options)
    assert (run.code, run.err) == (0, "")
    reel = Frames(script_of(read_battle(SAVE).events, range(1, 2)), Style((320, 180), 4, 16, 0))
    with Image.open(tmp_path / "a.GIF") as film:
        assert film.n_frames > 2
        assert sum(f.info["duration"] for f in ImageSequence.Iterator(film)) == 250 * len(reel)


@pytest.mark.parametrize(
    ("out", "options", "said"),
    [
        ("a.avi", (), "End it in one of .png, .gif, .webp, .mp4"),
        ("a.mp4", (), "uv sync --extra video"),
        ("missing/a.gif", (), "cannot be written"),
        ("a.gif", ("--turns", "99"), "has no turn 99"),
        ("a.gif", ("--turns", "2-1"), "Write it as 3, 3-5 or 3-"),
        ("a.gif", ("--size", "big"), "from 320x180 to 3840x2160"),
        ("a.gif", ("--speed", "nan"), "Give 0.25 to 16"),
        ("a.gif", ("--turn", "0", "--highlights"), "has no highlights"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(
    glowlands, monkeypatch, tmp_path, out, options, said
):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    run = glowlands("render", SAVE, "-o", tmp_path / out, *options)
    assert (run.code, run.err.count("\n")) == (2, 1)
    assert said in run.err
    assert not list(tmp_path.iterdir())
