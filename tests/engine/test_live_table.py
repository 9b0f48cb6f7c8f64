"""Random rounds at a live table with side bets and an exchange."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from stud import DECK, caribbean, explain, load_rules
from stud.hands.cards import first_repeat, known
from stud.spec.clauses import clauses

SAMPLE = load_rules(Path(__file__).parents[2] / "docs/examples/live-house.toml").caribbean
FRANCE = load_rules("france-2007").caribbean
WITH_THE_BACKBET = replace(FRANCE, exchange=caribbean.ExchangeTerms((1,), "with-the-backbet"))


def a_round(rules, random):
    """Every state of a round, from the deal on."""
    table, deck = caribbean.start(rules), random.sample(DECK, len(DECK))
    for spot in random.sample(range(7), random.randint(1, 7)):
        table = caribbean.apply(table, caribbean.Ante(spot, 500 * random.randint(1, 4)))
        for bet in rules.side_bets:
            if random.random() < 0.7:
                table = caribbean.apply(table, caribbean.SideBet(spot, bet))
    yield (table := caribbean.deal_from(table, deck))
    while table.phase is caribbean.Phase.DECIDING:
        action = random.choice(caribbean.legal_actions(table))
        if isinstance(action, caribbean.Exchange):
            count = random.choice(caribbean.exchange_counts(table))
            discards = random.sample(table.spots[action.spot].cards, count)
            yield (table := caribbean.exchange_from(table, discards, deck))
        else:
            yield (table := caribbean.apply(table, action))


@pytest.mark.parametrize("rules", [SAMPLE, FRANCE, WITH_THE_BACKBET])
def test_a_round_keeps_its_cards_apart_its_sums_whole_and_its_secrets(rules):
    random = Random(0)
    for _ in range(80):
        for table in a_round(rules, random):
            assert first_repeat(table.cards_out) is None
            assert all(explain(event) and event.clause in clauses() for event in table.events)
            viewer = random.randrange(7)
            seen = caribbean.view(table, viewer)
            assert seen.spots[viewer] == table.spots[viewer]
            if table.phase is caribbean.Phase.DECIDING:
                own = table.spots[viewer]
                assert {*known(seen.cards_out)} == {table.dealer[0], *own.cards, *own.dealt}
                told = {
                    card for card in DECK if f" {card!r}" in repr(seen.events).replace("(", " ")
                }
                assert told <= {table.dealer[0]}
        assert table.balance == sum(spot.net for spot in table.spots)


@pytest.mark.parametrize("rules", [SAMPLE, FRANCE, WITH_THE_BACKBET])
def test_hands_that_stay_face_down_are_paid_the_same_and_no_event_names_their_cards(rules):
    hidden = 0
    for seed in range(150):
        down, up = (
            [*a_round(replace(rules, face_down_if_no_hand=value), Random(seed))][-1]
            for value in (True, False)
        )
        assert (down.spots, down.jackpot) == (up.spots, up.jackpot)
        told = [event.data.get("cards", ()) for event in down.events]
        for spot, seen in zip(down.spots, caribbean.view(down).spots, strict=True):
            if spot.outcome is caribbean.Outcome.NO_QUALIFICATION and None in seen.cards:
                hidden += 1
                assert all({*cards}.isdisjoint(spot.cards) for cards in told)
            elif spot.outcome is caribbean.Outcome.NO_QUALIFICATION:
                assert any(bet.returned for bet in spot.side_bets)
            elif spot.backbet:
                assert seen.cards == spot.cards
    assert hidden > 50


def test_a_live_table_is_dealt_one_card_at_a_time_with_the_dealers_last_face_up():
    table = caribbean.start(FRANCE)
    for spot in (5, 1):
        table = caribbean.apply(table, caribbean.Ante(spot, 500))
    table = caribbean.deal_from(table, DECK)
    assert (table.spots[1].cards, table.spots[5].cards) == (DECK[0:15:3], DECK[1:15:3])
    assert table.dealer == (DECK[14], *DECK[2:12:3])
