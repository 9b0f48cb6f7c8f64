"""Seeded whole hands between close rivals, with short stacks, for the rules that meet in them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from stud.conformance import requests
from stud.conformance.attempts import tried
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.rival_hands import Hands, by_kind, deal, random_rivals
from stud.engine import poker
from stud.engine.poker import Phase
from stud.hands.cards import DECK, Card
from stud.hands.high import HAND_SIZE
from stud.play.actions import choices, encode_cards
from stud.play.transcript import CardSource, Transcript
from stud.spec.books import RuleBook
from stud.spec.games import stud_game

HANDS = 20  # in each structure, and three times as many in fixed limit
FULL_TABLES = 8
SHARED_POTS = 200

_TABLES = {
    "fixed-limit": poker.Table(small_bet=5, big_bet=10),
    "spread-limit": poker.Table(spread=(3, 9)),
    "pot-limit": poker.Table(pot_limit=True),
    "no-limit": poker.Table(),
}
# How often each action is chosen, against the others that are legal.
_EAGER = {"bet": 5, "call": 9, "check": 4, "bring-in": 5, "fold": 1, "show": 5, "muck": 1}
_PASSIVE = {"call": 1, "check": 1, "bring-in": 1, "show": 1}


def whole_hands(book: RuleBook, game: str) -> Iterator[Case]:
    rules = book.poker_rules(game)
    for structure in stud_game(game).structures:
        for number in range(1, 1 + HANDS * (3 if structure == "fixed-limit" else 1)):
            random = Random(id := f"hands.{game}.{structure}.{number}")
            seats = random.randint(2, min(rules.max_players, 5))
            stacks = [random.choice((90, random.randint(1, 4), *random.sample(range(3, 40), 3)))
                      for _ in range(seats)]  # fmt: skip
            table = replace(_TABLES[structure], ante=random.randint(1, 3), bring_in=2)
            if random.random() < 0.2:
                table = replace(table, rake=poker.Rake(10, random.choice((None, 3))))
            yield from _hand(book, game, id, table, stacks, _EAGER, random)
    table = replace(_TABLES["fixed-limit"], ante=1, bring_in=2)
    for number in range(1, 1 + FULL_TABLES):
        random = Random(id := f"hands.{game}.full-table.{number}")
        yield from _hand(book, game, id, table, [90] * rules.max_players, _PASSIVE, random)


def _hand(
    book: RuleBook,
    game: str,
    id: str,
    table: poker.Table,
    stacks: Sequence[int],
    weights: dict[str, int],
    random: Random,
) -> Iterator[Case]:
    """How it ends, its pots, one turn of its betting, and the start of its last stage."""
    rules = replace(book.poker_rules(game), deal_after_free_fold=False)
    source = rivals_dealt(rules, len(stacks), random)
    transcript = Transcript([poker.start(rules, table, stacks)])
    turns = [
        (len(transcript.actions), hand)
        for hand in transcript.turns(source, partial(_action, weights, random))
    ]
    whole = requests.hand_request("play", book, game, transcript)
    assert whole
    yield Case(f"{id}.played", whole)
    if pots := requests.pots_request(book, game, transcript.hand):
        yield Case(f"{id}.pots", pots)
    betting = [count for count, hand in turns if hand.phase is Phase.BETTING]
    showing = [count for count, hand in turns if hand.phase is Phase.SHOWDOWN]
    last = [count for count, hand in turns if hand.street is rules.streets[-1]]
    asked = {*random.sample(betting, min(len(betting), 2)), *showing[:2], *last[:1]}
    to_try = random.choice(sorted(asked)) if asked else None
    for count in sorted(asked):
        so_far = Transcript(transcript.hands[: count + 1], transcript.actions[:count])
        request = requests.hand_request("legal-actions", book, game, so_far)
        assert request
        yield (case := Case(f"{id}.turn-{len(request['actions'])}", request))
        if count == to_try:
            yield from tried(case)


def _action(weights: dict[str, int], random: Random, hand: poker.Hand) -> poker.Action:
    legal = choices(hand)
    (choice,) = random.choices(legal, [weights.get(each.name, 0) for each in legal])
    wagers = choice.wagers[:15] or [None]
    return choice.action(random.choice((wagers[0], wagers[-1], random.choice(wagers))))


def rivals_dealt(rules: poker.Rules, seats: int, random: Random) -> CardSource:
    """Close rivals in up to five of the seats, and any cards in the others."""
    holdings = _rivals(rules, min(seats, 5), random)
    holdings += [[] for _ in range(seats - len(holdings))]
    random.shuffle(holdings)
    deck = random.sample(DECK, len(DECK))

    def source(hand: poker.Hand, seat: int | None, count: int) -> list[Card]:
        out = set(hand.cards_out)
        own = [] if seat is None else holdings[seat][len(hand.seats[seat].cards) :][:count]
        if own and out.isdisjoint(own):
            return own
        # A full table may need a card that a rival is due. It then takes one that is due last.
        due = {card: at for live in hand.live_seats for at, card in enumerate(holdings[live])}
        left = (card for card in deck if card not in out)
        return sorted(left, key=lambda card: (card in due, -due.get(card, 0)))[:count]

    return source


def _rivals(rules: poker.Rules, count: int, random: Random) -> Hands:
    """Often as many equal hands as the deck has, so that odd chips have to be given."""
    order, size = random.choice(rules.pot_orders), sum(s.down + s.up for s in rules.streets)
    if random.random() < 0.5:
        return random_rivals(order, size, count, random)
    unpaired = [
        kind for kind in by_kind(order, size) if len({c.rank for c in kind[0].best}) == HAND_SIZE
    ]
    hand = random.choice(random.choice(unpaired))
    equals = deal(order, size, [hand] * min(count, random.randint(2, 4)), random) or []
    rest = random.sample([c for c in DECK if not any(c in cards for cards in equals)], size)
    return [*equals, rest][:count]


def shared_pots(book: RuleBook, game: str) -> Iterator[Case]:
    """Side pots, short antes, dead chips and odd chips, for `divide-pots`."""
    rules = book.poker_rules(game)
    for number in range(1, 1 + SHARED_POTS):
        random = Random(id := f"shares.{game}.{number}")
        hands: list[list[Card] | None] = [*_rivals(rules, min(rules.max_players, 4), random)]
        if not hands[1:]:
            continue
        most, live = random.randint(8, 30), len(hands)
        hands += [None] * random.randint(0, min(2, rules.max_players - live))
        seats: list[Json] = []
        for at, cards in enumerate(hands):
            # Two live seats pay the most, so that no bet is uncalled.
            paid = most if at < 2 else random.choice((most, random.randint(1, most)))
            paid = paid if cards else max(paid, 3)
            all_in = bool(cards) and (paid < most or random.random() < 0.2)
            held = cards and encode_cards(cards)
            seats.append({"paid": paid, "ante": min(paid, 3), "all_in": all_in, "cards": held})
        random.shuffle(seats)
        yield Case(id, requests.new_request("divide-pots", book, game, seats=seats))
