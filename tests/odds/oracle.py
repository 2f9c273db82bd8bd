"""Questions put both to Tablebox and to icepool, which knows nothing of Tablebox's rules."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

import icepool
from icepool import Deck, Die, d6

from tablebox_rules.action.built_in import BUILT_IN_DECK
from tablebox_rules.game import new_game
from tablebox_rules.odds import leads, pools, shots
from tablebox_rules.odds.answers import Spread, either
from tablebox_rules.odds.report import activation_odds
from tablebox_rules.odds.walks import Solver
from tablebox_rules.pile import Pile
from tests.odds.building import ask, command, valued_pack
from tests.scenarios import written


class Question(NamedTuple):
    ours: Callable[[], Spread]
    theirs: Callable[[], Die]


def agree(spread, die):
    theirs = {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}
    return not spread.trials and {n: p for n, p in spread.chances.items() if p} == theirs


def longest_run_by_map(red, black, jokers):
    """The plain way: one card a step, until the first Joker."""

    def turn(red, black, side, run, best, done):
        if done:
            return 0, 0, 0, 0, best, True
        outcomes = {(0, 0, 0, 0, best, True): jokers}
        for colour, left in ((1, red), (2, black)):
            if left:
                length = run + 1 if side == colour else 1
                rest = (red - (colour == 1), black - (colour == 2))
                outcomes[*rest, colour, length, max(best, length), False] = left
        return Die(outcomes)

    start = Die([(red, black, 0, 0, 0, False)])
    return start.map(turn, star=True, time_limit=red + black + 1).marginals[4]


def longest_run_by_recursion(red, black, jokers):
    """The expert's way: a whole run a step, with each position worked out once."""

    @cache
    def rest(own, other):
        """The longest run from here, when one of `own` has just been turned to start a run."""
        total = own + other + jokers
        dice, weights = [], []
        for more in range(own + 1):
            ways = comb(total - more - 1, own - more)
            dice.append(more + 1)
            weights.append(ways * jokers)
            if other:
                dice.append(at_least(more + 1, rest(other - 1, own - more)))
                weights.append(ways * other)
        return Die(dice, times=weights)

    def at_least(run, die):
        if run <= die.min_outcome():
            return die
        return run if run >= die.max_outcome() else die.clip(run, None)

    return Die([0, rest(red - 1, black), rest(black - 1, red)], times=[jokers, red, black])


def cards_before_stop(cards, stops, needed):
    """How many of these cards come before the stop card that ends the turn."""
    before, after = needed - 1, stops - needed
    return Die({n: comb(n + before, n) * comb(cards - n + after, after) for n in range(cards + 1)})


def pips_before_stop(cards, stops=1):
    deck = Deck(cards)
    count = cards_before_stop(deck.size(), stops, stops)
    return count.map(lambda n: deck.deal(n).sum() if n else 0)


def damped_red_total():
    @cache
    def rest(reds, black, run):
        dice, weights = [0], [1]
        for place, left in enumerate(reds):
            if left:
                fewer = tuple(n - (p == place) for p, n in enumerate(reds))
                dice.append(rest(fewer, black, run + 1) + max(1, 4 + place - run))
                weights.append(left)
        if black:
            dice.append(rest(reds, black - 1, 0))
            weights.append(black)
        return Die(dice, times=weights).simplify()

    return rest((2, 2, 2), 6, 0)


def duel_red_leads(red_iv, black_iv):
    @cache
    def deal(reds, blacks):
        if not reds:
            return icepool.Reroll

        def compare(red, black):
            if red != black:
                return red > black
            return deal(_without(reds, red), _without(blacks, black))

        return icepool.map(compare, Die(reds), Die(blacks))

    return deal(*(tuple(sorted(2 * [*range(iv - 2, iv + 3)])) for iv in (red_iv, black_iv)))


def _without(cards, card):
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def successes(dice):
    return dice @ (d6 >= 5)


