"""The command that writes the docs' figures."""

import re

from tests.benchmarks import kept
from tests.benchmarks.__main__ import PAGE, TABLES, markdown, rewritten


def test_every_table_of_the_page_is_one_that_is_measured():
    text = PAGE.read_text(encoding="utf-8")
    assert sorted(re.findall(r"<!-- (?!end)(\w+) -->", text)) == sorted(TABLES)
    for name in TABLES:
        text = rewritten(text, name, "")
    assert "| --- |" not in text


def test_a_table_is_replaced_and_the_prose_is_left():
    text = rewritten("Before\n<!-- a -->\nold\n<!-- end -->\nAfter", "a", markdown(["A"], [1]))
    assert text == "Before\n<!-- a -->\n\n| A |\n| --- |\n| 1 |\n\n<!-- end -->\nAfter"


def test_a_result_is_kept_until_what_it_depends_on_changes(monkeypatch, tmp_path):
    monkeypatch.setattr(kept, "FOLDER", tmp_path)
    results = iter("abc")
    assert [kept.kept(results.__next__, seed) for seed in (1, 2, 1)] == ["a", "b", "a"]
