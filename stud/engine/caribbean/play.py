"""Round after round: bets, the deal, a decision for each hand, and settlement."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from stud.engine.caribbean import bets, decisions, irregular
from stud.engine.caribbean.actions import (
    Action,
    Ante,
    AnteRange,
    BettingAction,
    Clear,
    Deal,
    Decision,
    Exchange,
    Fold,
    Irregularity,
    Play,
    ReBet,
    SideBet,
    VoidRound,
)
from stud.engine.caribbean.jackpot import feed_meter, pay_prizes
from stud.engine.caribbean.rules import Rules
from stud.engine.caribbean.settlement import is_turned_up, settle
from stud.engine.caribbean.state import Jackpot, Phase, Spot, Table
from stud.engine.checks import check_one_deck, check_whole, raise_if_refused
from stud.errors import IllegalAction
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE


def start(rules: Rules, balance: int = 0, jackpot: Jackpot | None = None) -> Table:
    """An empty table. Where the house states the meter's reset or its contribution, that holds."""
    jackpot = jackpot or Jackpot(meter=rules.meter_reset or 0)
    if rules.meter_reset is not None:
        jackpot = replace(jackpot, reset=rules.meter_reset)
    if rules.meter_contribution is not None:
        jackpot = replace(jackpot, contribution=rules.meter_contribution)
    raise_if_refused(check_whole(balance, jackpot.meter, jackpot.reset))
    if not 0 <= jackpot.contribution <= 100:
        raise IllegalAction("jackpot.meter", "impossible-contribution")
    table = Table(rules, balance, jackpot, (Spot(),) * rules.max_hands).copy_for_action()
    if rules.live:
        table.emit("caribbean.venue", "live-table")
        table.emit("live.seats", "seats-counted", count=rules.max_hands)
    return table.freeze()


def apply(table: Table, action: Action) -> Table:
    """The table after `action`. Raises `IllegalAction` with the clause that forbids it."""
    table = _ready(table)
    raise_if_refused(_check(table, action))
    if isinstance(action, Deal):
        raise_if_refused(_check_cards(table, action))
        _deal(table, action)
    elif isinstance(action, Decision):
        decisions.perform(table, action)
    elif isinstance(action, BettingAction):
        bets.perform(table, action)
    else:
        irregular.perform(table, action)
    if isinstance(action, VoidRound):
        table.phase = Phase.SETTLED
    elif table.phase is Phase.DECIDING:
        _go_on(table)
    return table.freeze()


def _ready(table: Table) -> Table:
    """A working copy, with the cards of a settled round swept away."""
    if table.phase is Phase.SETTLED:
        table = replace(table, phase=Phase.BETTING, spots=(Spot(),) * len(table.spots), dealer=())
    return table.copy_for_action()


def _go_on(table: Table) -> None:
    """Ask for the next decision or, after the last, settle the round."""
    if table.to_act is not None:
        if table.rules.live:
            table.emit("live.decisions", "turn-to-spot", spot=table.to_act)
        table.emit("caribbean.decision", "to-decide", spot=table.to_act)
        return
    settle(table)
    pay_prizes(table)
    if table.rules.live:
        table.emit("live.settle", "dealer-clears")
    table.phase = Phase.SETTLED


def _check(table: Table, action: Action) -> IllegalAction | None:
    if isinstance(action, Irregularity):
        return irregular.check(table, action)
    if isinstance(action, Decision):
        return decisions.check(table, action)
    if table.phase is Phase.DECIDING:
        clause = "live.close" if table.rules.live else "caribbean.bets-closed"
        return IllegalAction(clause, "bets-closed")
    if isinstance(action, BettingAction):
        return bets.check(table, action)
    return None if table.anted_spots else IllegalAction(bets.ante_clause(table), "ante-first")


def _check_cards(table: Table, deal: Deal) -> IllegalAction | None:
    hands = [*deal.hands, deal.dealer]
    if len(deal.hands) != len(table.anted_spots) or any(len(hand) != HAND_SIZE for hand in hands):
        clause = "live.deal" if table.rules.live else "caribbean.deal"
        return IllegalAction(clause, "five-cards-each")
    return check_one_deck(card for hand in hands for card in hand)


