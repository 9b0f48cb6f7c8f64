"""The one hand that "How to play" follows, played by the engine at one of the house's tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from stud.common.money import CENT
from stud.engine import caribbean, poker
from stud.engine.events import Event
from stud.engine.poker import Phase
from stud.hands.cards import parse_cards
from stud.i18n.explain import Narrator
from stud.i18n.names import STREETS
from stud.messages import Capitalized, Message
from stud.play import stages
from stud.play.actions import choices, passive_action
from stud.play.positions import dealt
from stud.play.queries import BettingAction
from stud.site.pictures import Painter, Picture, pointed_at
from stud.spec.books import RuleBook
from stud.spec.games import STUD_GAMES
from stud.training.chips import chips_of
from stud.training.how_to_play import HandScript, Play, Stage, hand_scripts
from stud.training.live_table import (
    ROUND_ANTES,
    SettledRound,
    before_settling,
    sums_within,
    with_spot,
)
from stud.training.question_context import live_tables, tables_of

BETS_IN_A_STACK = 25
_YOUR_SPOT = Message("lesson.your-spot", "You are on spot {spot}.", spot=1)

# What a dealer keeps track of and does not say.
_UNSPOKEN = {
    "turn", "street", "round-over", "bets-counted", "least-raise-set", "street-has-no-cap",
    "cap-lifted", "cap-stays", "best-five", "lowest-five", "showed", "ante-set", "bring-in-set",
    "turn-to-spot", "to-decide", "compared", "dealer-revealed", "spot-reached",
}  # fmt: skip

Line = tuple[Message, ...]


@dataclass(frozen=True)
class Scene:
    """A picture of the table, and what has happened since the one before."""

    picture: Picture
    story: list[Line]
    heading: Capitalized | None = None


def lesson_hand(book: RuleBook, game: str) -> dict[Stage, list[Scene]]:
    """The scenes of each stage. A stage that the house's table lacks, such as antes, has none."""
    scenes: dict[Stage, list[Scene]] = defaultdict(list)
    if script := hand_scripts().get(game):
        play = _stud_hand if game in STUD_GAMES else _caribbean_round
        for stage, scene in play(book, game, script):
            scenes[stage].append(scene)
    return dict(scenes)


def _story(painter: Painter, events: Iterable[Event]) -> list[Line]:
    """The events in words, with those of one clause on one line."""
    spoken = (event for event in events if event.kind not in _UNSPOKEN)
    lines = groupby(spoken, key=lambda event: event.clause)
    return [tuple(map(painter.narrator.message, line)) for _, line in lines]


def _stud_hand(book: RuleBook, game: str, script: HandScript) -> Iterator[tuple[Stage, Scene]]:
    rules, tables = book.poker_rules(game), tables_of(book, game)
    table = next((t for t in tables if poker.stakes_of(rules, t)[0].ante), tables[0])
    stakes, _ = poker.stakes_of(rules, table)
    painter = Painter(Narrator(table.chip, book.currency_of(game)))
    seats = script.seats[: rules.max_players]
    holdings = [parse_cards(seat.cards) for seat in seats]

    def scene(hand: poker.Hand, events: Iterable[Event]) -> Scene:
        events = list(events)
        return Scene(painter.picture(hand, pointed_at(events)), _story(painter, events))

    stack = BETS_IN_A_STACK * max(stakes.big_bet, stakes.ante)
    hand = poker.start(rules, table, [stack] * len(seats))
    if stakes.ante:
        yield "antes", scene(hand, hand.events)
        hand = replace(hand, events=())

    hand = dealt(hand, holdings)
    deal = list(takewhile(lambda event: not pointed_at([event]), hand.events))
    yield "deal", scene(replace(hand, to_act=None), deal)

    opening, hand = hand.events[len(deal) :], poker.apply(hand, passive_action(hand))
    yield "bring-in", scene(hand, (*opening, *hand.events))

    hand, bets_out = _betting(replace(hand, events=()), [seat.plays[0] for seat in seats])
    yield "betting", scene(bets_out, bets_out.events)

    while hand.phase is Phase.DEALING:
        plays = [seat.plays[hand.street_index] for seat in seats]
        hand, bets_out = _betting(dealt(replace(hand, events=()), holdings), plays)
        name = Capitalized(STREETS[bets_out.street.number])
        yield "streets", replace(scene(bets_out, bets_out.events), heading=name)

    told = [event for event in hand.events if event.clause.startswith("showdown.")]
    while hand.to_act is not None:
        hand = stages.show_or_muck(hand, poker.Show(hand.to_act))
        told += hand.events
    yield "showdown", scene(hand, told)

    hand = stages.award(hand)
    yield "pot", scene(hand, hand.events)


