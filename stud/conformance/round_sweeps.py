"""Generated cases for `round`: all that `settle` is asked, and what only single steps can show."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from stud.conformance.balance_sweeps import balances
from stud.conformance.caribbean_codec import additions
from stud.conformance.caribbean_sweeps import HANDS
from stud.conformance.case import Case
from stud.conformance.round_codec import step_rules, steps_of
from stud.conformance.scripted_round import ScriptedRound, dealing
from stud.conformance.table_sweeps import TABLE
from stud.engine.caribbean import (
    Action,
    Ante,
    Fold,
    KillHand,
    MeterShare,
    Phase,
    Play,
    VoidHand,
    VoidRound,
)
from stud.hands.high import Category
from stud.spec.books import RuleBook

FEW_SPOTS = 3


def stepwise_rounds(book: RuleBook, settled: Iterable[Case]) -> Iterator[Case]:
    """`settled` are cases of `settle`, each of which is played again step by step."""
    if "caribbean" not in book.games:
        return
    venues = [] if book.caribbean.live else [False]
    venues += [True] if "live_table" in additions(book) else []
    for live in venues:
        empty = ScriptedRound.at(book, live)
        for sweep in (_open_bets, _closed_bets, _turns, _exchanges, _rulings, _next_round, _meter):
            yield from sweep(empty)
        if not live:
            yield from balances(empty)
    yield from replayed(book, settled)


def replayed(book: RuleBook, settled: Iterable[Case]) -> Iterator[Case]:
    """Each of these cases of `settle`, as a case of `round`."""
    rules_with = {}  # by the keys of a case's own rules
    for case in settled:
        given, keys = case.request, frozenset(case.request["rules"])
        if keys not in rules_with:
            rules_with[keys] = step_rules(book, keys)
        request = {"op": "round", "game": given["game"], "rules": rules_with[keys]}
        request |= {"meter": given["meter"], "actions": list(steps_of(given))}
        yield Case(f"round.{case.id}", request, case.clauses)


def _open_bets(empty: ScriptedRound) -> Iterator[Case]:
    """Before the deal, an ante can be changed or taken back, and nothing can be decided."""
    rules, one = empty.rules, empty.bets([0])
    yield empty.case("open.deal-with-no-ante", dealing(0))
    yield one.case("open.ante")
    yield one.case("open.no-such-spot", empty.ante(rules.max_hands))
    yield one.case("open.a-hand-too-many", dealing(2))
    yield one.then(empty.ante(0, more=500)).deal().play_out().case("open.ante-raised")
    yield empty.then(empty.ante(0, 500), empty.ante(0)).deal().play_out().case("open.ante-lowered")
    yield one.then(Ante(0, 0)).case("open.deal-after-taking-back", dealing(0))
    if rules.min_ante and rules.min_ante > 1:
        yield one.case("open.lowered-too-far", Ante(0, rules.min_ante - 1))
    if rules.max_ante:
        yield one.case("open.raised-too-far", Ante(0, rules.max_ante + 1))
    for name, action in _decisions_and_rulings(one, 0).items():
        yield one.case(f"open.{name}", action)
    for bet in rules.side_bets:
        made, winner = empty.bets([0], [bet]), [HANDS[Category.ROYAL_FLUSH]]
        yield empty.case(f"open.{bet}.no-ante", empty.side_bet(0, bet))
        if rules.max_hands > 1:
            yield one.case(f"open.{bet}.ante-elsewhere", empty.side_bet(1, bet))
        yield made.case(f"open.{bet}.twice", empty.side_bet(0, bet))
        changed, back = made.then(empty.ante(0, 500)), made.then(Ante(0, 0), empty.ante(0))
        yield changed.deal(winner).play_out().case(f"open.{bet}.ante-changed")
        yield back.deal(winner).play_out().case(f"open.{bet}.ante-taken-back")


def _decisions(script: ScriptedRound, spot: int) -> dict[str, Action]:
    exchange = {"exchange": script.exchange(spot)} if script.rules.exchange else {}
    return {"play": Play(spot), "fold": Fold(spot), **exchange}


def _rulings_on(spot: int) -> dict[str, Action]:
    return {"void-round": VoidRound(), "void-hand": VoidHand(spot), "dead-hand": KillHand(spot)}


def _decisions_and_rulings(script: ScriptedRound, spot: int) -> dict[str, Action]:
    return _decisions(script, spot) | _rulings_on(spot)


def _closed_bets(empty: ScriptedRound) -> Iterator[Case]:
    """Each change to the bets, just after the deal and after the first decision."""
    dealt = empty.then(empty.ante(0, 500)).bets([1]).deal()
    moments = {"dealt": dealt}
    if dealt.table.anted_spots[1:]:
        moments |= {"played": dealt.then(Play(0)), "folded": dealt.then(Fold(0))}
    for (moment, script), spot in product(moments.items(), range(FEW_SPOTS)):
        late: dict[str, Action] = {"ante": empty.ante(spot, 900)}
        if spot in dealt.table.anted_spots:
            late |= {"lower": empty.ante(spot, -100), "take-back": Ante(spot, 0)}
            late |= {bet: empty.side_bet(spot, bet) for bet in empty.rules.side_bets}
        if spot < empty.rules.max_hands:
            for name, action in late.items():
                yield script.case(f"closed.{moment}.spot-{spot}.{name}", action)
    yield dealt.case("closed.deal-again", dealing(len(dealt.table.anted_spots), TABLE))


def _turns(empty: ScriptedRound) -> Iterator[Case]:
    """Whose turn it is after each decision, and each decision by each other spot."""
    every = range(empty.rules.max_hands)
    few = every[:FEW_SPOTS]
    seatings = [spots for count in few for spots in combinations(few, count + 1)]
    for spots in dict.fromkeys([*seatings, tuple(every), tuple(every[::2]), tuple(every[-1:])]):
        # The antes go down from the last spot to the first, which must not change the order.
        script, name = empty.bets(spots[::-1]).deal(), f"turns.spots-{''.join(map(str, spots))}"
        for turn, spot in enumerate(spots):
            yield script.case(f"{name}.turn-{turn}")
            for other in {spot - 1, spot + 1, spots[0], spots[-1]} & {*every} - {spot}:
                for kind, action in _decisions(script, other).items():
                    yield script.case(f"{name}.turn-{turn}.{kind}-{other}", action)
            script = script.then(Fold(spot) if (turn + len(spots)) % 2 else Play(spot))
        yield script.case(f"{name}.settled")


def _exchanges(empty: ScriptedRound) -> Iterator[Case]:
    """Whose turn it is after each size of exchange, and what that spot may still do."""
    terms = empty.rules.exchange
    for count, hands in product(range(1, len(terms.fees) + 1) if terms else (), (1, 2)):
        dealt, name = empty.bets(range(hands)).deal(), f"exchange.cards-{count}.hands-{hands}"
        changed = dealt.then(dealt.exchange(0, count))
        yield changed.case(name)
        for kind, action in _decisions(changed, 0).items():
            yield changed.case(f"{name}.{kind}", action)
        again = changed.play_out().bets([0]).deal()
        yield again.then(again.exchange(0, count)).play_out().case(f"{name}.next-round")


def _rulings(empty: ScriptedRound) -> Iterator[Case]:
    """A void round, a void hand and a dead hand, at each moment, with prizes on the table."""
    all_bets = list(empty.rules.side_bets)
    for kind, bets in {"plain": [], **{bet: [bet] for bet in all_bets}}.items():
        dealt = empty.bets(range(FEW_SPOTS), bets).deal([TABLE[0], TABLE[2], TABLE[-1]])
        spots, moments = dealt.table.anted_spots, {"dealt": dealt}
        moments |= {f"after-{name}": dealt.then(a) for name, a in _decisions(dealt, 0).items()}
        for (moment, script), spot in product(moments.items(), spots):
            for ruling, action in _rulings_on(spot).items():
                name = f"rulings.{kind}.{moment}.{ruling}-{spot}"
                if script.table.phase is Phase.DECIDING and not (spot and ruling == "void-round"):
                    yield from _after_a_ruling(script.then(action), name, spot, in_full=not bets)


def _after_a_ruling(ruled: ScriptedRound, name: str, spot: int, in_full: bool) -> Iterator[Case]:
    yield ruled.case(name)
    if ruled.table.phase is Phase.DECIDING:
        yield ruled.play_out().case(f"{name}.played-out")
        yield ruled.case(f"{name}.then-void-round", VoidRound())
    if in_full:
        yield ruled.case(f"{name}.then-play", Play(spot))
        yield ruled.case(f"{name}.then-void-hand", VoidHand(spot))


def _next_round(empty: ScriptedRound) -> Iterator[Case]:
    """A round that is over takes no more decisions, and leaves no bet and no card behind."""
    for kind, bets in {"plain": [], **{bet: [bet] for bet in empty.rules.side_bets}}.items():
        dealt = empty.bets(range(2), bets).deal(TABLE)
        for end, over in {"settled": dealt.play_out(), "void": dealt.then(VoidRound())}.items():
            name = f"next.{kind}.{end}"
            yield over.bets([0]).case(f"{name}.ante")
            yield over.bets([0]).deal(TABLE).play_out().case(f"{name}.same-cards")
            if not bets:
                yield over.case(f"{name}.deal", dealing(len(dealt.table.anted_spots)))
                for step, action in _decisions_and_rulings(over, 0).items():
                    yield over.case(f"{name}.{step}", action)


def _meter(empty: ScriptedRound) -> Iterator[Case]:
    """Each way for a round to leave the meter, followed by each prize that is read from it."""
    for bet, terms in empty.rules.side_bets.items():
        shares = [hand for hand, prize in terms.prizes.items() if isinstance(prize, MeterShare)]
        if not shares:
            continue
        one, two = empty.bets([0], [bet]), empty.bets(range(2), [bet])
        firsts = {hand.value: one.deal([HANDS[hand]]).play_out() for hand in Category} | {
            "no-bet": empty.bets([0]).deal().play_out(),
            "folded": one.deal(TABLE).then(Fold(0)),
            "void": one.deal(TABLE[2:]).then(VoidRound()),
            "dead": one.deal(TABLE[2:]).then(KillHand(0)),
            "two-parts": two.deal(TABLE).play_out(),
            "two-wholes": two.deal(TABLE[2:]).play_out(),
        }
        for (first, script), hand in product(firsts.items(), (Category.PAIR, *shares)):
            second = script.bets([0], [bet]).deal([HANDS[hand]]).play_out()
            yield second.case(f"meter.{bet}.{first}.then-{hand}")
        script = empty
        for number, hand in enumerate([Category.PAIR, *shares] * 3, 1):
            script = script.bets([0], [bet]).deal([HANDS[hand]]).play_out()
            yield script.case(f"meter.{bet}.round-{number}")
