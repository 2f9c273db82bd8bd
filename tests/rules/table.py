"""A game in progress, for tests that read as lists of moves."""

from contextlib import suppress
from random import Random

import pytest

from tablebox.files.scenarios import BUILT_IN, files_in, named_scenario
from tablebox_rules.game import new_game
from tablebox_rules.play import play
from tablebox_rules.systems.base import Draw
from tablebox_rules.values import Refused
from tests.rules.commands import random_command

BUILT_IN_NAMES = list(files_in(BUILT_IN))


class Table:
    def __init__(self, scenario, seed="seed"):
        self.scenario = named_scenario(scenario) if isinstance(scenario, str) else scenario
        self.game = new_game(self.scenario)
        self.seed = str(seed)

    @property
    def state(self):
        return self.game.activation

    def do(self, command):
        self.game, self.outcome = play(self.scenario, self.game, command, self.seed)
        return self.outcome.result

    def draw(self, card=None):
        return self.do(Draw(card))

    def turn(self):
        """Draw until the turn ends."""
        results = [self.draw()]
        while not results[-1].turn_ends:
            results.append(self.draw())
        return results

    def refuses(self, command, reason):
        with pytest.raises(Refused, match=reason):
            self.do(command)

    def wander(self, steps):
        """Play at random, giving the game before each accepted command, the command and result."""
        rng = Random(self.seed)
        for _ in range(steps):
            before, command = self.game, random_command(self.scenario, self.game, rng)
            with suppress(Refused):
                yield before, command, self.do(command)


def agrees(observed, chance, trials):
    """Whether a count is within four standard deviations of what the chance leads one to expect."""
    return abs(observed - trials * chance) <= 4 * (trials * chance * (1 - chance)) ** 0.5
