"""Pictures that files name or embed."""

import base64
import io
import struct
import zlib
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from sim.content import pictures
from sim.content.catalogue import Catalogue
from sim.content.library import load_gang, load_map
from sim.content.map_writer import map_text
from sim.content.maps import GROUND_PICTURE
from sim.content.pictures import BadPicture, Bound, embed, opened
from sim.content.reader import ContentError
from tests.content.own_files import put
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
        ("art\table.png", "forward slashes"),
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


@pytest.mark.parametrize(
    ("side_px", "cause"), [(12_000, "12000 x 12000 pixels"), (60_000, "too many pixels")]
)
def test_a_decompression_bomb_is_refused_by_its_header(recwarn, side_px, cause):
    data = picture_bytes()
    header = b"IHDR" + struct.pack(">II", side_px, side_px) + data[24:29]
    with pytest.raises(BadPicture, match=f"{cause}.*100,000,000"):
        embed(
            data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:], GROUND_PICTURE
        )
    assert not recwarn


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


GANG = """\
name = "Pictured"
figures = [{{ name = "A", quality = "green", roles = ["leader"], photo = "{}" }}]
"""


@pytest.mark.parametrize(
    ("link", "target", "name"),
    [("a.png", "private/a.png", "a.png"), ("art", "private", "art/a.png")],
)
def test_a_link_to_a_picture_elsewhere_is_refused(tmp_path, link, target, name):
    (tmp_path / "private").mkdir()
    (tmp_path / "private" / "a.png").write_bytes(picture_bytes())
    gang = put("gang", "gang.toml", GANG.format(name))
    (gang.parent / link).symlink_to(tmp_path / target)
    for load, path in ((load_gang, gang), (load_map, map_file(gang.parent, name))):
        with pytest.raises(ContentError, match="is a link to outside this file's folder"):
            load(path)


def test_links_that_stay_in_the_folder_are_followed(tmp_path):
    folder = put("gang", "pictured.toml", GANG.format("a.png")).parent
    (folder / "b.png").write_bytes(picture_bytes())
    (folder / "a.png").symlink_to("b.png")
    (tmp_path / "linked").symlink_to(folder)
    assert opened(load_gang(tmp_path / "linked" / "pictured.toml").figures[0].photo, GROUND_PICTURE)


def with_exif(*entries):
    """A JPEG whose EXIF block has these tags, each with its type, count and four bytes."""
    tags = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    block = b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + tags + bytes(4)
    Image.new("RGB", (60, 40)).save(data := io.BytesIO(), "JPEG", exif=block)
    return data.getvalue()


def test_a_picture_is_turned_upright_and_an_odd_exif_block_is_reported(tmp_path):
    turned, resolution_as_text = (0x112, 3, 1, b"\6"), (0x11A, 2, 4, b"odd")
    (tmp_path / "a.jpg").write_bytes(with_exif(turned))
    assert opened(load_map(map_file(tmp_path, "a.jpg")).picture, GROUND_PICTURE).size == (40, 60)
    (tmp_path / "a.jpg").write_bytes(with_exif(turned, resolution_as_text))
    with pytest.raises(ContentError, match="picture: its EXIF data"):
        load_map(map_file(tmp_path, "a.jpg"))


def test_a_picture_is_decoded_only_when_its_file_is_chosen_and_then_once(monkeypatch):
    gangs = put("gang", "pictured.toml", GANG.format("a.png")).parent
    (maps := gangs.with_name("maps")).mkdir()
    map_file(maps, "a.png")
    for folder in (gangs, maps):
        (folder / "a.png").write_bytes(picture_bytes())
    decoded, image_of = [], pictures.image_of
    monkeypatch.setattr(pictures, "image_of", lambda *a: decoded.append(a[1]) or image_of(*a))
    catalogue = Catalogue()
    assert "pictured" in catalogue.maps and "pictured" in catalogue.gangs and decoded == []
    for _ in range(2):
        load_map("pictured"), load_gang("pictured")
    assert decoded == [2048, 192]
