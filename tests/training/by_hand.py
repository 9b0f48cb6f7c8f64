"""Lows, split pots, limits and the rake, worked out from the rules with no help from the engine."""

from collections import Counter
from itertools import combinations

from stud import rank_hand
from stud.hands.cards import known

_TOP_CARDS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
# From the best low to the worst.
_SETS = {
    (): None,
    (2,): "pair",
    (2, 2): "two pair",
    (3,): "three of a kind",
    (3, 2): "full house",
    (4,): "four of a kind",
}


def pips(card):
    return 1 if card.rank == 14 else card.rank


def low_of(cards):
    """Of two lows with as many cards, the smaller value is the better."""
    groups = sorted(((n, rank) for rank, n in Counter(map(pips, cards)).items()), reverse=True)
    sets = tuple(n for n, _ in groups if n > 1)
    return list(_SETS).index(sets), [rank for _, rank in groups]


def lowest_fives(cards, qualifier=False):
    """Every five that makes the best low. With `qualifier`, none unless it is eight or better."""
    fives = list(combinations(cards, min(len(cards), 5)))
    best = min(map(low_of, fives))
    if qualifier and (best[0] or best[1][0] > 8):
        return []
    return [five for five in fives if low_of(five) == best]


def name_of_the_low(cards, qualifier):
    for five in lowest_fives(cards, qualifier):
        sets, ranks = low_of(five)
        return list(_SETS.values())[sets] or f"{_TOP_CARDS[ranks[0] - 1]} low"
    return "no low"


def highest_fives(cards):
    fives = {five: rank_hand(five) for five in combinations(cards, min(len(cards), 5))}
    best = max(fives.values())
    return [five for five, ranked in fives.items() if ranked == best]


def has_a_qualifier(scene):
    return len(scene.rules.pot_orders) > 1


def best_seats(scene, seats, low):
    held = {seat: known(scene.cards_of(seat)) for seat in seats}
    if not low:
        highs = {seat: rank_hand(highest_fives(cards)[0]) for seat, cards in held.items()}
        return [seat for seat in seats if highs[seat] == max(highs.values())]
    fives = {seat: lowest_fives(cards, has_a_qualifier(scene)) for seat, cards in held.items()}
    lows = {seat: low_of(five[0]) for seat, five in fives.items() if five}
    return [seat for seat in lows if lows[seat] == min(lows.values())]


def odd_chips_to(scene, seats, low, count):
    """The seat that gets each of `count` odd chips."""
    rule = scene.rules.odd_chip_low if low else scene.rules.odd_chip
    if rule == "first-seat":
        return seats[:1] * count

    def card_of(seat):
        cards = known(scene.cards_of(seat))
        if rule == "high-card-in-best-five":
            cards = {c for five in (lowest_fives if low else highest_fives)(cards) for c in five}
        own = [(pips(c) if low else c.rank, c.suit) for c in cards if c not in scene.common]
        return min(own) if rule == "low-card" else max(own)

    return sorted(seats, key=card_of, reverse=rule != "low-card")[:count]


def high_low_division(scene, claimants, chips):
    highs, lows = (best_seats(scene, claimants, low) for low in (False, True))
    parts = [(False, highs, chips)]
    if lows and lows != highs:
        parts = [(False, highs, (chips + 1) // 2), (True, lows, chips // 2)]
    won = Counter()
    for low, seats, part in parts:
        share, odd = divmod(part, len(seats))
        won.update([*seats * share, *odd_chips_to(scene, seats, low, odd)])
    return won


def opener(scene):
    """The seat whose cards open, or the next to its left that has chips."""
    rules, first_street = scene.rules, not scene.street_index
    common = scene.common if rules.common_card_counts else ()
    up = {seat: scene.seats[seat].up for seat in scene.live_seats}
    if first_street and rules.bring_in_order.low:
        seat = max(up, key=lambda seat: (pips(up[seat][0]), up[seat][0].suit))
    elif first_street:
        seat = (max if rules.high_card_brings_in else min)(up, key=up.get)
    elif rules.opener_order.low:
        lows = {seat: low_of(cards + common) for seat, cards in up.items()}
        tied = [seat for seat in up if lows[seat] == min(lows.values())]
        by_suit = min(tied, key=lambda seat: max((pips(card), card.suit) for card in up[seat]))
        seat = by_suit if rules.equal_boards == "suit" else tied[0]
    else:
        highs = {seat: rank_hand(cards + common) for seat, cards in up.items()}
        tied = [seat for seat in up if highs[seat] == max(highs.values())]
        seat = (
            max(tied, key=lambda seat: max(up[seat])) if rules.equal_boards == "suit" else tied[0]
        )
    return next(n for n in scene.clockwise_from(seat) if n in scene.betting_seats)


def pot_sized_wager(scene, seat):
    """Call, then raise by the pot, but by no less than a bet or by more than the stack."""
    own, unit = scene.seats[seat], scene.table.pot_unit or 1
    level = scene.round.level
    pot = sum(each.paid for each in scene.seats) + level - own.bet
    return min(level + max(-(-pot // unit) * unit, scene.stakes.bring_in), own.bet + own.stack)


def rake_and_drop(scene):
    """The pot, the rake and the drop of a finished hand, in chips."""
    terms, (second, most) = scene.table.rake, sorted(seat.bet for seat in scene.seats)[-2:]
    pot = sum(seat.paid for seat in scene.seats) - (most - second)
    caps = [cap for players, cap in sorted(terms.short_handed_caps) if len(scene.seats) <= players]
    cap = next(iter(caps), terms.cap)
    rake = min(int(pot * terms.percent // 100), pot if cap is None else cap)
    return pot, rake, terms.drop if pot >= terms.drop_from else 0
