"""Generated cases on short stacks: a pot for each of them, and a raise that they cannot call."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from stud.conformance.attempts import tried
from stud.conformance.case import Case
from stud.conformance.checked_hands import STAKES
from stud.conformance.requests import hand_request, pots_request
from stud.conformance.scripted_hand import ScriptedHand
from stud.engine import poker
from stud.hands.cards import DECK, Card, known
from stud.play.actions import choices, passive_action
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook
from stud.spec.games import stud_game

# One small bet is more than any short stack.
_TABLE, _DEEP = poker.Table(ante=1, bring_in=2, small_bet=40, big_bet=80), 200
_LEAST_SEATS = 3  # for a side pot, or for one opponent who is all-in and one who is not
_AGAINST_THE_PRICE = {"short": -1, "level": 0, "over": 1}


def pot_ladders(book: RuleBook, game: str) -> Iterator[Case]:
    """The most pots that each number of seats can make. The shorter a stack, the better its hand.

    So each pot has another winner, and no two pots can be joined unnoticed.
    """
    rules = book.poker_rules(game)
    for seats in range(_LEAST_SEATS, rules.max_players + 1):
        random = Random(id := f"ladder.{game}.seats-{seats}")
        while True:
            deck = random.sample(DECK, len(DECK))
            hand = _called_down(rules, [_DEEP] * seats, deck).hand
            strengths = [
                rules.pot_orders[0].strength(known(hand.cards_of(seat))) for seat in range(seats)
            ]
            if len({*strengths}) == seats:
                break
        places = map(sorted(strengths, reverse=True).index, strengths)
        stacks = [5 + 3 * place if place < seats - 2 else _DEEP for place in places]
        transcript = _called_down(rules, stacks, deck)
        requests = {
            "played": hand_request("play", book, game, transcript),
            "pots": pots_request(book, game, transcript.hand),
        }
        yield from (Case(f"{id}.{name}", each) for name, each in requests.items() if each)


def _called_down(rules: poker.Rules, stacks: Sequence[int], deck: Sequence[Card]) -> Transcript:
    """A deep stack makes one bet, and everybody calls and shows."""
    transcript, left = Transcript([poker.start(rules, _TABLE, stacks)]), [*deck]

    def player(hand: poker.Hand) -> poker.Action:
        legal = {choice.name: choice for choice in choices(hand)}
        bets = hand.last_bettor is None and not hand.street_index
        wanted = "bet" if bets and stacks[hand.to_act or 0] == _DEEP else "show"
        return legal[wanted].action() if wanted in legal else passive_action(hand)

    for _ in transcript.turns(lambda _, __, count: [left.pop() for _ in range(count)], player):
        pass
    return transcript


def covered_opponents(book: RuleBook, game: str) -> Iterator[Case]:
    """One opponent is all-in. The other has a chip less than the price, just that, or a chip more.

    That one is not all-in yet, so a raise is allowed. It has `raised` already, or is `waiting`.
    """
    rules = book.poker_rules(game)
    if rules.max_players < _LEAST_SEATS:
        return
    plans = [(structure, 1) for structure in stud_game(game).structures]
    plans += [("fixed-limit", 0), ("fixed-limit", len(rules.streets) - 1)]
    for (structure, at), how in product(plans, ("waiting", "raised")):
        hand = ScriptedHand(book, game, _LEAST_SEATS, at, STAKES[structure])
        hand.choose("bet", times=2 if how == "raised" else 0)
        now, bet = hand.transcript.hand, hand.choice("bet")
        assert bet
        hand.go_all_in(now.price + 2 if how == "raised" else bet.wagers[0])
        now = hand.transcript.hand
        (opponent,) = (seat for seat in now.betting_seats if seat != now.to_act)
        for name, more in _AGAINST_THE_PRICE.items():
            hand.limit_stack(opponent, now.price + more)
            id = f"covered.{game}.{structure}.street-{now.street.number}.{how}.{name}"
            case = Case(id, hand.request("legal-actions"))
            yield from (case, *tried(case, only="bet"))
