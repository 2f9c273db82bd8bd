"""Portable initiative with a deck each: both turn a card, and the higher acts first."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from msgspec.structs import replace

from tablebox_rules.chance import Luck, roll_die
from tablebox_rules.names import find, fold
from tablebox_rules.pile import Pile, with_item
from tablebox_rules.playing_cards import stands_for
from tablebox_rules.roster import Roster
from tablebox_rules.systems.base import System, initiative_value, require_units, units_for
from tablebox_rules.systems.deck import Card
from tablebox_rules.systems.portable import cards_around_iv
from tablebox_rules.values import Command, Name, Refused, Result, Tally, Value


class GoFirst(Command, frozen=True, tag="first"):
    """The winner of a roll-off says who starts."""

    side: Name


class DuelWon(Result, frozen=True, tag="duel"):
    """One side's go. The two cards of a deal make two of these, the higher first."""

    side: str
    value: int
    activations: int
    other_side: str
    other_value: int
    leads: bool
    shuffled: bool
    jokers: tuple[str, ...] = ()
    shuffle_due: bool = False
    ties: int = 0
    dice: tuple[int, int] | None = None
    """The roll-off that settled a tie, this side's die first."""


class DuelWaiting(Result, frozen=True, tag="duel-waiting"):
    """Real cards are being turned, and the deal needs more."""

    waiting_for: tuple[str, ...]
    tied: bool = False
    shuffled: bool = False


class Duelling(Value, frozen=True, tag="duel"):
    piles: tuple[Pile[Card], ...]
    turned: tuple[int | None, ...] = (None, None)
    leader: DuelWon | None = None
    """The first go of this deal, until the second has been taken."""


class Duel(System[Duelling], frozen=True, tag="duel"):
    ties: Literal["redraw", "dice"] = "redraw"
    jokers: bool = False
    compare: Literal["value", "offset"] = "value"
    most_sides: ClassVar[int] = 2

    def start(self, roster: Roster) -> Duelling:
        require_units(roster)
        return Duelling(tuple(self._fill(roster, side) for side in roster.side_names))

    def draw(self, state: Duelling, roster: Roster, luck: Luck) -> tuple[Duelling, DuelWon]:
        if state.leader:
            second = replace(_swapped(state.leader), leads=False, shuffled=False, turn_ends=True)
            return replace(state, leader=None), second
        ties, shuffled = 0, False
        while not state.leader:
            state, just_shuffled = self.deal(state, roster, luck)
            ties, shuffled = ties + 1, shuffled or just_shuffled
        leader = replace(state.leader, ties=ties - 1, shuffled=shuffled)
        return replace(state, leader=leader), leader

    def deal(self, state: Duelling, roster: Roster, luck: Luck) -> tuple[Duelling, bool]:
        """Turn a card each. The new state has no leader after a tie; also say if it shuffled."""
        sides = roster.side_names
        picks = [
            luck(f"deck/{side}").choose(pile.left) if turned is None else turned
            for side, pile, turned in zip(sides, state.piles, state.turned, strict=True)
        ]
        cards = [pile.cards[pick] for pile, pick in zip(state.piles, picks, strict=True)]
        piles = tuple(pile.without(pick) for pile, pick in zip(state.piles, picks, strict=True))
        jokers_out = sum(self.jokers and not pile.left[-1] for pile in piles)
        if shuffled := jokers_out == len(piles) or piles[0].empty:
            piles = tuple(pile.shuffled() for pile in piles)
        scores = [
            card.value - (_iv(pile) if self.compare == "offset" else 0)
            for card, pile in zip(cards, piles, strict=True)
        ]
        dice = None
        if scores[0] == scores[1]:
            if self.ties == "redraw":
                return Duelling(piles), shuffled
            dice = self.roll_off(luck)
        first = DuelWon(
            side=sides[0],
            value=cards[0].value,
            activations=units_for(cards[0].value),
            other_side=sides[1],
            other_value=cards[1].value,
            leads=True,
            shuffled=shuffled,
            jokers=tuple(side for side, card in zip(sides, cards, strict=True) if card.stop),
            shuffle_due=bool(jokers_out) and not shuffled,
            dice=dice,
        )
        ours, theirs = dice or scores
        return Duelling(piles, leader=first if ours > theirs else _swapped(first)), shuffled

    def roll_off(self, luck: Luck) -> tuple[int, int]:
        """Two different dice: equal ones would only be rolled again."""
        first = roll_die(luck("ties"))
        return first, luck("ties").choose([face != first for face in range(1, 7)]) + 1

    def play_card(
        self, state: Duelling, card: str, roster: Roster, luck: Luck
    ) -> tuple[Duelling, Result]:
        if state.leader:
            raise Refused(f"{state.leader.other_side} has yet to act. Press DRAW first.")
        position, index = _locate(state, card, roster)
        if state.turned[position] is not None:
            raise Refused(f"{roster.side_names[position]} has already turned a card.")
        if not state.piles[position].left[index]:
            raise Refused(f"No {state.piles[position].cards[index].name} is left in the deck.")
        state = replace(state, turned=with_item(state.turned, position, index))
        if None in state.turned:
            return state, DuelWaiting((roster.side_names[1 - position],))
        state, shuffled = self.deal(state, roster, luck)
        return state, state.leader or DuelWaiting(roster.side_names, tied=True, shuffled=shuffled)

    def obey(
        self, state: Duelling, command: Command, roster: Roster, luck: Luck
    ) -> tuple[Duelling, Result]:
        if not isinstance(command, GoFirst):
            return super().obey(state, command, roster, luck)
        if not (state.leader and state.leader.dice):
            raise Refused("Only the winner of a roll-off chooses who starts.")
        stays = roster.side(command.side).name == state.leader.side
        leader = state.leader if stays else _swapped(state.leader)
        return replace(state, leader=leader), leader

    def offers(self, state: Duelling, roster: Roster) -> Iterable[Command]:
        return [GoFirst(state.leader.other_side)] if state.leader and state.leader.dice else []

    def decks(self, state: Duelling) -> Iterable[Pile[Card]]:
        return state.piles

    def tally(self, before: Duelling, result: Result, roster: Roster) -> Iterable[Tally]:
        assert isinstance(result, DuelWon)
        if not result.leads:
            return []
        values = {result.side: result.value, result.other_side: result.other_value}
        return [
            Tally(f"{side} pips", values[side], pile.mean(lambda card: card.value))
            for side, pile in zip(roster.side_names, before.piles, strict=True)
        ]

    def _fill(self, roster: Roster, side: str) -> Pile[Card]:
        cards = cards_around_iv(roster, side, spread=2, copies=2)
        if self.jokers:
            cards.append(Card(f"{side} Joker", side, initiative_value(roster, side), stop=True))
        return Pile.of((card, card.copies) for card in cards)


def _iv(pile: Pile[Card]) -> int:
    """The middle of the five values."""
    return pile.cards[2].value


def _swapped(go: DuelWon) -> DuelWon:
    return replace(
        go,
        side=go.other_side,
        value=go.other_value,
        activations=units_for(go.other_value),
        other_side=go.side,
        other_value=go.value,
        dice=go.dice and (go.dice[1], go.dice[0]),
    )


def _locate(state: Duelling, name: str, roster: Roster) -> tuple[int, int]:
    """Whose deck a real card belongs to, and its place there."""
    places = {
        card.name: (position, index)
        for position, pile in enumerate(state.piles)
        for index, card in enumerate(pile.cards)
    }
    known = set(map(fold, places))
    meant = next((n for n in stands_for(name, roster.side_names) if fold(n) in known), name)
    return places[find(meant, places, "card")]
