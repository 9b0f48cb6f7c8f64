"""Random rounds of Caribbean Stud for `witnesses`, with now and then something not allowed."""

from stud.conformance.caribbean_codec import MOST_PLAIN_HANDS, additions, encode_spot
from stud.conformance.caribbean_sweeps import allowed_ante
from stud.conformance.reference import rule_on
from stud.conformance.requests import settle_request
from stud.conformance.rival_hands import random_rivals
from stud.conformance.round_codec import decode_step, steps_of, steps_request
from stud.engine import caribbean
from stud.hands.cards import DECK, parse_cards
from stud.hands.orders import HIGH

_NEAR_THE_BORDER = [
    parse_cards(text) for text in ("Ac Kd 4h 3s 2c", "Ah Qs Jc Td 9c", "2d 2h 5s 4c 3d")
]


def random_round(book, random):
    """A request for `settle`."""
    added = [k for k in ("live_table", "meter") if k in additions(book) and random.random() < 0.5]
    live = "live_table" in added
    rules = book.caribbean_rules(live=True) if live else book.caribbean
    most = rules.max_hands if live else min(rules.max_hands, MOST_PLAIN_HANDS)
    count = random.choices((1, random.randint(1, most), most, most + 1), (12, 12, 3, 1))[0]
    hands = random_rivals(HIGH, 5, min(count + 1, 3), random)
    border = random.choice(_NEAR_THE_BORDER)
    if random.random() < 0.15 and not {*border} & {card for hand in hands[1:] for card in hand}:
        hands[0] = list(border)
    stub = random.sample(rest := [c for c in DECK if all(c not in h for h in hands)], len(rest))
    hands += [[stub.pop() for _ in range(5)] for _ in range(count + 1 - len(hands))]
    dealer, *hands = hands
    if random.random() < 0.15:  # so that the upcard makes the first hand
        dealer[0], hands[0][0] = hands[0][0], dealer[0]
    eager = random.random() < 0.2
    spots = [_spot(book, rules, hand, stub, eager, random) for hand in hands]
    return settle_request(book, spots, dealer, random.randrange(10**7), added)


def _spot(book, rules, hand, stub, eager, random):
    ante, stakes, exchange = allowed_ante(book, random.randint(300, 9000)), {}, None
    for bet in (bet for bet in rules.side_bets.values() if random.random() < 0.6):
        most = bet.most or 2 * bet.least
        stakes[bet.id] = random.choices((bet.least, most, most + 1, bet.least - 1), (20, 20, 1, 1))[
            0
        ]
    if rules.exchange and (eager or random.random() < 0.3):
        allowed = len(rules.exchange.fees)
        count = random.choices(
            (random.randint(1, allowed), allowed, min(allowed + 1, 5)), (9, 9, 1)
        )[0]
        # An empty stub is made up from the discards, which is not allowed.
        drawn = [stub.pop() if stub else card for card in hand[:count]]
        stub[:0] = hand[:count]
        exchange = hand[:count], drawn
        if random.random() < 0.5 and not eager:  # the hand that was meant is made by the draw
            del stub[:count]
            hand, exchange = [*drawn, *hand[count:]], exchange[::-1]
    return encode_spot(ante, hand, stakes, eager or random.random() < 0.8, exchange)


def in_steps(book, settled, random):
    """Requests for `round`: those rounds one after the other, with stray steps among their own."""
    live = book.caribbean.live or any("live_table" in each["rules"] for each in settled)
    first = settled[0]["spots"][0]["ante"]
    balance = None if live else random.choice((None, 10**9, 10**9, 3 * first, 2 * first, first))
    taken = []
    for action in _with_strays(book, settled, balance is not None, random):
        steps = [*taken, action]
        request = steps_request(book, steps, settled[0]["meter"], live=live, balance=balance)
        answer = rule_on(request).answer
        if "refused" not in answer:
            taken.append(action)
        if answer.get("phase") == "settled" or random.random() < 0.4:
            yield request


def _with_strays(book, settled, buttons, random):
    for request in settled:
        actions, spot = [*map(decode_step, steps_of(request))], random.randrange(2)
        strays = [
            *(caribbean.Fold(spot), caribbean.VoidHand(spot), caribbean.KillHand(spot)),
            *(caribbean.VoidRound(), caribbean.Ante(spot, 0), caribbean.SideBet(spot)),
            caribbean.Ante(spot, allowed_ante(book, 9900)),
            caribbean.Deal((), next(a.dealer for a in actions if isinstance(a, caribbean.Deal))),
            *([caribbean.ReBet(), caribbean.Clear()] * 2 if buttons else ()),
        ]
        for action in actions:
            while random.random() < 0.2:
                yield random.choice(random.choice((strays, strays, actions)))
            yield action
        if buttons and random.random() < 0.5:
            yield from random.sample([caribbean.ReBet(), caribbean.Clear(), *actions[:1]], 3)
