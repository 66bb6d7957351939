"""Pictures that files name or embed."""

import base64
import io
import struct
import zlib
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from sim.content.library import load_map
from sim.content.map_writer import map_text
from sim.content.maps import GROUND_PICTURE
from sim.content.pictures import BadPicture, Bound, embed, opened
from sim.content.reader import ContentError
from tests.kit.vtt import BLUE, RED, picture_bytes


def map_file(folder, picture):
    path = folder / "pictured.toml"
    path.write_text(map_text(replace(load_map("motorway_nine"), picture=picture)), encoding="utf-8")
    return path


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_named_picture_is_embedded_and_then_needs_no_file(tmp_path, form):
    picture = tmp_path / "Hof ü.img"
    picture.write_bytes(picture_bytes(form=form))
    map_ = load_map(map_file(tmp_path, picture.name))
    picture.unlink()
    image = opened(map_.picture, GROUND_PICTURE)
    assert image.getpixel((5, 5)) == pytest.approx(RED, abs=6)
    assert image.getpixel((55, 5)) == pytest.approx(BLUE, abs=6)
    assert load_map(map_file(tmp_path, map_.picture)) == map_


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.png", "there is no file 'gone.png'"),
        ("../yard.png", "outside this file's folder"),
        ("pictured.toml", "not a PNG, JPEG or WebP"),
        ("data:image/png;base64,A", "not base64"),
    ],
)
def test_a_bad_picture_is_reported(tmp_path, name, cause):
    with pytest.raises(ContentError, match=f"pictured.toml: picture: .*{cause}"):
        load_map(map_file(tmp_path, name))


def test_a_picture_is_shrunk_to_its_bound():
    noise, data = Image.frombytes("RGB", (300, 150), Random(1).randbytes(135_000)), io.BytesIO()
    noise.save(data, "PNG")
    bound = Bound(side_px=200, size_bytes=2000)
    picture = embed(data.getvalue(), bound)
    width, height = opened(picture, bound).size
    assert len(base64.b64decode(picture.partition(",")[2])) <= 2000
    assert width <= 200 and width / height == pytest.approx(2, abs=0.1)


def test_a_decompression_bomb_is_refused_by_its_header():
    data = picture_bytes()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + data[24:29]
    with pytest.raises(BadPicture, match="60000 x 60000 pixels"):
        embed(
            data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:], GROUND_PICTURE
        )


def test_only_embedded_data_within_the_bound_is_opened(tmp_path):
    path = tmp_path / "private.png"
    path.write_bytes(picture_bytes())
    assert opened(str(path), GROUND_PICTURE) is None
    assert opened(embed(picture_bytes(), GROUND_PICTURE), Bound(10, 1000)) is None


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_picture_is_embedded_or_refused(form):
    random, refused = Random(form), 0
    for _ in range(60):
        data = bytearray(picture_bytes(form=form))
        data[random.randrange(len(data))] = random.randrange(256)
        try:
            assert opened(embed(bytes(data), GROUND_PICTURE), GROUND_PICTURE)
        except BadPicture:
            refused += 1
    assert refused
