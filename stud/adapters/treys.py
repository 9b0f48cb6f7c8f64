"""treys, which ranks hands and does no more."""

from treys import Card, Evaluator

from stud.adapters.serving import Json, serve

_EVALUATOR = Evaluator()


def compare(request: Json) -> Json:
    hands = [[Card.new(card.replace("10", "T")) for card in hand] for hand in request["hands"]]
    try:
        ranks = [_EVALUATOR.evaluate(hand[:2], hand[2:]) for hand in hands]
    except KeyError:  # it has no rank for these cards
        return {"refused": "setup"}
    names = (_EVALUATOR.class_to_string(_EVALUATOR.get_rank_class(rank)) for rank in ranks)
    return {
        "winners": [at for at, rank in enumerate(ranks) if rank == min(ranks)],
        "categories": [name.lower().replace(" ", "-") for name in names],
    }


if __name__ == "__main__":
    serve("treys", ["seven-card", "five-card"], {"compare": compare})
