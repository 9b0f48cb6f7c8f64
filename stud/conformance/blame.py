"""Which clause a wrong answer breaks. It is the one at the first point where the two part."""

from collections.abc import Sequence

from stud.conformance import blame_betting, blame_caribbean, blame_deals, blame_hands, blame_rounds
from stud.conformance.blame_chips import of_the_chips
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.play.actions import decode


def suspects(case: Case, reply: Json) -> Sequence[str]:
    """The clauses that would each explain the reply, the likeliest first. Mostly there is one."""
    found = _inferred(case, reply) or next(iter(case.clauses), "betting.round-ends")
    return [found] if isinstance(found, str) else found


def _inferred(case: Case, reply: Json) -> str | list[str] | None:
    """None where the reply gives no hint."""
    reference, request = case.reference, case.request
    refused = reply.get("refused")
    if request["op"] == "round":
        return blame_rounds.of_the_steps(case, reply)
    if request["op"] == "deal":
        return blame_deals.of_a_deal(case, reply)
    if request["op"] == "settle":
        return blame_caribbean.of_a_round(request, reference, reply)
    if isinstance(refused, int) and refused < len(reference.hands) - 1:
        action = decode(request["actions"][refused])
        return blame_betting.of_an_action(reference.hands[refused], action)
    if refused == "setup" and "table" in request:
        return _of_a_table(request["table"])
    if reference.refusal:
        return reference.refusal.clause
    match request["op"]:
        case "compare":
            return blame_hands.of_a_comparison(case, reply)
        case "bring-in" | "first-to-act":
            return blame_hands.of_an_opening(request, reference.events[0], reply)
        case _ if refused is not None:
            return None
        case "legal-actions":
            return blame_betting.of_the_choices(case, reference.hands[-1], reply)
    return of_the_chips(case, reference, reply)


def _of_a_table(table: Json) -> str:
    if not table["small_bet"]:
        return "table.spread" if "spread" in table else "table.structure"
    return "bring-in.amount" if table["bring_in"] == table["small_bet"] else "table.players"
