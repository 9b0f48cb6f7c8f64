"""Building the protocol's requests from cards and from the engines' states.

A function here returns None where the protocol cannot express the state that it is given.
"""

from collections.abc import Collection, Iterator, Sequence

from stud.conformance.caribbean_codec import MOST_PLAIN_HANDS, bets_on, encode_spot
from stud.conformance.codec import encode_rules, encode_table
from stud.conformance.protocol import Json
from stud.engine import caribbean, poker
from stud.engine.poker import Phase, Status
from stud.hands.cards import DECK, Card, known
from stud.play.actions import encode, encode_cards
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN, STUD_GAMES

# The game that a `compare` of high hands names, by their size: the first of that size.
RANKING_GAMES = {
    game.hand_size: id for id, game in reversed(STUD_GAMES.items()) if game.pot_orders == ("high",)
}


def new_request(op: str, book: RuleBook, game: str, **given: object) -> Json:
    """A request for any operation that takes `rules`."""
    return {"op": op, "game": game, "rules": encode_rules(book, game), **given}


def compare_request(*hands: Sequence[str], game: str | None = None) -> Json:
    """Without a `game`, the hands are compared for high."""
    game = game or RANKING_GAMES[len(hands[0])]
    return {"op": "compare", "game": game, "hands": [list(hand) for hand in hands]}


def hand_request(
    op: str, book: RuleBook, game: str, transcript: Transcript, *attempted: poker.Action
) -> Json | None:
    """`play` or `legal-actions` for the hand so far, followed by any `attempted` actions."""
    if any(hand.still_dealt and hand.phase is Phase.DEALING for hand in transcript.hands):
        return None
    actions = [
        encode(action)
        for action in _with_known_cards([*transcript.actions, *attempted], transcript.hand)
        if not isinstance(action, poker.Burn | poker.ShuffleBurns)
    ]
    if None in actions:
        return None
    first = transcript.hands[0]
    stacks = [seat.stack + seat.paid for seat in first.seats]
    return new_request(op, book, game, table=encode_table(first), stacks=stacks, actions=actions)


def _with_known_cards(actions: Sequence[poker.Action], last: poker.Hand) -> Iterator[poker.Action]:
    """Few engines take an unknown card, so it becomes the one that was shown, or any unused one."""
    used = {*last.cards_out, *(card for action in actions for card in getattr(action, "cards", ()))}
    unused = (card for card in DECK if card not in used)
    held = [iter(seat.cards) for seat in last.seats]
    for action in actions:
        if isinstance(action, poker.Deal) and action.seat < len(held):
            shown = [next(held[action.seat], None) for _ in action.cards]
            cards = zip(action.cards, shown, strict=True)
            action = poker.Deal(action.seat, tuple(a or b or next(unused) for a, b in cards))
        yield action


def opening_request(book: RuleBook, game: str, hand: poker.Hand) -> Json | None:
    """`bring-in` or `first-to-act`, if a round has just opened and the boards alone decided it."""
    boards = [hand.seats[seat].up for seat in hand.live_seats]
    just_opened = hand.phase is Phase.BETTING and hand.turn_clause != "betting.turn"
    boards_decide = hand.betting_seats == hand.live_seats and hand.street.up and not hand.common
    if not (just_opened and boards_decide) or any(None in board for board in boards):
        return None
    if hand.street_index:
        return new_request("first-to-act", book, game, boards=[*map(encode_cards, boards)])
    if any(seat.excused for seat in hand.seats):
        return None
    return new_request("bring-in", book, game, upcards=encode_cards(board[0] for board in boards))


def pots_request(book: RuleBook, game: str, hand: poker.Hand) -> Json | None:
    """`divide-pots`, if the hand has ended with every claimant's cards shown."""
    all_shown = all(seat.status in (Status.SHOWN, Status.FOLDED) for seat in hand.seats)
    if hand.phase is not Phase.OVER or not all_shown or hand.rake or hand.drop or hand.common:
        return None
    seats = [
        {
            "paid": seat.paid,
            "ante": min(seat.ante, seat.paid),
            "all_in": seat.stack == seat.won,
            "cards": encode_cards(seat.down + seat.up) if seat.live else None,
        }
        for seat in hand.seats
    ]
    return new_request("divide-pots", book, game, seats=seats)


def settle_request(
    book: RuleBook,
    spots: list[Json],
    dealer: Sequence[Card],
    meter: int,
    added: Collection[str] = (),
    live: bool = False,
) -> Json:
    """`spots` come from `encode_spot`. The rules have the `added` keys, and any that bear on them.

    `meter` includes what this round's bets added to it, unless the key "meter" is added.
    `live` puts the round at the live table of a house that also has the online game.
    """
    rules = book.caribbean
    keys = {*added, *(key for spot in spots for key in ("side_bets", "exchange") if key in spot)}
    if live or rules.live or "live_table" in added:
        envied = (id for id, terms in rules.side_bets.items() if terms.envy)
        if any(sum(id in bets_on(spot) for spot in spots) > 1 for id in envied):
            keys |= {"envy", "live_table"}
        if len(spots) > min(rules.max_hands, MOST_PLAIN_HANDS):
            keys.add("live_table")
    given = {"spots": spots, "dealer": encode_cards(dealer), "meter": meter}
    game = CARIBBEAN.id
    return {"op": "settle", "game": game, "rules": encode_rules(book, game, keys), **given}


def round_request(
    book: RuleBook,
    table: caribbean.Table,
    meter: int,
    added: Collection[str] = (),
    attempted: caribbean.Exchange | None = None,
) -> Json | None:
    """`settle` for a round with no void or dead hand. A hand that has yet to decide plays."""
    spots = []
    for at in table.anted_spots:
        spot = table.spots[at]
        drawn = [card for card in spot.cards if card not in spot.dealt]
        exchange = (spot.discards, drawn) if drawn else None
        if not spot.counts:
            return None
        if attempted and attempted.spot == at:
            exchange = attempted.discards, list(attempted.drawn)
        stakes = {bet.id: bet.stake for bet in spot.side_bets}
        plays = spot.outcome is not caribbean.Outcome.FOLD
        spots.append(encode_spot(spot.ante, spot.dealt, stakes, plays, exchange))
    return settle_request(book, spots, known(table.dealer), meter, added, table.rules.live)
