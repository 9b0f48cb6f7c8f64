"""What a hand of Caribbean Stud is paid at a live table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from stud.engine import caribbean
from stud.engine.caribbean import JACKPOT, MeterShare, Odds
from stud.engine.events import Event
from stud.errors import InputError
from stud.hands.cards import require_distinct
from stud.hands.high import HAND_SIZE
from stud.messages import Message, OwnWords
from stud.site.ask.form import FIELDS, STAKE_ON, Form, FormAnswer, cards_in
from stud.site.pictures import Painter
from stud.spec.applicable_clauses import applicable_clauses
from stud.spec.formal import theories

_NOT_OFFERED = Message("ask.not-offered", "This house has no such table or side bet.")
_NO_JACKPOT_BET = Message(
    "ask.no-jackpot-bet", "No jackpot bet was made, so the hand wins no jackpot prize."
)
# No book says what a large payout is. This is the project's advice: odds of so many to one.
_LARGE_ODDS = 20
# The clauses and the kinds of event that bear on no payout.
_ROUTINE = {
    "live.decisions", "live.turn", "live.announce", "live.settle", "exchange.stub",
    "exchange.before-deciding", "to-decide", "meter-reset",
}  # fmt: skip


def payout(form: Form) -> FormAnswer:
    query, rules = form.query, _rules(form)
    player, dealer = (
        cards_in(getattr(query, n), HAND_SIZE, FIELDS[n]) for n in ("player", "dealer")
    )
    discards = cards_in(query.discards, None, FIELDS["discards"])
    drawn = cards_in(query.drawn, len(discards), FIELDS["drawn"])
    require_distinct([*player, *dealer, *drawn])
    ante = caribbean.Ante(0, form.chips(query.ante, FIELDS["ante"], needed=True))
    bets = [*_side_bets(form, rules)]
    made = (terms for terms in rules.side_bets.values() if terms.id in [bet.bet for bet in bets])
    shares = any(isinstance(terms.prize_for(player, dealer[0]), MeterShare) for terms in made)
    meter = form.chips(query.meter, FIELDS["meter"], needed=shares)
    table = caribbean.start(rules, jackpot=caribbean.Jackpot(meter))
    actions: list[caribbean.Action] = [ante, *bets, caribbean.Deal((player,), dealer)]
    for action in actions:
        table = caribbean.apply(table, action)
    events: list[Event] = []
    if discards:
        table = caribbean.apply(table, caribbean.Exchange(0, discards, drawn))
        events += table.events
    if table.to_act is not None:
        table = caribbean.apply(table, caribbean.Fold(0) if query.folded else caribbean.Play(0))
        events += table.events
    elif query.folded:
        raise InputError(Message("ask.must-play", "After that exchange the hand cannot fold."))
    reasons = [e for e in events if _ROUTINE.isdisjoint((e.kind, e.clause))]
    shown = replace(table, spots=table.spots[:1], jackpot=caribbean.Jackpot())
    picture = Painter(form.narrator).as_seen(shown, shown)
    return FormAnswer(
        [*_before_paying(form, table, events), *_verdict(form, table)], reasons, picture
    )


def _rules(form: Form) -> caribbean.Rules:
    """The rules of the table that was chosen, for one hand and the meter as it was typed."""
    tables, number = form.book.caribbean_tables, form.query.table
    if number is not None and number not in range(len(tables)):
        raise InputError(_NOT_OFFERED)
    rules = form.book.caribbean_rules(live=True) if number is None else tables[number].rules
    # The meter that staff read has already gained this round's bets, and they have seen the hand.
    return replace(rules, meter_contribution=None, face_down_if_no_hand=False)


def _side_bets(form: Form, rules: caribbean.Rules) -> Iterator[caribbean.SideBet]:
    if form.query.side_bet:
        yield caribbean.SideBet(0)
    others = {terms.id: terms for terms in rules.other_side_bets}
    for id, typed in form.query.stakes.items():
        if id not in others:
            raise InputError(_NOT_OFFERED)
        if stake := form.chips(typed, STAKE_ON.given(title=others[id].name)):
            yield caribbean.SideBet(0, id, stake)


def _before_paying(
    form: Form, table: caribbean.Table, events: Sequence[Event]
) -> Iterator[Message | OwnWords]:
    """Have the hand verified, if it wins a jackpot prize or is paid at long odds."""
    verify = theories()["floor"].tables["jackpot-hand"].rows["verify"].says
    spot = table.spots[0]
    odds = [event.data["odds"] for event in events if event.kind == "backbet-paid"]
    odds += [(bet.returned - bet.stake) // bet.stake for bet in spot.side_bets]
    if any(event.clause == "live.verify" for event in events):
        rule = applicable_clauses(form.book, form.query.game).get("irregular.jackpot-hand")
        yield (rule and rule.ruling) or verify
    elif max(odds, default=0) >= _LARGE_ODDS:
        yield verify


def _verdict(form: Form, table: caribbean.Table) -> Iterator[Message]:
    spot, money = table.spots[0], form.narrator.amount
    won = spot.returned - spot.ante - spot.backbet
    if won < 0:
        yield Message("ask.take", "Take {amount}.", amount=money(-won))
    elif won:
        paid = Message("ask.pay", "Pay {amount}. The ante and the BackBet go back too.")
        yield paid.given(amount=money(won))
    else:
        yield Message(
            "ask.no-change", "The ante and the BackBet go back, and nothing is paid on them."
        )
    if spot.fee:
        yield Message("ask.fee", "The house keeps the fee of {amount}.", amount=money(spot.fee))
    if spot.prize:
        yield Message("ask.prize", "Pay a jackpot prize of {amount}.", amount=money(spot.prize))
    if not form.query.side_bet and table.rules.jackpot_bet.prize_for(spot.dealt, table.dealer[0]):
        yield _NO_JACKPOT_BET
    for bet in (bet for bet in spot.side_bets if bet.id != JACKPOT):
        terms = table.rules.side_bets[bet.id]
        if not bet.returned:
            said, amount = (
                Message("ask.side-bet-lost", "{title}: take the stake of {amount}."),
                bet.stake,
            )
        elif isinstance(terms.prize_for(spot.dealt, table.dealer[0]), Odds):
            said = Message("ask.side-bet-odds", "{title}: pay {amount}. The stake goes back too.")
            amount = bet.returned - bet.stake
        else:
            said = Message("ask.side-bet-prize", "{title}: take the stake, and pay {amount}.")
            amount = bet.returned
        yield said.given(title=terms.name, amount=money(amount))
