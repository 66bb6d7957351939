"""`glowlands print`."""

import pytest

from tests.ui.printing.reading import pages, words


def test_alone_it_gives_discs_tokens_and_the_reference(glowlands, tmp_path):
    assert glowlands("print", "-o", tmp_path / "kit.pdf").code == 0
    *discs, tokens, reference = pages(tmp_path / "kit.pdf")
    assert (len(discs), "Tokens." in words(tokens)) == (4, True)
    assert "Standard rules" in words(reference)


def test_it_replaces_a_file_only_by_force(glowlands, tmp_path):
    (out := tmp_path / "kit.pdf").write_text("Mine.")
    run = glowlands("print", "-o", out, "--only", "discs")
    assert (run.code, "--force" in run.err, out.read_text()) == (2, True, "Mine.")
    assert glowlands("print", "-o", out, "--only", "discs", "--force").code == 0
    assert len(pages(out)) == 4


@pytest.mark.parametrize(
    ("name", "options", "told"),
    [("gang.toml", ["--force"], "End it in .pdf"), ("kit.pdf", ["--only", "cards"], "Add --gang")],
)
def test_bad_input_is_named_and_nothing_is_written(glowlands, tmp_path, name, options, told):
    run = glowlands("print", "-o", tmp_path / name, *options)
    assert (run.code, told in run.err, (tmp_path / name).exists()) == (2, True, False)
