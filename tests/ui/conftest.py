import pytest

from sim.ui.board.painter_thread import PaintJob


@pytest.fixture(autouse=True)
def painting_only_when_waited_for(request, monkeypatch):
    """Or much of these tests' time would go on paintings that nobody looks at."""
    if request.node.get_closest_marker("painter"):
        return
    ensure_running = PaintJob.ensure_running
    monkeypatch.setattr(
        PaintJob,
        "ensure_running",
        lambda self, wait=False: wait and ensure_running(self, wait=True),
    )
