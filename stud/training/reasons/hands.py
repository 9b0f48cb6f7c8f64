"""Why a hand is what it is, why it is not what it resembles, and why it beats another."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from stud.engine.events import Event
from stud.engine.ranking import Holder, hand_read, reading
from stud.hands.cards import ACE, Card
from stud.hands.high import HAND_SIZE, Category, RankedHand, highest_run, rank_hand
from stud.i18n.names import COURT
from stud.messages import Message
from stud.training.question import Cited, ClauseReason, Pick
from stud.training.reading_errors import misreadings

# How many cards make a hand of each kind that has kickers.
_MADE_OF = {
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}
_HIGHEST_RUN = Message(
    "why.highest-run", "Where a run is longer than five cards, the top five play."
)
_WHICH_CARDS = {
    Category.HIGH_CARD: Message(
        "why.highest-five", "With nothing made, the five highest cards play."
    ),
    Category.FLUSH: Message("why.highest-of-suit", "The five highest cards of the suit play."),
    Category.FULL_HOUSE: Message(
        "why.highest-full-house", "The highest three of a kind plays, with the highest other pair."
    ),
}


def how_to_read(cards: Sequence[Card], holder: Holder | None = None) -> list[ClauseReason]:
    """Explain a hand: the pattern that is there, any that only seems to be, and then its name."""
    hand = rank_hand(cards)
    named, *notes = reading(hand, len(cards), holder)
    if len(cards) < HAND_SIZE:
        return [*near_misses(cards, holder=holder), *notes, named]
    aces = [note for note in notes if note.kind != "best-five"]
    patterns = (about(holder, pattern) for pattern in _patterns(hand))
    return [*patterns, *aces, *near_misses(cards, holder=holder), named]


def _patterns(hand: RankedHand) -> Iterator[Cited]:
    best = hand.best
    if hand.category in (Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH):
        both = Message("why.suited-sequence", "Five cards of one suit are in sequence: {cards}.")
        yield Cited(f"hand.{hand.category}", both, cards=best)
    if hand.category is Category.FLUSH:
        suited = Message("why.one-suit", "Five cards are of one suit: {cards}.")
        yield Cited("hand.flush", suited, cards=best)
    if hand.category is Category.STRAIGHT:
        run = Message("why.in-sequence", "Five cards are in sequence: {cards}.")
        yield Cited("hand.straight", run, cards=best)
    if hand.category is Category.FULL_HOUSE:
        full = Message("why.three-and-two", "Beside the three {cards} there is a pair, {others}.")
        yield Cited("hand.full-house", full, cards=best[:3], others=best[3:])


def near_misses(
    cards: Sequence[Card], names: Collection[str] | None = None, holder: Holder | None = None
) -> Iterator[Cited]:
    """Why the cards are not what misreadings see in them: all of those, or the ones in `names`."""
    hand = rank_hand(cards)
    # One misconception may have several ways into the same cards. The highest will do.
    for name, seen in dict(reversed([*misreadings(cards)])).items():
        if (names is None or name in names) and (reason := _correction(name, seen, hand)):
            yield about(holder, reason, against=name)


def about(holder: Holder | None, reason: Cited, **data: object) -> Cited:
    """A reason headed by the name of the seat, spot or dealer that holds its cards, if any."""
    sentence = reason.sentence.given(**reason.data)
    if not holder:
        return Cited(reason.clause, sentence, **data)
    whose = Message("why.whose", "{who}: {reason}", reason=sentence)
    return Cited(reason.clause, whose, who=holder, **data)


def _correction(name: str, seen: RankedHand, hand: RankedHand) -> Cited | None:
    cards = seen.best
    match name:
        case "draws-count":
            part = Message(
                "why.straight-draw", "{cards} is only part of a straight, which counts for nothing."
            )
            if seen.category is Category.FLUSH:
                part = Message(
                    "why.flush-draw", "{cards} is only part of a flush, which counts for nothing."
                )
            return Cited("hand.exposed", part, cards=cards)
        case "round-the-corner":
            corner = Message(
                "why.ace-in-the-middle",
                "{cards} is no straight, because an ace cannot stand in the middle of one.",
            )
            return Cited("hand.ace-high-or-low", corner, cards=cards)
        case "gap-overlooked":
            bottom = 2 if cards[-1].rank == ACE else cards[-1].rank
            (rank,) = set(range(bottom, cards[0].rank)) - {card.rank for card in cards}
            gap = Message("why.gap", "{cards} is no straight, because a rank is missing: {rank}.")
            return Cited("hand.straight", gap, cards=cards, rank=COURT.get(rank, rank))
        case "colour-for-suit":
            suit = sorted(card.suit for card in cards)[HAND_SIZE // 2]
            four = Message(
                "why.four-of-a-suit",
                "Only four cards are of one suit, {cards}: a flush takes five.",
            )
            return Cited("hand.flush", four, cards=tuple(c for c in cards if c.suit == suit))
        case "straight-and-flush":
            mixed = Message(
                "why.mixed-straight",
                "The straight {cards} is not all of one suit, so there is no straight flush, and "
                "a flush ranks above a straight.",
            )
            return Cited("hand.straight-flush", mixed, cards=cards)
        case "false-royal":
            lower = Message(
                "why.not-royal", "A royal flush runs from the ace to the ten, and {cards} does not."
            )
            return Cited("hand.royal-flush", lower, cards=hand.best)
    return None


def how_to_pick(cards: Sequence[Card]) -> Iterator[ClauseReason]:
    """Explain the best five: the kind of hand, its highest cards, and then the five that play."""
    hand = rank_hand(cards)
    *found, named = how_to_read(cards)
    # Whether a straight flush is royal has no bearing on which cards play.
    yield from (r for r in found if r.clause != "hand.royal-flush" or r.clause == named.clause)
    made = _MADE_OF.get(hand.category, 0)
    spare = tuple(sorted(set(cards) - set(hand.best), reverse=True))
    kind = Message("why.kind", "The best kind of hand to be made is: {category}.")
    if made:
        kind = Message("why.kind-of", "The best kind of hand to be made is: {category}, {cards}.")
    yield Cited(f"hand.{hand.category}", kind, category=hand.category, cards=hand.best[:made])
    if made:
        kickers = Message(
            "why.kickers", "The hand is filled up with the highest of the other cards: {cards}."
        )
        yield Cited("hand.kickers", kickers, cards=hand.best[made:])
    if any(name == "pair-as-kicker" for name, _ in misreadings(cards)):
        no_help = Message(
            "why.spare-pair", "A spare pair is worth only its rank, so {card} is the better kicker."
        )
        yield Cited("hand.kickers", no_help, card=hand.best[-1])
    if hand.category in _WHICH_CARDS:
        yield Cited("hand.kickers", _WHICH_CARDS[hand.category])
    elif not made and _runs_on_below(hand, cards):
        yield Cited("hand.kickers", _HIGHEST_RUN)
    five = Message("why.five-play", "So {cards} play, and {others} do not.")
    yield Cited("hand.best-five", five, cards=hand.best, others=spare)


def _runs_on_below(run: RankedHand, cards: Sequence[Card]) -> bool:
    """Whether a sixth card continues a straight or a straight flush at its low end."""
    top = run.best[0]
    suited = run.category is not Category.STRAIGHT
    lower = [c for c in cards if c.rank != top.rank and (c.suit == top.suit or not suited)]
    return bool(highest_run(lower))


def each_hand(held: Mapping[int, Sequence[Card]]) -> Iterator[Event]:
    """An event that names each seat's hand."""
    for seat, cards in held.items():
        hand = rank_hand(cards)
        yield hand_read(hand, ("seat", seat))
        yield from low_ace(hand)


