"""Holding each sound hand of a logged round to the result that the rules give."""

from dataclasses import dataclass, field, replace
from math import ceil

from stud.audit.findings import Finding, Mispayment, Verdict
from stud.audit.logs import exchange, possible
from stud.audit.logs.blame import likeliest_clause
from stud.audit.logs.cells import LoggedHand, LogOptions, Row, sum_in
from stud.audit.logs.deal import FALSE_NET, LoggedDeal
from stud.audit.logs.forms import TableForm
from stud.audit.logs.meter import MeterMove
from stud.audit.logs.possible import Wins
from stud.audit.logs.set_aside import IMPOSSIBLE_NET, UNKNOWN_CARDS, SetAside
from stud.common.money import CENT
from stud.engine import caribbean
from stud.messages import Message
from stud.play.queries import why_lost

_NO_METER = Message("audit.no-meter", "The prize is a share of the meter, which the log lacks.")
_NO_SHARE_PAID = Message(
    "audit.no-share-paid",
    "The hand wins a share of the meter, and a net result of {claimed} leaves no room for one.",
)
_UNKNOWN_DEAL = Message(
    "audit.unknown-deal", "A side bet turns on the hand as it was dealt, which the log lacks."
)
_OTHER_HAND = Message(
    "audit.other-hand", "The result turns on another hand of the round, which is not settled."
)
_UNKNOWN_GAIN = Message(
    "audit.unknown-gain",
    "The prize is {amount} more than the meter gives. The round’s own bets may have added that, "
    "but the house file states no “meter-contribution”.",
)
_COLUMN_MAY_EXPLAIN = Message(
    "audit.column-may-explain",
    "{problem} The column “{name}” is not known, and may account for the difference. Say what it "
    "holds with --columns, or give --columns ignore=HEADER.",
)


@dataclass(frozen=True)
class ReplayedRound:
    """A round as the engine played it, and the spot that a finding is about."""

    table: caribbean.Table
    spot: int
    meter: int
    form: TableForm


