"""A first adapter. Its engine is a toy, which knows sets of a rank and forgets the rest."""

import json
import sys


def strength(hand):
    ranks = ["23456789TJQKA".index(card[:-1].replace("10", "T")) for card in hand]
    sets = sorted(((ranks.count(rank), rank) for rank in set(ranks)), reverse=True)
    return [size for size, _ in sets], [rank for _, rank in sets]


for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        reply = {"protocol": 1, "name": "toy", "games": ["five-card"], "operations": ["compare"]}
    else:
        found = [strength(hand) for hand in request["hands"]]
        reply = {"winners": [at for at, own in enumerate(found) if own == max(found)]}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
