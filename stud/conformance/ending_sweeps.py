"""Generated cases on how a hand ends: the last cards from a short stub, and who shows when."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement, product
from random import Random

from stud.conformance.attempts import listed, tried
from stud.conformance.case import Case
from stud.conformance.codec import decode_table
from stud.conformance.hand_sweeps import rivals_dealt
from stud.conformance.requests import hand_request
from stud.conformance.scripted_hand import LIMIT_TABLE, ScriptedHand
from stud.engine import poker
from stud.hands.cards import DECK
from stud.play.actions import choices, passive_action
from stud.play.transcript import Transcript
from stud.spec.books import RuleBook

ENOUGH_TO_SPARE = 3  # cards in the stub beyond one for each player, under any rule book


def show_orders(book: RuleBook, game: str) -> Iterator[Case]:
    """Each turn at a showdown, after a bet or after checks, and with each seat all-in or none."""
    rules = book.poker_rules(game)
    seats = min(3, rules.max_players)
    for all_in, ending in product((None, *range(seats if seats > 2 else 0)), ("check", "bet")):
        hand = ScriptedHand(book, game, seats, street=1)
        if all_in is not None:
            hand.choose("check", times=all_in)
            hand.go_all_in(LIMIT_TABLE["small_bet"])
        hand.reach(len(rules.streets) - 1)
        hand.choose("check")
        hand.choose(ending)
        hand.finish_round()
        for turn in range(seats - 1):
            id = f"shows.{game}.all-in-{'none' if all_in is None else all_in}.{ending}.turn-{turn}"
            yield (case := Case(id, hand.request("legal-actions")))
            for attempt in tried(case):
                yield from (attempt, listed(attempt))
            hand.choose("show")


def short_stubs(book: RuleBook, game: str) -> Iterator[Case]:
    """Each stub that may be too short for the last street, dealt out and played to the end."""
    rules = book.poker_rules(game)
    *earlier, _ = [street.number for street in rules.streets]
    burns = sum(street.burn for street in rules.streets[:-1])
    for seats in range(2, rules.max_players + 1):
        for count in range(seats - 1):
            ways = {sum(folds): folds for folds in combinations_with_replacement(earlier, count)}
            for folds in ways.values():
                stub = len(DECK) - burns - sum(folds) - (seats - count) * earlier[-1]
                if stub <= seats - count + ENOUGH_TO_SPARE:
                    id = f"stubs.{game}.seats-{seats}.players-{seats - count}.stub-{stub}"
                    yield from _played_out(book, game, id, [*folds, *[None] * (seats - count)])


def _played_out(book: RuleBook, game: str, id: str, folds: list[int | None]) -> Iterator[Case]:
    rules, random = book.poker_rules(game), Random(id)
    random.shuffle(folds)
    transcript = Transcript([poker.start(rules, decode_table(LIMIT_TABLE), [90] * len(folds))])
    for _ in transcript.turns(rivals_dealt(rules, len(folds), random), partial(_action, folds)):
        pass
    whole = hand_request("play", book, game, transcript)
    assert whole
    yield from (case := Case(id, whole), listed(case))
    actions = whole["actions"]
    end = 1 + max(at for at, action in enumerate(actions) if "cards" in action)
    start = 1 + max(at for at in range(end) if "cards" not in actions[at])
    for name, count in (("before", start), ("after", end)):
        yield Case(f"{id}.{name}", whole | {"op": "legal-actions", "actions": actions[:count]})


def _action(folds: Sequence[int | None], hand: poker.Hand) -> poker.Action:
    """`folds` has each seat's last street. On such a street, a seat that stays makes a bet."""
    legal = {choice.name: choice for choice in choices(hand)}
    leaving = [seat for seat in hand.live_seats if folds[seat] == hand.street.number]
    if hand.round.bettor is not None:
        wanted = "fold" if hand.to_act in leaving else None
    else:
        wanted = "bet" if leaving and hand.to_act not in leaving else None
    choice = legal.get("show") or legal.get(wanted or "")
    return choice.action() if choice else passive_action(hand)
