"""Questions on five-card and seven-card stud."""

from dataclasses import replace
from random import Random

from stud.cards import Card, known
from stud.engine import poker
from stud.engine.events import Event
from stud.engine.poker import Phase
from stud.engine.poker.limits import price
from stud.engine.poker.play import passive_action
from stud.engine.ranking import deciding_point, reading
from stud.errors import IllegalAction
from stud.hands import rank_hand
from stud.i18n.names import SEAT
from stud.messages import Message
from stud.training.question import Chips, Question, thinned_deck, twin

BIG_BETS_IN_A_STACK = 25

_SPLIT = Message("quiz.split", "The pot is split")
_NO_RAISE = Message("quiz.no-raise", "No raise is allowed")


def who_brings_it_in(rules: poker.Rules, table: poker.Table, random: Random) -> Question:
    hand = _dealt(rules, table, thinned_deck(random, 5), players=5)
    return _who_opens(Message("quiz.bring-in", "Who brings it in?"), hand)


def who_acts_first(rules: poker.Rules, table: poker.Table, random: Random) -> Question:
    deck = thinned_deck(random, 7)
    hand = _dealt(rules, table, deck, players=4)
    for _ in range(random.randint(1, 3)):
        hand = poker.deal_from(_called_around(hand), deck)
    return _who_opens(Message("quiz.first-to-act", "Who acts first?"), hand)


def how_much(rules: poker.Rules, table: poker.Table, random: Random) -> Question | None:
    deck = thinned_deck(random, 13)
    hand = _dealt(rules, table, deck, players=3)
    for _ in range(random.randint(0, 3)):
        hand = poker.deal_from(_called_around(hand), deck)
    reasons: list[Event | IllegalAction] = [
        e for e in hand.events if e.clause.startswith("betting.")
    ]
    if hand.round.bring_in_due:
        hand = poker.apply(hand, passive_action(hand))
    for _ in range(random.choice((0, 0, 1, 2, 3, 4))):
        hand = poker.apply(hand, _bets(hand)[0]) if _bets(hand) else hand
    if len(bets := _bets(hand)) > 1 or hand.to_act is None:
        return None
    small, big, level = hand.stakes.small_bet, hand.stakes.big_bet, price(hand)
    amounts = sorted({level + small, level + big, *(bet.to for bet in bets)})
    bet = bets[0] if bets else poker.Bet(hand.to_act, amounts[0])
    try:
        reasons.append(poker.apply(hand, bet).events[0])
    except IllegalAction as refusal:
        reasons = [refusal]
    prompt = Message(
        "quiz.how-much",
        "The stakes are {small}/{big}. Seat {seat} wants to put in more than a check or a call. "
        "To what amount?",
        small=Chips(small),
        big=Chips(big),
        seat=hand.to_act + 1,
    )
    answer = Chips(bets[0].to) if bets else _NO_RAISE
    return Question(
        prompt,
        poker.view(hand),
        [*map(Chips, amounts), _NO_RAISE],
        answer,
        reasons,
        reasons[-1].clause,
    )


def who_wins(rules: poker.Rules, table: poker.Table, random: Random) -> Question:
    holdings = _close_holdings(rules, random)
    hand = _at_showdown(rules, table, holdings)
    shown = tuple(replace(seat, status=poker.Status.SHOWN) for seat in hand.seats)
    tabled = replace(hand, seats=shown, to_act=None)
    for seat in hand.to_show:
        hand = poker.apply(hand, poker.Show(seat))
    winners = [number for number, seat in enumerate(hand.seats) if seat.won]
    winning = rank_hand(known(hand.cards_of(winners[0])))
    decider = deciding_point(rank_hand(cards) for cards in holdings)
    reasons = [decider, *(e for e in hand.events if e.kind in ("won", "won-share"))]
    reasons.append(reading(winning, len(holdings[0]))[0])
    seats = _seats(hand)
    answer = seats[winners[0]] if len(winners) == 1 else _SPLIT
    prompt = Message("quiz.who-wins", "Who wins the pot?")
    return Question(prompt, tabled, [*seats, _SPLIT], answer, reasons, decider.clause)


def _close_holdings(rules: poker.Rules, random: Random) -> list[list[Card]]:
    """Three players' cards, of which two are often equal or a card apart."""
    deck, size = thinned_deck(random, random.randint(7, 13)), rules.streets[-1].number
    first, stub = deck[:size], deck[size:]
    second = twin(first, stub, changed=random.choice((0, 1, 1, size)))
    third = [card for card in stub if card not in second][:size]
    holdings = [random.sample(cards, size) for cards in (first, second, third)][: rules.max_players]
    return random.sample(holdings, len(holdings))


def _at_showdown(rules: poker.Rules, table: poker.Table, holdings: list[list[Card]]) -> poker.Hand:
    hand = poker.start(rules, table, [_stack(table)] * len(holdings))
    to_come = [iter(cards) for cards in holdings]
    while hand.phase is Phase.DEALING:
        for due in hand.due:
            if isinstance(due, poker.Deal):
                due = poker.Deal(due.seat, tuple(next(to_come[due.seat]) for _ in due.cards))
            hand = poker.apply(hand, due)
        hand = _called_around(hand)
    return hand


def _who_opens(prompt: Message, hand: poker.Hand) -> Question:
    seats = _seats(hand)
    reasons = [event for event in hand.events if event.clause == hand.turn_clause]
    table = replace(poker.view(hand), to_act=None)
    return Question(prompt, table, seats, seats[hand.round.opener], reasons, hand.turn_clause)


def _stack(table: poker.Table) -> int:
    return BIG_BETS_IN_A_STACK * max(table.big_bet or 4 * (table.bring_in or 1), table.ante or 0)


def _dealt(rules: poker.Rules, table: poker.Table, deck: list[Card], players: int) -> poker.Hand:
    stacks = [_stack(table)] * min(players, rules.max_players)
    return poker.deal_from(poker.start(rules, table, stacks), deck)


def _called_around(hand: poker.Hand) -> poker.Hand:
    while hand.phase is Phase.BETTING:
        hand = poker.apply(hand, passive_action(hand))
    return hand


def _bets(hand: poker.Hand) -> list[poker.Bet]:
    return [action for action in poker.legal_actions(hand) if isinstance(action, poker.Bet)]


def _seats(hand: poker.Hand) -> list[Message]:
    return [SEAT.given(number=number + 1) for number in range(len(hand.seats))]
