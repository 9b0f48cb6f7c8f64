"""Steps on the rake, the jackpot drop, and what is left for the players."""

from collections.abc import Iterator
from decimal import Decimal

from stud.common.money import Percent
from stud.engine import poker
from stud.engine.events import Event
from stud.messages import Message, Plural
from stud.play import queries, stages
from stud.play.positions import dealers_view
from stud.training.question import AnswerKind, Cited, ClauseReason, QuestionStep, answer

_RAKE, _DROP, _SHORT = "pot.rake", "pot.jackpot-drop", "pot.short-handed-rake"


def posted_terms(table: poker.Table) -> Iterator[Message]:
    """What the table's sign says about the rake and the drop."""
    rake, chip = table.rake, table.chip
    if rake.percent:
        share = Message("step.rake.share", "The rake is {percent}.")
        if rake.cap is not None:
            share = Message(
                "step.rake.up-to", "The rake is {percent}, up to {cap}.", cap=rake.cap * chip
            )
        yield share.given(percent=Percent(Decimal(rake.percent)))
        short = Plural(
            "step.rake.short",
            "With {count} player or fewer, the cap is {cap}.",
            "With {count} players or fewer, the cap is {cap}.",
        )
        for players, cap in sorted(rake.short_handed_caps, reverse=True):
            yield short.given(count=players, cap=cap * chip)
    if rake.drop:
        drop = Message("step.rake.drop", "The jackpot drop is {amount}.")
        if rake.drop_from:
            drop = Message(
                "step.rake.drop-from",
                "The jackpot drop is {amount}, from a pot of {level} or more.",
            )
        yield drop.given(amount=rake.drop * chip, level=rake.drop_from * chip)
    yield Message("step.rake.chip", "The smallest chip is {chip}.", chip=chip)


def take_the_rake(table: poker.Hand) -> list[QuestionStep]:
    """Ask for the rake and the drop, as far as the table has them.

    `table` is a finished hand, which may have a bet that nobody called still in front of a seat.
    """
    hand, terms = stages.return_uncalled(table), table.table.rake
    if not terms.percent and not terms.drop:
        return []
    paid, total = stages.award(hand), _total(hand)
    counted: list[ClauseReason] = [*hand.events, *_all_pots(hand)]
    steps = []
    if terms.percent:
        steps.append(
            _step(
                table,
                paid.rake,
                dict(_other_rakes(hand, _total(table) - total)),
                [*counted, *_which_cap(hand), _the_rake(paid, total)],
                prompt=Message("step.rake.how-much", "How much rake do you take?"),
            )
        )
    if terms.drop:
        tempting = {
            "drop-always": terms.drop,
            "drop-after-rake": paid.drop if total - paid.rake >= terms.drop_from else 0,
            "drop-each-pot": paid.drop * len(poker.pots_of(hand)),
        }
        if _total(table) >= terms.drop_from > total:
            tempting["uncalled-bet-stays"] = terms.drop
        if (cap := terms.cap_for(len(hand.seats))) is not None:
            tempting["drop-within-cap"] = min(paid.drop, cap - paid.rake)
        prompt = Message("step.drop.prompt", "How much do you drop for the jackpot?")
        reasons = [*counted, *_the_drop(paid, total)]
        steps.append(_step(table, paid.drop, tempting, reasons, prompt=prompt))
    return steps


def what_is_left(table: poker.Hand) -> QuestionStep:
    """Ask what the players get, at a table that has a drop."""
    hand = stages.return_uncalled(table)
    total, taken = _total(hand), queries.less_rake(hand, poker.pots_of(hand))
    left = total - taken.rake - taken.drop
    tempting = {
        "uncalled-bet-stays": left + _total(table) - total,
        "drop-each-pot": left - taken.drop * (len(taken.pots) - 1),
    }
    rest = Message(
        "why.left-after-drop", "Less the drop, the players get {pot} − {added} = {amount}."
    )
    if hand.table.rake.percent:
        tempting["drop-within-cap"] = total - taken.rake
        rest = Message(
            "why.left-after-rake",
            "Less the rake and the drop, the players get {pot} − {share} − {added} = {amount}.",
        )
    sums = {"pot": total, "share": taken.rake, "added": taken.drop, "amount": left}
    reasons: list[ClauseReason] = [*hand.events, *_all_pots(hand), Cited(_DROP, rest, **sums)]
    prompt = Message("step.left.prompt", "How much is left to be won?")
    return _step(table, left, tempting, reasons, prompt)


