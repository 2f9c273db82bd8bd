"""The face of wagered actions. A hand is shown only while its owner holds HE down."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from tablebox.controls.home import ActivationPage, take_offer
from tablebox.controls.pages import Item, Page, rows_screen
from tablebox.facts import USUAL_HINT, Fact, Ruler, fact
from tablebox.screens.layouts import Headline, Screen
from tablebox.session import Session
from tablebox.systems.face import Face
from tablebox.tags import Meaning
from tablebox.typed.words import Verb, Words
from tablebox_hardware.devices import Button
from tablebox_rules.playing_cards import PACK, initials
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.wager import Acting, Bidding, Lay, Pass, Wager, Wagering
from tablebox_rules.values import Command, Refused, Result

if TYPE_CHECKING:
    from tablebox.controls.box import Box


@fact.register
def _bidding(result: Bidding, ruler: Ruler) -> Fact:
    laid = f"laid: {', '.join(result.laid)}" if result.laid else "new hands" * result.dealt
    details = (laid,) if laid else ()
    deed = "the deal" if result.dealt else "a step of the bidding"
    if result.asked is None:
        return Fact(
            "Bids in",
            reason="all have spoken",
            details=details,
            hint="DRAW reveal",
            deed=deed,
        )
    reason = "must lay" if result.must else "may answer" if result.laid else "may open"
    reason = f"{reason}, holds {result.holding[result.asked]}"
    return Fact(result.asked, "?", reason, details, result.asked, deed=deed)


@fact.register
def _acting(result: Acting, ruler: Ruler) -> Fact:
    bids = result.order[result.place - 1]
    groups = (" + ".join(f"{b.seat} {initials(b.card)}" for b in group) for group in result.order)
    rank = initials(bids[0].card)[:-1]
    reason = f"{'acts' if len(bids) == 1 else 'act'} {result.place} of {len(result.order)}"
    hint = "DRAW deal   push menu" if result.turn_ends else USUAL_HINT
    seats = " + ".join(result.seats)
    return Fact(seats, rank, reason, (", ".join(groups),), result.seats[0], hint=hint)


def hand_of(session: Session, seat: str) -> tuple[str, ...]:
    """For that seat's player alone."""
    state = cast(Wagering, session.game.activation)
    return _rules(session).peek(state, seat, session.game.roster)


def _rules(session: Session) -> Wager:
    return cast(Wager, session.scenario.activation)


class BiddingPage(ActivationPage):
    def __init__(self, box: "Box", bidding: Bidding) -> None:
        super().__init__(box)
        self._bidding, self._seat = bidding, bidding.asked
        self._box_deals = _rules(box.session).dealer == "box"

    def choices(self) -> Sequence[Item]:
        bidding, roster = self._bidding, self.box.session.game.roster
        others = [
            Item(f"Ask {side.name}", partial(self._ask, side.name))
            for side in roster.sides
            if bidding.holding[side.name]
            and not side.auto
            and side.name not in (*bidding.laid, self._seat)
        ]
        return [*super().choices(), *others]

    def screen(self) -> Screen:
        screen = cast(Headline, super().screen())
        if self._seat is None or self.chosen is not None:
            return screen
        if self._seat != self._bidding.asked:
            screen = replace(screen, headline=self._seat, figure="?", reason="your card")
        how = "hold HE peek" if self._box_deals else "tap a card"
        if self._box_deals and self.box.on_a_phone(self._seat):
            how = "bid by phone"
        otherwise = "dial pass" if self.offers else ""
        if self._bidding.laid and not self._bidding.must:
            otherwise = "DRAW reveal"
        return replace(screen, hint=f"{how}  {otherwise}".strip())

    def press(self, button: Button) -> None:
        if button is Button.HE and self._box_deals and self._seat:
            if self.box.on_a_phone(self._seat):
                raise Refused(f"{self._seat}'s hand is on a phone.")
            self.box.open(PeekPage(self.box, self._seat))
        else:
            super().press(button)

    def use(self, meaning: Meaning) -> bool:
        if meaning.kind == "player":
            self._ask(_rules(self.box.session).seat(meaning.name, self.box.session.game.roster))
        elif meaning.kind == "card" and self._seat and not self._box_deals:
            self.box.do(Lay(self._seat, meaning.name))
        else:
            return False
        return True

    def _ask(self, seat: str) -> None:
        self._seat, self.chosen = seat, None


