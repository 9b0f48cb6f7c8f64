"""Deliberately wrong engines for lows, split pots, spread and pot limit, and the house's takings."""

from dataclasses import replace

from stud.conformance import codec
from stud.engine import poker
from stud.engine.poker import awards, pot_limit, rake
from stud.engine.poker.chosen_sizes import ChosenSizes
from stud.engine.poker.no_limit import NoLimit
from stud.engine.poker.pot_limit import PotLimit
from stud.engine.poker.spread_limit import SpreadLimit
from stud.hands import low
from stud.hands.cards import ACE, Card
from stud.hands.high import Category, rank_hand
from stud.hands.low import ace_low, rank_low
from stud.hands.orders import HIGH, LOW, HandOrder
from tests.conformance.wrong_engines import (
    any_all_in_reopens,
    any_raise,
    bring_in_card_by,
    with_rules,
)
from tests.faults import EQUAL_BOARDS_TO_THE_LAST_SEAT, Fault, altered, always, in_place_of

# Reading lows

ace_is_high = Fault(low.ace_low, lambda _, card: card)


def lows_by(strength):
    """A low's strength is `strength(the right hand)`."""
    return altered(rank_low, lambda hand: replace(hand, strength=strength(hand)))


def spoilt_by(*categories):
    def misread(hand):
        as_high = rank_hand(hand.best).category
        spoilt = replace(hand, category=as_high, strength=(-3.5, *hand.strength[1:]))
        return spoilt if as_high in categories else hand

    return altered(rank_low, misread)


def from_the_bottom(hand):
    kind, *ranks = hand.strength
    return (kind, *ranks[::-1]) if hand.category is Category.HIGH_CARD else hand.strength


lows_from_the_bottom = lows_by(from_the_bottom)


@in_place_of(rank_low)
def five_smallest_cards_play(rank, cards):
    return rank(sorted(cards, key=ace_low)[:5])


@in_place_of(rank_low)
def sixth_card_breaks_a_tie(rank, cards):
    hand, ranks = rank(cards), sorted(-ace_low(card).rank for card in cards)
    return replace(hand, strength=(*hand.strength, *ranks))


def qualifying_up_to(top):
    @in_place_of(low.rank_eight_or_better)
    def fault(_, cards):
        hand = rank_low(cards)
        unpaired = hand.category is Category.HIGH_CARD
        return hand if unpaired and -hand.strength[1] <= top else replace(hand, strength=())

    return fault


def no_low_if(spoilt):
    @in_place_of(low.rank_eight_or_better)
    def fault(rank, cards):
        hand = rank(cards)
        return replace(hand, strength=()) if hand.qualifies and spoilt(hand, cards) else hand

    return fault


def is_a_run(hand, _):
    return rank_hand(hand.best).category is not Category.HIGH_CARD


def has_a_small_pair(hand, cards):
    return len({card.rank for card in sorted(cards, key=ace_low)[:5]}) < 5


@in_place_of(HandOrder.strength)
def boards_with_the_ace_high(strength, order, board):
    return strength(order, [Card(c.rank - 1 if c.rank > 2 else ACE, c.suit) for c in board])


@in_place_of(HandOrder.strength)
def pairs_on_boards_ignored(_, order, board):
    return tuple(sorted(-ace_low(card).rank for card in board))


@in_place_of(HandOrder.strength)
def boards_from_the_bottom(_, order, board):
    return from_the_bottom(rank_low(board))


# Dividing pots


def halves(hand, pot, low_half, lows=None):
    high, eight = hand.rules.pot_orders
    lows = lows or awards._winners(hand, eight, pot.claimants)
    highs = awards._winners(hand, high, pot.claimants)
    return [
        awards.Share(high, pot.amount - low_half, highs, "high"),
        awards.Share(eight, low_half, lows, "low"),
    ]


