"""An MP4, made by the ffmpeg that the `video` extra brings."""

import errno
from collections.abc import Iterable
from contextlib import closing
from importlib import import_module
from itertools import chain
from pathlib import Path

from PIL import Image

# H.264 in the form that phones and browsers play, which needs even sides.
_ENCODING = (
    "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p",
    "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
    "-preset", "veryfast", "-crf", "20", "-movflags", "+faststart", "-f", "mp4",
)  # fmt: skip


def find_ffmpeg() -> str | None:
    try:
        return str(import_module("imageio_ffmpeg").get_ffmpeg_exe())
    except (ImportError, RuntimeError):
        return None


def write_mp4(path: Path, frames: Iterable[Image.Image], fps: int) -> None:
    ffmpeg, frames = import_module("imageio_ffmpeg"), iter(frames)
    file, first, sent = str(path.absolute()), next(frames), 0
    stopped = OSError(errno.EIO, "ffmpeg stopped before the end")
    writer = ffmpeg.write_frames(
        file,
        first.size,
        fps=fps,
        codec="libx264",
        quality=None,
        macro_block_size=1,
        ffmpeg_log_level="quiet",
        output_params=list(_ENCODING),
    )
    with closing(writer):
        writer.send(None)
        for frame in chain([first], frames):
            try:
                writer.send(frame.tobytes())
            except OSError as error:
                raise stopped from error
            sent += 1
    # The writer does not tell of a failure after the last frame, as when the disk fills.
    try:
        kept, _ = ffmpeg.count_frames_and_secs(file)
    except RuntimeError as error:
        raise stopped from error
    if kept != sent:
        raise stopped
