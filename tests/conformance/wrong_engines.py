"""Deliberately wrong engines. Each is a fault in the reference, with the clause that it breaks."""

import math
from dataclasses import replace

from stud.conformance import caribbean_codec, codec, reference
from stud.engine import poker
from stud.engine.caribbean import Outcome, jackpot, settlement, side_payouts
from stud.engine.caribbean.rules import qualifies
from stud.engine.poker import awards, betting, dealing, limits, pots, rake, showdown
from stud.engine.poker.chosen_sizes import ChosenSizes
from stud.engine.poker.fixed_limit import FixedLimit
from stud.engine.poker.no_limit import NoLimit
from stud.engine.ranking import RUNS, strongest
from stud.errors import IllegalAction
from stud.hands import high
from stud.hands.high import Category, rank_hand
from stud.hands.orders import HandOrder
from stud.play.actions import decode_cards
from tests.faults import (
    EQUAL_BOARDS_TO_THE_LAST_SEAT,
    WHEEL_MISSED,
    Fault,
    altered,
    always,
    in_place_of,
    never_refusing,
    only_first_cards_count,
    ties_with_the_dealer_are,
    with_jackpot_bet,
)

# Ranking hands


def comparing_by(key, most_winners=None):
    """`compare` goes by `key(the ranked hand, all of its cards)`."""

    @in_place_of(reference._compare)
    def fault(compare, request):
        ruling, hands = compare(request), map(decode_cards, request["hands"])
        winners = strongest({at: key(rank_hand(cards), cards) for at, cards in enumerate(hands)})
        return replace(ruling, answer=ruling.answer | {"winners": winners[:most_winners]})

    return fault


def then_by_every_card(hand, cards):
    return hand, sorted(card.rank for card in cards)


def then_by_suit(hand, _):
    return hand, hand.best[0].suit


def straight_over_flush(hand, _):
    return hand.strength[0] + (1.5 if hand.category is Category.STRAIGHT else 0), hand


@in_place_of(high.ranked_as)
def wheel_scored_ace_high(ranked_as, category, cards):
    hand = ranked_as(category, cards)
    order, *ranks = hand.strength
    return replace(hand, strength=(order, max(ranks), *ranks)) if category in RUNS else hand


def with_kickers(category, made, cards):
    return high.ranked_as(category, [*made, *(card for card in cards if card not in made)])


def copies(card, held):
    return sum(other.rank == card.rank for other in held)


@in_place_of(high.by_sets)
def two_sets_of_three_are_no_full_house(by_sets, held):
    hand = by_sets(held)
    if hand.category is Category.FULL_HOUSE and copies(hand.best[-1], held) == 3:
        return with_kickers(Category.THREE_OF_A_KIND, hand.best[:3], held)
    return hand


@in_place_of(high.by_sets)
def kicker_above_the_second_pair(by_sets, held):
    hand = by_sets(held)
    if hand.category is Category.TWO_PAIR:
        return with_kickers(hand.category, hand.best[:2], held)
    return hand


@in_place_of(high.by_sets)
def third_pair_for_kicker(by_sets, held):
    hand, sets_first = by_sets(held), sorted(held, key=lambda card: -copies(card, held))
    return high.ranked_as(hand.category, sets_first)


@in_place_of(high._straights_and_flushes)
def any_straight_with_a_flush_is_a_straight_flush(straights_and_flushes, held):
    found = {hand.category: hand for hand in straights_and_flushes(held)}
    if Category.STRAIGHT not in found or Category.FLUSH not in found:
        return found.values()
    run = found[Category.STRAIGHT].best
    category = Category.ROYAL_FLUSH if run[1].rank == 13 else Category.STRAIGHT_FLUSH
    return [high.ranked_as(category, run)]


@in_place_of(decode_cards)
def ten_read_as_two(decode, words):
    return decode([word.replace("10", "2") for word in words])


@in_place_of(reference._compare)
def duplicate_card_scored(compare, request):
    return compare(request | {"hands": [sorted(set(hand)) for hand in request["hands"]]})


# Playing stud


def with_rules(**changes):
    """The engine follows these options, whatever the request says."""
    return altered(codec.decode_poker_rules, lambda rules: replace(rules, **changes))


