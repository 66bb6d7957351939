"""The command line, as a user or another program meets it."""

import json

import pytest

from sim.content.library import installed
from sim.storage.log import encode_log
from tests.campaign.camps import started
from tests.cli.running import in_own_process
from tests.samples import SAMPLE


def test_battle_narrates_and_shows_names_as_plain_text(glowlands, skirmish):
    code, out, _ = glowlands("battle", "--seed", 3, *skirmish)
    assert code == 0
    assert "Short at Motorway Nine  Rats against Crows" in out
    assert "[bold]Zoë[/bold] deploys" in out
    assert "  > {0} " in out
    assert "after 3 turns" in out.splitlines()[-1]


def test_battle_json_is_the_last_line_of_its_log(glowlands, skirmish, tmp_path):
    log = tmp_path / "battle.jsonl"
    out = glowlands("battle", "--seed", 3, "--json", "--log", log, *skirmish).out
    lines = log.read_text(encoding="utf-8").splitlines()
    assert json.loads(out)["type"] == "battle_ended"
    assert out == lines[-1] + "\n"
    assert (json.loads(lines[0])["type"], json.loads(lines[0])["seed"]) == ("battle_started", 3)


def test_one_seed_gives_the_same_log_in_two_processes(skirmish, tmp_path):
    logs = {}
    for name, seed, hash_seed in (("a", 8, "1"), ("b", 8, "2"), ("other", 9, "1")):
        options = "--seed", seed, "--log", tmp_path / name, "--ai", "normal", "--ai", "random"
        assert in_own_process("battle", *options, *skirmish, PYTHONHASHSEED=hash_seed).code == 0
        logs[name] = (tmp_path / name).read_bytes()
    assert logs["a"] == logs["b"] != logs["other"]


def test_simulate_gives_the_same_results_with_any_number_of_jobs(glowlands, skirmish, tmp_path):
    results = []
    for jobs in (1, 2):
        options = "-n", 4, "--seed", 20, "--jobs", jobs, "--logs", tmp_path / str(jobs), "--json"
        run = glowlands("simulate", *options, "--ai", "random", "--ai", "normal", *skirmish)
        results.append(json.loads(run.out))
        assert results[-1].pop("seconds") > 0
    assert results[0] == results[1]

    logs = [(tmp_path / "2" / f"battle-{seed}.jsonl").read_bytes() for seed in range(20, 24)]
    winners = []
    for first, *_, last in (map(json.loads, log.splitlines()) for log in logs):
        players = {side["id"]: side["player"] for side in first["setup"]["sides"]}
        winners.append(players.get(last["winner"]))
    assert results[0]["battles"] == 4
    assert results[0]["wins"] == [winners.count("random"), winners.count("normal")]
    assert results[0]["draws"] == winners.count(None)


def test_list_names_everything_installed(glowlands):
    ids = {line.split()[0] for line in glowlands("list").out.splitlines()}
    assert {*installed("map"), *installed("gang"), "scavenge", "standard", "normal"} <= ids


def test_check_reports_on_every_file(glowlands, tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_text('name = "Bad"\n[[figurs]]\nname = "A"')
    good = installed("map")["motorway_nine"]
    assert glowlands("check", good, installed("gang")["ash_dogs"]).code == 0
    code, out, err = glowlands("check", bad, good)
    assert code == 2
    assert "a valid map: Motorway Nine" in out
    assert err.startswith(f"glowlands: {bad}: the key 'figurs' is unknown")
    assert "'figures'" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["battle", "--map", "motorway"], "'motorway_nine'"),
        (["battle", "--gang", "absent.toml"], "absent.toml: cannot be read"),
        (["battle", "--ai", "norml"], "'normal'"),
        (["battle", "--ai", "human"], "Use one of: easy, hard, looter, normal, random, rusher"),
        (["battle", "--ai", "norml:raider"], "'normal'"),
        (["battle", "--ai", "normal:rader"], "'raider'"),
        (["battle", "--ai", "rusher:raider"], "rusher has no personality"),
        (["battle", "--ai", r"hard:C:\absent.toml"], r"C:\absent.toml: cannot be read"),
        (["simulate", "--csv", "."], "it is a folder"),
        (["simulate", "--picture", "fell.txt"], "End it with .png"),
        (["battle", "--rules", ""], "none is installed with that id"),
        (["battle", "--log", "no/such/folder/log"], "cannot be written"),
        (["battle", "--log", "."], "it is a folder"),
        (["battle", "--map", "motorway_nine", *["--ai", "normal"] * 3], "3 gangs cannot play"),
        (["simulate", *["--ai", "normal"] * 12], "12 gangs cannot play"),
        (["simulate", "--logs", __file__], "cannot be written"),
        (["play", "--scenario", "scavnge"], "'scavenge'"),
        (["check", "absent.toml"], "absent.toml: cannot be read"),
    ],
)
def test_bad_content_gives_one_line_and_exit_2(glowlands, arguments, words):
    code, out, err = glowlands(*arguments)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert words in err


@pytest.mark.parametrize(
    "arguments", [["battle", "--seed", "x"], ["simulate", "-n", "0"], ["batle"], ["check"]]
)
def test_a_bad_option_gives_one_error_and_exit_2(glowlands, arguments):
    code, out, err = glowlands(*arguments)
    assert (code, out, err.count("Error:")) == (2, "", 1)


def test_with_no_display_watch_narrates_and_play_says_why_not(skirmish):
    watched = in_own_process("watch", "--seed", 1, *skirmish, SDL_VIDEODRIVER="offscreen")
    assert watched.code == 0
    assert watched.out.startswith("There is no display")
    assert "after 3 turns" in watched.out
    played = in_own_process("play", *skirmish, SDL_VIDEODRIVER="offscreen")
    assert (played.code, played.out) == (2, "")
    assert "no display" in played.err


def test_with_no_display_a_replay_is_told_and_not_played_on():
    run = in_own_process("replay", SAMPLE, SDL_VIDEODRIVER="offscreen")
    assert (run.code, "Turn 5 of 8" in run.out, "Turn 6" in run.out) == (0, True, False)


def test_two_gangs_from_files_of_one_name_are_told_apart(glowlands, skirmish, tmp_path):
    (tmp_path / "new").mkdir()
    crows = (tmp_path / "crows.toml").rename(tmp_path / "new" / "rats.toml")
    options = [str(crows) if option.endswith("crows.toml") else option for option in skirmish]
    result = json.loads(glowlands("simulate", "-n", 2, "--jobs", 1, "--json", *options).out)
    assert "rats_v2" in json.dumps(result["by_gang"])


def test_a_campaigns_log_is_not_called_damaged(glowlands, tmp_path):
    (log := tmp_path / "campaign.jsonl").write_bytes(encode_log(started().events))
    run = glowlands("render", log, "-o", tmp_path / "no.png")
    assert run.code == 2 and "is a campaign's log, not a battle's" in " ".join(run.err.split())
