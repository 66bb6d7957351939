import pytest

from sim.campaign import sites
from sim.content.library import load_map


@pytest.fixture(autouse=True)
def one_map(monkeypatch):
    """Each new map costs the AI and the painter a second or so."""
    maps = [load_map("reactor_yard")]
    monkeypatch.setattr(sites, "maps_for", lambda *_: maps)
