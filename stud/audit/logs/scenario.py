"""A logged round as the steps of a scenario that needs no house file beside it."""

from stud.audit.logs.forms import TableForm
from stud.audit.logs.judge import RefusedHand
from stud.audit.logs.results import ReplayedRound
from stud.cases.model import Step
from stud.cases.writing import book_steps, round_steps, step
from stud.common.money import CENT
from stud.engine import caribbean
from stud.spec.books import RuleBook
from stud.spec.games import CARIBBEAN


def settled_steps(settled: ReplayedRound, book: RuleBook) -> list[Step]:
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


def _house(book: RuleBook, form: TableForm) -> list[Step]:
    return book_steps(form.laid_over(book), CARIBBEAN.id)
