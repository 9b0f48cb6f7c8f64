"""A fault planted in the engine is found, and comes back as a scenario that shows it."""

from dataclasses import replace

import pytest
from hypothesis.internal.conjecture import engine as hypothesis_engine

from stud.engine import caribbean
from stud.engine.caribbean import Outcome, jackpot, settlement
from stud.engine.poker import Burn, ShuffleBurns, awards, dealing, limits, opening, pot_limit, rake
from stud.engine.poker.spread_limit import SpreadLimit
from stud.formal import betting_rounds
from stud.hands import low
from stud.hands.orders import HIGH
from tests import faults
from tests.conftest import plant
from tests.faults import in_place_of


@in_place_of(limits._is_reopened)
def exactly_half_a_bet_does_not_reopen(is_reopened, hand, seat):
    acted_at, round = hand.seats[seat].acted_at, hand.round
    exactly_half = acted_at is not None and 2 * (round.level - acted_at) == round.sizes[0]
    return is_reopened(hand, seat) and not exactly_half


@in_place_of(dealing._from_short_stub)
def no_burn_after_the_shuffle(from_short_stub, hand, *counts):
    due, ruling = from_short_stub(hand, *counts)
    if hand.rules.short_deck == "roberts" and ruling.kind == "burns-needed":
        after = due.index(ShuffleBurns())
        due = due[:after] + [action for action in due[after:] if action != Burn()]
    return due, ruling


@in_place_of(dealing._burn_if)
def crash_where_no_burn_is_due(burn_if, wanted):
    return [burn_if(wanted)[0]]


@in_place_of(jackpot._share_whole_meter)
def odd_cents_of_a_shared_meter_lost(share_whole_meter, table, winners):
    share_whole_meter(table, winners)
    table.jackpot.meter = table.jackpot.reset


@in_place_of(opening._bring_in_card)
def high_card_brings_it_in(bring_in_card, rules, boards):
    seat = max(boards, key=lambda seat: boards[seat][0])
    return bring_in_card(rules, {seat: boards[seat]})


@in_place_of(opening._best_board)
def highest_board_always_opens(best_board, rules, boards, common):
    return best_board(replace(rules, opener_order=HIGH), boards, common)


@in_place_of(low.rank_eight_or_better)
def a_pair_spoils_the_low(rank, cards):
    cards = tuple(cards)
    return rank(cards if len({card.rank for card in cards}) == len(cards) else cards[:4])


@in_place_of(low.rank_low)
def only_the_first_five_make_the_low(rank, cards):
    return rank(tuple(cards)[:5])


@in_place_of(awards.shares_of)
def odd_chip_to_the_low_half(shares_of, hand, pot):
    shares = shares_of(hand, pot)
    return [s._replace(amount=o.amount) for s, o in zip(shares, shares[::-1], strict=True)]


@in_place_of(awards.odd_chip_card)
def odd_chip_of_a_low_goes_by_the_high_hand(odd_chip_card, hand, seat, order):
    return odd_chip_card(hand, seat, HIGH)


@in_place_of(rake.less_rake)
def the_side_pot_pays_the_house_first(less_rake, hand, gross):
    raked = less_rake(hand, gross[::-1])
    return raked._replace(pots=raked.pots[::-1])


@in_place_of(SpreadLimit.limit)
def a_raise_may_pass_the_spread(limit, structure, hand):
    return limit(structure, hand) + 1


@in_place_of(settlement._backbet_winnings)
def every_backbet_pays_even_money(_, table, spot, player):
    return table.spots[spot].backbet


@in_place_of(caribbean.SideBetTerms.hand_of)
def no_side_bet_reads_the_upcard(hand_of, terms, *cards):
    return hand_of(replace(terms, cards="hand"), *cards)


def with_rules(change):
    """An engine that plays by other rules than it was given."""
    return in_place_of(caribbean.start)(lambda start, rules, *more: start(change(rules), *more))


def one_fee_for_any_exchange(rules):
    terms = rules.exchange
    return replace(rules, exchange=terms and replace(terms, fees=terms.fees[:1] * len(terms.fees)))


def a_beaten_hand_keeps_its_side_bet(rules):
    bets = (replace(bet, lost_if=bet.lost_if - {"beaten"}) for bet in rules.other_side_bets)
    return replace(rules, other_side_bets=tuple(bets))


def no_envy_on_the_jackpot(rules):
    return replace(rules, jackpot_bet=replace(rules.jackpot_bet, envy={}))


