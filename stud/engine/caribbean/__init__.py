"""Caribbean Stud: hands against the dealer, at a live table or online, with side bets."""

from stud.engine.caribbean.actions import (
    Action,
    Ante,
    AnteRange,
    Clear,
    Deal,
    Exchange,
    Fold,
    KillHand,
    Play,
    ReBet,
    SideBet,
    VoidHand,
    VoidRound,
)
from stud.engine.caribbean.decisions import exchange_counts
from stud.engine.caribbean.play import apply, deal_from, exchange_from, legal_actions, start, view
from stud.engine.caribbean.rules import ExchangeTerms, Rules
from stud.engine.caribbean.side_bets import JACKPOT, MeterShare, Odds, SideBetTerms
from stud.engine.caribbean.state import Jackpot, Outcome, Phase, PlacedBet, Spot, Table

__all__ = [
    "JACKPOT", "Action", "Ante", "AnteRange", "Clear", "Deal", "Exchange", "ExchangeTerms", "Fold",
    "Jackpot", "KillHand", "MeterShare", "Odds", "Outcome", "Phase", "PlacedBet", "Play", "ReBet",
    "Rules", "SideBet", "SideBetTerms", "Spot", "Table", "VoidHand", "VoidRound", "apply",
    "deal_from", "exchange_counts", "exchange_from", "legal_actions", "start", "view",
]  # fmt: skip
