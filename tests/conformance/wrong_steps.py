"""Deliberately wrong engines whose faults only `round` or `deal` can show."""

from dataclasses import replace

from stud.engine.caribbean import (
    Ante,
    Clear,
    Deal,
    Fold,
    KillHand,
    Outcome,
    Phase,
    ReBet,
    SideBet,
    Table,
    VoidRound,
    bets,
    decisions,
    exchange,
    irregular,
    jackpot,
    play,
)
from stud.engine.poker import Burn, Hand, ShuffleBurns, dealing
from stud.engine.poker import Deal as DealToSeat
from stud.errors import IllegalAction
from tests.faults import altered, always, in_place_of, never_refusing


def late(allowed):
    """The bets for which `allowed(table, action)` holds are still taken after the deal."""

    @in_place_of(play._check)
    def fault(check, table, action):
        refusal = check(table, action)
        closed = refusal and refusal.reason == "bets-closed"
        return None if closed and allowed(table, action) else refusal

    return fault


def raises_the_ante(table, action):
    return isinstance(action, Ante) and 0 < table.spots[action.spot].ante < action.to


def before_any_decision(table, action):
    undecided = not any(spot.backbet or spot.outcome for spot in table.spots)
    return isinstance(action, SideBet) and undecided


@in_place_of(Table.to_act.fget)
def last_spot_first(_, table):
    waiting = [n for n, s in enumerate(table.spots) if s.cards and not (s.backbet or s.outcome)]
    return max(waiting, default=None)


@in_place_of(decisions.check)
def folds_out_of_turn(check, table, action):
    refusal = check(table, action)
    return (
        None
        if isinstance(action, Fold) and refusal and refusal.reason == "other-spot-first"
        else refusal
    )


@in_place_of(bets._take_back)
def side_bets_stay_without_the_ante(_, table, *spots):
    for spot in (table.spots[number] for number in spots):
        table.balance += spot.ante
        spot.ante = 0


@in_place_of(bets._set_ante)
def antes_add_up(set_ante, table, spot, to):
    set_ante(table, spot, table.spots[spot].ante + to)


@in_place_of(play._ready)
def side_bets_carry_over(ready, table):
    fresh = ready(table)
    if table.phase is Phase.SETTLED:
        for new, old in zip(fresh.spots, table.spots, strict=True):
            new.side_bets = tuple(bet._replace(returned=0) for bet in old.side_bets)
    return fresh


@in_place_of(play._ready)
def meter_forgotten_between_rounds(ready, table):
    fresh = ready(table)
    if table.phase is Phase.SETTLED:
        fresh.jackpot.meter = fresh.jackpot.reset
    return fresh


@in_place_of(jackpot._pay_share)
def a_share_stays_on_the_meter(pay_share, table, winner, percent):
    before = table.jackpot.meter
    pay_share(table, winner, percent)
    table.jackpot.meter = before


@in_place_of(jackpot._share_whole_meter)
def meter_restarts_at_nothing(share, table, winners):
    share(table, winners)
    table.jackpot.meter = 0


@in_place_of(irregular._void)
def a_void_bet_feeds_the_meter(void, table, number):
    before = table.jackpot.meter
    void(table, number)
    table.jackpot.meter = before


def void_keeps(kept):
    """The house keeps `kept(spot)` of a void hand's stakes."""

    @in_place_of(irregular._void)
    def fault(void, table, number):
        amount = kept(table.spots[number])
        void(table, number)
        table.spots[number].returned -= amount
        table.balance -= amount

    return fault


@in_place_of(irregular.perform)
def a_dead_hand_is_void(perform, table, action):
    if isinstance(action, KillHand):
        irregular._void(table, action.spot)
    else:
        perform(table, action)


@in_place_of(irregular.check)
def no_void_after_a_decision(check, table, action):
    if isinstance(action, VoidRound) and any(spot.backbet for spot in table.spots):
        return IllegalAction("irregular.void", "no-round-in-play")
    return check(table, action)


@in_place_of(bets.perform)
def re_bet_adds(perform, table, action):
    if not isinstance(action, ReBet):
        perform(table, action)
        return
    for number, ante in enumerate(table.previous_antes):
        bets._set_ante(table, number, table.spots[number].ante + ante)


@in_place_of(bets.perform)
def clear_keeps_the_side_bets(perform, table, action):
    kept = sum(spot.staked - spot.ante for spot in table.spots) if isinstance(action, Clear) else 0
    perform(table, action)
    table.balance -= kept


@in_place_of(bets.check_balance)
def the_last_cent_cannot_be_bet(check, table, amount, freed=0):
    return check(table, amount + 1, freed)


def planning(change):
    """Each street's plan is `change(its steps, the hand)`."""

    @in_place_of(dealing._plan_street)
    def fault(plan, hand, stub, burns):
        plan(hand, stub, burns)
        hand.due = tuple(change(list(hand.due), hand))

    return fault


def without(kind, when=lambda hand: True):
    return planning(lambda due, hand: [a for a in due if not (isinstance(a, kind) and when(hand))])


def backwards(due, _):
    deals = [action for action in due if isinstance(action, DealToSeat)]
    return [deals.pop() if isinstance(action, DealToSeat) else action for action in due]


