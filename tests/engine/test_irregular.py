"""Errors thrown into random hands, and the engine's rulings against the floor guide's tables."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from stud import DECK, IllegalAction, explain, load_rules, parse_cards, poker
from stud.engine.poker.dealing import with_cards
from stud.engine.poker.irregular import too_late_for_a_misdeal
from stud.hands.cards import first_repeat, known
from stud.model.evaluation import FormalModel
from stud.play.actions import passive_action
from stud.spec.formal import theories

BOOKS = theories()["floor"].variables["floor_rules"].domain
TABLE = poker.Table(small_bet=4, big_bet=8, ante=1, bring_in=2)
ERRORS = [
    poker.CorrectBringIn, poker.WrongBringIn, poker.Kill, poker.DealAllDown,
    *[poker.DealEarly, poker.WrongBurn, poker.CorrectBurn, poker.DealExposed] * 3,
]  # fmt: skip
HANDS = 25  # for each book and each rule for a short deck


def rules_of(book):
    return replace(load_rules("roberts").seven_card, floor_rules=book)


def ruling(table, book, **facts):
    return FormalModel(theories()).scope(
        "floor", floor_rules=book, seven_cards=True, two_hole_cards=True, **facts
    )[table]


def errors(hand, deck):
    seats = range(len(hand.seats))
    stub = tuple(card for card in deck if card not in hand.cards_out)
    top = stub[0] if stub else None
    yield from (poker.CorrectBringIn(), *map(poker.WrongBringIn, seats), *map(poker.Kill, seats))
    yield from (poker.DealEarly(seat, top, seen=seen) for seat in seats for seen in (False, True))
    yield from (poker.CorrectBurn(), *(poker.CorrectBurn((seat,)) for seat in seats))
    yield from (poker.WrongBurn(()), poker.WrongBurn(stub[:2]))
    if hand.due and isinstance(due := hand.due[0], poker.Deal):
        cards = stub[: len(due.cards)]
        yield from (poker.DealExposed(due.seat, cards, cards[:count]) for count in (1, 2, 3))
        yield poker.DealExposed(due.seat, cards, cards[::2])
        yield poker.DealAllDown(due.seat, cards, cards[0])


def accepted(hand, actions):
    for action in actions:
        with suppress(IllegalAction):
            yield poker.apply(hand, action)


def usual_action(hand, deck, random):
    """Mostly checks and calls, so that a full table reaches the end of the deck."""
    legal = poker.legal_actions(hand)
    passive = [a for a in legal if isinstance(a, poker.Check | poker.Call)]
    action = random.choice(passive if passive and random.random() < 0.85 else legal)
    if isinstance(action, poker.BetRange):
        return poker.Bet(action.seat, action.least)
    return with_cards(action, (card for card in deck if card not in hand.cards_out))


def play_with_errors(book, short_deck, seed):
    """Returns the kinds of event that happened."""
    random, kinds = Random(seed), set()
    deck = random.sample(DECK, len(DECK))
    stacks = [random.choice((3, 9, 30, 200, 200)) for _ in range(random.choice((2, 3, 5, 8, 8)))]
    table = random.choice([TABLE, poker.Table(ante=1)])
    hand = poker.start(replace(rules_of(book), short_deck=short_deck), table, stacks)
    while hand.phase is not poker.Phase.OVER:
        assert sum(hand.stacks) + sum(pot.amount for pot in poker.pots_of(hand)) == sum(stacks)
        assert hand.stub >= 0
        assert not first_repeat(known(hand.cards_out))
        action = None
        if random.random() < (0.5 if hand.phase == "dealing" and hand.street_index else 0.15):
            assert poker.apply(hand, poker.FouledDeck()).stacks == tuple(stacks)
            hidden = [card for seat in hand.seats if seat.status != "shown" for card in seat.down]
            seen = repr(replace(poker.view(hand), events=()))
            assert not [card for card in hidden if f"{card}," in seen or f"{card})" in seen]
            tried = list(errors(hand, deck))
            kind = random.choice(ERRORS)
            tried = [error for error in tried if type(error) is kind]
            action = next(accepted(hand, random.sample(tried, len(tried))), None)
        hand = action or poker.apply(hand, usual_action(hand, deck, random))
        assert all(map(explain, hand.events))
        kinds |= {event.kind for event in hand.events}
        if hand.phase == "showdown":
            assert {len(hand.cards_of(seat)) for seat in hand.live_seats} == {7}
    assert sum(hand.stacks) == sum(stacks)
    assert min(hand.stacks) >= 0
    assert not [seat for seat in hand.seats if seat.won and not seat.live]
    return kinds


@pytest.mark.parametrize("book", BOOKS)
def test_no_error_loses_a_chip_leaks_a_card_or_leaves_the_hand_stuck(book):
    hands = product(("roberts", "players-plus-two", "common-card"), range(HANDS))
    kinds = set().union(*(play_with_errors(book, *hand) for hand in hands))
    assert {"burn-missed", "burned-twice", "killed", "burns-shuffled", "showed"} <= kinds


@pytest.mark.parametrize("book", ["roberts", "wsop-live-2024"])
def test_a_fold_with_no_bet_leaves_the_others_the_cards_that_they_would_have_had(book):
    def fifth_street(first_action):
        hand = poker.deal_from(poker.start(load_rules(book).seven_card, TABLE, [50] * 4), DECK)
        while hand.street_index < 2:
            opens = hand.street_index and not hand.round.checkers and hand.live_seats[3:]
            action = first_action(hand.to_act) if opens else passive_action(hand)
            hand = poker.deal_from(poker.apply(hand, action), DECK)
        return [seat.up for seat in hand.seats]

    assert fifth_street(poker.Fold) == fifth_street(poker.Check)


@pytest.mark.parametrize("burned", [0, 2])
def test_a_wrong_burn_that_is_put_right_gives_the_deal_that_was_due(burned):
    hand = poker.deal_from(poker.start(rules_of("roberts"), TABLE, [50] * 4), DECK)
    while hand.phase == "betting":
        hand = poker.apply(hand, passive_action(hand))
    stub = tuple(card for card in DECK if card not in hand.cards_out)
    wrong = poker.deal_from(poker.apply(hand, poker.WrongBurn(stub[:burned])), DECK)
    assert wrong.seats != poker.deal_from(hand, DECK).seats
    put_right = poker.deal_from(poker.apply(wrong, poker.CorrectBurn()), DECK)
    assert replace(put_right, events=()) == replace(poker.deal_from(hand, DECK), events=())


def before_seventh_street(book, stacks):
    hand = poker.start(rules_of(book), TABLE, stacks)
    while hand.street.number < 7:
        hand = poker.deal_from(hand, DECK[::-1])
        hand = poker.apply(hand, passive_action(hand))
    return poker.apply(hand, poker.Burn())


@pytest.mark.parametrize(
    ("book", "players", "exposed", "all_in"),
    [case for case in product(BOOKS, (2, 3), (0, 1), (False, True)) if case[1] > 2 or not case[3]],
)
def test_a_seventh_card_dealt_up_is_played_as_the_guide_rules(book, players, exposed, all_in):
    stacks = [3 if all_in and seat == exposed else 50 for seat in range(players)]
    hand = before_seventh_street(book, stacks)
    for seat in range(exposed):
        hand = poker.apply(hand, poker.Deal(seat, (None,)))
    hand = poker.apply(hand, poker.DealExposed(exposed, DECK[:1], DECK[:1]))
    hand = poker.deal_from(hand, DECK[::-1])
    facts = {"all_in": all_in, "heads_up": players == 2, "first": not exposed, "betting_left": True}
    ruled = ruling("last-card-up", book, **facts)
    face_up = [number for number, seat in enumerate(hand.seats) if len(seat.up) == 5]
    expected = {"replaced": [], "both-up": [0, 1], "all-up": list(range(players))}
    assert face_up == expected.get(ruled, [exposed])
    may_declare = ruled in ("second-may-declare", "rest-down", "may-declare")
    assert (poker.DeclareAllIn(exposed) in poker.legal_actions(hand)) == may_declare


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
    ruled = ruling("exposed-down-card", book, both=both, another=False, last_up=False)
    assert played == ruled.removesuffix("-for-both").removesuffix("-if-alone")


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
