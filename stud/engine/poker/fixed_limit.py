"""Fixed limit: each wager adds the street's bet, and a round has only so many."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING

from stud.common.money import to_chips
from stud.engine.events import Event, event
from stud.engine.poker.cap import Capped
from stud.engine.poker.rules import Rules
from stud.engine.poker.structure import BetName, Stakes
from stud.errors import IllegalAction
from stud.hands.cards import Cards, known

if TYPE_CHECKING:
    from stud.engine.poker.state import Hand
    from stud.engine.poker.table import Table


class FixedLimit(Capped):
    id = "fixed-limit"
    fixed_sizes = True
    reopening_clause = "all-in.reopening"
    short_clause = "all-in.half-bet"

    def stakes(self, rules: Rules, table: Table) -> tuple[Stakes, list[Event]]:
        small, big = table.small_bet or 0, table.big_bet or 0
        if not 0 < small <= big:
            raise IllegalAction("table.stakes", "impossible-stakes")
        events = [
            event("table.structure", self.id),
            event("table.stakes", "stakes-set", small=small, big=big),
        ]
        ante = table.ante
        if ante is None:
            clause, ante = _default_ante(rules, table.chip, small, big)
            events.append(event(clause, "ante-set", amount=ante))
        bring_in = table.bring_in
        if bring_in is None:
            bring_in = to_chips(small * table.chip * rules.bring_in_share, table.chip)
        if not 0 < bring_in <= small:
            raise IllegalAction("bring-in.amount", "impossible-bring-in")
        events.append(event("bring-in.amount", "bring-in-set", amount=bring_in))
        return Stakes(self, ante, bring_in, small, big), events

    def opening_sizes(self, hand: Hand) -> tuple[tuple[int, ...], list[Event]]:
        small, big, street = hand.stakes.small_bet, hand.stakes.big_bet, hand.street
        usual = small if street.bet == "small" else big
        plain = [event("betting.fixed-limit", "bet-size", amount=usual, street=street.number)]
        if not street.open_pair:
            return (usual,), plain
        boards = {seat: hand.seats[seat].up for seat in hand.live_seats}
        paired = [seat for seat, board in boards.items() if _has_a_pair(board)]
        if paired and hand.rules.open_pair_big_bet:
            choice = event("betting.open-pair", "open-pair", seat=paired[0], small=small, big=big)
            return (small, big), [choice]
        if paired:
            same = event("betting.open-pair", "open-pair-no-change", seat=paired[0], amount=usual)
            return (usual,), [same]
        if hand.rules.open_pair_big_bet and any(None in board for board in boards.values()):
            return (small, big), []  # an upcard that is not known may have made a pair
        return (usual,), plain

    def raised_from(self, hand: Hand) -> int:
        return hand.round.full_level

    def amounts(self, hand: Hand, all_in: int) -> Sequence[int]:
        amounts: list[int] = []
        for size in hand.round.sizes:
            to = hand.round.full_level + size
            if to > all_in:
                to = all_in
            if to not in amounts:
                amounts.append(to)
        return amounts

    def wrong_size(self, hand: Hand, seat: int, to: int, amounts: Sequence[int]) -> IllegalAction:
        round, stakes = hand.round, hand.stakes
        if hand.street.open_pair and to - round.full_level in (stakes.small_bet, stakes.big_bet):
            clause = "betting.open-pair"
        elif round.short_all_in:
            clause = "all-in.half-bet"
        elif self.bet_name(hand) == "complete":
            clause = "bring-in.completion"
        else:
            clause = "betting.fixed-limit"
        misfit = self.misfit(hand, seat, to, amounts)
        return IllegalAction(clause, "wrong-amount", amounts=[*amounts], **misfit)

    def wager_clause(self, hand: Hand) -> str:
        if self.bet_name(hand) == "complete":
            return "bring-in.completion" if hand.round.bettor is None else "all-in.half-bet"
        return "betting.fixed-limit"

    def count_wager(self, hand: Hand, seat: int, to: int) -> None:
        round = hand.round
        increase, full = to - round.full_level, round.sizes[0]
        if increase > full:
            # Once the big bet is used on an open pair, the small one is gone for the round.
            measured = self.measured(hand, seat, to)
            hand.emit("betting.open-pair", "big-bet-used", big=round.sizes[-1], **measured)
            round.sizes = round.sizes[-1:]
        if increase >= full:
            self.count_as_bet(hand, seat, to)
            self.reopen(hand)
        elif is_half_a_bet(increase, full):
            hand.emit("all-in.half-bet", "half-a-bet", **self.measured(hand, seat, to))
            self.count_as_bet(hand, seat, to)
            if self.half_a_bet_reopens(hand.rules) and not round.capped:
                hand.emit("all-in.reopening", "half-a-bet-reopens", seat=seat, amount=to, full=full)
        else:
            hand.emit("all-in.half-bet", "under-half-a-bet", **self.measured(hand, seat, to))

    def bet_name(self, hand: Hand) -> BetName:
        if 0 < hand.price - hand.round.full_level < hand.round.sizes[0]:
            return "complete"
        return super().bet_name(hand)

    def is_short(self, hand: Hand, to: int) -> bool:
        return to < hand.round.full_level + hand.round.sizes[0]

    def half_a_bet_reopens(self, rules: Rules) -> bool:
        return rules.reopening == "half-bet"


def is_half_a_bet(increase: int, full_bet: int) -> bool:
    return 2 * increase >= full_bet


def _has_a_pair(board: Cards) -> bool:
    ranks = [card.rank for card in known(board)]
    return len(set(ranks)) < len(ranks)


def _default_ante(rules: Rules, chip: Decimal, small: int, big: int) -> tuple[str, int]:
    if rules.ante_share is not None:
        return "ante.usual-size", to_chips(small * chip * rules.ante_share, chip)
    for posted in rules.posted_antes:
        if (posted.small_bet, posted.big_bet) == (small * chip, big * chip):
            return "ante.by-stakes", to_chips(posted.ante, chip)
    raise IllegalAction("ante.by-stakes", "no-posted-ante")
