"""Compare the engine with the model on random Caribbean rounds, action by action."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from hypothesis import strategies as st

from stud.cases.model import Step
from stud.cases.run import Run
from stud.cases.runner import perform, require_no_refusal
from stud.cases.writing import book_steps, step
from stud.common.money import CENT
from stud.common.random_search import Draw
from stud.engine import caribbean
from stud.formal.caribbean_draws import random_house, rare_hands
from stud.formal.caribbean_to_model import RoundAction, dealt_round
from stud.formal.model_answers import caribbean_answer
from stud.formal.result import reported_with
from stud.hands.cards import Card
from stud.hands.high import HAND_SIZE
from stud.model.caribbean import ModelRound, start_round
from stud.model.evaluation import FormalModel
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN

_STEPS = {
    "play": "plays-spot",
    "fold": "folds-spot",
    "void": "void-hand",
    "dead": "kills-spot",
}
_DECISIONS = ("play", "play", "play", "fold")
_RULINGS = (*[None] * 30, "void", "dead", "void", "dead", "void-round")


@dataclass
class _Scenario:
    """The engine's run, and the steps that a counterexample would need to come this far."""

    run: Run
    steps: list[Step]

    def take(self, *steps: Step, closing: Step) -> None:
        """`closing` ends the scenario if these fail, since a scenario must check something."""
        self.steps += steps
        with reported_with([*self.steps, closing]):
            for each in steps:
                perform(self.run, each)
            require_no_refusal(self.run)

    def compare(self, round: ModelRound, name: str, spot: int = 0, bet: str = "") -> None:
        with reported_with(self.steps):
            answer = caribbean_answer(round, name, spot, bet)
        assert answer
        with reported_with([*self.steps, answer]):
            perform(self.run, answer)


def play_round(model: FormalModel, book: RuleBook, live: bool, draw: Draw) -> None:
    players = draw(st.sampled_from((1, 2, 3, 4, 5, 6, 7, 7, 7)))
    greedy = draw(st.booleans())
    house = random_house(book, draw)
    rules, random = house.caribbean_rules(live), Random(draw(st.integers(0, 2**16)))
    count = min(players, rules.max_hands)
    spots = sorted(random.sample(range(1, rules.max_hands + 1), count))
    (dealer, *hands), stub = rare_hands(draw, random, count + 1)
    bets = [bet for spot in spots for bet in _bets(draw, rules, spot)]
    scenario = _Scenario(Run(house), book_steps(house, CARIBBEAN.id))
    scenario.take(
        step("live-table") if live else _online_table(rules, bets),
        *_meter(draw, rules),
        step("dealer-will-get", cards=dealer),
        *(step("spot-will-get", spot=s, cards=c) for s, c in zip(spots, hands, strict=True)),
        *bets,
        step("deals-round"),
        closing=step("to-decide", spot=spots[0]),
    )
    round = start_round(model, dealt_round(scenario.run))
    while round.turn is not None:
        scenario.compare(round, "to-decide")
        scenario.compare(round, "meter-now")
        round = _act(scenario, round, _next_action(draw, random, round, stub, greedy))
    _compare_results(scenario, round)


def _bets(draw: Draw, rules: caribbean.Rules, spot: int) -> Iterator[Step]:
    least = rules.min_ante or 1
    ante = draw(st.integers(least, rules.max_ante or least + 10_000))
    yield step("antes", amount=ante * CENT, spot=spot)
    for id, terms in rules.side_bets.items():
        if not draw(st.integers(0, 3)):
            continue
        if id == caribbean.JACKPOT:
            yield step("jackpot-bet", spot=spot)
        else:
            stake = draw(st.integers(terms.least, terms.most or terms.least + 1000))
            yield step("side-bet", amount=stake * CENT, bet=id, spot=spot)


def _online_table(rules: caribbean.Rules, bets: Sequence[Step]) -> Step:
    """A balance that covers these bets, and any BackBet and fee."""
    times = 1 + rules.backbet_multiple + max(rules.exchange.fees if rules.exchange else [0])
    stakes = (bet.values.get("amount", rules.jackpot_bet.least * CENT) for bet in bets)
    return step("caribbean", amount=times * sum(stakes))


def _meter(draw: Draw, rules: caribbean.Rules) -> Iterator[Step]:
    yield step("meter", amount=draw(st.integers(0, 10**7)) * CENT)
    if rules.meter_reset is None:
        yield step("meter-restarts", amount=draw(st.integers(0, 10**5)) * CENT)


def _next_action(
    draw: Draw, random: Random, round: ModelRound, stub: list[Card], greedy: bool
) -> RoundAction:
    """A ruling on any hand, a decision, or an exchange, which need not be one that is allowed.

    If the players are `greedy`, most ask for as many cards as they may, so that the stub runs out.
    """
    assert round.turn is not None
    if ruling := draw(st.sampled_from(_RULINGS)):
        in_play = [
            number
            for number, spot in round.spots.items()
            if (spot.played or not spot.decided) and not (spot.void or spot.dead)
        ]
        return RoundAction(ruling, random.choice(in_play))
    most = round.deal.house.exchange["most"]
    if greedy and most and not round.spots[round.turn].drawn and random.randrange(4):
        kind, count = "exchange", most
    else:
        kind = draw(st.sampled_from((*_DECISIONS, *["exchange"] * (3 if most else 1))))
        count = random.randint(1, HAND_SIZE)
    if kind != "exchange":
        return RoundAction(kind, round.turn)
    discards = tuple(random.sample(round.spots[round.turn].cards, count))
    drawn = sum(len(spot.drawn) for spot in round.spots.values())
    # A stub that is too short is made up with discards, as a careless dealer would.
    return RoundAction(kind, round.turn, discards, (*stub[drawn:], *discards)[:count])


def _act(scenario: _Scenario, round: ModelRound, action: RoundAction) -> ModelRound:
    kind, spot, discards, drawn = action
    if kind == "exchange":
        taken = step("exchanges", spot=spot + 1, cards=discards, drawn=drawn)
    else:
        taken = step(_STEPS[kind], spot=spot + 1) if kind in _STEPS else step(kind)
    with reported_with([*scenario.steps, taken]):
        allowed = action.is_allowed(round)
        after = round.after(*action) if allowed else round
        closing = step("meter-now", amount=after.meter * CENT)
    scenario.take(taken, *([] if allowed else [step("refused-by-any")]), closing=closing)
    return after


def _compare_results(scenario: _Scenario, round: ModelRound) -> None:
    in_play = [number for number, spot in round.spots.items() if not (spot.void or spot.dead)]
    if in_play:
        scenario.compare(round, "qualifies")
    for number, spot in round.spots.items():
        for name in ("backbet", "prize") if number in in_play else ():
            scenario.compare(round, name, number)
        for bet in spot.stakes:
            scenario.compare(round, "side-bet-nets", number, bet)
        scenario.compare(round, "nets", number)
    scenario.compare(round, "meter-now")