@dataclass
class Results:
    """The engine plays each hand whose cards and side bets the log leaves in no doubt."""

    deal: LoggedDeal
    form: TableForm
    lost_rows: int  # how many were set aside, or could not be read
    shown_before_the_bets: bool  # the meter
    spots: dict[int, int] = field(default_factory=dict)  # by row, as are the next two
    ways: dict[int, set[possible.Way]] = field(default_factory=dict)
    doubts: dict[int, set[Wins]] = field(default_factory=dict)  # of the rows that have no spot
    table: caribbean.Table | None = None
    meter: int = 0

    def __post_init__(self) -> None:
        deal, rules = self.deal, self.deal.rules
        for at, hand in deal.hands.items():
            if None in hand.player or (hand.plays and not deal.whole_dealer) or self._hides(hand):
                self.ways[at] = possible.ways_of(hand, deal)
            wins = {way.wins for way in self.ways.get(at, ())}
            if None in hand.player or len(wins) > 1:
                self.doubts[at] = wins
            else:
                self.spots[at] = len(self.spots)
        for lost in range(min(self.lost_rows, rules.max_hands)):
            self.doubts[-1 - lost] = possible.any_wins(rules)
        if self.spots:
            self.meter = deal.starting_meter(self.spots, self.shown_before_the_bets)
            self.table = deal.settle(self.spots, self.meter)
        for at in self.doubts.keys() & self.ways.keys():  # its own net may tell what it won
            self.doubts[at] = self._wins_that_fit(at) or self.doubts[at]

    def _hides(self, hand: LoggedHand) -> bool:
        """Return whether a side bet may read cards that the log lacks."""
        return bool(hand.side_bets and (not self.deal.upcard or (hand.discards and not hand.dealt)))

    def _shares_on(self, spot: int) -> list[caribbean.MeterShare]:
        return possible.shares_in(self._wins_on(spot), self.deal.rules)

    def _wins_on(self, spot: int) -> Wins:
        assert self.table
        held, terms = self.table.spots[spot], self.deal.rules.side_bets
        alive = (terms[bet.id] for bet in held.side_bets if not why_lost(terms[bet.id], held))
        read = ((bet, bet.hand_of(held.dealt, self.table.dealer[0]).category) for bet in alive)
        return frozenset((bet.id, made) for bet, made in read if made in bet.prizes)

    def _envy(self, at: int) -> set[int]:
        """Return the envy bonuses that the row may get, beyond any that the engine gave it."""
        others = [wins for row, wins in self.doubts.items() if row != at]
        if at not in self.spots:
            others += ({self._wins_on(spot)} for spot in self.spots.values())
        return possible.envy_from(others, self.deal.hands[at], self.deal.rules)

    def _wins_that_fit(self, at: int) -> set[Wins]:
        hand, envy = self.deal.hands[at], self._envy(at)
        return {w.wins for w in self.ways[at] if possible.gives_the_net(w, hand, self.deal, envy)}

    @property
    def _share_in_doubt(self) -> bool:
        rules = self.deal.rules
        return any(possible.shares_in(wins, rules) for d in self.doubts.values() for wins in d)

    def move(self, line: int) -> MeterMove | None:
        """Return what the round did to the meter, if it shows one."""
        if not (shown := self.deal.meter):
            return None
        events = self.table.events if self.table else ()
        emptied = any(event.kind == "meter-reset" for event in events)
        paid = sum(event.data["amount"] for event in events if event.kind == "meter-drops")
        stakes, doubt = sum(self.deal.meter_stakes), self._share_in_doubt
        return MeterMove(
            line, shown, stakes, self.deal.gain, shown if emptied else paid, emptied, doubt
        )

    def compare(self, found: Finding, at: int, row: Row, options: LogOptions) -> Finding:
        """Return the finding on the hand in row `at`."""
        wrong_fee = exchange.false_fee(self.deal.hands[at], self.deal.rules)
        try:
            found = self._compare_net(found, at, row, options)
        except SetAside as aside:
            found = aside.applied_to(found)
        return replace(wrong_fee.applied_to(found), action=None) if wrong_fee else found

    def _compare_net(self, found: Finding, at: int, row: Row, options: LogOptions) -> Finding:
        deal, hand = self.deal, self.deal.hands[at]
        if not self.table or at not in self.spots:
            self._require(at, bool(self._wins_that_fit(at)))
            only_the_deal = None not in hand.player and hand.discards and not hand.dealt
            raise SetAside(_UNKNOWN_DEAL if only_the_deal else UNKNOWN_CARDS)
        number, envy = self.spots[at], self._envy(at)
        spot, shares = self.table.spots[number], self._shares_on(number)
        if hand.plays and not deal.whole_dealer:
            side = sum(bet.returned - bet.stake for bet in spot.side_bets)
            overs = {hand.net - side - w.main - bonus for w in self.ways[at] for bonus in envy}
            fits = any(not over or self._may_be_the_gain(over, shares) for over in overs)
            if not fits and shares and (self._share_in_doubt or not deal.meter):
                fits = bool(self._wins_that_fit(at))
            self._require(at, fits)
            raise SetAside(UNKNOWN_CARDS)
        if shares and not deal.meter:
            if not any(
                possible.gives_the_net(w, hand, deal, envy) for w in possible.ways_of(hand, deal)
            ):
                raise SetAside(_NO_SHARE_PAID.given(claimed=hand.net * CENT), "jackpot.prizes")
            raise SetAside(_NO_METER)
        if deal.whole_dealer and not any(None in deal.hands[r].discards for r in self.spots):
            found = replace(
                found, evidence=ReplayedRound(self.table, number, self.meter, self.form)
            )
        bonus = min(envy, key=lambda bonus: abs(hand.net - spot.net - bonus))
        if hand.net != spot.net + bonus:
            bonus = min(envy)
        over = hand.net - spot.net - bonus
        if (bonus and not over) or (shares and over < 0 and self._share_in_doubt):
            raise SetAside(_OTHER_HAND)
        if self._may_be_the_gain(over, shares):
            raise SetAside(_UNKNOWN_GAIN.given(amount=over * CENT))
        found = replace(found, finishing_stacks=((spot.net + bonus) * CENT,))
        if not over:
            return found
        cause = FALSE_NET.given(claimed=hand.net * CENT, amount=(spot.net + bonus) * CENT)
        unknown = {name: n for name, text in row.others.items() if (n := sum_in(text, options))}
        for name, cents in unknown.items():
            # As a stake that was lost or paid at odds would, or a tip.
            if not over % cents or abs(over) == abs(sum(unknown.values())):
                cause = _COLUMN_MAY_EXPLAIN.given(problem=cause, name=name)
                return Finding(found.source, found.hand, Verdict.UNREADABLE, found.place, cause)
        clause = "side-bet.envy" if over == -bonus else likeliest_clause(self.table, number, over)
        return replace(
            found,
            verdict=Verdict.VIOLATION,
            clause=clause,
            action="net",
            cause=cause,
            mispayments=(Mispayment(None, over * CENT),),
        )

    def _may_be_the_gain(self, over: int, shares: list[caribbean.MeterShare]) -> bool:
        """A single cent too much is taken for a share that was rounded up."""
        percent = sum(share.percent for share in shares)
        return 1 < over <= ceil(self.deal.unstated_gain * percent / 100)

    def _require(self, at: int, fits: bool) -> None:
        """Refuse a net result that none of the cards that the log lacks could give."""
        hand = self.deal.hands[at]
        if not fits:
            clause = "caribbean.pay-table" if hand.plays else "caribbean.fold"
            if at in self.doubts and len({way.main for way in self.ways[at]}) == 1:
                clause = "side-bet.pays" if hand.side_bets.keys() - {caribbean.JACKPOT} else clause
            raise SetAside(IMPOSSIBLE_NET.given(claimed=hand.net * CENT), clause)
