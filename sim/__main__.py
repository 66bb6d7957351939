"""`python -m sim` is the `glowlands` command."""

from sim.cli import main

if __name__ == "__main__":
    main()
