"""The face of the one-deck systems: portable, command and written decks."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from tablebox.controls.pages import Item
from tablebox.facts import Fact, Ruler, fact
from tablebox.session import Session
from tablebox.systems.face import Face
from tablebox.systems.left import LEFT, left_item
from tablebox.typed.words import Verb, Words
from tablebox_rules.game import new_game
from tablebox_rules.names import fold
from tablebox_rules.roster import Roster
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.deck import Card, CardDrawn, Deck
from tablebox_rules.systems.deck_system import AddCard, DeckSystem, EndTurn, HoldCard, RemoveCard
from tablebox_rules.systems.portable import Portable
from tablebox_rules.systems.written_deck import WrittenDeck
from tablebox_rules.values import Command

if TYPE_CHECKING:
    from tablebox.controls.box import Box

_RUNS = {
    "full": "",
    "damped": "A side's second card in a row counts 1 less, its third 2 less, never below 1.",
    "alternate": "The cards of the side that has just acted are passed over.",
}


@fact.register
def _drawn(result: CardDrawn, ruler: Ruler) -> Fact:
    details = tuple(_details(result))
    if result.side is None:
        return Fact(result.card, reason=_consequence(result), details=details)
    if result.passed_over:
        return Fact("Passed over", reason=f"{result.card}: just acted", details=details)
    run = f", run −{result.damping}" if result.damping else ""
    activations = str(result.activations)
    if fold(result.card) == fold(f"{result.side} {result.value}"):
        return Fact(result.side, activations, f"card {result.value}{run}", details, result.side)
    if result.card == result.side:
        reason = f"card {result.value}{run}" if result.value != 1 else "one unit acts"
        return Fact(result.side, activations, reason, details, result.side)
    figure = "" if result.value == 1 else activations
    return Fact(result.card, figure, f"{result.side}{run}", details, result.side, result.card)


def _consequence(result: CardDrawn) -> str:
    if result.turn_ends:
        return ("empty turn" if result.empty_turn else "turn over") + ", shuffled" * result.shuffled
    if result.stop:
        return f"{result.card.lower()} {result.stop[0]} of {result.stop[1]}"
    return "all shuffled" if result.shuffled else ""


def _details(result: CardDrawn) -> Iterator[str]:
    if result.text:
        yield result.text
    if result.side and (consequence := _consequence(result)):
        yield f"then {consequence}" if result.turn_ends or result.shuffled else consequence
    if result.shuffle_due:
        yield "shuffle at the turn's end"
    if result.passed:
        yield f"passed {', '.join(result.passed)}"
    if result.missed:
        yield f"never came up: {', '.join(result.missed)}"


def _deck(session: Session) -> Deck:
    return cast(Deck, session.game.activation)


def _remove(session: Session, words: Words) -> Command:
    drawn = words.last_of({"drawn": True, "undrawn": False})
    return RemoveCard(words.rest("a card"), drawn)


class DeckFace(Face):
    verbs = (
        LEFT,
        Verb(
            "add CARD", "Put a copy into the deck", lambda _, words: AddCard(words.rest("a card"))
        ),
        Verb("remove CARD [drawn]", "Take a copy out of play", _remove),
        Verb("hold CARD", "Keep one out of the next turn", lambda _, w: HoldCard(w.rest("a card"))),
        Verb("end", "End the turn, as a stop card would", lambda *_: EndTurn()),
    )

    def menu(self, box: "Box") -> list[Item]:
        pile = _deck(box.session).pile
        cards = list(zip(pile.cards, pile.copies, pile.left, strict=True))

        def choose(title: str, verb: str, commands: Iterable[tuple[Command, str, str]]) -> Item:
            items = [Item(name, partial(box.do, command), note) for command, name, note in commands]
            return Item(title, partial(box.open_menu, title, items, verb))

        removals = (
            (RemoveCard(card.name, drawn), card.name, f"{count} {'drawn' if drawn else 'left'}")
            for card, copies, left in cards
            for drawn, count in ((False, left), (True, copies - left))
            if count
        )
        holds = ((HoldCard(card.name), card.name, "") for card, copies, _ in cards if copies)
        additions = ((AddCard(card.name), card.name, f"has {copies}") for card, copies, _ in cards)
        return [
            left_item(box),
            choose("Hold for next turn", "hold", holds),
            choose("Remove a card", "remove", removals),
            choose("Add a card", "add", additions),
            Item("End the turn", partial(box.do, EndTurn())),
        ]

    def stop_rule(self, scenario: Scenario) -> str:
        stops = cast(DeckSystem, scenario.activation).rules.stops
        return "Ends the turn." if stops == 1 else f"Stop card: {stops} of them end the turn."

    def guide(self, scenario: Scenario) -> list[tuple[str, str]]:
        rules = cast(DeckSystem, scenario.activation).rules
        runs = _RUNS[rules.runs]
        stops = {card.name: None for card in self.cards(scenario, new_game(scenario)) if card.stop}
        which = "the first" if rules.stops == 1 else f"number {rules.stops}"
        ending = f"At {which} of: {', '.join(list(stops)[:3])}." if stops else "With the last card."
        after = "All cards are then shuffled." if rules.shuffles_each_turn else "The deck runs on."
        return [
            ("DRAW", f"Turns the next card, and shows who acts and with how many units. {runs}"),
            ("The turn ends", f"{ending} {after}"),
            ("Scan a card", "Plays a real card in place of a draw."),
            ("Push the dial", "The menu shows what is left, and holds, removes or adds a card."),
        ]


class PortableFace(DeckFace):
    def spares(self, scenario: Scenario, roster: Roster) -> list[Card]:
        """A recount can call for any value that losses or reserves would give."""
        rules = cast(Portable, scenario.activation)
        if not rules.recount:
            return []
        in_play = {card.name for card in rules.fill(roster).cards}
        at_full_strength = rules.fill(replace(roster, absent={})).cards
        highest = {card.side: card for card in at_full_strength if card.side}
        return [
            Card(name, side, value)
            for side, card in highest.items()
            for value in range(card.value + 1)
            if (name := f"{side} {value}") not in in_play
            for _ in range(card.copies)
        ]


class CommandFace(DeckFace):
    def side_keys(self, scenario: Scenario) -> Sequence[str]:
        return ("commander",)


class WrittenDeckFace(DeckFace):
    fixed_options = ("per_unit", "stops", "shuffle")

    def side_keys(self, scenario: Scenario) -> Sequence[str]:
        return () if cast(WrittenDeck, scenario.activation).per_unit == "nothing" else ("units",)

    def spares(self, scenario: Scenario, roster: Roster) -> list[Card]:
        if cast(WrittenDeck, scenario.activation).per_unit != "token":
            return []
        return [Card(unit.side, unit.side) for unit in roster.units if not roster.present(unit)]

    def loss_cases(self, session: Session, side: str) -> list[tuple[str, bool | None]]:
        pile = _deck(session).pile
        cases: list[tuple[str, bool | None]] = []
        if cast(WrittenDeck, session.scenario.activation).per_unit == "token":
            token = [card.name for card in pile.cards].index(side)
            cases += [("yet to act", False)] * bool(pile.left[token])
            cases += [("has acted", True)] * (pile.left[token] < pile.copies[token])
        return cases or super().loss_cases(session, side)
