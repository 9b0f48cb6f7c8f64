"""Errors thrown into random hands, and the engine's rulings against the floor guide's tables."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stud import DECK, IllegalAction, explain, load_rules, parse_cards, poker
from stud.engine.poker.irregular import too_late_for_a_misdeal
from stud.model.values import Model
from stud.spec.formal import theories

BOOKS = theories()["floor"].variables["floor_rules"].domain
TABLE = poker.Table(small_bet=4, big_bet=8, ante=1, bring_in=2)


def rules_of(book):
    return replace(load_rules("roberts").seven_card, floor_rules=book)


def ruling(table, book, **facts):
    return Model(theories()).scope("floor", floor_rules=book, seven_cards=True, **facts)[table]


def errors(hand, deck):
    seats = range(len(hand.seats))
    yield from (poker.CorrectBringIn(), *map(poker.WrongBringIn, seats), *map(poker.Kill, seats))
    if hand.due and isinstance(due := hand.due[0], poker.Deal):
        cards = tuple(card for card in deck if card not in hand.cards_out)[: len(due.cards)]
        yield from (poker.DealExposed(due.seat, cards, cards[:count]) for count in (1, 2))


@settings(max_examples=300)
@given(st.data(), st.sampled_from(BOOKS), st.lists(st.integers(1, 30), min_size=2, max_size=5))
def test_no_error_loses_a_chip_leaks_a_card_or_leaves_the_hand_stuck(data, book, stacks):
    deck = data.draw(st.randoms(use_true_random=True)).sample(DECK, len(DECK))
    table = data.draw(st.sampled_from([TABLE, poker.Table(ante=1)]))
    hand = poker.start(rules_of(book), table, stacks)
    while hand.phase is not poker.Phase.OVER:
        assert sum(hand.stacks) + sum(pot.amount for pot in poker.pots_of(hand)) == sum(stacks)
        assert poker.apply(hand, poker.FouledDeck()).stacks == tuple(stacks)
        hidden = [card for seat in hand.seats if seat.status != "shown" for card in seat.down]
        assert not [card for card in hidden if f"{card}," in repr(poker.view(hand))]
        legal = poker.legal_actions(hand)
        if data.draw(st.integers(0, 4)) == 4:
            with suppress(IllegalAction):
                hand = poker.apply(hand, data.draw(st.sampled_from(list(errors(hand, deck)))))
        elif isinstance(action := data.draw(st.sampled_from(legal)), poker.Deal):
            cards = [card for card in deck if card not in hand.cards_out][: len(action.cards)]
            hand = poker.apply(hand, poker.Deal(action.seat, tuple(cards)))
        else:
            ranged = isinstance(action, poker.BetRange)
            hand = poker.apply(hand, poker.Bet(action.seat, action.least) if ranged else action)
        assert all(map(explain, hand.events))
    assert sum(hand.stacks) == sum(stacks)
    assert min(hand.stacks) >= 0
    assert not [seat for seat in hand.seats if seat.won and not seat.live]


@pytest.mark.parametrize(("book", "both"), list(product(BOOKS, (False, True))))
def test_an_exposed_card_is_played_as_the_guide_rules(book, both):
    cards = parse_cards("2c Ah Kd")
    hand = poker.start(rules_of(book), TABLE, [50] * 3)
    hand = poker.apply(hand, poker.DealExposed(0, cards, cards[: 1 + both]))
    hand = poker.deal_from(hand, DECK[::-1])
    played = (
        "misdeal"
        if hand.phase == "over"
        else "upcard"
        if hand.to_act == 0
        else "upcard-no-bring-in"
        if hand.seats[0].live
        else "dead-hand"
    )
    assert played == ruling("exposed-down-card", book, both=both).removesuffix(
        "-for-both"
    ).removesuffix("-if-alone")


@pytest.mark.parametrize("book", BOOKS)
def test_it_is_too_late_for_a_misdeal_just_when_the_guide_says_so(book):
    first = poker.deal_from(poker.start(rules_of(book), TABLE, [50] * 6), DECK)
    for actions in (
        a for count in range(5) for a in product((poker.Fold, poker.Call), repeat=count)
    ):
        hand = poker.apply(first, poker.BringIn(first.to_act))
        for action in actions:
            hand = poker.apply(hand, action(hand.to_act))
        substantial = len(actions) >= 3 or (len(actions) == 2 and poker.Call in actions)
        ruled = ruling(
            "misdeal", book, two_acted=len(actions) >= 2, substantial=substantial, one_card=False
        )
        assert too_late_for_a_misdeal(hand) == (ruled in ("too-late", "play-on"))
