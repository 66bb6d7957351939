"""Files as each released format wrote them. They are never regenerated."""

from pathlib import Path

SAMPLES = Path(__file__).parent / "storage" / "samples"
#: A solo battle in its fifth turn, with the person to play and both gangs' figures ready.
SAMPLE = SAMPLES / "format-1.jsonl"
#: A user's folder, as the first release left it.
RELEASE_1 = SAMPLES / "release-1"
