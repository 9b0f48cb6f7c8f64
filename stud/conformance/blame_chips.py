"""The clause to blame when the chips end up in the wrong places."""

from collections.abc import Sequence

from stud.conformance.blame_hands import of_highs, of_lows
from stud.conformance.case import Case
from stud.conformance.protocol import Json
from stud.conformance.reference import ReferenceRun
from stud.engine import poker
from stud.engine.events import Event
from stud.hands.cards import known

# Of the rules that a wrong sum of chips may come from, the most particular first. The first few
# can move chips from one hand to another though the hands were read rightly.
_BEFORE_THE_HANDS = ("pot.rake", "ante.short", "pot.low-per-pot", "pot.side-pots")
_ON_CHIPS = (
    *_BEFORE_THE_HANDS, "pot.uncalled-bet", "pot.tied-both-ways", "pot.quartering", "pot.scoop",
    "pot.no-low", "pot.high-low", "pot.split", "pot.best-hand", "pot.lowest-hand",
    "pot.uncontested", "bring-in.short", "ante.everyone",
)  # fmt: skip
_OF_ONE_POT = ("pot.tied-both-ways", "pot.quartering", "pot.scoop", "pot.no-low", "pot.split")
_AMONG_EQUALS = ("pot.odd-chip", "pot.odd-chip-low")


def of_the_chips(case: Case, reference: ReferenceRun, reply: Json) -> str | list[str] | None:
    ((key, right),) = case.answer.items()
    hand, events = reference.hands[-1], reference.events
    gaps = [theirs - ours for theirs, ours in zip(reply[key], right, strict=False)]
    if found := _of_the_house(hand, sum(gaps)) or _of_odd_chips(events, gaps):
        return found
    if not any(gaps):
        return None
    fired = {event.clause for event in events}
    if not {e.data["amount"] for e in events if e.kind == "returned"} & {*map(abs, gaps)}:
        fired.discard("pot.uncalled-bet")
    all_there = not sum(gaps) and fired.isdisjoint(_BEFORE_THE_HANDS)
    if all_there and (found := _of_the_hands(hand, gaps)):
        return found
    lows = {event.data["seat"] for event in events if event.data.get("case") == "low"}
    if lows and not any(hand.seats[s].won + gap for s, gap in enumerate(gaps) if s in lows):
        return "pot.high-low"
    tagged = [clause for clause in case.clauses if clause in fired and not case.known]
    likely = [*(c for c in _ON_CHIPS if c in tagged), *(c for c in _ON_CHIPS if c in fired)]
    if likely[:1] == ["pot.side-pots"]:  # or else one of the pots was divided wrongly
        return [*likely[:1], *(clause for clause in _OF_ONE_POT if clause in fired)]
    return next(iter([*likely, *tagged]), None)


def _of_the_house(hand: poker.Hand, surplus: int) -> str | None:
    """`surplus` is how much more the other engine has left with the players."""
    terms = hand.table.rake
    if not surplus or hand.phase is not poker.Phase.OVER:
        return None
    if terms.short_handed_caps and not (terms.drop and abs(surplus) == terms.drop):
        caps = {terms.cap, *(cap for _, cap in terms.short_handed_caps)}
        if hand.rake - surplus in caps or terms.cap_for(len(hand.seats)) != terms.cap:
            return "pot.short-handed-rake"
    return "pot.jackpot-drop" if terms.drop else None


def _of_odd_chips(events: Sequence[Event], gaps: list[int]) -> list[str] | None:
    """None unless every gap is small enough to be a matter of odd chips."""
    fired = {event.clause for event in events}
    given = [event for event in events if event.clause in _AMONG_EQUALS]
    odd = sum(event.data["amount"] for event in given)
    odd += sum(event.clause == "pot.odd-chip-to-high" for event in events)
    most = max(map(abs, gaps), default=0)
    # To halve a pot that should be shared whole gives a seat one chip too many, or one too few.
    halved_first = ["pot.tied-both-ways"] if "pot.tied-both-ways" in fired else []
    if not 0 < most <= odd:
        return halved_first if most == 1 else None
    moved = {seat for seat, gap in enumerate(gaps) if gap}
    equals: set[int] = set()
    for event in events:
        if event.kind.endswith("-split"):
            equals = set(event.data["seats"])
        elif event.clause in _AMONG_EQUALS and moved <= equals:
            return [event.clause, *halved_first]
    return ["pot.odd-chip-to-high" if "pot.odd-chip-to-high" in fired else given[0].clause]


def _of_the_hands(hand: poker.Hand, gaps: list[int]) -> str | list[str] | None:
    """The chips are all there. None unless a whole pot or a half went to the wrong hand."""
    shown = [n for n, seat in enumerate(hand.seats) if seat.status is poker.Status.SHOWN]
    held = [known(hand.cards_of(seat)) for seat in shown]
    first, *second = hand.rules.pot_orders
    if not held[1:] or len(gaps) < len(hand.seats):
        return None
    paid = [at for at, seat in enumerate(shown) if hand.seats[seat].won + gaps[seat]]
    if first.low:
        return of_lows(first, held, paid)
    # A seat that is paid nothing in a split game was not seen to have the best high hand.
    best = max(range(len(held)), key=lambda at: first.rank(held[at]))
    return None if second and best in paid else of_highs(held, [] if second else paid)
