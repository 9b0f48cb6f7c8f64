"""What a hand of Caribbean Stud is paid."""

from dataclasses import replace

from stud.engine import caribbean
from stud.engine.caribbean import MeterShare
from stud.hands.cards import require_distinct
from stud.hands.high import HAND_SIZE
from stud.messages import Message
from stud.site.ask.form import FIELDS, Answer, Form, cards_in
from stud.site.pictures import Painter


def payout(form: Form) -> Answer:
    query, rules = form.query, form.book.caribbean
    player, dealer = (
        cards_in(getattr(query, n), HAND_SIZE, FIELDS[n]) for n in ("player", "dealer")
    )
    require_distinct([*player, *dealer])
    ante = form.chips(query.ante, FIELDS["ante"], needed=True)
    from_meter = isinstance(rules.jackpot_bet.prize_for(player), MeterShare)
    meter = form.chips(query.meter, FIELDS["meter"], needed=query.side_bet and from_meter)
    balance = ante * (1 + rules.backbet_multiple) + rules.jackpot_bet.least
    table = caribbean.start(rules, balance, caribbean.Jackpot(meter))
    bets: list[caribbean.Action] = [
        caribbean.Ante(0, ante),
        *[caribbean.SideBet(0)] * query.side_bet,
    ]
    decision = caribbean.Fold(0) if query.folded else caribbean.Play(0)
    for action in (*bets, caribbean.Deal((player,), dealer), decision):
        table = caribbean.apply(table, action)
    spot, money = table.spots[0], form.narrator.amount
    lost = spot.ante + spot.backbet - spot.returned
    verdict = Message(
        "ask.no-change", "The ante and the BackBet go back, and nothing is paid on them."
    )
    if lost > 0:
        verdict = Message("ask.take", "Take {amount}.", amount=money(lost))
    elif lost:
        verdict = Message(
            "ask.pay",
            "Pay {amount}. The ante and the BackBet go back too.",
            amount=money(-lost),
        )
    prize = Message("ask.prize", "Pay a jackpot prize of {amount}.", amount=money(spot.prize))
    # The house sets where the meter restarts, and it was not asked for.
    reasons = [e for e in table.events if e.kind != "meter-reset"]
    shown = replace(table, spots=(spot,), jackpot=caribbean.Jackpot())
    picture = Painter(form.narrator).picture(shown)
    del picture["near"]  # the balance was made up
    return Answer([verdict, prize] if spot.prize else [verdict], reasons, picture)
