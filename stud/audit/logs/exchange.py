"""Working out a hand's exchange from whichever of its columns a log has, and checking it."""

from dataclasses import replace
from itertools import combinations

from stud.audit.logs.cells import LoggedHand
from stud.audit.logs.set_aside import UNKNOWN_CARDS, SetAside
from stud.common.money import CENT
from stud.engine import caribbean
from stud.engine.checks import require_one_deck
from stud.errors import IllegalAction
from stud.hands.cards import Card, Cards, known
from stud.hands.high import HAND_SIZE
from stud.messages import Message
from stud.play.queries import commits_to_play

_DISAGREE = Message(
    "audit.exchange-disagrees",
    "The hand as dealt, the discards, the new cards and the final hand do not fit together.",
)
_KEPT = Message("audit.discard-kept", "{card} was discarded, and yet is in the final hand.")
_MUST_PLAY = Message("audit.must-play", "The hand folds after an exchange that binds it to play.")
_FALSE_FEE = Message(
    "audit.fee", "The log has an exchange fee of {claimed}, but the rules give {amount}."
)
_NO_SUCH_FEE = Message("audit.no-such-fee", "No exchange costs {claimed} at this ante.")


def with_its_exchange(hand: LoggedHand, rules: caribbean.Rules) -> LoggedHand:
    """Return the hand with its final cards and a discard, known or not, for each card changed.

    Its `dealt` is empty unless all five are known and differ from the final ones.
    """
    if not (hand.dealt or hand.discards or hand.drawn or hand.fee):
        return hand
    final, dealt, discards, drawn = hand.player, hand.dealt, hand.discards, hand.drawn
    for cards in (final, dealt, discards, drawn):
        require_one_deck(cards)
    is_first_hand = _whole(discards) and {*discards} <= {*final} and len(drawn) == len(discards)
    if is_first_hand and dealt in ((), final) and not {*known(drawn)} & {*final}:
        dealt, final = final, (*_less(final, discards), *drawn)
    for card in {*known(discards)} & {*final}:
        raise SetAside(_KEPT.given(card=card), "exchange.stub")
    counts = {len(discards), len(drawn)} - {0}
    if not dealt and _whole(final) and _whole(discards) and _whole(drawn):
        dealt = (*_less(final, drawn), *discards)
    both_whole = _whole(dealt) and _whole(final)
    if both_whole:
        counts.add(len(_less(dealt, final)))
    if counts and (
        len(counts) > 1
        or (_whole(dealt) and _less(known(discards), dealt))
        or (_whole(final) and _less(known(drawn), final))
        or {*known(drawn)} & {*dealt, *discards}
    ):
        raise SetAside(_DISAGREE, "exchange.cards")
    if counts:
        count = counts.pop()
    elif hand.fee and (dealt or not hand.lists_exchanges):
        count = _count_for_the_fee(hand, rules)
    elif dealt in ((), final) or hand.fee == 0:
        count = 0
    else:
        raise SetAside(UNKNOWN_CARDS)
    gone = known(_less(dealt, final)) if _whole(final) else ()
    gone = tuple(dict.fromkeys((*known(discards), *gone)))
    if len(gone) > count:
        raise SetAside(_DISAGREE, "exchange.cards")
    discards = (*gone, *(None,) * (count - len(gone)))
    dealt = dealt if count and _whole(dealt) else ()
    return replace(hand, player=final, dealt=dealt, discards=discards, drawn=drawn)


def _whole(cards: Cards) -> bool:
    return bool(cards) and None not in cards


def _less(cards: Cards, others: Cards) -> Cards:
    return tuple(card for card in cards if card is None or card not in others)


def _terms(rules: caribbean.Rules) -> caribbean.ExchangeTerms:
    if not rules.exchange:
        raise IllegalAction("caribbean.decision", "no-exchange")
    return rules.exchange


def _count_for_the_fee(hand: LoggedHand, rules: caribbean.Rules) -> int:
    """Return the fewest cards that the fee buys, which bind the player least."""
    for count, antes in enumerate(_terms(rules).fees, 1):
        if antes * hand.ante == hand.fee:
            return count
    raise SetAside(_NO_SUCH_FEE.given(claimed=(hand.fee or 0) * CENT), "exchange.cards")


def require_allowed(hand: LoggedHand, rules: caribbean.Rules) -> None:
    """Refuse an exchange that the house does not offer, and a fold that it rules out."""
    if not (count := len(hand.discards)):
        return
    terms = _terms(rules)
    if count > len(terms.fees):
        raise IllegalAction("exchange.cards", "too-many-to-change", count=len(terms.fees))
    if commits_to_play(terms, count) and not hand.plays:
        early = terms.when == "with-the-backbet"
        raise SetAside(_MUST_PLAY, "exchange.with-the-backbet" if early else "exchange.all-five")


def fee_due(hand: LoggedHand, rules: caribbean.Rules) -> int:
    return hand.ante * _terms(rules).fees[len(hand.discards) - 1] if hand.discards else 0


def false_fee(hand: LoggedHand, rules: caribbean.Rules) -> SetAside | None:
    if hand.fee is None or hand.fee == (due := fee_due(hand, rules)):
        return None
    cause = _FALSE_FEE.given(claimed=hand.fee * CENT, amount=due * CENT)
    return SetAside(cause, "exchange.cards" if rules.exchange else "caribbean.decision")


def hands_as_dealt(hand: LoggedHand) -> list[tuple[Card, ...]]:
    """Return each five that may have been dealt, or nothing if the log does not name the cards.

    Discards and a final hand do not say which of its cards are the new ones.
    """
    if hand.dealt:
        return [known(hand.dealt)]
    if None in (*hand.player, *hand.discards):
        return []
    kept = combinations(known(_less(hand.player, hand.drawn)), HAND_SIZE - len(hand.discards))
    return [(*cards, *known(hand.discards)) for cards in kept]
