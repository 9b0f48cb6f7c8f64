"""Steps on the side bets other than the jackpot bet, and on the envy bonus."""

from collections.abc import Iterator

from stud.engine import caribbean
from stud.engine.caribbean import MeterShare, Odds, Outcome, SideBetTerms
from stud.engine.events import Event
from stud.hands.cards import known
from stud.hands.high import Category, rank_hand
from stud.messages import Message
from stud.play.queries import why_lost
from stud.training.live_table import SettledRound
from stud.training.question import (
    Answer,
    AnswerKind,
    Cited,
    QuestionStep,
    Tempting,
    answer,
    screen_only,
)
from stud.training.steps.jackpot import from_the_meter
from stud.training.steps.payouts import cards_changed, money, rows_beside

LOST = Message("step.side-bet.lost", "The side bet is lost")
NOBODY = Message("step.envy.nobody", "Nobody")
_UPCARD = Message("step.side-bet.upcard", "The dealer’s upcard was the {card}.")


def _events_of(round: SettledRound, number: int, terms: SideBetTerms) -> list[Event]:
    """What the engine said of one spot's bet. A prize from the meter does not name its bet."""
    return [
        event
        for event in round.about(number, "")
        if event.kind != "envy-paid"
        and (event.data.get("name") == terms.name or (terms.progressive and _is_a_share(event)))
    ]


def _is_a_share(event: Event) -> bool:
    return (event.clause, event.kind) == ("side-bet.pays", "prize")


def pay_the_side_bet(round: SettledRound, number: int, terms: SideBetTerms) -> QuestionStep:
    spot, (up, *_) = round.table.spots[number], known(round.table.dealer)
    *read, result = _events_of(round, number, terms)
    wins = result.kind in ("side-bet-odds", "side-bet-sum", "prize")
    won = result.data["amount"] if wins else 0
    prompt = Message(
        "step.side-bet.prompt",
        "What does spot {spot} win on its side bet ({name})? Leave out any stake that goes back.",
    )
    label = Message("step.side-bet.label", "Spot {spot}, side bet ({name})")
    best = terms.hand_of(spot.dealt, up).best
    return QuestionStep(
        label=label.given(spot=number + 1, name=terms.name),
        prompt=prompt.given(spot=number + 1, name=terms.name),
        kind=AnswerKind.AMOUNT,
        payout=True,
        scene=round.scene,
        story=[_UPCARD.given(card=up), *cards_changed(spot, number)],
        focus=number,
        options=[LOST],
        right=[money(won)] if won else [answer(LOST), money(0)],
        tempting=list(_mistaken_winnings(round, number, terms, won)),
        reasons=[
            *read,
            *(_still_alive(spot, number) if wins else ()),
            *(from_the_meter(round, number, result) if _is_a_share(result) else ()),
            result,
        ],
        clause=result.clause,
        deciding=[card for card in best if wins and card in (*spot.cards, up)],
    )


def _still_alive(spot: caribbean.Spot, number: int) -> Iterator[Cited]:
    if spot.outcome is not Outcome.WIN:
        anyway = Message(
            "why.side-bet-stands",
            "A side bet is lost only in the cases listed, and none applies to spot {spot}.",
        )
        yield Cited("side-bet.lost", anyway, spot=number)


def _mistaken_winnings(
    round: SettledRound, number: int, terms: SideBetTerms, won: int
) -> Iterator[Tempting]:
    spot, (up, *_) = round.table.spots[number], known(round.table.dealer)
    stake, category = spot.placed(terms.id).stake, terms.hand_of(spot.dealt, up).category

    def paid_as(row: Category) -> Answer:
        match terms.prizes.get(row):
            case Odds(odds):
                return money(stake * odds)
            case MeterShare(percent):
                return money(round.meter * percent // 100)
            case int(amount):
                return money(amount)
        return answer(LOST)

    if why_lost(terms, spot):
        yield "lost-bet-paid", paid_as(category)
        return
    if terms.cards == "hand":
        yield "upcard-counted", paid_as(rank_hand([*spot.dealt, up]).category)
    else:
        yield "upcard-forgotten", paid_as(rank_hand(spot.dealt).category)
    if spot.discards:
        yield "new-cards-counted", paid_as(terms.hand_of(spot.cards, up).category)
    if won:
        yield "stakes-counted", money(won + stake)
        yield from (("wrong-row", paid_as(r)) for r in rows_beside(category) if r in terms.prizes)
    if won and spot.outcome is not Outcome.WIN:
        yield "side-bet-needs-a-win", answer(LOST)


def pay_the_envy(round: SettledRound, number: int, terms: SideBetTerms) -> list[QuestionStep]:
    """Who gets an envy bonus for one spot's hand and, if anybody does, how much."""
    spots, (up, *_) = round.table.spots, known(round.table.dealer)
    paid = sorted(
        (
            event
            for event in round.table.events
            if event.kind == "envy-paid"
            and (event.data["other"], event.data["name"]) == (number, terms.name)
        ),
        key=lambda event: event.data["spot"],
    )
    gets = [event.data["spot"] for event in paid]
    made = [n for n, spot in enumerate(spots) if spot.placed(terms.id).stake]
    category = terms.hand_of(spots[number].dealt, up).category
    so = Message("why.envy-to", "So the envy bonus goes to each spot in the list: {spots}.")
    if not paid:
        so = Message(
            "why.no-envy",
            "An envy bonus needs a listed hand which wins on the bet, and another player with the "
            "same bet. So nobody gets one for spot {spot}’s hand ({category}).",
        )
    others = [n for n in round.table.anted_spots if n != number]
    tempting: list[Tempting] = [("envy-for-any-hand", answer(*(n for n in made if n != number)))]
    if paid:
        tempting = [
            ("envy-without-bet", answer(*others)),
            ("envy-to-the-winner", answer(number, *gets)),
            ("envy-not-after-fold", answer(*[n for n in gets if spots[n].backbet] or [NOBODY])),
        ]
    bettors = Message("step.envy.bettors", "Spots that made the side bet ({name}): {spots}.")
    story = [bettors.given(name=terms.name, spots=[n + 1 for n in made])]
    upcard = [_UPCARD.given(card=up)] if terms.cards == "hand-and-upcard" else []
    hand = [*upcard, *cards_changed(spots[number], number)]
    prompt = Message("step.envy.who", "Who gets an envy bonus for spot {spot}’s hand?")
    who = QuestionStep(
        prompt=prompt.given(spot=number + 1),
        kind=AnswerKind.SEATS,
        scene=round.scene,
        story=[*story, *hand],
        focus=number,
        options=[NOBODY],
        right=[answer(*gets or [NOBODY])],
        tempting=tempting,
        reasons=[*paid, Cited("side-bet.envy", so, spots=gets, spot=number, category=category)],
        clause="side-bet.envy",
    )
    if not paid:
        return [who]
    prompt = Message("step.envy.amount", "Pay one player’s envy bonus for spot {spot}’s hand.")
    how_much = QuestionStep(
        prompt=prompt.given(spot=number + 1),
        kind=AnswerKind.AMOUNT,
        payout=True,
        scene=round.scene,
        story=hand,
        focus=number,
        right=[money(terms.envy[category])],
        tempting=[("wrong-row", money(listed)) for listed in terms.envy.values()],
        reasons=paid[:1],
        clause="side-bet.envy",
    )
    return [who, screen_only(how_much)]
