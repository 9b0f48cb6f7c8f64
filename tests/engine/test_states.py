"""The engine assigns to working copies, and no caller may ever hold one."""

import copy
import pickle
from dataclasses import FrozenInstanceError, fields, is_dataclass
from random import Random

import pytest

from stud import DECK, IllegalAction, caribbean, load_rules, poker
from tests.engine import recording


def parts_of(value):
    """Every dataclass in a state, but for its rules."""
    if isinstance(value, tuple):
        for item in value:
            yield from parts_of(item)
    elif is_dataclass(value) and not isinstance(value, poker.Rules | caribbean.Rules):
        yield value
        for field in fields(value):
            part = getattr(value, field.name)
            assert not isinstance(part, list | set | dict), field.name
            yield from parts_of(part)


def assert_frozen(state):
    for part in parts_of(state):
        for field in fields(part)[:1]:
            with pytest.raises(FrozenInstanceError):
                setattr(part, field.name, None)


@pytest.mark.parametrize(
    ("engine", "game", "play"),
    [
        (poker, "seven_card", recording.play_stud),
        (caribbean, "caribbean", recording.play_caribbean),
    ],
)
def test_a_state_is_frozen_throughout_and_no_action_changes_it(monkeypatch, engine, game, play):
    def guarded(function):
        def call(state, argument):
            before = pickle.dumps(state)
            try:
                after = function(state, argument)
            finally:
                assert pickle.loads(before) == state
            assert_frozen(after)
            assert_frozen(engine.view(after))
            return after

        return call

    monkeypatch.setattr(engine, "apply", guarded(engine.apply))
    monkeypatch.setattr(engine, "deal_from", guarded(engine.deal_from))
    rules, random = getattr(load_rules("wsop-tournament-2024"), game), Random(1)
    for _ in range(8):
        play(rules, random, [])


def started():
    return poker.start(load_rules().seven_card, poker.Table(small_bet=4, big_bet=8), [50, 50])


def test_equal_states_are_one_key_and_survive_copying():
    first, second = (poker.deal_from(started(), DECK) for _ in range(2))
    assert len({first, second, copy.deepcopy(first), started()}) == 2
    assert type(first) is poker.Hand


@pytest.mark.parametrize("name", ["phase", "stacks", "note"])
def test_no_name_can_be_set_or_deleted_be_it_a_field_a_property_or_new(name):
    with pytest.raises(FrozenInstanceError):
        setattr(started(), name, None)
    with pytest.raises(FrozenInstanceError):
        delattr(started(), name)


def test_a_refusal_is_what_apply_raises():
    hand = poker.deal_from(started(), DECK)
    assert poker.refusal(hand, poker.BringIn(0)) is None
    with pytest.raises(IllegalAction) as raised:
        poker.apply(hand, poker.Fold(0))
    assert str(poker.refusal(hand, poker.Fold(0))) == str(raised.value)


def test_dealing_from_too_short_a_deck_is_refused():
    with pytest.raises(IllegalAction, match="wrong-card-count"):
        poker.deal_from(started(), DECK[:5])


def test_a_card_that_is_twice_in_the_deck_is_never_dealt_twice():
    hand = poker.deal_from(started(), [DECK[0], *DECK])
    assert hand.cards_out == list(DECK[:6])


def test_a_seat_keeps_its_cards_in_the_order_dealt():
    hand = started()
    while hand.phase is not poker.Phase.SHOWDOWN:
        hand = poker.deal_from(hand, DECK)
        legal = poker.legal_actions(hand)
        stay = next(a for a in legal if isinstance(a, poker.BringIn | poker.Check | poker.Call))
        hand = poker.apply(hand, stay)
    seat = hand.seats[0]
    assert list(seat.cards) == sorted(seat.cards)  # as the deck is
    assert (seat.down, seat.up) == (seat.cards[:2] + seat.cards[6:], seat.cards[2:6])
