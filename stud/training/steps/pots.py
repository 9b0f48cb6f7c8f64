"""Steps on building the pots, pushing and splitting them, and the rake."""

from collections.abc import Iterator
from decimal import Decimal

from stud.common.money import Percent
from stud.engine import poker
from stud.engine.events import Event
from stud.engine.ranking import hand_read
from stud.hands.cards import known
from stud.hands.high import HAND_SIZE, rank_hand
from stud.hands.orders import HIGH
from stud.i18n.names import POT, SIDE_POT
from stud.messages import Message
from stud.play import queries, stages
from stud.play.positions import dealers_view, with_rules
from stud.training.misconceptions import Cause
from stud.training.question import (
    Answer,
    AnswerKind,
    Cited,
    ClauseReason,
    QuestionStep,
    answer,
)
from stud.training.reading_errors import mistaken_winners
from stud.training.reasons.hands import each_hand, order_of_sets, why_near_misses_lose
from stud.training.reasons.pots import (
    PotLayers,
    all_ins_at_the_showdown,
    claims_to_a_side_pot,
    size_of_a_pot,
)

_MAIN_POT = Message("step.main-pot", "Main pot")
_EACH_SHARE = Message("why.each-share", "So each equal share is {share}.")
_ODD_CHIP_RULES = {
    "first-seat": "odd-chip-by-seat",
    "high-card": "odd-chip-by-any-card",
    "high-card-in-best-five": "odd-chip-by-best-five",
}


def _name(number: int, count: int) -> Message:
    return SIDE_POT.given(number=number) if number else _MAIN_POT if count > 1 else POT


def build_the_pots(table: poker.Hand) -> Iterator[QuestionStep]:
    """Ask what goes back, what each pot holds, and who can win the last side pot.

    `table` has the last bets of a round still in front of the seats.
    """

    def money(chips: int) -> Answer:
        return answer(chips * table.table.chip)

    scene, collected = dealers_view(table), stages.return_uncalled(table)
    layers = PotLayers(collected)
    found = layers.pots
    back = sum(returned.data["amount"] for returned in collected.events)
    for returned in collected.events:
        seat = returned.data["seat"]
        prompt = Message(
            "step.back.prompt", "The round is over. How much goes back to seat {seat}?"
        )
        yield QuestionStep(
            prompt=prompt.given(seat=seat + 1),
            kind=AnswerKind.AMOUNT,
            scene=scene,
            focus=seat,
            right=[money(back)],
            tempting=[("uncalled-bet-stays", money(0))],
            reasons=[returned],
            clause=returned.clause,
        )
    middle = sum(seat.paid - seat.bet for seat in table.seats)
    for number, pot in enumerate(found):
        below = sum(lower.amount for lower in found[:number])
        if below + pot.amount <= middle:
            continue  # it was closed in an earlier round, and is on the table
        tempting = {
            "middle-forgotten": pot.amount - max(middle - below, 0),
            "folded-chips-forgotten": pot.amount - _from_folded(layers, number),
            "one-pot": sum(other.amount for other in found[number:]),
            "lower-pot-included": below + pot.amount,
            "uncalled-bet-stays": pot.amount + back if pot is found[-1] else pot.amount,
        }
        name = _name(number, len(found))
        prompt = Message("step.pot.prompt", "The round is over. Build the pots. {pot}: how much?")
        yield QuestionStep(
            prompt=prompt.given(pot=name),
            kind=AnswerKind.AMOUNT,
            scene=scene,
            right=[money(pot.amount)],
            tempting=[(n, money(c)) for n, c in tempting.items()],
            settled=_built(layers, number),
            reasons=list(size_of_a_pot(layers, number, name)),
            clause="pot.side-pots",
        )
    if found[1:]:
        yield _who_has_a_claim(scene, layers)


def _from_folded(layers: PotLayers, number: int) -> int:
    shares = zip(layers.shares(number), layers.hand.seats, strict=True)
    return sum(share for share, seat in shares if not seat.live)


