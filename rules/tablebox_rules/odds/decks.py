"""Questions about one deck. Each first reduces it to the kinds of card that it tells apart."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cache, partial
from math import comb

from tablebox_rules.odds.answers import Answer, Section, Spread
from tablebox_rules.odds.deck_walks import (
    ANY,
    OTHER_SIDE,
    WANTED,
    DeckWalk,
    Seen,
    Span,
    deck_walk,
    kind_of,
    shuffles_at_once,
)
from tablebox_rules.odds.walks import Solver, TooLarge
from tablebox_rules.pile import Pile
from tablebox_rules.systems.deck import Card, Deck, DeckRules, in_play, turn_card

_TITLES: dict[Span, str] = {
    "shuffle": "From one shuffle to the next",
    "turn": "The first turn, which does not match the shuffles",
    "after_a_shuffle": "Between the next two shuffles, with the run carried over",
}
Streak = tuple[str | None, int, int]
"""Whose streak it is, its size, and the biggest yet."""


class DeckQuestions:
    def __init__(
        self, pile: Pile[Card], rules: DeckRules, solver: Solver, span: Span = "shuffle"
    ) -> None:
        self._pile, self._rules, self._solver, self._span = pile, rules, solver, span
        self._walk = cache(partial(deck_walk, rules, span))
        self._comes_up = cache(self._kind_comes_up)

    def empty_turn(self) -> Spread[int]:
        return self._solver.spread(
            "empty turn", self._sideless(), False, lambda empty, seen: empty or seen.empty_turn
        )

    def shut_out(self, side: str) -> Spread[int]:
        return self._solver.spread(
            f"{side}'s shut-outs",
            self._as_seen_by(side, values=False, alone=True),
            True,
            lambda idle, seen: idle and not (seen.side == side and seen.activations),
        )

    def length(self) -> Spread[int]:
        return self._solver.spread("length", self._sideless(), 0, lambda n, seen: n + seen.cards)

    def longest_run(self) -> Spread[int]:
        walk = self._walk(self._pile.reduced(lambda card: kind_of(card, card.side)))
        return self._longest("longest run", walk, lambda seen: 1)

    def biggest_burst(self, side: str) -> Spread[int]:
        """The most activations that a side has with no reply."""
        return self._longest(
            f"{side}'s biggest burst",
            self._as_seen_by(side, values=True),
            lambda seen: seen.activations * (seen.side == side),
        )

    def activations(self, side: str) -> Spread[int]:
        def total(values: bool) -> Spread[int]:
            return self._solver.spread(
                f"{side}'s activations",
                self._as_seen_by(side, values, alone=self._rules.runs == "full"),
                0,
                lambda total, seen: total + seen.activations * (seen.side == side),
            )

        own = [card for card in in_play(Deck(self._pile)) if card.side == side]
        if self._span == "shuffle" and self._rules.runs != "damped" and all(map(_is_plain, own)):
            # Values steer nothing here, so the cards that act are any so many of the side's own.
            with suppress(TooLarge):
                hands = _hand_totals(self._worths(side), self._solver.meter(f"{side}'s cards"))
                return total(values=False).then(hands)
        return total(values=True)

    def cards_that_come_up(self) -> dict[str, Spread[int]]:
        first_alike: dict[tuple[Card, int], Card] = {}
        return {
            card.name: self._comes_up(first_alike.setdefault((kind_of(card), copies), card))
            for card, copies in zip(self._pile.cards, self._pile.copies, strict=True)
            if copies
        }

    def _kind_comes_up(self, wanted: Card) -> Spread[int]:
        pile = self._pile.reduced(lambda c: kind_of(c, name=WANTED if c is wanted else ANY))
        walk = self._walk(self._without_bystanders(pile, lambda card: card.name == WANTED))
        return self._solver.spread(wanted.name, walk, False, lambda _, seen: seen.wanted)

    def _longest(self, question: str, walk: DeckWalk, size: Callable[[Seen], int]) -> Spread[int]:
        def add(streak: Streak, seen: Seen) -> Streak:
            side, run, best = streak
            if seen.activations:
                side, run = seen.side, size(seen) + run * (seen.side == side)
            return side, run, max(best, run)

        start: Streak = (None, 0, 0)
        return self._solver.spread(question, walk, start, add).read(lambda streak: streak[2])

    def _sideless(self) -> DeckWalk:
        return self._walk(self._pile.reduced(lambda card: kind_of(card, card.side and OTHER_SIDE)))

    def _as_seen_by(self, side: str, values: bool, alone: bool = False) -> DeckWalk:
        def reading(card: Card) -> Card:
            if card.side == side:
                return kind_of(card, side, card.value if values else 1)
            return kind_of(card, card.side and OTHER_SIDE)

        pile = self._pile.reduced(reading)
        return self._walk(
            self._without_bystanders(pile, lambda card: card.side == side) if alone else pile
        )

    def _without_bystanders(self, pile: Pile[Card], matters: Callable[[Card], bool]) -> Pile[Card]:
        """Before a shuffle, the other cards come in the same order with or without the plain."""
        kept = Pile.of(
            (card, copies)
            for card, copies in zip(pile.cards, pile.copies, strict=True)
            if matters(card) or not _is_plain(card)
        )
        return kept if self._span == "shuffle" and not kept.empty else pile

    def _worths(self, side: str) -> Counter[int]:
        """How many of a side's cards give each number of activations."""
        worths: Counter[int] = Counter()
        for card, copies in zip(self._pile.cards, self._pile.copies, strict=True):
            if card.side == side:
                _, drawn = turn_card(Deck(Pile.of([(card, 1)])), 0, self._rules)
                worths[drawn.activations] += copies
        return worths


