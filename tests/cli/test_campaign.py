import json

from tests.cli.running import in_own_process

RULES = """
name = "Brief"
[turn]
last_turn = 1
[campaign]
battles = 2
[campaign.sites]
scenarios = ["scavenge"]
finale_scenario = "scavenge"
"""
GANG = 'name = "[bold]Pair"\nfigures = [{ name = "Ann", quality = "green", roles = ["leader"] }]'


def test_the_ai_plays_a_campaign_to_its_end_and_logs_it(tmp_path):
    rules, gang, log = (tmp_path / name for name in ("brief.toml", "pair.toml", "log.jsonl"))
    rules.write_text(RULES)
    gang.write_text(GANG)
    options = "--seed", 1, "--rules", rules, *("--gang", gang) * 4, "--ai", "rusher", "--log", log
    run = in_own_process("campaign", "--auto", 2, *options)
    assert (run.code, run.err) == (0, "")
    assert "win the campaign" in run.out
    assert "[bold]Pair" in run.out
    types = [json.loads(line)["type"] for line in log.read_text().splitlines()]
    # Two battles in the first round, and one of all four gangs in the last.
    assert (types[0], types.count("battle_ended"), types[-1]) == (
        "campaign_started",
        3,
        "campaign_ended",
    )


def test_options_without_auto_are_refused():
    run = in_own_process("campaign", "--seed", 1)
    assert (run.code, "--auto" in run.err) == (2, True)


def test_rules_for_two_gangs_are_sound_for_battles_but_not_for_a_campaign(tmp_path, glowlands):
    (rules := tmp_path / "duel.toml").write_text("[gangs]\nmost_gangs = 2\n[turn]\nlast_turn = 6")
    cause = "gangs.most_gangs: it is 2, and a campaign's last battle is between 4 gangs"
    checked = glowlands("check", rules)
    assert (checked.code, "a valid ruleset" in checked.out, cause in checked.out) == (0, True, True)
    refused = glowlands("campaign", "--auto", 1, "--rules", rules)
    assert (refused.code, cause in refused.err) == (2, True)
