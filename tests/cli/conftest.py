import sys

import pytest

from sim.cli import main
from tests.cli.running import Run


@pytest.fixture
def glowlands(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["glowlands", *map(str, arguments)])
        with pytest.raises(SystemExit) as caught:
            main()
        return Run(caught.value.code or 0, *capsys.readouterr())

    return run
