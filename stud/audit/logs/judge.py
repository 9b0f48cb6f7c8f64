"""The verdict on each hand of a logged round of Caribbean Stud."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from stud.audit import unchecked
from stud.audit.findings import Finding, Mispayment, Verdict
from stud.audit.logs.cells import LoggedHand, LogOptions, Row, is_cards, read_row, sum_in
from stud.audit.logs.reading import Round
from stud.common.money import CENT
from stud.engine import caribbean
from stud.engine.checks import require_one_deck
from stud.errors import IllegalAction, InputError
from stud.hands.cards import DECK, Card, known
from stud.hands.high import HAND_SIZE, rank_hand
from stud.i18n.explain import Narrator
from stud.messages import Message
from stud.play.queries import about_spot
from stud.reports.blame import blame_payment, blame_prize
from stud.spec.books import RuleBook

_AMPLE_BALANCE = 10**20
_UNKNOWN_CARDS = Message("audit.unknown-cards", "The result turns on cards that the log lacks.")
_NO_METER = Message("audit.no-meter", "The prize is a share of the meter, which the log lacks.")
_FALSE_NET = Message(
    "audit.false-net", "The log has a net result of {claimed}, but the rules give {amount}."
)
_COLUMN_MAY_EXPLAIN = Message(
    "audit.column-may-explain",
    "{problem} The column “{name}” is not known, and may account for the difference. Say what it "
    "holds with --columns, or give --columns ignore=HEADER.",
)


@dataclass(frozen=True)
class SettledRound:
    """A round as the engine played it, and the spot that a finding is about."""

    table: caribbean.Table
    spot: int
    meter: int


class _SetAside(Exception):
    """A hand cannot be settled. It is a violation of `clause`, or without one incomplete."""

    def __init__(self, cause: Message, clause: str | None = None) -> None:
        self.cause, self.clause = cause, clause

    def applied_to(self, finding: Finding) -> Finding:
        verdict = Verdict.VIOLATION if self.clause else Verdict.INCOMPLETE
        return replace(finding, verdict=verdict, cause=self.cause, clause=self.clause)


def judge_round(round: Round, book: RuleBook) -> list[Finding]:
    """Return a finding for each row. One that cannot be settled does not stop the others."""
    found, deal = [], _Deal(book.caribbean)
    for at, row in enumerate(round.rows):
        name = (round.rows[0].cells["round"] or "?")[:40]
        finding = Finding(
            round.source,
            f"{name}/{at + 1}" if len(round.rows) > 1 else name,
            Verdict.OK,
            f"{round.source}:{row.line}",
            unit=book.currency,
            book=book.id,
            unchecked=(*row.unchecked, *_columns_not_checked(row, round.options)),
        )
        try:
            deal.add(at, read_row(row, round.options))
        except InputError as error:
            finding = replace(finding, verdict=Verdict.UNREADABLE, cause=error.message, book=None)
        except IllegalAction as refusal:
            cause = Narrator(CENT).message(refusal)
            finding = replace(
                finding, verdict=Verdict.VIOLATION, cause=cause, clause=refusal.clause
            )
        except _SetAside as aside:
            finding = aside.applied_to(finding)
        found.append(finding)
    if deal.hands:
        table = deal.settle()
        for spot, at in enumerate(deal.hands):
            settled = SettledRound(table, spot, deal.meter or 0)
            try:
                found[at] = _compare(found[at], round, at, deal, settled)
            except _SetAside as aside:
                found[at] = aside.applied_to(found[at])
    return found


def _unknown_sums(row: Row, options: LogOptions) -> dict[str, int]:
    return {name: cents for name, text in row.others.items() if (cents := sum_in(text, options))}


def _columns_not_checked(row: Row, options: LogOptions) -> Iterator[Message]:
    for name, text in row.others.items():
        if is_cards(text) or sum_in(text, options):
            yield unchecked.COLUMN.given(name=name)


@dataclass
class _Deal:
    """What the sound rows of a round have said so far. `hands` are keyed by their rows."""

    rules: caribbean.Rules
    hands: dict[int, LoggedHand] = field(default_factory=dict)
    dealer: tuple[Card, ...] = ()
    meter: int | None = None
    dealt: set[Card] = field(default_factory=set)  # to players, even in rows that were set aside

    def add(self, at: int, hand: LoggedHand) -> None:
        """Take in a hand, or raise why it does not fit the rules or the earlier rows."""
        if len(hand.player) != HAND_SIZE or len(hand.dealer) not in (0, 1, HAND_SIZE):
            raise IllegalAction("caribbean.deal", "five-cards-each")
        dealer = self._dealer_with(known(hand.dealer))
        require_one_deck([*dealer, *hand.player, *sorted(self.dealt)])
        self.dealer = dealer
        self.dealt.update(known(hand.player))
        self._check_stakes(hand)
        if hand.meter and self.meter not in (None, hand.meter):
            other = Message(
                "audit.two-meters", "The meter was {meter} in an earlier row of the round."
            )
            raise _SetAside(other.given(meter=(self.meter or 0) * CENT), "jackpot.meter")
        self.meter = self.meter or hand.meter
        if None in hand.player or HAND_SIZE * (len(self.hands) + 2) > len(DECK):
            _require_a_possible_net(hand, self.rules)
            raise _SetAside(_UNKNOWN_CARDS)
        self.hands[at] = hand

    def _dealer_with(self, named: tuple[Card, ...]) -> tuple[Card, ...]:
        """Return the dealer's cards as far as they are known. A lone card is the upcard."""
        require_one_deck(named)
        together = tuple(dict.fromkeys((*self.dealer, *named)))
        two_upcards = len(self.dealer) == len(named) == 1 and len(together) == 2
        if len(together) > HAND_SIZE or two_upcards:
            other = Message(
                "audit.two-dealers", "The dealer had {cards} in an earlier row of the round."
            )
            raise _SetAside(other.given(cards=self.dealer), "caribbean.deal")
        return together

    def _check_stakes(self, hand: LoggedHand) -> None:
        rules = self.rules
        caribbean.apply(caribbean.start(rules, _AMPLE_BALANCE), caribbean.Ante(0, hand.ante))
        if hand.side_bet not in (0, rules.jackpot_bet.least):
            price = Message(
                "audit.side-bet", "The jackpot bet is {amount}, and the log has {claimed}."
            )
            sums = {"amount": rules.jackpot_bet.least * CENT, "claimed": hand.side_bet * CENT}
            raise _SetAside(price.given(**sums), "jackpot.bet")
        due = hand.ante * rules.backbet_multiple if hand.plays else 0
        if hand.backbet is not None and hand.backbet != due:
            wrong = Message(
                "audit.backbet", "The log has a BackBet of {claimed}, but the rules give {amount}."
            )
            wrong = wrong.given(claimed=hand.backbet * CENT, amount=due * CENT)
            raise _SetAside(wrong, "caribbean.play" if hand.plays else "caribbean.fold")

    def settle(self) -> caribbean.Table:
        """Play the round. A log does not say whose each hand is, so it may have any number."""
        hands = list(self.hands.values())
        rules = replace(self.rules, max_hands=len(hands))
        table = caribbean.start(rules, _AMPLE_BALANCE, caribbean.Jackpot(self.meter or 0))
        for spot, hand in enumerate(hands):
            table = caribbean.apply(table, caribbean.Ante(spot, hand.ante))
            if hand.side_bet:
                table = caribbean.apply(table, caribbean.SideBet(spot))
        held = tuple(known(hand.player) for hand in hands)
        out = {*self.dealer, *(card for cards in held for card in cards)}
        any_five = (*self.dealer, *(card for card in DECK if card not in out))[:HAND_SIZE]
        table = caribbean.apply(table, caribbean.Deal(held, any_five))
        for spot, hand in enumerate(hands):
            decision = caribbean.Play(spot) if hand.plays else caribbean.Fold(spot)
            table = caribbean.apply(table, decision)
        return table