def bring_in_card_by(key):
    return Fault(HandOrder.worst_card, lambda _, order, cards: min(cards, key=key))


@in_place_of(HandOrder.strength)
def top_card_alone(strength, order, board):
    return strength(order, [max(board)])


def one_bet_fewer(rules):
    return replace(rules, max_bets=rules.max_bets - 1)


def third_round_for_small_bets(rules):
    first, second, third, *rest = rules.streets
    return replace(rules, streets=(first, second, replace(third, bet="small"), *rest))


@in_place_of(betting._check_plain)
def low_card_may_fold(check, hand, action, facing_a_bet):
    if hand.round.bring_in_forced and isinstance(action, poker.Fold):
        return None
    return check(hand, action, facing_a_bet)


def any_all_in_reopens(structure):
    @in_place_of(limits._is_reopened)
    def fault(is_reopened, hand, seat):
        if is_reopened(hand, seat):
            return True
        has_risen = hand.round.level > hand.seats[seat].acted_at
        return has_risen and isinstance(hand.stakes.structure, structure)

    return fault


@in_place_of(limits._is_reopened)
def half_a_small_bet_reopens_the_last_street(is_reopened, hand, seat):
    if hand.street is hand.rules.streets[-1] and isinstance(hand.stakes.structure, FixedLimit):
        hand = replace(hand, round=replace(hand.round, sizes=(hand.stakes.small_bet,)))
    return is_reopened(hand, seat)


@in_place_of(limits.check_may_wager)
def no_raise_that_nobody_can_call(check, hand, seat):
    if all(hand.seats[other].all_in_to <= hand.price for other in hand.live_seats if other != seat):
        return IllegalAction("all-in.no-opponent", "nobody-to-raise", seat=seat)
    return check(hand, seat)


def raising_from_the_last_wager(when):
    """In fixed limit, if `when(round)`, a bet is added to a wager that was no full bet."""

    @in_place_of(FixedLimit.amounts)
    def fault(amounts, structure, hand, all_in):
        if when(hand.round):
            hand = replace(hand, round=replace(hand.round, full_level=hand.round.level))
        return amounts(structure, hand, all_in)

    return fault


@in_place_of(betting._bring_in)
def short_bring_in_lowers_the_price(bring_in, hand, seat):
    bring_in(hand, seat)
    hand.round.level = hand.seats[seat].bet


@in_place_of(limits.check_may_wager)
def no_check_raise(check, hand, seat):
    if seat in hand.round.checkers:
        return IllegalAction("betting.cap", "capped", seat=seat, count=hand.round.bets)
    return check(hand, seat)


@in_place_of(ChosenSizes.amounts)
def any_raise(amounts, structure, hand, all_in):
    if hand.round.level:
        return range(hand.round.level + 1, amounts(structure, hand, all_in).stop)
    return amounts(structure, hand, all_in)


@in_place_of(showdown._first_to_show)
def opener_always_shows_first(first_to_show, hand):
    seat, why = first_to_show(hand)
    return hand.round.opener if why.kind == "last-bettor-shows" else seat, why


@in_place_of(pots.pots_of)
def no_side_pots(pots_of, hand):
    return [replace(pot, claimants=tuple(hand.live_seats)) for pot in pots_of(hand)]


@in_place_of(pots.pots_of)
def room_for_five_pots(pots_of, hand):
    found = pots_of(hand)
    last = [replace(pot, amount=sum(each.amount for each in found[4:])) for pot in found[4:5]]
    return found[:4] + last


@in_place_of(awards._split)
def no_split_beside_a_side_pot(split, hand, share):
    split(hand, share._replace(winners=share.winners[:1]) if pots.pots_of(hand)[1:] else share)


@in_place_of(awards._give_odd_chips)
def odd_chips_heaped(give_odd_chips, hand, share, count):
    for _ in range(count):
        give_odd_chips(hand, share, 1)


@in_place_of(pots.return_uncalled)
def uncalled_bet_lost(return_uncalled, hand):
    before = hand.stacks
    return_uncalled(hand)
    for seat, stack in zip(hand.seats_to_change(), before, strict=True):
        seat.stack = stack