def share_of_three(total):
    """What one of three gets when successes are dealt round, starting with anyone."""
    return total.map(lambda n: Die([(n + place) // 3 for place in range(3)]))


def actions(held):
    return held.map(lambda n: n if n <= 5 else 5 + (n - 5) // 2)


def squad_actions_by_gifts():
    platoon = share_of_three(successes(4)) + successes(3)
    return actions(share_of_three(platoon) + successes(3))


def squad_actions_by_waking():
    return share_of_three(successes(4)) @ (share_of_three(successes(3)) @ actions(successes(3)))


def first_answer(scenario, key):
    (section,) = activation_odds(scenario, Solver())
    return next(next(iter(a.spreads.values())) for a in section.answers if a.key == key)


def _questions():
    portable, damped = written("portable"), written("portable", runs="damped")
    kings, pack = written("portable", stop="four-kings", packs=2), valued_pack()
    small, large = command(8, 6), command(8, 6, packs=4)
    uneven = written("duel", {"units": 12}, {"units": 9})
    even = written("duel")
    company = {"companies": 1}
    gifts, waking = (written("risus", company, company, method=method) for method in (2, 1))
    action = Pile.of((card, 1) for card in BUILT_IN_DECK)

    def red_leads(duel):
        goes = leads.duel_goes(duel.system, new_game(duel).roster, Solver())
        return goes.read(lambda both: both[0][0] == "Red")

    return {
        "portable: Red's activations": Question(
            lambda: ask(portable).activations("Red"),
            lambda: pips_before_stop({4: 2, 5: 2, 6: 2}),
        ),
        "portable, damped: Red's activations": Question(
            lambda: ask(damped).activations("Red"), damped_red_total
        ),
        "portable, two packs, four kings: Red's activations": Question(
            lambda: ask(kings).activations("Red"),
            lambda: pips_before_stop({4: 4, 5: 4, 6: 4}, stops=4),
        ),
        "52 valued cards: Red's activations": Question(
            lambda: ask(pack).activations("Red"),
            lambda: pips_before_stop(dict.fromkeys(range(1, 14), 2)),
        ),
        "command, 15 cards: longest run": Question(
            lambda: ask(small).longest_run(), lambda: longest_run_by_recursion(8, 6, 1)
        ),
        "command, 60 cards: cards turned": Question(
            lambda: ask(large).length(), lambda: cards_before_stop(56, 4, 1) + 1
        ),
        "command, 60 cards: Black's activations": Question(
            lambda: ask(large).activations("Black"), lambda: cards_before_stop(24, 4, 1)
        ),
        "duel, equal sides: the first cards tie": Question(
            lambda: leads.duel_tie(even.system, new_game(even).roster),
            lambda: Die(range(3, 8)).map(lambda a: Die(range(3, 8)).map(lambda b: a == b)),
        ),
        "duel, 12 against 9: Red leads": Question(
            lambda: red_leads(uneven), lambda: duel_red_leads(6, 5)
        ),
        "risus: successes on five dice": Question(
            lambda: Spread(pools.scores(5)), lambda: successes(5)
        ),
        "risus, 8 dice against 4: the first roll ties": Question(
            lambda: either(pools.tie_for_lead({"Red": 8, "Black": 4})),
            lambda: (successes(8) - successes(4)).map(lambda lead: lead == 0),
        ),
        "risus, 8 dice against 4: Red leads": Question(
            lambda: either(pools.leaders({"Red": 8, "Black": 4})["Red"]),
            lambda: (successes(8) - successes(4)).reroll([0], depth="inf") > 0,
        ),
        "risus, Method 2: a squad's actions": Question(
            lambda: first_answer(gifts, "actions"), squad_actions_by_gifts
        ),
        "risus, Method 1: a squad's actions": Question(
            lambda: first_answer(waking, "actions"), squad_actions_by_waking
        ),
        "action deck: hits on 4 figures, large ring": Question(
            lambda: shots.blast_hits(action, "large", 4, Solver()),
            lambda: Deck({0: 20, 1: 30}).deal(4).sum(),
        ),
        "action deck: hits on 12 figures, small ring": Question(
            lambda: shots.blast_hits(action, "small", 12, Solver()),
            lambda: Deck({0: 40, 1: 10}).deal(12).sum(),
        ),
        "action deck: scatter in column 5": Question(
            lambda: shots.scatters(action, 5),
            lambda: Die([card.scatter[4] for card in BUILT_IN_DECK]),
        ),
        "action deck: direct fire in column 3": Question(
            lambda: shots.hits(action, 3), lambda: Die([card.hit[2] for card in BUILT_IN_DECK])
        ),
    }


QUESTIONS = _questions()