def _compare(found: Finding, round: Round, at: int, deal: _Deal, settled: SettledRound) -> Finding:
    """Hold the net result in the round's row `at` to the engine's."""
    logged, spot = deal.hands[at], settled.table.spots[settled.spot]
    whole_dealer = len(deal.dealer) == HAND_SIZE
    if logged.plays and not whole_dealer:
        _require_a_possible_net(logged, deal.rules)
        raise _SetAside(_UNKNOWN_CARDS)
    if _wins_a_share(settled):
        if not settled.meter:
            raise _SetAside(_NO_METER)
        if round.meter_stays:
            found = replace(found, unchecked=(*found.unchecked, unchecked.METER_STAYS))
    found = replace(
        found, finishing_stacks=(spot.net * CENT,), evidence=settled if whole_dealer else None
    )
    if not (over := logged.net - spot.net):
        return replace(found, place="" if not found.unchecked else found.place)
    cause = _FALSE_NET.given(claimed=logged.net * CENT, amount=spot.net * CENT)
    unknown = _unknown_sums(round.rows[at], round.options)
    for name, cents in unknown.items():
        # As a stake that was lost or paid at odds would, or a tip.
        if not over % cents or abs(over) == abs(sum(unknown.values())):
            cause = _COLUMN_MAY_EXPLAIN.given(problem=cause, name=name)
            return Finding(found.source, found.hand, Verdict.UNREADABLE, found.place, cause)
    return replace(
        found,
        verdict=Verdict.VIOLATION,
        clause=_likeliest_clause(settled, logged.plays, over),
        action="net",
        cause=cause,
        mispayments=(Mispayment(None, over * CENT),),
    )