def only_the_top_card_counts(hand):
    return replace(hand, strength=hand.strength[:2])


FAULTS = [
    ("lockstep.limit", exactly_half_a_bet_does_not_reopen),
    ("lockstep.no-limit", faults.never_refusing(limits.check_amount, "too-few-chips")),
    ("lockstep.spread-limit", a_raise_may_pass_the_spread),
    ("lockstep.pot-limit", faults.always(pot_limit._call, 0)),
    ("lockstep.split-pot", odd_chip_to_the_low_half),
    ("lockstep.split-pot", odd_chip_of_a_low_goes_by_the_high_hand),
    ("lockstep.split-pot", the_side_pot_pays_the_house_first),
    ("ranking.lows", a_pair_spoils_the_low),
    ("ranking.low-boards", faults.altered(low.rank_low, only_the_top_card_counts)),
    ("sample.razz", highest_board_always_opens),
    ("lockstep.short-deck", no_burn_after_the_shuffle),
    ("lockstep.short-deck", crash_where_no_burn_is_due),
    ("ranking.hands", faults.WHEEL_MISSED),
    ("ranking.hands", faults.only_first_cards_count(4)),
    ("ranking.boards", faults.only_first_cards_count(3)),
    ("sample.five-card", faults.EQUAL_BOARDS_TO_THE_LAST_SEAT),
    ("sample.caribbean", faults.ties_with_the_dealer_are(Outcome.WIN)),
    ("sample.caribbean", odd_cents_of_a_shared_meter_lost),
    ("sample.caribbean", no_side_bet_reads_the_upcard),
    ("sample.caribbean", with_rules(one_fee_for_any_exchange)),
    ("sample.caribbean", with_rules(a_beaten_hand_keeps_its_side_bet)),
    ("sample.caribbean", with_rules(no_envy_on_the_jackpot)),
]


@pytest.fixture
def little_shrinking(monkeypatch):
    """A counterexample must show its fault, but here it need not be the smallest."""
    monkeypatch.setattr(hypothesis_engine, "MAX_SHRINKS", 3)


@pytest.mark.sweep
@pytest.mark.usefixtures("little_shrinking")
@pytest.mark.parametrize(("check", "fault"), FAULTS)
def test_the_counterexample_fails_on_the_faulty_engine_alone(
    check, fault, failure, run, write, monkeypatch
):
    # Fewer stacks than usual, so that the rounds which cannot show the fault are soon over.
    monkeypatch.setitem(betting_rounds.USUAL, "fixed-limit", {2: (49,), 3: (12, 49)})
    monkeypatch.setitem(betting_rounds.USUAL, "spread-limit", {2: (9,), 3: ()})
    monkeypatch.setitem(betting_rounds.USUAL, "pot-limit", {2: (13,), 3: ()})
    with plant(*fault):
        path = write("counterexample.feature", failure(check)["scenario"])
        if fault is crash_where_no_burn_is_due:
            with pytest.raises(IndexError):
                run("check", path)
        else:
            assert run("check", path).status == 1
    assert run("check", path).status == 0


@pytest.mark.sweep
def test_an_engine_that_misreads_seven_cards_misses_the_counts_of_lows(failure):
    with plant(*only_the_first_five_make_the_low):
        found = failure("ranking.low-counts")["faults"]
    assert any(fault.startswith("five-low: the engine counts") for fault in found)
    assert not any("the model counts" in fault for fault in found)


def test_a_random_hand_is_shrunk(failure):
    with plant(*high_card_brings_it_in):
        scenario = failure("sample.seven-card")["scenario"]
    assert "the stacks are 150 and 150\n" in scenario
    assert "house option" not in scenario
    assert "fourth street" not in scenario


@pytest.mark.usefixtures("little_shrinking")
@pytest.mark.parametrize("lang", ["ru", "pt_BR"])
def test_a_houses_counterexample_is_in_the_users_language_and_needs_no_house_file(run, write, lang):
    house = write("house.toml", "extends = 'roberts'\n[caribbean]\nmin-ante = 2.5\npays.pair = 3")
    with plant(*every_backbet_pays_even_money):
        outcome = run(
            "verify", "--only", "sample.caribbean", "--jobs", 1, "--rules", house, "--lang", lang
        )
        scenario = outcome.out.split("\n\n")[1]
        assert run("check", write("hand.feature", scenario)).status == 1
    assert scenario.startswith(f"# language: {lang[:2]}\n")
    assert all(text in scenario for text in ("roberts", "min-ante", "pays.pair"))
