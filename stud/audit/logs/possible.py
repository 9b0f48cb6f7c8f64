"""What a hand may have won, where the log lacks cards that would decide it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from typing import NamedTuple

from stud.audit.logs import exchange
from stud.audit.logs.cells import LoggedHand
from stud.audit.logs.deal import LoggedDeal
from stud.audit.logs.set_aside import IMPOSSIBLE_NET, UNKNOWN_CARDS, SetAside
from stud.common.money import CENT
from stud.engine import caribbean
from stud.hands.cards import DECK, known
from stud.hands.high import CATEGORY_ORDER, Category, rank_hand
from stud.play.queries import qualifies

Wins = frozenset[tuple[str, Category]]  # each side bet that wins, and on what
NO_WINS: Wins = frozenset()

_CATEGORIES = sorted(Category, key=CATEGORY_ORDER.__getitem__)


class Way(NamedTuple):
    """One way in which a hand may have ended."""

    main: int  # the result of the ante and the BackBet, less any fee
    wins: Wins


def ways_of(hand: LoggedHand, deal: LoggedDeal) -> set[Way]:
    bets = [deal.rules.side_bets[id] for id in hand.side_bets]
    fee, found = exchange.fee_due(hand, deal.rules), set()
    met = {"exchanged": bool(hand.discards), "folded": not hand.plays}
    for five, six in _first_hands(hand, deal, any(bet.cards != "hand" for bet in bets)):
        finals = _CATEGORIES if hand.discards else [five]
        for result, met["beaten"] in _results(hand, deal, finals):
            alive = (bet for bet in bets if not any(met[cause] for cause in bet.lost_if))
            read = ((bet, five if bet.cards == "hand" else six) for bet in alive)
            wins = frozenset((bet.id, made) for bet, made in read if made in bet.prizes)
            found.add(Way(result - fee, wins))
    return found


def _first_hands(
    hand: LoggedHand, deal: LoggedDeal, with_upcard: bool
) -> set[tuple[Category, Category]]:
    """Return what the five cards as dealt may make, alone and with the upcard."""
    if not (fives := exchange.hands_as_dealt(hand)):
        pairs = combinations_with_replacement(_CATEGORIES, 2)
        return {(five, six) for five, six in pairs if with_upcard or five is six}
    if not with_upcard:
        return {(made, made) for made in (rank_hand(five).category for five in fives)}
    upcards = [deal.upcard] if deal.upcard else [card for card in DECK if card not in deal.dealt]
    return {
        (rank_hand(five).category, rank_hand([*five, upcard]).category)
        for five in fives
        for upcard in upcards
    }


def _results(
    hand: LoggedHand, deal: LoggedDeal, finals: list[Category]
) -> Iterator[tuple[int, bool]]:
    """Yield each result that the ante and the BackBet may have, and whether it is a defeat."""
    rules, ante = deal.rules, hand.ante
    if not hand.plays:
        yield -ante, False
        return
    dealer = rank_hand(deal.dealer) if deal.whole_dealer else None
    if not (dealer and qualifies(rules, dealer)):
        yield ante, False
        if dealer:
            return
    player = None if None in hand.player else rank_hand(known(hand.player))
    backbet = ante * rules.backbet_multiple
    for category in [player.category] if player else finals:
        leads = {-1, 0, 1}
        if player and dealer:
            leads = {(player > dealer) - (player < dealer)}
        elif dealer and category is not dealer.category:
            leads = {1 if CATEGORY_ORDER[category] > CATEGORY_ORDER[dealer.category] else -1}
        won = backbet * rules.pays[category]
        results = {-1: -ante - backbet, 0: 0, 1: ante + min(won, rules.max_payout or won)}
        yield from ((results[lead], lead < 0) for lead in leads)


def any_wins(rules: caribbean.Rules) -> set[Wins]:
    """Return what a row may have won of which nothing can be trusted."""
    bets = rules.side_bets.values()
    return {NO_WINS, *(frozenset([(bet.id, made)]) for bet in bets for made in bet.prizes)}


def shares_in(wins: Wins, rules: caribbean.Rules) -> list[caribbean.MeterShare]:
    prizes = (rules.side_bets[bet].prizes[made] for bet, made in wins)
    return [prize for prize in prizes if isinstance(prize, caribbean.MeterShare)]


def envy_from(others: Iterable[set[Wins]], hand: LoggedHand, rules: caribbean.Rules) -> set[int]:
    """Return each sum of envy bonuses that the other hands may have brought this one."""
    sums, terms = {0}, rules.side_bets
    for each in others if rules.live else ():
        bonuses = {
            sum(terms[bet].envy.get(made, 0) for bet, made in wins if bet in hand.side_bets)
            for wins in each
        }
        sums = {before + bonus for before in sums for bonus in bonuses}
    return sums


def gives_the_net(way: Way, hand: LoggedHand, deal: LoggedDeal, envy: set[int]) -> bool:
    """A share of the meter may be any sum up to its own, since other prizes may come first."""
    left = hand.net - way.main + sum(hand.side_bets.values())
    for bet, made in way.wins:
        match deal.rules.side_bets[bet].prizes[made]:
            case caribbean.Odds(to_one):
                left -= hand.side_bets[bet] * (to_one + 1)
            case int(amount):
                left -= amount
    if not (shares := shares_in(way.wins, deal.rules)):
        return left in envy
    percent = sum(share.percent for share in shares)
    gain = deal.gain + deal.unstated_gain
    most = (deal.meter + gain) * percent // 100 if deal.meter else left
    return any(0 < left - bonus <= most for bonus in envy)


def whatever_was_exchanged(hand: LoggedHand, deal: LoggedDeal) -> SetAside:
    """Return the verdict on a hand whose hidden cards do not even tell how many were changed."""
    rules = deal.rules
    envy = envy_from([any_wins(rules)] * (rules.max_hands - 1), hand, rules)
    for count in range(len(rules.exchange.fees if rules.exchange else ()) + 1):
        guess = replace(hand, player=(None,) * len(hand.player), dealt=(), discards=(None,) * count)
        if any(gives_the_net(way, guess, deal, envy) for way in ways_of(guess, deal)):
            return SetAside(UNKNOWN_CARDS)
    clause = "caribbean.pay-table" if hand.plays else "caribbean.fold"
    return SetAside(IMPOSSIBLE_NET.given(claimed=hand.net * CENT), clause)
