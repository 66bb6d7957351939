import pygame
import pytest

from sim.narration.typeface import drawable
from sim.ui.toolkit.text_rendering import rendered, shortened, width_px, wrapped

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


def _pixels(text, bold=False):
    return pygame.image.tobytes(rendered(text, SIZE_PX, bold, (255, 255, 255)), "RGBA")


@pytest.mark.parametrize("stray", ["\0", "\x1b", "\x9b", "\udce9", "\ud800"])
def test_what_is_no_letter_is_drawn_and_measured_as_a_replacement_character(stray):
    text, replaced = f"caf{stray} noir", "caf\ufffd noir"
    assert _pixels(text) == _pixels(replaced) != _pixels("caf noir")
    assert _wrapped(text, replaced) == (text,)
    assert shortened(text, SIZE_PX, False, width_px("caf\ufffd…", SIZE_PX, False)) == f"caf{stray}…"


def test_a_line_stays_one_line():
    assert _pixels("one\ntwo\tthree") == _pixels("one two three")


@pytest.mark.parametrize("bold", [False, True])
def test_each_promised_script_has_its_letters(bold):
    box = _pixels("\ufffd", bold)
    letters = drawable("Łódź Việt Ωμέγα Жуків ქართ ไทย हद שלום عصابة الصدأ لا گچپژ °·½…")
    assert [letter for letter in letters if _pixels(letter, bold) == box] == []


def test_a_hebrew_name_reads_from_the_right_in_a_sentence_that_reads_from_the_left():
    alef, bet = "\N{HEBREW LETTER ALEF}", "\N{HEBREW LETTER BET}"
    assert drawable(f"{alef}{bet} shoots Brick") == f"{bet}{alef} shoots Brick"


def test_arabic_letters_are_joined():
    assert drawable("\N{ARABIC LETTER BEH}\N{ARABIC LETTER TEH}") == (
        "\N{ARABIC LETTER TEH FINAL FORM}\N{ARABIC LETTER BEH INITIAL FORM}"
    )


def test_devanagari_letters_are_joined():
    half_ka, ssa = "\N{DEVANAGARI LETTER KA}\N{DEVANAGARI SIGN VIRAMA}", "\N{DEVANAGARI LETTER SSA}"
    apart_px = width_px(half_ka, 40, False) + width_px(ssa, 40, False)
    assert width_px(half_ka + ssa, 40, False) < 0.7 * apart_px
