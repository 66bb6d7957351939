"""The command line."""

import signal


def main() -> None:
    # Loading takes a moment, in which Ctrl-C has nothing to save and should end it at once.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from sim.cli.app import run

    signal.signal(signal.SIGINT, usual)
    run()
