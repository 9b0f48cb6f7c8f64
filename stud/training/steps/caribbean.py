"""Steps on qualifying, paying and the jackpot in Caribbean Stud."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from math import ceil

from stud.common.money import CENT
from stud.engine import caribbean
from stud.engine.caribbean import MeterShare, Outcome
from stud.engine.events import Event
from stud.engine.ranking import THE_DEALER, deciding_point, hand_read
from stud.hands.cards import ACE, KING, Card, known
from stud.hands.high import Category, RankedHand, rank_hand
from stud.messages import Message
from stud.play.queries import about_spot, qualification, qualifies
from stud.training.question import (
    NO,
    YES,
    Answer,
    AnswerKind,
    Cited,
    ClauseReason,
    QuestionStep,
    Scene,
    Tempting,
    answer,
)
from stud.training.reading_errors import miscomparisons, misread_causes
from stud.training.reasons.hands import how_to_read, low_ace, near_misses, order_of_sets

PUSH = Message("step.pay.push", "Pushes")
TAKE = Message("step.pay.take", "Loses both bets")
NO_PRIZE = Message("step.prize.none", "No prize")

_SPECIAL_PRIZE_RULES = ("jackpot.two-winners", "jackpot.folded", "jackpot.any-result")


@dataclass(frozen=True)
class SettledRound:
    """A round that the engine has settled, with the meter as it stood before the round."""

    table: caribbean.Table
    meter: int

    @property
    def scene(self) -> caribbean.Table:
        """The table with the dealer's cards face up and nothing yet paid or taken."""
        spots = tuple(
            replace(
                spot,
                outcome=None if spot.backbet else spot.outcome,
                returned=0,
                side_bets=tuple(bet._replace(returned=0) for bet in spot.side_bets),
            )
            for spot in self.table.spots
        )
        jackpot = caribbean.Jackpot(self.meter)
        # Not yet settled, which would show each spot's result, nor still hiding the dealer's cards.
        phase = caribbean.Phase.BETTING
        return replace(self.table, spots=spots, jackpot=jackpot, events=(), phase=phase)

    def about(self, spot: int, topic: str) -> list[Event]:
        """A spot's events under the clauses whose ids begin with `topic`."""
        return [e for e in about_spot(self.table.events, spot) if e.clause.startswith(topic)]


def _money(cents: int | Decimal) -> Answer:
    return answer(cents * CENT)


def does_the_dealer_qualify(
    rules: caribbean.Rules, cards: Sequence[Card], scene: Scene = None
) -> QuestionStep:
    hand, ranks = rank_hand(cards), {card.rank for card in cards}
    tempting: list[Tempting] = [
        (cause, answer(YES if qualifies(rules, seen) else NO))
        for cause, seen in misread_causes(cards, THE_DEALER)
    ]
    if hand.category is Category.HIGH_CARD:
        tempting.append(("pair-needed", answer(NO)))
    elif not {ACE, KING} <= ranks:
        tempting.append(("ace-king-needed", answer(NO)))
    if {ACE, KING} & ranks:
        tempting.append(("one-high-card-will-do", answer(YES)))
    made = {Category.HIGH_CARD: 2, Category.PAIR: 2}.get(hand.category, len(cards))
    return QuestionStep(
        label=Message("step.qualify.label", "The dealer qualifies"),
        prompt=Message("step.qualify.prompt", "Does the dealer qualify?"),
        kind=AnswerKind.OPTION,
        scene=scene or tuple(cards),
        options=[YES, NO],
        right=[answer(YES if qualifies(rules, hand) else NO)],
        tempting=tempting,
        reasons=[*how_to_read(cards, THE_DEALER), qualification(rules, hand)],
        clause="caribbean.qualification",
        deciding=hand.best[:made],
    )


