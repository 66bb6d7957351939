"""The user's own files, on the command line."""

import json

from sim.storage.folder import UserFolder
from tests.cli.running import in_own_process
from tests.content.own_files import LONGBOW_GANG, LONGBOW_RULES, put, put_bad_files


def test_list_marks_the_users_files_and_goes_on_past_bad_ones(glowlands):
    bad = put_bad_files()
    put("ruleset", "bows.toml", LONGBOW_RULES)
    put("gang", "Ash Dogs.toml", LONGBOW_GANG)
    run = glowlands("list")
    lines = {line.split()[0]: line for line in run.out.splitlines()}
    assert run.code == 0
    assert "(yours)" not in lines["ash_dogs"]
    assert "(yours) [bold]Archers{0}, 1 figure, 27 points with --rules bows" in lines["my_ash_dogs"]
    assert [path for path in bad if str(path) not in run.err] == []
    assert str(UserFolder.usual().root) in run.out


def test_another_process_plays_with_the_users_content():
    put("ruleset", "bows.toml", LONGBOW_RULES)
    put("gang", "archers.toml", LONGBOW_GANG)
    put("scenario", "brief.toml", 'name = "Brief"\nturns = 1')
    put("personality", "shy.toml", 'name = "Shy"\nweights.attack = 0')
    content = "--rules bows --gang archers --gang archers --scenario brief --map motorway_nine"
    run = in_own_process("battle", *content.split(), "--ai", "normal:shy", "--seed", 1, "--json")
    assert (run.code, run.err) == (0, "")
    assert list(json.loads(run.out)["scores"]) == ["archers", "archers_2"]


def test_a_description_reaches_the_terminal_as_text(glowlands, tmp_path):
    (folder := tmp_path / "home" / "scenarios").mkdir(parents=True)
    (folder / "loud.toml").write_text('name = "Loud"\ndescription = "a\\u001b]0;b\\u0007"')
    assert "Loud. a?]0;b?" in glowlands("list").out
