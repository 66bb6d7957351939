"""Pillow's readers, and ffmpeg's, must get back from each file what was put in."""

import errno
import weakref

import numpy as np
import pytest
from PIL import Image, ImageSequence

from sim.content.reader import ContentError
from sim.ui.film.formats import format_for, write_whole
from sim.ui.film.patches import patches_of

SIZE = 75, 51


def frame(left):
    """A square on a slope of colour, at a size that no block divides."""
    xs, ys = np.meshgrid(*map(np.arange, SIZE))
    picture = Image.fromarray(np.dstack([60 + xs, 80 + ys, 0 * xs + 70]).astype(np.uint8))
    picture.paste((230, 230, 230), (left, 35, left + 12, 51))
    return picture


def write(path, frames, fps=15):
    if path.suffix == ".mp4":
        pytest.importorskip("imageio_ffmpeg")
    write_whole(path, format_for(path), frames, fps)


def error(picture, wanted):
    return np.abs(np.asarray(picture.convert("RGB"), int) - np.asarray(wanted))


@pytest.mark.parametrize("name", ["a.gif", "a.webp"])
def test_a_film_reads_back_with_its_pictures_and_its_length(tmp_path, name):
    write(tmp_path / name, map(frame, [1] * 13 + [21, 63]))
    with Image.open(tmp_path / name) as film:
        assert film.info["loop"] == 0
        read = [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(film)]
    assert sum(milliseconds for _, milliseconds in read) == 1000
    for (picture, _), left in zip(read, (1, 21, 63), strict=True):
        assert error(picture, frame(left)).mean() < 2.5
        assert error(picture, frame(left)).max() < 50


def test_an_mp4_has_every_frame_and_even_sides(tmp_path):
    write(tmp_path / "a.mp4", map(frame, range(15)))
    about, *frames = pytest.importorskip("imageio_ffmpeg").read_frames(str(tmp_path / "a.mp4"))
    assert (about["size"], about["fps"], len(frames)) == ((76, 52), 15, 15)
    last = Image.frombytes("RGB", about["size"], frames[-1]).crop((0, 0, *SIZE))
    assert error(last, frame(14)).mean() < 5


def test_a_patch_holds_only_what_changed():
    _, patch = patches_of([frame(1), frame(3)])
    assert (patch.at_px, patch.picture.size) == ((1, 35), (14, 16))
    assert patch.changed.sum() == 4 * 16


def test_a_slow_fade_is_not_lost():
    fade = (Image.new("RGB", SIZE, (0, 0, blue)) for blue in range(100))
    *_, last = patches_of(fade)
    assert last.picture.getpixel((0, 0))[2] > 90


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "a.mp4"])
def test_frames_are_not_gathered(tmp_path, name):
    made = []

    def frames():
        for left in range(20):
            made.append(weakref.ref(picture := frame(left)))
            assert sum(reference() is not None for reference in made) <= 4
            yield picture

    write(tmp_path / name, frames())
    assert len(made) == 20


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "a.mp4"])
@pytest.mark.parametrize(
    ("mishap", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "full"), ContentError)],
)
def test_a_film_that_is_cut_short_leaves_the_old_file_and_no_other(tmp_path, name, mishap, raised):
    def frames():
        yield from map(frame, range(3))
        raise mishap

    (path := tmp_path / name).write_bytes(b"old")
    with pytest.raises(raised):
        write(path, frames())
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("frames", [1, 200], ids=["after the last frame", "part way"])
def test_an_mp4_that_ffmpeg_gives_up_on_leaves_the_old_file(tmp_path, monkeypatch, capfd, frames):
    monkeypatch.setattr("sim.ui.film.mp4._ENCODING", ("-f", "no such format"))
    (path := tmp_path / "a.mp4").write_bytes(b"old")
    with pytest.raises(ContentError, match="ffmpeg stopped before the end"):
        write(path, [frame(1)] * frames)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
    assert capfd.readouterr().err == ""
