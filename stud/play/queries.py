"""Questions about a state that the engines can answer, but that are no part of the public API."""

from stud.engine.caribbean.decisions import has_a_side_bet_left
from stud.engine.caribbean.exchange import commits_to_play
from stud.engine.caribbean.rules import qualifies
from stud.engine.caribbean.settlement import about_spot, qualification
from stud.engine.caribbean.side_payouts import why_lost
from stud.engine.poker.actions import (
    BettingAction,
    DealerAction,
    Irregularity,
    ShowdownAction,
    WronglyFacedDeal,
)
from stud.engine.poker.awards import Share, odd_chip_card, odd_chip_rule, shares_of, winning_clause
from stud.engine.poker.chosen_sizes import ChosenSizes
from stud.engine.poker.dealing import SPARE_CARDS, preparations, way_of_dealing
from stud.engine.poker.limits import bet_amounts, bet_name, why_reopened
from stud.engine.poker.opening import board_of, opening_clause, possible_openers
from stud.engine.poker.pots import at_risk, describe_pot
from stud.engine.poker.rake import less_rake
from stud.engine.poker.showdown import all_show_at_once, check_cards, revealed

__all__ = [
    "SPARE_CARDS",
    "BettingAction",
    "ChosenSizes",
    "DealerAction",
    "Irregularity",
    "Share",
    "ShowdownAction",
    "WronglyFacedDeal",
    "about_spot",
    "all_show_at_once",
    "at_risk",
    "bet_amounts",
    "bet_name",
    "board_of",
    "check_cards",
    "commits_to_play",
    "describe_pot",
    "has_a_side_bet_left",
    "less_rake",
    "odd_chip_card",
    "odd_chip_rule",
    "opening_clause",
    "possible_openers",
    "preparations",
    "qualification",
    "qualifies",
    "revealed",
    "shares_of",
    "way_of_dealing",
    "why_lost",
    "why_reopened",
    "winning_clause",
]  # fmt: skip
