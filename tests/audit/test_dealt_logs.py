"""Logs of rounds that the engine dealt at linked tables: none is accused until it is changed."""

from random import Random

import pytest

from stud import caribbean
from stud.hands.cards import DECK, parse_cards
from tests.audit.live_logs import LIVE_HOUSE, audited, job_for

HOUSES = [
    "",
    str(LIVE_HOUSE),
    'france-2007\nmin-ante = 25\nexchange = { fees = [1], when = "with-the-backbet" }',
    f"{LIVE_HOUSE}\nfolded-hand-collects = true\nside-bets.extra = {{ stake = 2, lost-if = "
    '["beaten"], pays = { pair = 1, flush = 9 }, envy = { pair = 3 } }',
]
EXCHANGE_COLUMNS = [("dealt", "fee"), ("discards", "drawn"), ("discards",), ("fee",)]
JACKPOT_HANDS = [parse_cards("9h 8h 7h 6h 5h"), parse_cards("As Ks Qs Js Ts")]


def dealt_round(rules, jackpot, random, luck):
    table = caribbean.start(rules, 0, jackpot)
    seats = random.randint(1, rules.max_hands)
    for spot in range(seats):
        table = caribbean.apply(table, caribbean.Ante(spot, random.choice([2500, 4000])))
        for bet in rules.side_bets:
            if random.random() < 0.7:
                table = caribbean.apply(table, caribbean.SideBet(spot, bet))
    top = [card for hand in JACKPOT_HANDS if random.random() < luck for card in hand]
    deck = top + [card for card in random.sample(DECK, len(DECK)) if card not in top]
    *hands, dealer = (tuple(deck[5 * n : 5 * n + 5]) for n in range(seats + 1))
    table = caribbean.apply(table, caribbean.Deal(tuple(hands), dealer))
    while (spot := table.to_act) is not None:
        if (counts := caribbean.exchange_counts(table)) and random.random() < 0.4:
            discards = random.sample(table.spots[spot].cards, random.choice(counts))
            table = caribbean.exchange_from(table, discards, deck)
        else:
            table = caribbean.apply(table, random.choice([caribbean.Play, caribbean.Fold])(spot))
    return table


def dealt_rows(house, random, rounds):
    """Tables A and B are in the log. C is not, and feeds the same meter."""
    rules = job_for(house).auditor.book.caribbean_rules(live=True)
    jackpot, numbers = caribbean.Jackpot(5_000_000, 1_000_000, 50), dict.fromkeys("ABC", 0)
    for name in random.choices("ABC", k=rounds):
        table, meter = dealt_round(rules, jackpot, random, 0.15 * (name != "C")), jackpot.meter
        jackpot, numbers[name] = table.jackpot, numbers[name] + 1
        for spot in (spot for spot in table.spots if spot.ante and name != "C"):
            sums = {"ante": spot.ante, "net": spot.net, "fee": spot.fee, "meter": meter}
            sums |= {bet: spot.placed(bet).stake for bet in rules.side_bets}
            cards = {"player": spot.cards, "dealer": table.dealer, "dealt": spot.dealt}
            cards |= {"discards": spot.discards, "drawn": {*spot.cards} - {*spot.dealt}}
            yield {
                "table": name,
                "round": numbers[name],
                "decision": "play" if spot.backbet else "fold",
                **{key.replace("jackpot", "jackpot bet"): n / 100 for key, n in sums.items()},
                **{key: " ".join(map(repr, held)) for key, held in cards.items()},
            }


def audit(house, rows, columns):
    names = [n for n in rows[0] if n in columns or n not in ("dealt", "discards", "drawn", "fee")]
    lines = (",".join(str(row[name]) for name in names) for row in rows)
    return audited(house, ",".join(names), *lines)


@pytest.mark.parametrize("house", range(len(HOUSES)))
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(1, 6))]
)
def test_a_dealt_log_passes_until_its_results_are_changed(house, seed):
    house, random = HOUSES[house], Random(seed)
    rows = list(dealt_rows(house, random, 12))
    for columns in EXCHANGE_COLUMNS:
        whole = house and columns in EXCHANGE_COLUMNS[:2]  # the default book states no contribution
        verdicts = {finding.verdict for finding in audit(house, rows, columns)}
        assert verdicts <= ({"ok"} if whole else {"ok", "incomplete"})
    overpaid = [{**row, "net": round(row["net"] + 8.5, 2)} for row in rows]
    assert {f.verdict for f in audit(house, overpaid, ("dealt",))} == {"violation"}
