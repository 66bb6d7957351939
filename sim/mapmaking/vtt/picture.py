"""Find a VTT file's picture. One that cannot be used is left out, and the import goes on."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from sim.content.maps import GROUND_PICTURE
from sim.content.pictures import BadPicture, Picture, embed, embedded, from_base64
from sim.content.reader import ContentError


class FoundPicture(NamedTuple):
    picture: Picture | None
    #: Why the picture that the file gives was left out, and what to do about it.
    trouble: str | None = None


def find_picture(image: str, source: Path) -> FoundPicture:
    """The `image` of the file at `source` is the picture in base64, or else its path."""
    if not image:
        return FoundPicture(None)
    try:
        # Base64 has no full stops.
        if "." in image and not image.startswith("data:"):
            return FoundPicture(_linked(image.strip(), source))
        return FoundPicture(embed(from_base64(image), GROUND_PICTURE))
    except BadPicture as error:
        return FoundPicture(None, f"{error.cause}. {error.mend}")
    except ContentError as error:
        return FoundPicture(None, f"{error.problems[0].cause}. {error.problems[0].mend}")


def _linked(link: str, source: Path) -> Picture:
    try:
        return embedded(link, GROUND_PICTURE, source, "image")
    except ContentError:
        # The link may be to a folder on the author's machine, so its last part is tried too.
        name = PureWindowsPath(link).name
        with suppress(OSError):
            if (source.parent / name).is_file():
                return embedded(name, GROUND_PICTURE, source, "image")
        raise
