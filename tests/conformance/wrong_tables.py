"""Deliberately wrong engines for the live Caribbean table, its side bets and its exchange."""

from dataclasses import replace

from stud.conformance import caribbean_codec
from stud.engine.caribbean import (
    Odds,
    Outcome,
    SideBetTerms,
    bets,
    decisions,
    exchange,
    jackpot,
    settlement,
    side_payouts,
)
from stud.errors import IllegalAction
from stud.hands.cards import known
from stud.hands.high import Category, rank_hand
from tests.conformance.wrong_engines import paying_more
from tests.faults import altered, always, in_place_of, never_refusing


def with_rules(change):
    """The engine has `change(rules)`, a dict, in place of some of the request's rules."""
    return altered(caribbean_codec.decode_rules, lambda rules: replace(rules, **change(rules)))


def with_bets(change):
    def changed(rules):
        return tuple(replace(bet, **change(bet)) for bet in rules.other_side_bets)

    return with_rules(lambda rules: {"other_side_bets": changed(rules)})


def with_exchange(**terms):
    return with_rules(lambda r: {"exchange": r.exchange and replace(r.exchange, **terms)})


def also_lost_if(cause):
    return with_bets(lambda bet: {"lost_if": bet.lost_if | {cause}})


def not_lost_if(cause):
    return with_bets(lambda bet: {"lost_if": bet.lost_if - {cause}})


def lost_on(outcome):
    @in_place_of(side_payouts.settle_at_the_seat)
    def fault(settle, table, number):
        if table.spots[number].outcome is not outcome:
            settle(table, number)

    return fault


def judged_on(cards_of):
    """Each side bet reads `cards_of(table, spot, terms)` in place of its own cards."""

    @in_place_of(side_payouts.judge)
    def fault(_, table, number, terms):
        spot = table.spots[number]
        hand = rank_hand(cards_of(table, spot, terms))
        if not spot.placed(terms.id).stake or side_payouts.why_lost(terms, spot):
            return None
        won = hand.category in terms.prizes
        return side_payouts.Winner(number, terms, hand.category) if won else None

    return fault


def the_final_hand(table, spot, terms):
    return terms.hand_of(spot.cards, table.dealer[0]).best


def the_second_card_as_upcard(table, spot, terms):
    return terms.hand_of(spot.dealt, known(table.dealer)[1]).best


@in_place_of(side_payouts.pay_listed)
def stake_not_returned(pay_listed, table, winner):
    pay_listed(table, winner)
    if isinstance(winner.prize, Odds):
        stake = table.spots[winner.spot].placed(winner.terms.id).stake
        side_payouts.pay(table, winner.spot, winner.terms, -stake)


@in_place_of(side_payouts.pay_listed)
def stake_returned_with_a_sum(pay_listed, table, winner):
    pay_listed(table, winner)
    if isinstance(winner.prize, int) and not winner.terms.progressive:
        side_payouts.pay(table, winner.spot, winner.terms, winner.terms.least)


def without_the_straight(bet: SideBetTerms):
    return {"prizes": {k: v for k, v in bet.prizes.items() if k is not Category.STRAIGHT}}


@in_place_of(side_payouts.pay_envy)
def envy_paid_to_the_winner(pay_envy, table, winner):
    pay_envy(table, winner)
    side_payouts.pay(table, winner.spot, winner.terms, winner.terms.envy.get(winner.category, 0))


@in_place_of(side_payouts.pay_envy)
def no_envy_after_a_fold(pay_envy, table, winner):
    folded = [(spot, spot.side_bets) for spot in table.spots if spot.outcome is Outcome.FOLD]
    pay_envy(table, winner)
    for spot, before in folded:
        spot.side_bets = before


@in_place_of(side_payouts.pay_envy)
def envy_off_the_meter(pay_envy, table, winner):
    before = table.balance
    pay_envy(table, winner)
    table.jackpot.meter -= table.balance - before


@in_place_of(settlement._settle_spot)
def fee_paid_as_ante(settle_spot, table, number, dealer):
    settle_spot(table, number, dealer)
    spot = table.spots[number]
    if spot.outcome in (Outcome.WIN, Outcome.NO_QUALIFICATION):
        spot.returned += 2 * spot.fee


@in_place_of(settlement._settle_spot)
def settled_as_dealt(settle_spot, table, number, dealer):
    spot = table.spots[number]
    final, spot.cards = spot.cards, spot.dealt
    settle_spot(table, number, dealer)
    spot.cards = final


@in_place_of(decisions.check)
def no_fold_after_an_exchange(check, table, action):
    if isinstance(action, decisions.Fold) and table.spots[action.spot].discards:
        return IllegalAction("caribbean.decision", "nothing-to-decide")
    return check(table, action)


