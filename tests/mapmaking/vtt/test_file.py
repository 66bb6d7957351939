"""VTT files as people have them: oddly encoded, damaged, or too large."""

import json
import math
from random import Random

import pytest

from sim.content.library import load_map
from sim.content.map_writer import map_text
from sim.content.reader import ContentError
from sim.mapmaking.vtt.file import MOST_FILE_BYTES, MOST_POINTS, read_vtt
from sim.mapmaking.vtt.importer import import_vtt
from tests.kit.vtt import spots, two_halls, written

_ODD = None, True, "", "x", "\ud800", [], [[]], {}, 0, -1, 1e-9, 1e5, 10**400, math.nan, math.inf


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_encoding_line_ending_and_case_reads_alike(tmp_path, encoding):
    clean = written(tmp_path, two_halls())
    text = clean.read_text().replace("\n", "\r\n").replace('"portals"', '"Portals"')
    path = tmp_path / "Höhle 洞.uvtt"
    path.write_bytes(text.replace(": 12,", ": 12.0,").encode(encoding))
    assert read_vtt(path) == read_vtt(clean)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"resolution": None}, "'resolution' is missing"),
        ({"line_of_sight": None, "line_of_sigth": []}, "nearest valid word is 'line_of_sight'"),
        ({"line_of_sight": [spots((1, 1), (math.nan, 2))]}, r"line_of_sight\[1\]\[2\].x: expected"),
        ({"portals": [{"closed": True}]}, r"portals\[1\]: 'bounds' is missing"),
        ({"resolution": {"map_size": {"x": 900, "y": 2}}}, "too long and thin"),
        ({"line_of_sight": [spots((0, n / 9), (24, 16 - n / 9)) for n in range(99)]}, "too dense"),
    ],
)
def test_a_bad_file_is_told_what_is_wrong(tmp_path, changes, message):
    with pytest.raises(ContentError, match=f"two_halls.dd2vtt: .*{message}"):
        import_vtt(written(tmp_path, two_halls() | changes))


def test_limits_on_bytes_and_points(tmp_path, monkeypatch):
    path = tmp_path / "big.uvtt"
    path.write_text("[" + "0," * 10 * MOST_POINTS)
    with pytest.raises(ContentError, match="more than 200,000 points"):
        read_vtt(path)
    monkeypatch.setattr("sim.mapmaking.vtt.file.MOST_FILE_BYTES", MOST_FILE_BYTES // 1000)
    with pytest.raises(ContentError, match="larger than 150,000 bytes"):
        read_vtt(path)
    path.write_text("")
    with pytest.raises(ContentError, match="is empty"):
        read_vtt(path)


def mutated(random):
    values = two_halls()
    if random.random() < 0.25:
        data = json.dumps(values).encode()
        start = random.randrange(len(data))
        patch = random.randbytes(random.randrange(3))
        return data[:start] + patch + data[start + random.choice((0, 1, 9, len(data))) :]
    within, key = values, random.choice(list(values))
    while isinstance(within[key], dict | list) and within[key] and random.random() < 0.9:
        within = within[key]
        key = random.choice(list(within) if isinstance(within, dict) else range(len(within)))
    match random.randrange(4):
        case 0:
            del within[key]
        case 1:
            within[key] = random.uniform(-3, 27)
        case _:
            within[key] = random.choice(_ODD)
    return json.dumps(values).encode()


def test_any_mutation_imports_or_gets_a_clear_message(tmp_path):
    path, output, refused = tmp_path / "mutant.dd2vtt", tmp_path / "mutant.toml", set()
    for seed in range(24):
        path.write_bytes(mutated(Random(seed)))
        try:
            map_ = import_vtt(path, 4).map
        except ContentError as error:
            assert str(error).startswith(str(path)) and "\n" not in str(error)
            refused.add(seed)
        else:
            output.write_text(map_text(map_), encoding="utf-8")
            assert load_map(output) == map_
    assert 4 < len(refused) < 20