@in_place_of(awards.shares_of)
def side_pot_halved_for_an_all_in(shares_of, hand, pot):
    eight = hand.rules.pot_orders[1]
    lows = awards._winners(hand, eight, tuple(hand.live_seats))
    if lows and not awards._winners(hand, eight, pot.claimants):
        return halves(hand, pot, pot.amount // 2, lows)
    return shares_of(hand, pot)


@in_place_of(awards.shares_of)
def odd_chip_to_the_low(shares_of, hand, pot):
    shares = shares_of(hand, pot)
    return halves(hand, pot, (pot.amount + 1) // 2) if shares[1:] else shares


@in_place_of(awards.shares_of)
def always_halved_first(shares_of, hand, pot):
    has_a_low = awards._winners(hand, hand.rules.pot_orders[1], pot.claimants)
    return halves(hand, pot, pot.amount // 2) if has_a_low else shares_of(hand, pot)


@in_place_of(awards.shares_of)
def winners_share_equally(shares_of, hand, pot):
    shares = shares_of(hand, pot)
    seats = sorted({seat for share in shares for seat in share.winners})
    tied = any(share.winners[1:] for share in shares)
    return [awards.Share(HIGH, pot.amount, seats)] if tied else shares


@in_place_of(awards.shares_of)
def half_lost_with_no_low(shares_of, hand, pot):
    shares = shares_of(hand, pot)
    has_a_low = awards._winners(hand, hand.rules.pot_orders[1], pot.claimants)
    return shares if has_a_low else [shares[0]._replace(amount=pot.amount // 2)]


@in_place_of(awards.shares_of)
def no_scoop(shares_of, hand, pot):
    (first, *second), eight = shares_of(hand, pot), hand.rules.pot_orders[1]
    others = tuple(seat for seat in pot.claimants if seat not in first.winners)
    lows = not second and not first.winners[1:] and awards._winners(hand, eight, others)
    return halves(hand, pot, pot.amount // 2, lows) if lows else [first, *second]


# Spread limit and pot limit

pot_without_the_call = always(pot_limit._call, 0)


@in_place_of(pot_limit._in_the_pot)
def pot_without_the_antes(in_the_pot, hand):
    return in_the_pot(hand) - sum(seat.ante for seat in hand.seats)


@in_place_of(SpreadLimit.limit)
def raise_to_the_top_only(limit, structure, hand):
    return max(hand.stakes.big_bet, structure.least(hand))


@in_place_of(ChosenSizes.least)
def raise_by_the_least_bet(least, structure, hand):
    base = structure.raised_from(hand)
    return base + hand.stakes.small_bet if base else least(structure, hand)


@in_place_of(SpreadLimit.raised_from)
def small_bring_in_is_a_bet(_, structure, hand):
    return hand.round.level


def with_table(change):
    return altered(codec.decode_table, change)


# What the house takes


def with_rake(**changes):
    return with_table(lambda table: replace(table, rake=replace(table.rake, **changes)))


drop_forgotten = Fault(
    rake.less_rake,
    lambda less_rake, hand, gross: less_rake(
        replace(hand, table=replace(hand.table, rake=replace(hand.table.rake, drop=0))), gross
    ),
)


@in_place_of(rake.less_rake)
def cap_by_the_players_left(less_rake, hand, gross):
    return less_rake(replace(hand, seats=tuple(s for s in hand.seats if s.live)), gross)


@in_place_of(poker.Rake.cap_for)
def cap_only_below_its_number(cap_for, terms, players):
    return cap_for(terms, players + 1)


@in_place_of(rake.less_rake)
def drop_counts_toward_the_cap(less_rake, hand, gross):
    terms = hand.table.rake
    less = replace(terms, cap=terms.cap and max(terms.cap - terms.drop, 0))
    return less_rake(replace(hand, table=replace(hand.table, rake=less)), gross)


# One engine a line: its name, the clause to blame, and its fault.
# ruff: noqa: E501
RAZZ_HANDS = {
    "ace high in razz": ("low.ace", ace_is_high),
    "straights spoil a low": ("low.straights-and-flushes", spoilt_by(Category.STRAIGHT)),
    "flushes spoil a low": ("low.straights-and-flushes", spoilt_by(Category.FLUSH)),
    "lows from the bottom": ("low.order", lows_from_the_bottom),
    "two pair under one": ("low.pairs", lows_by(lambda hand: (max(hand.strength[0], -1), *hand.strength[1:]))),
    "the five smallest cards play": ("low.best-five", five_smallest_cards_play),
    "a sixth card breaks a low tie": ("low.best-five", sixth_card_breaks_a_tie),
}  # fmt: skip
QUALIFIED_LOWS = {
    "nine qualifies": ("low.qualifier", qualifying_up_to(9)),
    "eight does not qualify": ("low.qualifier", qualifying_up_to(7)),
    "a straight is no low": ("low.straights-and-flushes", no_low_if(is_a_run)),
    "a pair is no low": ("low.best-five", no_low_if(has_a_small_pair)),
    "eights from the bottom": ("low.order", lows_from_the_bottom),
}  # fmt: skip
RAZZ_PLAY = {
    "the ace brings it in": ("bring-in.highest-card", bring_in_card_by(lambda card: (-card.rank, -card.suit))),
    "the club brings it in": ("bring-in.highest-suit", bring_in_card_by(lambda card: (-ace_low(card).rank, card.suit))),
    "boards from the bottom": ("opening.lowest-board", boards_from_the_bottom),
    "boards with the ace high": ("low.boards", boards_with_the_ace_high),
    "pairs on boards ignored": ("low.boards", pairs_on_boards_ignored),
    "equal low boards to the last seat": ("opening.equal-low-boards", EQUAL_BOARDS_TO_THE_LAST_SEAT),
    "an open pair doubles in razz": ("betting.open-pair", with_rules(open_pair_big_bet=True)),
    "razz's odd chip by seat": ("pot.odd-chip-low", with_rules(odd_chip_low="first-seat")),
}  # fmt: skip
SPLIT_POTS = {
    "the ace is low for the bring-in": ("bring-in.lowest-card", bring_in_card_by(ace_low)),
    "the lowest board opens a split game": ("opening.best-board", with_rules(opener_order=LOW)),
    "high takes all": ("pot.high-low", with_rules(pot_orders=(HIGH,))),
    "a side pot halved for an all-in's low": ("pot.low-per-pot", side_pot_halved_for_an_all_in),
    "the odd chip to the low": ("pot.odd-chip-to-high", odd_chip_to_the_low),
    "tied both ways, halved first": ("pot.tied-both-ways", always_halved_first),
    "no quarters": ("pot.quartering", winners_share_equally),
    "half is lost with no low": ("pot.no-low", half_lost_with_no_low),
    "nobody wins both ways": ("pot.scoop", no_scoop),
    "the low half's odd chip by seat": ("pot.odd-chip-low", with_rules(odd_chip_low="first-seat")),
    "the high half's odd chip by seat": ("pot.odd-chip", with_rules(odd_chip="first-seat")),
}  # fmt: skip
SPLIT_POTS_PLAYED = {
    f"{name}, by play alone": SPLIT_POTS[name]
    for name in ("a side pot halved for an all-in's low", "the odd chip to the low", "no quarters")
}
SPREAD_LIMIT = {
    "a spread raise below the last": ("betting.spread-raise", raise_by_the_least_bet),
    "a raise only to the top of the spread": ("betting.spread-limit", raise_to_the_top_only),
    "no top to the spread": ("betting.spread-limit", always(SpreadLimit.limit, None)),
    "a small bring-in is a bet": ("betting.spread-limit", small_bring_in_is_a_bet),
    "no cap in a spread": ("betting.cap", with_rules(max_bets="unlimited")),
    "a short all-in reopens a spread": ("all-in.spread-reopening", any_all_in_reopens(SpreadLimit)),
}  # fmt: skip
POT_LIMIT = {
    "the pot without the call": ("betting.pot-limit", pot_without_the_call),
    "the pot without the antes": ("betting.pot-limit", pot_without_the_antes),
    "pot limit played as no limit": ("betting.pot-limit", always(PotLimit.limit, None)),
    "any raise in pot limit": ("betting.pot-limit-raise", any_raise),
    "a short all-in reopens pot limit": ("all-in.pot-limit-reopening", any_all_in_reopens(PotLimit)),
    "the pot is not rounded": ("betting.pot-rounding", with_table(lambda table: replace(table, pot_unit=None))),
}  # fmt: skip
FIVE_CARD_NO_LIMIT = {
    "any raise at five cards": ("betting.minimum-raise", any_raise),
    "a short all-in reopens at five cards": ("all-in.no-limit-reopening", any_all_in_reopens(NoLimit)),
}  # fmt: skip
HIGH_CARD = {
    "the low card still brings it in": ("bring-in.high-card-option", with_rules(high_card_brings_in=False)),
    "the high card has the ace low": ("bring-in.high-card-option", Fault(HandOrder.best_card, lambda _, order, cards: max(cards, key=ace_low))),
}  # fmt: skip
RAKE = {
    "no short-handed cap": ("pot.short-handed-rake", with_rake(short_handed_caps=())),
    "the cap by the players left": ("pot.short-handed-rake", cap_by_the_players_left),
    "a cap only below its number": ("pot.short-handed-rake", cap_only_below_its_number),
    "no drop": ("pot.jackpot-drop", drop_forgotten),
    "a drop from any pot": ("pot.jackpot-drop", with_rake(drop_from=0)),
    "the drop counts toward the cap": ("pot.jackpot-drop", drop_counts_toward_the_cap),
}  # fmt: skip
