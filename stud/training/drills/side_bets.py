"""The drills on what a house may add to Caribbean Stud: side bets, envy and the exchange."""

from collections.abc import Sequence
from functools import partial

from stud.engine import caribbean
from stud.engine.caribbean import JACKPOT, Outcome
from stud.hands.cards import DECK, Card
from stud.hands.high import HAND_SIZE, Category, rank_hand
from stud.training.live_table import (
    FAILING,
    ODD_ANTES,
    QUALIFYING,
    ROUND_ANTES,
    SettledRound,
    bets_placed,
    dealt,
    played,
    unrelated_hands,
)
from stud.training.question import QuestionStep
from stud.training.question_context import Levels, QuestionContext, Recipe, require
from stud.training.shapes import OF_CATEGORY
from stud.training.steps.caribbean import settle_the_spot
from stud.training.steps.exchange import after_the_exchange, take_the_fee
from stud.training.steps.jackpot import pay_the_jackpot
from stud.training.steps.side_bets import pay_the_envy, pay_the_side_bet

_STRONG = (OF_CATEGORY[Category.FOUR_OF_A_KIND], OF_CATEGORY[Category.FULL_HOUSE], "A A")


def pay_any_side_bet(round: SettledRound, number: int, bet: str) -> QuestionStep:
    if bet == JACKPOT:
        return pay_the_jackpot(round, number)
    return pay_the_side_bet(round, number, round.table.rules.side_bets[bet])


def _side_bet(
    context: QuestionContext,
    bet: str,
    hand: Category,
    *,
    with_upcard: bool = False,
    outcome: Outcome | None = None,
) -> list[QuestionStep]:
    """A bet on a kind of `hand`. `with_upcard`, one of the five cards is the dealer's upcard."""
    random = context.random
    dealers = _STRONG if outcome is Outcome.LOSS else (*QUALIFYING, *FAILING[:2])
    own, dealer = unrelated_hands(context, [OF_CATEGORY[hand], random.choice(dealers)])
    if with_upcard:
        at = random.randrange(HAND_SIZE)
        own[at], dealer[0] = dealer[0], own[at]
        require(rank_hand(own).category is not hand)
    table = bets_placed(context, 1, ROUND_ANTES, [0], bet)
    round = played(table, [own, dealer], [0] if outcome is Outcome.FOLD else [])
    require(outcome in (None, round.table.spots[0].outcome))
    return [pay_any_side_bet(round, 0, bet)]


def side_bets(context: QuestionContext) -> Levels:
    levels: list[list[Recipe]] = [[], [], []]
    for terms in (terms for id, terms in context.book.caribbean.side_bets.items() if id != JACKPOT):
        bet = partial(_side_bet, bet=terms.id)
        listed = [hand for hand in Category if hand in terms.prizes]
        short = [hand for hand in Category if hand not in terms.prizes][-1:]
        levels[0] += [partial(bet, hand=hand) for hand in listed + short]
        for hand in listed[:3]:
            levels[1] += [partial(bet, hand=hand, with_upcard=True), partial(bet, hand=hand)]
            levels[2] += [partial(bet, hand=hand, outcome=o) for o in (Outcome.FOLD, Outcome.LOSS)]
        for hand in listed[:4]:
            reads_it = terms.cards == "hand-and-upcard"
            levels[2].append(partial(bet, hand=hand, with_upcard=reads_it))
            levels[2].append(partial(bet, hand=hand, outcome=Outcome.NO_QUALIFICATION))
    return levels


def _envy(context: QuestionContext, bet: str, hand: Category, players: int) -> list[QuestionStep]:
    random, terms = context.random, context.book.caribbean.side_bets[bet]
    spots = range(min(players, context.book.caribbean.max_hands))
    first, *hands = unrelated_hands(
        context, [OF_CATEGORY[hand], *[""] * (len(spots) - 1), random.choice(QUALIFYING)]
    )
    hands.insert(winner := random.choice(spots), first)
    bettors = [spot for spot in spots if spot == winner or random.random() < 0.6]
    folds = [spot for spot in spots if spot != winner and players > 3 and random.random() < 0.4]
    round = played(bets_placed(context, len(spots), ROUND_ANTES, bettors, bet), hands, folds)
    return pay_the_envy(round, winner, terms)


def envy(context: QuestionContext) -> Levels:
    cases = [
        (terms.id, hand)
        for terms in context.book.caribbean.side_bets.values()
        if terms.envy
        for hand in (
            *terms.envy,
            *[h for h in Category if h in {*terms.prizes} - {*terms.envy}][-1:],
        )
    ]
    return [
        [partial(_envy, bet=bet, hand=hand, players=players) for bet, hand in cases]
        for players in (3, 4, 6)
    ]


def _changed(
    context: QuestionContext, shape: str, count: int, drawn_to: bool
) -> tuple[Sequence[Sequence[Card]], caribbean.Exchange]:
    """A player's and a dealer's hands, and an exchange that makes the `shape`, or breaks it."""
    made, dealer = unrelated_hands(context, [shape, context.random.choice(QUALIFYING)])
    part = context.random.sample(made, count)
    spare = context.random.sample([card for card in DECK if card not in (*made, *dealer)], count)
    if drawn_to:
        first = [*(card for card in made if card not in part), *spare]
        return [first, dealer], caribbean.Exchange(0, tuple(spare), tuple(part))
    return [made, dealer], caribbean.Exchange(0, tuple(part), tuple(spare))


def _fee(context: QuestionContext, count: int, antes: Sequence[int]) -> list[QuestionStep]:
    hands, exchange = _changed(context, "", count, drawn_to=False)
    table = dealt(bets_placed(context, 1, antes), hands)
    return [take_the_fee(table, exchange), after_the_exchange(table, exchange)]


def _after_an_exchange(
    context: QuestionContext, hand: Category, bet: str | None = None, drawn_to: bool = True
) -> list[QuestionStep]:
    terms = context.book.caribbean.exchange
    count = context.random.randint(1, min(len(terms.fees) if terms else 1, 2))
    hands, exchange = _changed(context, OF_CATEGORY[hand], count, drawn_to)
    table = bets_placed(context, 1, ODD_ANTES, [0] if bet else [], bet or JACKPOT)
    round = played(table, hands, exchange=exchange)
    return [pay_any_side_bet(round, 0, bet) if bet else settle_the_spot(round, 0)]


def exchanging(context: QuestionContext) -> Levels:
    rules = context.book.caribbean
    counts = range(1, len(rules.exchange.fees) + 1 if rules.exchange else 1)
    paying = [partial(_after_an_exchange, hand=hand) for hand in list(Category)[1:6]]
    reading = [
        partial(_after_an_exchange, hand=hand, bet=terms.id, drawn_to=drawn_to)
        for terms in rules.side_bets.values()
        for hand in [hand for hand in Category if hand in terms.prizes][:2]
        for drawn_to in (True, False)
    ]
    return (
        [partial(_fee, count=count, antes=ROUND_ANTES) for count in counts],
        [*(partial(_fee, count=count, antes=ODD_ANTES) for count in counts), *paying[:3]],
        [*reading, *paying[2:]],
    )
