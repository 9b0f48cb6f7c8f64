"""The Caribbean Stud practice table: one player against the dealer.

It is the online game where the house has that, and otherwise one seat at a live table.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pydantic import Field

from stud.engine import caribbean
from stud.engine.caribbean import Phase
from stud.errors import IllegalAction
from stud.i18n.names import BUTTONS
from stud.messages import Message
from stud.spec.books import RuleBook
from stud.spec.schema import Model
from stud.spec.usage import in_use
from stud.training.practice.best_play import best_play
from stud.training.practice.protocol import (
    Control,
    Frame,
    Move,
    Places,
    PracticeReply,
    SafeInt,
    next_seed,
)
from stud.training.question_context import live_tables
from stud.training.shapes import shuffled

_CHIPS = tuple(value * 10**power for power in range(2, 16, 2) for value in (1, 5, 25))  # in cents
SMALLEST_CHIPS_TO_START = 1000
# A rule book leaves these to the house.
JACKPOT_BETS_ON_THE_METER, PERCENT_TO_THE_METER = 10_000, 70


class CaribbeanSitting(Model):
    """What is needed to replay the current round. The balance and the meter are from before it."""

    seed: SafeInt
    balance: SafeInt
    meter: SafeInt
    previous: tuple[SafeInt, ...] = Field(default=(), max_length=3)
    bets: tuple[tuple[SafeInt, bool], ...] = Field(default=(), max_length=3)
    plays: tuple[bool, ...] | None = Field(default=None, max_length=3)  # None before the deal
    # By spot: a side bet's place in the rules and its stake, and the places of the cards changed.
    stakes: tuple[tuple[SafeInt, SafeInt, SafeInt], ...] = ()
    changes: tuple[tuple[SafeInt, Places], ...] = Field(default=(), max_length=3)


def rules_of(book: RuleBook) -> caribbean.Rules:
    return replace(live_tables(book)[0], max_hands=1) if book.caribbean.live else book.caribbean


def chips_of(rules: caribbean.Rules) -> list[int]:
    """Up to four chip values to offer, in cents. Each alone is a legal ante."""
    least = rules.min_ante or min(_CHIPS[0], rules.max_ante or _CHIPS[0])
    return [least, *(chip for chip in _CHIPS if least < chip <= (rules.max_ante or chip))][:4]


def sit_down(book: RuleBook, seed: int) -> CaribbeanSitting:
    balance = chips_of(rules_of(book))[0] * SMALLEST_CHIPS_TO_START
    return CaribbeanSitting(seed=seed, balance=balance, meter=_fresh_jackpot(book).meter)


def _fresh_jackpot(book: RuleBook) -> caribbean.Jackpot:
    if "meter" not in in_use(book):
        return caribbean.Jackpot()
    reset = book.caribbean.jackpot_bet.least * JACKPOT_BETS_ON_THE_METER
    return caribbean.Jackpot(reset, reset, PERCENT_TO_THE_METER)


def play(book: RuleBook, sitting: CaribbeanSitting, move: Move | None) -> PracticeReply:
    """Apply a move to a sitting. An illegal move changes nothing, and its refusal is shown."""
    table = _restored(book, sitting)
    frame = Frame(table, table.events if sitting.plays is not None else ())
    if move:
        try:
            before, (sitting, table) = table, _moved(book, sitting, table, move)
            frame = Frame(table, table.events, list(best_play(before)))
        except IllegalAction as refusal:
            frame = Frame(table, [refusal])
    seat = 0 if table.rules.live else None
    return PracticeReply(sitting, [frame], list(_controls(table)), seat, chips_of(table.rules))


def _restored(book: RuleBook, sitting: CaribbeanSitting) -> caribbean.Table:
    """Replay a sitting on the engine."""
    rules, jackpot = rules_of(book), replace(_fresh_jackpot(book), meter=sitting.meter)
    table = caribbean.start(rules, sitting.balance, jackpot)
    table = replace(table, previous_antes=sitting.previous[: rules.max_hands])
    for spot, (ante, side_bet) in enumerate(sitting.bets):
        table = caribbean.apply(table, caribbean.Ante(spot, ante)) if ante else table
        table = caribbean.apply(table, caribbean.SideBet(spot)) if side_bet else table
    for spot, bet, stake in sitting.stakes:
        table = caribbean.apply(table, _side_bet(rules, spot, bet, stake))
    if sitting.plays is not None:
        table = caribbean.deal_from(table, shuffled(Random(sitting.seed)))
    plays, changes = list(sitting.plays or ()), dict(sitting.changes)
    while (at := table.to_act) is not None and (at in changes or plays):
        if at in changes:
            table = _exchanged(table, sitting, changes.pop(at))
        else:
            table = caribbean.apply(table, (caribbean.Play if plays.pop(0) else caribbean.Fold)(at))
    return table


def _side_bet(rules: caribbean.Rules, spot: int, bet: int, cents: int) -> caribbean.SideBet:
    """The side bet at a place in the rules, for the stake nearest to `cents` that it allows."""
    if bet >= len(rules.other_side_bets):
        return caribbean.SideBet(spot, str(bet))  # which the engine refuses
    terms = rules.other_side_bets[bet]
    return caribbean.SideBet(spot, terms.id, max(terms.least, min(cents, terms.most or cents)))


def _exchanged(
    table: caribbean.Table, sitting: CaribbeanSitting, places: Places
) -> caribbean.Table:
    held = table.spots[table.to_act or 0].cards
    discards = [card for place, card in enumerate(held) if place in places]
    return caribbean.exchange_from(table, discards, shuffled(Random(sitting.seed)))


def _moved(
    book: RuleBook, sitting: CaribbeanSitting, table: caribbean.Table, move: Move
) -> tuple[CaribbeanSitting, caribbean.Table]:
    """The sitting and the table after a move. After a settled round, a new one begins first."""
    if table.phase is Phase.SETTLED:
        sitting = CaribbeanSitting(
            seed=next_seed(sitting.seed),
            balance=0 if table.rules.live else table.balance,
            meter=table.jackpot.meter,
            previous=table.previous_antes,
        )
        table = _restored(book, sitting)
    if move.do == "deal":
        table = caribbean.deal_from(table, shuffled(Random(sitting.seed)))
        return sitting.model_copy(update={"plays": ()}), table
    if move.do == "exchange":
        changes = (*sitting.changes, (table.to_act or 0, move.cards))
        table = _exchanged(table, sitting, move.cards)
        return sitting.model_copy(update={"changes": changes}), table
    placed = table.spots[move.at].ante if move.at < len(table.spots) else 0
    actions: dict[str, caribbean.Action] = {
        "ante": caribbean.Ante(move.at, placed + move.cents),
        "jackpot": caribbean.SideBet(move.at),
        "side-bet": _side_bet(table.rules, move.at, move.bet, move.cents),
        "take-back": caribbean.Ante(move.at, 0),
        "re-bet": caribbean.ReBet(),
        "clear": caribbean.Clear(),
        "play": caribbean.Play(move.at),
    }
    table = caribbean.apply(table, actions.get(move.do, caribbean.Fold(move.at)))
    if sitting.plays is not None:
        return sitting.model_copy(update={"plays": (*sitting.plays, move.do == "play")}), table
    bets = tuple((spot.ante, bool(spot.side_bet)) for spot in table.spots)
    stakes = tuple(
        (number, bet, stake)
        for number, spot in enumerate(table.spots)
        for bet, terms in enumerate(table.rules.other_side_bets)
        if (stake := spot.placed(terms.id).stake)
    )
    return sitting.model_copy(update={"bets": bets, "stakes": stakes}), table


def _controls(table: caribbean.Table) -> Iterator[Control]:
    legal = caribbean.legal_actions(table)
    if (at := table.to_act) is not None:
        yield Control(BUTTONS["play"], Move(do="play", at=at), caribbean.Play(at) in legal, at)
        yield Control(BUTTONS["fold"], Move(do="fold", at=at), spot=at)
        if caribbean.Exchange(at) in legal:
            change = Message("practice.exchange", "Change the cards that are picked")
            cards = [card.symbol for card in table.spots[at].cards]
            yield Control(change, Move(do="exchange", at=at), cards=cards)
        return
    open_spots = [antes.spot for antes in legal if isinstance(antes, caribbean.AnteRange)]
    for at in range(len(table.spots)):
        slot, open_slot = Message("table.side-bet", "Jackpot bet"), caribbean.SideBet(at) in legal
        if caribbean.JACKPOT in table.rules.side_bets:
            yield Control(slot, Move(do="jackpot", at=at), open_slot, at)
        for bet, terms in enumerate(table.rules.other_side_bets):
            may = caribbean.SideBet(at, terms.id) in legal
            yield Control(terms.name, Move(do="side-bet", at=at, bet=bet), may, at)
        yield Control(Message("table.ante", "Ante"), Move(do="ante", at=at), at in open_spots, at)
    if table.rules.live:
        back = Message("practice.take-back", "Take my bets back")
        yield Control(back, Move(do="take-back"), caribbean.Ante(0, 0) in legal)
        yield Control(
            Message("practice.ready", "I am ready"), Move(do="deal"), caribbean.Deal() in legal
        )
        return
    yield Control(BUTTONS["clear"], Move(do="clear"), caribbean.Clear() in legal)
    yield Control(BUTTONS["re-bet"], Move(do="re-bet"), caribbean.ReBet() in legal)
    yield Control(BUTTONS["deal"], Move(do="deal"), caribbean.Deal() in legal)
