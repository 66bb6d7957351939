"""How people write ids, and what they probably meant."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable


def as_id(text: str) -> str:
    """`Heavy Pistol` and `heavy-pistol` are both `heavy_pistol`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


def nearest(word: str, valid: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(as_id(word), sorted(valid), n=1)), None)


def suggestion(word: str, valid: Collection[str]) -> str:
    """The mend for an unknown word, without a full stop."""
    if guess := nearest(word, valid):
        return f"The nearest valid word is {guess!r}"
    return f"Use one of: {', '.join(sorted(valid))}"
