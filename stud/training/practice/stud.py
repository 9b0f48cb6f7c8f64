"""The stud practice table: one player against scripted opponents."""

from collections.abc import Iterator, Sequence
from random import Random

from pydantic import Field

from stud.common.money import CENT, to_chips
from stud.engine import poker
from stud.engine.poker import Phase, stakes_of
from stud.errors import IllegalAction
from stud.messages import Message
from stud.play import queries
from stud.play.actions import SEAT_ACTIONS, choices
from stud.spec.schema import Model
from stud.training.players import CALM, chosen_action
from stud.training.practice.protocol import Control, Frame, Move, PracticeReply, SafeInt, next_seed
from stud.training.shapes import shuffled
from stud.training.steps.betting import OPTION_FOR, legal_wagers

BIG_BETS_TO_START = (8, 25, 25, 4, 15)  # some are short, so that side pots come up

_BUTTONS = OPTION_FOR | {"show": Message("act.show", "Show"), "muck": Message("act.muck", "Muck")}
_WAGERS = {
    "bet": Message("act.bet", "Bet {amount}"),
    "complete": Message("act.complete", "Complete to {amount}"),
    "raise": Message("act.raise", "Raise to {amount}"),
}


class StudSitting(Model):
    """All that is needed to replay the current hand. The stacks are from before it."""

    seed: SafeInt
    table: SafeInt = 0
    stacks: tuple[SafeInt, ...] = Field(default=(), max_length=len(BIG_BETS_TO_START))
    moves: tuple[Move, ...] = Field(default=(), max_length=200)


def play(
    rules: poker.Rules, tables: Sequence[poker.Table], sitting: StudSitting, move: Move | None
) -> PracticeReply:
    """Apply a move to a sitting. An illegal move changes nothing, and its refusal is shown."""
    table = tables[sitting.table % len(tables)]
    hand, frames = _replayed(rules, table, sitting)
    if move and move.do == "next" and hand.phase is Phase.OVER:
        sitting = StudSitting(seed=next_seed(sitting.seed), table=sitting.table, stacks=hand.stacks)
        hand, frames = _replayed(rules, table, sitting)
    elif move:
        try:
            moved = sitting.model_copy(update={"moves": (*sitting.moves, move)})
            hand, longer = _replayed(rules, table, moved)
            sitting, frames = moved, longer[len(frames) :]
        except IllegalAction as refusal:
            frames = [Frame(hand, [refusal])]
    return PracticeReply(sitting, frames, list(_controls(hand)), seat=_own_seat(hand))


def _own_seat(hand: poker.Hand) -> int:
    """The player's seat, which is across the table from the dealer."""
    return len(hand.seats) // 2


def _replayed(
    rules: poker.Rules, table: poker.Table, sitting: StudSitting
) -> tuple[poker.Hand, list[Frame]]:
    """Replay a sitting up to the player's next turn. Returns the hand and each frame on the way."""
    stakes, _ = stakes_of(rules, table)
    big = max(stakes.big_bet * (1 if stakes.structure.has_cap else 4), stakes.ante)
    buy_ins = [bets * big for bets in BIG_BETS_TO_START[: rules.max_players]]
    # Whoever has run out buys in again.
    left = dict(enumerate(sitting.stacks))
    stacks = [left.get(seat) or buy_in for seat, buy_in in enumerate(buy_ins)]
    random, moves = Random(sitting.seed), iter(sitting.moves)
    deck, hand = shuffled(random), poker.start(rules, table, stacks)
    frames = [Frame(hand, hand.events)]
    while hand.phase is not Phase.OVER:
        if hand.phase is Phase.DEALING:
            hand = poker.deal_from(hand, deck)
        elif hand.to_act != _own_seat(hand):
            hand = poker.apply(hand, chosen_action(hand, random, CALM))
        elif move := next(moves, None):
            hand = poker.apply(hand, _action(hand, move))
        else:
            break
        frames.append(Frame(hand, hand.events))
    for move in moves:
        poker.apply(hand, _action(hand, move))  # which is refused, since the hand is over
    return hand, frames


def _action(hand: poker.Hand, move: Move) -> poker.Action:
    if move.do in SEAT_ACTIONS:
        return SEAT_ACTIONS[move.do](_own_seat(hand))
    return poker.Bet(_own_seat(hand), to_chips(move.cents * CENT, hand.table.chip))


def _controls(hand: poker.Hand) -> Iterator[Control]:
    if hand.phase is Phase.OVER:
        yield Control(Message("practice.next", "Next hand"), Move(do="next"))
    seat = _own_seat(hand)
    legal = choices(hand, seat)
    by_name = {choice.name: choice for choice in legal}
    for name, label in _BUTTONS.items():
        if name not in by_name:
            continue
        if name == "call":
            more = ((by_name[name].least or 0) - hand.seats[seat].bet) * hand.table.chip
            label = Message("act.call-more", "Call {amount} more", amount=more)
        yield Control(label, Move.model_validate({"do": name}))
    if hand.to_act == seat:
        yield from (_wager(hand, to) for to in legal_wagers(hand))
    if any(choice.least != choice.most for choice in legal):
        yield Control(Message("act.other", "Another amount"), Move(do="bet"), keyed=True)


def _wager(hand: poker.Hand, to: int) -> Control:
    amount = to * hand.table.chip
    label = _WAGERS[queries.bet_name(hand)]
    if to == hand.seats[_own_seat(hand)].all_in_to:
        label = Message("act.all-in", "All-in for {amount}")
    return Control(label.given(amount=amount), Move(do="bet", cents=to_chips(amount, CENT)))