class PeekPage(Page):
    def __init__(self, box: "Box", seat: str) -> None:
        super().__init__(box)
        self._seat, self._cursor = seat, 0
        self._bids: list[tuple[str, Command]] = [
            *((card, Lay(seat, card)) for card in hand_of(box.session, seat)),
            ("pass", Pass(seat)),
        ]

    def screen(self) -> Screen:
        rows = [(label, "") for label, _ in self._bids]
        verb = "pass" if isinstance(self._bids[self._cursor][1], Pass) else "lay"
        hint = f"push {verb}  let go to hide"
        return rows_screen(f"Only for {self._seat}", rows, self._cursor, hint)

    def turn(self, steps: int) -> None:
        self._cursor = (self._cursor + steps) % len(self._bids)

    def push(self) -> None:
        take_offer(self.box, self._bids[self._cursor][1])

    def release(self, button: Button) -> None:
        if button is Button.HE:
            self.box.close_page()

    def tap(self, tag: str) -> None:
        """Nothing may open over a hand, or the hand would be back when it closed."""


def _lay(session: Session, words: Words) -> Command:
    seat = words.name(session.game.roster.side_names, "seat")
    card = words.rest("a card")
    if card.isdecimal():
        hand = hand_of(session, seat)
        if not 1 <= int(card) <= len(hand):
            raise Refused(f"{seat} holds {len(hand)}.")
        card = hand[int(card) - 1]
    return Lay(seat, card)


def _peek(session: Session, words: Words) -> list[str]:
    hand = hand_of(session, words.rest("a seat"))
    return [f"{place} {card}" for place, card in enumerate(hand, start=1)] or ["No cards."]


class WagerFace(Face):
    playing_cards = PACK
    moves_at_once = True
    verbs = (
        Verb("peek SEAT", "See your own hand", _peek),
        Verb("lay SEAT CARD", "Bid a card, by name or by its place in the hand", _lay),
        Verb("pass SEAT", "Lay nothing", lambda _, words: Pass(words.rest("a seat"))),
    )

    def side_keys(self, scenario: Scenario) -> Sequence[str]:
        return ("auto",)

    def page(self, box: "Box") -> Page:
        result = box.session.game.current.result
        return BiddingPage(box, result) if isinstance(result, Bidding) else super().page(box)

    def offer_label(self, command: Command, session: Session) -> str:
        if isinstance(command, Lay):
            return f"Lay the {command.card}"
        return f"{cast(Pass, command).seat} passes"

    def moves(self, session: Session, seat: str, its_go: bool) -> list[Command]:
        state = cast(Wagering, session.game.activation)
        if not state.bidding or seat in state.laid or not state.hands[seat]:
            return []
        lays = [Lay(seat, card) for card in self.secrets(session, seat).get("hand", ())]
        if its_go:
            return [*lays, *super().moves(session, seat, its_go)]
        may_pass = seat not in state.passed and not _rules(session).all_must_play
        return [*lays, Pass(seat)] if may_pass else [*lays]

    def owner(self, command: Command) -> str | None:
        return command.seat if isinstance(command, Lay | Pass) else None

    def draw_warning(self, result: Result) -> str | None:
        if isinstance(result, Bidding) and result.asked and result.laid and not result.must:
            return f"{result.asked} has not spoken. Reveal the bids?"
        return None

    def secrets(self, session: Session, seat: str) -> dict[str, Sequence[str]]:
        if _rules(session).dealer == "players":
            return {}
        laid = cast(Wagering, session.game.activation).laid.get(seat)
        return {"hand": hand_of(session, seat), "laid": [laid] if laid else []}

    def actors(self, result: Result, said: Fact) -> Sequence[str]:
        return result.seats if isinstance(result, Acting) else []

    def guide(self, scenario: Scenario) -> list[tuple[str, str]]:
        rules = cast(Wager, scenario.activation)
        peek = "While bidding, shows the named player's hand. Dial a card and push to lay it."
        scan = "Lays the named player's card. Hold it face down over the scanner or reader."
        dial = "Asks another player." if rules.all_must_play else "Passes, or asks another player."
        return [
            ("DRAW", "Opens a wager, and names who is to speak."),
            ("Hold HE", peek) if rules.dealer == "box" else ("Scan a card", scan),
            ("Dial, push", dial),
            ("DRAW again", "Reveals the bids for good. Each press names who acts, ace first."),
        ]
