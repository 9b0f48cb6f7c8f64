"""Deliberately wrong engines that misread or misorder hands, wherever they are asked to."""

from dataclasses import replace
from itertools import pairwise

from stud.engine import ranking
from stud.engine.caribbean import Outcome, SideBetTerms, settlement
from stud.engine.caribbean.rules import qualifies
from stud.engine.poker import awards, opening
from stud.hands import high
from stud.hands.cards import ACE, KING
from stud.hands.high import CATEGORY_ORDER, Category, rank_hand
from stud.hands.low import rank_low
from stud.hands.orders import HandOrder
from stud.reports.blame import is_a_wheel
from tests.faults import altered, in_place_of

# The places, among the five cards that play, of each rank that can decide. One deck has no two
# sets of three of a rank, so nothing after such a set can.
DECIDING = {
    Category.HIGH_CARD: (0, 1, 2, 3, 4),
    Category.PAIR: (0, 2, 3, 4),
    Category.TWO_PAIR: (0, 2, 4),
    Category.THREE_OF_A_KIND: (0,),
    Category.STRAIGHT: (0,),
    Category.FLUSH: (0, 1, 2, 3, 4),
    Category.FULL_HOUSE: (0,),
    Category.FOUR_OF_A_KIND: (0,),
    Category.STRAIGHT_FLUSH: (0,),
}


def scoring(category, ranks_of, reader=rank_hand):
    """Hands of this kind are compared by `ranks_of(the ranks that should decide)`."""

    def misread(hand):
        kind, *ranks = hand.strength
        wrong = replace(hand, strength=(kind, *ranks_of(ranks)))
        return wrong if hand.category is category else hand

    return altered(reader, misread)


def ignoring(category, place, reader=rank_hand):
    def without_it(ranks):
        if category in ranking.RUNS:
            return ()
        return [rank for rank in ranks if ranks[place:] and rank != ranks[place]]

    return scoring(category, without_it, reader)


def swapping(lower, higher):
    places = {lower: CATEGORY_ORDER[higher], higher: CATEGORY_ORDER[lower]}

    def misread(hand):
        return replace(
            hand, strength=(places.get(hand.category, hand.strength[0]), *hand.strength[1:])
        )

    return altered(rank_hand, misread)


@in_place_of(high.highest_run)
def round_the_corner(highest_run, held):
    by_rank = {card.rank: card for card in held}
    turning = (4, 3, 2, ACE, KING)
    return highest_run(held) or [by_rank[r] for r in turning if by_rank.keys() >= {*turning}]


@in_place_of(high.highest_run)
def lowest_run_of_several(highest_run, held):
    run = highest_run(held)
    lower = run and highest_run([card for card in held if card.rank != run[0].rank])
    return lower or run


@in_place_of(high.highest_run)
def a_pair_breaks_a_run(highest_run, held):
    run = highest_run(held)
    paired = run and sum(card.rank == run[2].rank for card in held) > 1
    return [] if paired else run


@in_place_of(high._straights_and_flushes)
def only_five_of_a_suit_is_a_flush(straights_and_flushes, held):
    long = any(sum(card.suit == other.suit for other in held) > 5 for card in held)
    found = straights_and_flushes(held)
    return [hand for hand in found if not (long and hand.category is Category.FLUSH)]


@in_place_of(high.ranked_as)
def steel_wheel_is_royal(ranked_as, category, cards):
    has_an_ace = category is Category.STRAIGHT_FLUSH and cards[-1].rank == ACE
    return ranked_as(Category.ROYAL_FLUSH if has_an_ace else category, cards)


def ties_broken_by(key):
    @in_place_of(awards._winners)
    def fault(winners, hand, order, seats):
        equal = winners(hand, order, seats)
        return ranking.strongest({s: key(hand.cards_of(s)) for s in equal}) if equal else []

    return fault


@in_place_of(ranking.strongest)
def only_the_next_seat_is_compared(_, hands):
    """The best so far is forgotten, and each hand meets the one before it."""
    (first, _), *_ = pairs = list(hands.items())
    best = [first]
    for (_, before), (seat, hand) in pairwise(pairs):
        best = [seat] if hand > before else [*best, seat] if hand == before else best
    return best


@in_place_of(HandOrder.strength)
def four_of_a_suit_opens(strength, order, board):
    flush = len(board) > 3 and len({card.suit for card in board}) == 1
    return (9,) if flush else strength(order, board)


