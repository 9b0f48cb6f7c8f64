"""From scenarios to the requests of `round` and `deal`, and from those requests to scenarios."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from stud.cases.model import Step
from stud.cases.run import Run
from stud.cases.steps.rules import REFUSALS
from stud.cases.writing import action_step, book_steps, step, table_steps
from stud.common.money import CENT, Percent
from stud.conformance.case import Case
from stud.conformance.codec import decode_poker_rules, decode_table
from stud.conformance.deal_sweeps import deal_request
from stud.conformance.protocol import Json
from stud.conformance.reference import rule_on
from stud.conformance.round_codec import clause_in, decode_step, steps_request
from stud.conformance.scripted_hand import LIMIT_TABLE
from stud.engine import caribbean, poker
from stud.hands.cards import DECK, Card
from stud.play.actions import choices, passive_action
from stud.play.queries import way_of_dealing
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook

_OF_THE_DEAL = ("step.stub", "step.next-street")
_OF_THE_ROUND = (
    "step.nets", "step.prize", "step.qualifies", "step.does-not-qualify", "step.side-bet-nets",
    "step.meter-now", "step.to-decide", "step.balance", *REFUSALS,
)  # fmt: skip
_AMPLE_BALANCE = 10**14

_STEP_NAMES: dict[type, str] = {
    caribbean.Play: "plays-spot",
    caribbean.Fold: "folds-spot",
    caribbean.VoidHand: "void-hand",
    caribbean.KillHand: "kills-spot",
}


def asked_at(check: Step, run: Run) -> Iterator[Json]:
    """The request, if there is one, that asks what this step of a scenario is about to check."""
    latest = run.history[-1] if run.history else None
    if isinstance(latest, caribbean.Table) and check.template in _OF_THE_ROUND:
        yield from _of_a_round(check, run)
    elif isinstance(latest, poker.Hand) and check.template in _OF_THE_DEAL:
        yield from _of_a_deal(run, latest)


def _of_a_round(check: Step, run: Run) -> Iterator[Json]:
    book, first = run.book, run.history[0]
    assert isinstance(first, caribbean.Table)
    if book.file.caribbean.venue == ("online" if first.rules.live else "live"):
        return
    attempted = len(run.actions) - 1 if run.refusal else None
    actions = [
        action
        for at, action in enumerate(run.actions)
        if isinstance(action, caribbean.Action) and (at == attempted or at not in run.refused)
    ]
    # The protocol has no deal without cards, and names no bet or exchange that the house lacks.
    if not actions or not all(_can_be_sent(action, first.rules) for action in actions):
        return
    pressed = any(isinstance(action, caribbean.ReBet | caribbean.Clear) for action in actions)
    if pressed and first.rules.live:
        return
    short = run.refusal and run.refusal.clause == "caribbean.balance"
    balance = first.balance if pressed or short or check.template == "step.balance" else None
    terms = {"reset": first.jackpot.reset, "contribution": float(first.jackpot.contribution)}
    request = steps_request(
        book, actions, first.jackpot.meter, live=first.rules.live, balance=balance, terms=terms
    )
    refusal = rule_on(request).refusal
    if (refusal and clause_in(book, refusal.clause)) == (run.refusal and run.refusal.clause):
        yield request


def _can_be_sent(action: caribbean.Action, rules: caribbean.Rules) -> bool:
    match action:
        case caribbean.Deal(_, dealer):
            return bool(dealer)
        case caribbean.SideBet(_, bet, stake):
            return bet in rules.side_bets and (bet == caribbean.JACKPOT) == (stake is None)
        case caribbean.Exchange():
            return bool(rules.exchange)
    return True


def _of_a_deal(run: Run, hand: poker.Hand) -> Iterator[Json]:
    if hand.phase is poker.Phase.DEALING:
        folded = [None if seat.live else len(seat.cards) for seat in hand.seats]
        request = deal_request(run.book, str(run.game), hand.street.number, folded)
        # No error in dealing, and no card for a folded seat, may have come into it.
        plain = rule_on(request).hands
        if plain and (plain[0].stub, plain[0].due) == (hand.stub, hand.due):
            yield request


def as_scenario(case: Case, book: RuleBook) -> list[Step]:
    """A case of `round` or `deal`, with the reference's answer as its checks."""
    steps = _round_scenario(case, book) if case.request["op"] == "round" else _deal_scenario(case)
    return [*book_steps(book, case.request["game"]), *steps]


