"""Seeded hands with every event, stack, legal action and refusal, as digests.

They show that a change to the engines' insides has changed nothing that a caller can see. After
a change to the rules, `python -m tests.engine.recording` writes `recorded.json` again.
"""

import json
from dataclasses import replace
from decimal import Decimal
from hashlib import sha256
from pathlib import Path
from random import Random

from stud import DECK, IllegalAction, caribbean, load_rules, poker
from tests.faults import with_jackpot_bet

FILE = Path(__file__).with_name("recorded.json")
BOOKS = ("as-written", "online", "roberts", "wsop-live-2024", "wsop-tournament-2024")
HANDS_A_BATCH, BATCHES = 25, 10
TABLES = [
    poker.Table(small_bet=4, big_bet=8, ante=1, bring_in=2),
    poker.Table(small_bet=6, big_bet=12, ante=2, bring_in=6, rake=poker.Rake(5, 7)),
    poker.Table(small_bet=10, big_bet=20, ante=0, tournament_final=True),
    poker.Table(ante=1, rake=poker.Rake(Decimal("2.5"))),
]
OPTIONS = {
    "floor_rules": ("roberts", "tda", "wsop-live-2024", "wsop-tournament-2024"),
    "short_deck": ("roberts", "players-plus-two", "common-card"),
    "short_ante": ("matched", "every-ante"),
    "odd_chip": ("high-card", "high-card-in-best-five", "first-seat"),
    "shows_first": ("last-bettor", "last-bettor-any-street", "last-to-act"),
    "reopening": ("half-bet", "full-raise"),
    "max_bets": (1, 2, "unlimited"),
    "capped_streets": ("all", "last"),
}


def attempt(engine, state, action, log):
    """The next state, or None if the action is refused."""
    try:
        return engine.apply(state, action)
    except IllegalAction as refusal:
        log.append((action, refusal.clause, refusal.reason, sorted(refusal.data.items())))


def note_events(state, log):
    log += [(event.clause, event.kind, sorted(event.data.items())) for event in state.events]


def any_stud_action(hand, stub, random):
    """An action that is usually out of place, and sometimes an error that the engine plays."""
    seat = random.choice([hand.to_act or 0, random.randrange(len(hand.seats))])
    due = hand.due[0] if hand.due else None
    dealt, cards = (due.seat, stub[: len(due.cards)]) if type(due) is poker.Deal else (0, stub[:1])
    top = stub[0] if stub else None
    return random.choice([
        poker.Check(seat), poker.Call(seat), poker.Fold(seat), poker.BringIn(seat),
        *[poker.Bet(seat, random.randrange(30))] * 4, poker.Show(seat), poker.Muck(seat),
        poker.Burn(top), poker.Deal(seat, (DECK[0],)), poker.WrongBringIn(seat),
        poker.CorrectBringIn(), poker.Kill(seat), poker.PlayOn(seat),
        poker.DealEarly(seat, top, seen=random.random() < 0.3),
        poker.WrongBurn(stub[: random.choice((0, 2))]), poker.CorrectBurn(),
        poker.CorrectBurn((seat,)), poker.DealExposed(dealt, cards, cards[: random.randint(1, 2)]),
        poker.DealAllDown(dealt, cards, top),
        *[poker.Misdeal(), poker.FouledDeck()][: 2 if random.random() < 0.1 else 0],
    ])  # fmt: skip


def usual_stud_action(legal, stub, random, calm, hidden):
    passive = [a for a in legal if isinstance(a, poker.Check | poker.Call)]
    match random.choice(passive if passive and random.random() < calm else legal):
        case poker.BetRange(seat, least, most):
            return poker.Bet(seat, random.choice([least, most, random.randint(least, most)]))
        case poker.Deal(seat, blanks) if random.random() >= hidden:
            return poker.Deal(seat, stub[: len(blanks)])
        case poker.Burn() | poker.DealCommon() as blank:
            return type(blank)(stub[0])
        case action:
            return action


def copying_seat_0(hand, stub):
    """The stub with the ranks on top that would give the next seat the same hand as seat 0."""
    if not (hand.due and type(due := hand.due[0]) is poker.Deal):
        return stub
    held = [card.rank for card in hand.cards_of(due.seat) if card]
    wanted = [card.rank for card in hand.cards_of(0) if card and card.rank not in held]
    return tuple(sorted(stub, key=lambda card: (card.rank not in wanted, card.suit)))