@in_place_of(HandOrder.strength)
def two_pair_on_a_board_is_one(strength, order, board):
    kind, *ranks = strength(order, board)
    return (kind // 2 if abs(kind) == 2 else kind, *ranks)


@in_place_of(opening._bring_in_card)
def only_two_cards_can_tie_for_the_bring_in(bring_in_card, rules, boards):
    rank = boards[bring_in_card(rules, boards)[0]][0].rank
    tied = [seat for seat, (card,) in boards.items() if card.rank == rank]
    return bring_in_card(rules, {s: board for s, board in boards.items() if s not in tied[2:]})


# Against the dealer, and nowhere else


def against_the_dealer(player_by, dealer_by=None):
    """Each hand is compared by a function of it. The dealer still qualifies as it should."""

    @in_place_of(settlement.outcome_of)
    def fault(outcome_of, rules, player, dealer):
        if (right := outcome_of(rules, player, dealer)) is Outcome.NO_QUALIFICATION:
            return right
        own, theirs = player_by(player), (dealer_by or player_by)(dealer)
        return Outcome.PUSH if own == theirs else Outcome.WIN if own > theirs else Outcome.LOSS

    return fault


def rightly(hand):
    return hand.strength


def wheel_ace_high(hand):
    return (hand.strength[0], ACE, 5, 4, 3, 2) if is_a_wheel(hand) else hand.strength


def only_its_first(count, category):
    return lambda hand: hand.strength[: 1 + count] if hand.category is category else hand.strength


def qualifying_if(test):
    return in_place_of(qualifies)(
        lambda qualifies, rules, dealer: test(qualifies(rules, dealer), dealer)
    )


@in_place_of(settlement._backbet_winnings)
def odds_of_the_first_hand(winnings, table, spot, _):
    return winnings(table, spot, rank_hand(table.spots[table.anted_spots[0]].cards))


@in_place_of(SideBetTerms.hand_of)
def no_prize_for_a_steel_wheel(hand_of, terms, *cards):
    hand = hand_of(terms, *cards)
    steel = is_a_wheel(hand) and hand.category is Category.STRAIGHT_FLUSH
    return replace(hand, category=Category.FLUSH) if steel else hand


# ruff: noqa: E501
HIGH_HANDS = {
    **{f"card {at + 1} of a {kind} ignored": ignoring(kind, at) for kind, places in DECIDING.items() for at in places},
    **{f"{lower} over {higher}": swapping(lower, higher) for lower, higher in pairwise(Category)},
    **{f"a {kind} from its lowest card": scoring(kind, sorted) for kind in (Category.HIGH_CARD, Category.TWO_PAIR, Category.FLUSH)},
    **{f"a {kind} by its highest card": scoring(kind, lambda r: sorted(r, reverse=True)) for kind in (Category.PAIR, Category.THREE_OF_A_KIND, Category.FULL_HOUSE, Category.FOUR_OF_A_KIND)},
    **{f"a {kind} by the sum of its ranks": scoring(kind, lambda r: [sum(r)]) for kind in (Category.HIGH_CARD, Category.FLUSH)},
    "straights round the corner": round_the_corner,
    "the lower of two runs": lowest_run_of_several,
    "a pair breaks a run": a_pair_breaks_a_run,
    "six of a suit is no flush": only_five_of_a_suit_is_a_flush,
    "the steel wheel is royal": steel_wheel_is_royal,
}  # fmt: skip
LOW_HANDS = {
    f"card {at + 1} of a low {kind} ignored": ignoring(kind, at, rank_low)
    for kind in (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)
    for at in DECIDING[kind]
}
AT_THE_TABLE = {
    "every card breaks a tie for the pot": ties_broken_by(lambda cards: sorted(card.rank for card in cards)),
    "suits break a tie for the pot": ties_broken_by(max),
    "only the next seat is compared": only_the_next_seat_is_compared,
    "four of a suit opens": four_of_a_suit_opens,
    "two pair on a board is one": two_pair_on_a_board_is_one,
    "only two cards can tie for the bring-in": only_two_cards_can_tie_for_the_bring_in,
}  # fmt: skip
# Faults that an engine with `settle` alone once got past every case with, and the clause to blame.
ONCE_MISSED = {
    "a player's wheel is ace-high": ("hand.ace-high-or-low", against_the_dealer(wheel_ace_high, rightly)),
    "a pair has no kickers": ("hand.kickers", against_the_dealer(only_its_first(2, Category.PAIR))),
    "two pair has no kicker": ("hand.kickers", against_the_dealer(only_its_first(4, Category.TWO_PAIR))),
    "flushes push": ("hand.kickers", against_the_dealer(only_its_first(0, Category.FLUSH))),
    "trips push": ("hand.kickers", against_the_dealer(only_its_first(0, Category.THREE_OF_A_KIND))),
}  # fmt: skip
AGAINST_THE_DEALER = {
    **{name: fault for name, (_, fault) in ONCE_MISSED.items()},
    "the dealer's wheel is ace-high": against_the_dealer(rightly, wheel_ace_high),
    "suits break a push": against_the_dealer(lambda hand: (hand.strength, hand.best[0].suit)),
    "a straight needs an ace to qualify": qualifying_if(lambda right, hand: right and (hand.category is not Category.STRAIGHT or max(hand.best).rank == ACE)),
    "a pair of twos does not qualify": qualifying_if(lambda right, hand: right and hand.strength[:2] != (1, 2)),
    "any king qualifies": qualifying_if(lambda right, hand: right or hand.best[0].rank == KING),
    "every hand is paid at the first one's odds": odds_of_the_first_hand,
    "no prize for a steel wheel": no_prize_for_a_steel_wheel,
}  # fmt: skip
