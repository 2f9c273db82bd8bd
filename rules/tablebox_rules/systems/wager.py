"""Wagered actions: players bid face-down cards for the right to act, and act in order of rank."""

from collections.abc import Iterable
from itertools import groupby
from typing import ClassVar, Literal

from msgspec.structs import replace

from tablebox_rules.chance import Chance, Luck, draw_lots
from tablebox_rules.playing_cards import PACK, playing_card, rank_and_suit
from tablebox_rules.roster import Roster
from tablebox_rules.systems.base import System
from tablebox_rules.values import Command, Name, Refused, Result, Value

HAND = 3
UNKNOWN = ""
"""A card that the box has not seen: a real one in a player's hand."""


class Lay(Command, frozen=True, tag="lay"):
    seat: Name
    card: Name


class Pass(Command, frozen=True, tag="pass"):
    seat: Name


class Bidding(Result, frozen=True, tag="bidding"):
    asked: str | None
    """Whose word is awaited; nobody's once all have spoken."""
    must: bool
    laid: tuple[str, ...]
    holding: dict[str, int]
    dealt: bool = False


class Bid(Value, frozen=True):
    seat: str
    card: str


class Acting(Result, frozen=True, tag="acting"):
    seats: tuple[str, ...]
    place: int
    order: tuple[tuple[Bid, ...], ...]


class Revealed(Acting, frozen=True, tag="revealed"):
    """Everyone has now seen the cards, so the bidding cannot be taken back."""

    irreversible: ClassVar[bool] = True


class Wagering(Value, frozen=True, tag="wager"):
    hands: dict[str, tuple[str, ...]]
    lead: str
    bidding: bool = False
    laid: dict[str, str] = {}
    passed: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    order: tuple[tuple[Bid, ...], ...] = ()
    acted: int = 0


