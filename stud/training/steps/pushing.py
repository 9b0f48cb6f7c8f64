"""Steps on who wins a pot, and on sharing it between equal hands."""

from collections.abc import Iterator

from stud.engine import poker
from stud.engine.events import Event
from stud.engine.ranking import deciding_point
from stud.hands.high import HAND_SIZE
from stud.hands.orders import HandOrder
from stud.messages import Message
from stud.play import queries, stages
from stud.play.positions import dealers_view
from stud.training.pot_errors import best_among, hands_of, other_odd_chip_rules, wrong_winners
from stud.training.question import AnswerKind, Cited, ClauseReason, QuestionStep, answer
from stud.training.reasons.hands import each_hand, order_of_sets, why_near_misses_lose
from stud.training.reasons.lows import each_low
from stud.training.reasons.odd_chips import odd_chip_cards
from stud.training.reasons.pots import all_ins_at_the_showdown
from stud.training.steps.pots import pot_name

NO_LOW = Message("step.no-low", "Nobody has a low")

_EACH_SHARE = Message("why.each-share", "So each equal share is {share}.")


def _paid(hand: poker.Hand, pot: poker.Pot, *clauses: str) -> list[Event]:
    """The events of paying a pot: all of them, or those under `clauses`."""
    events = stages.push(hand, pot).events
    return [event for event in events if not clauses or event.clause in clauses]


def who_has_a_claim(hand: poker.Hand, pot: poker.Pot, number: int, count: int) -> list[Event]:
    """The claims to a pot, where several all-ins keep the table from showing who went how far."""
    all_ins = sum(not seat.stack for seat in hand.seats)
    return [queries.describe_pot(number, pot)] if count > 1 and all_ins > 1 else []


def best_hand_step(
    hand: poker.Hand,
    pot: poker.Pot,
    order: HandOrder,
    number: int,
    count: int,
    *,
    label: Message,
    prompt: Message,
    ending: list[ClauseReason],
) -> QuestionStep:
    """Ask who has the best hand under `order` in pot `number` of `count`.

    `ending` follows the comparison of the hands, and says what comes of it.
    """
    claims, winners = hands_of(hand, pot.claimants), best_among(hand, pot.claimants, order)
    point = deciding_point(map(order.rank, claims.values()), [("seat", seat) for seat in claims])
    reasons: list[ClauseReason] = [*all_ins_at_the_showdown(hand, pot, number)] if count > 1 else []
    reasons += each_low(claims, order) if order.low else each_hand(claims)
    reasons += [*order_of_sets(point), point]
    if winners[1:] and len(claims[winners[0]]) > HAND_SIZE:
        spare = Message("why.spare-cards", "Cards outside the best five do not break a tie either.")
        reasons.append(Cited("low.best-five" if order.low else "hand.best-five", spare))
    may_be_none = order in hand.rules.pot_orders[1:]
    return QuestionStep(
        label=label,
        prompt=prompt,
        kind=AnswerKind.SEATS,
        scene=dealers_view(hand),
        story=who_has_a_claim(hand, pot, number, count),
        options=[NO_LOW] if may_be_none else [],
        right=[answer(*winners) or answer(NO_LOW)],
        tempting=[
            (slip, answer(*seats) or answer(NO_LOW))
            for slip, seats in wrong_winners(hand, pot, order)
        ],
        reasons=[*reasons, *ending],
        clause=point.clause,
        asides={} if order.low else why_near_misses_lose(claims),
        deciding={card for seat in winners for card in order.rank(claims[seat]).best},
    )


def push_the_pot(hand: poker.Hand, pot: poker.Pot, number: int = 0, count: int = 1) -> QuestionStep:
    """Ask who wins pot `number` of `count`, in a game where only one kind of hand wins."""
    (share,), name = queries.shares_of(hand, pot), pot_name(number, count)
    prompt = Message("step.push.prompt", "{pot}: who wins it?", pot=name)
    if count == 1:
        prompt = Message("quiz.who-wins", "Who wins the pot?")
    ending: list[ClauseReason] = [*_paid(hand, pot, queries.winning_clause(hand.rules))]
    if share.winners[1:]:
        # The shares are left out, as a later step may ask for them.
        so = Message("why.share-the-pot", "So seats {seats} share the pot.")
        ending = [Cited("pot.split", so, seats=share.winners)]
    label = Message("step.push.label", "{pot} goes to", pot=name)
    return best_hand_step(
        hand, pot, share.order, number, count, label=label, prompt=prompt, ending=ending
    )


def split_the_pot(hand: poker.Hand, pot: poker.Pot) -> Iterator[QuestionStep]:
    """Ask for the equal share and who gets the odd chip, if the pot leaves one."""
    (order,) = hand.rules.pot_orders
    clause, _ = queries.odd_chip_rule(hand.rules, order)
    odd = _paid(hand, pot, clause)
    if not odd:
        return
    split, *_ = _paid(hand, pot, "pot.split")
    chip, winners, share = hand.table.chip, split.data["seats"], split.data["share"]
    story = Message(
        "step.split.story",
        "Seats {seats} split a pot of {amount}. The smallest chip is {chip}.",
        seats=[seat + 1 for seat in winners],
        amount=pot.amount * chip,
        chip=chip,
    )
    right = [answer(share * chip)]
    tempting = [("share-rounded-up", answer((share + 1) * chip))]
    if len(winners) == 2:
        tempting.append(("chip-broken", answer(pot.amount * chip / 2)))
    prompt = Message("step.share.prompt", "How much is each equal share, before any odd chip?")
    yield QuestionStep(
        prompt=prompt,
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(hand),
        story=[story],
        right=right,
        tempting=tempting,
        reasons=[split, Cited("pot.split", _EACH_SHARE, share=share)],
        clause="pot.split",
    )
    right = [answer(*(event.data["seat"] for event in odd))]
    tempting = [
        (name, answer(*(event.data["seat"] for event in _paid(elsewhere, pot, clause))))
        for name, elsewhere in other_odd_chip_rules(hand, order)
    ]
    tempting.append(("odd-chips-together", answer(odd[0].data["seat"])))
    prompt = Message("step.odd.prompt", "Who gets what is left over?")
    yield QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEATS,
        scene=dealers_view(hand),
        story=[story],
        right=right,
        tempting=tempting,
        reasons=[split, *odd_chip_cards(hand, winners, order), *odd],
        clause=clause,
        deciding=[event.data["card"] for event in odd if "card" in event.data],
    )
