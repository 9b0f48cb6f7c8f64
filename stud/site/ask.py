"""“Ask the engine”: what staff type in, made into a position that the engine can settle."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from pydantic import Field

from stud.cards import Card, known, parse_cards, require_distinct
from stud.cases.run import Comparison
from stud.cases.values import AMOUNT, plain
from stud.engine import caribbean, poker
from stud.engine.caribbean.rules import MeterShare
from stud.engine.events import Event, State, event
from stud.engine.poker import pots
from stud.engine.poker.table import Stakes
from stud.engine.ranking import deciding_point, reading, strongest
from stud.errors import IllegalAction, InputError
from stud.hands import HAND_SIZE, rank_hand
from stud.i18n.explain import Narrator
from stud.i18n.language import Language
from stud.i18n.names import SEAT
from stud.messages import Message, Plural
from stud.money import CENT, to_chips
from stud.spec.books import RuleBook
from stud.spec.schema import GameId, Model

FIELDS = {
    "common": Message("ask.common", "Common card, if any"),
    "pot": Message("ask.pot", "The pot, to have it divided"),
    "chip": Message("ask.chip", "Smallest chip"),
    "ante": Message("table.ante", "Ante"),
    "player": Message("ask.player", "Player’s cards"),
    "dealer": Message("ask.dealer", "Dealer’s cards"),
    "meter": Message("ask.meter", "Jackpot meter"),
}


class SeatAsked(Model):
    cards: str = ""
    paid: str = ""
    folded: bool = False


class Query(Model):
    """The form, as it was typed."""

    lang: str
    tool: Literal["winner", "pots", "caribbean"]
    game: GameId = "caribbean"
    seats: tuple[SeatAsked, ...] = Field(default=(), max_length=9)
    common: str = ""
    pot: str = ""
    chip: str = ""
    ante: str = ""
    player: str = ""
    dealer: str = ""
    meter: str = ""
    folded: bool = False
    side_bet: bool = False


@dataclass(frozen=True)
class Answer:
    verdict: list[Message]
    reasons: Sequence[Event]
    shown: State | None


class Asking:
    def __init__(self, query: Query, book: RuleBook, language: Language) -> None:
        self.query, self.book, self.language = query, book, language
        self.narrator = Narrator(CENT, book.currency)

    def answer(self) -> Answer:
        query = self.query
        if query.game not in self.book.games or (query.game == "caribbean") != (
            query.tool == "caribbean"
        ):
            raise InputError(Message("ask.no-game", "This house does not offer that game."))
        if query.tool == "caribbean":
            return self._payout()
        chip = self._amount(query.chip, FIELDS["chip"]) or Decimal(1)
        self.narrator = Narrator(chip, self.book.currency_of(query.game))
        return self._winner() if query.tool == "winner" else self._pots()

    def _amount(self, text: str, field: Message) -> Decimal | None:
        with _in(field):
            return AMOUNT.read(plain(text), self.language) if text.strip() else None

    def _chips(self, text: str, field: Message, needed: bool = False) -> int:
        amount = self._amount(text, field)
        with _in(field):
            if needed and not amount:
                raise InputError(Message("ask.amount-needed", "Give an amount above zero."))
            return to_chips(amount or Decimal(0), self.narrator.chip)

    def _hand(self, seats: list[poker.Seat]) -> poker.Hand:
        """A hand at the showdown. Its stakes no longer matter."""
        rules, common = self.book.poker_rules(self.query.game), self._common()
        if not 2 <= sum(bool(seat.down or seat.paid) for seat in seats) <= rules.max_players:
            raise InputError(
                Message("ask.seats", "Fill in from 2 to {most} seats.", most=rules.max_players)
            )
        require_distinct([*common, *(card for seat in seats for card in seat.down if card)])
        table = poker.Table(chip=self.narrator.chip)
        return poker.Hand(
            rules,
            table,
            Stakes(True, 0, 1, 1, 1),
            tuple(seats),
            poker.Phase.SHOWDOWN,
            common=common,
        )

    def _common(self) -> tuple[Card, ...]:
        asked = self.query.game == "seven-card" and self.query.common.strip()
        return _cards(self.query.common, 1, FIELDS["common"]) if asked else ()

    def _own_cards(self, number: int) -> tuple[Card, ...]:
        text = self.query.seats[number].cards
        size = self.book.poker_rules(self.query.game).streets[-1].number - len(self._common())
        return _cards(text, size, SEAT.given(number=number + 1)) if text.strip() else ()

    def _winner(self) -> Answer:
        held = map(self._own_cards, range(len(self.query.seats)))
        hand = self._hand([poker.Seat(0, down=c, status=_status(not c)) for c in held])
        cards = {seat: known(hand.cards_of(seat)) for seat in hand.live_seats}
        ranked = {seat: rank_hand(held) for seat, held in cards.items()}
        winners = strongest(ranked)
        best, shown = ranked[winners[0]], [seat + 1 for seat in winners]
        verdict = Message("ask.wins", "Seat {seats} wins: {category}.")
        if winners[1:]:
            verdict = Message("ask.tie", "Seats {seats} tie: {category}.")
        reasons = [*reading(best, len(cards[winners[0]])), deciding_point(ranked.values())]
        verdicts = [verdict.given(seats=shown, category=best.category)]
        if pot := self._chips(self.query.pot, FIELDS["pot"]):
            hand = pots.push(hand, poker.Pot(pot, tuple(cards)))
            verdicts += self._winnings(hand)
            reasons += [e for e in hand.events if e not in reasons]
        return Answer(
            verdicts, reasons, Comparison({s + 1: c for s, c in cards.items()}, tuple(shown))
        )

    def _pots(self) -> Answer:
        ante, seats = self._chips(self.query.ante, FIELDS["ante"]), []
        for number, asked in enumerate(self.query.seats):
            paid = self._chips(
                asked.paid, SEAT.given(number=number + 1), needed=bool(asked.cards.strip())
            )
            cards = () if asked.folded else self._own_cards(number)
            seats.append(
                poker.Seat(
                    0, min(ante, paid), paid, down=cards, status=_status(asked.folded or not paid)
                )
            )
        hand = self._hand(seats)
        if max((seat.paid for seat in seats if seat.live), default=0) < max(
            seat.paid for seat in seats
        ):
            raise InputError(
                Message(
                    "ask.folded-most",
                    "A player who folded cannot have put in more than everyone who is still in.",
                )
            )
        hand = pots.return_uncalled(hand)
        verdicts = [self.narrator.message(returned) for returned in hand.events]
        found = [
            event(
                "pot.side-pots",
                "side-pot" if n else "main-pot",
                number=n,
                amount=pot.amount,
                seats=list(pot.claimants),
            )
            for n, pot in enumerate(pots.pots_of(hand))
        ]
        verdicts += map(self.narrator.message, found)
        if not all(hand.seats[seat].down for seat in hand.live_seats):
            return Answer(verdicts, [*hand.events, *found], None)
        hand = pots.award(hand)
        return Answer([*verdicts, *self._winnings(hand)], hand.events, None)

    def _winnings(self, hand: poker.Hand) -> Iterator[Message]:
        gets = Message("ask.gets", "Seat {seat} gets {amount}.")
        for number, seat in enumerate(hand.seats, 1):
            yield from [gets.given(seat=number, amount=self.narrator.amount(seat.won))] * bool(
                seat.won
            )

    def _payout(self) -> Answer:
        query, rules = self.query, self.book.caribbean
        player, dealer = (
            _cards(getattr(query, n), HAND_SIZE, FIELDS[n]) for n in ("player", "dealer")
        )
        require_distinct([*player, *dealer])
        ante = self._chips(query.ante, FIELDS["ante"], needed=True)
        from_meter = isinstance(rules.jackpot.get(rank_hand(player).category), MeterShare)
        meter = self._chips(query.meter, FIELDS["meter"], needed=query.side_bet and from_meter)
        balance = ante * (1 + rules.backbet_multiple) + rules.side_bet
        table = caribbean.start(rules, balance, caribbean.Jackpot(meter))
        bets: list[caribbean.Action] = [
            caribbean.Ante(0, ante),
            *[caribbean.SideBet(0)] * query.side_bet,
        ]
        decision = caribbean.Fold(0) if query.folded else caribbean.Play(0)
        for action in (*bets, caribbean.Deal((player,), dealer), decision):
            table = caribbean.apply(table, action)
        spot, money = table.spots[0], self.narrator.amount
        lost = spot.ante + spot.backbet - spot.returned
        verdict = Message(
            "ask.no-change", "The ante and the BackBet go back, and nothing is paid on them."
        )
        if lost > 0:
            verdict = Message("ask.take", "Take {amount}.", amount=money(lost))
        elif lost:
            verdict = Message(
                "ask.pay",
                "Pay {amount}. The ante and the BackBet go back too.",
                amount=money(-lost),
            )
        prize = Message("ask.prize", "Pay a jackpot prize of {amount}.", amount=money(spot.prize))
        # The house sets where the meter restarts, and it was not asked for.
        reasons = [e for e in table.events if e.kind != "meter-reset"]
        return Answer(
            [verdict, *[prize] * bool(spot.prize)],
            reasons,
            replace(table, spots=(spot,), jackpot=caribbean.Jackpot()),
        )


def _status(out: bool) -> poker.Status:
    return poker.Status.FOLDED if out else poker.Status.SHOWN


def _cards(text: str, count: int, field: Message) -> tuple[Card, ...]:
    with _in(field):
        if len(cards := parse_cards(text)) != count:
            needed = Plural(
                "ask.card-count",
                "Give {count} card, not {given}.",
                "Give {count} cards, not {given}.",
            )
            raise InputError(needed.given(count=count, given=len(cards)))
    return cards


@contextmanager
def _in(field: Message) -> Iterator[None]:
    """Name the field in which a fault lies."""
    try:
        yield
    except (InputError, IllegalAction) as fault:
        problem = fault.message if isinstance(fault, InputError) else Narrator().message(fault)
        raise InputError(
            Message("ask.field", "{field}: {problem}", field=field, problem=problem)
        ) from None