def _deal(table: Table, deal: Deal) -> None:
    table.phase, table.dealer = Phase.DECIDING, tuple(deal.dealer)
    table.previous_antes = tuple(spot.ante for spot in table.spots)
    for number, cards in zip(table.anted_spots, deal.hands, strict=True):
        table.spots[number].cards = table.spots[number].dealt = tuple(cards)
    if table.rules.live:
        _tell_the_live_deal(table)
        return
    feed_meter(table)
    if len(deal.hands) > 1:
        table.emit("caribbean.hands", "several-hands", count=len(deal.hands))
    for number in table.anted_spots:
        table.emit("caribbean.deal", "spot-dealt", spot=number, cards=table.spots[number].cards)
    table.emit("caribbean.deal", "dealer-dealt", card=deal.dealer[0])


def _tell_the_live_deal(table: Table) -> None:
    table.emit("live.close", "no-more-bets")
    feed_meter(table)
    table.emit("live.shuffle", "shuffled-and-cut")
    for number in table.anted_spots:
        table.emit("live.deal", "spot-dealt-down", spot=number)
    table.emit("live.deal", "dealer-dealt", card=table.dealer[0])
    table.emit("live.hidden-cards", "players-look")


def legal_actions(table: Table) -> list[Action | AnteRange]:
    """What may happen next. A `Deal` or an `Exchange` has no cards, and a `SideBet` no stake."""
    table = _ready(table)
    spots = range(len(table.spots))
    ranges = [AnteRange(spot, *bets.ante_limits(table, spot)) for spot in spots]
    candidates: list[Action] = [Deal(), ReBet(), Clear()]
    for spot in spots:
        side_bets = [SideBet(spot, bet) for bet in table.rules.side_bets]
        candidates += [Ante(spot, 0), *side_bets, Play(spot), Fold(spot)]
    return [
        *(antes for antes in ranges if not _check(table, Ante(antes.spot, antes.least))),
        *(action for action in candidates if not _check(table, action)),
        *([Exchange(table.to_act or 0)] if decisions.exchange_counts(table) else []),
    ]


def deal_from(table: Table, deck: Sequence[Card]) -> Table:
    """Deal from the top of `deck` to each spot with an ante, and then to the dealer.

    Online, each gets five cards at once. A live table is dealt one card at a time, and the
    dealer's last is the upcard.
    """
    count = len(table.anted_spots) + 1
    top = tuple(deck[: HAND_SIZE * count])
    if table.rules.live:
        *hands, dealer = (top[place::count] for place in range(count))
        return apply(table, Deal(tuple(hands), dealer[-1:] + dealer[:-1]))
    *hands, dealer = (top[HAND_SIZE * n : HAND_SIZE * (n + 1)] for n in range(count))
    return apply(table, Deal(tuple(hands), dealer))


def exchange_from(table: Table, discards: Sequence[Card], deck: Sequence[Card]) -> Table:
    """Change cards for the spot to act, drawing those of `deck` that are not out yet."""
    out = table.cards_out
    drawn = [card for card in deck if card not in out][: len(discards)]
    return apply(table, Exchange(table.to_act or 0, tuple(discards), tuple(drawn)))


def view(table: Table, spot: int | None = None) -> Table:
    """The table as a player sees it: until the reveal, only the dealer's upcard is known.

    At a live table that is the player on `spot`, or else an onlooker. The other hands are unknown
    until the dealer turns them up.
    """
    seen = table.copy_for_action()
    if table.phase is Phase.DECIDING:
        seen.dealer = (table.dealer[0], *(None,) * (HAND_SIZE - 1))
    for number, other in enumerate(seen.spots if table.rules.live else ()):
        opened = table.phase is Phase.SETTLED and is_turned_up(table, other)
        if number != spot and not opened:
            # Only a view holds unknown cards, and the engine plays on no view.
            other.cards = other.dealt = cast("tuple[Card, ...]", (None,) * len(other.cards))
    seen.events = table.events
    return seen.freeze()
