"""What the Caribbean Stud practice table says of the best play, after each move of a hand."""

from collections.abc import Iterator

from stud.engine import caribbean
from stud.hands.cards import known
from stud.messages import Message
from stud.odds.analysis import advise
from stud.odds.discards import best_discard, weigh_discards
from stud.odds.wording import play_and_fold_values, play_or_fold

_PLAY = Message("practice.best-play", "Spot {spot}: for a hand alone, Play was best. {worth}")
_FOLD = Message("practice.best-fold", "Spot {spot}: for a hand alone, Fold was best. {worth}")
_AFTER = {
    True: Message("practice.then-play", "Spot {spot}: with the new card, Play was best."),
    False: Message("practice.then-fold", "Spot {spot}: with the new card, Fold was best."),
}
_WEIGHED = Message(
    "practice.best-weighed",
    "Spot {spot}: for a hand alone, the best of playing, folding and changing one card was: "
    "{title}",
)
_NOT_WEIGHED = Message(
    "odds.one-card-weighed",
    "Exchanges of more than one card are not weighed, and one of them may be better.",
)


def best_play(table: caribbean.Table) -> Iterator[Message]:
    """Remarks on the best choice for the spot to act. None once it has changed several cards."""
    if (at := table.to_act) is None or table.spots[at].discards[1:]:
        return
    rules, spot, (up, *_) = table.rules, table.spots[at], known(table.dealer)
    # Online, a player may be unable to pay for an exchange.
    may_change = spot.discards or caribbean.exchange_counts(table)
    discards = weigh_discards(rules, spot.dealt, up, spot.ante) if may_change else []
    if spot.discards:
        (made,) = (each for each in discards if each.card in spot.discards)
        yield _AFTER[any(card in made.play_on for card in spot.cards)].given(spot=at + 1)
        return
    advice = advise(rules, spot.cards, up, spot.ante)
    if not discards:
        worth = play_and_fold_values(advice)
        yield (_PLAY if advice.should_play else _FOLD).given(spot=at + 1, worth=worth)
        return
    best = play_or_fold(advice)
    if discard := best_discard(advice, discards):
        best = Message("odds.best-is-discard", "Change {card}.", card=discard.card)
    yield _WEIGHED.given(spot=at + 1, title=best)
    if caribbean.exchange_counts(table)[1:]:
        yield _NOT_WEIGHED
