"""Running the command line in a process of its own."""

import os
import subprocess
import sys
from typing import NamedTuple


class Run(NamedTuple):
    code: int
    out: str
    err: str


def in_own_process(*arguments, **environment):
    command = [sys.executable, "-m", "sim", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, env=os.environ | environment, timeout=120)
    return Run(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode())
