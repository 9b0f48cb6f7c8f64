"""Questions on Caribbean Stud."""

from dataclasses import replace
from random import Random

from stud.cards import ACE, KING, QUEEN, Card, Suit
from stud.engine import caribbean
from stud.engine.caribbean import Outcome
from stud.hands import HAND_SIZE, rank_hand
from stud.messages import Message
from stud.training.question import Chips, Question, thinned_deck, twin

JACKPOT_BETS_ON_THE_METER = 20_000

_YES, _NO = Message("quiz.yes", "Yes"), Message("quiz.no", "No")


def does_dealer_qualify(rules: caribbean.Rules, random: Random) -> Question:
    table = _played(rules, random, _any_hand(random))
    reasons = [e for e in table.events if e.kind == "dealer-revealed" or "qualif" in e.clause]
    answer = _NO if table.spots[0].outcome is Outcome.NO_QUALIFICATION else _YES
    prompt = Message("quiz.qualifies", "Does the dealer qualify?")
    return Question(prompt, _unsettled(table), [_YES, _NO], answer, reasons, reasons[-1].clause)


def net_result(rules: caribbean.Rules, random: Random) -> Question:
    table = _played(rules, random, _any_hand(random), near_tie=random.random() < 0.3)
    spot = table.spots[0]
    odds = rules.pays[rank_hand(spot.cards).category]
    higher = min((other for other in rules.pays.values() if other > odds), default=odds + 1)
    # The ante left unpaid, the next row of the pay table, and the other outcomes.
    wins = {spot.backbet * odds, spot.ante + spot.backbet * odds, spot.ante + spot.backbet * higher}
    nets = sorted({spot.net, spot.ante, 0, -spot.staked, *wins})
    prompt = Message("quiz.net", "The hand was played. What does the player gain or lose on it?")
    choices = [Chips(net, signed=True) for net in nets]
    reasons = [event for event in table.events[1:] if event.kind != "compared"]
    return Question(
        prompt, _unsettled(table), choices, Chips(spot.net, True), reasons, reasons[-1].clause
    )


def jackpot_prize(rules: caribbean.Rules, random: Random) -> Question:
    table = _played(rules, random, _jackpot_hand(random), side_bet=True)
    prizes = rules.jackpot.values()
    sums = {
        0,
        *(p if isinstance(p, int) else int(_meter(rules) * p.percent // 100) for p in prizes),
    }
    reasons = [event for event in table.events if event.clause.startswith("jackpot.")]
    prompt = Message("quiz.prize", "This hand made the jackpot bet. What does the jackpot pay?")
    choices, answer = [Chips(prize) for prize in sorted(sums)], Chips(table.spots[0].prize)
    return Question(prompt, _unsettled(table), choices, answer, reasons, reasons[0].clause)


def _any_hand(random: Random) -> list[Card]:
    return thinned_deck(random, random.choice((2, 3, 4, 13, 13)))[:HAND_SIZE]


def _jackpot_hand(random: Random) -> list[Card]:
    suit, top = random.choice(list(Suit)), random.choice((5, 9, KING, ACE))
    run = [Card(rank if rank > 1 else ACE, suit) for rank in range(top, top - HAND_SIZE, -1)]
    flush = [card for card in thinned_deck(random, 13) if card.suit == suit][:HAND_SIZE]
    return random.choice((run, flush, thinned_deck(random, 2)[:HAND_SIZE], _any_hand(random)))


def _played(
    rules: caribbean.Rules,
    random: Random,
    player: list[Card],
    side_bet: bool = False,
    near_tie: bool = False,
) -> caribbean.Table:
    ante = max(random.choice((500, 1000, 2500)), rules.min_ante or 0)
    ante = min(ante, rules.max_ante or ante)
    stub = [card for card in thinned_deck(random, 13) if card not in player]
    # Two high cards put most of the dealer's hands near the qualifying line.
    for rank in random.choice(((ACE, KING), (ACE, QUEEN), (KING, QUEEN), (ACE, KING))):
        stub.sort(key=[card for card in stub if card.rank == rank][:1].__contains__, reverse=True)
    held = twin(player, stub, changed=random.randint(0, 1)) if near_tie else stub[:HAND_SIZE]
    dealer = tuple(random.sample(held, HAND_SIZE))
    table = caribbean.start(rules, 10 * ante + rules.side_bet, caribbean.Jackpot(_meter(rules)))
    table = caribbean.apply(table, caribbean.Ante(0, ante))
    if side_bet:
        table = caribbean.apply(table, caribbean.SideBet(0))
    table = caribbean.apply(table, caribbean.Deal((tuple(player),), dealer))
    return caribbean.apply(table, caribbean.Play(0))


def _meter(rules: caribbean.Rules) -> int:
    return JACKPOT_BETS_ON_THE_METER * rules.side_bet


def _unsettled(table: caribbean.Table) -> caribbean.Table:
    """The table at the reveal, before any chips move."""
    spot = replace(table.spots[0], outcome=None, returned=0, prize=0)
    table = table.with_spot(0, spot)
    return replace(table, spots=(spot,), jackpot=caribbean.Jackpot(_meter(table.rules)), events=())
