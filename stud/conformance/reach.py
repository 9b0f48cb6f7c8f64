"""Which clauses each operation can test.

The engine applies more clauses than an answer shows: it shuffles before it settles, and burns
before it deals. A report takes credit for a clause only if a fault in it could change the answer.
"""

from fnmatch import fnmatchcase
from functools import cache

from stud.spec.clauses import clauses

# Patterns of clause ids. One with a minus takes away from those before it.
_RANKING = "hand.* low.* -hand.exposed -low.boards"
_BOARDS = "hand.exposed low.boards"
_BETTING = f"""
    {_BOARDS} deck.one-deck table.* -table.chip ante.everyone ante.short
    deal.streets deal.order deal.short-deck deal.common-card
    bring-in.* opening.* betting.* all-in.* showdown.*
"""
_SETTLING = """
    hand.* -hand.exposed -hand.best-five deck.one-deck caribbean.* -caribbean.venue -caribbean.deal
    live.seats exchange.* jackpot.* side-bet.* -side-bet.folded-hand
"""
_PATTERNS = {
    "compare": f"{_RANKING} deck.one-deck",
    "bring-in": """
        bring-in.lowest-card bring-in.suit-order bring-in.highest-card bring-in.highest-suit
        bring-in.high-card-option
    """,
    "first-to-act": f"{_BOARDS} opening.* -opening.all-in",
    "legal-actions": _BETTING,
    "divide-pots": f"""
        {_RANKING} pot.* -pot.uncalled-bet -pot.rake -pot.short-handed-rake -pot.jackpot-drop
        -pot.claimant
    """,
    "play": f"{_RANKING} {_BETTING} pot.*",
    "settle": f"""
        {_SETTLING} -caribbean.decision -caribbean.decision-order -caribbean.ante
        -caribbean.bets-closed -caribbean.balance -caribbean.re-bet -caribbean.clear
    """,
    "round": f"{_SETTLING} live.bets live.close live.decisions irregular.void irregular.dead-hand",
    "deal": "table.players deal.streets deal.order deal.burn deal.short-deck",
}
# The engine names the first clause of each pair, and has then applied the second too.
_APPLIED_WITH = {"opening.best-board": "hand.exposed", "opening.lowest-board": "low.boards"}


@cache
def reach_of(operation: str) -> frozenset[str]:
    reached: set[str] = set()
    for pattern in _PATTERNS[operation].split():
        found = {id for id in clauses() if fnmatchcase(id, pattern.removeprefix("-"))}
        reached = reached - found if pattern.startswith("-") else reached | found
    return frozenset(reached)


def exercised(operation: str, applied: frozenset[str]) -> frozenset[str]:
    """Of the clauses that the engine applied to a request, those that its answer tests."""
    implied = {_APPLIED_WITH[clause] for clause in applied & _APPLIED_WITH.keys()}
    return (applied | implied) & reach_of(operation)
