"""Questions about a freshly shuffled action deck."""

from collections.abc import Callable

from tablebox_rules.action.cards import COLUMNS, RATINGS, RING_SIZES, ActionCard, RingSize, Weapon
from tablebox_rules.action.shots import ActionDeck, Fire, He, burst, fire, scatter
from tablebox_rules.chance import Luck
from tablebox_rules.odds.answers import Answer, Section, Spread
from tablebox_rules.odds.paths import chances
from tablebox_rules.odds.walks import Solver, Walk

_SHELL, _BULLET = Weapon("any", "small"), Weapon("any")
_NOTE = "Multiply scatter by the weapon's own figure. Expert, veteran and trained start in 1, 2, 3."


def hits(deck: ActionDeck, column: int) -> Spread[int]:
    deck = _by(deck, lambda card: card.hit[column - 1])
    shot = Fire(rating=RATINGS[0], shift=column - 1)
    return Spread(chances(lambda luck: fire(deck, shot, _BULLET, luck("action"))[1].hit))


def scatters(deck: ActionDeck, column: int) -> Spread[int]:
    deck = _by(deck, lambda card: card.scatter[column - 1])
    shot = He(rating=RATINGS[0], shift=column - 1)
    return Spread(chances(lambda luck: scatter(deck, shot, _SHELL, luck("action"))[1].radii))


def blast_hits(deck: ActionDeck, ring: RingSize, figures: int, solver: Solver) -> Spread[int]:
    def step(
        state: tuple[ActionDeck, int], luck: Luck
    ) -> tuple[tuple[ActionDeck, int] | None, int]:
        rest, fate = burst(state[0], ring, luck("action"))
        return (rest, state[1] - 1) if state[1] > 1 else None, int(fate.hit)

    walk = Walk((_by(deck, lambda card: card.bursts(ring)), figures), step)
    return solver.spread(f"the {ring} ring", walk, 0, int.__add__)


def shots_section(deck: ActionDeck, figures: int, solver: Solver) -> Section:
    columns = range(1, COLUMNS + 1)
    blasts = {str(ring): blast_hits(deck, ring, figures, solver) for ring in RING_SIZES}
    scattered = {str(column): scatters(deck, column) for column in columns}
    answers = [
        Answer("hit", "Direct fire hits, by column", {str(c): hits(deck, c) for c in columns}),
        Answer("scatter", "Radii of scatter, by column", scattered, counts=True),
        Answer("blast", f"Figures hit out of {figures}, by ring", blasts, counts=True),
    ]
    return Section("action_deck", "The action deck, freshly shuffled", answers, _NOTE)


def _by(deck: ActionDeck, reading: Callable[[ActionCard], int]) -> ActionDeck:
    """The deck with one card standing for all that read the same."""
    first: dict[int, ActionCard] = {}
    return deck.reduced(lambda card: first.setdefault(reading(card), card))
