"""The clauses to blame when a round of Caribbean Stud is settled wrongly, the likeliest first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, zip_longest

from stud.conformance.caribbean_codec import MOST_PLAIN_HANDS, decode_rules
from stud.conformance.protocol import Json
from stud.conformance.reference import ReferenceRun
from stud.engine.caribbean import JACKPOT, MeterShare, Odds, Outcome, SideBetTerms, Spot, Table
from stud.engine.events import Event
from stud.hands.cards import Card, known
from stud.hands.high import rank_hand
from stud.play.queries import about_spot, commits_to_play, why_lost
from stud.reports.blame import blame_payment, blame_prize, is_a_wheel

_OUT_OF_TURN = ("caribbean.decision", "caribbean.decision-order", "live.decisions")


def of_a_round(request: Json, reference: ReferenceRun, reply: Json) -> list[str]:
    if reference.refusal:
        return [_of_what_was_allowed(request, reference.refusal.clause)]
    if "refused" in reply:
        return list(_of_a_refusal(request))
    assert reference.table
    table, events, answer = reference.table, reference.events, reference.answer
    for at, (right, theirs) in enumerate(zip_longest(answer["net"], reply["net"])):
        if right is not None and right != theirs:
            return _of_the_net(table, events, at, right, theirs or 0)
    returns = reply.get("side_bet_returns", ())
    for terms in table.rules.jackpot_bet, *table.rules.other_side_bets:
        paid = reply["prizes"] if terms.id == JACKPOT else [r.get(terms.id, 0) for r in returns]
        for at, theirs in zip(table.anted_spots, [*paid, *[None] * len(table.spots)], strict=False):
            if theirs != table.spots[at].placed(terms.id).returned:
                return list(dict.fromkeys(_of_a_side_bet(table, events, at, terms, theirs or 0)))
    if "meter_after" in answer and answer["meter_after"] != reply.get("meter_after"):
        return _of_the_meter(table, events)
    return ["side-bet.stake" if "side_bet_returns" in answer else "caribbean.reveal"]


def _of_what_was_allowed(request: Json, clause: str) -> str:
    """An exchange that commits a hand has ended its turn, so the engine calls a fold too late."""
    terms = decode_rules(request).exchange
    folded = (s for s in request["spots"] if "exchange" in s and s["decision"] == "fold")
    counts = (len(spot["exchange"]["discards"]) for spot in folded)
    if clause in _OUT_OF_TURN and terms and any(commits_to_play(terms, n) for n in counts):
        together = terms.when == "with-the-backbet"
        return "exchange.with-the-backbet" if together else "exchange.all-five"
    return clause


def _of_a_refusal(request: Json) -> Iterator[str]:
    rules, spots = request["rules"], request["spots"]
    exchanges = [spot for spot in spots if "exchange" in spot]
    if any(spot["decision"] == "fold" for spot in exchanges):
        yield "exchange.before-deciding"
    if exchanges:
        yield "exchange.cards"
    if exchanges[1:]:
        yield "exchange.stub"
    if "side_bets" in rules:
        yield "side-bet.stake"
    if spots[1:]:
        at_the_table = "live_table" in rules or spots[MOST_PLAIN_HANDS:]
        yield "live.seats" if at_the_table else "caribbean.hands"
    elif spots[0]["ante"] > 10 * (rules["min_ante"] or 1000):
        yield "caribbean.max-ante"
    else:
        yield "caribbean.min-ante"


def _fired(events: Sequence[Event], at: int, topic: str) -> list[str]:
    own = (event for event in about_spot(events, at) if event.kind != "to-decide")
    return [event.clause for event in own if event.clause.startswith(topic)]


def _of_the_net(
    table: Table, events: Sequence[Event], at: int, right: int, theirs: int
) -> list[str]:
    spot, last = table.spots[at], _fired(events, at, "caribbean.")[-1]
    hands = spot.cards, known(table.dealer)
    plain = blame_payment(table.rules, spot.ante, hands, last, right + spot.fee, theirs + spot.fee)
    # Two wheels that do not push were likelier read differently than compared wrongly.
    misread = plain == "caribbean.push" and is_a_wheel(rank_hand(spot.cards))
    found = ["hand.ace-high-or-low", plain] if misread else [plain]
    return ["exchange.cards", *found] if spot.discards else found


def _of_a_side_bet(
    table: Table, events: Sequence[Event], at: int, terms: SideBetTerms, theirs: int
) -> Iterator[str]:
    """Each mistake that would lead to `theirs`. The pay table is blamed if none would."""
    spot, dealer = table.spots[at], known(table.dealer)
    right, lost = spot.placed(terms.id).returned, why_lost(terms, spot)
    envied = [e.data for e in events if e.kind == "envy-paid" and e.data["name"] == terms.name]
    own = theirs - sum(each["amount"] for each in envied if each["spot"] == at)
    upcard = dealer[:1] if terms.cards == "hand-and-upcard" else ()
    found = []
    if abs(theirs - right) in _envy_sums(table, terms):
        found.append("side-bet.envy")
    if spot.discards and _would_return(spot, terms, [*spot.cards, *upcard], own):
        found.append("exchange.side-bets")
    if terms.id == JACKPOT:
        yield from found
        yield blame_prize(events, _fired(events, at, "jackpot."), own)
    else:
        other_readings = [(), *((card,) for card in dealer)]
        if any(_would_return(spot, terms, [*spot.dealt, *more], own) for more in other_readings):
            found += [] if lost else ["side-bet.cards"]
        won_plainly = spot.outcome is Outcome.WIN and not spot.discards
        if lost or not (own or won_plainly):
            found.append("side-bet.lost")
        yield from found
        if not (found and own):
            yield "side-bet.pays"
    if isinstance(terms.prize_for(spot.dealt, dealer[0]), MeterShare):
        particular = ("jackpot.two-winners", "jackpot.contribution")
        yield from (event.clause for event in events if event.clause in particular)


def _envy_sums(table: Table, terms: SideBetTerms) -> set[int]:
    """What any choice of the hands that made the bet would add up to in envy bonuses."""
    bettors = (spot for spot in table.spots if spot.placed(terms.id).stake)
    each = [terms.envy.get(terms.hand_of(s.dealt, table.dealer[0]).category, 0) for s in bettors]
    return {sum(some) for count in range(len(each)) for some in combinations(each, count + 1)}


def _would_return(spot: Spot, terms: SideBetTerms, cards: Sequence[Card], amount: int) -> bool:
    """Whether the pay table could give `amount` for these cards."""
    match terms.prizes.get(rank_hand(cards).category, 0):
        case Odds(to_one):
            return amount == spot.placed(terms.id).stake * (to_one + 1)
        case MeterShare():
            return amount > 0
        case listed:
            return amount == listed


def _of_the_meter(table: Table, events: Sequence[Event]) -> list[str]:
    kinds = {event.kind for event in events}
    reset = ["jackpot.reset"] * ("meter-reset" in kinds)
    envy = ["side-bet.envy"] * ("envy-paid" in kinds)  # which must not come off the meter
    fed = ["jackpot.contribution"] * (table.rules.meter_contribution is not None)
    shared = ["jackpot.two-winners"] * ("several-winners" in kinds)
    lowered = ["jackpot.meter"] * bool(kinds & {"prize", "side-bet-sum"} or not fed)
    return [*reset, *envy, *fed, *lowered, *shared]
