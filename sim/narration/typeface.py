"""The typefaces of the window and of pictures, and text made ready to be drawn in them."""

import re
from importlib.resources import files
from io import BytesIO

import pymupdf_fonts
from arabic_reshaper import ArabicReshaper
from bidi import get_display

_BREAKS = re.compile(r"[\t\n\r]")
# Control codes; and lone surrogates, which stand for the bytes of a file name that is not UTF-8.
_NO_LETTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_HEBREW_OR_ARABIC = re.compile(r"[\u0590-\u06ff]")
# The font has no separate codes for Arabic letters that stand alone.
_JOINER = ArabicReshaper({"use_unshaped_instead_of_isolated": True})


def font_file(*, bold: bool) -> BytesIO:
    """Give FiraGO, which has more scripts than any other small font with a bold."""
    return BytesIO(pymupdf_fonts.myfont("figbo" if bold else "figo"))


def stencil_file() -> BytesIO:
    """Give Black Ops One, for headings."""
    return BytesIO((files("fontpkg_black_ops_one") / "files/BlackOpsOne-Regular.ttf").read_bytes())


def drawable(text: str) -> str:
    """Give any text as one line of letters, to be drawn one by one from the left."""
    text = _NO_LETTERS.sub("\N{REPLACEMENT CHARACTER}", _BREAKS.sub(" ", text))
    if not _HEBREW_OR_ARABIC.search(text):
        return text
    # The sentence round a name is English, so it reads from the left even if the name comes first.
    return str(get_display(_JOINER.reshape(text), base_dir="L"))