def _betting(hand: poker.Hand, plays: list[Play]) -> tuple[poker.Hand, poker.Hand]:
    """Play out a round of betting.

    Returns the hand after it, and the table before the bets are pulled in, with all that happened.
    """
    events, bets_out = list(hand.events), hand
    while hand.phase is Phase.BETTING and (seat := hand.to_act) is not None:
        offered, action = {c.name: c for c in choices(hand)}, passive_action(hand)
        if plays[seat] == "bet" and "bet" in offered:
            action, plays[seat] = offered["bet"].action(), "call"
        elif plays[seat] == "fold" and "call" in offered:
            action = poker.Fold(seat)
        assert isinstance(action, BettingAction)
        bets_out, hand = stages.bet(hand, action), poker.apply(hand, action)
        events += bets_out.events
    return hand, replace(bets_out, events=tuple(events), to_act=None)


def _caribbean_round(
    book: RuleBook, game: str, script: HandScript
) -> Iterator[tuple[Stage, Scene]]:
    """A round at the live table, as the player on the first spot sees it."""
    rules = live_tables(book)[0]
    painter = Painter(Narrator(CENT, book.currency_of(game)))
    spread_out = sorted({0, rules.max_hands // 2, rules.max_hands - 1})
    seats = dict(zip(spread_out, script.seats, strict=False))
    ante = sums_within(rules.min_ante, rules.max_ante, ROUND_ANTES, chips_of(book))[0]

    def scene(seen: caribbean.Table, events: Iterable[Event]) -> Scene:
        return Scene(painter.as_seen(seen, seen), _story(painter, events))

    table, told = caribbean.start(rules), list[Event]()
    for spot in seats:
        table = caribbean.apply(table, caribbean.Ante(spot, ante))
        told += table.events
    yield "antes", scene(table, told)

    hands = tuple(tuple(parse_cards(seat.cards)) for seat in seats.values())
    table = caribbean.apply(table, caribbean.Deal(hands, tuple(parse_cards(script.dealer))))
    seen = caribbean.view(table, 0)
    deal = scene(seen, table.events)
    yield "deal", replace(deal, story=[*deal.story, (_YOUR_SPOT,)])

    meter, told = table.jackpot.meter, []
    while (to_act := table.to_act) is not None:
        decide = caribbean.Fold if seats[to_act].plays[0] == "fold" else caribbean.Play
        table = caribbean.apply(table, decide(to_act))
        told += table.events
    # The engine settles the round with the last decision, so its stages are told apart here.
    kinds = [event.kind for event in told]
    turned, opened = kinds.index("dealer-turns"), kinds.index("spot-reached")
    unpaid = SettledRound(table, meter).scene
    decided = with_spot(before_settling(unpaid), 0, unpaid.spots[0])
    yield "betting", scene(replace(decided, dealer=seen.dealer), told[:turned])
    yield "showdown", scene(decided, told[turned:opened])
    left = (spot if spot.backbet else replace(spot, cards=(), dealt=()) for spot in table.spots)
    yield "pot", scene(replace(table, spots=tuple(left)), told[opened:])
