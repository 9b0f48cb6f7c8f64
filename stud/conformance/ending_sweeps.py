"""Generated cases on how a hand ends: a short stub, a common card, and who shows when."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, combinations_with_replacement, groupby, product
from random import Random

from stud.conformance.attempts import listed, tried
from stud.conformance.case import Case
from stud.conformance.codec import decode_table
from stud.conformance.hand_sweeps import rivals_dealt
from stud.conformance.protocol import Json
from stud.conformance.requests import hand_request
from stud.conformance.rival_hands import Hands, deal, strengths
from stud.conformance.scripted_hand import LIMIT_TABLE, ScriptedHand
from stud.engine import poker
from stud.hands.cards import DECK, Card
from stud.hands.high import HAND_SIZE, Category, RankedHand, rank_hand
from stud.hands.low import Low
from stud.hands.orders import LOW, HandOrder
from stud.play.actions import choices, passive_action
from stud.play.positions import in_dealt_order
from stud.play.transcript import Transcript, from_holdings
from stud.spec.books import RuleBook

Strengths = Sequence[RankedHand]

TRIES = 30
ENOUGH_TO_SPARE = 3  # cards in the stub beyond one for each player, under any rule book


def show_orders(book: RuleBook, game: str) -> Iterator[Case]:
    """Each turn at a showdown, after a bet or after checks, and with each seat all-in or none."""
    rules = book.poker_rules(game)
    seats = min(3, rules.max_players)
    for all_in, ending in product((None, *range(seats if seats > 2 else 0)), ("check", "bet")):
        hand = ScriptedHand(book, game, seats, street=1)
        if all_in is not None:
            hand.choose("check", times=all_in)
            hand.go_all_in(LIMIT_TABLE["small_bet"])
        hand.reach(len(rules.streets) - 1)
        hand.choose("check")
        hand.choose(ending)
        hand.finish_round()
        for turn in range(seats - 1):
            id = f"shows.{game}.all-in-{'none' if all_in is None else all_in}.{ending}.turn-{turn}"
            yield (case := Case(id, hand.request("legal-actions")))
            for attempt in tried(case):
                yield from (attempt, listed(attempt))
            hand.choose("show")


def short_stubs(book: RuleBook, game: str) -> Iterator[Case]:
    """Each stub that may be too short for the last street, dealt out and played to the end."""
    rules = book.poker_rules(game)
    *earlier, _ = [street.number for street in rules.streets]
    burns = sum(street.burn for street in rules.streets[:-1])
    for seats in range(2, rules.max_players + 1):
        for count in range(seats - 1):
            ways = {sum(folds): folds for folds in combinations_with_replacement(earlier, count)}
            for folds in ways.values():
                stub = len(DECK) - burns - sum(folds) - (seats - count) * earlier[-1]
                if stub <= seats - count + ENOUGH_TO_SPARE:
                    id = f"stubs.{game}.seats-{seats}.players-{seats - count}.stub-{stub}"
                    yield from _played_out(book, game, id, [*folds, *[None] * (seats - count)])


def _played_out(book: RuleBook, game: str, id: str, folds: list[int | None]) -> Iterator[Case]:
    rules, random = book.poker_rules(game), Random(id)
    random.shuffle(folds)
    transcript = Transcript([poker.start(rules, decode_table(LIMIT_TABLE), [90] * len(folds))])
    for _ in transcript.turns(rivals_dealt(rules, len(folds), random), partial(_action, folds)):
        pass
    whole = _request("play", book, game, transcript)
    yield from (case := Case(id, whole), listed(case))
    actions = whole["actions"]
    end = 1 + max(at for at, action in enumerate(actions) if "cards" in action)
    start = 1 + max(at for at in range(end) if "cards" not in actions[at])
    for name, count in (("before", start), ("after", end)):
        yield Case(f"{id}.{name}", whole | {"op": "legal-actions", "actions": actions[:count]})


def _request(op: str, book: RuleBook, game: str, transcript: Transcript) -> Json:
    request = hand_request(op, book, game, transcript)
    assert request
    return request


def _action(folds: Sequence[int | None], hand: poker.Hand) -> poker.Action:
    """`folds` has each seat's last street. On such a street, a seat that stays makes a bet."""
    legal = {choice.name: choice for choice in choices(hand)}
    leaving = [seat for seat in hand.live_seats if folds[seat] == hand.street.number]
    if hand.round.bettor is not None:
        wanted = "fold" if hand.to_act in leaving else None
    else:
        wanted = "bet" if leaving and hand.to_act not in leaving else None
    choice = legal.get("show") or legal.get(wanted or "")
    return choice.action() if choice else passive_action(hand)