def why_near_misses_lose(held: Mapping[int, Sequence[Card]]) -> dict[Pick, list[Cited]]:
    """By seat: why a hand that would win if it were misread is less than it seems."""
    ranked = {seat: rank_hand(cards) for seat, cards in held.items()}
    only = Message("why.has-only", "So seat {seat} has no more than: {category}.")
    found: dict[Pick, list[Cited]] = {}
    for seat, cards in held.items():
        hand, best = ranked[seat], max(ranked.values())
        names = {name for name, seen in misreadings(cards) if seen >= best > hand}
        if misses := list(near_misses(cards, names, ("seat", seat))):
            so = Cited(f"hand.{hand.category}", only, seat=seat, category=hand.category)
            found[seat] = [*misses, so]
    return found


def low_ace(hand: RankedHand) -> list[Event]:
    return [event for event in reading(hand, HAND_SIZE) if event.kind == "ace-low"]


def order_of_sets(point: Event) -> Iterator[Cited]:
    """Which cards are compared first, if `point` is between full houses or two-pair hands."""
    if point.kind != "higher-card":
        return
    if point.data["category"] is Category.TWO_PAIR:
        pairs = Message(
            "why.higher-pair-first",
            "With two pair, compare the higher pair, then the lower pair, then the fifth card.",
        )
        yield Cited("hand.two-pair", pairs)
    if point.data["category"] is Category.FULL_HOUSE:
        three = Message("why.three-first", "With full houses, compare the three of a kind first.")
        yield Cited("hand.full-house", three)
