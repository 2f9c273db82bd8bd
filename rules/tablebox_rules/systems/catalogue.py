"""Every system, with the state, commands and results that it brings. A new one is listed here."""

from tablebox_rules.systems import alternating, deck, deck_system, duel, wager
from tablebox_rules.systems.command_pack import CommandPack
from tablebox_rules.systems.portable import Portable
from tablebox_rules.systems.risus import system as risus
from tablebox_rules.systems.risus.turn import Turn
from tablebox_rules.systems.written_deck import WrittenDeck

AnySystem = (
    Portable
    | alternating.Alternating
    | duel.Duel
    | CommandPack
    | WrittenDeck
    | wager.Wager
    | risus.Risus
)
SystemState = deck.Deck | alternating.Rotation | duel.Duelling | wager.Wagering | Turn
SystemCommand = (
    (deck_system.AddCard | deck_system.RemoveCard | deck_system.HoldCard | deck_system.EndTurn)
    | duel.GoFirst
    | (wager.Lay | wager.Pass)
    | (risus.Give | risus.Spend)
)
SystemResult = (
    deck.CardDrawn
    | alternating.DieRolled
    | (duel.DuelWon | duel.DuelWaiting)
    | (wager.Bidding | wager.Revealed | wager.Acting)
    | (risus.Initiative | risus.UnitActs | risus.TurnOver)
)