def short_deck_by(rule):
    @in_place_of(dealing._from_short_stub)
    def fault(plan, hand, *counts):
        hand.rules = replace(hand.rules, short_deck=rule)
        return plan(hand, *counts)

    return fault


@in_place_of(dealing._plan_street)
def the_bottom_card_is_dealt(plan, hand, stub, burns):
    plan(hand, stub + (stub == len(hand.live_seats) + 1), burns)


@in_place_of(Hand.stub.fget)
def folded_cards_return(stub, hand):
    return stub(hand) + sum(len(seat.cards) for seat in hand.seats if not seat.live)


@in_place_of(Hand.stub.fget)
def burns_not_counted(stub, hand):
    return stub(hand) + len(hand.burns)


@in_place_of(dealing.deal_to)
def seventh_card_up(deal_to, hand, number, cards, face_down):
    deal_to(hand, number, cards, face_down if len(cards) > 1 else 0)


# One engine a line: its name, the clause to blame, and its fault.
# ruff: noqa: E501
ONLINE_ROUNDS = {
    "any bet after the deal": ("caribbean.bets-closed", late(lambda _, a: not isinstance(a, Deal))),
    "an ante raised after the deal": ("caribbean.bets-closed", late(raises_the_ante)),
    "a jackpot bet until the first decision": ("caribbean.bets-closed", late(before_any_decision)),
    "decisions in any order": ("caribbean.decision-order", never_refusing(decisions.check, "other-spot-first")),
    "the last spot decides first": ("caribbean.decision-order", last_spot_first),
    "a fold out of turn": ("caribbean.decision-order", folds_out_of_turn),
    "a decision with no cards out": ("caribbean.decision", never_refusing(decisions.check, "nothing-to-decide")),
    "a deal with no ante": ("caribbean.ante", never_refusing(play._check, "ante-first")),
    "antes add up": ("caribbean.ante", antes_add_up),
    "a jackpot bet with no ante": ("jackpot.bet", never_refusing(bets._check_side_bet, "spot-has-no-ante")),
    "two jackpot bets": ("jackpot.bet", never_refusing(bets._check_side_bet, "jackpot-bet-made")),
    "the jackpot bet outlives its ante": ("jackpot.bet", side_bets_stay_without_the_ante),
    "the jackpot bet carries over": ("jackpot.bet", side_bets_carry_over),
    "the meter is forgotten between rounds": ("jackpot.meter", meter_forgotten_between_rounds),
    "a share stays on the meter": ("jackpot.meter", a_share_stays_on_the_meter),
    "the meter restarts at nothing": ("jackpot.reset", meter_restarts_at_nothing),
    "the meter gains nothing": ("jackpot.contribution", always(jackpot.gain_from, 0)),
    "a void bet feeds the meter": ("irregular.void", a_void_bet_feeds_the_meter),
    "a void round keeps a folded ante": ("irregular.void", void_keeps(lambda s: s.ante if s.outcome is Outcome.FOLD else 0)),
    "a void round keeps the jackpot bet": ("irregular.void", void_keeps(lambda spot: spot.side_bet)),
    "no void round after a BackBet": ("irregular.void", no_void_after_a_decision),
    "a dead hand gets its bets back": ("irregular.dead-hand", a_dead_hand_is_void),
}  # fmt: skip
BALANCES = {
    "bets on credit": ("caribbean.balance", always(bets.check_balance, None)),
    "the last cent cannot be bet": ("caribbean.balance", the_last_cent_cannot_be_bet),
    "Re-Bet adds to the antes": ("caribbean.re-bet", re_bet_adds),
    "Re-Bet in the first round": ("caribbean.re-bet", never_refusing(bets.check, "no-previous-round")),
    "Clear keeps the jackpot bet": ("caribbean.clear", clear_keeps_the_side_bets),
}  # fmt: skip
LIVE_ROUNDS = {
    "a side bet after “No more bets”": ("live.close", late(before_any_decision)),
    "the dealer's right decides first": ("live.decisions", last_spot_first),
    "a second exchange": ("exchange.cards", never_refusing(exchange.check, "exchanged-already")),
    "every exchange commits the hand": ("exchange.before-deciding", altered(exchange.commits_to_play, lambda _: True)),
    "a void hand loses its fee": ("irregular.void", void_keeps(lambda spot: spot.fee)),
    "a side bet made twice": ("side-bet.stake", never_refusing(bets._check_side_bet, "side-bet-made")),
}  # fmt: skip
DEALS = {
    "no burns": ("deal.burn", without(Burn)),
    "no burn before the last street": ("deal.burn", without(Burn, lambda hand: hand.on_last_street)),
    "a burn before the first street": ("deal.burn", planning(lambda due, hand: due if hand.street_index else [Burn(), *due])),
    "burns are not counted": ("deal.burn", burns_not_counted),
    "folded cards return to the stub": ("deck.one-deck", folded_cards_return),
    "dealt counter-clockwise": ("deal.order", planning(backwards)),
    "the seventh card face up": ("deal.streets", seventh_card_up),
    "always a common card": ("deal.short-deck", short_deck_by("common-card")),
    "two spare cards wanted": ("deal.short-deck", short_deck_by("players-plus-two")),
    "the burns are never shuffled in": ("deal.short-deck", without(ShuffleBurns)),
    "the bottom card is dealt": ("deal.short-deck", the_bottom_card_is_dealt),
}  # fmt: skip
