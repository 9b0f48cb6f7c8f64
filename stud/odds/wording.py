"""The main game's odds as sentences and tables, and the words that the other sections share."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from stud.common.money import Figure, Percent
from stud.engine.caribbean import Outcome, Rules
from stud.hands.bulk import count_hands
from stud.hands.cards import Card, Suit
from stud.hands.high import HAND_SIZE, MOST_CARDS, Category
from stud.i18n.explain import Narrator
from stud.messages import Capitalized, Message
from stud.odds.analysis import Advice, Analysis
from stud.odds.returns import FOLD_VALUE, OutcomeTotal, StrategyReturn
from stud.odds.strategies import SIMPLE_STRATEGIES, Border, spell_ranks


@dataclass(frozen=True)
class OddsSection:
    """A titled part of the report: some sentences, then a table if it has `rows`."""

    id: str
    title: Message
    sentences: Sequence[Message] = ()
    heads: Sequence[Message] = ()
    rows: Sequence[Sequence[object]] = ()


ALONE = Message(
    "odds.alone",
    "These are the figures of one hand played alone, with no sight of other players’ cards.",
)
HAND = Message("column.hand", "Hand")
CHANCE = Message("odds.chance", "Chance")
RETURN = Message("odds.return", "Return")
_ANTE = Message("table.ante", "Ante")
_EDGE = Message("odds.edge-column", "House edge")
_OUTCOMES = {
    Outcome.WIN: Message("odds.win", "Win: {category}"),
    Outcome.NO_QUALIFICATION: Message("odds.no-qualification", "The dealer does not qualify"),
    Outcome.PUSH: Message("odds.push", "Push"),
    Outcome.FOLD: Message("odds.fold", "The player folds"),
    Outcome.LOSS: Message("odds.loss", "The dealer wins"),
}
_OUTCOMES_AFTER_AN_EXCHANGE = {
    Outcome.WIN: Message("odds.exchange-win", "Exchange, win: {category}"),
    Outcome.NO_QUALIFICATION: Message(
        "odds.exchange-no-qualification", "Exchange, the dealer does not qualify"
    ),
    Outcome.PUSH: Message("odds.exchange-push", "Exchange, push"),
    Outcome.FOLD: Message("odds.exchange-fold", "Exchange, the player folds"),
    Outcome.LOSS: Message("odds.exchange-loss", "Exchange, the dealer wins"),
}


def figure(number: Fraction | float, places: int = 0) -> Figure:
    return Figure(Decimal(round(Fraction(number) * 10**places)).scaleb(-places))


def percent(share: Fraction, places: int = 3) -> Percent:
    return Percent(figure(share * 100, places).number, rounded=True)


def outcome_name(line: OutcomeTotal) -> Message:
    names = _OUTCOMES_AFTER_AN_EXCHANGE if line.exchanged else _OUTCOMES
    return names[line.outcome].given(category=line.category)


def edge(analysis: Analysis, money: Narrator) -> OddsSection:
    best = analysis.best
    said = [
        Message("odds.edge", "With the best play, the house edge is {percent} of the ante.").given(
            percent=percent(best.house_edge)
        ),
        *_exchanges_counted(analysis.rules),
        Message(
            "odds.risk", "The element of risk, which is the edge on all that is bet, is {percent}."
        ).given(percent=percent(best.element_of_risk)),
        Message(
            "odds.deviation", "The standard deviation of one hand, in antes, is {number}."
        ).given(number=figure(best.standard_deviation, 3)),
        Message("odds.counted", "Every possible deal is counted: {number} in all.").given(
            number=figure(best.deals)
        ),
        ALONE,
    ]
    if analysis.uncut_ante is not None and (ante := analysis.ante or analysis.uncut_ante):
        at = Message("odds.at-ante", "They are for an ante of {amount}.")
        said.append(at.given(amount=money.amount(ante)))
    return OddsSection("edge", _EDGE, said)


def _exchanges_counted(rules: Rules) -> Iterator[Message]:
    if not rules.exchange:
        return
    yield Message(
        "odds.one-card", "That is the best play that changes at most one card, with the fee paid."
    )
    if len(rules.exchange.fees) > 1:
        yield Message(
            "odds.more-cards",
            "Exchanges of more cards are not counted, so the true edge may be lower.",
        )


def outcomes(title: Message, said: list[Message], found: StrategyReturn) -> OddsSection:
    heads = (
        Message("odds.outcome", "Outcome"),
        RETURN,
        CHANCE,
        Message("odds.antes-won", "Antes won"),
        Message("odds.deals", "Deals"),
    )
    rows = [
        (
            outcome_name(line),
            percent(line.each * line.deals / found.deals),
            percent(Fraction(line.deals, found.deals), 4),
            figure(line.each, 0 if line.each.denominator == 1 else 2),
            figure(line.deals),
        )
        for line in found.lines
        if line.deals
    ]
    return OddsSection("outcomes", title, said, heads, rows)


def best_play(analysis: Analysis) -> OddsSection:
    def ups(border: Border) -> str:
        first, last = (Card(border.ups[at], Suit.SPADES).index for at in (0, -1))
        return first if first == last else f"{first}–{last}"

    holds = {True: Message("odds.matched", "yes"), False: Message("odds.unmatched", "no")}
    heads = (
        Message("odds.up-card", "Upcard"),
        Message("odds.holds-it", "Its rank in your hand"),
        Message("odds.fold-below", "Fold below"),
        Message("odds.play-from", "Play from"),
    )
    rows = [
        (ups(b), holds[b.matched], spell_ranks(b.fold_below), spell_ranks(b.play_from))
        for b in analysis.chart.borders()
    ]
    said = Message(
        "odds.borders",
        "Find the dealer’s upcard. Fold every hand below the first one shown, and play the second "
        "one and all above it. Between the two, the choice turns on the exact cards.",
    )
    title = Message("odds.best-play", "The best play")
    if analysis.exchange:
        title = Message("odds.best-play-unchanged", "The best play without changing a card")
    return OddsSection("strategy", title, [said], heads, rows)


def simple_strategies(analysis: Analysis) -> OddsSection:
    heads = Message("odds.strategy", "Strategy"), _EDGE, Message("odds.cost", "Cost")
    rows = [
        (
            SIMPLE_STRATEGIES[id].name,
            percent(r.house_edge),
            percent(r.house_edge - analysis.best.house_edge, 4),
        )
        for id, r in analysis.simple.items()
    ]
    said = [
        Message(
            "odds.thumb",
            "The three rules of thumb play a pair or better, fold anything below A-K, and play A-K "
            "in three cases. First, the upcard is a queen or lower, and you hold its rank. "
            "Second, the upcard is an ace or a king, and you hold a queen or a jack. Third, "
            "you hold a queen, and the upcard is below your fourth-highest card.",
        ),
        Message("odds.cost-means", "The cost is what a strategy adds to the house edge."),
    ]
    if analysis.exchange:
        said.append(Message("odds.simple-unchanged", "None of these strategies changes a card."))
    return OddsSection("simple", Message("odds.simple", "Simple strategies"), said, heads, rows)


def maximum_payout(analysis: Analysis, money: Narrator) -> OddsSection:
    said = Message(
        "odds.uncut",
        "A BackBet wins {most} at most. That cuts no win up to an ante of {amount}.",
        most=money.amount(analysis.rules.max_payout or 0),
        amount=money.amount(analysis.uncut_ante or 0),
    )
    rows = [(money.amount(ante), percent(r.house_edge)) for ante, r in analysis.by_ante.items()]
    title = Message("odds.maximum", "The maximum payout")
    return OddsSection("maximum", title, [said], (_ANTE, _EDGE), rows)


def tables(analysis: Analysis, money: Narrator) -> OddsSection:
    rows = []
    for number, (table, totals) in enumerate(zip(analysis.tables, analysis.by_table, strict=True)):
        name = table.name or Message("odds.table-number", "Table {number}", number=number + 1)
        most = "–" if table.rules.max_payout is None else money.amount(table.rules.max_payout)
        for ante, found in totals.items():
            rows.append(
                (name, money.amount(ante) if ante else "–", percent(found.house_edge), most)
            )
    heads = (
        Message("odds.table", "Table"),
        _ANTE,
        _EDGE,
        Message("odds.maximum-column", "Maximum payout"),
    )
    said = Message(
        "odds.tables-differ",
        "The house’s tables have their own limits. Where a maximum payout cuts a win, the house "
        "edge grows with the ante.",
    )
    return OddsSection("tables", Message("odds.tables", "Table by table"), [said], heads, rows)


def hand_frequencies(sizes: Container[int] = (HAND_SIZE, MOST_CARDS)) -> Iterator[OddsSection]:
    titles = {
        HAND_SIZE: Message("odds.of-five", "Hands of five cards"),
        MOST_CARDS: Message("odds.of-seven", "Hands of seven cards"),
    }
    heads = HAND, Message("odds.ways", "Ways"), CHANCE
    for size, title in titles.items():
        if size not in sizes:
            continue
        counts = count_hands(size)
        total = sum(counts.values())
        rows = [
            (Capitalized(hand), figure(counts[hand]), percent(Fraction(counts[hand], total), 4))
            for hand in reversed(Category)
        ]
        said = Message(
            "odds.hands-in-all", "Different hands in all: {number}.", number=figure(total)
        )
        yield OddsSection(f"hands-{size}", title, [said], heads, rows)


def play_and_fold_values(advice: Advice) -> Message:
    said = Message(
        "odds.worth", "On average, in antes, playing is worth {play} and folding {fold}."
    )
    return said.given(play=figure(advice.play_value, 4), fold=figure(FOLD_VALUE))


def play_or_fold(advice: Advice) -> Message:
    play, fold = Message("odds.best-is-play", "Play."), Message("odds.best-is-fold", "Fold.")
    return play if advice.should_play else fold


def one_hand(advice: Advice) -> OddsSection:
    return outcomes(play_or_fold(advice), [play_and_fold_values(advice), ALONE], advice.playing)
