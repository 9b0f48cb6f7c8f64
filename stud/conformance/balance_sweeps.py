"""Generated cases on what only the online game has: the balance, Re-Bet and Clear."""

from collections.abc import Iterator

from stud.conformance.case import Case
from stud.conformance.scripted_round import ScriptedRound, dealing
from stud.conformance.table_sweeps import TABLE
from stud.engine.caribbean import Action, Ante, Clear, Fold, KillHand, Play, ReBet, VoidRound

RICH = 10**15


def balances(empty: ScriptedRound) -> Iterator[Case]:
    yield from _to_the_last_cent(empty)
    yield from _buttons(empty)


def _to_the_last_cent(empty: ScriptedRound) -> Iterator[Case]:
    """Each thing that costs money, with just enough for it and with a cent less."""
    anted = empty.bets([0])
    dealt, lost = anted.deal(), anted.deal().then(Fold(0))
    # A losing hand is dealt first where it can be, so that no winnings come into the sum.
    both = empty.bets(range(2)).deal(TABLE[5:])
    costs: dict[str, tuple[ScriptedRound, Action]] = {
        "ante": (empty, empty.ante(0)),
        "raised-ante": (anted, empty.ante(0, 500)),
        "backbet": (dealt, Play(0)),
        "re-bet": (lost, ReBet()),
        "re-bet-over-an-ante": (lost.bets([0]), ReBet()),
        **{bet: (anted, empty.side_bet(0, bet)) for bet in empty.rules.side_bets},
    }
    if both.table.anted_spots[1:]:
        costs |= {
            "second-ante": (anted, empty.ante(1)),
            "second-backbet": (both.then(Play(0)), Play(1)),
        }
    for count, _ in enumerate(empty.rules.exchange.fees if empty.rules.exchange else (), 1):
        costs[f"exchange-{count}"] = dealt, dealt.exchange(0, count)
    for name, (script, action) in costs.items():
        after = script.then(action).table
        needed = sum(spot.staked for spot in after.spots)
        needed += lost.table.spots[0].ante if isinstance(action, ReBet) else 0
        yield script.case(f"balance.{name}.enough", action, balance=needed)
        yield script.case(f"balance.{name}.a-cent-short", action, balance=needed - 1)
    yield dealt.case("balance.fold-with-nothing", Fold(0), balance=dealt.table.spots[0].ante)


def _buttons(empty: ScriptedRound) -> Iterator[Case]:
    last = empty.rules.max_hands - 1
    yield empty.case("re-bet.first-round", ReBet(), balance=RICH)
    for kind, bets in {"plain": [], **{bet: [bet] for bet in empty.rules.side_bets}}.items():
        anted = empty.bets(sorted({0, last}), bets)
        dealt = anted.deal(TABLE[1:])
        over, cleared = dealt.play_out(), anted.then(Clear())
        scripts = {
            "balance.anted": anted,
            "balance.taken-back": anted.then(Ante(0, 0)),
            "balance.dealt": dealt,
            "balance.played": dealt.then(Play(0)),
            "balance.settled": over,
            "balance.void": dealt.then(VoidRound()),
            "balance.dead": dealt.then(KillHand(0)).play_out(),
            "clear": cleared,
            "clear.then-ante": cleared.bets([0]).deal(TABLE).play_out(),
            "re-bet": over.then(ReBet()),
            "re-bet.twice": over.then(ReBet(), ReBet()),
            "re-bet.dealt": over.then(ReBet()).deal(TABLE),
            "re-bet.played": over.then(ReBet()).deal(TABLE).play_out(),
            "re-bet.replaces": over.bets([last // 2], bets).then(ReBet()),
            "re-bet.changed": over.then(ReBet(), empty.ante(0, 500)).deal().play_out(),
            "re-bet.after-clear": over.bets([0]).then(Clear(), ReBet()),
            "re-bet.third-round": over.bets([last]).deal().play_out().then(ReBet()),
        }
        yield from (script.case(f"{name}.{kind}", balance=RICH) for name, script in scripts.items())
        yield cleared.case(f"clear.then-deal.{kind}", dealing(0), balance=RICH)
    second = empty.bets([0]).deal().play_out().bets([0]).deal()
    yield second.case("closed.re-bet", ReBet(), balance=RICH)
    yield second.case("closed.clear", Clear(), balance=RICH)
