"""Generated cases on a round of fixed limit: its sizes, all-ins for less, and the open pair."""

from collections.abc import Iterator

from stud.conformance.attempts import listed, tried
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.scripted_hand import ScriptedHand
from stud.engine import poker
from stud.play.actions import passive_action
from stud.spec.books import RuleBook

# Half of the small bet is no whole number, and half of the big bet is.
_TABLE: Json = {"ante": 1, "bring_in": 2, "small_bet": 5, "big_bet": 10}
# What the seats do in turn before the question. `under`, `half` and `short` are all-in: for just
# under half a bet, for half, and for a chip less than a bet. `over` is all-in for a chip more than
# a small bet, where a `big` one is allowed. `call` is a check if nothing is owed.
_LINES = (
    "", "call", "call.call", "call.call.call", "bet", "bet.bet", "bet.call.call", "call.bet.call",
    "bet.fold.bet", "bet.bet.bet", "bet.bet.bet.bet", "bet.bet.bet.bet.bet", "under", "half",
    "short", "call.under.call", "call.half.call", "bet.under", "bet.under.call", "bet.half.call",
    "bet.short.call", "bet.under.bet", "bet.half.bet", "bet.under.fold", "bet.bet.bet.half",
    "bet.bet.half.bet", "bet.bet.under.bet", "bet.under.half.call", "bet.half.half.call",
    "call.half.half.call", "bet.half.under.call",
)  # fmt: skip
_ALL_IN = ("under", "half", "short", "over")
_PLAIN_LINES = ("", "bet", "bet.bet.bet.bet")
_HALF_BET_LINES = (
    "under", "half", "call.under.call", "call.half.call", "bet.under", "bet.half", "bet.under.call",
    "bet.half.call",
)  # fmt: skip
_OPEN_PAIR_LINES = (
    "", "call", "bet", "big", "bet.bet", "bet.big", "big.bet", "bet.big.call", "under",
    "big.half.call", "bet.over", "bet.over.call",
)  # fmt: skip
_FULL_BRING_IN_LINES = ("", "call", "bet", "bet.bet", "bet.bet.bet", "half.call", "under.call")


def betting_lines(book: RuleBook, game: str) -> Iterator[Case]:
    rules = book.poker_rules(game)
    plans: list[tuple[str, int, tuple[str, ...], Json]] = [
        ("", at, _LINES if at in _first_of_each_size(rules) else _PLAIN_LINES, _TABLE)
        for at in range(len(rules.streets))
    ]
    plans += [
        ("open-pair.", at, _OPEN_PAIR_LINES if street.open_pair else ("",), _TABLE)
        for at, street in enumerate(rules.streets[:3])
        if at
    ]
    plans.append(("full-bring-in.", 0, _FULL_BRING_IN_LINES, _TABLE | {"bring_in": 5}))
    for name, at, lines, table in plans:
        for line in lines:
            if hand := _after(line, book, game, at, table, paired=name == "open-pair."):
                id = f"lines.{game}.{name}street-{rules.streets[at].number}.{line or 'first'}"
                case = Case(id, hand.request("legal-actions"))
                yield from (case, *(attempts := list(tried(case))))
                if at < 2 and not name and line in _PLAIN_LINES:
                    yield from map(listed, attempts)


def half_bets(book: RuleBook, game: str) -> Iterator[Case]:
    """An all-in on each side of half a bet, on the streets where `betting_lines` has none."""
    rules = book.poker_rules(game)
    for at, street in enumerate(rules.streets):
        for line in () if at in _first_of_each_size(rules) else _HALF_BET_LINES:
            if hand := _after(line, book, game, at, _TABLE):
                id = f"half-bet.{game}.street-{street.number}.{line}"
                case = Case(id, hand.request("legal-actions"))
                yield from (case, *tried(case, only="bet"))


def _first_of_each_size(rules: poker.Rules) -> tuple[int, int]:
    """The indexes of the first street, and of the first that has big bets."""
    return 0, next((at for at, street in enumerate(rules.streets) if street.bet == "big"), 1)


def _after(
    line: str, book: RuleBook, game: str, street: int, table: Json, paired: bool = False
) -> ScriptedHand | None:
    """The hand after those moves. None if they cannot be made."""
    moves = [move for move in line.split(".") if move]
    # Two seats keep their chips, so that there is still somebody to raise.
    seats = 2 + max(1, sum(move in _ALL_IN for move in moves))
    seats = min(seats, book.poker_rules(game).max_players)
    hand = ScriptedHand(book, game, seats, street, table, paired)
    return hand if all(_move(hand, move) for move in moves) else None


def _move(hand: ScriptedHand, move: str) -> bool:
    """Make the move, and say whether it could be made."""
    now, bet = hand.transcript.hand, hand.choice("bet")
    if now.phase is not poker.Phase.BETTING:
        return False
    base, size = now.round.full_level, now.round.sizes[0]
    if move == "call":
        hand.transcript.act(passive_action(now))
    elif move == "fold" and hand.choice("fold"):
        hand.choose("fold")
    elif move == "bet" and bet:
        hand.choose("bet")
    elif move == "big" and bet and now.round.sizes[1:]:
        hand.transcript.act(bet.action(base + now.round.sizes[-1]))
    elif move == "over" and bet and now.round.sizes[1:]:
        hand.go_all_in(base + size + 1)
    else:
        more = {"under": (size - 1) // 2, "half": (size + 1) // 2, "short": size - 1}.get(move)
        if not (bet and more and base + more > now.price):
            return False
        hand.go_all_in(base + more)
    return True