def _require_a_possible_net(hand: LoggedHand, rules: caribbean.Rules) -> None:
    """Refuse a net result that none of the cards that the log lacks could give."""
    is_known = None not in hand.player
    categories = [rank_hand(known(hand.player)).category] if is_known else list(rules.pays)
    results = {-hand.ante}
    if hand.plays:
        backbet = hand.ante * rules.backbet_multiple
        paid = (backbet * rules.pays[category] for category in categories)
        wins = (hand.ante + min(won, rules.max_payout or won) for won in paid)
        results = {-hand.ante - backbet, 0, hand.ante, *wins}
    terms = rules.jackpot_bet
    collects = hand.side_bet and (hand.plays or "folded" not in terms.lost_if)
    prizes = [terms.prizes.get(category, 0) if collects else 0 for category in categories]
    for result in results:
        left = hand.net + hand.side_bet - result
        for prize in prizes:
            if left == prize or (
                left > 0 and not isinstance(prize, int) and left <= (hand.meter or left)
            ):
                return
    cause = Message(
        "audit.impossible-net",
        "The log lacks some cards, but none of them could give a net result of {claimed}.",
    )
    clause = "caribbean.pay-table" if hand.plays else "caribbean.fold"
    raise _SetAside(cause.given(claimed=hand.net * CENT), clause)


def _wins_a_share(settled: SettledRound) -> bool:
    table, spot = settled.table, settled.table.spots[settled.spot]
    if not spot.side_bet:
        return False
    prize = table.rules.jackpot_bet.prize_for(spot.cards)
    events = about_spot(table.events, settled.spot)
    return isinstance(prize, caribbean.MeterShare) and any(
        event.kind == "prize" for event in events
    )


def _likeliest_clause(settled: SettledRound, plays: bool, over: int) -> str:
    """Return the clause whose breach best explains a net result that is `over` too high."""
    table, spot = settled.table, settled.table.spots[settled.spot]
    fired: Sequence[str] = [
        event.clause
        for event in about_spot(table.events, settled.spot)
        if event.kind != "meter-reset"
    ]
    prize = table.rules.jackpot_bet.prize_for(spot.cards)
    whole_antes = not over % spot.ante and over != -spot.prize and plays
    if over == spot.side_bet:
        return "jackpot.bet"
    if spot.side_bet and not table.rules.jackpot_bet.prizes:
        return "jackpot.prizes"
    if prize and spot.side_bet and not (whole_antes and isinstance(prize, int)):
        on_prize = [clause for clause in fired if clause.startswith("jackpot.")]
        return blame_prize(table.events, on_prize, spot.prize + over)
    if not plays:
        return "caribbean.fold"
    last = [clause for clause in fired if clause.startswith("caribbean.")][-1]
    right, hands = spot.net - spot.prize + spot.side_bet, (spot.cards, known(table.dealer))
    return blame_payment(table.rules, spot.ante, hands, last, right, right + over)