@in_place_of(rake.less_rake)
def rake_rounded_up(less_rake, hand, gross):
    net, taken, drop = raked = less_rake(hand, gross)
    terms, total = hand.table.rake, sum(pot.amount for pot in gross)
    if taken == terms.cap or taken == math.ceil(total * terms.percent / 100):
        return raked
    return rake.Raked([replace(net[0], amount=net[0].amount - 1), *net[1:]], taken + 1, drop)


@in_place_of(dealing.check)
def folded_cards_dealt_again(check, hand, action):
    seats = tuple(seat if seat.live else replace(seat, cards=()) for seat in hand.seats)
    return check(replace(hand, seats=seats), action)


@in_place_of(dealing._plan_street)
def folded_cards_refill_the_stub(plan_street, hand, stub, burns):
    plan_street(hand, stub + sum(len(seat.cards) for seat in hand.seats if not seat.live), burns)


# Settling Caribbean Stud


def paying_more(outcome, extra):
    """A spot with this outcome gets `extra(spot)` more than it should."""

    @in_place_of(settlement._settle_spot)
    def fault(settle_spot, table, number, dealer):
        settle_spot(table, number, dealer)
        spot = table.spots[number]
        if spot.outcome is outcome:
            spot.returned += extra(spot)
            table.balance += extra(spot)

    return fault


@in_place_of(jackpot._winners)
def no_prize_without_qualifying(winners, table):
    fails = Outcome.NO_QUALIFICATION
    return [winner for winner in winners(table) if table.spots[winner.spot].outcome is not fails]


@in_place_of(qualifies)
def lowest_ace_king_fails(_, rules, dealer):
    return dealer > rules.lowest_qualifier


@in_place_of(qualifies)
def ace_queen_qualifies(qualifies, rules, dealer):
    return qualifies(rules, dealer) or dealer.strength[:3] == (0, 14, 12)


def eight_for_a_full_house(rules):
    return replace(rules, pays={**rules.pays, Category.FULL_HOUSE: 8})


def no_prize_for_a_fold(rules):
    return with_jackpot_bet(rules, lost_if=frozenset(["folded"]))


@in_place_of(jackpot._pay_share)
def prize_rounded_up(pay_share, table, winner, percent):
    pay_share(table, winner, percent)
    side_payouts.pay(table, winner.spot, winner.terms, 1)
    table.jackpot.meter -= 1


@in_place_of(jackpot._pay_share)
def meter_not_lowered(pay_share, table, winner, percent):
    before = table.jackpot.meter
    pay_share(table, winner, percent)
    table.jackpot.meter = before


