"""Which concepts a house uses, and so what its pages and drills may teach.

A clause, a term or a lesson lists the concepts that it `needs`, and is left out where one of them
is not in use.
"""

from typing import get_args

from stud.engine.caribbean import MeterShare
from stud.hands.cards import DECK
from stud.hands.high import HAND_SIZE
from stud.spec.books import RuleBook
from stud.spec.clauses import clauses
from stud.spec.concepts import STRUCTURE_GROUPS, Concept, Structure
from stud.spec.games import StudGame, find_game


def in_use(book: RuleBook, game: str | None = None) -> frozenset[Concept]:
    """The concepts that the house uses in one game, or in any of the games that it offers."""
    if game is None:
        return frozenset(concept for game in book.games for concept in in_use(book, game))
    data = find_game(game)
    kept = _of_stud(book, data) if isinstance(data, StudGame) else _of_caribbean(book)
    return frozenset(concept for concept in data.concepts if kept.get(concept, True))


def unused_clauses(book: RuleBook, game: str) -> set[str]:
    """The clauses that can never apply to the game in this house."""
    used = in_use(book, game)
    return {id for id, clause in clauses().items() if not used.issuperset(clause.needs)}


def _of_caribbean(book: RuleBook) -> dict[Concept, bool]:
    rules = book.caribbean
    bets, exchange = rules.side_bets.values(), rules.exchange
    first = bool(exchange and exchange.when == "before-deciding")
    return {
        "online-game": not rules.live,
        "table-limits": bool(book.caribbean_tables),
        "jackpot": bool(rules.jackpot_bet.prizes),
        "meter": any(isinstance(p, MeterShare) for bet in bets for p in bet.prizes.values()),
        "side-bets": bool(rules.other_side_bets),
        "any-side-bet": bool(bets),
        "progressive": any(bet.progressive for bet in bets),
        "side-bet-after-fold": any("folded" not in bet.lost_if for bet in bets),
        "envy": any(bet.envy for bet in bets),
        "no-exchange": not exchange,
        "exchange": bool(exchange),
        "exchange-first": first,
        "exchange-with-backbet": bool(exchange) and not first,
        "exchange-all-five": bool(exchange and first and len(exchange.fees) == HAND_SIZE),
    }


def _of_stud(book: RuleBook, game: StudGame) -> dict[Concept, bool]:
    rules, tables = book.poker_rules(game.id), book.tables_of(game.id)
    structures = book.structures(game.id)
    # After a card is dealt too early, Robert's sets a whole street aside with its burn. A house's
    # own ruling may do the same. The other books shuffle the early cards back.
    own = book.file.clauses.get("irregular.premature-card")
    sets_aside = rules.floor_rules == "roberts" or (own and own.ruling)
    lost = rules.max_players + 1 if sets_aside else 0
    played: dict[Concept, bool] = {each: each in structures for each in get_args(Structure)}
    played |= {group: bool(any_of & structures) for group, any_of in STRUCTURE_GROUPS.items()}
    return played | {
        "cap": played["limit-betting"] and rules.max_bets != "unlimited",
        "bring-in-by-high": not rules.high_card_brings_in,
        "free-fold": rules.fold_without_bet,
        "side-pots": rules.max_players > 2,
        "short-deck": game.cards_needed(rules.max_players) + lost > len(DECK),
        "rake": not tables or any(listed.table.rake.percent for listed in tables),
        "short-handed-rake": not tables or any(t.table.rake.short_handed_caps for t in tables),
        "jackpot-drop": not tables or any(listed.table.rake.drop for listed in tables),
        "pot-rounding": not tables or any(listed.table.pot_unit for listed in tables),
    }
