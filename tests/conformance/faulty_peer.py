"""Adapters for two published evaluators that rank some hands wrongly."""

import sys

from stud.adapters.serving import serve


def tilted_hand(cards):
    from tilted import Card, CardRank, CardSuit, Hand

    ranks = {CardRank.as_str(rank): rank for rank in CardRank}
    suits = dict(zip("cdhs", CardSuit, strict=True))
    return Hand([Card(ranks[c[:-1].replace("10", "T")], suits[c[-1]]) for c in cards])


def poker65_hand(cards):
    from Poker65.card import Card
    from Poker65.hands import get_best_hand

    return get_best_hand([Card(c[-1].upper(), c[:-1].replace("10", "T")) for c in cards])


game, read = {"tilted": ("five-card", tilted_hand), "Poker65": ("seven-card", poker65_hand)}[
    sys.argv[1]
]


def compare(request):
    hands = [read(cards) for cards in request["hands"]]
    return {
        "winners": [at for at, hand in enumerate(hands) if not any(other > hand for other in hands)]
    }


serve(sys.argv[1], [game], {"compare": compare})