# One engine a line: its name, the clause to blame, and its fault.
# ruff: noqa: E501
RANKING = {
    "wheel missed": ("hand.ace-high-or-low", WHEEL_MISSED),
    "wheel scored ace-high": ("hand.ace-high-or-low", wheel_scored_ace_high),
    "a sixth card breaks a tie": ("hand.best-five", comparing_by(then_by_every_card)),
    "last kicker ignored": ("hand.kickers", only_first_cards_count(4)),
    "two sets of three": ("hand.full-house", two_sets_of_three_are_no_full_house),
    "straight and flush": ("hand.flush", any_straight_with_a_flush_is_a_straight_flush),
    "kicker above the second pair": ("hand.kickers", kicker_above_the_second_pair),
    "10s misread": ("hand.royal-flush", ten_read_as_two),
    "a duplicate card scored": ("deck.one-deck", duplicate_card_scored),
    "suits break ties": ("hand.suits-equal", comparing_by(then_by_suit, most_winners=1)),
    "straight over flush": ("hand.order", comparing_by(straight_over_flush)),
    "third pair for kicker": ("hand.kickers", third_pair_for_kicker),
}  # fmt: skip
STUD = {
    "ace is the low card": ("bring-in.lowest-card", bring_in_card_by(lambda card: (card.rank % 14, card.suit))),
    "low cards tie by seat": ("bring-in.suit-order", bring_in_card_by(lambda card: card.rank)),
    "boards by their top card": ("opening.best-board", top_card_alone),
    "equal boards to the last seat": ("opening.equal-boards", EQUAL_BOARDS_TO_THE_LAST_SEAT),
    "the low card may fold": ("bring-in.forced", low_card_may_fold),
    "a short all-in reopens no limit": ("all-in.no-limit-reopening", any_all_in_reopens(NoLimit)),
    "half a bet does not reopen": ("all-in.reopening", with_rules(reopening="full-raise")),
    "any all-in reopens": ("all-in.reopening", any_all_in_reopens(FixedLimit)),
    "half a small bet reopens the last street": ("all-in.reopening", half_a_small_bet_reopens_the_last_street),
    "under half a bet counts": ("all-in.half-bet", raising_from_the_last_wager(lambda round: round.short_all_in)),
    "a short bring-in lowers the price": ("bring-in.short", short_bring_in_lowers_the_price),
    "completion added to the bring-in": ("bring-in.completion", raising_from_the_last_wager(lambda round: round.bettor is None)),
    "no cap": ("betting.cap", with_rules(max_bets="unlimited")),
    "capped a bet early": ("betting.cap", altered(codec.decode_poker_rules, one_bet_fewer)),
    "cap lifted heads-up": ("betting.cap", with_rules(heads_up_cap="lifted-before-cap")),
    "an open pair doubles": ("betting.open-pair", with_rules(open_pair_big_bet=True)),
    "small bets a round too long": ("betting.fixed-limit", altered(codec.decode_poker_rules, third_round_for_small_bets)),
    "no check-raise": ("betting.check-raise", no_check_raise),
    "a check facing a bet": ("betting.check", never_refusing(betting._check_plain, "facing-a-bet")),
    "any raise in no limit": ("betting.minimum-raise", any_raise),
    "a raise with nobody to call": ("all-in.no-opponent", never_refusing(limits.check_may_wager, "nobody-to-raise")),
    "no raise that nobody can call": ("all-in.no-opponent", no_raise_that_nobody_can_call),
    "the opener always shows first": ("showdown.first", opener_always_shows_first),
    "a loser may muck": ("showdown.muck", with_rules(muck="allowed")),
    "no side pots": ("pot.side-pots", no_side_pots),
    "room for five pots": ("pot.side-pots", room_for_five_pots),
    "tied winners of a side pot": ("pot.side-pots", no_split_beside_a_side_pot),
    "odd chips lost": ("pot.odd-chip", always(awards._give_odd_chips, None)),
    "odd chips heaped on one seat": ("pot.odd-chip", odd_chips_heaped),
    "an uncalled bet is lost": ("pot.uncalled-bet", uncalled_bet_lost),
    "a pot with no claimant vanishes": ("pot.claimant", never_refusing(showdown.check_muck, "last-claimant")),
    "rake rounded up": ("pot.rake", rake_rounded_up),
    "folded cards dealt again": ("deck.one-deck", folded_cards_dealt_again),
    "folded cards refill the stub": ("deal.short-deck", folded_cards_refill_the_stub),
    "ten may play": ("table.players", with_rules(max_players=10)),
}  # fmt: skip
CARIBBEAN = {
    "ante unpaid without qualifying": ("caribbean.no-qualification", paying_more(Outcome.NO_QUALIFICATION, lambda spot: -spot.ante)),
    "jackpot unpaid without qualifying": ("jackpot.any-result", no_prize_without_qualifying),
    "the lowest A-K fails": ("caribbean.qualification", lowest_ace_king_fails),
    "A-Q qualifies": ("caribbean.qualification", ace_queen_qualifies),
    "the dealer wins ties": ("caribbean.push", ties_with_the_dealer_are(Outcome.LOSS)),
    "ante unpaid on a win": ("caribbean.win", paying_more(Outcome.WIN, lambda spot: -spot.ante)),
    "one wrong row": ("caribbean.pay-table", altered(caribbean_codec.decode_rules, eight_for_a_full_house)),
    "a loss keeps the BackBet": ("caribbean.loss", paying_more(Outcome.LOSS, lambda spot: spot.backbet)),
    "a folded hand gets no prize": ("jackpot.folded", altered(caribbean_codec.decode_rules, no_prize_for_a_fold)),
    "a prize rounded up": ("jackpot.prizes", prize_rounded_up),
    "the meter is not lowered": ("jackpot.two-winners", meter_not_lowered),
}  # fmt: skip
