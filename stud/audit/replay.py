"""Feeding a record's entries to the engine, allowing for what records leave out."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from stud.audit.record import Entry
from stud.common.money import to_chips
from stud.engine import poker
from stud.engine.checks import raise_if_refused, require_one_deck
from stud.engine.events import Event
from stud.engine.poker import Phase, Status
from stud.errors import IllegalAction, StudError
from stud.hands.cards import Card, Cards, known
from stud.messages import Message
from stud.play import queries, stages
from stud.play.queries import ShowdownAction, bet_amounts

STATED = Message("audit.stated", "The record has {claimed}, but the rules give {amount}.")
_NOT_DEALT = Message("audit.not-dealt", "The deal does not bear out {cards}.")
_Preparation = poker.Burn | poker.ShuffleBurns  # which no record has


class Misstated(StudError):
    """A lawful action, with an amount that it cannot have had."""

    def __init__(self, clause: str, message: Message) -> None:
        super().__init__(clause, message)
        self.clause, self.message = clause, message


@dataclass
class Replay:
    hand: poker.Hand
    keeps_hands: bool = True  # which a report needs to show the hand step by step
    events: list[Event] = field(default_factory=list)
    hands: list[poker.Hand] = field(default_factory=list)  # before each action
    actions: list[poker.Action] = field(default_factory=list)  # a refused one too
    seen: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # in a summary
    part_dealt: dict[int, Cards] = field(default_factory=dict)  # dealt a card at a time
    tabled: dict[int, set[Card]] = field(default_factory=dict)  # turned up outside their turn
    any_order: bool = False  # whether the order of showing has ceased to matter

    def enter(self, entry: Entry) -> None:
        match entry.kind:
            case "check-or-call" | "bet" | "fold" | "check" | "call" | "bring-in":
                self._find_opener(entry.seat)
                self._bet(entry)
            case "deal":
                self._deal(entry.seat, entry.cards)
            case "common":
                for card in entry.cards:
                    self._deal_action(poker.DealCommon(card))
            case "show":
                self._show(entry.seat, entry.cards)
            case "muck":
                self._muck(entry.seat)
            case "seen":
                require_one_deck(entry.cards)
                before = self.seen.get(entry.seat, ())
                self.seen[entry.seat] = tuple(dict.fromkeys((*before, *known(entry.cards))))
            case "board":
                self._agree_on_cards("deal.common-card", entry.cards, self.hand.common)
            case "all-in":
                seat = self.hand.seats[entry.seat]
                self._agree("all-in.table-stakes", entry.amount, seat.stack + seat.paid)
            case "pot":
                self._agree("betting.round-ends", entry.amount, self._in_the_middle)
            case "door":
                self._agree_on_the_door(entry.seat, entry.cards)
        if self.tabled or self.seen:
            self._check_tabled()

    def finish(self) -> None:
        """A hand that was turned up before its last cards came need not be shown again."""
        for seat in self.hand.to_show:
            if seat in self.tabled and self.hand.phase is Phase.SHOWDOWN:
                self._show(seat, ())

    @property
    def _running_out(self) -> bool:
        """Whether the last cards are being dealt with no more betting."""
        return self.hand.phase is Phase.DEALING and len(self.hand.betting_seats) < 2

    @property
    def _in_the_middle(self) -> int:
        """Before a street. A room gives back at once the part of an ante that nobody matched."""
        hand = stages.return_uncalled(self.hand.freeze()) if self._running_out else self.hand
        return sum(seat.paid for seat in hand.seats)

    def _act(self, action: poker.Action) -> None:
        if self.any_order and isinstance(action, ShowdownAction):
            if action.seat in self.hand.to_show:
                self.hand = replace(self.hand.freeze(), to_act=action.seat)
        elif len(self.hand.due) == 1 and self._running_out:
            self.any_order = True
        self.actions.append(action)
        if self.keeps_hands:
            self.hands.append(self.hand)
            self.hand = poker.apply(self.hand, action)
        else:
            self.hand = stages.apply_in_place(self.hand, action)
        self.events += self.hand.events

    def _deal(self, seat: int, cards: Cards) -> None:
        street = self.hand.street
        if len(cards) >= street.down + street.up and not self.part_dealt:
            self._deal_action(poker.Deal(seat, cards))
        else:
            self._deal_in_parts(seat, cards)

    def _deal_in_parts(self, seat: int, cards: Cards) -> None:
        """Gather a street that the record deals a card at a time round the table."""
        cards = self.part_dealt.pop(seat, ()) + cards
        due = {deal.seat: len(deal.cards) for deal in self.hand.due if isinstance(deal, poker.Deal)}
        ahead = {other: self.part_dealt.get(other, ()) for other in due if other < seat}
        left_short = [poker.Deal(other, held) for other, held in ahead.items() if held]
        if len(cards) < due.get(seat, 0) and all(
            len(held) >= len(cards) for held in ahead.values()
        ):
            self.part_dealt[seat] = cards
        elif left_short and len(cards) == due.get(seat):
            self._deal_action(left_short[0])  # refused: that seat got too few cards
        else:
            self._deal_action(poker.Deal(seat, cards))

    def _deal_action(self, action: poker.Action) -> None:
        while self.hand.due and isinstance(self.hand.due[0], _Preparation):
            self._act(self.hand.due[0])
        self._act(action)

    def _find_opener(self, actor: int) -> None:
        """With an upcard unknown, take the record's word for the opener, if it can be right."""
        if self.hand.phase is Phase.NAMING_OPENER:
            namings = [a for a in poker.legal_actions(self.hand) if isinstance(a, poker.NameOpener)]
            fitting = (a for a in namings if poker.apply(self.hand.freeze(), a).to_act == actor)
            self._act(next(fitting, poker.NameOpener(actor)))

    def _bet(self, entry: Entry) -> None:
        """A room also says how much each action moved, and whether it took the last chip."""
        if entry.amount is None or (entry.kind == "bet" and entry.by is None and not entry.all_in):
            self._act(self._betting_action(entry))
            return
        before = self.hand.freeze()
        self._act(self._betting_action(entry))
        seat, moved = before.seats[entry.seat], self.hand.events[0]
        to = moved.data["amount"]
        if entry.kind != "bet":
            self._agree(moved.clause, entry.amount, to - seat.bet)
        # After a short bring-in, a room may measure a raise from the chips and not the price.
        elif entry.by != (to - max(other.bet for other in before.seats)) * before.table.chip:
            self._agree(moved.clause, entry.by, to - before.round.level)
        if entry.all_in:
            self._agree("all-in.table-stakes", (to - seat.bet) * before.table.chip, seat.stack)

    def _agree(self, clause: str, stated: Decimal | None, chips: int) -> None:
        if stated is not None and stated != (amount := chips * self.hand.table.chip):
            raise Misstated(clause, STATED.given(claimed=stated, amount=amount))

    def _agree_on_cards(self, clause: str, stated: Cards, dealt: Cards) -> None:
        if stated != dealt and None not in dealt:
            raise Misstated(clause, _NOT_DEALT.given(cards=stated))

    def _agree_on_the_door(self, seat: int, stated: Cards) -> None:
        """A room names the card that brings it in, even if nobody can bet."""
        hand = self.hand
        if hand.round.bring_in_forced and seat != hand.to_act:
            raise IllegalAction(hand.turn_clause, "must-bring-in", seat=hand.to_act)
        clause = queries.opening_clause(replace(hand.freeze(), street_index=0))
        self._agree_on_cards(clause, stated, hand.seats[seat].up[:1])
        doors = {number: known(each.up[:1]) for number, each in enumerate(hand.seats)}
        if all(doors.values()):
            due, _ = poker.opener(hand.rules, doors)
            if seat != due and not hand.seats[due].all_in:
                raise Misstated(clause, _NOT_DEALT.given(cards=stated))

    def _betting_action(self, entry: Entry) -> poker.Action:
        seat = entry.seat
        match entry.kind:
            case "bring-in":
                return poker.BringIn(seat)
            case "fold":
                return poker.Fold(seat)
            case "check" | "call":
                return poker.Check(seat) if entry.kind == "check" else poker.Call(seat)
            case "bet":
                return self._wager(seat, to_chips(entry.amount or Decimal(0), self.hand.table.chip))
        return poker.Call(seat) if self.hand.faces_a_bet(seat) else poker.Check(seat)

    def _wager(self, seat: int, to: int) -> poker.Action:
        """Two ways in which programs write a legal wager as another that moves the same chips."""
        hand = self.hand
        if hand.phase is not Phase.BETTING:
            return poker.Bet(seat, to)
        if hand.round.bring_in_due and to == hand.seats[seat].stack <= hand.stakes.bring_in:
            return poker.BringIn(seat)
        amounts = bet_amounts(hand, seat)
        if amounts and hand.round.level < to < amounts[0]:
            deepest = max(hand.seats[other].all_in_to for other in hand.live_seats if other != seat)
            return poker.Bet(seat, amounts[0] if to == deepest else to)
        return poker.Bet(seat, to)

    def _show(self, seat: int, cards: Cards) -> None:
        hand = self.hand
        require_one_deck(cards)
        show = poker.Show(seat, tuple(self.tabled.get(seat, set()) | set(known(cards))))
        early = self._running_out and hand.seats[seat].live
        if early or hand.phase is Phase.OVER or hand.seats[seat].status is Status.SHOWN:
            self.tabled[seat] = set(show.cards)
            return
        try:
            self._act(show)
        except IllegalAction as refusal:
            if refusal.reason != "show-every-card":
                raise
            # The record does not know every card. That breaks no rule, but may leave no verdict.
            self.tabled[seat] = set(show.cards)
            self.any_order = True

    def _muck(self, seat: int) -> None:
        hand = self.hand
        won_unseen = hand.phase is Phase.OVER and hand.seats[seat].live
        if won_unseen or hand.seats[seat].status is Status.SHOWN:
            return
        if seat in self.tabled and self.is_known(seat):
            self._show(seat, ())  # cards speak, once they have been turned up
        elif self._running_out and hand.seats[seat].live and hand.due[1:]:
            self._concede(seat)
        else:
            self._act(poker.Muck(seat))

    def is_known(self, seat: int) -> bool:
        """Whether the record has given every card of the seat, in one place or another."""
        held = self.hand.cards_of(seat)
        return len({*self.tabled.get(seat, ()), *self.seen.get(seat, ()), *known(held)}) == len(
            held
        )

    def _concede(self, seat: int) -> None:
        """A muck before the last cards, which the seat is then not dealt."""
        self.hand = stages.concede(self.hand.freeze(), seat)

    def _check_tabled(self) -> None:
        out = {
            seat: {*self.tabled.get(seat, ()), *self.seen.get(seat, ())}
            for seat in self.tabled | self.seen
        }
        shows = [poker.Show(seat, tuple(cards)) for seat, cards in out.items()]
        for show in shows:
            raise_if_refused(queries.check_cards(self.hand, show))
        require_one_deck(card for show in shows for card in queries.revealed(self.hand, show))
