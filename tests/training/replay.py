"""Playing a question out on the engine, from nothing but what the question shows."""

from itertools import combinations

from stud import DECK, poker, rank_hand
from stud.engine.events import Event
from stud.play.actions import passive_action
from stud.play.positions import with_seat

_ACTIONS = {
    "brought-in": poker.BringIn,
    "checked": poker.Check,
    "called": poker.Call,
    "folded": poker.Fold,
}
_WAGERS = ("bet", "complete", "raise", "short-wager")


def best_of(cards):
    return max(map(rank_hand, combinations(cards, min(len(cards), 5))))


def dealt_as_shown(hand, scene):
    """Down cards stay unknown, unless the scene has them face up."""
    while hand.phase is poker.Phase.DEALING:
        due = hand.due[0]
        if isinstance(due, poker.Deal):
            shown, held, street = scene.seats[due.seat], hand.seats[due.seat], hand.street
            down = (*shown.down[len(held.down) :], None, None)[: street.down]
            due = poker.Deal(due.seat, down + (*shown.up[len(held.up) :], None)[: street.up])
        elif isinstance(due, poker.DealCommon):
            due = poker.DealCommon(*scene.common)
        hand = poker.apply(hand, due)
    return hand


def at_street(scene, number, stacks, middle=None):
    """Checked and called down to the deal of a street, with `stacks` left by then.

    `middle` is what each seat has put in by then, where the size of the pot matters.
    """
    stakes, first = scene.stakes, number == scene.rules.streets[0].number
    spent = stakes.ante + (0 if first else stakes.bring_in)
    hand = poker.start(scene.rules, scene.table, [stack + spent for stack in stacks])
    while (hand := dealt_as_shown(hand, scene)).street.number < number:
        while hand.phase is poker.Phase.BETTING:
            hand = poker.apply(hand, passive_action(hand))
    for seat, paid in enumerate(middle or ()):
        hand = with_seat(hand, seat, paid=paid)
    return hand


def told(hand, scene, story):
    for event in (event for event in story if isinstance(event, Event)):
        if event.kind in _ACTIONS:
            hand = poker.apply(hand, _ACTIONS[event.kind](event.data["seat"]))
        elif event.kind in _WAGERS:
            hand = poker.apply(hand, poker.Bet(event.data["seat"], event.data["amount"]))
        hand = dealt_as_shown(hand, scene)
    return hand


def to_the_turn(step):
    scene = step.scene
    stacks, middle = zip(*((s.stack + s.bet, s.paid - s.bet) for s in scene.seats), strict=True)
    hand = at_street(scene, scene.street.number, stacks, middle)
    return told(hand, scene, step.story)


def to_the_showdown(step):
    """An all-in has what the story has it put in. How deep the others are does not matter."""
    scene, put_in, street = step.scene, {}, None
    events = [event for event in step.story if isinstance(event, Event)]
    for event in events:
        street = event.data.get("street", street)
        if "amount" in event.data:
            put_in[event.data["seat"], street] = event.data["amount"]
    all_in = {event.data["seat"] for event in events if event.kind == "all-in"}
    stacks = [
        sum(chips for (seat, _), chips in put_in.items() if seat == number)
        + (0 if number in all_in else 10**9)
        for number in range(len(scene.seats))
    ]
    return told(at_street(scene, events[0].data["street"], stacks), scene, events)


def pots_by_hand(scene):
    """The rule of side pots, chip by chip: what goes back, and each pot with its claimants."""
    bets = [seat.bet for seat in scene.seats]
    back = sorted(bets)[-1] - sorted(bets)[-2]
    pots = {tuple(scene.live_seats): sum(seat.paid - seat.bet for seat in scene.seats)}
    for height in range(1, max(bets) - back + 1):
        claimants = tuple(seat for seat in scene.live_seats if bets[seat] >= height)
        pots[claimants] = pots.get(claimants, 0) + sum(bet >= height for bet in bets)
    return back, list(pots.items())


def stub_of(scene):
    burns = sum(street.burn for street in scene.rules.streets[: scene.street_index])
    return len(DECK) - burns - sum(len(seat.down + seat.up) for seat in scene.seats)
