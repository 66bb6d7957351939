"""A gang that is written reads back the same, photos and all."""

import pytest
from msgspec.structs import replace
from PIL import Image

from sim.content.gang_writer import gang_text
from sim.content.gangs import PHOTO, Gang, Profile
from sim.content.library import load_gang, shipped
from sim.content.pictures import opened
from sim.content.reader import ContentError

LEADER = Profile(name="Mags", quality="veteran", roles=("leader",))


def read_back(gang, folder):
    (path := folder / "written.toml").write_text(gang_text(gang), encoding="utf-8")
    return replace(load_gang(path), id=gang.id)


@pytest.mark.parametrize("id_", shipped("gang"))
def test_a_shipped_gang_reads_back_the_same(id_, tmp_path):
    assert read_back(load_gang(id_), tmp_path) == load_gang(id_)


def test_any_text_survives(tmp_path):
    leader = replace(LEADER, name='Zoë "\\n" [[x]] 🐀', base_cm=3.2, kind="robot")
    gang = Gang(name="# '''", description="a\nb", look="order", points=99, figures=(leader,))
    assert read_back(gang, tmp_path) == gang


def test_it_is_laid_out_as_by_hand_without_defaults():
    assert gang_text(Gang(name="Few", figures=(LEADER,))) == (
        'format = 1\nname = "Few"\n\n'
        '[[figures]]\nname = "Mags"\nquality = "veteran"\nroles = ["leader"]\n'
    )


def test_a_photo_beside_the_file_is_embedded_and_then_needs_no_file(tmp_path):
    named = Gang(name="Few", figures=(replace(LEADER, photo="mags.png"),))
    Image.new("RGB", (900, 900), "red").save(tmp_path / "mags.png")
    gang = read_back(named, tmp_path)
    assert opened(gang.figures[0].photo, PHOTO).size == (192, 192)
    (tmp_path / "mags.png").unlink()
    assert read_back(gang, tmp_path) == gang
    with pytest.raises(ContentError, match=r"figures\[1\].photo: there is no file 'mags.png'"):
        read_back(named, tmp_path)
