import pytest

from sim.ui.lettering import width_px, wrapped

SIZE_PX = 13


def _wrapped(text, as_wide_as):
    return wrapped(text, SIZE_PX, False, width_px(as_wide_as, SIZE_PX, False))


def test_lines_break_between_words():
    assert _wrapped("Mother  Wart\nof old", "Mother Wart") == ("Mother Wart", "of old")


def test_a_long_word_breaks_after_a_hyphen_or_a_slash():
    assert _wrapped("Three-Eyes", "Three-Ey") == ("Three-", "Eyes")
    assert _wrapped("/home/zoë/maps", "/home/zoë/m") == ("/home/zoë/", "maps")


@pytest.mark.parametrize("word", ["x" * 90, "C:\\Users\\" + "é" * 40, "荒野" * 30])
def test_nothing_of_a_long_word_is_lost_or_runs_over(word):
    lines = wrapped(word, SIZE_PX, False, 60)
    assert "".join(lines) == word
    assert max(width_px(line, SIZE_PX, False) for line in lines) <= 60


def test_with_no_room_at_all_each_letter_has_a_line():
    assert wrapped("abc", SIZE_PX, False, 0) == ("a", "b", "c")