def _step(
    table: poker.Hand,
    chips: int,
    tempting: dict[str, int],
    reasons: list[ClauseReason],
    prompt: Message,
) -> QuestionStep:
    chip = table.table.chip
    return QuestionStep(
        prompt=prompt,
        kind=AnswerKind.AMOUNT,
        scene=dealers_view(table),
        story=list(posted_terms(table.table)),
        right=[answer(chips * chip)],
        tempting=[(name, answer(wrong * chip)) for name, wrong in tempting.items()],
        reasons=reasons,
        clause=reasons[-1].clause,
    )


def _total(hand: poker.Hand) -> int:
    return sum(seat.paid for seat in hand.seats)


def _all_pots(hand: poker.Hand) -> Iterator[Cited]:
    if (pots := [pot.amount for pot in poker.pots_of(hand)])[1:]:
        together = Message("why.pots-together", "The pots are counted together: {terms} = {pot}.")
        clause = _RAKE if hand.table.rake.percent else _DROP
        yield Cited(clause, together, terms=pots, pot=sum(pots))


def _other_rakes(hand: poker.Hand, uncalled: int) -> Iterator[tuple[str, int]]:
    terms, total = hand.table.rake, _total(hand)
    own = terms.cap_for(len(hand.seats))

    def rake(pot: int, cap: int | None = own, up: bool = False) -> int:
        whole, part = divmod(pot * terms.percent, 100)
        due = int(whole) + bool(up and part)
        return due if cap is None else min(due, cap)

    yield "rake-uncapped", rake(total, None)
    yield "rake-rounded-up", rake(total, up=True)
    yield "short-cap-forgotten", rake(total, terms.cap)
    yield "cap-by-players-left", rake(total, terms.cap_for(len(hand.live_seats)))
    yield "uncalled-bet-stays", rake(total + uncalled)
    yield "rake-each-pot", sum(rake(pot.amount) for pot in poker.pots_of(hand))
    if total >= terms.drop_from:
        yield "rake-after-drop", rake(max(total - terms.drop, 0))


def _which_cap(hand: poker.Hand) -> Iterator[Cited]:
    terms, players = hand.table.rake, len(hand.seats)
    if not terms.short_handed_caps:
        return
    which = Plural(
        "why.no-short-cap",
        "The hand was dealt to {count} player, too many for a short table’s cap.",
        "The hand was dealt to {count} players, too many for a short table’s cap.",
    )
    if any(players <= most for most, _ in terms.short_handed_caps):
        which = Plural(
            "why.short-cap",
            "The hand was dealt to {count} player, so the cap is {amount}.",
            "The hand was dealt to {count} players, so the cap is {amount}.",
        )
    yield Cited(_SHORT, which, count=players, amount=terms.cap_for(players) or 0)


def _the_rake(paid: poker.Hand, total: int) -> ClauseReason:
    for event in paid.events:
        if event.kind == "raked":
            return event
    # The engine says nothing of a rake of zero, which a cap or a small pot may give.
    percent = paid.table.rake.percent
    case = "capped" if total * percent // 100 else None
    return Event(_RAKE, "raked", {"amount": 0, "pot": total, "percent": percent, "case": case})


def _the_drop(paid: poker.Hand, total: int) -> Iterator[ClauseReason]:
    terms = paid.table.rake
    if paid.drop and paid.rake:
        apart = Message(
            "why.drop-beside-rake",
            "The drop is apart from the rake of {amount}, and goes by the pot before anything is "
            "taken: {pot}.",
        )
        yield Cited(_DROP, apart, amount=paid.rake, pot=total)
    yield from (event for event in paid.events if event.clause == _DROP)
    so = Message("why.drop-is", "So the drop is {amount}.")
    if paid.drop < terms.drop and total >= terms.drop_from:
        so = Message(
            "why.drop-short", "The pot has too little left for more, so the drop is {amount}."
        )
    if paid.drop != terms.drop:
        yield Cited(_DROP, so, amount=paid.drop)
