"""Whatever had not been synced is dropped or torn, and the box is started again."""

import shutil
from random import Random

import pytest

from tablebox.storage import journal
from tests.storage import evening, power
from tests.storage.support import python

CUTS = 1000


@pytest.fixture
def cut_short(shim, tmp_path, mocker):
    mocker.patch("os.fsync")  # the restarts are only looked at
    script = evening.script(tmp_path / "script", evening.STEPS)

    def cuts(synchronous):
        """For each cut: the file last written to, and what a restart has lost."""
        state, trace = tmp_path.resolve() / "state", tmp_path / "trace"
        watched = {**shim, "SHIM_TRACE": str(trace)}
        python("tests.storage.evening", state, synchronous, env=watched).check_returncode()
        events = list(power.events(trace.read_bytes()))
        rng, disk, shown = Random(1), power.Disk(state), 0
        places = set(rng.sample(range(len(events)), CUTS))
        for place, event in enumerate(events):
            disk.take(event)
            shown += event.kind == "M"
            if place in places:
                disk.cut(rng, after := tmp_path / "after")
                yield event.path, evening.loss(after, shown, *script)
                shutil.rmtree(after)
        assert shown == len(script[0])

    return cuts


def test_every_restart_has_every_result_that_was_shown(cut_short):
    paths, losses = zip(*cut_short(journal.SYNCHRONOUS), strict=True)
    assert losses == (None,) * CUTS
    written = [f"{path.parent.name}/{path.name}" for path in paths]
    assert sum(name.endswith(".sqlite") for name in written) > 20, "too few fell in checkpoints"
    assert sum(name.startswith("backups/") for name in written) > 20
    assert any(name.startswith("games/.") for name in written), "none fell as a game began"


@pytest.mark.parametrize("synchronous", ["NORMAL", "OFF"])
def test_a_weaker_setting_would_lose_results(cut_short, synchronous):
    assert any(loss and loss.startswith("at ") for _, loss in cut_short(synchronous))
