"""The Caribbean Stud practice table: one player against the dealer."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pydantic import Field

from stud.engine import caribbean
from stud.engine.caribbean import Phase
from stud.errors import IllegalAction
from stud.hands.cards import known
from stud.i18n.names import BUTTONS
from stud.messages import Message
from stud.odds.analysis import advise
from stud.odds.wording import play_and_fold_values
from stud.spec.books import RuleBook
from stud.spec.schema import Model
from stud.spec.usage import in_use
from stud.training.practice.protocol import Control, Frame, Move, PracticeReply, SafeInt, next_seed
from stud.training.shapes import shuffled

_CHIPS = tuple(value * 10**power for power in range(2, 16, 2) for value in (1, 5, 25))  # in cents
SMALLEST_CHIPS_TO_START = 1000
# A rule book leaves these to the house.
JACKPOT_BETS_ON_THE_METER, PERCENT_TO_THE_METER = 10_000, 70


class Sitting(Model):
    """What is needed to replay the current round. The balance and the meter are from before it."""

    seed: SafeInt
    balance: SafeInt
    meter: SafeInt
    previous: tuple[SafeInt, ...] = Field(default=(), max_length=3)
    bets: tuple[tuple[SafeInt, bool], ...] = Field(default=(), max_length=3)
    plays: tuple[bool, ...] | None = Field(default=None, max_length=3)  # None before the deal


def chips_of(rules: caribbean.Rules) -> list[int]:
    """Up to four chip values to offer, in cents. Each alone is a legal ante."""
    least = rules.min_ante or min(_CHIPS[0], rules.max_ante or _CHIPS[0])
    return [least, *(chip for chip in _CHIPS if least < chip <= (rules.max_ante or chip))][:4]


def sit_down(book: RuleBook, seed: int) -> Sitting:
    balance = chips_of(book.caribbean)[0] * SMALLEST_CHIPS_TO_START
    return Sitting(seed=seed, balance=balance, meter=_fresh_jackpot(book).meter)


def _fresh_jackpot(book: RuleBook) -> caribbean.Jackpot:
    if "meter" not in in_use(book):
        return caribbean.Jackpot()
    reset = book.caribbean.jackpot_bet.least * JACKPOT_BETS_ON_THE_METER
    return caribbean.Jackpot(reset, reset, PERCENT_TO_THE_METER)


def play(book: RuleBook, sitting: Sitting, move: Move | None) -> PracticeReply:
    """Apply a move to a sitting. An illegal move changes nothing, and its refusal is shown."""
    table = _restored(book, sitting)
    frame = Frame(table, table.events if sitting.plays is not None else ())
    if move:
        try:
            before, (sitting, table) = table, _moved(book, sitting, table, move)
            frame = Frame(table, table.events, list(_best_play(before)))
        except IllegalAction as refusal:
            frame = Frame(table, [refusal])
    return PracticeReply(
        sitting, [frame], list(_controls(book, table)), chips=chips_of(table.rules)
    )


def _best_play(table: caribbean.Table) -> Iterator[Message]:
    """A remark on the best decision for the spot to act, if there is one."""
    if (at := table.to_act) is None:
        return
    spot, (up,) = table.spots[at], known(caribbean.view(table).dealer)
    advice = advise(table.rules, spot.cards, up, spot.ante)
    play = Message("practice.best-play", "Spot {spot}: for a hand alone, Play was best. {worth}")
    fold = Message("practice.best-fold", "Spot {spot}: for a hand alone, Fold was best. {worth}")
    yield (play if advice.should_play else fold).given(
        spot=at + 1, worth=play_and_fold_values(advice)
    )


def _restored(book: RuleBook, sitting: Sitting) -> caribbean.Table:
    """Replay a sitting on the engine."""
    rules, jackpot = book.caribbean, replace(_fresh_jackpot(book), meter=sitting.meter)
    table = caribbean.start(rules, sitting.balance, jackpot)
    table = replace(table, previous_antes=sitting.previous[: rules.max_hands])
    for spot, (ante, side_bet) in enumerate(sitting.bets):
        table = caribbean.apply(table, caribbean.Ante(spot, ante)) if ante else table
        table = caribbean.apply(table, caribbean.SideBet(spot)) if side_bet else table
    if sitting.plays is not None:
        table = caribbean.deal_from(table, shuffled(Random(sitting.seed)))
    for plays in sitting.plays or ():
        table = caribbean.apply(
            table, (caribbean.Play if plays else caribbean.Fold)(table.to_act or 0)
        )
    return table


def _moved(
    book: RuleBook, sitting: Sitting, table: caribbean.Table, move: Move
) -> tuple[Sitting, caribbean.Table]:
    """The sitting and the table after a move. After a settled round, a new one begins first."""
    if table.phase is Phase.SETTLED:
        sitting = Sitting(
            seed=next_seed(sitting.seed),
            balance=table.balance,
            meter=table.jackpot.meter,
            previous=table.previous_antes,
        )
        table = _restored(book, sitting)
    if move.do == "deal":
        table = caribbean.deal_from(table, shuffled(Random(sitting.seed)))
        return sitting.model_copy(update={"plays": ()}), table
    placed = table.spots[move.at].ante if move.at < len(table.spots) else 0
    actions: dict[str, caribbean.Action] = {
        "ante": caribbean.Ante(move.at, placed + move.cents),
        "jackpot": caribbean.SideBet(move.at),
        "re-bet": caribbean.ReBet(),
        "clear": caribbean.Clear(),
        "play": caribbean.Play(move.at),
    }
    table = caribbean.apply(table, actions.get(move.do, caribbean.Fold(move.at)))
    if sitting.plays is not None:
        return sitting.model_copy(update={"plays": (*sitting.plays, move.do == "play")}), table
    bets = tuple((spot.ante, bool(spot.side_bet)) for spot in table.spots)
    return sitting.model_copy(update={"bets": bets}), table


def _controls(book: RuleBook, table: caribbean.Table) -> Iterator[Control]:
    legal = caribbean.legal_actions(table)
    if (at := table.to_act) is not None:
        yield Control(BUTTONS["play"], Move(do="play", at=at), caribbean.Play(at) in legal, at)
        yield Control(BUTTONS["fold"], Move(do="fold", at=at), spot=at)
        return
    open_spots = [antes.spot for antes in legal if isinstance(antes, caribbean.AnteRange)]
    for at in range(len(table.spots)):
        slot, open_slot = Message("table.side-bet", "Jackpot bet"), caribbean.SideBet(at) in legal
        if "jackpot" in in_use(book):
            yield Control(slot, Move(do="jackpot", at=at), open_slot, at)
        yield Control(Message("table.ante", "Ante"), Move(do="ante", at=at), at in open_spots, at)
    yield Control(BUTTONS["clear"], Move(do="clear"), caribbean.Clear() in legal)
    yield Control(BUTTONS["re-bet"], Move(do="re-bet"), caribbean.ReBet() in legal)
    yield Control(BUTTONS["deal"], Move(do="deal"), caribbean.Deal() in legal)
