"""Steps that check a hand of stud."""

from decimal import Decimal

from stud.cases.moves import Move, moves_of
from stud.cases.run import Run, at, expect, expect_true
from stud.cases.vocabulary import WAGERS, WAYS, Vocabulary
from stud.engine import poker
from stud.engine.poker import Phase
from stud.hands.cards import Cards
from stud.messages import Message
from stud.play.queries import way_of_dealing

steps = Vocabulary()


@steps.then(Message("step.forced-bets", "the ante is {amount} and the bring-in is {bring_in}"))
def forced_bets(run: Run, amount: Decimal, bring_in: Decimal) -> None:
    stakes = run.hand.stakes
    expect([amount, bring_in], [run.money(stakes.ante), run.money(stakes.bring_in)])


@steps.then(Message("step.must-bring-in", "seat {seat} must bring it in"))
def must_bring_in(run: Run, seat: int) -> None:
    to_act(run, seat)
    expect_true(run.hand.round.bring_in_forced)


@steps.then(Message("step.to-act", "it is seat {seat}'s turn"))
def to_act(run: Run, seat: int) -> None:
    expect(seat, None if run.hand.to_act is None else run.hand.to_act + 1)


@steps.then(Message("step.may-only", "seat {seat} may only {moves}"))
def may_only(run: Run, seat: int, moves: list[Move]) -> None:
    at(run.hand.seats, seat)
    legal = moves_of(run.hand, seat - 1)
    if set(moves) != set(legal):
        expect([move.message for move in moves], [move.message for move in legal])


@steps.then(Message("step.last-wager", "the last wager was {wager}"))
def last_wager(run: Run, wager: str) -> None:
    _ = run.hand
    wagers = [WAGERS[event.kind] for event in run.events if event.kind in WAGERS]
    expect(WAGERS[wager], wagers[-1] if wagers else None)


@steps.then(Message("step.round-over", "the betting round is over"))
def round_over(run: Run) -> None:
    expect_true(run.hand.phase is not Phase.BETTING and run.hand.has_had_betting)


@steps.then(Message("step.pot", "the pot is {amount}"))
def pot(run: Run, amount: Decimal) -> None:
    expect(amount, run.money(sum(seat.paid for seat in run.hand.seats)))


@steps.then(Message("step.pots", "the pots are {amounts}"))
def pots(run: Run, amounts: list[Decimal]) -> None:
    expect(amounts, [run.money(pot.amount) for pot in poker.pots_of(run.hand)])


@steps.then(Message("step.stacks-now", "the stacks are now {amounts}"))
def stacks_now(run: Run, amounts: list[Decimal]) -> None:
    expect(amounts, [run.money(stack) for stack in run.hand.stacks])


@steps.then(Message("step.seat-wins", "seat {seat} wins {amount}"))
def seat_wins(run: Run, seat: int, amount: Decimal) -> None:
    expect_true(run.hand.phase is Phase.OVER)
    expect(amount, run.money(at(run.hand.seats, seat).won))


@steps.then(Message("step.seats-win", "the seats win {amounts}"))
def seats_win(run: Run, amounts: list[Decimal]) -> None:
    expect_true(run.hand.phase is Phase.OVER)
    expect(amounts, [run.money(seat.won) for seat in run.hand.seats])


@steps.then(Message("step.takes-back", "seat {seat} takes back {amount}"))
def takes_back(run: Run, seat: int, amount: Decimal) -> None:
    at(run.hand.seats, seat)
    returns = [e.data for e in run.events if e.kind == "returned" and e.data["seat"] == seat - 1]
    expect(amount, run.money(returns[-1]["amount"] if returns else 0))


@steps.then(Message("step.house-takes", "the house takes {amount}"))
def house_takes(run: Run, amount: Decimal) -> None:
    expect_true(run.hand.phase is Phase.OVER)
    expect(amount, run.money(run.hand.rake))


@steps.then(Message("step.house-drops", "the house drops {amount} for the jackpot"))
def house_drops(run: Run, amount: Decimal) -> None:
    expect_true(run.hand.phase is Phase.OVER)
    expect(amount, run.money(run.hand.drop))


@steps.then(Message("step.show-order", "the seats show in the order {seats}"))
def show_order(run: Run, seats: list[int]) -> None:
    expect(seats, [seat + 1 for seat in run.hand.to_show])


@steps.then(Message("step.stub", "the stub is down to {count}"))
def stub(run: Run, count: int) -> None:
    expect(count, run.hand.stub)


@steps.then(Message("step.next-street", "the next street will come {way}"))
def next_street(run: Run, way: str) -> None:
    expect_true(run.hand.phase is Phase.DEALING)
    expect(WAYS[way], WAYS[way_of_dealing(run.hand)])


@steps.then(Message("step.down-and-up", "seat {seat} has {down} down and {up} up"))
def down_and_up(run: Run, seat: int, down: int, up: int) -> None:
    held = at(run.hand.seats, seat)
    expect([down, up], [len(held.down), len(held.up)])


@steps.then(Message("step.sees", "seat {other} sees seat {seat}'s hand as {cards}"))
def sees(run: Run, other: int, seat: int, cards: Cards) -> None:
    at(run.hand.seats, other)
    seen = at(poker.view(run.hand, other - 1).seats, seat)
    expect(cards, seen.down + seen.up)