def deck_sections(
    deck: Deck, rules: DeckRules, sides: tuple[str, ...], solver: Solver, bursts: bool
) -> list[Section]:
    spans: list[Span] = ["shuffle"]
    has_stops = any(card.stop for card in in_play(deck))
    if shuffles_at_once(deck.pile) or (has_stops and not rules.shuffles_each_turn):
        spans.append("turn")
    if rules.run_outlasts_shuffle:
        spans.append("after_a_shuffle")
    return [
        Section(
            "" if span == "shuffle" else span,
            _TITLES[span],
            _answers(DeckQuestions(deck.pile, rules, solver, span), sides, bursts),
        )
        for span in spans
    ]


def _answers(ask: DeckQuestions, sides: tuple[str, ...], bursts: bool) -> list[Answer]:
    answers = [
        Answer("empty_turn", "Empty turn", {"": ask.empty_turn()}),
        Answer("shut_out", "Shut out", {side: ask.shut_out(side) for side in sides}),
        Answer("length", "Cards turned", {"": ask.length()}, counts=True),
        Answer("activations", "Activations", {s: ask.activations(s) for s in sides}, counts=True),
        Answer("longest_run", "Longest run", {"": ask.longest_run()}, counts=True),
    ]
    if bursts:
        biggest = {side: ask.biggest_burst(side) for side in sides}
        answers.append(Answer("biggest_burst", "Biggest burst", biggest, counts=True))
    return [*answers, Answer("comes_up", "Card comes up", ask.cards_that_come_up())]


def _is_plain(card: Card) -> bool:
    return not (card.stop or card.shuffle)


def _hand_totals(
    worths: Counter[int], spend: Callable[[int], None]
) -> Callable[[int], dict[int, Fraction]]:
    """For a hand of any size, dealt from cards of these worths, the chance of each total."""
    hands: dict[int, Counter[int]] = {0: Counter({0: 1})}
    for worth, copies in worths.items():
        larger: dict[int, Counter[int]] = {}
        for taken in range(copies + 1):
            choices = comb(copies, taken)
            for size, totals in hands.items():
                spend(len(totals) * 10)
                target = larger.setdefault(size + taken, Counter())
                for total, ways in totals.items():
                    target[total + taken * worth] += ways * choices
        hands = larger

    def chances(size: int) -> dict[int, Fraction]:
        all_hands = hands[size].total()
        return {total: Fraction(ways, all_hands) for total, ways in hands[size].items()}

    return chances
