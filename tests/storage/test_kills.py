import json
import subprocess
import sys

from tests.storage.support import python

KILLS = 200


def test_no_kill_loses_or_changes_a_result_that_was_shown(tmp_path, shim):
    # The shim skips syncs, which a kill does not need, so this is quick on any disk.
    run = python("tests.storage.killer", tmp_path, KILLS, env=shim)
    assert (run.returncode, run.stderr) == (0, "")
    kills = json.loads(run.stdout)
    assert [kill["lost"] for kill in kills] == [None] * KILLS
    assert {"Scattered", "Ringed", "Ready", "UnitActs"} <= {kill["on"] for kill in kills}
    assert "backups" in {folder for kill in kills for folder in kill["drafts"]}


def test_the_real_command_killed_between_scatter_and_blast_resumes_between_them(state):
    command = [sys.executable, "-m", "tablebox", "play", "portable", "--json", "--state", state]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as player:
        player.stdin.write(b"draw\nhe mortar veteran\n")
        player.stdin.flush()
        _, scatter = (json.loads(player.stdout.readline()) for _ in range(2))
        player.kill()
    run = python("tablebox", "play", "--json", "--state", state, input="status\nblast 4\n")
    status, blast = map(json.loads, run.stdout.splitlines())
    assert (status, len(blast["figures"]), run.stderr) == (scatter, 4, "")
