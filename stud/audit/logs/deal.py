"""One logged round at one kind of table: taking in its rows, and playing it in the engine."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import chain

from stud.audit.logs import exchange
from stud.audit.logs.cells import LoggedHand
from stud.audit.logs.set_aside import SetAside
from stud.common.money import CENT, Percent
from stud.engine import caribbean
from stud.engine.checks import require_one_deck
from stud.errors import IllegalAction
from stud.hands.cards import DECK, Card, Cards, known
from stud.hands.high import HAND_SIZE
from stud.messages import Message

_AMPLE_BALANCE = 10**20
FALSE_NET = Message(
    "audit.false-net", "The log has a net result of {claimed}, but the rules give {amount}."
)
_TWO_METERS = Message("audit.two-meters", "The meter was {meter} in an earlier row of the round.")
_TWO_DEALERS = Message(
    "audit.two-dealers", "The dealer had {cards} in an earlier row of the round."
)
_TWO_UPCARDS = Message(
    "audit.two-upcards",
    "The upcard, which is the first of the dealer’s cards, was {card} in an earlier row of the "
    "round.",
)
_TOO_MANY_HANDS = Message(
    "audit.too-many-hands", "The round has more hands than the house’s limit of {most}."
)
_NO_STUB = Message("audit.no-stub", "The round’s exchanges take more cards than the stub holds.")
_JACKPOT_PRICE = Message(
    "audit.side-bet", "The jackpot bet is {amount}, and the log has {claimed}."
)
_FALSE_BACKBET = Message(
    "audit.backbet", "The log has a BackBet of {claimed}, but the rules give {amount}."
)
_NO_SUCH_SHARE = Message(
    "audit.stake-share",
    "The stake of “{name}” is {percent} of the table’s smallest ante. A stake of {claimed} does "
    "not fit the other bets of the round.",
)


def bets_of(hand: LoggedHand, spot: int) -> list[caribbean.Ante | caribbean.SideBet]:
    side_bets = (caribbean.SideBet(spot, bet, stake) for bet, stake in hand.side_bets.items())
    return [caribbean.Ante(spot, hand.ante), *side_bets]


@dataclass
class LoggedDeal:
    """What the rows of a round have said so far. `hands` are the sound ones, by their rows."""

    rules: caribbean.Rules
    shares_of_the_ante: Mapping[str, Decimal]
    hands: dict[int, LoggedHand] = field(default_factory=dict)
    dealer: tuple[Card, ...] = ()
    upcard: Card | None = None
    meter: int | None = None
    # These count rows that were set aside too.
    dealt: set[Card] = field(default_factory=set)  # to players
    seats_taken: int = 0
    exchanged: int = 0  # cards
    meter_stakes: list[int] = field(default_factory=list)  # of the bets that feed it

    @property
    def whole_dealer(self) -> bool:
        return len(self.dealer) == HAND_SIZE

    @property
    def gain(self) -> int:
        """What the round adds to the meter by the house's word, which may be nothing."""
        return self._gain_from(self.meter_stakes)

    @property
    def unstated_gain(self) -> int:
        """The most that the round may add to the meter, where the house does not say."""
        return sum(self.meter_stakes) if self.rules.meter_contribution is None else 0

    def _gain_from(self, stakes: Collection[int]) -> int:
        return sum(int(stake * (self.rules.meter_contribution or 0) // 100) for stake in stakes)

    def _feeding(self, hand: LoggedHand) -> list[int]:
        bets = self.rules.side_bets.values()
        return [bet.least for bet in bets if bet.id in hand.side_bets and bet.progressive]

    def add(self, at: int, hand: LoggedHand) -> None:
        """Take in a hand, or raise why it does not fit the rules or the earlier rows."""
        self.meter = self.meter or hand.meter
        if hand.decision == "void":  # its cards or its bets may be the very reason
            _require_a_net_among(hand, [0], "irregular.void")
            return
        self.seats_taken += 1
        self.meter_stakes += self._feeding(hand)
        if self.seats_taken > self.rules.max_hands:
            clause = "live.seats" if self.rules.live else "caribbean.hands"
            raise SetAside(_TOO_MANY_HANDS.given(most=self.rules.max_hands), clause)
        if hand.decision == "dead":
            self._add_dead(hand)
            return
        sizes = len(hand.player), len(hand.dealt or hand.player)
        if sizes != (HAND_SIZE, HAND_SIZE) or len(hand.dealer) not in (0, 1, HAND_SIZE):
            raise IllegalAction(self._deal_clause, "five-cards-each")
        seen = (*hand.player, *hand.dealt, *hand.discards, *hand.drawn)
        require_one_deck(hand.player)
        self._take_cards(hand.dealer, seen)
        self._check_bets(hand)
        hand = exchange.with_its_exchange(hand, self.rules)
        exchange.require_allowed(hand, self.rules)
        self.exchanged += len(hand.discards)
        if HAND_SIZE * (self.seats_taken + 1) + self.exchanged > len(DECK):
            raise SetAside(_NO_STUB, "exchange.stub")
        self._check_backbet(hand, self._backbet(hand) if hand.plays else 0)
        self.hands[at] = hand

    def _add_dead(self, hand: LoggedHand) -> None:
        """It loses what it had staked by then, and may hold any number of cards."""
        self._take_cards(hand.dealer, (*hand.player, *hand.dealt, *hand.discards, *hand.drawn))
        self._check_bets(hand)
        self._check_backbet(hand, self._backbet(hand) if hand.backbet else 0)
        hand = exchange.with_its_exchange(hand, self.rules)
        exchange.require_allowed(replace(hand, decision="play"), self.rules)
        if wrong := exchange.false_fee(hand, self.rules):
            raise wrong
        staked = hand.ante + sum(hand.side_bets.values()) + exchange.fee_due(hand, self.rules)
        backbets = [0, self._backbet(hand)] if hand.backbet is None else [hand.backbet]
        _require_a_net_among(hand, [-staked - more for more in backbets], "irregular.dead-hand")

    @property
    def _deal_clause(self) -> str:
        return "live.deal" if self.rules.live else "caribbean.deal"

    def _take_cards(self, dealer: Cards, players: Cards) -> None:
        """Add to the dealer's cards as far as they are known. The first that is named is up."""
        named, upcard = known(dealer), dealer[0] if dealer else None
        require_one_deck(named)
        together = tuple(dict.fromkeys((*self.dealer, *named)))
        if len(together) > HAND_SIZE or len(self.dealer) == len(named) == len(together) - 1 == 1:
            raise SetAside(_TWO_DEALERS.given(cards=self.dealer), self._deal_clause)
        if upcard and self.upcard not in (None, upcard) and self._upcard_counts:
            raise SetAside(_TWO_UPCARDS.given(card=self.upcard), self._deal_clause)
        require_one_deck([*together, *dict.fromkeys(players), *sorted(self.dealt)])
        self.dealer, self.upcard = together, self.upcard or upcard
        self.dealt.update(known(players))

    @property
    def _upcard_counts(self) -> bool:
        return any(bet.cards != "hand" for bet in self.rules.other_side_bets)

    def _check_bets(self, hand: LoggedHand) -> None:
        table = caribbean.start(self.rules, _AMPLE_BALANCE)
        price = self.rules.jackpot_bet.least
        for bet in bets_of(hand, 0):
            is_jackpot = isinstance(bet, caribbean.SideBet) and bet.bet == caribbean.JACKPOT
            if is_jackpot and (stake := hand.side_bets[caribbean.JACKPOT]) != price:
                sums = {"amount": price * CENT, "claimed": stake * CENT}
                if self.rules.jackpot_bet.prizes:
                    raise SetAside(_JACKPOT_PRICE.given(**sums), "jackpot.bet")
            table = caribbean.apply(table, bet)
        self._check_unposted_stakes(hand)
        if hand.meter not in (None, self.meter):
            raise SetAside(_TWO_METERS.given(meter=(self.meter or 0) * CENT), "jackpot.meter")

    def unposted(self, hand: LoggedHand) -> list[caribbean.SideBetTerms]:
        """Return the hand's bets whose stake is a share of a smallest ante that is not stated."""
        made = (bet for bet in self.rules.other_side_bets if bet.id in hand.side_bets)
        return [bet for bet in made if bet.id in self.shares_of_the_ante and not bet.fixed_stake]

    def _check_unposted_stakes(self, hand: LoggedHand) -> None:
        """Whatever the smallest ante is, it is the same for everybody, and no ante is below it."""
        hands = [*self.hands.values(), hand]
        for bet in {bet.id: bet for each in hands for bet in self.unposted(each)}.values():
            stakes = [each.side_bets[bet.id] for each in hands if bet.id in each.side_bets]
            share = self.shares_of_the_ante[bet.id]
            most = max(int(min(each.ante for each in hands) * share // 100), 1)
            if len({*stakes}) > 1 or stakes[-1] > most:
                values = {"name": bet.name, "percent": Percent(share), "claimed": stakes[-1] * CENT}
                raise SetAside(_NO_SUCH_SHARE.given(**values), "side-bet.stake")

    def _backbet(self, hand: LoggedHand) -> int:
        return hand.ante * self.rules.backbet_multiple

    def _check_backbet(self, hand: LoggedHand, due: int) -> None:
        if hand.backbet is not None and hand.backbet != due:
            wrong = _FALSE_BACKBET.given(claimed=hand.backbet * CENT, amount=due * CENT)
            raise SetAside(wrong, "caribbean.play" if due else "caribbean.fold")

    def starting_meter(self, rows: Collection[int], shown_before_the_bets: bool) -> int:
        """Return the meter from which the engine, fed by only these rows, pays as the table did."""
        if not self.meter:
            return 0
        fed = self._gain_from([stake for at in rows for stake in self._feeding(self.hands[at])])
        return max(self.meter + self.gain * shown_before_the_bets - fed, 0)

    def settle(self, rows: Collection[int], meter: int) -> caribbean.Table:
        """Play these rows, a spot each. Any card stands in for one that the log lacks."""
        hands = [self.hands[at] for at in rows]
        rules = replace(self.rules, max_hands=len(hands))
        table = caribbean.start(rules, _AMPLE_BALANCE, caribbean.Jackpot(meter))
        for spot, hand in enumerate(hands):
            for bet in bets_of(hand, spot):
                table = caribbean.apply(table, bet)
        out = {*self.dealer, *(card for hand in hands for card in (*hand.player, *hand.discards))}
        # Cards of the other rows come last, and only if the round has more than a deck holds.
        spare = chain(
            (card for card in DECK if card not in out and card not in self.dealt),
            (card for card in DECK if card not in out and card in self.dealt),
        )

        def filled(cards: Cards) -> tuple[Card, ...]:
            return tuple(card or next(spare) for card in cards)

        dealer = sorted(self.dealer, key=lambda card: card != self.upcard)
        five = filled((*dealer, *(None,) * (HAND_SIZE - len(dealer))))
        hands = [replace(h, discards=filled(h.discards)) if h.discards else h for h in hands]
        first = tuple(exchange.hands_as_dealt(hand)[0] for hand in hands)
        table = caribbean.apply(table, caribbean.Deal(first, five))
        for spot, hand in enumerate(hands):
            if hand.discards:
                drawn = tuple(card for card in known(hand.player) if card not in first[spot])
                change = caribbean.Exchange(spot, known(hand.discards), drawn)
                table = caribbean.apply(table, change)
            if table.to_act == spot:
                decision = caribbean.Play(spot) if hand.plays else caribbean.Fold(spot)
                table = caribbean.apply(table, decision)
        return table


def _require_a_net_among(hand: LoggedHand, due: list[int], clause: str) -> None:
    if hand.net not in due:
        raise SetAside(FALSE_NET.given(claimed=hand.net * CENT, amount=due[0] * CENT), clause)
