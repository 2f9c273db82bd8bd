"""The odds for the next DRAW, from what everyone at the table could count for themselves."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from tablebox_rules.chance import Luck
from tablebox_rules.game import Game
from tablebox_rules.names import counted
from tablebox_rules.odds.paths import chances
from tablebox_rules.odds.pools import initiative_pools, leaders, scores
from tablebox_rules.pile import Pile
from tablebox_rules.roster import Roster
from tablebox_rules.scenario import Scenario
from tablebox_rules.systems.alternating import Alternating, Rotation
from tablebox_rules.systems.deck import Card, Deck, turn_card
from tablebox_rules.systems.deck_system import DeckSystem
from tablebox_rules.systems.duel import Duel, Duelling
from tablebox_rules.systems.risus.dice import leadership
from tablebox_rules.systems.risus.system import Risus
from tablebox_rules.systems.risus.turn import Turn

Odds = list[tuple[str, Fraction]]
_MOST_NAMED = 24
_PASSED = "Passed over"


def next_draw(scenario: Scenario, game: Game) -> Odds:
    """Labelled chances: first some that add up to 1, then any finer ones. None for a wager."""
    system, state, roster = scenario.system, game.activation, game.roster
    match system, state:
        case DeckSystem(), Deck():
            return _card(system, state, roster)
        case Alternating(), Rotation():
            return _die(system, state, roster)
        case Duel(), Duelling():
            return _deal(system, state, roster)
        case Risus(), Turn():
            return _roll(system, state, roster)
    return []


def _card(system: DeckSystem, deck: Deck, roster: Roster) -> Odds:
    named = len(deck.pile.cards) <= _MOST_NAMED
    pile = deck.pile if named else _by_kind(deck.pile)
    deck = replace(deck, pile=pile, held=(), sitting_out=())
    # Cards that would only be passed over change nothing about which other card comes first.
    left = tuple(n and n * _tells(system, deck, index) for index, n in enumerate(deck.pile.left))
    if not any(left):
        return [(_PASSED, Fraction(1))]
    deck = replace(deck, pile=replace(deck.pile, left=left))

    def labels(luck: Luck) -> tuple[str, str]:
        _, drawn = system.draw(deck, roster, luck)
        if drawn.passed_over:
            return _PASSED, _PASSED
        return drawn.side or drawn.card, drawn.card

    return _coarse_then_fine(chances(labels), roster.side_names)


def _by_kind(pile: Pile[Card]) -> Pile[Card]:
    stop_names = {card.name for card in pile.cards if card.stop}
    stop_name = stop_names.pop() if len(stop_names) == 1 else "Stop card"
    return pile.reduced(lambda card: (card.side, card.stop, card.shuffle)).reduced(
        lambda kind: Card(
            kind[0] or (stop_name if kind[1] else "Other card"),
            kind[0],
            stop=kind[1],
            shuffle=kind[2],
        )
    )


def _tells(system: DeckSystem, deck: Deck, index: int) -> bool:
    _, drawn = turn_card(deck, index, system.rules)
    return not drawn.passed_over or drawn.shuffled or drawn.stop is not None


def _die(system: Alternating, state: Rotation, roster: Roster) -> Odds:
    def labels(luck: Luck) -> tuple[str, str]:
        _, rolled = system.draw(state, roster, luck)
        return rolled.side, f"{rolled.side} {rolled.activations}"

    return _coarse_then_fine(chances(labels), roster.side_names)


def _deal(system: Duel, state: Duelling, roster: Roster) -> Odds:
    if state.leader:
        return [(f"{state.leader.other_side} acts", Fraction(1))]

    def label(luck: Luck) -> str:
        leader = system.deal(state, roster, luck)[0].leader
        return f"{leader.side} leads" if leader else "Tie, redraw"

    found = chances(label)
    order = (*(f"{side} leads" for side in roster.side_names), "Tie, redraw")
    return [(label, found[label]) for label in order if label in found]


def _roll(system: Risus, turn: Turn, roster: Roster) -> Odds:
    if not turn.order:
        return [(f"{side} leads", p) for side, p in leaders(initiative_pools(roster)).items()]
    slot = system.next_slot(turn, roster)
    if not slot or slot.unit.name in turn.initiative:
        return []
    rolled = scores(leadership(slot.unit, roster))
    return [(counted(score, "success", "successes"), p) for score, p in rolled.items()]


def _coarse_then_fine(found: dict[tuple[str, str], Fraction], sides: Iterable[str]) -> Odds:
    coarse = dict.fromkeys(sides, Fraction(0))
    for (label, _), chance in found.items():
        coarse[label] = coarse.get(label, 0) + chance
    fine = [(name, chance) for (_, name), chance in found.items() if name not in coarse]
    return [*coarse.items(), *fine]