def settle_the_spot(round: SettledRound, number: int) -> QuestionStep:
    table = round.table
    spot = table.spots[number]
    won = spot.returned - spot.ante - spot.backbet
    right = [_money(won)] if won > 0 else [answer(TAKE)] if won else [answer(PUSH), _money(0)]
    hands = [rank_hand(spot.cards), rank_hand(known(table.dealer))]
    compared = spot.outcome is not Outcome.NO_QUALIFICATION
    point = deciding_point(hands, [("spot", number), THE_DEALER])
    by_a_card = point.kind == "higher-card"
    deciding = [point.data["card"], point.data["beaten"]] if by_a_card else max(hands).best
    paid = [
        e for e in round.about(number, "caribbean.") if e.kind not in ("compared", "spot-plays")
    ]
    reasons: list[ClauseReason] = [hand_read(hands[1], THE_DEALER), *low_ace(hands[1])]
    reasons += near_misses(known(table.dealer), holder=THE_DEALER)
    reasons.append(qualification(table.rules, hands[1]))
    if compared:
        reasons += [*how_to_read(spot.cards, ("spot", number)), *order_of_sets(point), point]
    reasons += paid
    if spot.outcome is Outcome.WIN:
        total = Message(
            "why.winnings",
            "So spot {spot} wins {terms} = {amount}, and the bets go back as well.",
        )
        terms = [spot.ante, won - spot.ante]
        reasons.append(Cited("caribbean.win", total, spot=number, terms=terms, amount=won))
    prompt = Message(
        "step.pay.prompt",
        "Settle spot {spot}. If it wins, give its winnings on the ante and the BackBet together, "
        "without the bets that go back.",
    )
    return QuestionStep(
        label=Message("step.pay.label", "Spot {spot}, winnings", spot=number + 1),
        prompt=prompt.given(spot=number + 1),
        kind=AnswerKind.AMOUNT,
        scene=round.scene,
        focus=number,
        options=[PUSH, TAKE],
        right=right,
        tempting=list(_mistaken_payments(table, number, won)),
        reasons=reasons,
        clause=paid[-1].clause,
        # Whoever takes or pushes a winning hand has compared the hands wrongly.
        parts=dict.fromkeys((PUSH, TAKE), point.clause) if spot.outcome is Outcome.WIN else {},
        deciding=deciding if compared else hands[1].best[:2],
    )


def _mistaken_payments(table: caribbean.Table, number: int, won: int) -> Iterator[Tempting]:
    rules, spot = table.rules, table.spots[number]
    ante, backbet = spot.ante, spot.backbet
    player, dealer = rank_hand(spot.cards), rank_hand(known(table.dealer))

    def paid_as(category: Category) -> Answer:
        uncapped = backbet * rules.pays[category]
        return _money(ante + min(uncapped, rules.max_payout or uncapped))

    def settled(player: RankedHand, dealer: RankedHand) -> Answer:
        if not qualifies(rules, dealer):
            return _money(ante)
        if player > dealer:
            return paid_as(player.category)
        return answer(PUSH if player == dealer else TAKE)

    if won > 0:
        yield "stakes-counted", _money(spot.returned)
    if spot.outcome is Outcome.NO_QUALIFICATION:
        yield "paid-unqualified", paid_as(player.category)
        yield "paid-unqualified", _money(ante + backbet)
        yield "unqualified-pushes", answer(PUSH)
        if player < dealer:
            yield "compared-unqualified", answer(TAKE)
    else:
        verdicts = {(0,): paid_as(player.category), (1,): answer(TAKE), (0, 1): answer(PUSH)}
        for cause, winners in miscomparisons({0: spot.cards, 1: dealer.best}):
            yield cause, verdicts[tuple(winners)]
        if dealer.category is Category.HIGH_CARD:
            yield "pair-needed", _money(ante)
    for cause, seen in misread_causes(spot.cards, ("spot", number)):
        yield cause, settled(seen, dealer)
    for cause, seen in misread_causes(dealer.best, THE_DEALER):
        yield cause, settled(player, seen)
    if spot.outcome is Outcome.PUSH:
        yield "dealer-wins-ties", answer(TAKE)
    if spot.outcome is Outcome.WIN:
        odds = rules.pays[player.category]
        yield "maximum-forgotten", _money(ante + backbet * odds)
        yield "ante-unpaid", _money(won - ante)
        yield "odds-on-ante", _money(ante * odds + backbet)
        yield "odds-on-both", _money((ante + backbet) * odds)
        yield from (("wrong-row", paid_as(row)) for row in _rows_beside(player.category))


def _rows_beside(category: Category) -> list[Category]:
    rows = list(Category)
    return rows[max(rows.index(category) - 1, 0) : rows.index(category) + 2]


def in_paying_order(round: SettledRound, spots: Iterable[int]) -> list[int]:
    paid = [event.data["spot"] for event in round.table.events if event.kind == "prize"]
    return sorted(spots, key=lambda spot: paid.index(spot) if spot in paid else -1)