def common_boards(book: RuleBook, game: str) -> Iterator[Case]:
    """Two boards that a common card makes into hands of two kinds, each kind against each."""
    rules, random = book.poker_rules(game), Random(f"common {game}")
    seats, order, last = rules.max_players, rules.opener_order, rules.streets[-1]
    board_size = sum(street.up for street in rules.streets)
    if seats * last.number <= len(DECK) or last.up or board_size != HAND_SIZE - 1:
        return
    for name, weaker, stronger, as_high in _contests(order):
        tries = (_sharing_a_card(order, weaker, stronger, seats, random) for _ in range(TRIES))
        fitting = (each for each in tries if each and (not as_high or _shows(each, as_high)))
        if not (found := next(fitting, None)):
            continue
        common, boards, down = found
        holdings = [in_dealt_order(rules, board, down) for board in boards]
        source = from_holdings(holdings, partial(_the_card, common))
        transcript = Transcript([poker.start(rules, decode_table(LIMIT_TABLE), [90] * seats)])
        id = f"common.{game}.{name}"
        for hand in transcript.turns(source, partial(_action, [None] * seats)):
            if (
                hand.street is last
                and hand.phase is poker.Phase.BETTING
                and not hand.round.checkers
            ):
                yield Case(id, _request("legal-actions", book, game, transcript))
        yield Case(f"{id}.played", _request("play", book, game, transcript))


def _contests(order: HandOrder) -> Iterator[tuple[str, Strengths, Strengths, Category | None]]:
    """A name, the weaker hands, the stronger, and what the best low must be if read for high."""
    ladder = strengths(order, HAND_SIZE)
    kinds = [list(same) for _, same in groupby(ladder, key=lambda hand: hand.category)]
    for weaker, stronger in combinations(kinds, 2):
        yield f"{weaker[0].category}.{stronger[0].category}", weaker, stronger, None
    if order.low:
        sevens, nines = ([h for h in ladder if h.kind is kind] for kind in (Low.SEVEN, Low.NINE))
        yield "low-straight", nines, sevens[:1], Category.STRAIGHT
        yield "low-flush", nines, sevens[1:], Category.FLUSH


def _shows(found: tuple[Card, Hands, Iterator[Card]], category: Category) -> bool:
    common, boards, _ = found
    best = max(boards, key=lambda board: LOW.strength([*board, common]))
    return rank_hand([*best, common]).category is category


def _the_card(card: Card, *_: object) -> list[Card]:
    return [card]


def _sharing_a_card(
    order: HandOrder,
    weaker: Strengths,
    stronger: Strengths,
    seats: int,
    random: Random,
) -> tuple[Card, Hands, Iterator[Card]] | None:
    """A common card, boards of which it makes these two the best, and the rest of the deck."""
    ((common, *one),) = deal(order, HAND_SIZE, [random.choice(stronger)], random) or [[]]
    with_its_rank = [hand for hand in weaker if any(c.rank == common.rank for c in hand.best)]
    for hand in with_its_rank[-1:] + random.sample(with_its_rank, min(len(with_its_rank), 2)):
        (other,) = deal(order, HAND_SIZE, [hand], random, one, tries=4) or [[]]
        if common in other:
            break
    else:
        return None
    boards = [one, [card for card in other if card != common]]
    rest = [card for card in DECK if card not in (*one, *other)]
    for _ in range(TRIES):
        board = random.sample(rest, len(one))
        if len(boards) < seats and order.strength([*board, common]) < hand.strength:
            boards.append(board)
            rest = [card for card in rest if card not in board]
    random.shuffle(boards)
    return (common, boards, iter(rest)) if len(boards) == seats else None
