"""Set plain text in the game's typeface. Nothing in a string is ever read as markup."""

from functools import cache
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from sim.narration.typeface import drawable, font_file


def font(*, bold: bool = False) -> str:
    """Return the name by which ReportLab knows the typeface."""
    return str(_font(bold).fontName)


def lacks(letter: str) -> bool:
    return ord(letter) not in _font(False).face.charToGlyph


def text(
    words: str, size: float = 8, *, bold: bool = False, lead: str = "", centred: bool = False
) -> Paragraph:
    """Return a paragraph, which may open with a `lead` in bold."""
    opening = f'<font name="{font(bold=True)}">{_escaped(lead)}</font> ' if lead else ""
    return Paragraph(opening + _escaped(words), _style(size, bold, centred))


def _escaped(words: str) -> str:
    """A letter that the typeface lacks is spelt by its code, so that two names still differ."""
    return escape("".join(f"[U+{ord(c):04X}]" if lacks(c) else c for c in drawable(words)))


@cache
def _style(size: float, bold: bool, centred: bool) -> ParagraphStyle:
    return ParagraphStyle(
        "text",
        fontName=font(bold=bold),
        fontSize=size,
        leading=1.2 * size,
        alignment=1 if centred else 0,
    )


@cache
def _font(bold: bool) -> TTFont:
    face = TTFont("bold" if bold else "regular", font_file(bold=bold))
    pdfmetrics.registerFont(face)
    return face