class Wager(System[Wagering], frozen=True, tag="wager"):
    dealer: Literal["box", "players"] = "box"
    all_must_play: bool = False
    ties: Literal["suits", "together"] = "suits"

    def start(self, roster: Roster) -> Wagering:
        if self.dealer == "players" and any(side.auto for side in roster.sides):
            raise Refused("The box can play a seat only when it deals.")
        # The lead moves on before each wager, so the first falls to the first seat.
        return Wagering(dict.fromkeys(roster.side_names, ()), lead=roster.side_names[-1])

    def draw(self, state: Wagering, roster: Roster, luck: Luck) -> tuple[Wagering, Result]:
        if state.bidding:
            return self._reveal(state, roster)
        if state.acted < len(state.order):
            return _next_to_act(state, Acting)
        if dealt := not any(state.hands.values()):
            hands = dict.fromkeys(roster.side_names, (UNKNOWN,) * HAND)
            state = self._deal(Wagering(hands, state.lead), roster, luck)
        seats = _from(state.lead, roster)
        lead = next(seat for seat in (*seats[1:], seats[0]) if state.hands[seat])
        state, result = self._open(replace(state, lead=lead, order=(), acted=0), roster, luck)
        return state, replace(result, dealt=dealt)

    def play_card(
        self, state: Wagering, card: str, roster: Roster, luck: Luck
    ) -> tuple[Wagering, Result]:
        if self.dealer == "box":
            raise Refused("The box dealt this round, so it takes no real cards.")
        _require_bidding(state)
        if (seat := self._bidding(state, roster).asked) is None:
            raise Refused("Everyone has spoken. DRAW reveals.")
        return self.obey(state, Lay(seat, card), roster, luck)

    def obey(
        self, state: Wagering, command: Command, roster: Roster, luck: Luck
    ) -> tuple[Wagering, Result]:
        if not isinstance(command, Lay | Pass):
            return super().obey(state, command, roster, luck)
        seat = self.seat(command.seat, roster)
        _require_bidding(state)
        if seat in state.laid:
            raise Refused(f"{seat} has laid a card, and it stays laid.")
        if not state.hands[seat]:
            raise Refused(f"{seat} has no cards left.")
        if isinstance(command, Lay):
            opens = not state.laid
            state = _lay(state, seat, self._card_to_lay(state, seat, command.card))
            state = self._box_bids(state, roster, luck) if opens else state
        elif self._must(state, seat, roster):
            raise Refused(f"{seat} must lay a card.")
        else:
            state = replace(state, passed=tuple(dict.fromkeys((*state.passed, seat))))
        state = self._box_leads(state, roster, luck)
        return state, self._bidding(state, roster)

    def offers(self, state: Wagering, roster: Roster) -> Iterable[Command]:
        asked = self._bidding(state, roster).asked if state.bidding else None
        return [Pass(asked)] if asked and not self._must(state, asked, roster) else []

    def seat(self, name: str, roster: Roster) -> str:
        """A seat that a person plays. Nobody may peek at the box's hand, or bid from it."""
        side = roster.side(name)
        if side.auto:
            raise Refused(f"The box plays {side.name}.")
        return side.name

    def peek(self, state: Wagering, seat: str, roster: Roster) -> tuple[str, ...]:
        """A seat's hand, for its owner's eyes only."""
        if self.dealer == "players":
            raise Refused("The players hold their own cards.")
        return state.hands[self.seat(seat, roster)]

    def conceal(self, state: Wagering) -> Wagering:
        sizes = {seat: len(hand) + (seat in state.laid) for seat, hand in state.hands.items()}
        hands = {seat: (UNKNOWN,) * size for seat, size in sizes.items()}
        return replace(state, hands=hands, laid={}, passed=())

    def deal_anew(
        self, state: Wagering, roster: Roster, luck: Luck
    ) -> tuple[Wagering, Result | None]:
        state = self._deal(state, roster, luck)
        return self._open(state, roster, luck) if state.bidding else (state, None)

    def _deal(self, state: Wagering, roster: Roster, luck: Luck) -> Wagering:
        if self.dealer == "players":
            return state
        pack = [card for card in PACK if card not in state.played]
        hands = {}
        for seat in roster.side_names:
            cards = [pack.pop(draw_lots(len(pack), luck("deal"))) for _ in state.hands[seat]]
            hands[seat] = tuple(sorted(cards, key=PACK.index))
        return replace(state, hands=hands)

    def _open(self, state: Wagering, roster: Roster, luck: Luck) -> tuple[Wagering, Bidding]:
        state = self._box_bids(replace(state, bidding=True), roster, luck)
        state = self._box_leads(state, roster, luck)
        return state, self._bidding(state, roster)

    def _card_to_lay(self, state: Wagering, seat: str, name: str) -> str:
        # One message for every case: which it was would tell of someone else's card.
        card = playing_card(name)
        gone = (*state.played, *state.laid.values())
        if card is None or card in gone or (self.dealer == "box" and card not in state.hands[seat]):
            raise Refused(f"That card is not in {seat}'s hand.")
        return card

    def _undecided(self, state: Wagering, roster: Roster) -> list[str]:
        return [
            seat
            for seat in _from(state.lead, roster)
            if state.hands[seat]
            and seat not in (*state.laid, *state.passed)
            and not roster.side(seat).auto
        ]

    def _must(self, state: Wagering, seat: str, roster: Roster) -> bool:
        nobody_else_opens = not state.laid and set(self._undecided(state, roster)) <= {seat}
        return self.all_must_play or (seat == state.lead and nobody_else_opens)

    def _bidding(self, state: Wagering, roster: Roster) -> Bidding:
        undecided = self._undecided(state, roster)
        asked = undecided[0] if undecided else None if state.laid else state.lead
        must = asked is not None and self._must(state, asked, roster)
        laid = tuple(seat for seat in roster.side_names if seat in state.laid)
        holding = {seat: len(state.hands[seat]) for seat in roster.side_names}
        return Bidding(asked, must, laid, holding)

    def _box_bids(self, state: Wagering, roster: Roster, luck: Luck) -> Wagering:
        for seat in _from(state.lead, roster):
            if roster.side(seat).auto and state.hands[seat] and seat not in state.laid:
                chance = luck(f"seat/{seat}")
                if self.all_must_play or chance.choose((1, 2 if state.laid else 1)):
                    state = _lay(state, seat, choose_card(state.hands[seat], chance))
        return state

    def _box_leads(self, state: Wagering, roster: Roster, luck: Luck) -> Wagering:
        """If nobody opens and the lead is the box's, it must."""
        if state.laid or self._undecided(state, roster) or not roster.side(state.lead).auto:
            return state
        card = choose_card(state.hands[state.lead], luck(f"seat/{state.lead}"))
        return self._box_bids(_lay(state, state.lead, card), roster, luck)

    def _reveal(self, state: Wagering, roster: Roster) -> tuple[Wagering, Result]:
        if not state.laid:
            raise Refused(f"Nobody has opened. If no one does, {state.lead} must.")
        if self.all_must_play and (late := self._undecided(state, roster)):
            raise Refused(f"{late[0]} must lay a card.")
        bids = sorted(map(Bid, state.laid, state.laid.values()), key=lambda b: PACK.index(b.card))
        together = self.ties == "together"
        groups = groupby(bids, lambda bid: rank_and_suit(bid.card)[0] if together else bid.card)
        played = (*state.played, *(bid.card for bid in bids))
        order = tuple(tuple(group) for _, group in groups)
        return _next_to_act(Wagering(state.hands, state.lead, played=played, order=order), Revealed)


def choose_card(hand: tuple[str, ...], chance: Chance) -> str:
    """The box's bid. It is given its own hand and nothing else, and favours the better cards."""
    return hand[chance.choose(range(len(hand), 0, -1))]


def _from(seat: str, roster: Roster) -> tuple[str, ...]:
    """Round the table, starting with this seat."""
    start = roster.side_names.index(seat)
    return roster.side_names[start:] + roster.side_names[:start]


def _require_bidding(state: Wagering) -> None:
    if not state.bidding:
        raise Refused("No wager is open. Press DRAW.")


def _lay(state: Wagering, seat: str, card: str) -> Wagering:
    hand = list(state.hands[seat])
    hand.remove(card if card in hand else UNKNOWN)
    return replace(
        state,
        hands={**state.hands, seat: tuple(hand)},
        laid={**state.laid, seat: card},
        # Whoever declined to open may still answer.
        passed=state.passed if state.laid else (),
    )


def _next_to_act(state: Wagering, kind: type[Acting]) -> tuple[Wagering, Result]:
    acted = state.acted + 1
    seats = tuple(bid.seat for bid in state.order[state.acted])
    round_ends = acted == len(state.order) and not any(state.hands.values())
    return replace(state, acted=acted), kind(seats, acted, state.order, turn_ends=round_ends)
