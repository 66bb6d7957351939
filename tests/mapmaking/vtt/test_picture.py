"""A VTT file's picture: linked, too large or damaged."""

import base64
import struct
import zlib

import pytest

from sim.mapmaking.vtt.importer import import_vtt
from sim.mapmaking.vtt.picture import find_picture
from tests.kit.vtt import picture_bytes, two_halls, written


def claiming(width, height):
    """A PNG with this size in its header."""
    data = picture_bytes()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("link", "lies_at"),
    [
        ("pictures/hut.png", "pictures/hut.png"),
        ("pictures\\hut.png", "pictures/hut.png"),
        ("pictures/hut.png", "hut.png"),
        ("C:\\Maps\\hut.png", "hut.png"),
        ("https://example.com/maps/hut.png", "hut.png"),
    ],
)
def test_a_linked_picture_is_found_beside_the_file(tmp_path, link, lies_at):
    (tmp_path / "pictures").mkdir()
    (tmp_path / lies_at).write_bytes(picture_bytes())
    source = tmp_path / "hut.uvtt"
    inside = find_picture(base64.b64encode(picture_bytes()).decode(), source)
    assert inside.picture
    assert find_picture(link, source) == inside


def test_a_linked_picture_that_is_damaged_is_not_called_missing(tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/hut.png").write_bytes(picture_bytes()[:70])
    assert "cut short" in find_picture("pictures/hut.png", tmp_path / "hut.uvtt").trouble


def test_a_link_does_not_reach_out_of_the_files_folder(tmp_path):
    (private := tmp_path / "private.png").write_bytes(picture_bytes())
    (folder := tmp_path / "maps").mkdir()
    for link in ("../private.png", str(private)):
        assert find_picture(link, folder / "hut.uvtt").picture is None


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ("pictures/hut.png", "there is no file 'pictures/hut.png'"),
        (claiming(10_500, 10_000), "pixels"),
        (claiming(40_000, 40_000), "pixels"),
        (b"not a picture", "it is not a PNG, JPEG or WebP"),
        (picture_bytes()[:70], "cut short"),
    ],
    ids=["missing", "large", "vast", "unknown", "damaged"],
)
def test_a_picture_that_cannot_be_used_costs_only_the_picture(tmp_path, image, cause):
    text = image if isinstance(image, str) else base64.b64encode(image).decode()
    result = import_vtt(written(tmp_path, two_halls() | {"image": text}), 4)
    assert result.map.picture is None
    assert "3 walls" in result.summary[1]
    assert result.notes[-1].startswith("The picture was left out")
    assert cause in result.notes[-1]
