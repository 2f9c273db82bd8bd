"""Playing and correcting a general deck. Each one-deck system only says how it is filled."""

from collections.abc import Iterable

from msgspec.structs import replace

from tablebox_rules.chance import Luck
from tablebox_rules.names import find, fold
from tablebox_rules.pile import Pile
from tablebox_rules.playing_cards import playing_card, stands_for
from tablebox_rules.roster import Roster
from tablebox_rules.systems.base import System
from tablebox_rules.systems.deck import (
    Card,
    CardDrawn,
    Deck,
    DeckRules,
    in_play,
    next_turn,
    runs_out,
    shuffle,
    shuffles_at_turn_end,
    sit_out,
    turn_card,
)
from tablebox_rules.values import MAX_CARDS, Command, Name, Noted, Refused, Result, Tally


class AddCard(Command, frozen=True, tag="add"):
    card: Name


class RemoveCard(Command, frozen=True, tag="remove"):
    """Take one copy out of play: a drawn one, one from the deck, or whichever there is."""

    card: Name
    drawn: bool | None = None


class HoldCard(Command, frozen=True, tag="hold"):
    card: Name


class EndTurn(Command, frozen=True, tag="end-turn"):
    pass


class DeckSystem(System[Deck], frozen=True):
    @property
    def rules(self) -> DeckRules:
        raise NotImplementedError

    def fill(self, roster: Roster) -> Pile[Card]:
        raise NotImplementedError

    def after_shuffle(self, deck: Deck, roster: Roster) -> Deck:
        return deck

    def start(self, roster: Roster) -> Deck:
        return _playable(Deck(self.fill(roster)))

    def turn_card(self, deck: Deck, index: int, roster: Roster) -> tuple[Deck, CardDrawn]:
        """The one step that play, real cards and odds all take."""
        after, drawn = turn_card(deck, index, self.rules)
        if drawn.turn_ends and drawn.shuffled:
            drawn = replace(drawn, missed=_units_left(deck.pile.without(index), roster))
        return self.after_shuffle(after, roster) if drawn.shuffled else after, drawn

    def draw(self, state: Deck, roster: Roster, luck: Luck) -> tuple[Deck, CardDrawn]:
        passed: list[str] = []
        while True:
            state, drawn = self.turn_card(state, luck("deck").choose(state.pile.left), roster)
            if not drawn.passed_over or drawn.shuffled or drawn.turn_ends:
                return state, replace(drawn, passed=tuple(passed))
            passed.append(drawn.card)

    def play_card(self, state: Deck, card: str, roster: Roster, luck: Luck) -> tuple[Deck, Result]:
        index = index_of(state.pile, card, roster)
        if not state.pile.left[index]:
            raise Refused(f"No {state.pile.cards[index].name} is left in the deck.")
        return self.turn_card(state, index, roster)

    def obey(
        self, state: Deck, command: Command, roster: Roster, luck: Luck
    ) -> tuple[Deck, Result]:
        match command:
            case AddCard():
                index = index_of(state.pile, command.card, roster)
                state, done = replace(state, pile=state.pile.changed(index, 1, 1)), "added"
            case RemoveCard():
                index = index_of(state.pile, command.card, roster)
                state, done = remove_card(state, index, command.drawn), "removed"
            case HoldCard():
                index = index_of(state.pile, command.card, roster)
                state, done = _hold(state, index), "held out for a turn"
            case EndTurn():
                if not shuffles_at_turn_end(state, self.rules):
                    return next_turn(state), Noted("The deck runs on", turn_ends=True)
                state = self.after_shuffle(next_turn(shuffle(state, self.rules)), roster)
                return state, Noted("All shuffled", turn_ends=True)
            case _:
                return super().obey(state, command, roster, luck)
        text = f"{state.pile.cards[index].name} {done}"
        state, turn_ends = self.settle(state, roster)
        return state, Noted(text, turn_ends=turn_ends)

    def decks(self, state: Deck) -> Iterable[Pile[Card]]:
        return [state.pile]

    def settle(self, deck: Deck, roster: Roster) -> tuple[Deck, bool]:
        """A corrected deck made ready for the next draw, and whether the turn has ended."""
        if not _playable(deck).pile.empty:
            return deck, False
        turn_ends = runs_out(deck, self.rules)
        deck = shuffle(deck, self.rules)
        return self.after_shuffle(next_turn(deck) if turn_ends else deck, roster), turn_ends

    def tally(self, before: Deck, result: Result, roster: Roster) -> Iterable[Tally]:
        assert isinstance(result, CardDrawn)
        pile = before.pile
        left = dict.fromkeys((*roster.side_names, None), 0)
        for card, count in zip(pile.cards, pile.left, strict=True):
            left[card.side] += count
        # Of several cards that one press turned, only the first was drawn from this pile.
        first = before.runner if result.passed else result.side
        total = sum(pile.left)
        return (Tally(f"{s} cards", first == s, left[s] / total) for s in roster.side_names)


def index_of(pile: Pile[Card], name: str, roster: Roster) -> int:
    """Where a card is, given its own name, its side and value, or a playing card's name."""
    names = [card.name for card in pile.cards]
    known = {fold(name): index for index, name in enumerate(names)}
    for index in sorted(range(len(names)), key=lambda index: not pile.left[index]):
        if (card := pile.cards[index]).side:
            known.setdefault(fold(f"{card.side} {card.value}"), index)
    for candidate in map(fold, (name, *stands_for(name, roster.side_names))):
        if candidate in known:
            return known[candidate]
    # The nearest name to a card that was really turned is a different card, not a suggestion.
    words = set(fold(name).split())
    if playing_card(name) or (len(words) > 1 and words & set(map(fold, roster.side_names))):
        raise Refused(f"This deck has no '{name}'.")
    return names.index(find(name, names, "card"))


def remove_card(deck: Deck, index: int, drawn: bool | None) -> Deck:
    pile, name = deck.pile, deck.pile.cards[index].name
    if not pile.copies[index]:
        raise Refused(f"No {name} is in play.")
    if drawn is None:
        drawn = not pile.left[index]
    if drawn and pile.left[index] == pile.copies[index]:
        raise Refused(f"No {name} has been drawn.")
    if not drawn and not pile.left[index]:
        raise Refused(f"No {name} is left in the deck.")
    return replace(deck, pile=pile.changed(index, copies=-1, left=0 if drawn else -1))


def _hold(deck: Deck, index: int) -> Deck:
    """Until someone acts, the turn that has just been shuffled for is still the next one."""
    pile = deck.pile
    free = pile.copies[index] - deck.held.count(index) if deck.anyone_acted else pile.left[index]
    if free < 1:
        raise Refused(f"There is no {pile.cards[index].name} to hold.")
    others = sum(pile.copies) - len(deck.held) if deck.anyone_acted else sum(pile.left)
    if others <= 1:
        raise Refused("That would leave nothing to draw in the next turn.")
    if deck.anyone_acted:
        return replace(deck, held=(*deck.held, index))
    return sit_out(deck, (index,))


def _playable(deck: Deck) -> Deck:
    if sum(deck.pile.copies) > MAX_CARDS:
        raise Refused(f"A deck has at most {MAX_CARDS} cards.")
    if all(card.stop and not card.side for card in in_play(deck)):
        raise Refused("The deck needs a card in play that is not just a stop card.")
    return deck


def _units_left(pile: Pile[Card], roster: Roster) -> tuple[str, ...]:
    return tuple(
        card.name
        for card, left, copies in zip(pile.cards, pile.left, pile.copies, strict=True)
        if 0 < left == copies and card.name in roster.by_name
    )
