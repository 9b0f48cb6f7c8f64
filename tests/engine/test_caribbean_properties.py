"""Round after round of Caribbean Stud, with balances that run short."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stud import DECK, IllegalAction, caribbean, explain, load_rules
from stud.engine.caribbean import Ante, AnteRange, Clear, Deal, Fold, Phase, Play, ReBet, SideBet
from stud.hands.cards import first_repeat
from stud.spec.clauses import clauses

OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "max_hands": st.integers(1, 3),
        "min_ante": st.just(200),
        "max_ante": st.just(500),
        "max_payout": st.just(1000),
        "jackpot_bet": st.just(
            replace(load_rules().caribbean.jackpot_bet, lost_if=frozenset(["folded"]))
        ),
    },
)


def shuffled(random):
    """Often suited and in order, so that the jackpot is really won."""
    if random.random() < 0.5:
        return random.sample(DECK, len(DECK))
    top = random.choice([9, 14, 14])
    return sorted(DECK, key=lambda card: (not top - 5 < card.rank <= top, card.suit))


def take(table, action, random):
    if isinstance(action, Deal):
        return caribbean.deal_from(table, shuffled(random))
    return caribbean.apply(table, action)


def check_listing(table, random):
    listed = caribbean.legal_actions(table)
    ranges = [action for action in listed if isinstance(action, AnteRange)]
    amounts = [-1, 0, 1, 199, 200, 500, 501, table.balance, table.balance + 1]
    tried = [Deal(), ReBet(), Clear()]
    for spot in range(-1, 4):
        tried += [SideBet(spot), Play(spot), Fold(spot), *(Ante(spot, to) for to in amounts)]
    for action in tried:
        in_range = isinstance(action, Ante) and any(
            r.spot == action.spot and r.least <= action.to <= r.most for r in ranges
        )
        if action in listed or in_range:
            take(table, action, random)
        else:
            with pytest.raises(IllegalAction) as refusal:
                take(table, action, random)
            assert refusal.value.clause in clauses()
            assert explain(refusal.value)


@settings(max_examples=120)
@given(options=OPTIONS, balance=st.integers(0, 4000), seed=st.integers(0, 2**32))
def test_rounds_keep_the_books_straight(options, balance, seed):
    random = Random(seed)
    rules = replace(load_rules().caribbean, **options)
    table = caribbean.start(rules, balance, caribbean.Jackpot(123_457, 5000, 70))
    decisions = 0
    for _ in range(40):
        check_listing(table, random)
        if not (listed := caribbean.legal_actions(table)):
            assert table.phase is not Phase.DECIDING
            break
        action = Deal() if Deal() in listed and random.random() < 0.3 else random.choice(listed)
        if isinstance(action, AnteRange):
            action = Ante(action.spot, random.randint(action.least, min(action.most, 1500)))
        table = take(table, action, random)

        assert all(explain(event) and event.clause in clauses() for event in table.events)
        assert table.balance == balance + sum(spot.net for spot in table.spots) >= 0
        assert table.jackpot.meter >= 0
        assert first_repeat([*table.dealer, *(c for s in table.spots for c in s.cards)]) is None
        if table.phase is Phase.DECIDING:
            assert caribbean.view(table).dealer == (table.dealer[0], None, None, None, None)
            assert not any(f"{card!r}," in repr(table.events) for card in table.dealer[1:])
            assert (decisions := decisions + 1) <= len(table.anted_spots)
        if table.phase is Phase.SETTLED:
            assert all(spot.outcome for spot in table.spots if spot.ante)
            balance, decisions = table.balance, 0