def pay_the_jackpot(round: SettledRound, number: int) -> QuestionStep:
    spot = round.table.spots[number]
    right = [_money(spot.prize)] if spot.prize else [answer(NO_PRIZE), _money(0)]
    reasons = list(_on_a_prize(round, number))
    special = (rule for rule in _SPECIAL_PRIZE_RULES if any(r.clause == rule for r in reasons))
    prompt = Message("step.prize.prompt", "What jackpot prize does spot {spot} get, in all?")
    return QuestionStep(
        label=Message("step.prize.label", "Spot {spot}, jackpot prize", spot=number + 1),
        prompt=prompt.given(spot=number + 1),
        kind=AnswerKind.AMOUNT,
        scene=round.scene,
        focus=number,
        options=[NO_PRIZE],
        right=right,
        tempting=list(_mistaken_prizes(round, number)),
        reasons=reasons,
        clause=next(special, "jackpot.prizes"),
        deciding=rank_hand(spot.cards).best if spot.prize else (),
    )


def _on_a_prize(round: SettledRound, number: int) -> Iterator[ClauseReason]:
    # Where the meter restarts is for the house to set, so nothing is said of it.
    left_out = ("several-winners", "meter-drops", "meter-reset")
    own = [e for e in round.about(number, "jackpot.") if e.kind not in left_out]
    spot = round.table.spots[number]
    if not own:
        none = Message("why.no-jackpot-bet", "Spot {spot} made no jackpot bet, and gets no prize.")
        yield Cited("jackpot.prizes", none, spot=number)
        return
    *entitled, result = own
    yield from how_to_read(spot.cards, ("spot", number))
    yield from entitled
    if spot.prize:
        kept = Message(
            "why.jackpot-bet-kept",
            "Spot {spot}’s jackpot bet of {amount} is not added to the prize.",
        )
        yield Cited("jackpot.bet", kept, spot=number, amount=spot.side_bet)
    if spot.prize and isinstance(round.table.rules.jackpot_bet.prize_for(spot.cards), MeterShare):
        yield from (event for event in round.table.events if event.kind == "several-winners")
        yield from _paid_before(round, number)
        meter = Message("why.meter-now", "At spot {spot}’s turn, the meter shows {meter}.")
        if result.data["case"] == "meter-shared":
            meter = Message(
                "why.paid-together",
                "All who share the meter are paid together, while the meter shows {meter}.",
            )
        yield Cited("jackpot.meter", meter, spot=number, meter=result.data["meter"])
    yield result


def _paid_before(round: SettledRound, number: int) -> list[Event]:
    """The events of the prizes that came off the meter before a spot's own."""
    paid = [e for e in round.table.events if e.kind in ("prize", "meter-drops")]
    own = next((at for at, e in enumerate(paid) if e.data["spot"] == number), 0)
    drops = [at for at, e in enumerate(paid[:own]) if e.kind == "meter-drops"]
    return [paid[at - 1 + step] for at in drops for step in (0, 1)]


def _mistaken_prizes(round: SettledRound, number: int) -> Iterator[Tempting]:
    spot = round.table.spots[number]
    prizes, category = round.table.rules.jackpot_bet.prizes, rank_hand(spot.cards).category

    def prize_for(category: Category) -> Answer:
        match prizes.get(category):
            case MeterShare(percent):
                return _money(round.meter * percent // 100)
            case int(amount):
                return _money(amount)
        return answer(NO_PRIZE)

    if not spot.side_bet:
        yield "prize-without-bet", prize_for(category)
        return
    if spot.outcome is Outcome.FOLD:
        yield "folded-gets-nothing", answer(NO_PRIZE)
        yield "folded-collects", prize_for(category)
        if not spot.prize:
            return
    elif spot.outcome is not Outcome.WIN:
        yield "prize-needs-a-win", answer(NO_PRIZE)
    yield "meter-not-lowered", prize_for(category)
    for cause, seen in misread_causes(spot.cards, ("spot", number)):
        yield cause, prize_for(seen.category)
    yield from (("wrong-row", prize_for(row)) for row in _rows_beside(category) if row in prizes)
    if spot.prize:
        yield "jackpot-bet-returned", _money(spot.prize + spot.side_bet)
    if spot.prize and isinstance(share := prizes[category], MeterShare):
        (paid,) = round.about(number, "jackpot.prizes")
        exact = paid.data["meter"] * share.percent / 100 / paid.data.get("count", 1)
        yield "prize-rounded-up", _money(ceil(exact))
        if paid.data["meter"] != round.meter:
            from_the_old_meter = _money(ceil(round.meter * share.percent / 100))
            yield "meter-not-lowered", from_the_old_meter
            if from_the_old_meter != prize_for(category):
                yield "prize-rounded-up", from_the_old_meter
