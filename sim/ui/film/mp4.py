"""An MP4, piped through the ffmpeg that the `video` extra brings."""

import errno
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from itertools import chain
from pathlib import Path

from PIL import Image

# H.264 in the form that phones and browsers play, which needs even sides.
_ENCODING = (
    "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p",
    "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
    "-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-movflags", "+faststart", "-f", "mp4",
)  # fmt: skip


def find_ffmpeg() -> str | None:
    try:
        return str(import_module("imageio_ffmpeg").get_ffmpeg_exe())
    except (ImportError, RuntimeError):
        return None


def write_mp4(path: Path, frames: Iterable[Image.Image], fps: int) -> None:
    ffmpeg, frames = find_ffmpeg(), iter(frames)
    assert ffmpeg is not None
    first = next(frames)
    raw = "-f", "rawvideo", "-pix_fmt", "rgb24", "-s", f"{first.width}x{first.height}"
    command = ffmpeg, "-y", "-v", "error", *raw, "-r", str(fps), "-i", "-", *_ENCODING, str(path)
    # A file, since a pipe that nobody read could fill and stop it.
    with tempfile.TemporaryFile() as complaints:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=complaints)
        assert process.stdin is not None
        try:
            for frame in chain([first], frames):
                try:
                    process.stdin.write(frame.tobytes())
                except OSError:
                    # It has given up, and its own words will say why.
                    break
            process.communicate()
        finally:
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()
        if process.returncode:
            complaints.seek(0)
            said = complaints.readline().decode(errors="replace").strip()
            raise OSError(errno.EIO, f"ffmpeg failed: {said or process.returncode}")
