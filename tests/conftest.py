import gc
import os
from tempfile import TemporaryDirectory

import pytest

# For what runs before any test's own folder is set: collection, and fixtures of wider scope.
_NOBODYS_FOLDER = TemporaryDirectory()
os.environ["GLOWLANDS_HOME"] = _NOBODYS_FOLDER.name
# Or each of the many processes that the tests start would set up threads that it never uses.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

SKIRMISH_GANG = """\
name = "{name}"

[[figures]]
name = "{leader}"
quality = "veteran"
roles = ["leader"]
kit = ["assault_rifle", "radiation_detector"]

[[figures]]
name = "{name} hand"
quality = "average"
kit = ["shotgun"]
"""


def pytest_collection_finish():
    """The collector would otherwise walk through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def skirmish(tmp_path):
    """Command-line options for a quick battle: two figures a side, with names like markup."""
    options = ["--map", "motorway_nine"]
    for stem, name, leader in (("rats", "Rats", "[bold]Zoë[/bold]"), ("crows", "Crows", "{0}")):
        path = tmp_path / f"{stem}.toml"
        path.write_text(SKIRMISH_GANG.format(name=name, leader=leader), encoding="utf-8")
        options += ["--gang", str(path)]
    scenario = tmp_path / "short.toml"
    scenario.write_text('name = "Short"\nturns = 3')
    return [*options, "--scenario", str(scenario)]


@pytest.fixture(autouse=True)
def own_user_folder(monkeypatch, tmp_path):
    """No test may touch the saves, settings or content of whoever runs it."""
    monkeypatch.setenv("GLOWLANDS_HOME", str(tmp_path / "home"))
