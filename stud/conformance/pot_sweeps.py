"""Generated cases on dividing pots where a low can win, and on what the house takes."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, permutations
from random import Random

from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.requests import hand_request, new_request
from stud.conformance.scripted_hand import LIMIT_TABLE, ScriptedHand
from stud.engine import poker
from stud.hands.cards import DECK, Card
from stud.play.actions import choices, encode_cards, passive_action
from stud.play.transcript import Transcript, from_holdings
from stud.spec.books import RuleBook
from stud.spec.games import stud_game

# The ranks of hands that, in twos and threes, scoop, split, quarter, and tie one way or both.
_CAST = (
    "A2345QK",  # the wheel
    "A234567",  # the wheel, and a higher straight
    "34567JQ",  # that straight, and a worse low
    "A2468TT",  # an eight
    "A2468JJ",  # the same eight, and a higher pair
    "3579AKK",  # no low
    "89TJQ99",  # no low, and the best high
)
# One low, and three highs without one. Two of the four go all-in, for different sums.
_ONE_LOW = ("A2468TT", "3579AKK", "3579KQQ", "3579QJJ")
_PAID, _SHORT = 12, 5
_PLAYED_TABLE = poker.Table(small_bet=4, big_bet=8, ante=1, bring_in=2)

_CAPS = [{"players": 2, "cap": 1}, {"players": 4, "cap": 3}]
_RAKED_TABLE = LIMIT_TABLE | {"ante": 10}


def divided_pots(book: RuleBook, game: str) -> Iterator[Case]:
    data, most = stud_game(game), book.poker_rules(game).max_players
    if "low-hands" not in data.concepts:
        return
    for count in (2, 3):
        for cast in combinations_with_replacement(_CAST, count):
            name, random = f"pots.{game}.{'-'.join(cast)}", Random("".join(cast))
            hands = _dealt([ranks[: data.hand_size] for ranks in cast], random)
            if not hands:
                continue
            random.shuffle(hands)
            for detail, seats in _payments(hands):
                if len(seats) <= most:
                    request = new_request("divide-pots", book, game, seats=seats)
                    yield Case(f"{name}.{detail}", request)
            if count < most:
                yield Case(f"{name}.played", _played(book, game, hands, random))
    for cast in permutations(_ONE_LOW) if len(_ONE_LOW) < most else ():
        random = Random("".join(cast))
        hands = _dealt([ranks[: data.hand_size] for ranks in cast], random)
        assert hands
        yield Case(f"pots.{game}.{'-'.join(cast)}.played", _played(book, game, hands, random))


def _dealt(cast: Sequence[str], random: Random) -> list[list[Card]] | None:
    """Hands of these ranks from one deck. None if it has too few of a rank."""
    if any("".join(cast).count(letter) > 4 for letter in "".join(cast)):
        return None
    deck = random.sample(DECK, len(DECK))

    def take(letter: str) -> Card:
        return deck.pop(next(at for at, card in enumerate(deck) if repr(card)[0] == letter))

    return [[take(letter) for letter in random.sample(ranks, len(ranks))] for ranks in cast]


def _payments(hands: Sequence[Sequence[Card]]) -> Iterator[tuple[str, list[Json]]]:
    """A pot of each remainder, which a folded seat leaves; and of three, each all-in for less."""

    def seat(cards: Sequence[Card] | None, paid: int = _PAID, all_in: bool = False) -> Json:
        return {"paid": paid, "ante": 1, "all_in": all_in, "cards": cards and encode_cards(cards)}

    even = [seat(cards) for cards in hands]
    yield "even", even
    for dead in range(1, 2 * len(hands)):
        yield f"over-by-{dead}", [*even, seat(None, dead)]
    for at, cards in enumerate(hands if hands[2:] else ()):
        yield f"all-in-{at}", [*even[:at], seat(cards, _SHORT, all_in=True), *even[at + 1 :]]


def _played(book: RuleBook, game: str, hands: list[list[Card]], random: Random) -> Json:
    """The same hands for an engine that cannot divide a pot without playing for it.

    There is a bet on each of the last two streets, which an extra seat does not call. All but the
    last two hands are all-in, each for more than the one before.
    """
    rules, extra = book.poker_rules(game), len(hands)
    rest = [card for card in DECK if not any(card in cards for cards in hands)]
    holdings = [*hands, random.sample(rest, len(hands[0]))]
    stacks = [*(3, 11)[: extra - 2], 50, 50, 50]

    def player(hand: poker.Hand) -> poker.Action:
        legal = {choice.name: choice for choice in choices(hand)}
        wanted = ["show"]
        if hand.street_index >= len(rules.streets) - 2:
            wanted += ["check", "fold"] if hand.to_act == extra else ["call", "bet"]
        return next((legal[n].action() for n in wanted if n in legal), None) or passive_action(hand)

    transcript = Transcript([poker.start(rules, _PLAYED_TABLE, stacks)])
    for _ in transcript.turns(from_holdings(holdings, lambda *_: ()), player):
        pass
    request = hand_request("play", book, game, transcript)
    assert request
    return request


def house_takings(book: RuleBook, game: str) -> Iterator[Case]:
    """The cap for each number of players, and the drop on each side of its least pot."""
    for seats in range(2, min(book.poker_rules(game).max_players, 5) + 1):
        terms: Json = {"rake": {"percent": 25.0, "cap": 5}, "short_handed_caps": _CAPS}
        yield _won_by_a_bet(book, game, seats, terms, f"caps-for-{seats}")
    pot = 2 * (_RAKED_TABLE["ante"] + _RAKED_TABLE["bring_in"])
    rakes: dict[str, Json] = {
        "alone": {},
        "with-rake": {"rake": {"percent": 25.0, "cap": None}},
        "with-cap": {"rake": {"percent": 25.0, "cap": 3}},
    }
    for name, rake in rakes.items():
        for least in (0, pot, pot + 1):
            terms = rake | {"jackpot_drop": 4, "jackpot_drop_from": least}
            yield _won_by_a_bet(book, game, 2, terms, f"drop-from-{least}-{name}")


def _won_by_a_bet(book: RuleBook, game: str, seats: int, terms: Json, name: str) -> Case:
    hand = ScriptedHand(book, game, seats, street=1, table=_RAKED_TABLE | terms)
    hand.choose("bet")
    hand.choose("fold", times=seats - 1)
    return Case(f"rake.{game}.{name}", hand.request("play"), ["pot.rake"])