def _built(layers: PotLayers, count: int) -> list[Message]:
    """The totals of the first `count` pots, to show with a later step."""
    one = Message("why.pot-is", "{title}: {amount}.")
    built = [
        one.given(title=_name(number, len(layers.pots)), amount=pot.amount * layers.hand.table.chip)
        for number, pot in enumerate(layers.pots[:count])
    ]
    return [Message("step.pot.built", "Pots already built:"), *built] if built else []


def _who_has_a_claim(scene: poker.Hand, layers: PotLayers) -> QuestionStep:
    number, pot = len(layers.pots) - 1, layers.pots[-1]
    right, name = [answer(*pot.claimants)], SIDE_POT.given(number=number)
    with_chips = [seat for seat in pot.claimants if scene.seats[seat].stack]
    tempting = [("all-in-wins-all", scene.live_seats), ("all-in-wins-no-side-pot", with_chips)]
    prompt = Message("step.claim.prompt", "{pot}: who can win it?", pot=name)
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEATS,
        scene=scene,
        right=right,
        tempting=[(slip, answer(*seats)) for slip, seats in tempting],
        settled=_built(layers, len(layers.pots)),
        reasons=list(claims_to_a_side_pot(layers, number)),
        clause="pot.side-pots",
    )


def _paid(hand: poker.Hand, pot: poker.Pot, *clauses: str) -> list[Event]:
    """The events of paying a pot: all of them, or those under `clauses`."""
    events = stages.push(hand, pot).events
    return [event for event in events if not clauses or event.clause in clauses]


def push_the_pot(hand: poker.Hand, pot: poker.Pot, number: int = 0, count: int = 1) -> QuestionStep:
    """Ask who wins pot `number` of `count`, once all its claimants have shown."""
    point, *paid = _paid(hand, pot)
    winners = [event.data["seat"] for event in paid if event.kind in ("won", "won-share")]
    held = {seat: known(hand.cards_of(seat)) for seat in hand.live_seats}
    ranked = {seat: rank_hand(cards) for seat, cards in held.items()}
    claims = {seat: held[seat] for seat in pot.claimants}
    tempting: list[tuple[str | Cause, list[int]]] = [*mistaken_winners(claims)]
    tempting.append(("all-in-wins-all", [s for s in held if ranked[s] == max(ranked.values())]))
    if count > 1 and not number and (rest := [s for s in held if hand.seats[s].stack]):
        best = max(ranked[seat] for seat in rest)
        tempting.append(("all-in-forgotten", [seat for seat in rest if ranked[seat] == best]))
    name = _name(number, count)
    prompt = Message("step.push.prompt", "{pot}: who wins it?", pot=name)
    if count == 1:
        prompt = Message("quiz.who-wins", "Who wins the pot?")
    reasons: list[ClauseReason] = [*all_ins_at_the_showdown(hand, pot, number)] if count > 1 else []
    reasons += each_hand(claims)
    reasons += [*order_of_sets(point), point]
    if winners[1:]:
        reasons += _on_a_tie(hand, winners)
    else:
        reasons += paid
    return QuestionStep(
        label=Message("step.push.label", "{pot} goes to", pot=name),
        prompt=prompt,
        kind=AnswerKind.SEATS,
        scene=dealers_view(hand),
        # With several all-ins, the table alone does not show who went how far.
        story=[queries.describe_pot(number, pot)] if count > 2 else [],
        right=[answer(*winners)],
        tempting=[(slip, answer(*seats)) for slip, seats in tempting],
        reasons=reasons,
        clause=point.clause,
        asides=why_near_misses_lose(claims),
        deciding={card for seat in winners for card in ranked[seat].best},
    )


