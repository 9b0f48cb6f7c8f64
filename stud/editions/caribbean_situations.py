"""For each option of Caribbean Stud, each side bet and a table's limits: where it may matter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from stud.common.money import CENT
from stud.editions.contrasts import Situation, is_it_allowed
from stud.engine import caribbean
from stud.engine.caribbean import JACKPOT, MeterShare
from stud.hands.cards import DECK
from stud.hands.high import HAND_SIZE, Category
from stud.messages import Message, Plural
from stud.training.drills import side_bets
from stud.training.drills.caribbean import jackpots
from stud.training.live_table import (
    FAILING,
    QUALIFYING,
    ROUND_ANTES,
    SettledRound,
    before_settling,
    bets_placed,
    dealers_view,
    dealt,
    played,
    unrelated_hands,
)
from stud.training.question import NO, YES, AnswerKind, QuestionStep, answer
from stud.training.question_context import QuestionContext, require
from stud.training.shapes import OF_CATEGORY
from stud.training.steps.caribbean import settle_the_spot
from stud.training.steps.exchange import after_the_exchange, take_the_fee

Editions = tuple[QuestionContext, QuestionContext]  # with the change, and without it
_MOST_SPOTS = 7


def for_option(option: str, editions: Editions) -> list[Situation]:
    """The situations for an option, or for one side bet, which is named `side-bets.ID`."""
    name, _, bet = option.partition(".")
    match name:
        case "pays":
            now, undone = (each.book.caribbean.pays for each in editions)
            return [partial(_a_win, hand=hand) for hand in Category if now[hand] != undone[hand]]
        case "max-payout":
            return _big_wins()
        case "min-ante" | "max-ante":
            return _antes(editions)
        case "seats" | "max-hands":
            return [partial(_a_spot, live=name == "seats", spot=n) for n in range(1, _MOST_SPOTS)]
        case "face-down-if-no-hand":
            return [_against_no_hand]
        case "exchange":
            return [partial(_an_exchange, count=count) for count in range(1, HAND_SIZE + 1)]
        case "meter-reset" | "meter-contribution":
            # Where a house states none, the engine's figure is no rule of the house's.
            stated = all(each.book.option(each.game, name) != "none" for each in editions)
            return [partial(_the_meter, won=name == "meter-reset")] if stated else []
        case "jackpot" | "side-bet" | "folded-hand-collects" | "envy" | "side-bets":
            return _of_a_side_bet(bet or JACKPOT, editions)
    return []


def for_a_table(editions: Editions) -> list[Situation]:
    """The situations for the limits of the one table that each of the editions has."""
    return [*_antes(editions), *_big_wins()]


def _a_win(context: QuestionContext, hand: Category, times: int = 1) -> Iterator[QuestionStep]:
    table = bets_placed(context, 1, [ante * times for ante in ROUND_ANTES])
    hands = unrelated_hands(context, [OF_CATEGORY[hand], QUALIFYING[0]])
    yield settle_the_spot(played(table, hands), 0)


def _big_wins() -> list[Situation]:
    hands = list(Category)[-6:]
    return [partial(_a_win, hand=hand, times=times) for times in (1, 10, 100) for hand in hands]


def _antes(editions: Editions) -> list[Situation]:
    tables = (table for each in editions for table in each.live_tables)
    limits = sorted({v for table in tables for v in (table.min_ante, table.max_ante) if v})
    amounts = [*limits, *(2 * limit for limit in limits), *(limit // 2 or 1 for limit in limits)]
    return [partial(_an_ante, cents=cents) for cents in amounts]


def _a_table(context: QuestionContext) -> tuple[caribbean.Rules, list[Message]]:
    """One of the house's tables and, if there are several, a sentence that says which."""
    number = context.random.randrange(len(context.live_tables))
    if not context.live_tables[1:]:
        return context.live_tables[0], []
    name = context.book.caribbean_tables[number].name
    numbered = Message("tables.numbered", "Table {number}", number=number + 1)
    which = Message("trial.at-table", "The table is: {name}.", name=name or numbered)
    return context.live_tables[number], [which]


def _an_ante(context: QuestionContext, cents: int) -> Iterator[QuestionStep]:
    rules, story = _a_table(context)
    prompt = Message("trial.ante", "Do you accept an ante of {amount}?", amount=cents * CENT)
    attempt = partial(caribbean.apply, caribbean.start(rules), caribbean.Ante(0, cents))
    yield replace(is_it_allowed("live.bets", prompt, attempt), story=story)


def _a_spot(context: QuestionContext, live: bool, spot: int) -> Iterator[QuestionStep]:
    rules = context.book.caribbean_rules(live)
    prompt = Plural(
        "trial.seats",
        "May {count} player play in one round?",
        "May {count} players play in one round?",
    )
    if not live:
        prompt = Plural(
            "trial.hands",
            "In the online game, may a player have {count} hand in one round?",
            "In the online game, may a player have {count} hands in one round?",
        )
    ante = rules.min_ante or 1
    attempt = partial(caribbean.apply, caribbean.start(rules, ante), caribbean.Ante(spot, ante))
    clause = "live.seats" if live else "caribbean.hands"
    yield is_it_allowed(clause, prompt.given(count=spot + 1), attempt)