@in_place_of(exchange.check)
def discards_dealt_again(check, table, terms, action):
    refusal = check(table, terms, action)
    return None if refusal and refusal.clause == "exchange.stub" else refusal


@in_place_of(jackpot.gain_from)
def every_side_bet_feeds_the_meter(_, table, spot):
    return sum(int(bet.stake * table.jackpot.contribution // 100) for bet in spot.side_bets)


def seating(count):
    return with_rules(lambda rules: {"max_hands": count} if rules.live else {})


# One engine a line: its name, the clause to blame, and its fault.
# ruff: noqa: E501
LIVE_HOUSE = {
    "six seats": ("live.seats", seating(6)),
    "eight seats": ("live.seats", seating(8)),
    "upcard ignored": ("side-bet.cards", with_bets(lambda _: {"cards": "hand"})),
    "a down card for the upcard": ("side-bet.cards", judged_on(the_second_card_as_upcard)),
    "stake not returned": ("side-bet.pays", stake_not_returned),
    "a row missing": ("side-bet.pays", with_bets(without_the_straight)),
    "a folded 5+1 lost": ("side-bet.lost", also_lost_if("folded")),
    "a beaten 5+1 lost": ("side-bet.lost", also_lost_if("beaten")),
    "the 5+1 lost by an exchange": ("side-bet.lost", also_lost_if("exchanged")),
    "no largest stake": ("side-bet.stake", never_refusing(bets._check_side_bet, "stake-too-large")),
    "the largest stake refused": ("side-bet.stake", with_bets(lambda bet: {"most": bet.most - 1})),
    "side bet read after the exchange": ("exchange.side-bets", judged_on(the_final_hand)),
    "fee returned on a win": ("exchange.cards", paying_more(Outcome.WIN, lambda spot: spot.fee)),
    "fee returned on a push": ("exchange.cards", paying_more(Outcome.PUSH, lambda spot: spot.fee)),
    "fee paid as ante": ("exchange.cards", fee_paid_as_ante),
    "an ante a card": ("exchange.cards", with_exchange(fees=(1, 2, 3, 4, 5))),
    "the old hand is settled": ("exchange.cards", settled_as_dealt),
    "a fold after changing five": ("exchange.all-five", always(exchange.commits_to_play, False)),
    "no fold after an exchange": ("exchange.before-deciding", no_fold_after_an_exchange),
    "discards dealt again": ("exchange.stub", discards_dealt_again),
    "envy paid to the winner": ("side-bet.envy", envy_paid_to_the_winner),
    "no envy": ("side-bet.envy", always(side_payouts.pay_envy, None)),
    "no envy after a fold": ("side-bet.envy", no_envy_after_a_fold),
    "envy off the meter": ("side-bet.envy", envy_off_the_meter),
    "the meter restarts at nothing": ("jackpot.reset", with_rules(lambda _: {"meter_reset": 0})),
    "the meter is not fed": ("jackpot.contribution", always(jackpot.gain_from, 0)),
    "the 5+1 feeds the meter": ("jackpot.contribution", every_side_bet_feeds_the_meter),
}  # fmt: skip
FRANCE = {
    "the usual 7 for a full house": ("caribbean.pay-table", with_rules(lambda r: {"pays": {**r.pays, Category.FULL_HOUSE: 7}})),
    "bonus paid to a beaten hand": ("side-bet.lost", not_lost_if("beaten")),
    "bonus paid to a folded hand": ("side-bet.lost", not_lost_if("folded")),
    "bonus lost when the dealer does not qualify": ("side-bet.lost", lost_on(Outcome.NO_QUALIFICATION)),
    "bonus lost on a push": ("side-bet.lost", lost_on(Outcome.PUSH)),
    "bonus read with the upcard": ("side-bet.cards", with_bets(lambda _: {"cards": "hand-and-upcard"})),
}  # fmt: skip
EVERY_KIND_OF_BET = {
    "stake returned with a sum": ("side-bet.pays", stake_returned_with_a_sum),
    "a bet survives the exchange": ("side-bet.lost", not_lost_if("exchanged")),
    "a share read without the upcard": ("side-bet.cards", with_bets(lambda _: {"cards": "hand"})),
    "a fixed stake is free": ("side-bet.stake", with_bets(lambda _: {"least": 1, "most": None})),
    "no envy on a house's own bet": ("side-bet.envy", with_bets(lambda _: {"envy": {}})),
    "a fold after the BackBet": ("exchange.with-the-backbet", with_exchange(when="before-deciding")),
    "three cards changed": ("exchange.cards", with_exchange(fees=(1, 3, 3))),
}  # fmt: skip
