import pytest

from tests.goldens import BATTLES, kept_hashes, log_hash


@pytest.mark.parametrize("battle", BATTLES)
def test_a_seeded_battle_is_played_as_it_was(battle):
    renew = "If play was meant to change, run: uv run python -m tests.goldens"
    assert log_hash(battle) == kept_hashes()[battle], renew
