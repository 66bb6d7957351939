"""Read a PDF back with a library other than the one that wrote it."""

from ctypes import c_float

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

MM = 72 / 25.4


def pages(source):
    return list(pypdfium2.PdfDocument(source))


def words(*pages):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def outlines(page):
    """Yield the left, bottom, width and height in mm of each path, along the middle of its line."""
    for path in page.get_objects([FPDF_PAGEOBJ_PATH]):
        matrix, points = path.get_matrix(), []
        x, y = c_float(), c_float()
        for number in range(pypdfium2.raw.FPDFPath_CountSegments(path)):
            segment = pypdfium2.raw.FPDFPath_GetPathSegment(path, number)
            pypdfium2.raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append([each / MM for each in matrix.on_point(x.value, y.value)])
        xs, ys = zip(*points, strict=True)
        yield min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
