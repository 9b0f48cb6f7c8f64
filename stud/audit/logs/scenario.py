"""A logged round as the steps of a scenario that needs no house file beside it."""

import json
from collections.abc import Iterator, Mapping
from decimal import Decimal

from stud.audit.logs.forms import Form
from stud.audit.logs.judge import RefusedHand
from stud.audit.logs.results import SettledRound
from stud.cases.model import Step
from stud.cases.writing import book_steps, round_steps, step
from stud.common.money import CENT
from stud.engine import caribbean
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN

_WHOLE = ("caribbean.exchange", "caribbean.side-bets")  # cannot be given a key at a time


def settled_steps(settled: SettledRound, book: RuleBook) -> list[Step]:
    return [*_house(book, settled.form), *round_steps(settled.table, settled.meter)]


def refused_steps(refused: RefusedHand, clause: str, book: RuleBook) -> list[Step]:
    """Return the steps that lead to the refusal of an ante or of a side bet's stake."""
    hand, rules = refused.hand, refused.form.rules
    steps = [step("antes", spot=1, amount=hand.ante * CENT)]
    if clause in ("side-bet.stake", "jackpot.bet"):
        wrong = (bet for bet, stake in hand.side_bets.items() if not _allows(rules, bet, stake))
        for bet in [*wrong][:1]:
            steps.append(step("side-bet", amount=hand.side_bets[bet] * CENT, bet=bet, spot=1))
    balance = (hand.ante + sum(hand.side_bets.values())) * CENT
    table = step("live-table") if rules.live else step("caribbean", amount=balance)
    return [*_house(book, refused.form), table, *steps, step("refused", clause=clause)]


def _allows(rules: caribbean.Rules, bet: str, stake: int) -> bool:
    terms = rules.side_bets.get(bet)
    return bool(terms and terms.least <= stake <= (terms.most or stake))


def _house(book: RuleBook, form: Form) -> Iterator[Step]:
    book = form.laid_over(book)
    for each in book_steps(book, CARIBBEAN.id):
        if not each.values.get("option", "").startswith(_WHOLE):
            yield each
    inherited = dict(_whole_values(book.base))
    for key, value in _whole_values(book):
        if value != inherited.get(key):
            yield step("house-line", line=f"{key} = {_as_toml(value)}")


def _whole_values(book: RuleBook) -> Iterator[tuple[str, object]]:
    options = book.settings[CARIBBEAN.id]
    yield "caribbean.exchange", options["exchange"]
    for id, bet in options.get("side-bets", {}).items():
        terms = {k: v for k, v in bet.items() if k != "name"} if isinstance(bet, Mapping) else bet
        yield f"caribbean.side-bets.{id}", terms


def _as_toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{key} = {_as_toml(v)}' for key, v in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_as_toml, value))}]"
    return f"{value:f}" if isinstance(value, Decimal) else json.dumps(value)