def _against_no_hand(context: QuestionContext) -> Iterator[QuestionStep]:
    table = dealt(bets_placed(context, 1, ROUND_ANTES), unrelated_hands(context, ["", FAILING[0]]))
    table = caribbean.apply(table, caribbean.Play(0))
    reached = next(event for event in table.events if event.kind == "spot-reached")
    prompt = Message("trial.no-hand", "The dealer does not qualify. Is spot 1’s hand turned up?")
    yield QuestionStep(
        prompt=prompt,
        kind=AnswerKind.OPTION,
        scene=before_settling(SettledRound(table, 0).scene),
        options=[YES, NO],
        right=[answer(YES if "cards" in reached.data else NO)],
        reasons=[reached],
        clause=reached.clause,
    )


def _an_exchange(context: QuestionContext, count: int) -> Iterator[QuestionStep]:
    hands = unrelated_hands(context, ["", QUALIFYING[0]])
    table = dealt(bets_placed(context, 1, ROUND_ANTES), hands)
    drawn = [card for card in DECK if card not in table.cards_out][:count]
    exchange = caribbean.Exchange(0, tuple(hands[0][:count]), tuple(drawn))
    prompt = Plural(
        "trial.exchange", "May spot 1 change {count} card?", "May spot 1 change {count} cards?"
    )
    attempt = partial(caribbean.apply, table, exchange)
    yield is_it_allowed("exchange.cards", prompt.given(count=count), attempt, dealers_view(table))
    if count in caribbean.exchange_counts(table):
        yield from (take_the_fee(table, exchange), after_the_exchange(table, exchange))


def _the_meter(context: QuestionContext, won: bool) -> Iterator[QuestionStep]:
    """What a bet adds to the meter or, once all of it is `won`, where it restarts."""
    bets = context.book.caribbean.side_bets.values()
    whole = [(b, h) for b in bets for h, p in b.prizes.items() if isinstance(p, MeterShare)]
    require(whole)
    bet, hand = context.random.choice(whole)
    table = bets_placed(context, 1, ROUND_ANTES, [0], bet.id)
    after = played(table, unrelated_hands(context, [OF_CATEGORY[hand], QUALIFYING[0]]))
    prompt = Message("trial.fed", "A bet of {amount} is made ({name}). What does the meter gain?")
    cents, clause = after.meter - table.jackpot.meter, "jackpot.contribution"
    if won:
        require(any(event.kind == "meter-reset" for event in after.table.events))
        prompt = Message("trial.reset", "A hand wins all of the meter. What does it show then?")
        cents, clause = after.table.jackpot.meter, "jackpot.reset"
    yield QuestionStep(
        prompt=prompt.given(amount=table.spots[0].placed(bet.id).stake * CENT, name=bet.name),
        kind=AnswerKind.AMOUNT,
        scene=None,
        right=[answer(cents * CENT)],
        reasons=[],
        clause=clause,
    )


def _of_a_side_bet(bet: str, editions: Editions) -> list[Situation]:
    tables = (table for each in editions for table in each.live_tables)
    offered = [table.side_bets[bet] for table in tables if bet in table.side_bets]
    stakes = sorted({stake for terms in offered for stake in (terms.least, terms.most) if stake})
    found: list[Situation] = [
        partial(_a_stake, bet=bet, name=offered[0].name, cents=cents)
        for cents in (*stakes, *(2 * stake for stake in stakes[-1:]))
    ]
    if not all(bet in each.book.caribbean.side_bets for each in editions):
        return found
    drills = (jackpots if bet == JACKPOT else side_bets.side_bets, side_bets.envy)
    for context in editions:
        exchanging = [side_bets.exchanging] if context.uses("exchange") else []
        levels = (level for drill in (*drills, *exchanging) for level in drill(context))
        found += [
            partial(_paying, recipe=r, bet=bet) for level in levels for r in level if _is_on(r, bet)
        ]
    return found


def _is_on(recipe: Situation, bet: str) -> bool:
    """False for a drill's recipe that is about another side bet."""
    return not isinstance(recipe, partial) or recipe.keywords.get("bet", bet) == bet


def _paying(context: QuestionContext, recipe: Situation, bet: str) -> Sequence[QuestionStep]:
    require(bet in context.book.caribbean.side_bets)
    return list(recipe(context))


def _a_stake(
    context: QuestionContext, bet: str, name: object, cents: int
) -> Iterator[QuestionStep]:
    rules, story = _a_table(context)
    ante = caribbean.Ante(0, rules.min_ante or rules.max_ante or ROUND_ANTES[0])
    table = caribbean.apply(caribbean.start(rules), ante)
    prompt = Message("trial.stake", "Do you accept a side bet of {amount} ({name})?")
    attempt = partial(caribbean.apply, table, caribbean.SideBet(0, bet, cents))
    clause = "jackpot.bet" if bet == JACKPOT else "side-bet.stake"
    step = is_it_allowed(clause, prompt.given(amount=cents * CENT, name=name), attempt)
    # The engine's refusal of a bet that it does not know gives only the id.
    yield replace(step, story=story, reasons=step.reasons if bet in rules.side_bets else [])
