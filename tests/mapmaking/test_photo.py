"""A photo of a table is squared up to scale, and a bad one is refused with its cause."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

from sim.content.library import load_ruleset
from sim.content.map_check import map_problems
from sim.content.reader import ContentError
from sim.mapmaking.photo.perspective import flaw
from sim.mapmaking.photo.table_photo import TablePhoto, read_table_photo
from tests.mapmaking.camera import CORNERS, MARKS_CM, marks_on, photograph

PHOTO = TablePhoto("Table", photograph(), CORNERS, 100, 80)


def encoded(image, kind):
    image.save(data := io.BytesIO(), kind)
    return data.getvalue()


def png_claiming(side_px):
    png = encoded(Image.new("RGB", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side_px, side_px) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_marks_land_within_two_millimetres():
    assert marks_on(PHOTO.as_map()) == pytest.approx(np.array(MARKS_CM), abs=0.2)


def test_a_quarter_turn_is_clockwise_and_keeps_the_scale():
    map_ = PHOTO.turned().as_map()
    assert (map_.width_cm, map_.height_cm) == (80, 100)
    assert marks_on(map_) == pytest.approx(np.array([(80 - y, x) for x, y in MARKS_CM]), abs=0.2)


def test_a_phones_sideways_photo_is_set_upright(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    PHOTO.image.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "my_table.JPG", exif=exif)
    photo = read_table_photo(tmp_path / "my_table.JPG")
    map_ = photo._replace(corners=CORNERS, width_cm=100, height_cm=80).as_map()
    assert map_.name == "My Table"
    assert marks_on(map_) == pytest.approx(np.array(MARKS_CM), abs=0.2)


@pytest.mark.parametrize(
    ("mode", "file"), [("RGBA", "a.png"), ("L", "a.webp"), ("P", "a.gif"), ("CMYK", "a.tif")]
)
def test_other_kinds_of_picture_open(tmp_path, mode, file):
    Image.new("RGB", (200, 300), "white").convert(mode).save(tmp_path / file)
    photo = read_table_photo(tmp_path / file)
    assert photo.image.getpixel((9, 9)) == (255, 255, 255)
    assert photo.height_cm > photo.width_cm


@pytest.mark.parametrize("size_cm", [(60, 60), (61.5, 122.3), (300, 40)])
def test_the_proposed_homes_make_a_valid_map(size_cm):
    map_ = TablePhoto("Table", Image.new("RGB", (20, 20)), CORNERS, *size_cm).as_map()
    assert list(map_problems(map_, load_ruleset())) == []


@pytest.mark.parametrize(
    ("corners", "said"),
    [
        (((0, 0), (1, 0), (0, 1), (1, 1)), "cross"),
        (((0, 0), (1, 0), (0.3, 0.3), (0, 1)), "inside"),
        (((0, 0), (0, 1), (1, 1), (1, 0)), "mirror"),
        (((0, 0), (1, 0), (0.5, 0.5), (0, 1)), "in a line"),
        (((0, 0), (1, 0), (1, 0), (0, 1)), "too close"),
        (((0.5, 0.5),) * 4, "too close"),
    ],
)
def test_corners_that_no_table_has_are_refused(corners, said):
    assert said in flaw(corners)


BAD_FILES = {
    "not a PNG, JPEG or WebP": b"name = 'A map'",
    "cut short": encoded(PHOTO.image, "JPEG")[:3000],
    "11000 x 11000 pixels": png_claiming(11_000),
    "too small": encoded(Image.new("RGB", (400, 16)), "PNG"),
    "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
}


@pytest.mark.parametrize("said", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, said):
    (tmp_path / "table.jpg").write_bytes(BAD_FILES[said])
    with pytest.raises(ContentError) as refused:
        read_table_photo(tmp_path / "table.jpg")
    assert said in refused.value.problems[0].cause
