import os
import time

import pytest

from sim.battle.events import TurnStarted
from sim.content.reader import ContentError
from sim.storage.log import encode_log
from sim.storage.replays import MOST_KEPT, keep, replays_in


def test_a_clock_that_was_put_back_does_not_cost_the_battle_just_played(tmp_path):
    (shelf := tmp_path / "played").mkdir()
    tomorrow = time.time() + 86_400
    for number in range(MOST_KEPT):
        (path := shelf / f"battle-{number}.jsonl").touch()
        os.utime(path, (tomorrow, tomorrow))
    keep(tmp_path, "played", [TurnStarted(1)])
    kept = [replay.save.path.read_bytes() for replay in replays_in(tmp_path, "played")]
    assert len(kept) == MOST_KEPT
    assert encode_log([TurnStarted(1)]) in kept


def test_pinning_never_overwrites_a_file_of_the_same_name(tmp_path):
    (shelf := tmp_path / "played").mkdir()
    (shelf / "final.jsonl").write_text("first")
    replays_in(tmp_path, "played")[0].pin(True)
    (shelf / "final.jsonl").write_text("second")
    with pytest.raises(ContentError, match=r"final\.jsonl"):
        replays_in(tmp_path, "played")[1].pin(True)
    assert [r.save.path.read_text() for r in replays_in(tmp_path, "played")] == ["first", "second"]
