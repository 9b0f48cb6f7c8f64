"""The clauses to blame when a street is dealt wrongly, the likeliest first."""

from stud.conformance.case import Case
from stud.conformance.protocol import Json


def of_a_deal(case: Case, reply: Json) -> list[str]:
    reference = case.reference
    if reference.refusal or "refused" in reply:
        return ["table.players"]
    right, theirs, hand = reference.answer["steps"], reply["steps"], reference.hands[0]
    if surplus := reply["stub"] - hand.stub:
        folded_cards = sum(len(seat.cards) for seat in hand.seats if not seat.live)
        put_back = ["deck.one-deck"] if surplus == folded_cards else []
        burns = ["deal.burn"] if abs(surplus) <= len(hand.burns) + 1 else []
        return [*put_back, *burns] or ["deal.streets"]
    short = any(event.clause == "deal.short-deck" for event in hand.events)
    found = ["deal.short-deck"] if short or _all(theirs, "shuffle", "common") else []
    if _all(right, "shuffle", "common") != _all(theirs, "shuffle", "common"):
        return found or ["deal.streets"]
    right_deals, their_deals = _all(right, "deal"), _all(theirs, "deal")
    if [step["seat"] for step in right_deals] != [step.get("seat") for step in their_deals]:
        return ["deal.order"]
    return ["deal.streets"] if right_deals != their_deals else [*found, "deal.burn"]


def _all(steps: list[Json], *names: str) -> list[Json]:
    return [step for step in steps if step["do"] in names]
