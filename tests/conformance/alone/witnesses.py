"""Random requests, by which a fault is shown to change an operation's answer.

They are no cases of the suite: they have seeds of their own, other stakes and other players. So
whether a fault can show is never decided by whether the suite sees it.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from stud import load_rules
from stud.conformance import requests
from stud.conformance.case import Case
from stud.conformance.checked_hands import CheckedHands
from stud.conformance.deal_sweeps import deal_request
from stud.conformance.hand_sweeps import rivals_dealt
from stud.conformance.rival_hands import random_rivals
from stud.engine import poker
from stud.hands.cards import DECK
from stud.play.actions import choices, encode_cards, passive_action
from stud.play.transcript import Transcript
from stud.spec.games import STUD_GAMES
from tests.conformance.alone.witness_rounds import in_steps, random_round

_PLAYERS = (
    {"bet": 6, "call": 5, "check": 2, "bring-in": 3, "fold": 1, "show": 4, "muck": 1},
    {"bet": 30, "call": 5, "check": 2, "bring-in": 9, "fold": 2, "show": 2, "muck": 2},
    {"bet": 1, "call": 30, "check": 9, "bring-in": 9, "fold": 0.2, "show": 1, "muck": 0},
)


@cache
def witnesses(house, hands, seed):
    """By operation, lists of cases. Those of one list are moments of one hand, in order."""
    book, random, found = load_rules(house), Random(seed), defaultdict(list)
    games = [game for game in book.games if game in STUD_GAMES]
    for _, game, make in product(range(hands // len(STUD_GAMES)), games, _MAKERS):
        of_the_hand = defaultdict(list)
        for request in filter(None, make(book, game, random)):
            of_the_hand[request["op"]].append(Case("witness", request))
        for op, cases in of_the_hand.items():
            found[op].append(cases)
    for _ in range(hands if "caribbean" in book.games else 0):
        settled = [random_round(book, random) for _ in range(3)]
        found["settle"].append([Case("witness", request) for request in settled])
        found["round"].append([Case("witness", r) for r in in_steps(book, settled[:2], random)])
    return found


def _table(random, structure):
    small = random.choice((2, 3, 4, 6, 7))
    table = poker.Table(
        ante=random.randint(structure != "spread-limit", 4), bring_in=random.randint(1, small)
    )
    table = replace(table, tournament_final=random.random() < 0.2)
    if random.random() < 0.4:
        caps = random.choice(((), ((2, 1), (4, 3)), ((5, 2), (3, 4))))
        drop = random.choice(((0, 0), (2, 0), (3, random.randint(5, 30)), (40, 0)))
        rake = poker.Rake(random.choice((0, 7, 30)), random.choice((None, 5)), caps, *drop)
        table = replace(table, rake=rake)
    match structure:
        case "fixed-limit":
            return replace(table, small_bet=small, big_bet=2 * small)
        case "spread-limit":
            return replace(table, spread=(random.randint(1, small), small + random.randint(0, 5)))
        case "pot-limit":
            return replace(table, pot_limit=True, pot_unit=random.choice((None, 4)))
    return table


def _hand(book, game, random):
    rules = replace(book.poker_rules(game), deal_after_free_fold=False)
    seats, weights = min(random.choice((2, 2, 3, 3, 3, 4, 5)), rules.max_players), _PLAYERS
    if random.random() < 0.06:
        seats, weights = rules.max_players - random.choice((0, 0, 1)), _PLAYERS[-1:]
    stacks = [
        random.choice((70, 70, random.randint(1, 9), random.randint(4, 30))) for _ in range(seats)
    ]
    table = _table(random, random.choice(("fixed-limit", *STUD_GAMES[game].structures)))
    transcript, weight = Transcript([poker.start(rules, table, stacks)]), random.choice(weights)

    def player(hand):
        legal = choices(hand)
        (choice,) = random.choices(legal, [weight[each.name] for each in legal])
        wagers = choice.wagers[:12] or [None]
        return choice.action(random.choice((wagers[0], wagers[0], wagers[-1], *wagers[1:2])))

    for hand in transcript.turns(rivals_dealt(rules, seats, random), player):
        yield requests.opening_request(book, game, hand)
    yield requests.pots_request(book, game, transcript.hand)
    whole = requests.hand_request("play", book, game, transcript)
    deals = [at for at, action in enumerate(whole["actions"]) if "cards" in action]
    earlier, later = (whole["actions"][at] for at in (random.choice(deals[:seats]), deals[-1]))
    twice = [*whole["actions"][: deals[-1]], later | {"cards": earlier["cards"][:1]}]
    odd = random.choice(
        ({"actions": twice}, {"actions": [], "stacks": [9] * random.randint(7, 10)})
    )
    yield from (whole | odd, whole | odd | {"op": "legal-actions"})
    for count, action in enumerate(whole["actions"]):
        so_far = whole["actions"][:count]
        if count and ("cards" not in action or "cards" not in so_far[-1]):
            yield whole | {"op": "legal-actions", "actions": so_far}
        if "cards" not in action and random.random() < 0.4:
            stray = whole | {"actions": [*so_far, _stray(action, seats, random)]}
            yield from (stray, stray | {"op": "legal-actions"})
    yield whole


def _all_ins(book, game, random):
    """One round, of the first street or the second, in which some seats run out of chips."""
    rules, street = book.poker_rules(game), random.randint(0, 1)
    table = _table(random, random.choice(("fixed-limit", *STUD_GAMES[game].structures)))
    stacks = [60, 60, *(table.ante + table.bring_in + random.randint(1, 9) for _ in range(2))]
    stacks = stacks[: rules.max_players]
    transcript = Transcript([poker.start(rules, table, random.sample(stacks, len(stacks)))])

    def player(hand):
        bet = next((choice for choice in choices(hand) if choice.name == "bet"), None)
        short = hand.seats[hand.to_act].stack < 15
        if not bet or hand.street_index < street or random.random() > (0.8 if short else 0.4):
            return passive_action(hand)
        return bet.action(bet.most if short else bet.least)

    deck = random.sample(DECK, len(DECK))
    for hand in transcript.turns(lambda _, __, count: [deck.pop() for _ in range(count)], player):
        if hand.street_index > street or hand.phase is not poker.Phase.BETTING:
            return
        if len(hand.betting_seats) < len(stacks):
            yield requests.hand_request("legal-actions", book, game, transcript)
            more = random.choice((0, 1, 1, 2)) * hand.round.sizes[0] or random.randint(1, 5)
            wager = poker.Bet(hand.to_act, hand.price + more)
            yield requests.hand_request("play", book, game, transcript, wager)


def _raising_war(book, game, random):
    """Two or three seats raise as often as they may on one street, and one may drop out."""
    rules = book.poker_rules(game)
    table = _table(random, random.choice(("fixed-limit", "fixed-limit", "spread-limit")))
    table = replace(table, tournament_final=random.random() < 0.5)
    street = random.choice((0, len(rules.streets) - 1))
    transcript = Transcript([poker.start(rules, table, [150] * random.randint(2, 3))])

    def player(hand):
        legal = {choice.name: choice for choice in choices(hand)}
        wanted = random.choice(("fold", *["bet"] * 9)) if hand.street_index == street else None
        return legal[wanted].action() if wanted in legal else passive_action(hand)

    deck = random.sample(DECK, len(DECK))
    for hand in transcript.turns(lambda _, __, count: [deck.pop() for _ in range(count)], player):
        if (
            hand.street_index > street
            or hand.phase is not poker.Phase.BETTING
            or hand.round.bets > 5
        ):
            return
        if hand.round.bets > 2:
            yield requests.hand_request("legal-actions", book, game, transcript)
            wager = poker.Bet(hand.to_act, hand.price + hand.round.sizes[0])
            yield requests.hand_request("play", book, game, transcript, wager)


def _stray(action, seats, random):
    """Something else in place of the action, which is mostly not allowed."""
    seat = random.choice((action["seat"], random.randrange(seats)))
    if action["do"] in ("show", "muck"):
        return {"do": random.choice(("show", "muck")), "seat": seat}
    do = random.choice(("fold", "check", "call", "bring-in", "bet", "bet"))
    wager = {"to": max(1, action.get("to", 6) + random.randint(-2, 3))} if do == "bet" else {}
    return {"do": do, "seat": seat, **wager}


def _read_outright(book, game, random):
    """These cost little, so there are several for each hand that is played."""
    rules, size = book.poker_rules(game), STUD_GAMES[game].hand_size
    for _ in range(6):
        hands = random_rivals(random.choice(rules.pot_orders), size, random.randint(2, 3), random)
        if not hands[1:]:
            continue
        spelt = [*map(encode_cards, hands)]
        yield requests.compare_request(*(_miswritten(hand, random) for hand in spelt), game=game)
        paid = random.randint(2, 9)
        seats = [{"paid": paid, "ante": 1, "all_in": False, "cards": c} for c in (*spelt, None)]
        yield requests.new_request("divide-pots", book, game, seats=seats)
        if random.random() < 0.5:
            yield CheckedHands(book, game).shown("", hands[:2], all_in=True).request
    if rules.pot_orders[0].low:  # five cards make lows that seven cannot, such as three of a kind
        lows = [random_rivals(rules.pot_orders[0], 5, 1, random)[0] for _ in range(2)]
        yield requests.compare_request(*map(encode_cards, lows), game=game)
    for _ in range(3):
        boards = random_rivals(rules.opener_order, random.randint(2, 4), 3, random)
        yield requests.new_request("first-to-act", book, game, boards=[*map(encode_cards, boards)])
    near = DECK[(at := random.randrange(len(DECK) - 5)) : at + 8]
    yield requests.new_request("bring-in", book, game, upcards=encode_cards(random.sample(near, 4)))
    streets = [street.number for street in rules.streets]
    for at, seats in ((random.randrange(len(streets)), random.randint(2, 7)), *[(-1, 8)] * 3):
        count = random.randint(0, seats - 2) if at else 0
        folded = [*(random.choice(streets[:at]) for _ in range(count)), *[None] * (seats - count)]
        yield deal_request(book, game, streets[at], random.sample(folded, seats))


def _miswritten(hand, random):
    """Now and then with its tens as `10`, or with a card twice."""
    chance = random.random()
    if chance < 0.01:
        return [*hand[1:], hand[-1]]
    return [card.replace("T", "10") for card in hand] if chance < 0.1 else hand


_MAKERS = (_read_outright, _hand, _raising_war, _all_ins, _all_ins, _all_ins)