def _on_a_tie(hand: poker.Hand, winners: list[int]) -> Iterator[Cited]:
    """Why the winners share the pot. The shares are left out, as a later step may ask for them."""
    if len(hand.cards_of(winners[0])) > HAND_SIZE:
        spare = Message("why.spare-cards", "Cards outside the best five do not break a tie either.")
        yield Cited("hand.best-five", spare)
    so = Message("why.share-the-pot", "So seats {seats} share the pot.")
    yield Cited("pot.split", so, seats=winners)


def split_the_pot(hand: poker.Hand, pot: poker.Pot) -> Iterator[QuestionStep]:
    """Ask for the equal share and who gets the odd chip, if the pot leaves one."""
    odd = _paid(hand, pot, "pot.odd-chip")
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
    tempting = []
    for rule, name in _ODD_CHIP_RULES.items():
        elsewhere = _paid(with_rules(hand, odd_chip=rule), pot, "pot.odd-chip")
        tempting.append((name, answer(*(event.data["seat"] for event in elsewhere))))
    tempting.append(("odd-chips-together", answer(odd[0].data["seat"])))
    prompt = Message("step.odd.prompt", "Who gets what is left over?")
    yield QuestionStep(
        prompt=prompt,
        kind=AnswerKind.SEATS,
        scene=dealers_view(hand),
        story=[story],
        right=right,
        tempting=tempting,
        reasons=[split, *_highest_cards(hand, winners), *odd],
        clause="pot.odd-chip",
        deciding=[event.data["card"] for event in odd if "card" in event.data],
    )


def _highest_cards(hand: poker.Hand, winners: list[int]) -> Iterator[ClauseReason]:
    if hand.rules.odd_chip == "first-seat":
        return
    highest = Message(
        "why.highest-of-all", "Seat {seat}’s highest card, playing or not, is {card}."
    )
    if hand.rules.odd_chip == "high-card-in-best-five":
        highest = Message(
            "why.highest-of-five", "Seat {seat}’s highest card among the best five is {card}."
        )
        for seat in winners:
            yield hand_read(rank_hand(known(hand.cards_of(seat))), ("seat", seat))
        for seat in winners:
            yield from _choice_of_suit(hand, seat)
    for seat in winners:
        yield Cited(
            "pot.odd-chip", highest, seat=seat, card=queries.odd_chip_card(hand, seat, HIGH)
        )


def _choice_of_suit(hand: poker.Hand, seat: int) -> Iterator[Cited]:
    """Say that the higher suit counts, if a spare card of the same rank makes the same hand."""
    held, card = known(hand.cards_of(seat)), queries.odd_chip_card(hand, seat, HIGH)
    ranked = rank_hand(held)
    rest, spare = set(ranked.best) - {card}, set(held) - set(ranked.best)
    if twins := [c for c in spare if c.rank == card.rank and rank_hand([*rest, c]) == ranked]:
        higher = Message(
            "why.higher-suit-plays",
            "Seat {seat} makes the same hand with {card} or {beaten}, and the higher suit counts.",
        )
        yield Cited("pot.odd-chip", higher, seat=seat, card=card, beaten=max(twins))


def take_the_rake(hand: poker.Hand, raked: Event) -> QuestionStep:
    rake, chip = hand.table.rake, hand.table.chip
    total = sum(pot.amount for pot in poker.pots_of(hand))
    prompt = Message("step.rake.prompt", "The rake is {percent}. How much do you take?")
    if rake.cap is not None:
        prompt = Message(
            "step.rake.capped", "The rake is {percent}, up to {cap}. How much do you take?"
        ).given(cap=rake.cap * chip)
    whole, part = divmod(total * rake.percent, 100)
    right = [answer(raked.data["amount"] * chip)]
    tempting = [("rake-uncapped", whole), ("rake-rounded-up", whole + bool(part))]
    return QuestionStep(
        prompt=prompt.given(percent=Percent(Decimal(rake.percent))),
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(hand),
        right=right,
        tempting=[(name, answer(chips * chip)) for name, chips in tempting],
        reasons=[raked],
        clause=raked.clause,
    )
