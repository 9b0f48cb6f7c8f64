"""Whole hands of every stud game, under every book and option, at every table size."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stud import DECK, IllegalAction, explain, load_rules, poker
from stud.engine.poker import Phase, Status
from stud.hands.cards import first_repeat, known
from stud.spec.books import built_in_books
from stud.spec.clauses import clauses, option_values
from stud.spec.options import OPTIONS
from tests.conftest import first_and_swept

GAMES = ["seven-card", "five-card", "razz", "stud-8"]
MOST_ACTIONS = 2000
FULL_RAKE = poker.Rake(10, 4, short_handed_caps=((3, 1),), drop=3, drop_from=4)
NAMED = {"true": True, "false": False}


def any_options(game):
    fields = OPTIONS[game].model_fields.items()
    values = {
        name: st.sampled_from([NAMED.get(v, v) for v in sorted(option_values(field.annotation))])
        for name, field in fields
        if name not in ("max_players", "max_bets")
    }
    return st.fixed_dictionaries(values | {"max_bets": st.sampled_from([1, 2, 4, "unlimited"])})


@st.composite
def tables(draw):
    small = draw(st.sampled_from([2, 5, 10]))
    rake = draw(st.sampled_from([poker.Rake(), poker.Rake(5), poker.Rake(10, 3), FULL_RAKE]))
    match draw(st.integers(0, 5)):
        case 0:
            return poker.Table(ante=draw(st.integers(1, 3)), rake=rake)
        case 1:
            unit = draw(st.sampled_from([None, 5]))
            return poker.Table(
                pot_limit=True, pot_unit=unit, ante=draw(st.integers(1, 3)), rake=rake
            )
        case 2:
            most = small * draw(st.integers(1, 4))
            forced = {"ante": draw(st.integers(0, 2)), "bring_in": draw(st.integers(1, most))}
            return poker.Table(spread=(small, most), rake=rake, **forced)
    return poker.Table(
        small_bet=small,
        big_bet=small * draw(st.integers(1, 3)),
        ante=draw(st.integers(0, 3)),
        bring_in=draw(st.integers(1, small)),
        rake=rake,
        tournament_final=draw(st.booleans()),
    )


def stacks_for(players):
    stack = st.one_of(st.integers(1, 12), st.integers(13, 60), st.just(300))
    return st.lists(stack, min_size=players, max_size=players)


def expanded(listed):
    ranges = [a for a in listed if isinstance(a, poker.BetRange)]
    bets = {poker.Bet(r.seat, to) for r in ranges for to in range(r.least, r.most + 1)}
    return bets | {action for action in listed if action not in ranges}


def accepted(hand, random):
    """Every player's action that `apply` takes, out of many that it might."""
    plain = [poker.BringIn, poker.Check, poker.Call, poker.Fold, poker.Show, poker.Muck]
    seats = range(-1, len(hand.seats) + 1)
    tried = {kind(seat) for kind in [*plain, poker.NameOpener] for seat in seats}
    tried |= {poker.Bet(seat, hand.round.level + hand.stakes.small_bet) for seat in seats}
    if hand.phase is Phase.BETTING:
        level, most = hand.round.level, hand.seats[hand.to_act].all_in_to
        amounts = [*range(level - 1, level + 33), most - 1, most, most + 1, random.randint(0, most)]
        tried |= {poker.Bet(hand.to_act, to) for to in amounts}
    taken = set()
    for action in tried:
        try:
            poker.apply(hand, action)
        except IllegalAction as refusal:
            assert refusal.clause in clauses()  # noqa: PT017
        else:
            taken.add(action)
    return tried, taken


def check_chips_and_cards(hand, total):
    in_pots = sum(pot.amount for pot in poker.pots_of(hand))
    assert sum(hand.stacks) + in_pots + hand.rake + hand.drop == total
    assert min(hand.stacks) >= 0
    assert all(pot.claimants for pot in poker.pots_of(hand))
    assert first_repeat(hand.cards_out) is None
    assert hand.stub >= 0


def check_views(hand, random):
    viewer = random.choice([None, *range(len(hand.seats))])
    others = [s for n, s in enumerate(hand.seats) if n != viewer and s.status is not Status.SHOWN]
    secret = known([*hand.burns, *(card for seat in others for card in seat.down)])
    view = poker.view(hand, viewer)
    in_events = (
        repr(view.events).replace("(", " ").replace(",", " ").replace(")", " ").replace("}", " ")
    )
    assert not set(secret) & set(view.cards_out)
    assert not set(map(repr, secret)) & set(in_events.split())
    assert viewer is None or view.seats[viewer] == hand.seats[viewer]


def play_and_check(rules, table, stacks, seed, folding):
    random = Random(seed)
    deck = random.sample(DECK, len(DECK))
    hand = poker.start(rules, table, stacks)
    for _ in range(MOST_ACTIONS):
        check_chips_and_cards(hand, sum(stacks))
        check_views(hand, random)
        assert all(explain(event) and event.clause in clauses() for event in hand.events)
        if hand.phase is Phase.DEALING:
            assert not accepted(hand, random)[1]
            hand = poker.deal_from(hand, deck)
            continue
        legal = expanded(poker.legal_actions(hand))
        tried, taken = accepted(hand, random)
        assert taken == legal & tried
        if hand.phase is Phase.OVER:
            assert not legal
            return hand
        actions = poker.legal_actions(hand)
        weights = [
            folding if isinstance(action, poker.Fold | poker.Muck) else 1 for action in actions
        ]
        (action,) = random.choices(actions, weights)
        if isinstance(action, poker.BetRange):
            action = poker.Bet(
                action.seat, random.choice([action.least, action.least, action.most])
            )
        hand = poker.apply(hand, action)
    pytest.fail("The hand did not end.")


def check_winnings(hand, stacks):
    for seat, started in zip(hand.seats, stacks, strict=True):
        assert seat.stack == started - seat.paid + seat.won
        assert seat.live or not seat.won
        if hand.rules.short_ante == "matched":
            assert seat.won <= sum(min(other.paid, seat.paid) for other in hand.seats)


SEEDS = st.integers(0, 2**32)
FOLDING = st.sampled_from([0.001, 0.1, 1])
SEATINGS = [
    (game, players)
    for game in GAMES
    for players in range(2, load_rules().poker_rules(game).max_players + 1)
    if game in GAMES[:2] or players in (3, 8)
]


@pytest.mark.parametrize("book", first_and_swept(*built_in_books()))
@pytest.mark.parametrize(("game", "players"), SEATINGS)
@settings(max_examples=12)
@given(data=st.data(), table=tables(), seed=SEEDS, folding=FOLDING)
def test_a_hand_under_a_built_in_book(book, game, players, data, table, seed, folding):
    stacks = data.draw(stacks_for(players))
    rules = load_rules(book).poker_rules(game)
    check_winnings(play_and_check(rules, table, stacks, seed, folding), stacks)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=100)
@given(data=st.data(), table=tables(), seed=SEEDS, folding=FOLDING)
@pytest.mark.sweep
def test_a_hand_under_any_mix_of_options(game, data, table, seed, folding):
    rules = replace(load_rules().poker_rules(game), **data.draw(any_options(game)))
    stacks = data.draw(st.integers(2, rules.max_players).flatmap(stacks_for))
    check_winnings(play_and_check(rules, table, stacks, seed, folding), stacks)