def _round_scenario(case: Case, book: RuleBook) -> Iterator[Step]:
    request, reference = case.request, case.reference
    first, last = reference.tables[0], reference.tables[-1]
    live = first.rules.live or book.caribbean.live
    yield from round_setup({"balance": _AMPLE_BALANCE} | request, live)
    for lines in round_steps(case):
        yield from lines
    if reference.refusal:
        yield step("refused", clause=clause_in(book, reference.refusal.clause))
        return
    if last.phase is caribbean.Phase.SETTLED:
        yield from (
            step("nets", spot=n + 1, net=last.spots[n].net * CENT) for n in last.anted_spots
        )
    elif last.to_act is not None:
        yield step("to-decide", spot=last.to_act + 1)
    else:
        antes = [spot.ante * CENT for spot in last.spots]
        empty = book.caribbean_rules(live).max_hands - len(antes)
        yield step("spot-antes", amounts=antes + [Decimal(0)] * empty)
    if "meter_after" in case.answer:
        yield step("meter-now", amount=last.jackpot.meter * CENT)
    if "balance" in request:
        yield step("balance", amount=last.balance * CENT)


def round_setup(request: Json, live: bool) -> Iterator[Step]:
    """The table and the meter, as far as a request of `round` gives them."""
    if live:
        yield step("live-table")
    elif "balance" in request:
        yield step("caribbean", amount=request["balance"] * CENT)
    if terms := request["rules"].get("meter"):
        yield step("meter", amount=request["meter"] * CENT)
        yield step("meter-restarts", amount=terms["reset"] * CENT)
        yield step("meter-gains", percent=Percent(Decimal(str(terms["contribution"]))))


def round_steps(case: Case) -> Iterator[list[Step]]:
    """The steps for each action of a `round`, as far as the first that is refused."""
    for table, data in zip(case.reference.tables, case.request["actions"], strict=False):
        match action := decode_step(data):
            case caribbean.Ante(spot, to):
                yield [step("antes", spot=spot + 1, amount=to * CENT)]
            case caribbean.SideBet(spot, _, None):
                yield [step("jackpot-bet", spot=spot + 1)]
            case caribbean.SideBet(spot, bet, int(stake)):
                yield [step("side-bet", amount=stake * CENT, bet=bet, spot=spot + 1)]
            case caribbean.Deal(hands, dealer) if table.phase is caribbean.Phase.BETTING and hands:
                held = zip(table.anted_spots, hands, strict=False)
                planned = [step("spot-will-get", spot=n + 1, cards=cards) for n, cards in held]
                yield [*planned, step("dealer-will-get", cards=dealer), step("deals-round")]
            case caribbean.Deal():
                yield [step("deals-round")]
            case caribbean.Exchange(spot, discards, drawn):
                yield [step("exchanges", spot=spot + 1, cards=discards, drawn=drawn)]
            case caribbean.VoidRound():
                yield [step("void-round")]
            case caribbean.ReBet() | caribbean.Clear():
                yield [step("presses", button=data["do"])]
            case _:
                yield [step(_STEP_NAMES[type(action)], spot=data["spot"] + 1)]


def _deal_scenario(case: Case) -> Iterator[Step]:
    """A hand is played in which the seats fold as the request says, each of them to a bet."""
    request = case.request
    folded, stacks = request["folded"], [100] * len(request["folded"])
    transcript = Transcript(
        [poker.start(decode_poker_rules(request), decode_table(LIMIT_TABLE), stacks)]
    )
    while True:
        hand = transcript.hand
        if hand.phase is not poker.Phase.DEALING:
            transcript.act(_folding_on_time(hand, folded))
        elif hand.street.number < request["street"]:
            transcript.deal(_unused_cards)
        else:
            break
    yield from table_steps(request["game"], hand.table, hand.stakes, stacks)
    yield from filter(None, map(action_step, transcript.hands, transcript.actions))
    yield step("stub", count=hand.stub)
    yield step("next-street", way=way_of_dealing(hand))
    street = Transcript([hand])
    street.deal(_unused_cards)
    for before, action in zip(street.hands, street.actions, strict=False):
        if isinstance(action, poker.Burn):
            yield step("burn", cards=(None,))
        elif isinstance(action, poker.ShuffleBurns):
            yield step("shuffle-burns")
        elif line := action_step(before, action):
            yield replace(line, template="step.no-burn") if isinstance(action, poker.Deal) else line
    yield step("stub", count=street.hand.stub)


def _unused_cards(hand: poker.Hand, _seat: int | None, count: int) -> list[Card]:
    out = set(hand.cards_out)
    return [card for card in DECK if card not in out][:count]


def _folding_on_time(hand: poker.Hand, folded: list[int | None]) -> poker.Action:
    leaving = [seat for seat in hand.live_seats if folded[seat] == hand.street.number]
    offered = {choice.name: choice for choice in choices(hand)}
    if hand.to_act in leaving and "call" in offered:
        return offered["fold"].action()
    unopened = hand.round.bettor is None and not hand.round.bring_in_due
    if leaving and hand.to_act not in leaving and unopened:
        return offered["bet"].action()
    return passive_action(hand)
