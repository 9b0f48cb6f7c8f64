"""Steps on qualifying, and on paying the ante and the BackBet, in Caribbean Stud."""

from collections.abc import Iterator, Sequence

from stud.engine import caribbean
from stud.engine.caribbean import Outcome
from stud.engine.ranking import THE_DEALER, deciding_point, hand_read
from stud.hands.cards import ACE, KING, Card, known
from stud.hands.high import Category, RankedHand, rank_hand
from stud.messages import Message
from stud.play.queries import qualification, qualifies
from stud.training.live_table import SettledRound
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
from stud.training.steps.payouts import money, rows_beside

PUSH = Message("step.pay.push", "Pushes")
TAKE = Message("step.pay.take", "Loses both bets")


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
    right = [money(won)] if won > 0 else [answer(TAKE)] if won else [answer(PUSH), money(0)]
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
    if spot.fee:
        kept = Message(
            "why.fee-kept", "The house keeps spot {spot}’s fee of {amount}, which wins nothing."
        )
        reasons.append(Cited("exchange.cards", kept, spot=number, amount=spot.fee))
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
        payout=True,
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
        return money(ante + min(uncapped, rules.max_payout or uncapped))

    def settled(player: RankedHand, dealer: RankedHand) -> Answer:
        if not qualifies(rules, dealer):
            return money(ante)
        if player > dealer:
            return paid_as(player.category)
        return answer(PUSH if player == dealer else TAKE)

    if won > 0:
        yield "stakes-counted", money(spot.returned)
        yield "fee-returned", money(won + spot.fee)
    if spot.outcome is Outcome.NO_QUALIFICATION:
        yield "paid-unqualified", paid_as(player.category)
        yield "paid-unqualified", money(ante + backbet)
        yield "unqualified-pushes", answer(PUSH)
        if player < dealer:
            yield "compared-unqualified", answer(TAKE)
    else:
        verdicts = {(0,): paid_as(player.category), (1,): answer(TAKE), (0, 1): answer(PUSH)}
        for cause, winners in miscomparisons({0: spot.cards, 1: dealer.best}):
            yield cause, verdicts[tuple(winners)]
        if dealer.category is Category.HIGH_CARD:
            yield "pair-needed", money(ante)
    for cause, seen in misread_causes(spot.cards, ("spot", number)):
        yield cause, settled(seen, dealer)
    for cause, seen in misread_causes(dealer.best, THE_DEALER):
        yield cause, settled(player, seen)
    if spot.outcome is Outcome.PUSH:
        yield "dealer-wins-ties", answer(TAKE)
    if spot.outcome is Outcome.WIN:
        odds = rules.pays[player.category]
        yield "maximum-forgotten", money(ante + backbet * odds)
        yield "ante-unpaid", money(won - ante)
        yield "odds-on-ante", money(ante * odds + backbet)
        yield "odds-on-both", money((ante + backbet) * odds)
        yield from (("wrong-row", paid_as(row)) for row in rows_beside(player.category))