def play_stud(rules, random, log):
    for name in random.sample(sorted(OPTIONS), random.randrange(3)):
        rules = replace(rules, **{name: random.choice(OPTIONS[name])})
    seats = min(random.choice((2, 3, 4, 6, 8)), rules.max_players)
    stacks = [random.choice((1, 3, 7, 9, 14, 30, 200, 200, 200)) for _ in range(seats)]
    hand, deck = poker.start(rules, random.choice(TABLES), stacks), random.sample(DECK, len(DECK))
    calm, wild = random.choice((0.4, 0.8, 0.97)), random.choice((0.05, 0.3))
    hidden, ties = random.choice((0, 0, 0, 0.1)), random.random() < 0.3
    while True:
        note_events(hand, log)
        legal = poker.legal_actions(hand)
        log += [(s.stack, s.bet, s.paid, s.won, s.down, s.up, s.status) for s in hand.seats]
        log.append((hand.phase, hand.to_act, hand.stub, hand.rake, poker.pots_of(hand), legal))
        if hand.phase is poker.Phase.OVER:
            return
        out = set(hand.cards_out)
        stub, after = tuple(card for card in deck if card not in out), None
        stub = copying_seat_0(hand, stub) if ties else stub
        if random.random() < wild:
            after = attempt(poker, hand, any_stud_action(hand, stub, random), log)
        elif hand.phase is poker.Phase.DEALING and not ties and random.random() < 0.3:
            after = poker.deal_from(hand, deck)
        action = usual_stud_action(legal, stub, random, calm, hidden)
        if isinstance(action, poker.Show):
            action = poker.Show(action.seat, stub[: hand.cards_of(action.seat).count(None)])
        hand = after or poker.apply(hand, action)


def play_caribbean(rules, random, log):
    rules = replace(rules, max_payout=random.choice((None, 900)), max_ante=500, min_ante=100)
    rules = with_jackpot_bet(rules, lost_if=frozenset(["folded"] if random.random() >= 0.5 else []))
    jackpot = caribbean.Jackpot(random.randrange(10**6), 5000, Decimal("35.5"))
    table = caribbean.start(rules, random.choice((900, 10**5)), jackpot)
    for _ in range(40):
        spot = random.randrange(4)
        # A short deck, or one in suits, makes the hands that win prizes common.
        short = random.sample(random.choice((DECK, DECK[-20:], DECK[-24:])), 20)
        deck = random.choice((short, sorted(short, key=lambda card: card.suit)))
        legal = caribbean.legal_actions(table)
        any_action = random.choice([
            caribbean.Ante(spot, random.randrange(0, 700, 50)), caribbean.SideBet(spot),
            caribbean.Play(spot), caribbean.ReBet(), caribbean.Clear(), caribbean.Deal(),
            caribbean.VoidHand(spot), caribbean.KillHand(spot), caribbean.VoidRound(),
        ])  # fmt: skip
        action = random.choice(legal) if legal and random.random() < 0.7 else any_action
        side_bets = [each for each in legal if isinstance(each, caribbean.SideBet)]
        action = side_bets[0] if side_bets and random.random() < 0.7 else action
        if isinstance(action, caribbean.AnteRange):
            action = caribbean.Ante(action.spot, action.least)
        if action == caribbean.Deal() and action in legal:
            table = caribbean.deal_from(table, deck)
        else:
            table = attempt(caribbean, table, action, log) or table
        note_events(table, log)
        log += [(s.ante, s.backbet, s.side_bet, s.outcome, s.prize, s.net) for s in table.spots]
        log.append((table.phase, table.to_act, table.balance, table.jackpot.meter, legal))


def batch_names():
    games = [(book, game) for book in BOOKS for game in ("seven_card", "five_card")]
    games += [("as-written", "caribbean"), ("online", "caribbean")]
    return [f"{book} {game} {batch}" for batch in range(BATCHES) for book, game in games]


def batch_log(name):
    book, game, _ = name.split()
    rules, random, log = getattr(load_rules(book), game), Random(name), []
    for _ in range(HANDS_A_BATCH):
        (play_caribbean if game == "caribbean" else play_stud)(rules, random, log)
    return log


def digest(name):
    return sha256(repr(batch_log(name)).encode()).hexdigest()[:16]


if __name__ == "__main__":
    FILE.write_text(json.dumps({name: digest(name) for name in batch_names()}, indent=1) + "\n")
