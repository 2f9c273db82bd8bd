"""Random presses, turns, taps and unpluggings, with the box's promises checked throughout.

python -m tests.flows.soak 100000
"""

import logging
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tablebox.controls.home import GamePage
from tablebox.controls.teach import teachable
from tablebox.files.scenarios import BUILT_IN, files_in
from tablebox.screens.layouts import SMALL_COLUMNS
from tablebox_hardware.devices import Tap
from tablebox_rules.systems.wager import HAND, Wagering
from tests.table import WITH_SCANNER, Table

SCENARIOS = list(files_in(BUILT_IN))
_BUTTONS = {"draw": 10, "ok": 9, "he": 4, "fire": 2, "back": 3, "plus": 1, "minus": 1}


def soak(folder, scenario, steps, seed):
    """Returns how often each kind of page was met."""
    rng, met = Random(seed), Counter()
    with Table(folder, scenario, seed, WITH_SCANNER) as table:
        for step in range(steps):
            rng.choices(list(_MOVES), _MOVES.values())[0](table, rng)
            met[type(table.box.page).__name__] += 1
            screen = table.box.screen()
            assert not screen.banner.startswith("Fault"), (scenario, seed, step)
            assert 0 < len(screen.hint) <= SMALL_COLUMNS, screen
            _no_card_is_lost(table.game)
            if step % 50 == 49:
                _there_is_a_way_out(table)
        _there_is_a_way_out(table)
        game = table.game
    with Table(folder) as table:
        assert table.game == game
    return met


def _press(table, rng):
    table.press(
        rng.choices(list(_BUTTONS), _BUTTONS.values())[0], held=rng.choice((0.03, 0.1, 0.1))
    )


def _hold_or_let_go(table, rng):
    name = rng.choice(("he", "he", "back"))
    table.down(name)
    table.wait(1)
    if rng.random() < 0.5:
        table.turn(rng.randint(0, 3))
        table.press("ok")
    table.up(name)


def _turn(table, rng):
    table.turn(rng.choice((1, 1, 1, -1, 2, 3, -4, 7)))


def _tap(table, rng):
    meanings = rng.choice(list(teachable(table.box).values()))
    tag = rng.choice((rng.choice(meanings).code,) * 4 + (f"{rng.randrange(9):010}", "TB:nonsense"))
    # Straight into the queue: the reader's own thread would make a seed unrepeatable.
    table.daemon.submit(Tap(tag))
    table.wait(0.1)


def _unplug(table, rng):
    chip, reader = table.board.chip, table.board.reader
    rng.choice((chip.unplug, chip.plug, lambda: chip.fail_after(rng.randrange(200))))()
    rng.choice((reader.unplug, reader.plug))()


def _linger(table, rng):
    table.wait(rng.choice((5, 200, 2000)))


_MOVES = {_press: 60, _turn: 22, _tap: 10, _hold_or_let_go: 5, _unplug: 2, _linger: 1}


def _there_is_a_way_out(table):
    table.press("back")
    for _ in range(8):
        if isinstance(table.box.page, GamePage):
            return
        table.press("back")
    raise AssertionError(f"BACK does not leave {table.box.screen()}")


def _no_card_is_lost(game):
    state = game.activation
    assert game.action_deck.copies == (1,) * 50
    for pile in (game.action_deck, *getattr(state, "piles", ()), getattr(state, "pile", None)):
        if pile:
            assert all(0 <= n <= copies for n, copies in zip(pile.left, pile.copies, strict=True))
            assert not pile.empty
    if isinstance(state, Wagering):
        cards = [*state.played, *state.laid.values(), *sum(state.hands.values(), ())]
        assert len(cards) in (0, HAND * len(state.hands))
        assert len(set(filter(None, cards))) == len(list(filter(None, cards)))


def main(steps):
    logging.disable(logging.WARNING)  # each unplugging would be reported
    met = Counter()
    for run in range(steps // 500):
        with TemporaryDirectory() as folder:
            met += soak(Path(folder), SCENARIOS[run % len(SCENARIOS)], 500, f"long {run}")
    print(f"{met.total()} steps without a fault: {dict(met.most_common())}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
