"""The exchange of one card, as sentences and tables: over all deals, and for one hand."""

from collections.abc import Iterator
from fractions import Fraction

from stud.engine.caribbean import Rules
from stud.hands.high import Category
from stud.messages import Capitalized, Message
from stud.odds.analysis import Advice, Analysis
from stud.odds.discards import Discard, best_discard
from stud.odds.draws import Prospect
from stud.odds.exchange import Choice, ExchangeCount
from stud.odds.returns import FOLD_VALUE
from stud.odds.wording import ALONE, OddsSection, figure, percent, play_or_fold

_CHOICES: dict[Choice, Message] = {
    "play": Message("odds.choice-play", "Play"),
    "fold": Message("odds.choice-fold", "Fold"),
    "exchange": Message("odds.choice-exchange", "Exchange"),
}
_PROSPECTS = {
    Prospect.FLUSH: Message("odds.flush-draw", "{category}, four to a flush"),
    Prospect.STRAIGHT_BY_TWO_RANKS: Message(
        "odds.open-draw", "{category}, two ranks make a straight"
    ),
    Prospect.STRAIGHT_BY_ONE_RANK: Message(
        "odds.inside-draw", "{category}, one rank makes a straight"
    ),
    Prospect.NONE: Message("odds.no-draw", "{category}, no such draw"),
}


def exchange(analysis: Analysis, count: ExchangeCount) -> OddsSection:
    said = [
        *_terms(analysis.rules),
        Message("odds.exchanges", "The best play changes a card in {percent} of all hands.").given(
            percent=percent(count.chance_of_changing)
        ),
        Message(
            "odds.without-exchange",
            "For a player who never changes a card, the house edge is {percent}.",
            percent=percent(analysis.without_exchange.house_edge),
        ),
        Message(
            "odds.choices",
            "Below is how often each choice is best, for each kind of hand as dealt. "
            "The choice turns on the exact cards and on the upcard.",
        ),
    ]
    heads = Message("odds.hand-dealt", "Hand as dealt"), *_CHOICES.values()
    title = Message("odds.exchange", "Changing one card")
    return OddsSection("exchange", title, said, heads, [*_by_hand(count)])


def _by_hand(count: ExchangeCount) -> Iterator[tuple[object, ...]]:
    for hand in reversed(Category):
        by_prospect = {p: [count.choices[hand, p, c] for c in _CHOICES] for p in _PROSPECTS}
        dealt = {prospect: made for prospect, made in by_prospect.items() if any(made)}
        for prospect, made in dealt.items():
            name = _PROSPECTS[prospect].given(category=hand) if len(dealt) > 1 else hand
            shares = (percent(Fraction(n, sum(made)), 1) if n else "–" for n in made)
            yield Capitalized(name), *shares


def _terms(rules: Rules) -> Iterator[Message]:
    if not (terms := rules.exchange):
        return
    yield Message("odds.fee", "The fee for one card, in antes, is {number}.", number=terms.fees[0])
    if terms.when == "before-deciding":
        yield Message("odds.then-decides", "The player sees the new card, and then plays or folds.")
    else:
        yield Message("odds.then-plays", "A player who changes a card must play the hand.")


def one_hand(rules: Rules, advice: Advice, discards: list[Discard]) -> OddsSection:
    """Every choice for one hand, the best first."""
    change = Message("odds.choice-discard", "Change {card}")
    values = [(_CHOICES["fold"], FOLD_VALUE), (_CHOICES["play"], advice.play_value)]
    values += [(change.given(card=discard.card), discard.value) for discard in discards]
    rows = [(name, figure(value, 4)) for name, value in sorted(values, key=lambda row: -row[1])]
    heads = Message("odds.choice", "Choice"), Message("odds.average", "Antes won on average")

    title, said = play_or_fold(advice), [*_terms(rules)]
    if best := best_discard(advice, discards):
        title = Message("odds.best-is-discard", "Change {card}.", card=best.card)
        if rules.exchange and rules.exchange.when == "before-deciding":
            said.insert(0, _after_the_draw(best))
    said.append(Message("odds.fee-included", "The value of an exchange includes its fee."))
    if rules.exchange and len(rules.exchange.fees) > 1:
        said.append(
            Message(
                "odds.one-card-weighed",
                "Exchanges of more than one card are not weighed, and one of them may be better.",
            )
        )
    return OddsSection("choices", title, [*said, ALONE], heads, rows)


def _after_the_draw(discard: Discard) -> Message:
    if not discard.fold_on:
        return Message("odds.then-always-play", "Then play, whatever the new card is.")
    if len(discard.fold_on) < len(discard.play_on):
        fold = Message(
            "odds.then-fold-on", "Then play, unless the new card is one of these: {cards}."
        )
        return fold.given(cards=tuple(discard.fold_on))
    play = Message("odds.then-play-on", "Then fold, unless the new card is one of these: {cards}.")
    return play.given(cards=tuple(discard.play_on))
